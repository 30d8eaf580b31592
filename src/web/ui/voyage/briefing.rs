//! The dialog that tells of a mission, and begins it.

use yew::prelude::*;

use crate::{
    app::{
        missions::{Foe, Mission, Task},
        progress::MOST_STARS,
        state::Action,
        table::Games,
    },
    rules::general::{Sea, Setup},
    web::ui::{
        context::Ui,
        parts::{
            Button,
            art::{self, icon},
            fleet_picture,
            land::islands,
        },
    },
};

pub fn view(ui: &Ui, games: &Games, mission: &'static Mission) -> Html {
    let (text, earned) = (&ui.text, games.voyage.stars(mission));
    let face = match mission.task {
        Task::Battle(Foe::Level(level)) => Some(art::portrait(level)),
        _ => mission.rival().map(art::rival),
    };
    let under_way = games
        .venture
        .as_ref()
        .filter(|it| it.is_under_way())
        .map(|it| it.mission);
    let label = if under_way == Some(mission) {
        text.continue_game()
    } else {
        text.set_sail()
    };
    html! {
        <div class="briefing">
            <div class="orders">
                { face }
                <p>{ text.mission_briefing(mission) }</p>
            </div>
            <div class="waters-ahead">
                { mission.setup().map(|it| sea(it.sea)) }
                <div>
                    <h3>{ text.task(mission) }</h3>
                    { mission.setup().map(|it| fleet_picture(Setup { sea: Sea::CLASSIC, ..it })) }
                    for rule in text.mission_rules(mission) {
                        <p class="aside">{ rule }</p>
                    }
                </div>
            </div>
            <ol class="goals">
                for star in 1..=MOST_STARS {
                    <li class={classes!((star <= earned).then_some("earned"))}>{ icon("admiral") }{ text.star_goal(mission, star) }</li>
                }
            </ol>
            if mission.setup().is_some() {
                <p class="aside">{ text.waste_explained() }</p>
            }
            if !games.voyage.is_open(mission) {
                <p class="refusal">{ text.not_open_yet() }</p>
            } else {
                if let Some(other) = under_way.filter(|&it| it != mission) {
                    <p class="aside">{ text.replaces_mission(&text.mission_name(other)) }</p>
                }
                <div class="answers">
                    <Button class="primary" hook="play" {label} home=true onclick={ui.on(Action::SetSail(mission))} />
                </div>
            }
        </div>
    }
}

fn sea(sea: Sea) -> Html {
    html! { <div class="thumbnail ocean" style={art::sea_style(sea)}><div class="sea">{ islands(sea) }</div></div> }
}
