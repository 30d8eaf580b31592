//! Saving a backup, importing one, and deleting everything.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    app::{Action, Dialog, HistoryAction, Question},
    ui::{app::records, context::use_ui, parts::Button},
};

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    pub unreadable: usize,
    /// While games are on their way in, a backup would lack them and a deletion miss them.
    pub busy: bool,
}

#[component]
pub fn Tools(&ToolsProps { unreadable, busy }: &ToolsProps) -> Html {
    let (ui, file) = (use_ui(), use_node_ref());
    let (text, picker) = (&ui.text, file.clone());
    let choose_file = move |_| {
        if let Some(picker) = picker.cast::<HtmlInputElement>() {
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
            <input ref={file} type="file" hidden=true {onchange} />
            <Button hook="delete-all" icon="bin" label={text.delete_everything()} disabled={busy} onclick={ui.on(delete)} />
            if unreadable > 0 {
                <p class="refusal">{ text.unreadable_games(unreadable) }</p>
            }
        </div>
    }
}
