use yew::prelude::*;

use super::{Grid, Via, art, effects, fleet_list, panel_head, shake};
use crate::{
    app::{
        grid::Waters,
        text::{Sentence, Text},
    },
    rules::Cell,
};

/// The case of a screen that has only a target grid. `note` stands beside the grid's name.
pub fn solo_case(
    text: &Text,
    waters: &Waters,
    note: Sentence,
    on_pick: Callback<(Cell, Via)>,
) -> Html {
    html! { <div class="case">{ target_panel(text, waters, note, on_pick, "") }</div> }
}

pub fn target_panel(
    text: &Text,
    waters: &Waters,
    note: Sentence,
    on_pick: Callback<(Cell, Via)>,
    class: &'static str,
) -> Html {
    html! {
        <section class={classes!("panel", "radar", "live", class, shake(waters))}>
            { panel_head(text.enemy_waters(), note) }
            <Grid hook="target" label={text.enemy_waters()} marks={waters.marks.clone()} effects={effects(text, waters)} {on_pick}>
                { art::hulls(waters) }
            </Grid>
            { fleet_list(waters) }
        </section>
    }
}
