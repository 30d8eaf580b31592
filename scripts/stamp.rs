//! Trunk's post-build hook. It names the release in the page, and lists its files in the service
//! worker, whose changed bytes are what tells a browser that there is a new release.
//!
//! It uses only the standard library, so that `rustc` builds it in a moment on any system.

use std::{
    env,
    error::Error,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";
/// What the page calls its release until it is stamped.
const UNSTAMPED: &str = "development-build";
/// Only the script that `trunk serve` adds to the page has this.
const AUTO_RELOAD: &str = ".well-known/trunk/ws";
/// Needed only to install the app, which takes a network anyway.
const NOT_STORED: [&str; 2] = ["icon-192.png", "icon-512.png"];

fn main() -> Result<(), Box<dyn Error>> {
    let dist = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let page = fs::read_to_string(dist.join(PAGE))?;
    if page.contains(AUTO_RELOAD) {
        // The policy would block that inline script, so the meta element loses its meaning.
        return replace(&dist.join(PAGE), "Content-Security-Policy", "No-Policy");
    }
    if env::var("TRUNK_PROFILE")? != "release" {
        return Ok(());
    }

    let mut files = Vec::new();
    for entry in fs::read_dir(&dist)? {
        files.push(entry?.file_name().to_string_lossy().into_owned());
    }
    files.sort();
    let mut hasher = DefaultHasher::new();
    for file in &files {
        (file, fs::read(dist.join(file))?).hash(&mut hasher);
    }
    let version = format!("{:016x}", hasher.finish());
    files.retain(|file| {
        file != PAGE && file != SERVICE_WORKER && !NOT_STORED.contains(&file.as_str())
    });

    replace(&dist.join(PAGE), UNSTAMPED, &version)?;
    replace(
        &dist.join(SERVICE_WORKER),
        "{ version: \"\", files: [] }",
        &format!("{{ version: {version:?}, files: {files:?} }}"),
    )
}

fn replace(file: &Path, old: &str, new: &str) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(file)?;
    if !text.contains(old) {
        return Err(format!("{} does not contain {old}", file.display()).into());
    }
    Ok(fs::write(file, text.replacen(old, new, 1))?)
}
