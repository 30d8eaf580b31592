//! The placing screen: it turns presses and keys into moves.

mod hold;
mod keyboard;
mod pointer;
mod view;

use gloo::events::EventListener;
use yew::prelude::*;

use self::hold::Hold;
use super::{grid::Via, keys, scene::Scene};
use crate::{
    browser::page,
    rules::{Cell, Ship},
    table::{Landing, Move, Placing, PlacingMove},
};

pub enum Input {
    Down(PointerEvent),
    Moved(PointerEvent),
    Up(PointerEvent),
    Cancelled(PointerEvent),
    RightClick(MouseEvent),
    Key(KeyboardEvent),
    Pick(Cell, Via),
    /// A ship was activated with no press, as assistive technology does.
    Activate(Ship),
    TurnButton,
}

pub struct PlacingScreen {
    hold: Option<Hold>,
    /// The landing that the preview shows.
    preview: Option<Landing>,
    /// The click that ends a press on a ship may fall on whatever is under it by then.
    click_is_spent: bool,
    /// Where the focus goes once the screen is drawn.
    focus: Option<String>,
    _listeners: [EventListener; 6],
}

impl Component for PlacingScreen {
    type Message = Input;
    type Properties = Scene;

    fn create(ctx: &Context<Self>) -> Self {
        let pointer = |name, input: fn(PointerEvent) -> Input| {
            let link = ctx.link().clone();
            keys::listen(name, move |event: &PointerEvent| {
                link.send_message(input(event.clone()))
            })
        };
        let (on_menu, on_key) = (
            ctx.link().callback(Input::RightClick),
            ctx.link().callback(Input::Key),
        );
        Self {
            hold: None,
            preview: None,
            click_is_spent: false,
            focus: None,
            _listeners: [
                pointer("pointerdown", Input::Down),
                pointer("pointermove", Input::Moved),
                pointer("pointerup", Input::Up),
                pointer("pointercancel", Input::Cancelled),
                keys::listen("contextmenu", move |event: &MouseEvent| {
                    if pointer::claim_menu(event) {
                        on_menu.emit(event.clone());
                    }
                }),
                keys::listen("keydown", move |event: &KeyboardEvent| {
                    if keyboard::claim(event) {
                        on_key.emit(event.clone());
                    }
                }),
            ],
        }
    }

    fn update(&mut self, ctx: &Context<Self>, input: Input) -> bool {
        let scene = ctx.props();
        let Some(placing) = placing(scene) else {
            return false;
        };
        if let Some(step) = self.read(input, placing, scene) {
            scene.make(Move::Place(step));
        }
        let landing = self.hold.as_ref().and_then(Hold::landing);
        let changed = std::mem::replace(&mut self.preview, landing) != landing;
        // Within one cell, a drag moves the ship without drawing the screen again.
        self.hold.as_ref().filter(|_| !changed).and_then(Hold::draw);
        if let (true, Some(Hold::Keys(landing))) = (changed, &self.hold) {
            page::speak(
                &scene
                    .text()
                    .hovering(*landing, placing.check(*landing).err()),
            );
        }
        changed
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        view::screen(
            ctx.props(),
            self.preview,
            &ctx.link().callback(|input| input),
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.hold.as_ref().and_then(Hold::draw);
        // Start is enabled only once the move has come back as new state.
        self.focus.take_if(|selector| page::focus(selector));
    }
}

fn placing(scene: &Scene) -> Option<&Placing> {
    scene.state.in_view()?.placing()
}

impl PlacingScreen {
    fn read(&mut self, input: Input, placing: &Placing, scene: &Scene) -> Option<PlacingMove> {
        match input {
            Input::Down(event) => self.press(&event, placing),
            Input::Moved(event) => {
                self.press_of(&event)?.follow(&event);
                None
            }
            Input::Up(event) => {
                let press = self.press_of(&event)?;
                press.follow(&event);
                let grip = press.grip();
                let hold = self.hold.take()?;
                self.click_is_spent = true;
                Some(hold.landing().map_or(
                    PlacingMove::Tap {
                        ship: hold.ship(),
                        grip,
                    },
                    PlacingMove::Drop,
                ))
            }
            Input::Cancelled(event) => {
                self.press_of(&event)?;
                self.cancel()
            }
            Input::RightClick(event) => self.right_click(&event, placing),
            Input::Key(event) => self.key(&event, placing, scene),
            Input::Pick(cell, Via::Keys) => self.enter_on(cell, placing),
            Input::Pick(cell, _) => {
                (!std::mem::take(&mut self.click_is_spent)).then_some(PlacingMove::PutAt(cell))
            }
            Input::Activate(ship) => (!std::mem::take(&mut self.click_is_spent))
                .then_some(PlacingMove::Tap { ship, grip: 0 }),
            Input::TurnButton if std::mem::take(&mut self.click_is_spent) => None,
            Input::TurnButton => self.turn(None, 0),
        }
    }

    /// Turns the held ship, or else the named or the selected one.
    fn turn(&mut self, ship: Option<Ship>, grip: u8) -> Option<PlacingMove> {
        match &mut self.hold {
            Some(hold) => {
                hold.turn();
                None
            }
            None => Some(PlacingMove::Turn { ship, grip }),
        }
    }

    fn cancel(&mut self) -> Option<PlacingMove> {
        self.hold
            .take()
            .map(|hold| PlacingMove::Cancel(hold.ship()))
    }
}
