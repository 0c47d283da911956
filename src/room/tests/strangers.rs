//! Wrong codes, other versions, and things that are no guest or no host.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Value, json};

use super::client::*;
use crate::games::race::Presence;
use crate::room::closed::{JoinError, Unreachable};
use crate::room::code::Secret;
use crate::room::connection::{Connection, ConnectionError, MessageReader, MessageWriter};
use crate::room::handshake::{self, HandshakeRefusal};
use crate::room::limits::{MAX_HANDSHAKE_BYTES, MAX_STRANGERS, Timing};
use crate::room::message::{Encoded, Hello};
use crate::room::token::SeatToken;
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
        assert_eq!(error.kind(), io::ErrorKind::ConnectionReset);
    }
    String::from_utf8(bytes).unwrap()
}

fn with_wrong_code(host: &TestClient) -> Joining {
    let secret = [0, 1].map(Secret::new).into_iter().find(|&it| it != host.code().secret).unwrap();
    Joining { code: Code { secret, ..host.code() }, ..host.joining("Ada") }
}

/// A changed program that has the code.
fn changed_guest(host: &TestClient, name: &str) -> (MessageReader, MessageWriter) {
    let token = SeatToken::random().unwrap();
    let hello = Hello { player: player(name), token, is_reconnecting: false, race: None };
    let connection = Connection::new(TcpStream::connect(host.address()).unwrap().into());
    handshake::as_guest(connection, host.code().secret, &hello, PATIENCE, timing()).unwrap()
}

/// Why a guest's visit ends, at something that treats its first connection as `serve` does.
fn visit(timing: Timing, serve: impl FnOnce(TcpStream) + Send + 'static) -> Closed {
    let listener = TcpListener::bind(LOOPBACK).unwrap();
    let code = Code { address: listener.local_addr().unwrap(), secret: Secret::new(0) };
    thread::spawn(move || serve(listener.accept().unwrap().0));
    let joining = Joining { timing, ..joining(code, "Ada") };
    TestClient::join(joining).closed()
}

fn answering(text: &'static str) -> impl FnOnce(TcpStream) {
    move |mut socket| {
        socket.write_all(text.as_bytes()).ok();
        socket.read_to_end(&mut Vec::new()).ok();
    }
}

/// A changed host, which has the code.
fn saying(messages: Vec<Value>) -> impl FnOnce(TcpStream) {
    move |socket| {
        let judge = |proof: handshake::Proof| proof.check().ok_or(HandshakeRefusal::WrongKey);
        let connection = Connection::new(socket.into());
        let (_, mut reader, writer) =
            handshake::as_host(connection, Secret::new(0), timing(), judge).unwrap();
        for message in messages.iter() {
            writer.send(&Encoded::of(message));
        }
        while reader.read::<Value>().is_ok() {}
    }
}

#[test]
fn junk_is_told_nothing_and_a_wrong_code_only_that() {
    let host = TestClient::host(hosting());
    let endless = vec![b'{'; MAX_HANDSHAKE_BYTES];
    let short_share = br#"{"version":3,"share":[1]}
"#;
    for junk in [b"GET / HTTP/1.1\r\n\r\n", &b"\x16\x03\x01\n"[..], b"{}\n", short_share, &endless]
    {
        assert_eq!(heard(say(host.address(), junk)), "");
    }
    assert_eq!(TestClient::join(with_wrong_code(&host)).closed(), JoinError::WrongCode.into());
}

#[test]
fn every_wrong_code_counts_even_the_same_one() {
    let host = TestClient::host(hosting());
    let try_wrong_code = |_| TestClient::join(with_wrong_code(&host)).closed();
    assert!((0..99).map(try_wrong_code).all(|why| why == JoinError::WrongCode.into()));
    assert_eq!(host.guest("Ada").name(), "Ada");
    try_wrong_code(99);
    assert_eq!(TestClient::join(host.joining("Bea")).closed(), JoinError::TooManyGuesses.into());
}

#[test]
fn a_connection_that_says_nothing_is_closed() {
    let timing = Timing { silence: Duration::from_millis(20), ..timing() };
    let host = TestClient::host(Hosting { timing, ..hosting() });
    assert_eq!(heard(say(host.address(), b"{")), "");
}

#[test]
fn a_crowd_of_strangers_keeps_no_guest_waiting() {
    let _turn = many_sockets();
    let host = TestClient::host(starting_at(1));
    let oldest = say(host.address(), b"");
    let _crowd = (0..MAX_STRANGERS).map(|_| say(host.address(), b"")).collect_vec();
    assert_eq!(heard(oldest), "");
    host.guest("Ada").race(0);
    assert_eq!(board(&host.podium()), ["Ada 2 finished"]);
    host.room.close();
}

#[test]
fn a_guest_who_floods_and_never_reads_disturbs_nobody() {
    let host = TestClient::host(starting_at(2));
    let ((_unread, flood), ada) = (changed_guest(&host, "Flood"), host.guest("Ada"));
    host.start();
    let miss = Encoded::of(&json!({"move": ["42", {"input": "0 line 99999"}]}));
    for _ in 0..20_000 {
        flood.send(&miss);
    }
    ada.race(0);
    ada.sees("Ada 2 finished");
    host.room.remove(host.finds("Flood", Presence::Here));
    assert_eq!(board(&ada.podium()), ["Ada 2 finished"]);
}

#[test]
fn a_connection_that_is_not_read_is_cut_and_never_blocks() {
    let listener = TcpListener::bind(LOOPBACK).unwrap();
    let address = listener.local_addr().unwrap();
    let deaf = thread::spawn(move || {
        let connection = Connection::new(listener.accept().unwrap().0.into());
        let judge = |proof: handshake::Proof| proof.check().ok_or(HandshakeRefusal::WrongKey);
        handshake::as_host(connection, Secret::new(0), timing(), judge).unwrap()
    });
    let token = SeatToken::random().unwrap();
    let hello = Hello { player: player("Ada"), token, is_reconnecting: false, race: None };
    let connection = Connection::new(TcpStream::connect(address).unwrap().into());
    let (mut reader, writer) =
        handshake::as_guest(connection, Secret::new(0), &hello, PATIENCE, timing()).unwrap();
    let (_deaf, message) = (deaf.join().unwrap(), Encoded::of(&"x".repeat(60_000)));
    for _ in 0..1000 {
        writer.send(&message);
    }
    assert_eq!(reader.read::<Value>(), Err(ConnectionError::Closed));
}

#[test]
fn a_guest_who_sends_junk_for_a_move_is_hung_up_on() {
    let host = TestClient::host(hosting());
    let (_reader, writer) = changed_guest(&host, "Junk");
    writer.send(&Encoded::of(&json!({"score": 99})));
    host.finds("Junk", Presence::Reconnecting);
}

#[test]
fn each_side_of_a_mismatch_is_told_who_should_upgrade() {
    let host = TestClient::host(hosting());
    for (opening, advice) in [
        ("{\"version\":2,\"secret\":4294967295,\"share\":[65,7]}\n", "They should upgrade."),
        ("{\"version\":4,\"more\":true}\n", "You should upgrade."),
    ] {
        assert_eq!(
            heard(say(host.address(), opening.as_bytes())),
            "{\"refused\":{\"version\":3}}\n"
        );
        host.wait(|room| room.status().host?.warning.filter(|it| it.ends_with(advice)));
    }
    for (reply, advice) in [
        ("{\"refused\":{\"version\":2}}\n", "the host should upgrade"),
        ("{\"refused\":{\"version\":4}}\n", "you should upgrade"),
    ] {
        assert!(visit(timing(), answering(reply)).to_string().ends_with(advice));
    }
}

fn work_of(game: &str, rules: Value) -> Value {
    json!({"work": {"task": {"game": {"game": game, "rules": rules, "drill": false}}}})
}

#[test]
fn rules_that_cannot_be_played_are_refused_in_printable_words() {
    for work in [
        work_of("math", json!({"\x1b[2J": 1})),
        work_of("math", json!({"preset": "../x"})),
        json!({"work": {"task": {"stage": "unheard-of"}}}),
    ] {
        let message = visit(timing(), saying(vec![work])).to_string();
        assert!(message.contains("you should upgrade") && !message.contains('\x1b'), "{message}");
    }
}

#[test]
fn a_guest_leaves_a_host_that_talks_nonsense() {
    let lane = |seat: usize, player: &str| json!({"seat": seat, "player": player, "status": "racing", "figure": 0, "ranking_score": 0, "time": 0});
    let start = |rules: Value, count_in: u64| {
        let format = json!({"game": "math", "rules": rules});
        json!({"start": {"format": format, "seed": "1", "plays": true, "count_in": count_in}})
    };
    for message in [
        json!({"lanes": [lane(0, "\x1b[2J")]}),
        json!({"lanes": (0..65).map(|seat| lane(seat, "A")).collect_vec()}),
        start(json!({}), 10_001),
        start(json!({"seconds": 0}), 0),
        json!("anything"),
    ] {
        let messages = vec![work_of("math", json!({})), message];
        assert_eq!(visit(timing(), saying(messages)), Closed::Garbled);
    }
}

#[test]
fn a_failure_to_join_gives_its_cause() {
    let web = visit(timing(), answering("HTTP/1.1 400 Bad Request\r\n"));
    assert!(matches!(web, Closed::NotJoined(JoinError::NotARoom(_))), "{web:?}");
    let mute = visit(Timing { joining: Duration::from_millis(50), ..timing() }, answering(""));
    let no_route = Unreachable::from(io::Error::from(io::ErrorKind::HostUnreachable));
    for (message, causes) in [
        (mute.to_string(), ["firewall", "Wi-Fi", "--listen"]),
        (no_route.to_string(), ["no route", "Local Network", "--listen"]),
    ] {
        assert!(causes.iter().all(|cause| message.contains(cause)), "{message}");
    }

    let host = TestClient::host(hosting());
    let portless = Joining { address: Some("127.0.0.1".into()), ..host.joining("Ada") };
    assert!(TestClient::join(portless).closed().to_string().ends_with("an address is HOST:PORT"));
}
