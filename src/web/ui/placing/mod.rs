//! The placing screen. It hands presses and keys to `play::placing::gestures`, and draws the result.

mod dock;
mod events;
mod ocean;
mod ship;

use gloo::events::EventListener;
use yew::prelude::*;

use self::events::RawEvent;
use super::{
    context::Ui,
    parts::{Button, art, title},
};
use crate::{
    app::{
        record::Player,
        screens::prospect::Prospect,
        state::Action,
        table::{
            Move, Remark,
            placing::{
                Landing, Placing, PlacingMove,
                gestures::{Focus, Gestures, Input},
            },
        },
        text::Sentence,
    },
    rules::general::ShipId,
    web::{browser::page, ui::snapshot::Snapshot},
};

#[derive(PartialEq, Properties)]
pub struct PlacingProps {
    pub ui: Ui,
    pub placing: Snapshot<Placing>,
    pub player: Player,
    /// This device has played the setup before.
    pub has_last_fleet: bool,
    pub remark: Option<Remark>,
    /// A mission's briefing, which stands until a ship is placed.
    pub orders: Option<Sentence>,
    /// No battle starts once this fleet is placed.
    pub hides_only: bool,
    pub prospect: Option<Prospect>,
}

/// What each part of the screen is given.
#[derive(Clone, Copy)]
struct Layout<'a> {
    ui: &'a Ui,
    placing: &'a Placing,
    /// Where the ship in the hand would come down.
    held: Option<Landing>,
    on_input: &'a Callback<Input>,
}

pub enum PlacingMessage {
    Raw(RawEvent),
    Input(Input),
}

pub struct PlacingScreen {
    gestures: Gestures,
    /// The ship whose element has been moved to the hand.
    lifted: Option<ShipId>,
    on_input: Callback<Input>,
    _listeners: [EventListener; 6],
}

impl Component for PlacingScreen {
    type Message = PlacingMessage;
    type Properties = PlacingProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            gestures: Gestures::default(),
            lifted: None,
            on_input: ctx.link().callback(PlacingMessage::Input),
            _listeners: events::listen(&ctx.link().callback(PlacingMessage::Raw)),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: PlacingMessage) -> bool {
        let PlacingProps { ui, placing, .. } = ctx.props();
        let before = self.gestures.landing();
        let input = match message {
            PlacingMessage::Raw(event) => {
                event.input(placing, &self.gestures, ui.settings.shortcuts)
            }
            PlacingMessage::Input(input) => Some(input),
        };
        if let Some(chosen) = input.and_then(|input| self.gestures.read(input, placing)) {
            ui.make(Move::Place(chosen));
        }
        let landing = self.gestures.landing();
        match landing {
            // Within one cell, a drag moves the ship without drawing the screen again.
            _ if landing == before => self.move_held_ship(),
            Some(landing) if self.gestures.holds_by_keys() => {
                page::speak(&ui.text.hovering(landing, placing).plain());
            }
            _ => {}
        }
        landing != before
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let PlacingProps {
            ui,
            placing,
            player,
            has_last_fleet,
            remark,
            orders,
            hides_only,
            prospect,
        } = ctx.props();
        let (text, setup) = (&ui.text, placing.draft().setup());
        let layout = Layout {
            ui,
            placing,
            held: self.gestures.landing(),
            on_input: &self.on_input,
        };
        let complete = placing.in_dock().next().is_none();
        let hint = match remark {
            Some(remark) => text.remark(remark),
            None if complete => text.fleet_ready(),
            None => orders.clone().unwrap_or_else(|| text.placing_hint()),
        };
        let start = match player {
            Player::Friend { number: 1, .. } => text.done(),
            _ if *hides_only => text.done(),
            _ => text.start(),
        };
        let makes = |chosen| ui.on(Action::Move(Move::Place(chosen)));
        html! {
            <main class="placing">
                <div class="status">
                    { title(text.place_your_fleet(player), true) }
                    <div class="reports">
                        <p class={classes!(matches!(remark, Some(Remark::Refused(_))).then_some("refusal"))}>{ hint }</p>
                    </div>
                </div>
                <div class="stage">
                    <div class={classes!("case", dock::is_crowded(setup).then_some("crowded"))} style={format!("{};{}", art::sea_style(setup.sea), dock::style(setup))}>
                        { ocean::view(layout) }
                        <div class="hinge" />
                        { dock::view(layout, *player == Player::You && *has_last_fleet, *prospect) }
                    </div>
                </div>
                <div class="actions">
                    <Button class="tool" hook="turn" icon="turn" label={text.turn()} onclick={self.on_input.reform(|_| Input::ClickTurn)} />
                    <Button class="tool" hook="shuffle" icon="shuffle" label={text.shuffle()} onclick={makes(PlacingMove::Shuffle)} />
                    <Button class="tool" hook="clear" icon="clear" label={text.clear()} onclick={makes(PlacingMove::Clear)} />
                    <Button class="tool" hook="undo" icon="undo" label={text.undo()} onclick={makes(PlacingMove::Undo)} />
                    <Button class="primary" hook="start" label={start} disabled={!complete} onclick={ui.on(Action::Move(Move::Start))} />
                </div>
            </main>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.move_held_ship();
        // Start is enabled only once the move has come back as new state.
        self.gestures.focus.take_if(|focus| match *focus {
            Focus::Ship(ship) => page::focus(&ship::selector(ship)),
            Focus::Start => page::focus("[data-action=start]:enabled"),
        });
    }
}

impl PlacingScreen {
    fn move_held_ship(&mut self) {
        let held = self.gestures.landing().map(|landing| landing.ship);
        if let Some(released) =
            std::mem::replace(&mut self.lifted, held).filter(|&it| Some(it) != held)
        {
            ship::put_back(released);
        }
        if let Some((ship, corner)) = held.zip(self.gestures.corner()) {
            ship::move_to(ship, corner);
        }
    }
}
