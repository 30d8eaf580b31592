//! Whose turn it is, and what just happened.

use yew::prelude::*;

use crate::{
    app::{
        record::Player,
        table::{BattleView, Phase, Remark},
        text::{Sentence, Text},
    },
    rules::{
        Side,
        general::{Shot, Stroke},
    },
    web::ui::{
        context::Ui,
        parts::{art, title},
    },
};

/// With more shots than this, a row of pegs has no room for their cells.
const MOST_NAMED_PEGS: usize = 5;
/// A longer report, in characters, would not fit the two lines that a phone keeps for it.
const LONGEST_REPORT: usize = 80;

pub fn view(ui: &Ui, battle: &BattleView, remark: Option<&Remark>) -> Html {
    let (text, over) = (&ui.text, battle.phase == Phase::Over);
    html! {
        <div class="status">
            { title(text.headline(battle), over) }
            if let Some(face) = art::face(&battle.player(battle.side().other())) {
                <div class="opponent" aria-hidden="true">
                    { face }
                    { banter(ui, battle) }
                </div>
            }
            <div class="news">
                <div class="reports">
                    if over {
                        { result(text, battle) }
                    } else if !battle.coin_in_air {
                        { for reports(text, battle) }
                    }
                </div>
                // It lies over the reports, so that the grids do not move under a finger.
                if let Some(Remark::Refused(refusal)) = remark {
                    <p class="remark refusal">{ text.refusal(refusal) }</p>
                }
            </div>
        </div>
    }
}

/// The computer's remark. It is by its portrait, or on a phone over the player's fleet list.
pub fn banter(ui: &Ui, battle: &BattleView) -> Option<Html> {
    let (who, said) =
        (ui.text.banter(battle)).filter(|_| ui.settings.remarks && battle.phase != Phase::Over)?;
    Some(
        html! { <><p key={said.plain()} class="banter" aria-hidden="true">{ art::face(&who) }{ said.clone() }</p></> },
    )
}

fn result(text: &Text, battle: &BattleView) -> Html {
    let exchange = battle.exchange();
    html! {
        <>
            <p class="ending">{ text.ending(exchange, |side| battle.player(side)) }</p>
            <p class="scores">
                for side in [battle.side(), battle.side().other()] {
                    { text.score(&battle.player(side), exchange.view(side)) }
                }
            </p>
        </>
    }
}

/// Each side's last turn, the newer one last.
fn reports(text: &Text, battle: &BattleView) -> Vec<Html> {
    let (exchange, playback) = (battle.exchange(), battle.playback());
    let newest = playback.turns().last().map(|turn| turn.side);
    let order = newest.into_iter().flat_map(|side| [side.other(), side]);
    let line = |side: Side| {
        let (shooter, strokes) = (battle.player(side), playback.reported(side));
        let sentence = text.report_strokes(&shooter, &strokes)?;
        // With a key, the older line moves up and is not drawn again.
        let key = format!("{} {}", side.index(), sentence.plain());
        Some(html! { <key={key}>{ report(text, &shooter, &strokes, sentence) }</> })
    };
    let mut lines: Vec<Html> = order.filter_map(line).collect();
    if let Some(hint) = (battle.armoury().filter(|_| battle.phase == Phase::Aiming))
        .and_then(|it| text.weapon_hint(it))
    {
        return vec![html! { <p class="hint">{ hint }</p> }];
    }
    if battle.phase == Phase::Aiming && exchange.view(battle.side()).stroke_count() == 0 {
        lines.push(html! { <p>{ text.aiming_hint(battle) }</p> });
    }
    if lines.len() < 2 {
        let starter = battle.player(exchange.starter());
        lines.insert(0, html! { <p>{ text.won_the_coin(&starter) }</p> });
    }
    lines
}

/// A turn in words. Several shots also get a row of pegs, for a screen with no room for the words.
fn report(text: &Text, shooter: &Player, strokes: &[Stroke<'_>], sentence: Sentence) -> Html {
    let shots: Vec<&Shot> = strokes.iter().flat_map(|it| it.shots).collect();
    let named = shots.len() <= MOST_NAMED_PEGS;
    let wordy = sentence.plain().chars().count() > LONGEST_REPORT;
    html! {
        if strokes.len() == 1 {
            <p>{ sentence }</p>
        } else {
            <p class={classes!("several", (!named).then_some("volley"), wordy.then_some("wordy"))}>
                <span class="words">{ sentence }</span>
                <span class="pegs" aria-hidden="true">
                    { text.player(shooter) }
                    for shot in shots {
                        <span class={art::peg_class(shot.answer)}>{ named.then(|| text.cell_name(shot.cell)) }</span>
                    }
                </span>
            </p>
        }
    }
}
