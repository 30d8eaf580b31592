//! What the server answers over HTTP.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
};

use flate2::read::GzDecoder;
use serde_json::Value;
use tempfile::TempDir;

use crate::process::Server;

const WASM: &str = "game_bg-0123456789abcdef.wasm";
const FOR_EVER: &str = "cache-control: public, max-age=31536000, immutable";

struct Answer {
    head: String,
    body: Vec<u8>,
}

impl Answer {
    #[track_caller]
    fn assert(&self, status: u16, headers: &[&str]) -> &Self {
        assert!(self.head.contains(&format!(" {status} ")), "{}", self.head);
        for header in headers {
            assert!(
                self.head.lines().any(|line| line == *header),
                "{header} in {}",
                self.head
            );
        }
        self
    }
}

/// Raw, since a client library would tidy the paths. HTTP/1.0 has no chunks to undo.
fn ask(server: &Server, request: &str, headers: &str) -> Answer {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream
        .write_all(format!("{request} HTTP/1.0\r\n{headers}\r\n").as_bytes())
        .unwrap();
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    let body = bytes.split_off(bytes.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    Answer {
        head: String::from_utf8(bytes).unwrap(),
        body,
    }
}

fn content_of(file: &str) -> Vec<u8> {
    file.repeat(50).into_bytes()
}

/// Serves these files and the page, from a folder with a secret beside it.
fn serve(files: &[&str]) -> (Server, TempDir) {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("locales")).unwrap();
    for file in files.iter().chain(&["index.html", "../secret.txt"]) {
        fs::write(site.join(file), content_of(file)).unwrap();
    }
    (Server::start(&["--site", site.to_str().unwrap()]), folder)
}

#[test]
fn each_file_has_its_type_and_only_hashed_ones_are_cached() {
    let files = [
        (WASM, "application/wasm", FOR_EVER),
        ("boot-0123456789abcdef.js", "text/javascript", FOR_EVER),
        ("styles-0123456789abcdef.css", "text/css", FOR_EVER),
        (
            "locales/da-0123456789abcdef.json",
            "application/json",
            FOR_EVER,
        ),
        ("index.html", "text/html", "cache-control: no-cache"),
        ("sw.js", "text/javascript", "cache-control: no-cache"),
        ("icon-192.png", "image/png", "cache-control: no-cache"),
        ("icon.svg", "image/svg+xml", "cache-control: no-cache"),
        (
            "manifest.webmanifest",
            "application/manifest+json",
            "cache-control: no-cache",
        ),
    ];
    let (server, _folder) = serve(&files.map(|(file, ..)| file));
    for (file, media_type, caching) in files {
        let answer = ask(&server, &format!("GET /{file}"), "");
        answer.assert(200, &[&format!("content-type: {media_type}"), caching]);
        assert_eq!(answer.body, content_of(file));
    }
    let from_a_later_release = "If-Modified-Since: Fri, 01 Jan 2100 00:00:00 GMT\r\n";
    let page = ask(&server, "GET /?from=chat", from_a_later_release);
    assert_eq!(page.assert(200, &[]).body, content_of("index.html"));
    ask(&server, "GET /gone-0123456789abcdef.js", "").assert(404, &["cache-control: no-cache"]);
}

#[test]
fn a_file_is_compressed_for_a_browser_that_asks() {
    let (server, _folder) = serve(&[WASM]);
    let answer = ask(
        &server,
        &format!("GET /{WASM}"),
        "Accept-Encoding: gzip, br\r\n",
    );
    answer.assert(200, &["content-encoding: gzip", "vary: accept-encoding"]);
    let mut plain = Vec::new();
    GzDecoder::new(&answer.body[..])
        .read_to_end(&mut plain)
        .unwrap();
    assert_eq!(plain, content_of(WASM));
}

#[test]
fn nothing_outside_the_site_is_served() {
    let (server, _folder) = serve(&[]);
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/locales/..%2f..%2fsecret.txt",
        "/%00",
        "/locales/",
    ] {
        ask(&server, &format!("GET {path}"), "").assert(404, &[]);
    }
    ask(&server, "DELETE /index.html", "").assert(405, &[]);
}

#[test]
fn the_relay_describes_itself_even_without_a_site() {
    let server = Server::start(&[]);
    let answer = ask(&server, "GET /relay", "");
    answer.assert(
        200,
        &[
            "content-type: application/nostr+json",
            "access-control-allow-origin: *",
        ],
    );
    let information: Value = serde_json::from_slice(&answer.body).unwrap();
    assert_eq!(
        information["supported_nips"],
        serde_json::json!([1, 11, 40])
    );
    assert_eq!(information["retention"][0]["kinds"][0], 31717);
    ask(&server, "GET /relay", "Upgrade: websocket\r\n").assert(400, &[]);
    ask(&server, "POST /relay", "").assert(405, &[]);
    ask(&server, "GET /", "").assert(404, &[]);
}
