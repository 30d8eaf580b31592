use std::rc::Rc;

use yew::prelude::*;

use crate::{play::BattleView, ui::context::use_ui};

#[derive(PartialEq, Properties)]
pub struct LogProps {
    pub battle: Rc<BattleView>,
}

/// Every call, newest first.
#[component]
pub fn Log(LogProps { battle }: &LogProps) -> Html {
    let (text, turns) = (use_ui().text, battle.playback().turns());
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
