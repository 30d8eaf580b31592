//! Saving a backup, importing one, and deleting everything.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::{
    browser::{files, page},
    table::{
        Action, Dialog, HistoryAction, Notice, Question,
        history::{History, backup},
        store::{LoadError, Subject},
    },
    ui::{
        controls::{Button, group, tag},
        scene::Scene,
    },
};

pub fn view(scene: &Scene, history: &Rc<History>) -> Html {
    let text = scene.text();
    let export = {
        let (state, history) = (Rc::clone(&scene.state), Rc::clone(history));
        Callback::from(move |_| {
            drop(files::download(
                "battleship-backup.json",
                &backup::write(&history.rows, &state.settings),
            ))
        })
    };
    let choose_file = Callback::from(|_| {
        page::find("input[type=file]")
            .iter()
            .for_each(|input| input.click())
    });
    let send = scene.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            let send = send.clone();
            spawn_local(async move { send.emit(import(&file).await) });
        }
        // Otherwise the same file could not be chosen again after it has been mended.
        input.set_value("");
    };
    let unreadable = (history.unreadable > 0)
        .then(|| tag("p", "refusal", text.unreadable_games(history.unreadable)));
    let anything = !history.rows.is_empty() || unreadable.is_some();
    let delete = Button::new(text.delete_everything())
        .icon("bin")
        .hook("delete-all")
        .enabled(anything);
    group(
        "div",
        "tools",
        [
            Button::new(text.save_backup())
                .icon("download")
                .hook("export")
                .calls(export),
            Button::new(text.import_backup())
                .icon("upload")
                .hook("import")
                .calls(choose_file),
            html! { <input type="file" hidden=true {onchange} /> },
            delete.sends(scene, Action::Open(Dialog::Ask(Question::DeleteEverything))),
            unreadable.unwrap_or_default(),
        ],
    )
}

async fn import(file: &File) -> Action {
    // The size is checked first, so that a huge file is never read.
    let bytes = if file.size() > backup::LARGEST_BYTES as f64 {
        Err(LoadError::TooLarge)
    } else {
        files::read(file).await.ok_or(LoadError::NotText)
    };
    match bytes {
        Ok(bytes) => Action::History(HistoryAction::Import(bytes)),
        Err(error) => Action::Notify(Notice::Unreadable(Subject::Backup, error)),
    }
}
