//! Weapons on a grid and on their ships. `styles/weapons.css` draws them and plays them out.

use yew::prelude::*;

use super::art::icon;
use crate::{
    app::grid::{Flight, Waters},
    rules::general::{Arsenal, Heading, Launch, Ping},
};

const PLANES: usize = 3;

/// The cell that a weapon starts from, and a torpedo's heading in quarter turns.
fn place(launch: Launch) -> String {
    let (origin, heading) = (launch.origin(), launch.heading().unwrap_or(Heading::Right));
    format!(
        "--row:{};--column:{};--quarters:{}",
        origin.row(),
        origin.column(),
        heading as u8
    )
}

/// The sonars that have been used, and the weapon that is being aimed.
pub fn markings(waters: &Waters) -> Html {
    let is_sweeping = |centre| (waters.flights.iter()).any(|it| it.launch == Launch::Sonar(centre));
    let run = |launch: Launch| launch.course(waters.marks.sea).len();
    html! {
        <div class="markings" aria-hidden="true">
            for sounding in &waters.soundings {
                <div
                    class={classes!("sounding", sounding.ping.word(), sounding.is_open.then_some("open"), is_sweeping(sounding.centre).then_some("fresh"))}
                    style={place(Launch::Sonar(sounding.centre))}
                />
            }
            if let Some(launch) = waters.sighted {
                <div class={classes!("sighted", launch.weapon().word())} style={format!("{};--run:{}", place(launch), run(launch))}>
                    { icon(launch.weapon().word()) }
                </div>
            }
        </div>
    }
}

pub fn flight(&Flight { launch, ping, run }: &Flight) -> Html {
    html! {
        <div key={launch.to_string()} class={classes!("flight", launch.weapon().word(), ping.map(Ping::word))} style={format!("{};--run:{run}", place(launch))}>
            { match launch {
                Launch::Sonar(_) => html! { <><i class="sweep" /><i class="echo-ring" /></> },
                Launch::Torpedo(..) => html! { <><i class="wake" /><i class="runner">{ icon("torpedo") }</i></> },
                Launch::Strike(_) => html! {
                    for order in 0..PLANES {
                        <i class="plane" style={format!("--order:{order}")}>{ icon("strike") }</i>
                    }
                },
            } }
        </div>
    }
}

/// A badge for each use that a ship has on board. It is read aloud by other means.
pub fn aboard(weapons: Arsenal) -> Option<Html> {
    (!weapons.is_empty()).then(|| {
        html! {
            <span class="aboard" aria-hidden="true">
                for weapon in weapons.weapons() {
                    <span>
                        { icon(weapon.word()) }
                        if weapons.uses(weapon) > 1 {
                            <b>{ weapons.uses(weapon) }</b>
                        }
                    </span>
                }
            </span>
        }
    })
}
