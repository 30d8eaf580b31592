//! Imports run one way: `docs/architecture.md` has the picture.

use std::{fs, path::Path};

/// Each folder's modules. One may name those before it, and none after.
const LAYERS: [(&str, &str); 3] = [
    ("src", "rules ai puzzle cli worker relay app web"),
    (
        "src/app",
        "format calendar grid record solving settings missions progress table screens state sound text",
    ),
    ("src/web", "browser ui runtime"),
];

fn source(module: &Path) -> String {
    match fs::read_dir(module) {
        Ok(entries) => entries.map(|it| source(&it.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(module.with_extension("rs")).unwrap_or_default(),
    }
}

/// The names that lead a path, or that are imported, outside comments.
fn modules_named(source: &str) -> Vec<&str> {
    let code = source.lines().filter(|line| !line.trim().starts_with("//"));
    let paths =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    paths
        .filter(|path| path.contains("::"))
        .flat_map(|path| path.split("::"))
        .collect()
}

#[test]
fn no_layer_uses_a_later_one() {
    for (folder, layers) in LAYERS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let layers: Vec<_> = layers.split(' ').collect();
        for (place, layer) in layers.iter().enumerate() {
            let source = source(&folder.join(layer));
            let named = modules_named(&source);
            assert!(!named.is_empty(), "{layer} was not found");
            for later in &layers[place + 1..] {
                assert!(!named.contains(later), "{layer} uses {later}");
            }
        }
    }
}
