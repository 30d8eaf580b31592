use yew::prelude::*;

use super::Button;
use crate::{
    app::text::Sentence,
    web::{browser::page, ui::context::use_ui},
};

#[derive(PartialEq, Properties)]
pub struct ResultCardProps {
    pub title: Sentence,
    #[prop_or_default]
    pub class: &'static str,
    /// The last ship is still sinking, and the card lets it.
    pub waits: bool,
    pub body: Html,
    /// The buttons, which stay where they are when the card is put aside.
    pub children: Html,
}

/// The row of buttons after a game, and the card that rises behind it.
#[component]
pub fn ResultCard(props: &ResultCardProps) -> Html {
    let (text, aside) = (use_ui().text, use_state_eq(|| None));
    // Each of the two buttons goes when it is pressed, and hands the focus to the other.
    use_effect_with(*aside, |aside| {
        aside.inspect(|_| _ = page::focus("[data-action=aside], [data-action=result]"));
    });
    let put = |to| {
        let aside = aside.setter();
        Callback::from(move |_| aside.set(Some(to)))
    };
    html! {
        <div class="actions finale">
            if *aside == Some(true) {
                <Button class="tool" hook="result" icon="admiral" label={text.show_result()} onclick={put(false)} />
            } else {
                <section class={classes!("card", props.class, (props.waits && aside.is_none()).then_some("rising"))} aria-label={text.show_result()}>
                    <h2>{ props.title.clone() }</h2>
                    <Button class="icon-only" hook="aside" icon="close" label={text.put_aside()} onclick={put(true)} />
                    { props.body.clone() }
                </section>
            }
            { props.children.clone() }
        </div>
    }
}
