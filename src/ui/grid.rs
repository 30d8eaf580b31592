//! The one grid, for placing, battle and review. It is told what to draw and knows no rule.

use yew::prelude::*;

use super::{
    controls::{group, sometimes, tag},
    keys,
};
use crate::{
    browser::page,
    rules::{Answer, Cell},
    table::marks::{Mark, Marks},
    text::Text,
};

const DOUBLE_CLICK_MS: f64 = 1_000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Mouse,
    /// A finger or a pen, which can land beside the cell that was meant.
    Touch,
    Keys,
}

#[derive(Properties)]
pub struct GridProps {
    /// Its `data-grid`.
    pub hook: &'static str,
    pub label: AttrValue,
    pub text: Text,
    pub marks: Marks,
    pub on_pick: Callback<(Cell, Via)>,
    /// Ships, which lie under the pegs.
    #[prop_or_default]
    pub children: Html,
}

/// A grid's handler does the same for as long as its hook is the same, so a new one is no reason
/// to draw a hundred cells again.
impl PartialEq for GridProps {
    fn eq(&self, other: &Self) -> bool {
        (
            self.hook,
            &self.label,
            self.text,
            &self.marks,
            &self.children,
        ) == (
            other.hook,
            &other.label,
            other.text,
            &other.marks,
            &other.children,
        )
    }
}

fn cursor_selector(hook: &str) -> String {
    format!("[data-grid={hook}] [data-cell][tabindex='0']")
}

/// The cell that last had the focus in this grid.
pub fn cursor(hook: &str) -> Option<Cell> {
    page::find(&cursor_selector(hook))?
        .get_attribute("data-cell")?
        .parse()
        .ok()
}

pub fn focus(hook: &str) -> bool {
    page::focus(&cursor_selector(hook))
}

fn cell_of(event: &Event) -> Option<Cell> {
    page::closest(event, "[data-cell]")?
        .get_attribute("data-cell")?
        .parse()
        .ok()
}

/// Where a key moves the cursor. At an edge it stays.
fn moved(from: Cell, key: &str) -> Option<Cell> {
    let last = Cell::SIDE - 1;
    match key {
        "Home" => Cell::new(from.row(), 0),
        "End" => Cell::new(from.row(), last),
        "PageUp" => Cell::new(0, from.column()),
        "PageDown" => Cell::new(last, from.column()),
        _ => keys::arrow(key).map(|(rows, columns)| from.offset(rows, columns).unwrap_or(from)),
    }
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let cursor = use_state_eq(Cell::default);
    // A click does not say in every browser what made it, but the press before it does.
    let via = use_mut_ref(|| Via::Mouse);
    let onpointerdown = {
        let via = via.clone();
        move |event: PointerEvent| {
            via.replace(if event.pointer_type() == "mouse" {
                Via::Mouse
            } else {
                Via::Touch
            });
        }
    };
    let last_click = use_mut_ref(|| f64::NEG_INFINITY);
    let onclick = sometimes(&props.on_pick, move |event: MouseEvent| {
        let via = via.replace(Via::Mouse);
        let pause = event.time_stamp() - last_click.replace(event.time_stamp());
        // The second half of a double click that began elsewhere, on a dialog that has closed.
        let stray = via == Via::Mouse && event.detail() > 1 && pause > DOUBLE_CLICK_MS;
        cell_of(&event).filter(|_| !stray).map(|cell| (cell, via))
    });
    let onfocusin = {
        let cursor = cursor.setter();
        move |event: FocusEvent| {
            cell_of(&event)
                .into_iter()
                .for_each(|cell| cursor.set(cell))
        }
    };
    let hook = props.hook;
    let onkeydown = sometimes(&props.on_pick, move |event: KeyboardEvent| {
        let (cell, key) = (
            cell_of(&event).filter(|_| keys::is_free(&event))?,
            event.key(),
        );
        if let Some(to) = moved(cell, &key) {
            event.prevent_default();
            page::focus(&format!("[data-grid={hook}] [data-cell={to}]"));
        }
        matches!(key.as_str(), "Enter" | " ").then(|| event.prevent_default())?;
        (!event.repeat()).then_some((cell, Via::Keys))
    });
    let row = |row| {
        let cells = (0..Cell::SIDE).filter_map(|column| Cell::new(row, column));
        let marks: Vec<_> = cells.map(|at| (at, props.marks[at])).collect();
        html! { <Row {marks} cursor={(cursor.row() == row).then_some(*cursor)} text={props.text} /> }
    };
    html! {
        <div class="grid" data-grid={hook}>
            { rulers() }
            <div class="sea">
                { group("div", "ships", [props.children.clone()]) }
                <div class="cells" role="grid" aria-label={props.label.clone()} {onpointerdown} {onclick} {onfocusin} {onkeydown}>
                    { for (0..Cell::SIDE).map(row) }
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    marks: Vec<(Cell, Mark)>,
    cursor: Option<Cell>,
    text: Text,
}

/// A component of its own, so that a shot redraws only the rows that it changes.
#[component]
fn Row(props: &RowProps) -> Html {
    let cells = props
        .marks
        .iter()
        .map(|&(at, mark)| cell(at, mark, props.cursor == Some(at), props.text));
    html! { <div role="row">{ for cells }</div> }
}

/// The numbers and letters. Each cell's label has its own, so these are not read aloud.
pub fn rulers() -> Html {
    let numbers = (1..=Cell::SIDE).map(|number| tag("span", "", number.to_string()));
    let letters = (0..Cell::SIDE)
        .filter_map(|row| Cell::new(row, 0))
        .map(|cell| tag("span", "", cell.letter().to_string()));
    html! {
        <>
            <div class="numbers" aria-hidden="true">{ for numbers }</div>
            <div class="letters" aria-hidden="true">{ for letters }</div>
        </>
    }
}

fn cell(at: Cell, mark: Mark, has_cursor: bool, text: Text) -> Html {
    let class = classes!(
        "cell",
        mark.latest.then_some("latest"),
        mark.known_water.then_some("water"),
        mark.ship.map(|_| "on-deck"),
        mark.best.then_some("best"),
        mark.chosen.then_some("chosen"),
    );
    // A peg in a hull needs no initials.
    let struck = mark
        .answer
        .and_then(Answer::ship)
        .filter(|_| mark.ship.is_none());
    let inside = match mark.chance {
        Some(chance) => tag("span", "chance", text.chance_figure(chance.share)),
        None if mark.latest => tag("span", "burst", ""),
        None => Html::default(),
    };
    html! {
        <div
            {class}
            role="gridcell"
            tabindex={if has_cursor { "0" } else { "-1" }}
            aria-label={text.cell(at, &mark)}
            style={mark.chance.map(|chance| format!("--heat:{}", chance.heat))}
            data-cell={at.to_string()}
            data-peg={mark.answer.map(|answer| if answer.is_hit() { "hit" } else { "miss" })}
            data-aimed={mark.aimed.then_some("")}
            data-initials={struck.map(|ship| text.initials(ship))}
        >
            { inside }
        </div>
    }
}
