//! A challenge's table, and the name that the player has in it.

use yew::prelude::*;

use crate::{
    app::{
        progress::challenges::Standing, record::Player, screens::review::Source, state::Route,
        text::Text,
    },
    web::ui::{context::Ui, menu::opponents, parts::art::icon},
};

/// Each row leads to the review of its hunt. Equal scores share a place.
pub fn view(text: &Text, key: &str, table: &[Standing]) -> Option<Html> {
    let place = |row: &Standing| table.partition_point(|it| it.score() < row.score()) + 1;
    let review = |row: &Standing| {
        row.fleet()
            .map(|_| Route::Review(Source::Challenge(key.into(), row.id)).fragment())
    };
    let is_alone = matches!(table, [only] if only.player == Player::You);
    (!table.is_empty()).then(|| html! {
        <ol class={classes!("standings", is_alone.then_some("alone"))} aria-label={text.the_table()}>
            for row in table {
                <li class={classes!((row.player == Player::You).then_some("own"))} data-standing={row.turns.to_string()}>
                    <a href={review(row)} title={review(row).map(|_| text.watch(&row.player).plain())}>
                        <b>{ text.number(place(row)) }</b>
                        <strong>{ text.hunter(&row.player) }</strong>
                        { text.hunt_score(&row.view) }
                        { review(row).map(|_| icon("next")) }
                    </a>
                </li>
            }
        </ol>
    })
}

pub fn name_field(ui: &Ui) -> Html {
    opponents::name_field(ui, ui.text.name_for_the_table(), |choices| {
        &mut choices.name
    })
}
