use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use crate::{
    app::{state::Action, text::Sentence},
    web::{
        browser::page,
        ui::{context::use_ui, parts::Button},
    },
};

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: Sentence,
    pub children: Html,
}

#[component]
pub fn Modal(ModalProps { title, children }: &ModalProps) -> Html {
    let (ui, node) = (use_ui(), use_node_ref());
    use_effect_with(node.clone(), |node| {
        let (opener, dialog) = (page::focused(), node.cast::<HtmlDialogElement>());
        move || {
            dialog.inspect(HtmlDialogElement::close);
            let _ = opener.map(|opener| opener.unchecked_into::<HtmlElement>().focus());
        }
    });
    // One dialog may lead to another, even after the browser has closed the first.
    let shown = node.clone();
    use_effect_with(title.clone(), move |_| {
        let closed = shown
            .cast::<HtmlDialogElement>()
            .filter(|dialog| !dialog.open());
        let _ = closed.as_ref().map(HtmlDialogElement::show_modal);
        page::focus("dialog h2");
    });
    // Only the backdrop is the dialog element's own: its children cover the rest. A drag between
    // the two also makes a click on it, so the press must both start and end there.
    let on_backdrop = |event: &Event| event.target_dyn_into::<HtmlDialogElement>().is_some();
    let pressed = use_mut_ref(|| false);
    let (began, ended) = (pressed.clone(), pressed.clone());
    let onpointerdown = move |event: PointerEvent| *began.borrow_mut() = on_backdrop(&event);
    let onpointerup = move |event: PointerEvent| *ended.borrow_mut() &= on_backdrop(&event);
    let send = ui.send.clone();
    let onclick = move |_| {
        if pressed.take() {
            send.emit(Action::Close);
        }
    };
    // The state closes it. Where the browser will not be stopped, `close` follows.
    let send = ui.send.clone();
    let oncancel = move |event: Event| {
        if event.cancelable() {
            event.prevent_default();
            send.emit(Action::Close);
        }
    };
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" onclose={ui.on(Action::Close)} {oncancel} {onpointerdown} {onpointerup} {onclick}>
            <div class="dialog-head">
                <h2 id="dialog-title" tabindex="-1">{ title.clone() }</h2>
                <Button class="icon-only" hook="close" icon="close" label={ui.text.close()} onclick={ui.on(Action::Close)} />
            </div>
            <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">{ children.clone() }</div>
        </dialog>
    }
}
