//! The puzzle as it is printed: in black and white, and without the player's marks.

use yew::prelude::*;

use super::rules::rule_list;
use crate::{
    app::{screens::puzzles::Kept, text::Text},
    puzzle::{Line, Piece, Puzzle},
    rules::Cell,
};

pub fn view(text: &Text, kept: &Kept) -> Html {
    let puzzle = kept.solving.puzzle();
    let sea = puzzle.sea();
    html! {
        <section class="puzzle-sheet">
            <h2>{ text.battleship_puzzle() }</h2>
            <p>{ text.puzzle_name(kept) }</p>
            <table>
                <tr>
                    <td />
                    { for (0..sea.columns()).map(|column| number(text, puzzle, Line::Column(column))) }
                </tr>
                for row in 0..sea.rows() {
                    <tr>
                        { number(text, puzzle, Line::Row(row)) }
                        { for (sea.cells() & Line::Row(row).cells()).iter().map(|cell| square(puzzle, cell)) }
                    </tr>
                }
            </table>
            <div class="printed-fleet">
                for length in puzzle.ships().each() {
                    <div>{ for (0..length).map(|_| html! { <span /> }) }</div>
                }
            </div>
            { rule_list(text) }
        </section>
    }
}

fn number(text: &Text, puzzle: &Puzzle, line: Line) -> Html {
    html! { <th>{ puzzle.number(line).map(|number| text.number(number)) }</th> }
}

fn square(puzzle: &Puzzle, cell: Cell) -> Html {
    html! { <td class="printed" data-shape={puzzle.given(cell).map(Piece::word)} /> }
}
