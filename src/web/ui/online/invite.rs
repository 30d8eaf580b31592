use yew::prelude::*;

use crate::{
    relay::QrCode,
    web::{
        browser::{address, files},
        ui::{
            context::Ui,
            dialogs::Copyable,
            parts::{Share, Shareable},
        },
    },
};

/// An invitation as a link to share or copy, and as a code to scan.
pub fn view(ui: &Ui, url: String, code: Option<&QrCode>) -> Html {
    let (text, offer) = (
        &ui.text,
        Shareable {
            url: url.clone(),
            words: None,
            game: None,
        },
    );
    html! {
        <div class="invite">
            if address::is_this_machine() {
                <p class="refusal">{ text.only_this_machine() }</p>
            }
            if let Some(code) = code.filter(|code| code.text == url) {
                <svg class="qr" viewBox={format!("0 0 {0} {0}", code.size)} role="img" aria-label={text.scan_to_join()}>
                    <path d={code.path.clone()} />
                </svg>
            }
            <Copyable label={text.invitation()} value={url} />
            if files::can_share() {
                <Share class="primary" {offer} />
            }
        </div>
    }
}
