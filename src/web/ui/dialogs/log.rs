use yew::prelude::*;

use crate::app::{table::BattleView, text::Text};

/// Every call, newest first.
pub fn view(text: &Text, battle: &BattleView) -> Html {
    let turns = battle.playback().turns();
    html! {
        <div>
            <ol class="log">
                for (index, turn) in turns.into_iter().enumerate().rev() {
                    <li key={index} class={classes!((turn.side == battle.side()).then_some("own"))}>
                        <span class="number">{ text.number(index + 1) }</span>
                        <strong>{ text.player(&battle.player(turn.side)) }</strong>
                        <span class="calls">
                            for stroke in turn.strokes() {
                                <span class={if stroke.is_hit() { "hit" } else { "miss" }}>{ text.stroke(stroke) }</span>
                            }
                        </span>
                    </li>
                }
            </ol>
            <p>{ text.won_the_coin(&battle.player(battle.exchange().starter())) }</p>
        </div>
    }
}
