use yew::prelude::*;

use crate::{
    app::{
        settings::Look,
        state::{Action, Dialog, State},
        text::{Sentence, Text},
    },
    rules::{
        Rule,
        general::{Setup, Weapon},
    },
    web::ui::{
        context::Ui,
        parts::{Button, fleet_picture},
        puzzle,
    },
};

/// A picture's name, a title, and those of its sentences that apply.
type Lesson = (&'static str, Sentence, Vec<Option<Sentence>>);

/// The rules that are in force.
pub fn how_to_play(ui: &Ui, state: &State) -> Html {
    let setup = (state.setup_in_view()).unwrap_or_else(|| state.settings.choices.setup(0));
    let (text, sea, look) = (&ui.text, setup.sea, ui.settings.look);
    let pictures = match look {
        Look::Pegs => "lesson",
        Look::Paper => "paper-lesson",
    };
    html! {
        <div>
            if let Some(venture) = state.venture() {
                <p>{ text.mission_briefing(venture.mission) }</p>
            }
            <div class="setup-in-force">
                { fleet_picture(setup) }
                <div>
                    <h3>{ text.setup(setup) }</h3>
                    <p>{ text.sea_size(sea.rows().into(), sea.columns().into()) }</p>
                    <p>{ text.fleet_makeup(setup.makeup) }</p>
                </div>
            </div>
            <ol class="lessons">
                for (picture, title, sentences) in lessons(text, setup, look, !state.is_hunting_alone()) {
                    <li>
                        <svg viewBox="0 0 400 300" aria-hidden="true"><use href={format!("#{pictures}-{picture}")} /></svg>
                        <h3>{ title }</h3>
                        <p>{ Sentence::join(sentences.into_iter().flatten(), " ") }</p>
                    </li>
                }
            </ol>
            if setup.arming.is_armed() {
                { weapons(text, setup, pictures) }
            }
            <div class="answers">
                <Button icon="keyboard" label={text.keys()} onclick={ui.on(Action::Open(Dialog::Keys))} />
            </div>
        </div>
    }
}

fn weapons(text: &Text, setup: Setup, pictures: &str) -> Html {
    html! {
        <>
            <h3>{ text.weapons() }</h3>
            <p>{ text.weapons_explained() }</p>
            <ul class="lessons">
                for weapon in Weapon::ALL {
                    <li>
                        <svg viewBox="0 0 400 300" aria-hidden="true"><use href={format!("#{pictures}-{weapon}")} /></svg>
                        <h3>{ text.weapon(weapon) }</h3>
                        <p>{ Sentence::join([text.weapon_explained(weapon), text.borne_by(weapon.borne_by(setup.makeup))], " ") }</p>
                    </li>
                }
            </ul>
        </>
    }
}

/// A hunt has no placing and no turns.
fn lessons(text: &Text, setup: Setup, look: Look, is_battle: bool) -> Vec<Lesson> {
    let has = |rule| setup.rules.has(rule);
    let either = |rule, otherwise| {
        Some(if has(rule) {
            text.rule_hint(rule)
        } else {
            otherwise
        })
    };
    let place = vec![
        is_battle.then(|| text.drag_ships(setup.makeup.len())),
        either(Rule::Apart, text.ships_may_touch()),
        (!setup.sea.land().is_empty()).then(|| text.land_explained()),
    ];
    let fire = vec![
        is_battle.then(|| text.coin_explained()),
        Some(match look {
            Look::Pegs => text.pegs_explained(),
            Look::Paper => text.dots_explained(),
        }),
        either(Rule::Unnamed, text.hits_are_named()),
        has(Rule::Again).then(|| text.again_explained()),
    ];
    let sink = vec![
        Some(text.sinking_explained()),
        is_battle.then(|| text.winning_explained()),
        has(Rule::Apart).then(|| text.waves_explained()),
    ];
    let (placing, firing) = match is_battle {
        true => (text.lesson_place(), text.lesson_fire()),
        false => (text.enemy_waters(), text.fire()),
    };
    let salvo = match has(Rule::Salvo) {
        true => Some(text.lesson_salvo()),
        false => (is_battle && !setup.arming.is_armed()).then(|| text.lesson_or_salvo()),
    };
    let mut lessons = vec![
        ("place", placing, place),
        ("fire", firing, fire),
        ("sink", text.lesson_sink(), sink),
    ];
    lessons.extend(salvo.map(|title| ("salvo", title, vec![Some(text.salvo_explained())])));
    lessons
}

pub fn key_lists(text: &Text) -> Html {
    let key = Sentence::verbatim;
    let placing = vec![
        (key("Enter"), text.key_lift()),
        (text.arrow_keys(), text.key_move_ship()),
        (key("R"), text.key_turn()),
        (key("Esc"), text.key_put_back()),
        (key("Delete"), text.key_dock()),
        (key("Ctrl Z"), text.key_undo()),
    ];
    let battle = vec![
        (text.arrow_keys(), text.key_move_cursor()),
        (key("Enter"), text.key_fire()),
        (key("C 4 Enter"), text.key_type()),
        (key("sonar C 4"), text.key_weapon()),
        (key("Esc"), text.key_clear_aim()),
        (key("R"), text.key_read_row()),
        (key("S"), text.key_read_fleets()),
        (key("L"), text.key_read_turn()),
        (key("O"), text.key_odds()),
        (key("M"), text.key_mute()),
        (key("?"), text.key_list()),
    ];
    let review = vec![
        (key("← →"), text.key_step()),
        (key("Home End"), text.key_ends()),
        (key("Enter"), text.key_try()),
    ];
    let adviser = vec![
        (key("Enter"), text.key_pick()),
        (key("1 2 3"), text.key_answers()),
        (key("Ctrl Z"), text.key_undo()),
    ];
    let lists = [
        (text.while_placing(), placing),
        (text.in_battle(), battle),
        (text.review(), review),
        (text.adviser(), adviser),
        (text.in_a_puzzle(), puzzle::key_list(text)),
    ];
    html! {
        <section>
            for (title, keys) in lists {
                <h3>{ title }</h3>
                <dl class="keys">
                    for (key, purpose) in keys {
                        <dt><kbd>{ key }</kbd></dt>
                        <dd>{ purpose }</dd>
                    }
                </dl>
            }
        </section>
    }
}
