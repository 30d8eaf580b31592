//! The sum that explains a hunt: par, what the choices cost, and luck.

use yew::prelude::*;

use crate::{
    ai::coach::Summary,
    app::text::{Sentence, Text},
};

pub fn view(text: &Text, summary: &Summary) -> Html {
    let account = &summary.account;
    let in_all = match account.unfired.0 {
        0 => text.shots_taken(),
        _ => text.shots_in_all(
            account.fired.shots() as usize,
            &text.decimal(account.unfired.shots()),
        ),
    };
    html! {
        <section class="account">
            <h3>{ text.how_it_adds_up() }</h3>
            <dl>
                { line("term", text.par_line(), text.decimal(account.par.shots())) }
                for it in &account.lines {
                    { line("term", text.cost_line(it.cause), text.signed(it.cost.shots())) }
                }
                { line("total needed", text.luck_free(), text.decimal(account.figure().shots())) }
                { line("term", text.luck_line(account.fortune()), text.signed(account.luck().shots())) }
                { line("total", in_all, text.decimal((account.fired + account.unfired).shots())) }
            </dl>
            for &unused in &summary.unused {
                <p class="unused">{ text.unused(unused) }</p>
            }
            <p>{ text.chief_advice(summary) }</p>
        </section>
    }
}

fn line(class: &'static str, name: Sentence, shots: Sentence) -> Html {
    html! { <div {class}><dt>{ name }</dt><dd>{ shots }</dd></div> }
}
