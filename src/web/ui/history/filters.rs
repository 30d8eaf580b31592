use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    app::{
        progress::{Filter, FilterChoices, Listing},
        state::{Action, HistoryAction},
        text::{Sentence, Text},
    },
    web::ui::context::use_ui,
};

pub fn view(text: &Text, listing: &Listing) -> Option<Html> {
    let (filter, choices) = (listing.filter, listing.history.as_ref()?.filter_choices());
    let opponents = options(
        &choices.opponents,
        |opponent| Filter { opponent, ..filter },
        |it| text.opponent_name(it),
    );
    let setups = options(
        &choices.setups,
        |setup| Filter { setup, ..filter },
        |it| text.setup_name(it),
    );
    let rules = options(
        &choices.rules,
        |rules| Filter { rules, ..filter },
        |it| text.rule_set(it),
    );
    let selects = [
        (text.opponent(), opponents),
        (text.sea_and_fleet(), setups),
        (text.rules(), rules),
    ];
    (choices != FilterChoices::default()).then(|| {
        html! {
            <div class="filters">
                for (label, options) in selects {
                    if options.len() > 1 {
                        <Select {label} {filter} {options} />
                    }
                }
            </div>
        }
    })
}

fn options<T: Copy>(
    choices: &[T],
    filter: impl Fn(Option<T>) -> Filter,
    name: impl Fn(T) -> Sentence,
) -> Vec<(Filter, Option<Sentence>)> {
    let all = [None].into_iter().chain(choices.iter().copied().map(Some));
    all.map(|choice| (filter(choice), choice.map(&name)))
        .collect()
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
