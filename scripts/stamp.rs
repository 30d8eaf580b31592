//! Trunk's post-build hook. It joins the style sheets, names the release in the page, and lists its
//! files in the service worker, whose changed bytes tell a browser that there is a new release.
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

    join_style_sheets(&dist, page)?;
    let mut files = files_in(&dist)?;
    let contents: Result<Vec<_>, _> = files.iter().map(|file| fs::read(dist.join(file))).collect();
    let version = hash((&files, contents?));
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

/// One sheet compresses to little over half of what the parts do, and saves a round trip.
fn join_style_sheets(dist: &Path, mut page: String) -> Result<(), Box<dyn Error>> {
    let mut sheets = files_in(dist)?;
    sheets.retain(|file| file.ends_with(".css"));
    sheets.sort_by_key(|sheet| page.find(sheet));
    let (mut styles, mut place) = (String::new(), 0);
    for sheet in sheets {
        let link = page
            .find(&sheet)
            .and_then(|at| Some(page[..at].rfind('<')?..=at + page[at..].find('>')?));
        let link = link.ok_or(format!("the page does not link to {sheet}"))?;
        place = *link.start();
        page.replace_range(link, "");
        styles += &fs::read_to_string(dist.join(&sheet))?;
        fs::remove_file(dist.join(sheet))?;
    }
    let name = format!("styles-{}.css", hash(&styles));
    page.insert_str(place, &format!("<link rel=stylesheet href=./{name}>"));
    fs::write(dist.join(name), styles)?;
    Ok(fs::write(dist.join(PAGE), page)?)
}

fn files_in(folder: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.file_name().to_string_lossy().into_owned());
    }
    files.sort();
    Ok(files)
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn replace(file: &Path, old: &str, new: &str) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(file)?;
    if !text.contains(old) {
        return Err(format!("{} does not contain {old}", file.display()).into());
    }
    Ok(fs::write(file, text.replacen(old, new, 1))?)
}
