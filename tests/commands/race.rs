//! Races between real processes, on loopback.

use std::net::SocketAddr;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Home, Running, SPRINT, SPRINT_ANSWERS, assert_has};
use crate::relay::Relay;

const QUICK: &str = "[ui]\ncount_in = 0\n";

/// A room with the usual sprint, its address and its code.
fn host(home: &Home, flags: &str) -> (Running, SocketAddr, String) {
    let mut host = home.start(&format!("host --plain --listen 127.0.0.1:0 {flags} {SPRINT}"));
    let address = host.read_until(".\n").replace("Listening on ", "").replace(".\n", "");
    let code = host.read_until("\n").replace("Join with: reckon join ", "");
    (host, address.parse().unwrap(), code.trim().into())
}

fn join(home: &Home, arguments: &str) -> Running {
    let mut guest = home.start(&format!("join {arguments}"));
    assert_eq!(guest.read_until("\n"), "Joined. Waiting for the host.\n");
    guest
}

fn finish(player: &mut Running) {
    player.send(SPRINT_ANSWERS.trim());
    player.read_until("Fastest answer: ");
    player.read_until("\n");
}

#[test]
fn two_guests_race_and_everyone_keeps_the_rounds() {
    let (school, ace, zap) = (Home::with_config(QUICK), Home::new(), Home::new());
    let (host, address, code) = host(&school, "--players 2 --watch");
    let relay = Relay::to(address, Duration::from_millis(20), 3);
    let sloppy = code.to_lowercase().replace('-', " ");
    let mut slow = join(&ace, &format!("{sloppy} --player ACE --address {}", relay.address));
    let mut quick = join(&zap, &format!("{code} --player ZAP"));
    quick.send(SPRINT_ANSWERS.trim());
    slow.send("1");
    finish(&mut slow);

    let standings = "1. ZAP: 2\n2. ACE: 1\n";
    let hosted = host.wait();
    assert_eq!(
        (hosted.status, hosted.out),
        (Some(0), format!("ACE joined.\nZAP joined.\nGo!\n{standings}"))
    );
    let (raced, alone) = (quick.wait(), Home::new().play(SPRINT, SPRINT_ANSWERS));
    assert_eq!(
        (raced.status, raced.timeless()),
        (Some(0), format!("Go!\n{}{standings}", alone.timeless()))
    );
    assert_eq!(slow.wait().out, standings);
    assert_eq!(ace.saved("player"), json!([["ACE"]]));
    assert_eq!(school.json("history").as_array().unwrap().len(), 2);
    assert_eq!(school.json(&format!("top {}", SPRINT.replace("--seed 42", ""))), json!([]));
}

#[test]
fn enter_starts_a_race_and_a_rematch_and_a_taken_name_gets_a_number() {
    let (parent, child) = (Home::with_config(QUICK), Home::new());
    let (mut host, _, code) = host(&parent, "");
    let mut guest = join(&child, &code);
    host.read_until("guest 2 joined.\n");
    host.send("");
    finish(&mut host);
    guest.send("1");
    finish(&mut guest);
    host.read_until("1. guest: 2\n2. guest 2: 1\n");
    host.send("");
    guest.read_until("Go!\n");
    drop(guest);
    drop(host.child.stdin.take());
    assert_has(&host.wait().out, "guest 2: 0 (dropped)\nWins: guest ");
}

#[test]
fn a_guest_whose_line_is_cut_is_marked_and_still_keeps_their_round() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    let (host, address, code) = host(&school, "--players 1 --watch");
    let relay = Relay::to(address, Duration::ZERO, 4096);
    let mut guest = join(&pupil, &format!("{code} --player ACE --address {}", relay.address));
    guest.read_until("Go!\n");
    relay.cut();
    assert_has(&host.wait().out, "1. ACE: 0 (dropped)\n");
    finish(&mut guest);
    let ran = guest.wait();
    assert_eq!(ran.status, Some(0));
    assert_has(&ran.err, "The host has gone");
    assert_eq!(pupil.saved("player"), json!([["ACE"]]));
}

#[test]
fn a_mistyped_code_is_refused_and_a_wrong_one_fails() {
    let home = Home::new();
    let ((_first, address, code), (_second, _, other)) = (host(&home, ""), host(&home, ""));
    home.refuses(&format!("join {} --address {address}", &code[1..]), "code");
    let wrong = home.attempt(&format!("join {other} --address {address}"), "");
    assert_eq!((wrong.status, &*wrong.out), (Some(1), ""));
    assert_has(&wrong.err, "wrong code");
}

#[test]
fn a_room_that_goes_quiet_is_given_up_with_the_likely_causes() {
    let home = Home::new();
    let (_host, address, code) = host(&home, "");
    let relay = Relay::to(address, Duration::ZERO, 4096);
    relay.mute();
    let ran = home.attempt(&format!("join {code} --address {}", relay.address), "");
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.err, "firewall");
}

#[test]
fn what_cannot_be_raced_is_refused() {
    for (flags, cause) in [
        ("word", "can't be raced"),
        ("math --drill", "a drill can't be raced"),
        ("--ghost best", "deals its own questions"),
        ("--daily", "deals its own questions"),
        ("--players 65", "1 to 64 players"),
    ] {
        Home::new().refuses(&format!("host --listen 127.0.0.1:0 {flags}"), cause);
    }
}
