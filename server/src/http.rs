//! Accepts connections, and gives each request to the site or to the relay.

use std::{convert::Infallible, io, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use http_body_util::{BodyExt, Full, combinators::UnsyncBoxBody};
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{headcount::Headcount, relay::Relay, site::Site, warning::warn};

pub(crate) type Body = UnsyncBoxBody<Bytes, io::Error>;

/// Browsers open up to six connections for a page's files.
const DOWNLOADS_PER_PLAYER: u32 = 6;
const MAX_HEADER_BYTES: usize = 64 * 1024;
/// Ends a download that nobody reads. The relay's sockets are not held to it.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(10 * 60);
const STOPPING_WAIT: Duration = Duration::from_secs(3);
const ACCEPT_RETRY_WAIT: Duration = Duration::from_millis(250);

struct Server {
    site: Option<Site>,
    relay: Arc<Relay>,
    sockets: Headcount,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

/// Serves until `stop` is ready, then closes every socket and lets downloads finish.
pub async fn serve(
    listener: TcpListener,
    site: Option<Site>,
    relay: Relay,
    stop: impl Future<Output = ()>,
) {
    let limits = relay.limits();
    // Counted apart, so that a full relay still serves the page and says why it refuses.
    let downloads = Headcount::new(
        limits.connections.saturating_mul(DOWNLOADS_PER_PLAYER),
        limits
            .connections_per_address
            .saturating_mul(DOWNLOADS_PER_PLAYER),
    );
    let server = Arc::new(Server {
        site,
        relay: Arc::new(relay),
        sockets: Headcount::new(limits.connections, limits.connections_per_address),
        tasks: TaskTracker::new(),
        stopping: CancellationToken::new(),
    });
    let sweeper = tokio::spawn(server.relay.clone().keep_sweeping());

    let mut stop = pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                if let Some(place) = downloads.admit(peer.ip()) {
                    let visit = timeout(LONGEST_DOWNLOAD, server.clone().visit(stream, peer));
                    server
                        .tasks
                        .spawn(async move { (visit.await, drop(place)) });
                }
            }
            Err(error) => {
                warn(&format!(
                    "cannot accept a connection: {error}: allow the server more open files, \
                    or lower --connections"
                ));
                sleep(ACCEPT_RETRY_WAIT).await;
            }
        }
    }

    drop(listener);
    sweeper.abort();
    server.stopping.cancel();
    server.tasks.close();
    timeout(STOPPING_WAIT, server.tasks.wait()).await.ok();
}

impl Server {
    async fn visit(self: Arc<Self>, stream: TcpStream, peer: SocketAddr) {
        // A move must not wait for the acknowledgement of the one before.
        stream.set_nodelay(true).ok();
        let service =
            service_fn(|request| async { Ok::<_, Infallible>(self.answer(request, peer).await) });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        let mut connection = pin!(connection);
        if self
            .stopping
            .run_until_cancelled(connection.as_mut())
            .await
            .is_none()
        {
            connection.as_mut().graceful_shutdown();
            connection.await.ok();
        }
    }

    async fn answer(
        self: &Arc<Self>,
        request: Request<Incoming>,
        peer: SocketAddr,
    ) -> Response<Body> {
        match (request.uri().path(), &self.site) {
            ("/relay" | "/relay/", _) if request.headers().contains_key(header::UPGRADE) => {
                self.open_socket(request, peer)
            }
            ("/relay" | "/relay/", _) => self.describe_relay(request.method()),
            (_, Some(site)) => site.answer(request).await,
            (_, None) => plain(StatusCode::NOT_FOUND, "Only /relay is served here."),
        }
    }

    fn open_socket(
        self: &Arc<Self>,
        request: Request<Incoming>,
        peer: SocketAddr,
    ) -> Response<Body> {
        let Ok(response) = create_response_with_body(&request, Body::default) else {
            return plain(
                StatusCode::BAD_REQUEST,
                "That is not a WebSocket handshake.",
            );
        };
        let Some(place) = self.sockets.admit(peer.ip()) else {
            return plain(
                StatusCode::SERVICE_UNAVAILABLE,
                "The relay has too many connections.",
            );
        };
        let server = self.clone();
        self.tasks.spawn(async move {
            if let Ok(socket) = hyper::upgrade::on(request).await {
                server
                    .relay
                    .converse(TokioIo::new(socket), &server.stopping)
                    .await;
            }
            drop(place);
        });
        response
    }

    fn describe_relay(&self, method: &Method) -> Response<Body> {
        const METHODS: &str = "GET, HEAD, OPTIONS";
        let mut response = match *method {
            Method::GET | Method::HEAD | Method::OPTIONS => text(
                StatusCode::OK,
                "application/nostr+json",
                self.relay.information(),
            ),
            _ => plain(
                StatusCode::METHOD_NOT_ALLOWED,
                "The relay speaks WebSocket.",
            ),
        };
        for (name, value) in [
            (header::ALLOW, METHODS),
            // NIP-11 asks that a page on any origin can read it.
            (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
            (header::ACCESS_CONTROL_ALLOW_HEADERS, "*"),
            (header::ACCESS_CONTROL_ALLOW_METHODS, METHODS),
        ] {
            response
                .headers_mut()
                .insert(name, HeaderValue::from_static(value));
        }
        response
    }
}

fn plain(status: StatusCode, sentence: &str) -> Response<Body> {
    text(status, "text/plain; charset=utf-8", format!("{sentence}\n"))
}

fn text(status: StatusCode, media_type: &'static str, content: String) -> Response<Body> {
    let mut response = Response::new(Full::from(content).map_err(io::Error::other).boxed_unsync());
    *response.status_mut() = status;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
