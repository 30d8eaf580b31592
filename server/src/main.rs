//! The command line of the server.

use std::{
    fs,
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    process,
};

use anyhow::{Context, Result};
use battleship_server::{
    addresses,
    check::{Finding, check},
    http,
    limits::Limits,
    relay::Relay,
    site::Site,
    warning::warn,
};
use clap::{Parser, Subcommand, value_parser};
use nostr::types::Url;
use tokio::{net::TcpListener, signal, time::sleep};

/// Serves Battleship's page, and a relay for play between two devices at `relay` beside it
#[derive(Parser)]
#[command(
    version,
    args_override_self = true,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The built page. Without it, only the relay is served
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// IP address and port. 0.0.0.0 is every network, and port 0 is any free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000")]
    listen: SocketAddr,
    /// Where the relay keeps its events. It is made if it is missing
    #[arg(long, value_name = "DIR", required = true)]
    data: Option<PathBuf>,
    /// Print a QR code of the page's address
    #[arg(long, requires = "site")]
    qr: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Subcommand)]
enum Command {
    /// Tell whether a relay will carry games
    Check {
        /// The relay's ws:// or wss:// address
        #[arg(value_parser = relay_address)]
        url: Url,
        /// Play this many times as fast as people do, which only a relay with no rate limit passes
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
        speed: u32,
    },
}

#[tokio::main]
async fn main() {
    let arguments = Arguments::parse();
    let outcome = match &arguments.command {
        Some(Command::Check { url, speed }) => try_relay(url, *speed).await,
        None => serve(arguments).await,
    };
    if let Err(error) = &outcome {
        writeln!(io::stderr(), "error: {error:#}").ok();
    }
    // Returning would wait for every read of the store, and in a damaged one some never end.
    process::exit(outcome.is_err().into());
}

async fn try_relay(url: &Url, speed: u32) -> Result<()> {
    let mut verdict = "This relay will do.";
    let report = |finding| {
        say(&format!("{finding}"));
        if let Finding::Limit(_) = finding {
            verdict = "This relay will do, within the limits above.";
        }
    };
    check(
        url.as_str(),
        async |pause| sleep(pause / speed).await,
        report,
    )
    .await?;
    say(verdict);
    Ok(())
}

async fn serve(arguments: Arguments) -> Result<()> {
    let Arguments {
        site,
        listen,
        data,
        qr,
        limits,
        ..
    } = arguments;
    let stop = stop_signal().context("cannot listen for signals")?;
    let listener = (TcpListener::bind(listen).await)
        .with_context(|| format!("cannot listen on {listen}; choose another with --listen"))?;

    let data = data.context("--data is required")?;
    let unusable = || format!("cannot keep events in {}", data.display());
    fs::create_dir_all(&data)
        .with_context(|| format!("{}; choose another folder with --data", unusable()))?;
    let site = site.map(|site| Site::open(&site, &data)).transpose()?;
    let relay = Relay::open(&data, limits).await.with_context(unusable)?;
    let kept = relay.sweep().await.with_context(unusable)?;

    // Systems start a process with as few as 256.
    if let Ok(files) = rlimit::increase_nofile_limit(u64::MAX)
        && files < limits.connections.into()
    {
        warn(&format!(
            "the system allows only {files} open files; raise that, or lower --connections"
        ));
    }

    say(&format!("Events kept in {}: {kept}", data.display()));
    announce(listener.local_addr()?, site.is_some(), qr)?;
    http::serve(listener, site, relay, stop).await;
    say("Stopped");
    Ok(())
}

fn announce(listening: SocketAddr, has_site: bool, qr: bool) -> Result<()> {
    say(&format!("Listening on {listening}"));
    let reachable = addresses::reachable(listening);
    for address in &reachable {
        if has_site {
            say(&format!("Game:  http://{address}/"));
        }
        say(&format!("Relay: ws://{address}/relay"));
    }
    match reachable.first() {
        None => say("This machine is on no network, so no other device can reach it."),
        Some(address) if qr => {
            let url = format!("http://{address}/");
            say(&format!(
                "\n{}\nScan this, or open {url}",
                addresses::qr_code(&url)?
            ));
            if address.ip().is_loopback() {
                say("Only this machine can reach that address. For others, listen on 0.0.0.0.");
            }
        }
        Some(_) => {}
    }
    Ok(())
}

/// Unlike `println!`, this does not panic when nobody reads the output any more.
fn say(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}

fn relay_address(text: &str) -> Result<Url, &'static str> {
    (Url::parse(text).ok())
        .filter(|url| matches!(url.scheme(), "ws" | "wss"))
        .ok_or("a relay's address is like wss://relay.example.org or ws://127.0.0.1:8000/relay")
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
