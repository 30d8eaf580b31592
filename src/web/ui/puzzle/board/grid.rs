//! The puzzle's grid, with its numbers.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    keys::{self, Spot},
    pointer::{Pointer, Presses},
};
use crate::{
    app::{
        solving::{Brushing, LineState, SolvingMove, SolvingView},
        text::Text,
    },
    puzzle::{Line, Mark, Piece},
    rules::Cell,
    web::ui::{context::use_ui, parts::art},
};

const JOINS: [&str; 4] = ["joins-up", "joins-right", "joins-down", "joins-left"];

#[derive(PartialEq, Properties)]
pub struct PuzzleGridProps {
    pub view: Rc<SolvingView>,
    pub on_move: Callback<SolvingMove>,
}

#[component]
pub fn PuzzleGrid(PuzzleGridProps { view, on_move }: &PuzzleGridProps) -> Html {
    let (text, sea) = (use_ui().text, view.puzzle.sea());
    let (cursor, brushing) = (use_state_eq(|| None), use_state_eq(|| None));
    let pointer = Pointer {
        presses: use_mut_ref(Presses::default),
        sea: use_node_ref(),
        view: Rc::clone(view),
        on_move: on_move.clone(),
        preview: brushing.setter(),
    };
    let move_cursor = cursor.setter();
    let onfocusin = move |event: FocusEvent| move_cursor.set(Spot::of(&event));
    // Another puzzle may have a smaller sea.
    let cursor = (cursor.filter(|spot| spot.is_on(sea))).unwrap_or(Spot::Cell(Cell::default()));
    let parts = Parts {
        text: &text,
        view,
        cursor,
        brushing: *brushing,
    };
    html! {
        <div class="puzzle-grid" data-grid="target" style={art::sea_style(sea)}>
            <div class="sea" ref={pointer.sea.clone()}>
                <div class="ships">
                    for at in &view.hulls {
                        <div
                            key={at.to_string()}
                            class="ship-box"
                            style={art::placement_style(*at)}
                            data-ship={at.kind().word()}
                            data-at={at.to_string()}
                        >
                            { art::hull(at.kind(), at.orientation()) }
                        </div>
                    }
                </div>
            </div>
            <div
                class="puzzle-cells"
                role="grid"
                aria-label={text.puzzle_grid()}
                onpointerdown={pointer.on(Pointer::press)}
                onpointermove={pointer.on(Pointer::drag)}
                onpointerup={pointer.on(Pointer::release)}
                onpointercancel={pointer.on(Pointer::cancel)}
                onclick={pointer.on(Pointer::click)}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
                onkeydown={keys::on_grid(sea, on_move.clone())}
                {onfocusin}
            >
                <div role="row">
                    <div role="gridcell" />
                    { for (0..sea.columns()).map(|column| parts.number(Line::Column(column))) }
                </div>
                for row in 0..sea.rows() {
                    <div role="row">
                        { parts.number(Line::Row(row)) }
                        { for (sea.cells() & Line::Row(row).cells()).iter().map(|cell| parts.square(cell)) }
                    </div>
                }
            </div>
        </div>
    }
}

struct Parts<'a> {
    text: &'a Text,
    view: &'a SolvingView,
    cursor: Spot,
    brushing: Option<Brushing>,
}

impl Parts<'_> {
    fn tabindex(&self, spot: Spot) -> &'static str {
        if spot == self.cursor { "0" } else { "-1" }
    }

    fn number(&self, line: Line) -> Html {
        let (shown, spot) = (self.view.line(line), Spot::Number(line));
        let state = match shown.state {
            LineState::Open => None,
            LineState::Counted => Some("counted"),
            LineState::Finished => Some("finished"),
            LineState::Broken => Some("broken"),
        };
        html! {
            <div
                class={classes!("line-number", state, shown.is_lit.then_some("lit"))}
                role={if matches!(line, Line::Row(_)) { "rowheader" } else { "columnheader" }}
                tabindex={self.tabindex(spot)}
                aria-label={self.text.line_report(self.view, line)}
                data-spot={spot.name()}
            >
                { shown.number.map(|number| self.text.number(number)) }
            </div>
        }
    }

    fn square(&self, cell: Cell) -> Html {
        let (square, spot) = (self.view.square(cell), Spot::Cell(cell));
        let brushing = self
            .brushing
            .filter(|it| it.cells.contains(cell) && square.given.is_none());
        let joins = JOINS.into_iter().zip(square.joins).filter(|(_, is)| *is);
        let class = classes!(
            "square",
            joins.map(|(class, _)| class).collect::<Classes>(),
            square.given.map(|_| "given"),
            square.is_in_hull.then_some("in-hull"),
            square.is_broken.then_some("broken"),
            square.is_on_trial.then_some("on-trial"),
            square.is_lit.then_some("lit"),
            square.is_supposed.then_some("supposed"),
            square.ghost.map(|_| "ghost"),
        );
        let drawn = match brushing {
            Some(brushing) => brushing.mark,
            None => square.mark.or(square.ghost.map(|(mark, _)| mark)),
        };
        let step = square.ghost.and_then(|(_, step)| step);
        html! {
            <div
                {class}
                role="gridcell"
                tabindex={self.tabindex(spot)}
                aria-label={self.text.square(cell, &square)}
                style={step.map(|step| format!("--step:{step}"))}
                data-cell={cell.to_string()}
                data-spot={spot.name()}
                data-mark={square.mark.map(Mark::word)}
                data-drawn={drawn.map(Mark::word)}
                data-shape={square.shape.map(Piece::word)}
                data-step={step.map(|step| step.to_string())}
            />
        }
    }
}
