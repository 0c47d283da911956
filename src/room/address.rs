//! Where a host listens.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use getifs::{Flags, Ifv4Net, Interface};
use itertools::Itertools;

const ANY_FREE_PORT: u16 = 0;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error(
        "this machine is on no network; connect to one, or give an address that guests can reach \
         with `--listen ADDRESS:PORT`"
    )]
    NoNetwork,
    #[error(
        "a code can't lead to {0}: {1}. Give `--listen` the one address of this machine that guests \
         can reach, or leave it out"
    )]
    NoCodeFor(IpAddr, &'static str),
    #[error(
        "can't listen on {0}: it is not an address of this machine. Correct `--listen`, or `listen` \
         in the config file"
    )]
    NotOurs(SocketAddr),
    #[error("can't listen on {0}: {1}")]
    Failed(SocketAddr, io::Error),
}

/// Listens on exactly `address`.
pub fn listen_on(address: SocketAddr) -> Result<(TcpListener, SocketAddr), ListenError> {
    if let Some(why) = why_no_code_leads_to(address.ip()) {
        return Err(ListenError::NoCodeFor(address.ip(), why));
    }
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrNotAvailable => ListenError::NotOurs(address),
        _ => ListenError::Failed(address, error),
    };
    let listener = TcpListener::bind(address).map_err(failed)?;
    let bound = listener.local_addr().map_err(failed)?;
    Ok((listener, bound))
}

/// Listens on `port`, or on any other if another room has that one.
pub fn listen_near(ip: IpAddr, port: u16) -> Result<(TcpListener, SocketAddr), ListenError> {
    listen_on((ip, port).into()).or_else(|_| listen_on((ip, ANY_FREE_PORT).into()))
}

/// The system would listen on each of these, but no guest could connect to it.
fn why_no_code_leads_to(ip: IpAddr) -> Option<&'static str> {
    match ip.to_canonical() {
        ip if ip.is_unspecified() => Some("it stands for every address"),
        ip if ip.is_multicast() => Some("it is a multicast address"),
        IpAddr::V4(ip) if is_broadcast(ip) => Some("it is a broadcast address"),
        IpAddr::V6(ip) if ip.is_unicast_link_local() => {
            Some("a link-local address needs a scope, which differs on each machine")
        }
        _ => None,
    }
}

fn is_broadcast(ip: Ipv4Addr) -> bool {
    let broadcasts_to_it = |own: &Ifv4Net| own.net().broadcast() == ip && own.addr() != ip;
    let own = getifs::interface_ipv4_addrs().unwrap_or_default();
    ip.is_broadcast() || own.iter().any(broadcasts_to_it)
}

/// This machine's addresses, with the one that guests are likeliest to reach first.
pub fn own_addresses() -> Vec<IpAddr> {
    let interfaces = getifs::interfaces().unwrap_or_default();
    let working = interfaces.iter().filter(|interface| interface.flags().contains(Flags::RUNNING));
    let addresses = working.flat_map(|interface: &Interface| {
        let is_tunnel =
            interface.flags().contains(Flags::POINTOPOINT) || is_a_tunnels_name(interface.name());
        interface.addrs().unwrap_or_default().into_iter().map(move |own| (own.addr(), is_tunnel))
    });
    let on_default_route = getifs::best_local_ipv4_addrs().unwrap_or_default();
    likeliest_first(on_default_route.first().map(|own| own.addr().into()), addresses)
}

/// Some tunnels pass for Ethernet, and only their names give them away.
fn is_a_tunnels_name(name: &str) -> bool {
    const STARTS: [&str; 8] = ["tun", "utun", "tap", "wg", "zt", "ppp", "ipsec", "tailscale"];
    let name = name.to_lowercase();
    STARTS.iter().any(|start| name.starts_with(start)) || name.contains("vpn")
}

/// Each address comes with whether it is a tunnel's. Tunnels come last, even one that holds the
/// default route. Of the rest, the default route's is first, and those that end in 1 come late: a
/// machine has one of those on each network that it makes for its own containers. IPv6 makes a
/// long code, so it is a last resort.
fn likeliest_first(
    default_route: Option<IpAddr>,
    addresses: impl Iterator<Item = (IpAddr, bool)>,
) -> Vec<IpAddr> {
    let is_usable = |ip: &IpAddr| !ip.is_loopback() && why_no_code_leads_to(*ip).is_none();
    let ranked = addresses.sorted_by_key(|&(ip, is_tunnel)| {
        let is_off_route = Some(ip) != default_route;
        match ip {
            IpAddr::V4(ip) => (is_tunnel, is_off_route, ip.is_link_local(), ip.octets()[3] == 1),
            IpAddr::V6(_) => (is_tunnel, is_off_route, false, false),
        }
    });
    let all = ranked.map(|(ip, _)| ip).chain(default_route).unique();
    let (ipv4, ipv6): (Vec<_>, Vec<_>) = all.filter(is_usable).partition(IpAddr::is_ipv4);
    if ipv4.is_empty() { ipv6 } else { ipv4 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tunnel's address is marked with a `~`.
    fn ranked(default_route: &str, addresses: &str) -> String {
        let address = |text: &str| (text.trim_matches('~').parse().unwrap(), text.contains('~'));
        likeliest_first(default_route.parse().ok(), addresses.split(' ').map(address))
            .iter()
            .join(" ")
    }

    #[test]
    fn the_default_route_comes_before_vpns_and_bridges() {
        for (default_route, other) in
            [("10.20.30.20", "192.168.192.45"), ("100.64.3.20", "172.17.0.1")]
        {
            let found = ranked(default_route, &format!("127.0.0.1 {other} {default_route}"));
            assert_eq!(found, format!("{default_route} {other}"));
        }
    }

    #[test]
    fn the_local_network_comes_before_a_tunnel_that_holds_the_default_route() {
        let found = ranked("10.8.0.6", "10.8.0.6~ 172.17.0.1 192.168.1.20");
        assert_eq!(found, "192.168.1.20 172.17.0.1 10.8.0.6");
        let names = ["tap0", "zt7nnig26", "ProtonVPN", "wlan0", "en0", "Wi-Fi"];
        assert_eq!(names.map(is_a_tunnels_name), [true, true, true, false, false, false]);
    }

    #[test]
    fn with_no_default_route_a_real_network_comes_first() {
        assert_eq!(
            ranked("", "10.8.0.6~ 169.254.3.3 172.17.0.1 fd00::2 10.1.2.3"),
            "10.1.2.3 172.17.0.1 169.254.3.3 10.8.0.6"
        );
        assert_eq!(ranked("", "127.0.0.1 ::1 fe80::2 fd00::2"), "fd00::2");
    }

    #[test]
    fn an_address_that_no_code_can_lead_to_is_refused() {
        for ip in ["0.0.0.0", "::", "::ffff:0.0.0.0", "224.0.0.1", "255.255.255.255", "fe80::1"] {
            assert!(why_no_code_leads_to(ip.parse().unwrap()).is_some(), "{ip}");
        }
    }

    #[test]
    fn a_taken_port_is_given_up_only_if_nobody_asked_for_it() {
        let (_first, taken) = listen_on((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
        let refusal = listen_on(taken).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("can't listen on {taken}: ")), "{refusal}");
        let (_second, other) = listen_near(taken.ip(), taken.port()).unwrap();
        assert!(other.ip() == taken.ip() && other.port() != taken.port());
    }
}
