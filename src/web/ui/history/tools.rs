//! Saving a backup, importing one, and deleting everything.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    app::state::{Action, Dialog, HistoryAction, Question},
    web::{
        browser::{page, records},
        ui::{context::Ui, parts::Button},
    },
};

/// While an import keeps it `busy`, a backup would lack games and a deletion miss them.
pub fn view(ui: &Ui, unreadable: usize, busy: bool) -> Html {
    let text = &ui.text;
    let choose_file = |_| {
        if let Some(picker) = page::find("input[type=file]") {
            picker.click();
        }
    };
    let send = ui.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            records::import(file, send.clone());
        }
        // Otherwise the same file could not be chosen again after it has been mended.
        input.set_value("");
    };
    let delete = Action::Open(Dialog::Ask(Question::DeleteEverything));
    html! {
        <div class="tools">
            <Button hook="export" icon="download" label={text.save_backup()} disabled={busy} onclick={ui.on(Action::History(HistoryAction::Export))} />
            <Button hook="import" icon="upload" label={text.import_backup()} disabled={busy} onclick={choose_file} />
            <input type="file" hidden=true {onchange} />
            <Button hook="delete-all" icon="bin" label={text.delete_everything()} disabled={busy} onclick={ui.on(delete)} />
            if unreadable > 0 {
                <p class="refusal">{ text.unreadable_games(unreadable) }</p>
            }
        </div>
    }
}
