//! Draws the placing screen.

use yew::prelude::*;

use super::{Input, placing};
use crate::{
    rules::{Orientation, Ship},
    table::{Action, Landing, Move, Placing, PlacingMove, marks::Marks},
    text::Text,
    ui::{
        art::{self, icon},
        controls::{Button, group, panel_head, sometimes, tag, title, truth},
        grid::Grid,
        scene::Scene,
    },
};

struct Harbour<'a> {
    placing: &'a Placing,
    held: Option<Landing>,
    text: Text,
    input: &'a Callback<Input>,
}

pub fn screen(scene: &Scene, held: Option<Landing>, input: &Callback<Input>) -> Html {
    let (Some(sitting), Some(placing)) = (scene.state.in_view(), placing(scene)) else {
        return Html::default();
    };
    let text = scene.text();
    let harbour = Harbour {
        placing,
        held,
        text,
        input,
    };
    let complete = placing.next_in_dock().is_none();
    let hint = match &scene.state.remark {
        Some(remark) if remark.is_refusal() => tag("p", "refusal", text.remark(remark)),
        Some(remark) => tag("p", "", text.remark(remark)),
        None => tag(
            "p",
            "",
            if complete {
                text.fleet_ready()
            } else {
                text.placing_hint()
            },
        ),
    };
    let sends = |button: Button, step| {
        button
            .class("tool")
            .sends(scene, Action::Move(Move::Place(step)))
    };
    let against_computer = sitting.opponent.level().is_some();
    let last_fleet = Button::new(text.last_fleet())
        .icon("last")
        .hook("last-fleet");
    let start = Button::new(if against_computer || placing.first.is_some() {
        text.start()
    } else {
        text.done()
    });
    let actions = [
        Some(
            Button::new(text.turn())
                .icon("turn")
                .class("tool")
                .hook("turn")
                .calls(input.reform(|_| Input::TurnButton)),
        ),
        Some(sends(
            Button::new(text.shuffle()).icon("shuffle").hook("shuffle"),
            PlacingMove::Shuffle,
        )),
        Some(sends(
            Button::new(text.clear()).icon("clear").hook("clear"),
            PlacingMove::Clear,
        )),
        against_computer.then(|| sends(last_fleet, PlacingMove::LastFleet)),
        Some(
            start
                .class("primary")
                .hook("start")
                .enabled(complete)
                .sends(scene, Action::Move(Move::Start)),
        ),
    ];
    group(
        "main",
        "placing",
        [
            group(
                "div",
                "status",
                [
                    title(text.headline(sitting)),
                    group("div", "reports", [hint]),
                ],
            ),
            group(
                "div",
                "stage",
                [group(
                    "div",
                    "case",
                    [harbour.ocean(), tag("div", "hinge", ""), harbour.dock()],
                )],
            ),
            group("div", "actions", actions.into_iter().flatten()),
        ],
    )
}

impl Harbour<'_> {
    fn ocean(&self) -> Html {
        let (text, draft) = (self.text, self.placing.draft);
        // Every ship keeps its place in the list, since a move in the DOM would end a touch.
        let berths = Ship::ALL.map(|ship| match draft.get(ship) {
            Some(at) => {
                html! { <div class="berth" style={art::berth(at.into())}>{ self.ship(ship) }</div> }
            }
            None => Html::default(),
        });
        let preview = self.held.map(|landing| {
            let allowed = self.placing.check(landing).is_ok();
            html! {
                <div class={classes!("berth", "preview", if allowed { "allowed" } else { "refused" })} style={art::berth(landing)} />
            }
        });
        let grid = html! {
            <Grid
                hook="ocean"
                label={text.your_fleet()}
                {text}
                marks={Marks::of_placing(self.placing)}
                on_pick={self.input.reform(|(cell, via)| Input::Pick(cell, via))}
            >
                { group("div", "previews", preview) }
                { group("div", "", berths) }
            </Grid>
        };
        let count = text.placed(draft.placements().count(), Ship::COUNT);
        group(
            "section",
            "panel ocean",
            [panel_head(text.your_fleet(), count), grid],
        )
    }

    fn dock(&self) -> Html {
        let slots = Ship::ALL.map(|ship| {
            let docked = self.placing.draft.get(ship).is_none();
            let upright = docked && self.placing.orientation(ship) == Orientation::Vertical;
            html! {
                <div class="slot">
                    <span class="slot-name" aria-hidden="true">
                        { format!("{} · {}", self.text.ship(ship), ship.length()) }
                        { for upright.then(|| icon("upright")) }
                    </span>
                    <div class="berth" style={art::extent(ship, Orientation::Horizontal)}>
                        { art::hull(ship, Orientation::Horizontal) }
                        { for docked.then(|| self.ship(ship)) }
                    </div>
                </div>
            }
        });
        group(
            "section",
            "panel dock",
            [
                panel_head(self.text.dock(), String::new()),
                group("div", "slots", slots),
            ],
        )
    }

    fn ship(&self, ship: Ship) -> Html {
        let at = self.placing.draft.get(ship);
        let held = self.held.filter(|landing| landing.ship == ship);
        let lies = at.map_or(Orientation::Horizontal, |at| at.orientation());
        let drawn = held.map_or(lies, |landing| landing.orientation);
        let onclick = sometimes(self.input, move |event: MouseEvent| {
            // A click that a pointer made has been dealt with as a press.
            let by_pointer = event.detail() > 0;
            (!by_pointer).then_some(Input::Activate(ship))
        });
        html! {
            <button
                type="button"
                class={classes!("ship", held.map(|_| "held"))}
                style={art::extent(ship, drawn)}
                data-ship={ship.word()}
                data-at={at.map(|at| at.to_string())}
                aria-label={self.text.ship_button(ship, at)}
                aria-pressed={truth(held.is_some() || self.held.is_none() && self.placing.selected == Some(ship))}
                {onclick}
            >
                { art::hull(ship, drawn) }
            </button>
        }
    }
}
