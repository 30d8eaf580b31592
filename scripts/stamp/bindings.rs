//! Makes wasm-bindgen's scripts, which Trunk cannot minify, cheaper to download.

use std::{collections::HashMap, fs};

use crate::{Result, site::Site};

/// wasm-bindgen ends the name of each import with this many random hex digits.
const SUFFIX: usize = 16;

/// Tightens each module among the `built` files, together with its script.
pub fn tighten_all(site: &Site, built: &[String]) -> Result<()> {
    for module in built {
        if let Some(stem) = module.strip_suffix("_bg.wasm") {
            let paths = [site.path(&format!("{stem}.js")), site.path(module)];
            let mut script = without_layout(&fs::read_to_string(&paths[0])?).into_bytes();
            let mut wasm = fs::read(&paths[1])?;
            let numbers = numbered_suffixes(&script);
            renumber(&mut script, &numbers);
            renumber(&mut wasm, &numbers);
            fs::write(&paths[0], script)?;
            fs::write(&paths[1], wasm)?;
        }
    }
    Ok(())
}

fn without_layout(script: &str) -> String {
    let lines = script.lines().map(str::trim);
    let code = lines.filter(|line| !line.is_empty() && !line.starts_with("//"));
    code.map(|line| format!("{line}\n")).collect()
}

/// A serial number for each import's suffix. It tells the imports apart just as well, and it
/// compresses. It has the same length, so nothing in the module moves.
fn numbered_suffixes(script: &[u8]) -> HashMap<Vec<u8>, Vec<u8>> {
    let words = script.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
    let imports = words.filter(|word| word.starts_with(b"__wbg_"));
    let suffixes = imports.filter_map(|name| name.rsplit(|byte| *byte == b'_').next());
    suffixes
        .filter(|suffix| suffix.len() == SUFFIX && suffix.iter().all(u8::is_ascii_hexdigit))
        .enumerate()
        .map(|(number, suffix)| (suffix.to_vec(), format!("{number:0SUFFIX$}").into_bytes()))
        .collect()
}

fn renumber(bytes: &mut [u8], numbers: &HashMap<Vec<u8>, Vec<u8>>) {
    for start in 1..bytes.len().saturating_sub(SUFFIX) {
        if bytes[start - 1] == b'_'
            && let Some(number) = numbers.get(&bytes[start..start + SUFFIX])
        {
            bytes[start..start + SUFFIX].copy_from_slice(number);
        }
    }
}
