//! The built page's files, with the types, compression and caching that `docs/hosting.md` asks for.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use http_body_util::BodyExt;
use hyper::{
    Request, Response,
    body::Incoming,
    header::{CACHE_CONTROL, HeaderValue, IF_MODIFIED_SINCE, X_CONTENT_TYPE_OPTIONS},
};
use tower_http::{
    compression::Compression,
    services::{ServeDir, ServeFile},
};
use tower_service::Service;

use crate::http::Body;

const HASH_DIGITS: usize = 16;

/// A folder that holds a build. It is read at each request, so a new build needs no restart.
pub struct Site(PathBuf);

impl Site {
    /// Refuses a folder with no page in it, or one that would publish the relay's `data`.
    pub fn open(folder: &Path, data: &Path) -> anyhow::Result<Self> {
        ensure!(
            folder.join("index.html").is_file(),
            "{} has no index.html; build the page with `trunk build --release`",
            folder.display()
        );
        let real = |path: &Path| {
            (path.canonicalize()).with_context(|| format!("cannot find {}", path.display()))
        };
        ensure!(
            !real(data)?.starts_with(real(folder)?),
            "--data is inside --site, where anyone could download it"
        );
        Ok(Self(folder.to_owned()))
    }

    pub(crate) async fn answer(&self, mut request: Request<Incoming>) -> Response<Body> {
        let hashed = is_named_by_content(request.uri().path());
        if !hashed {
            // A date cannot tell releases apart, since an older one may be put back.
            request.headers_mut().remove(IF_MODIFIED_SINCE);
        }
        // The page for a missing file mends a link whose `#` was escaped.
        let files =
            ServeDir::new(&self.0).not_found_service(ServeFile::new(self.0.join("404.html")));
        let Ok(mut response) = Compression::new(files).call(request).await;
        let found = response.status().is_success() || response.status().is_redirection();
        let caching = if hashed && found {
            "public, max-age=31536000, immutable"
        } else {
            "no-cache"
        };
        let headers = response.headers_mut();
        headers.insert(CACHE_CONTROL, HeaderValue::from_static(caching));
        headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response.map(|body| body.map_err(io::Error::other).boxed_unsync())
    }
}

/// Whether the name is like `boot-0123456789abcdef.js`.
fn is_named_by_content(path: &str) -> bool {
    let hash = path
        .rsplit_once('.')
        .and_then(|(stem, _)| stem.rsplit_once('-'));
    hash.is_some_and(|(_, hash)| {
        hash.len() == HASH_DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}
