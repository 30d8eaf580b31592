//! Holds each catalogue to the phrases that the code asks for.

use std::{collections::BTreeMap, fs, path::Path};

use crate::wording::catalogue;
use battleship::{
    ai::Level,
    app::{
        missions::{Mission, chapters},
        settings::{Language, OpponentChoice, SeaChoice},
        text::{SIGNATURES, Signature},
    },
    rules::general::Kind,
};

type Templates = BTreeMap<String, String>;

/// CLDR's categories for whole numbers below a million.
fn plurals(tag: &str) -> &'static [&'static str] {
    match tag {
        "da" | "de" | "en" | "es" | "fr" | "it" | "pt" => &["one", "other"],
        "pl" | "ru" | "uk" => &["one", "few", "many"],
        _ => panic!("list the plural categories of {tag} here"),
    }
}

/// The words of a type that is a choice, and none for any other.
fn choices(type_name: &str) -> Vec<&'static str> {
    let listed = |words: &'static str| words.split(' ').collect();
    match type_name {
        "Kind" => Kind::ALL.map(Kind::word).into(),
        "Level" => Level::ALL.map(Level::word).into(),
        "OpponentChoice" => OpponentChoice::all().map(OpponentChoice::word).collect(),
        "SeaChoice" => SeaChoice::all().map(SeaChoice::word).collect(),
        "Weapon" => listed("sonar torpedo strike"),
        "Rival" => listed("bosun limpet bullseye sardine plumb"),
        "MissionId" => Mission::all().map(|it| it.id).collect(),
        "ChapterId" => chapters().iter().map(|it| it.id).collect(),
        "Ping" => listed("clear contact"),
        "Rule" => listed("salvo apart unnamed again"),
        "&Player" => listed("you cadet captain admiral friend stranger remote"),
        "Emote" => listed("hello luck nice close soon game"),
        "Verdict" => listed("best sound loose mistake impossible"),
        "Subject" => listed(
            "game settings habits fleet unfiled adviser online career daily challenges voyage puzzles filed link backup",
        ),
        "Lesson" => listed("wounded room way misses pattern"),
        "Grade" => listed("easy medium hard expert"),
        "Line" => listed("row column"),
        "Mark" => listed("water ship"),
        "Piece" => listed("water top bottom left right middle boat any"),
        "Hem" => listed("obstacles edge both corner"),
        "Shooting" => listed("fine fair loose"),
        "Fortune" => listed("lucky even unlucky"),
        "Habit" => listed("edges middle same apart"),
        "Rank" => listed("deckhand cadet lieutenant commander captain commodore admiral"),
        "usize" | "Cell" | "&Sentence" => Vec::new(),
        _ => panic!("list the choices of {type_name} here"),
    }
}

fn templates(json: &str) -> Templates {
    let sections: BTreeMap<String, Templates> = serde_json::from_str(json).unwrap();
    let named = sections.into_iter().flat_map(|(section, phrases)| {
        (phrases.into_iter()).map(move |(name, template)| (format!("{section}.{name}"), template))
    });
    named.collect()
}

fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    (text.split(open).skip(1)).map(move |rest| rest.split(close).next().unwrap())
}

struct Check<'a> {
    templates: &'a Templates,
    /// `one` covers other numbers too, as 0 in French and 21 in Russian.
    one_is_several: bool,
    used: Vec<String>,
    faults: Vec<String>,
}

impl Check<'_> {
    fn phrase(&mut self, tag: &str, signature @ (key, arguments): Signature) {
        let contexts = (arguments.iter().map(|(_, it)| choices(it))).find(|it| !it.is_empty());
        let contexts = contexts.map_or(vec![String::new()], |words| {
            words.iter().map(|word| format!("_{word}")).collect()
        });
        let counted = arguments.iter().any(|(name, _)| *name == "count");
        let categories = plurals(tag).iter().map(|category| format!("_{category}"));
        let endings: Vec<String> = if counted {
            categories.collect()
        } else {
            vec![String::new()]
        };
        for context in &contexts {
            for ending in &endings {
                let keys = [format!("{key}{context}{ending}"), format!("{key}{ending}")];
                match keys.iter().find(|key| self.templates.contains_key(*key)) {
                    Some(found) => self.template(found, signature),
                    None => self.faults.push(format!("{} is missing", keys[0])),
                }
            }
        }
        let zero = format!("{key}_zero");
        if counted && self.templates.contains_key(&zero) {
            self.template(&zero, signature);
        }
    }

    fn template(&mut self, found: &str, (key, arguments): Signature) {
        let template = &self.templates[found];
        self.used.push(found.into());
        for name in between(template, "{{", "}}") {
            if !arguments.iter().any(|(own, _)| *own == name) {
                self.faults.push(format!("{found} has no argument {name}"));
            }
        }
        for (name, type_name) in arguments {
            // What the key itself says, such as "you" or "one", need not be in the words.
            let suffixes: Vec<&str> = found[key.len()..].split('_').collect();
            let mut implied = choices(type_name);
            let exact = &["zero", "one"][..2 - usize::from(self.one_is_several)];
            implied.extend(exact.iter().filter(|_| *name == "count"));
            let is_implied = implied.iter().any(|word| suffixes.contains(word));
            if !is_implied && !template.contains(&format!("{{{{{name}}}}}")) {
                self.faults.push(format!("{found} leaves out {name}"));
            }
        }
        for nested in between(template, "$t(", ")") {
            let keys = arguments
                .iter()
                .fold(vec![nested.to_owned()], |keys, (name, type_name)| {
                    let hole = format!("{{{{{name}}}}}");
                    let fill = |key: String| match key.contains(&hole) {
                        true => choices(type_name)
                            .iter()
                            .map(|word| key.replace(&hole, word))
                            .collect(),
                        false => vec![key],
                    };
                    keys.into_iter().flat_map(fill).collect()
                });
            for key in keys {
                if !self.templates.contains_key(&key) {
                    self.faults.push(format!("{key} is missing"));
                }
                self.used.push(key);
            }
        }
    }
}

fn faults(tag: &str, json: &str) -> Vec<String> {
    let mut check = Check {
        templates: &templates(json),
        one_is_several: ["fr", "pt", "ru", "uk"].contains(&tag),
        used: Vec::new(),
        faults: Vec::new(),
    };
    SIGNATURES
        .iter()
        .for_each(|&signature| check.phrase(tag, signature));
    let unused = check
        .templates
        .keys()
        .filter(|key| !check.used.contains(key));
    let mut faults: Vec<String> = unused.map(|key| format!("{key} is unused")).collect();
    faults.extend(check.faults);
    faults.sort();
    faults.dedup();
    faults
}

#[test]
fn every_catalogue_has_each_phrase_with_its_arguments_and_nothing_else() {
    let of_language = |Language { tag, .. }| {
        let faults = faults(tag, &catalogue(tag)).into_iter();
        faults.map(move |fault| format!("{tag}: {fault}"))
    };
    let all: Vec<_> = Language::ALL.into_iter().flat_map(of_language).collect();
    assert!(all.is_empty(), "{}", all.join("\n"));
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).unwrap();
    assert_eq!(files.count(), Language::ALL.len());
}

#[test]
fn a_missing_key_an_unused_one_and_a_wrong_argument_are_each_found() {
    let damaged = catalogue("en")
        .replace("\"shot_count_one\"", "\"shot_count_few\"")
        .replace("\"boat_The\"", "\"boat_the_\"")
        .replace("Fire at {{cell}}", "Fire at {{square}}");
    let expected = [
        "battle.fire_at has no argument square",
        "battle.fire_at leaves out cell",
        "forms.boat_The is missing",
        "forms.boat_the_ is unused",
        "numbers.shot_count_few is unused",
        "numbers.shot_count_one is missing",
    ];
    assert_eq!(faults("en", &damaged), expected);
}

#[test]
fn every_phrase_is_said_somewhere() {
    fn sources(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries
                .map(|entry| sources(&entry.unwrap().path()))
                .collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = (sources(&root.join("src/web")) + &sources(&root.join("src/app/text")))
        .replace([' ', '\n'], "");
    let is_said = |name: &str| {
        ["text", "self"]
            .iter()
            .any(|by| code.contains(&format!("{by}.{name}(")))
    };
    let names = SIGNATURES
        .iter()
        .map(|(key, _)| key.split_once('.').unwrap().1);
    assert_eq!(
        names.filter(|name| !is_said(name)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn the_page_can_say_in_every_language_that_it_failed() {
    let page = include_str!("../../index.html");
    for Language { tag, .. } in Language::ALL {
        // Four faults, their button, and the lack of JavaScript. English is the page's own too.
        let expected = 6 + usize::from(tag == "en");
        assert_eq!(
            page.matches(&format!("lang=\"{tag}\"")).count(),
            expected,
            "{tag}"
        );
    }
}

#[test]
fn each_language_has_a_manifest_in_its_own_words() {
    let read = |file: &str| -> serde_json::Value {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("public")
            .join(file);
        serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
    };
    let english = read("manifest.webmanifest");
    for tag in Language::ALL
        .map(|it| it.tag)
        .into_iter()
        .filter(|&tag| tag != "en")
    {
        let (text, mut expected) = (crate::wording::text(tag), english.clone());
        for name in ["name", "short_name"] {
            expected[name] = text.game_name().plain().into();
        }
        (expected["lang"], expected["description"]) = (tag.into(), text.tagline().plain().into());
        (expected["start_url"], expected["scope"]) = ("../".into(), "../".into());
        for icon in expected["icons"].as_array_mut().unwrap() {
            icon["src"] = format!("../{}", icon["src"].as_str().unwrap()).into();
        }
        assert_eq!(read(&format!("manifests/{tag}.webmanifest")), expected);
    }
}
