//! The chart: a stretch of sea for each chapter, with a course from island to island.

use yew::prelude::*;

use super::{ensign, stars};
use crate::{
    app::{
        missions::{Chapter, Mission, Task, chapters},
        progress::{MOST_STARS, Voyage},
        state::{Action, Dialog},
    },
    rules::{Orientation::Horizontal, general::Kind},
    web::ui::{
        context::Ui,
        parts::{
            art::{self, icon},
            title, truth,
        },
    },
};

/// The course runs to and fro, with so many missions on each leg.
const LEG: usize = 3;
/// The outlines of the islands, in a square of 100.
const ISLES: [&str; 4] = [
    "M14 52C8 30 30 12 50 18S92 20 88 46 80 88 52 84 20 76 14 52z",
    "M10 44C14 20 36 22 48 14S90 24 86 50 66 80 46 86 6 70 10 44z",
    "M16 36C24 10 60 10 76 24S96 62 74 76 40 92 24 74 10 54 16 36z",
    "M12 58C6 38 22 30 32 20S78 8 84 36 94 74 62 82 18 80 12 58z",
];

pub fn view(ui: &Ui, voyage: &Voyage) -> Html {
    let (text, all) = (&ui.text, Mission::all().count() * usize::from(MOST_STARS));
    html! {
        <main class="voyage">
            <div class="page-head">
                { title(text.voyage(), voyage.reached().is_none()) }
                <p>{ text.stars_of(voyage.total(), all) }</p>
            </div>
            <div class="chapters">{ for chapters().iter().map(|it| chapter(ui, voyage, it)) }</div>
        </main>
    }
}

/// The row and column of a chapter's mission, from 0.
const fn berth(place: usize) -> (usize, usize) {
    let (row, along) = (place / LEG, place % LEG);
    (row, if row % 2 == 0 { along } else { LEG - 1 - along })
}

/// A curve through the berths, in a picture with 100 units to each.
fn course(missions: usize) -> String {
    let leg = |place: usize| {
        let (row, column) = berth(place);
        let (x, y) = (50 + 100 * column as i32, 36 + 100 * row as i32);
        let (onward, swell) = (
            if row % 2 == 0 { 1 } else { -1 },
            if place.is_multiple_of(2) { 22 } else { -22 },
        );
        match (place, place % LEG) {
            (0, _) => format!("M0 {y}H{x}"),
            (_, 0) => format!("Q{} {} {x} {y}", x - onward * 88, y - 50),
            _ => format!("Q{} {} {x} {y}", x - onward * 50, y + swell),
        }
    };
    (0..missions).map(leg).collect()
}

fn chapter(ui: &Ui, voyage: &Voyage, chapter: &'static Chapter) -> Html {
    let (text, count) = (&ui.text, chapter.missions.len());
    html! {
        <section class="chapter" data-chapter={chapter.id}>
            <header>
                <h2>{ text.chapter_name(chapter) }</h2>
                if voyage.has_ensign(chapter) {
                    <button type="button" class="button" aria-pressed={truth(voyage.flown() == Some(chapter))} onclick={ui.on(Action::ToggleEnsign(chapter))}>
                        { ensign(chapter) }{ text.fly_ensign() }{ (voyage.flown() == Some(chapter)).then(|| icon("check")) }
                    </button>
                } else {
                    <span class="unearned" role="img" aria-label={text.ensign_to_earn()} title={text.ensign_to_earn().plain()}>{ ensign(chapter) }</span>
                }
            </header>
            <div class="passage">
                <svg class="course" viewBox={format!("0 0 {} {}", 100 * LEG, 100 * count.div_ceil(LEG))} preserveAspectRatio="none" aria-hidden="true">
                    <path d={course(count)} />
                </svg>
                { for chapter.missions.iter().enumerate().map(|(place, it)| mission(ui, voyage, it, place)) }
            </div>
        </section>
    }
}

fn mission(ui: &Ui, voyage: &Voyage, mission: &'static Mission, place: usize) -> Html {
    let (text, (row, column), number) = (&ui.text, berth(place), mission.number());
    let (is_open, is_reached) = (voyage.is_open(mission), voyage.reached() == Some(mission));
    let sign = match mission.task {
        _ if !is_open => Some("lock"),
        Task::Hunt { .. } => None,
        Task::Battle(_) => Some("flag"),
        Task::Puzzle(..) => Some("puzzle"),
    };
    html! {
        <button
            type="button"
            class={classes!("mission", (!is_open).then_some("closed"), is_reached.then_some("port"))}
            style={format!("grid-area:{}/{}", row + 1, column + 1)}
            data-mission={number.to_string()}
            data-stars={voyage.stars(mission).to_string()}
            data-home={is_reached.then_some("")}
            onclick={ui.on(Action::Open(Dialog::Briefing(mission.id)))}
        >
            <span class="isle">
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    for class in ["shoal", "sand", "green"] {
                        <path {class} d={ISLES[number % ISLES.len()]} />
                    }
                </svg>
                <b>{ text.number(number) }</b>
                { sign.map(icon) }
                if is_reached {
                    <span class="own-ship" role="img" aria-label={text.your_ship_is_here()}>{ art::hull(Kind::Destroyer, Horizontal) }</span>
                }
            </span>
            <strong>{ text.mission_name(mission) }</strong>
            if is_open {
                { stars(text, voyage.stars(mission)) }
            }
        </button>
    }
}
