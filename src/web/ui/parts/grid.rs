//! The one grid, for every screen. It is told what to draw and knows no rule.

use yew::prelude::*;

use super::{art, land::islands};
use crate::{
    app::{
        grid::{Mark, Marks},
        text::Sentence,
    },
    rules::{
        Cell,
        general::{Answer, Ping, Sea},
    },
    web::{
        browser::page,
        ui::{context::use_ui, input::keys},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Mouse,
    /// A finger or a pen, which can land beside the cell that was meant.
    Touch,
    Keys,
}

#[derive(PartialEq, Properties)]
pub struct GridProps {
    /// Its `data-grid`.
    pub hook: &'static str,
    pub label: Sentence,
    pub marks: Marks,
    pub on_pick: Callback<(Cell, Via)>,
    /// Ships, which lie under the pegs.
    #[prop_or_default]
    pub children: Html,
    /// Shots in flight, which lie over them.
    #[prop_or_default]
    pub effects: Html,
}

fn cursor_selector(hook: &str) -> String {
    format!("[data-grid={hook}] [data-cell][tabindex='0']")
}

/// The cell that last had the focus in this grid.
pub fn cursor(hook: &str) -> Option<Cell> {
    let cell = page::find(&cursor_selector(hook))?;
    cell.get_attribute("data-cell")?.parse().ok()
}

pub fn focus(hook: &str) -> bool {
    page::focus(&cursor_selector(hook))
}

pub fn focus_cell(hook: &str, cell: Cell) {
    page::focus(&format!("[data-grid={hook}] [data-cell={cell}]"));
}

fn cell_of(event: &Event) -> Option<Cell> {
    let cell = page::closest(event, "[data-cell]")?;
    cell.get_attribute("data-cell")?.parse().ok()
}

/// Where a key moves the cursor. At an edge it stays.
fn moved(from: Cell, key: &str, sea: Sea) -> Option<Cell> {
    match key {
        "Home" => Cell::new(from.row(), 0),
        "End" => Cell::new(from.row(), sea.columns() - 1),
        "PageUp" => Cell::new(0, from.column()),
        "PageDown" => Cell::new(sea.rows() - 1, from.column()),
        _ => keys::arrow(key).map(|(rows, columns)| {
            let to = from.offset(rows, columns);
            to.filter(|&to| sea.cells().contains(to)).unwrap_or(from)
        }),
    }
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let (hook, sea) = (props.hook, props.marks.sea);
    let cursor = use_state_eq(Cell::default);
    // A click does not say in every browser what made it, but the press before it does.
    let via = use_mut_ref(|| Via::Mouse);
    let onpointerdown = {
        let via = via.clone();
        move |event: PointerEvent| {
            let by_mouse = event.pointer_type() == "mouse";
            via.replace(if by_mouse { Via::Mouse } else { Via::Touch });
        }
    };
    let on_pick = props.on_pick.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(cell) = cell_of(&event) {
            on_pick.emit((cell, via.replace(Via::Mouse)));
        }
    };
    let move_cursor = cursor.setter();
    let onfocusin = move |event: FocusEvent| {
        if let Some(cell) = cell_of(&event) {
            move_cursor.set(cell);
        }
    };
    let on_pick = props.on_pick.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let (Some(cell), key) = (cell_of(&event), event.key()) else {
            return;
        };
        let picks = matches!(key.as_str(), "Enter" | " ");
        match moved(cell, &key, sea) {
            _ if keys::is_modified(&event) => return,
            Some(to) => focus_cell(hook, to),
            None if picks && !event.repeat() => on_pick.emit((cell, Via::Keys)),
            None if picks => {}
            None => return,
        }
        event.prevent_default();
    };
    // The sea may have shrunk under the cursor.
    let cursor = Some(*cursor)
        .filter(|&cell| sea.cells().contains(cell))
        .unwrap_or_default();
    html! {
        <div class="grid" data-grid={hook} style={art::sea_style(sea)}>
            { rulers(sea) }
            <div class="sea">
                if !sea.land().is_empty() {
                    { islands(sea) }
                }
                <div class="ships">{ props.children.clone() }</div>
                <div class="cells" role="grid" aria-label={props.label.clone()} {onpointerdown} {onclick} {onfocusin} {onkeydown}>
                    for row in 0..sea.rows() {
                        <Row marks={props.marks.row(row).collect::<Vec<_>>()} cursor={(cursor.row() == row).then_some(cursor)} />
                    }
                </div>
                { props.effects.clone() }
            </div>
        </div>
    }
}

/// The numbers and letters. Each cell's label has its own, so these are not read aloud.
pub fn rulers(sea: Sea) -> Html {
    html! {
        <>
            <div class="numbers" aria-hidden="true" translate="no">
                for number in 1..=sea.columns() {
                    <span>{ number }</span>
                }
            </div>
            <div class="letters" aria-hidden="true" translate="no">
                for first in (0..sea.rows()).filter_map(|row| Cell::new(row, 0)) {
                    <span>{ first.letter() }</span>
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    marks: Vec<(Cell, Mark)>,
    cursor: Option<Cell>,
}

/// A component of its own, so that a shot redraws only the rows that it changes.
#[component]
fn Row(RowProps { marks, cursor }: &RowProps) -> Html {
    let text = use_ui().text;
    let cell = |&(at, mark): &(Cell, Mark)| {
        // A peg in a hull needs no emblem.
        let is_named = mark.ship.is_none();
        let struck = (mark.answer.and_then(Answer::kind)).filter(|_| is_named || mark.doomed);
        let class = classes!(
            "cell",
            struck.filter(|_| is_named).map(|_| "named"),
            mark.latest.then_some("latest"),
            mark.landing.map(|_| "landing"),
            mark.swift.then_some("swift"),
            mark.reached.then_some("reached"),
            mark.suspect.then_some("suspect"),
            mark.doomed.then_some("doomed"),
            mark.burning.then_some("burning"),
            mark.known_water.then_some("water"),
            mark.ship.map(|_| "on-deck"),
            mark.suggested.then_some("suggested"),
            mark.best.then_some("best"),
            mark.chosen.then_some("chosen"),
            mark.evidence.then_some("evidence"),
        );
        let heat = mark.chance.map(|chance| format!("--heat:{}", chance.heat));
        html! {
            <div
                {class}
                role="gridcell"
                tabindex={if *cursor == Some(at) { "0" } else { "-1" }}
                aria-label={text.cell(at, &mark)}
                style={heat.or(mark.landing.map(|wait| format!("--wait:{wait}")))}
                data-cell={at.to_string()}
                data-land={mark.land.then_some("")}
                data-peg={mark.answer.map(|answer| if answer.is_hit() { "hit" } else { "miss" })}
                data-ping={mark.ping.map(Ping::word)}
                data-aimed={mark.aimed.then_some("")}
                data-advised={mark.advised.then_some("")}
                data-chance={mark.chance.and_then(|chance| serde_json::to_string(&chance.share).ok())}
            >
                if let Some(chance) = mark.chance {
                    <span class="chance">{ text.chance_figure(chance) }</span>
                } else if let Some(kind) = struck {
                    { art::emblem(kind) }
                }
            </div>
        }
    };
    html! { <div role="row">{ for marks.iter().map(cell) }</div> }
}
