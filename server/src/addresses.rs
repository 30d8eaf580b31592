//! Where other devices can reach the server.

use std::net::{IpAddr, SocketAddr};

use anyhow::Result;
use qrcode::{QrCode, render::unicode::Dense1x2};

/// How the names of containers', virtual machines' and VPNs' interfaces begin.
const VIRTUAL: [&str; 11] = [
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "vEthernet",
    "vbox",
    "virbr",
    "vmnet",
    "wg",
];

/// The addresses that lead to a listener, the likeliest for a phone at home first.
pub fn reachable(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let running = interfaces
        .iter()
        .filter(|it| it.is_oper_up() && !it.is_link_local());
    likeliest_first(
        listening,
        running.map(|it| (it.name.as_str(), it.ip())).collect(),
    )
}

fn likeliest_first(listening: SocketAddr, mut interfaces: Vec<(&str, IpAddr)>) -> Vec<SocketAddr> {
    interfaces.retain(|(_, ip)| !ip.is_loopback() && (ip.is_ipv4() || listening.is_ipv6()));
    interfaces.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        (is_virtual, !matches!(ip, IpAddr::V4(ip) if ip.is_private()))
    });
    (interfaces.iter())
        .map(|(_, ip)| SocketAddr::new(*ip, listening.port()))
        .collect()
}

/// A QR code for a terminal. It sets its own colours, since some cameras cannot read a negative.
pub fn qr_code(text: &str) -> Result<String> {
    const BLACK_ON_WHITE: &str = "\x1b[38;5;16;48;5;231m";
    const RESET: &str = "\x1b[0m";
    let picture = QrCode::new(text)?.render::<Dense1x2>().build();
    let lines: Vec<_> = picture
        .lines()
        .map(|line| format!("{BLACK_ON_WHITE}{line}{RESET}"))
        .collect();
    Ok(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_public_and_virtual_ones() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "192.0.2.7"),
            ("wlan0", "2001:db8::7"),
            ("wlan0", "192.168.1.20"),
        ];
        let interfaces = interfaces.map(|(name, ip)| (name, ip.parse().unwrap()));
        let found = likeliest_first("0.0.0.0:8000".parse().unwrap(), interfaces.to_vec());
        let found: Vec<_> = found.iter().map(SocketAddr::to_string).collect();
        assert_eq!(
            found,
            ["192.168.1.20:8000", "192.0.2.7:8000", "172.17.0.1:8000"]
        );
    }
}
