//! The list in `BATTLESHIP_RELAYS`, as a Content-Security-Policy names it.

use crate::Result;

/// The origin of each address in a list that is parted by commas or spaces.
pub fn origins(list: &str) -> Result<Vec<String>> {
    let mut origins = Vec::new();
    let addresses = list.split(|it: char| it == ',' || it.is_whitespace());
    for address in addresses.filter(|it| !it.is_empty()) {
        let origin =
            origin(address).map_err(|why| format!("BATTLESHIP_RELAYS: {address} {why}"))?;
        if !origins.contains(&origin) {
            origins.push(origin);
        }
    }
    Ok(origins)
}

fn origin(address: &str) -> std::result::Result<String, &'static str> {
    let Some((scheme @ ("ws" | "wss"), rest)) = address.split_once("://") else {
        return Err("does not begin with ws:// or wss://");
    };
    if rest.contains('#') {
        return Err("has a fragment, which a socket's address may not");
    }
    if rest.contains(';') || rest.contains("://") {
        return Err("looks like several addresses; part them with commas or spaces");
    }
    let authority = rest.split(['/', '?']).next().unwrap_or_default();
    if authority.starts_with('[') {
        return Err("is an IPv6 address, which a policy cannot name; use a host name");
    }
    if authority.contains('@') {
        return Err("has a user name, which the page would publish");
    }
    let (host, port) = authority.split_once(':').unzip();
    if !host.unwrap_or(authority).split('.').all(is_label) {
        return Err("needs a host name of ASCII letters, digits, hyphens and dots");
    }
    if !port.is_none_or(is_port) {
        return Err("has a port that is not a number from 1 to 65535");
    }
    Ok(format!("{scheme}://{}", authority.to_ascii_lowercase()))
}

fn is_label(text: &str) -> bool {
    !text.is_empty()
        && text
            .bytes()
            .all(|it| it.is_ascii_alphanumeric() || it == b'-')
}

fn is_port(text: &str) -> bool {
    !text.starts_with('+') && matches!(text.parse::<u16>(), Ok(1..))
}
