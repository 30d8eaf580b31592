//! The picture on the card that a chat shows for a link. Chats want its whole address.

use crate::{Result, page::Page};

pub const PICTURE: &str = "preview.jpg";

/// `site` is where the page will be published, or empty if that is not known.
pub fn point_at(page: &mut Page, site: &str) -> Result<()> {
    let site = site
        .trim()
        .trim_end_matches("index.html")
        .trim_end_matches('/');
    if site.is_empty() {
        return Ok(());
    }
    let rest = (site.strip_prefix("https://")).or(site.strip_prefix("http://"));
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%[]".contains(c);
    if !rest.is_some_and(|rest| rest.chars().all(is_plain)) {
        let example = "https://example.org/battleship/";
        return Err(
            format!("BATTLESHIP_SITE is {site:?}, and must be an address like {example}").into(),
        );
    }
    let place = page.remove_tag("og:image")?;
    let tag = format!("<meta property=\"og:image\" content=\"{site}/{PICTURE}\">");
    page.0.insert_str(place, &tag);
    Ok(())
}
