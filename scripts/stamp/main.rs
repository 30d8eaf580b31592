//! Trunk's post-build hook. It names each built file by its final content, and lists those files in
//! the page. It lets the page connect to the relays in `BATTLESHIP_RELAYS`, and points a link's preview
//! at `BATTLESHIP_SITE`. For a release it also joins the style sheets, names the release, and describes it
//! in the service worker, whose changed bytes tell a browser that there is a new one.
//!
//! It can be run again on a site that it has stamped, and gives the same result unless a file has
//! changed. It uses only the standard library, so that `rustc` builds it in a moment on any system.

mod page;
mod preview;
mod relays;
mod site;

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use page::Page;
use site::{Asset, Site, hash};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";
/// How the line of the service worker that describes the release begins.
const DESCRIPTION: &str = "const RELEASE = ";
/// What the page calls its release until it is stamped.
const UNSTAMPED: &str = "development-build";
/// Only the script that `trunk serve` adds to the page has this.
const AUTO_RELOAD: &str = ".well-known/trunk/ws";
/// Needed only to install the app, which takes a network anyway.
const INSTALL_ICONS: [&str; 2] = ["icon-192.png", "icon-512.png"];

fn main() -> ExitCode {
    match stamp() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn stamp() -> Result<()> {
    let relays = env::var_os("BATTLESHIP_RELAYS").unwrap_or_default();
    let relays = relays::origins(&relays.to_string_lossy())?;
    let site = Site::new(env::var("TRUNK_STAGING_DIR")?);
    let public = PathBuf::from(env::var("TRUNK_SOURCE_DIR")?).join("public");
    let mut page = Page(fs::read_to_string(site.path(PAGE))?);
    let served_by_trunk = page.0.contains(AUTO_RELOAD);
    let is_release = !served_by_trunk && env::var("TRUNK_PROFILE")? == "release";

    let mut files = site.files()?;
    files.retain(|file| file != PAGE && file != SERVICE_WORKER);
    let (public, mut built): (Vec<_>, Vec<_>) =
        (files.into_iter()).partition(|file| public.join(file).exists());
    let is_stray = |file: &mut String| file.starts_with("locales/") && !file.ends_with(".json");
    for stray in built.extract_if(.., is_stray) {
        fs::remove_file(site.path(&stray))?;
    }
    if is_release {
        join_style_sheets(&site, &mut page, &mut built)?;
    }
    let assets = name_by_content(&site, &mut page, &built)?;

    page.allow_connections(&relays)?;
    let address = env::var_os("BATTLESHIP_SITE").unwrap_or_default();
    preview::point_at(&mut page, &address.to_string_lossy())?;
    if served_by_trunk {
        // The policy would block that inline script.
        page.remove_tag("Content-Security-Policy")?;
    } else if is_release {
        name_release(&site, &mut page, &assets, &public)?;
    }
    Ok(fs::write(site.path(PAGE), page.0)?)
}

/// One sheet compresses to little over half of what the parts do, and saves a round trip.
fn join_style_sheets(site: &Site, page: &mut Page, built: &mut Vec<String>) -> Result<()> {
    const JOINED: &str = "styles.css";
    let mut sheets: Vec<_> = built.extract_if(.., |it| it.ends_with(".css")).collect();
    sheets.sort_by_key(|sheet| page.0.find(&Page::link_to(sheet)));
    let (mut styles, mut place) = (Vec::new(), 0);
    for sheet in sheets {
        place = page.remove_tag(&Page::link_to(&sheet))?;
        styles.extend(fs::read(site.path(&sheet))?);
        fs::remove_file(site.path(&sheet))?;
    }
    let link = format!("<link rel=stylesheet href={}>", Page::link_to(JOINED));
    page.0.insert_str(place, &link);
    built.push(JOINED.to_owned());
    Ok(fs::write(site.path(JOINED), styles)?)
}

fn name_by_content(site: &Site, page: &mut Page, built: &[String]) -> Result<Vec<Asset>> {
    let (mut assets, mut unlinked) = (Vec::new(), Vec::new());
    for file in built {
        let asset = site.name_by_content(file)?;
        if !page.relink(file, &asset.file) {
            unlinked.push(format!("{}={}", asset.name, asset.file));
        }
        assets.push(asset);
    }
    assets.sort();
    unlinked.sort();
    page.set_meta("assets", &unlinked.join(" "))?;
    Ok(assets)
}

fn name_release(site: &Site, page: &mut Page, assets: &[Asset], public: &[String]) -> Result<()> {
    let script = fs::read_to_string(site.path(SERVICE_WORKER))?;
    let (before, after) = script
        .split_once(DESCRIPTION)
        .and_then(|(before, rest)| Some((before, rest.split_once('\n')?.1)))
        .ok_or(format!("{SERVICE_WORKER} lacks `{DESCRIPTION}`"))?;
    let extras: Vec<_> = public.iter().filter(|file| is_for_players(file)).collect();
    let contents = extras.iter().map(|file| fs::read(site.path(file)));
    let contents = contents.collect::<std::io::Result<Vec<_>>>()?;

    page.set_meta("release", UNSTAMPED)?;
    let version = hash((&page.0, before, after, &extras, contents));
    page.set_meta("release", &version)?;

    let sizes = assets.iter().map(|it| (&it.file, it.size));
    let sizes: BTreeMap<_, _> = sizes.collect();
    let release = format!("{{ version: {version:?}, sizes: {sizes:?}, extras: {extras:?} }}");
    let script = format!("{before}{DESCRIPTION}{release};\n{after}");
    Ok(fs::write(site.path(SERVICE_WORKER), script)?)
}

/// Whether a file from `public/` belongs in the offline copy. Files such as `_headers`, `CNAME`,
/// `.nojekyll` and `404.html` are for the host, which may not even serve them.
fn is_for_players(file: &str) -> bool {
    let hidden = file.split('/').any(|part| part.starts_with(['_', '.']));
    let is_resource = Path::new(file).extension().is_some_and(|it| it != "html");
    !hidden && is_resource && !INSTALL_ICONS.contains(&file) && file != preview::PICTURE
}
