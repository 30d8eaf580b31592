use yew::prelude::*;

use crate::app::{table::BattleView, text::Text};

/// Every call, newest first.
pub fn view(text: &Text, battle: &BattleView) -> Html {
    let turns = battle.playback().turns();
    html! {
        <div>
            <ol class="log">
                for (index, (side, shots)) in turns.into_iter().enumerate().rev() {
                    <li key={index} class={classes!((side == battle.side()).then_some("own"))}>
                        <span class="number">{ text.number(index + 1) }</span>
                        <strong>{ text.player(&battle.player(side)) }</strong>
                        <span class="calls">
                            for shot in shots {
                                <span class={if shot.answer.is_hit() { "hit" } else { "miss" }}>{ text.shots(&[*shot]) }</span>
                            }
                        </span>
                    </li>
                }
            </ol>
            <p>{ text.won_the_coin(&battle.player(battle.exchange().starter())) }</p>
        </div>
    }
}
