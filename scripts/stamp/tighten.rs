//! Makes the files that Trunk cannot minify cheaper to download.

use std::{collections::HashMap, fs};

use crate::{
    Result,
    site::{Site, is_hash},
};

/// wasm-bindgen ends the name of each import with this many random hex digits.
const SUFFIX: usize = 16;

pub fn all(site: &Site, built: &[String]) -> Result<()> {
    for file in built {
        if file.ends_with(".js") || file.ends_with(".json") {
            let path = site.path(file);
            fs::write(&path, without_layout(&fs::read_to_string(&path)?))?;
        }
    }
    for module in built {
        if let Some(stem) = module.strip_suffix("_bg.wasm") {
            let paths = [site.path(&format!("{stem}.js")), site.path(module)];
            let numbers = numbered_suffixes(&fs::read_to_string(&paths[0])?);
            for path in paths {
                fs::write(&path, renumbered(fs::read(&path)?, &numbers))?;
            }
        }
    }
    Ok(())
}

/// Drops indentation and whole lines of comment. No string in these files spans lines.
fn without_layout(text: &str) -> String {
    let lines = text.lines().map(str::trim);
    let kept = lines.filter(|line| !line.is_empty() && !is_comment(line));
    kept.map(|line| format!("{line}\n")).collect()
}

fn is_comment(line: &str) -> bool {
    let is_in_block = line == "*" || ["/**", "* ", "*/"].iter().any(|it| line.starts_with(it));
    // A type cast has code after it.
    let ends_early = line
        .split_once("*/")
        .is_some_and(|(_, rest)| !rest.is_empty());
    line.starts_with("//") || (is_in_block && !ends_early)
}

/// For each import's suffix, how many imports of that name came before it. That tells them apart
/// just as well, and it compresses. It has the same length, so nothing in the module moves.
fn numbered_suffixes(script: &str) -> HashMap<Vec<u8>, Vec<u8>> {
    let words = script.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let imports = words.filter_map(|word| word.strip_prefix("__wbg_")?.rsplit_once('_'));
    let (mut seen, mut numbers) = (HashMap::new(), HashMap::new());
    for (name, suffix) in imports.filter(|(_, suffix)| is_hash(suffix)) {
        let count: &mut usize = seen.entry(name).or_default();
        numbers.insert(suffix.into(), format!("{count:0SUFFIX$}").into());
        *count += 1;
    }
    numbers
}

fn renumbered(mut bytes: Vec<u8>, numbers: &HashMap<Vec<u8>, Vec<u8>>) -> Vec<u8> {
    for start in 1..bytes.len().saturating_sub(SUFFIX) {
        if bytes[start - 1] == b'_'
            && let Some(number) = numbers.get(&bytes[start..start + SUFFIX])
        {
            bytes[start..start + SUFFIX].copy_from_slice(number);
        }
    }
    bytes
}
