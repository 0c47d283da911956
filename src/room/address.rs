//! Where a host listens.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use super::code::DEFAULT_PORT;

const ANY_FREE_PORT: u16 = 0;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error(
        "this machine is on no home or school network; connect to one, or give an address that \
         guests can reach with `--listen ADDRESS:PORT`"
    )]
    NoNetwork,
    #[error("a code can't lead to {0}; give the one address of this machine that guests can reach")]
    Unspecified(IpAddr),
    #[error("can't listen on {0}: {1}")]
    Failed(SocketAddr, io::Error),
}

/// Listens on exactly `wanted`, or else on this machine's private address.
pub fn listen(wanted: Option<SocketAddr>) -> Result<(TcpListener, SocketAddr), ListenError> {
    match wanted {
        Some(address) if address.ip().is_unspecified() => {
            Err(ListenError::Unspecified(address.ip()))
        }
        Some(address) => bind(address),
        None => bind_near((own_address().ok_or(ListenError::NoNetwork)?, DEFAULT_PORT).into()),
    }
}

fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), ListenError> {
    let failed = |error| ListenError::Failed(address, error);
    let listener = TcpListener::bind(address).map_err(failed)?;
    let bound = listener.local_addr().map_err(failed)?;
    Ok((listener, bound))
}

/// Another room may have the port.
fn bind_near(address: SocketAddr) -> Result<(TcpListener, SocketAddr), ListenError> {
    bind(address).or_else(|_| bind((address.ip(), ANY_FREE_PORT).into()))
}

fn own_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let working = interfaces.iter().filter(|interface| interface.is_oper_up());
    likeliest(working.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((address, interface.is_p2p())),
        IpAddr::V6(_) => None,
    }))
}

/// A tunnel is a last resort, and so is an address that ends in 1: a machine has one of those on
/// each network that it makes for its own containers.
fn likeliest(addresses: impl Iterator<Item = (Ipv4Addr, bool)>) -> Option<Ipv4Addr> {
    let private = addresses.filter(|(address, _)| address.is_private());
    let best = private.min_by_key(|&(address, is_tunnel)| {
        let [first, .., last] = address.octets();
        (is_tunnel, last == 1, first != 192)
    });
    best.map(|(address, _)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_local_network_comes_before_bridges_and_tunnels() {
        let best = |addresses: &[(&str, bool)]| {
            let parsed = addresses.iter().map(|&(text, tunnel)| (text.parse().unwrap(), tunnel));
            likeliest(parsed).map(|address| address.to_string())
        };
        let all = [
            ("127.0.0.1", false),
            ("203.0.113.9", false),
            ("10.8.0.6", true),
            ("192.168.122.1", false),
            ("10.1.2.3", false),
            ("192.168.1.23", false),
        ];
        assert_eq!(best(&all[..2]), None);
        for known in 3..=all.len() {
            assert_eq!(best(&all[..known]).unwrap(), all[known - 1].0);
        }
    }

    #[test]
    fn a_taken_port_is_given_up_only_if_nobody_asked_for_it() {
        let (_first, taken) = listen(Some((Ipv4Addr::LOCALHOST, 0).into())).unwrap();
        let refusal = listen(Some(taken)).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("can't listen on {taken}: ")), "{refusal}");
        let (_second, other) = bind_near(taken).unwrap();
        assert!(other.ip() == taken.ip() && other.port() != taken.port());
    }
}
