//! A challenge's screen: the hunt, and in a duel the player's own fleet under fire beside it.

mod card;
pub mod lists;
pub mod standings;

use yew::prelude::*;

use super::{
    battle::call_field::Progress,
    context::Ui,
    parts::{Grid, art, effects, fleet_list, panel_head, shake, target_panel, title},
    solo_controls::{SoloControls, on_pick},
};
use crate::app::{
    grid::Waters,
    record::Player,
    state::{Action, State},
    table::{Move, Phase, Remark, Target, challenge::ChallengeView},
    text::Text,
};
use crate::rules::general::View;

pub fn view(ui: &Ui, state: &State, shown: &ChallengeView) -> Html {
    let (text, over) = (&ui.text, shown.phase == Phase::Over);
    let target = |class| {
        target_panel(
            text,
            &shown.waters,
            text.afloat_count(shown.waters.afloat()),
            on_pick(ui),
            class,
        )
    };
    let (layout, panels) = match &shown.incoming {
        Some(incoming) => (
            "battle long-turns",
            html! {
                <>
                    { own_panel(ui, &incoming.waters, "minor") }
                    <div class="hinge" />
                    { target("major") }
                </>
            },
        ),
        None if shown.is_hider => ("solo", own_panel(ui, &shown.waters, "")),
        None => ("solo", target("")),
    };
    html! {
        <main key={shown.key.clone()} class={classes!("challenge", layout, shown.armoury.map(|_| "armed"))}>
            <div class="status">
                { title(text.challenge_headline(shown), over) }
                <div class="news">
                    <div class="reports">{ reports(text, shown, state.remark.as_ref()) }</div>
                </div>
            </div>
            <div class="stage"><div class="case">{ panels }</div></div>
            if over {
                { card::view(ui, state, shown) }
            } else {
                <SoloControls progress={Progress::of(&shown.hunt, shown.aimed.as_slice(), shown.armoury)} armoury={shown.armoury} />
            }
        </main>
    }
}

fn own_panel(ui: &Ui, waters: &Waters, class: &'static str) -> Html {
    let text = &ui.text;
    let on_pick = ui
        .send
        .reform(|_| Action::Move(Move::Target(Target::PickOwnGrid)));
    html! {
        <section class={classes!("panel", "ocean", class, shake(waters))}>
            { panel_head(text.your_fleet(), text.afloat_count(waters.afloat())) }
            <Grid hook="ocean" label={text.your_fleet()} marks={waters.marks.clone()} effects={effects(text, waters)} {on_pick}>
                { art::hulls(waters) }
            </Grid>
            { fleet_list(waters) }
        </section>
    }
}

/// Each side's last shot, the newer one last, or what to know before the first.
fn reports(text: &Text, shown: &ChallengeView, remark: Option<&Remark>) -> Html {
    let last = |who: &Player, hunt: &View| text.report_strokes(who, &[hunt.strokes().last()?]);
    let own = last(&Player::You, &shown.hunt);
    let rivals = (shown.incoming.as_ref().zip(shown.rival.as_ref()))
        .and_then(|(incoming, rival)| Some((last(rival, &incoming.hunt)?, incoming.is_latest)));
    let lines = match (remark, own, rivals) {
        (Some(Remark::Refused(refusal)), ..) => {
            return html! { <p class="refusal">{ text.refusal(refusal) }</p> };
        }
        _ if shown.is_hider => Vec::new(),
        _ if let Some(hint) = shown.armoury.and_then(|it| text.weapon_hint(it)) => vec![hint],
        (_, Some(own), Some((rivals, true))) => vec![own, rivals],
        (_, Some(own), Some((rivals, false))) => vec![rivals, own],
        (_, Some(own), None) => vec![own],
        (_, None, _) => {
            let task = shown
                .aimed
                .map_or_else(|| text.briefing(shown), |cell| text.tap_again(cell));
            (shown.last_duel.iter().map(|it| text.last_duel(it)))
                .chain([task])
                .collect()
        }
    };
    html! {
        for line in lines {
            <p>{ line }</p>
        }
    }
}
