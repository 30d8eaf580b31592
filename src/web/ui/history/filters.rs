use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    app::{
        progress::{Filter, Listing},
        settings::OpponentChoice,
        state::{Action, HistoryAction},
        text::{Sentence, Text},
    },
    rules::Rules,
    web::ui::context::use_ui,
};

pub fn view(text: &Text, listing: &Listing) -> Html {
    let filter = listing.filter;
    let setups = listing.history.iter().flat_map(|history| history.setups());
    let opponents = [None].into_iter().chain(OpponentChoice::all().map(Some));
    let opponents = opponents.map(|opponent| {
        (
            Filter { opponent, ..filter },
            opponent.map(|it| text.opponent_name(it)),
        )
    });
    let setups = ([None].into_iter().chain(setups.map(Some))).map(|setup| {
        (
            Filter { setup, ..filter },
            setup.map(|it| text.setup_name(it)),
        )
    });
    let rule_sets = ([None].into_iter().chain(Rules::all().map(Some))).map(|rules| {
        (
            Filter { rules, ..filter },
            rules.map(|it| text.rule_set(it)),
        )
    });
    html! {
        <div class="filters">
            <Select label={text.opponent()} {filter} options={opponents.collect::<Vec<_>>()} />
            <Select label={text.sea_and_fleet()} {filter} options={setups.collect::<Vec<_>>()} />
            <Select label={text.rules()} {filter} options={rule_sets.collect::<Vec<_>>()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: Sentence,
    filter: Filter,
    /// The one without a name lets all through.
    options: Vec<(Filter, Option<Sentence>)>,
}

#[component]
fn Select(
    SelectProps {
        label,
        filter,
        options,
    }: &SelectProps,
) -> Html {
    let (ui, node) = (use_ui(), use_node_ref());
    let chosen = options.iter().position(|(option, _)| option == filter);
    // Once the player has chosen, the `selected` attribute no longer moves the choice.
    let select = node.clone();
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_selected_index(chosen.unwrap_or(0) as i32);
        }
    });
    let (send, filters) = (ui.send.clone(), options.clone());
    let onchange = move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        if let Some(&(filter, _)) = filters.get(index as usize) {
            send.emit(Action::History(HistoryAction::Filter(filter)));
        }
    };
    let names =
        (options.iter()).map(|(_, name)| name.clone().unwrap_or_else(|| ui.text.all()).plain());
    html! {
        <label class="field">
            { label.clone() }
            <select ref={node} {onchange}>
                for (index, name) in names.enumerate() {
                    <option key={format!("{index} {name}")}>{ name.clone() }</option>
                }
            </select>
        </label>
    }
}
