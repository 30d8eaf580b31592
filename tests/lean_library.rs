//! A user of `rules` and `ai` need not compile the command line.

use std::process::Command;

const COMMAND_LINE_CRATES: [&str; 4] = ["clap", "indicatif", "nalgebra", "rayon"];

fn cargo(arguments: &str) -> String {
    let output = Command::new(env!("CARGO"))
        .args(arguments.split(' '))
        .arg("--locked")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env(
            "CARGO_TARGET_DIR",
            concat!(env!("CARGO_TARGET_TMPDIR"), "/lean"),
        )
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn only_the_default_feature_brings_in_the_command_lines_crates() {
    let compiled = |features: &str| {
        let tree = cargo(&format!(
            "tree --edges normal,build --prefix none{features}"
        ));
        COMMAND_LINE_CRATES.map(|name| tree.lines().any(|line| line.starts_with(name)))
    };
    assert_eq!(compiled(""), [true; 4]);
    assert_eq!(compiled(" --no-default-features"), [false; 4]);
}

#[test]
#[ignore = "compiles the library afresh"]
fn the_library_compiles_without_them() {
    cargo("check --lib --no-default-features");
}
