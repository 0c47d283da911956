//! Wrong codes, other versions, and things that are no guest or no host.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::client::*;
use crate::room::code::Secret;
use crate::room::connection::{Link, ReadError, Reader};
use crate::room::limits::{MAX_GUEST_BYTES, MAX_STRANGERS};
use crate::room::message::{Encoded, Handshake, VERSION};
use crate::room::*;

fn say(address: SocketAddr, bytes: &[u8]) -> TcpStream {
    let mut socket = TcpStream::connect(address).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.write_all(bytes).ok();
    socket
}

/// All that comes before the host hangs up.
fn heard(mut socket: TcpStream) -> String {
    let mut bytes = Vec::new();
    if let Err(error) = socket.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    String::from_utf8(bytes).unwrap()
}

fn handshake(host: &Host, version: u32, secret: Secret, rest: &str) -> TcpStream {
    let handshake = Encoded::of(&Handshake { version, secret });
    say(host.code().address, &[handshake.bytes(), rest.as_bytes()].concat())
}

fn wrong(host: &Host) -> Secret {
    [0, 1].map(Secret::new).into_iter().find(|&secret| secret != host.code().secret).unwrap()
}

/// Why a guest's visit ends, at something that answers every handshake with `lines`.
fn visit(lines: &[&str], timing: Timing) -> Closed {
    let listener = TcpListener::bind(LOOPBACK).unwrap();
    let code = Code { address: listener.local_addr().unwrap(), secret: Secret::new(0) };
    let text = lines.iter().map(|line| format!("{line}\n")).join("");
    thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        socket.write_all(text.as_bytes()).ok();
        socket.read_to_end(&mut Vec::new()).ok();
    });
    TestClient::join(Joining { code, address: None, player: player("ACE"), timing }).closed()
}

#[test]
fn without_the_secret_a_connection_learns_nothing() {
    let (_teacher, host) = TestClient::host(hosting());
    let address = host.code().address;
    let endless = vec![b'{'; MAX_GUEST_BYTES];
    for junk in
        [b"GET / HTTP/1.1\r\nHost: x\r\n\r\n", &b"\x16\x03\x01\xff\n"[..], b"{}\n", &endless]
    {
        assert_eq!(heard(say(address, junk)), "");
    }
    for version in [VERSION, VERSION + 1] {
        assert_eq!(
            heard(handshake(&host, version, wrong(&host), "")),
            "{\"refused\":\"wrong_code\"}\n"
        );
    }
    let newer = handshake(&host, VERSION + 1, host.code().secret, "anything\n");
    assert_eq!(heard(newer), "{\"refused\":{\"version\":1}}\n");
    let code = Code { secret: wrong(&host), ..host.code() };
    let guesser = TestClient::join(Joining { code, ..joining(&host, "ACE") });
    assert_eq!(guesser.closed(), JoinError::WrongCode.into());
}

#[test]
fn a_connection_that_says_nothing_is_closed() {
    let timing = Timing { joining: Duration::from_millis(20), ..timing() };
    let (_teacher, host) = TestClient::host(Hosting { timing, ..hosting() });
    assert_eq!(heard(say(host.code().address, b"{")), "");
}

#[test]
fn a_crowd_of_strangers_keeps_no_guest_waiting() {
    // Nobody is sent away for being slow, so the guest gets in only if room is made.
    let timing = Timing { joining: PATIENCE * 2, wrong_guess: PATIENCE * 2, ..timing() };
    let (teacher, host) = TestClient::host(Hosting { timing, starts_at: Some(1), ..hosting() });
    let oldest = say(host.code().address, b"");
    let pair = |_| [say(host.code().address, b""), handshake(&host, VERSION, wrong(&host), "")];
    let _crowd = (0..MAX_STRANGERS / 2).map(pair).collect_vec();
    assert_eq!(heard(oldest), "");
    let mut ace = TestClient::guest(joining(&host, "ACE"));
    ace.race(0);
    assert_eq!(board(&teacher.podium()), ["ACE 2 finished"]);
}

#[test]
fn a_guest_who_floods_and_never_reads_disturbs_nobody() {
    let (teacher, host) = TestClient::host(Hosting { starts_at: Some(2), ..hosting() });
    let mut flood = handshake(&host, VERSION, host.code().secret, "{\"player\":\"Flood\"}\n");
    let lines = "{\"move\":[\"42\",{\"input\":\"0 line 99999\"}]}\n".repeat(100);
    let mut ace = TestClient::guest(joining(&host, "ACE"));
    teacher.start();
    thread::spawn(move || while flood.write_all(lines.as_bytes()).is_ok() {});
    ace.race(0);
    ace.sees("ACE 2 finished");
    host.remove(player("Flood"));
    assert_eq!(board(&ace.podium()), ["ACE 2 finished"]);
}

#[test]
fn a_link_that_is_not_read_is_cut_and_never_blocks() {
    let listener = TcpListener::bind(LOOPBACK).unwrap();
    let _deaf = say(listener.local_addr().unwrap(), b"");
    let mut reader = Reader::new(Arc::new(listener.accept().unwrap().0), MAX_GUEST_BYTES);
    let link = Link::beside(&mut reader, Timing { silence: PATIENCE * 2, ..timing() }).unwrap();
    let line = Encoded::of(&"x".repeat(60_000));
    (0..1000).for_each(|_| link.send(&line));
    assert_eq!(reader.drain(Instant::now() + PATIENCE), ReadError::Closed);
}

#[test]
fn a_guest_with_a_control_code_for_a_name_or_junk_for_a_move_is_hung_up_on() {
    let (teacher, host) = TestClient::host(hosting());
    let secret = host.code().secret;
    assert_eq!(heard(handshake(&host, VERSION, secret, "{\"player\":\"\\u001b[2J\"}\n")), "");
    let socket = handshake(&host, VERSION, secret, "{\"player\":\"Junk\"}\n{\"score\":99}\n");
    let welcome = BufReader::new(socket).lines().next().unwrap().unwrap();
    let rules = r#""game":"math","rules":{"max":12,"questions":2}"#;
    assert_eq!(welcome, format!(r#"{{"welcome":{{"player":"Junk",{rules}}}}}"#));
    let lobby = teacher.lobby(|lobby| lobby.members.iter().any(|member| !member.present));
    assert_eq!(lobby.members.len(), 1);
}

#[test]
fn a_guest_says_who_should_upgrade() {
    let says = |line| visit(&[line], timing()).to_string();
    assert!(says(r#"{"refused":{"version":0}}"#).ends_with("the host should upgrade"));
    assert!(says(r#"{"refused":{"version":2}}"#).ends_with("you should upgrade"));
    for welcome in [
        r#"{"welcome":{"player":"A","game":"\u001b[2J","rules":{}}}"#,
        r#"{"welcome":{"player":"A","game":"word","rules":{}}}"#,
        r#"{"welcome":{"player":"A","game":"math","rules":{"\u001b[2J":1}}}"#,
        r#"{"welcome":{"player":"A","game":"math","rules":{"preset":"../x"}}}"#,
    ] {
        let message = says(welcome);
        assert!(message.contains("you should upgrade") && !message.contains('\x1b'), "{message}");
    }
}

#[test]
fn a_guest_leaves_a_host_that_talks_nonsense() {
    let welcome = r#"{"welcome":{"player":"A","game":"math","rules":{}}}"#;
    let member = r#"{"player":"\u001b[2J","present":true,"tally":{"races":0,"wins":0,"points":0}}"#;
    for line in [
        &format!(r#"{{"lobby":{{"members":[{member}],"handicap":false,"racing":false}}}}"#),
        r#"{"start":{"seed":"1","count_in":18446744073709551615,"seat":0}}"#,
        r#"{"lanes":[{"seat":64,"player":"A","status":"racing","figure":0,"merit":0,"time":0}]}"#,
        &"[".repeat(70_000),
    ] {
        assert_eq!(visit(&[welcome, line], timing()), Closed::Garbled);
    }
}

#[test]
fn a_failure_to_join_gives_its_cause() {
    let web = visit(&["HTTP/1.1 400 Bad Request\r"], timing());
    assert!(matches!(web, Closed::NotJoined(JoinError::NotARoom(_))), "{web:?}");
    let mute = visit(&[], Timing { joining: Duration::from_millis(50), ..timing() }).to_string();
    assert!(mute.contains("firewall") && mute.contains("Wi-Fi"), "{mute}");
    assert!(Timing::default().joining < Duration::from_secs(5));

    let (_teacher, host) = TestClient::host(hosting());
    let portless = Joining { address: Some("127.0.0.1".into()), ..joining(&host, "ACE") };
    assert!(TestClient::join(portless).closed().to_string().ends_with("an address is HOST:PORT"));
}
