use yew::prelude::*;

use super::Button;
use crate::{
    app::text::Sentence,
    web::{
        browser::page,
        ui::{
            context::use_ui,
            input::keys::{self, Precedence, use_keys},
        },
    },
};

const BUNTING_FLAGS: usize = 13;

#[derive(PartialEq, Properties)]
pub struct ResultCardProps {
    pub title: Sentence,
    #[prop_or_default]
    pub class: &'static str,
    /// Somebody at this device has won.
    pub celebrates: bool,
    /// The text that Share hands on, where a page hook gives it.
    #[prop_or_default]
    pub result: Option<String>,
    pub body: Html,
    /// The buttons, which stay when the card is put aside.
    pub children: Html,
}

/// The card that ends a game, and the row of buttons under it.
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
    let escape = aside.setter();
    use_keys(
        Precedence::First,
        Callback::from(move |event: KeyboardEvent| {
            let closes = event.key() == "Escape" && keys::is_free(&event);
            closes.then(|| escape.set(Some(true))).is_some()
        }),
    );
    let is_aside = *aside == Some(true);
    html! {
        <>
            if !is_aside {
                <section class={classes!("card", props.class)} aria-label={text.show_result()}>
                    if props.celebrates {
                        <div class="bunting" aria-hidden="true">
                            for order in 0..BUNTING_FLAGS {
                                <i style={format!("--order:{order}")} />
                            }
                        </div>
                    }
                    <header>
                        <h2>{ props.title.clone() }</h2>
                        <Button class="quiet" hook="aside" icon="close" label={text.put_aside()} onclick={put(true)} />
                    </header>
                    { props.body.clone() }
                </section>
            }
            <div class="actions finale" data-result={props.result.clone()}>
                if is_aside {
                    <Button class="tool" hook="result" icon="admiral" label={text.show_result()} onclick={put(false)} />
                }
                { props.children.clone() }
            </div>
        </>
    }
}
