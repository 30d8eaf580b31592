//! Which events and filters belong to a game.

use std::collections::BTreeSet;

use nostr::{
    event::Event,
    filter::{Filter, SingleLetterTag},
    types::Timestamp,
};

use crate::limits::{
    CLOCK_SLACK_SECONDS, KIND, MAX_EVENT_BYTES, MAX_LIFE_SECONDS, MAX_ROOMS_PER_REQUEST,
};

/// The reason, after the prefix by which a Nostr client tells its sort.
pub type Refusal = &'static str;
pub type Rooms = BTreeSet<String>;

const MAX_TAGS: usize = 8;

pub fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

pub fn admit_event(event: &Event, now: Timestamp) -> Result<(), Refusal> {
    require(
        event.kind == KIND,
        "blocked: this relay keeps only games of Battleship",
    )?;
    require(
        event.as_json().len() <= MAX_EVENT_BYTES,
        "invalid: the event is too large",
    )?;
    require(
        event.tags.identifier().is_some_and(|tag| is_room(&tag)),
        "invalid: the d tag must be 16 to 64 lower-case hex digits",
    )?;
    // Each tag with a one-letter name takes room in three indexes.
    let indexed = event
        .tags
        .iter()
        .filter(|tag| tag.single_letter_tag().is_some());
    require(
        indexed.count() == 1 && event.tags.len() <= MAX_TAGS,
        "invalid: the event has too many tags",
    )?;

    let latest = now + CLOCK_SLACK_SECONDS;
    require(
        event.created_at <= latest,
        "invalid: created_at is too far in the future; check the clock",
    )?;
    let expiry = (event.tags.expiration()).ok_or("invalid: the event needs an expiration tag")?;
    require(
        expiry > now,
        "invalid: the event has expired; check the clock",
    )?;
    require(
        expiry <= latest + MAX_LIFE_SECONDS,
        "invalid: the expiration is too far in the future",
    )?;

    // Last, since these cost the most.
    require(event.verify_id(), "invalid: invalid event ID")?;
    require(event.verify_signature(), "invalid: invalid event signature")
}

/// Every filter must name its rooms, so that nobody can list them.
pub fn admit_filters(filters: &[Filter]) -> Result<(), Refusal> {
    let mut named = 0;
    for filter in filters {
        let its_rooms = rooms_of(filter)
            .filter(|rooms| !rooms.is_empty() && rooms.iter().all(|room| is_room(room)))
            .ok_or("blocked: a filter must name its rooms in #d")?;
        require(
            filter.kinds.iter().flatten().all(|kind| *kind == KIND),
            "blocked: this relay keeps only games of Battleship",
        )?;
        require(
            filter.ids.is_none() && filter.search.is_none() && filter.generic_tags.len() == 1,
            "blocked: a filter may use only kinds, #d, authors, since, until and limit",
        )?;
        named += its_rooms.len();
        require(
            named <= MAX_ROOMS_PER_REQUEST,
            "blocked: the request names too many rooms",
        )?;
    }
    Ok(())
}

pub fn rooms_of(filter: &Filter) -> Option<&Rooms> {
    filter.generic_tags.get(&SingleLetterTag::LOWERCASE_D)
}

fn is_room(tag: &str) -> bool {
    (16..=64).contains(&tag.len())
        && tag
            .bytes()
            .all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'))
}
