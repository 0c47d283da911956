//! Races between real processes, on loopback.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::harness::{Home, Running, SPRINT, SPRINT_ANSWERS, assert_has};
use crate::relay::{Link, Relay};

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
fn enter_starts_a_race_and_a_rematch_and_a_guest_with_no_name_is_asked_for_one() {
    let (parent, child) = (Home::with_config(QUICK), Home::new());
    let (mut host, _, code) = host(&parent, "--player Mum");
    let nameless = child.attempt(&format!("join {code}"), "");
    assert!(nameless.status == Some(2) && nameless.err.contains("--player"));
    let mut guest = child.start(&format!("join {code}"));
    guest.send("guest\nMum");
    guest.read_until("What is your name? \nJoined.");
    host.read_until("Mum 2 joined.\n");
    host.send("rename mum 2 = Ada\n");
    finish(&mut host);
    guest.send("1");
    finish(&mut guest);
    host.read_until("1. Mum: 2\n2. Ada: 1\n");
    host.send("");
    guest.read_until("Go!\n");
    drop(guest.child.stdin.take());
    drop(host.child.stdin.take());
    let (_, hosted) = (guest.wait(), host.wait());
    assert_has(&hosted.out, "Wins: Mum 1, Ada 0");
    assert_has(&hosted.err, "Most missed, by 1 of 2");
    assert_eq!(child.saved("player"), json!([["Mum"]]));
}

#[test]
fn a_guest_whose_line_is_cut_plays_on_and_has_every_answer_counted() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    let (host, address, code) = host(&school, "--players 1 --watch");
    let relay = Relay::to(address, Duration::ZERO, 4096);
    let mut guest = join(&pupil, &format!("{code} --player Adelaide --address {}", relay.address));
    guest.read_until("Go!\n");
    relay.set(Link::Cut);
    finish(&mut guest);
    guest.await_note("Reconnecting");
    relay.set(Link::Up);
    assert_has(&host.wait().out, "1. Adelaide: 2\n");
    let raced = guest.wait();
    assert_eq!((raced.status, &*raced.out), (Some(0), "1. Adelaide: 2\n"));
    assert_eq!([school.saved("score"), pupil.saved("score")], [json!([[2]]), json!([[2]])]);
    assert!(!relay.overheard().contains("Adelaide"));
}

#[test]
fn a_guest_whose_program_is_killed_joins_again_and_carries_on() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    let (host, _, code) = host(&school, "--players 1 --watch");
    let (first_answer, second_answer) = SPRINT_ANSWERS.trim().split_once('\n').unwrap();
    let mut first = join(&pupil, &format!("{code} --player Ada"));
    first.send(first_answer);
    first.read_until("Correct");
    std::thread::sleep(Duration::from_millis(500));
    drop(first);
    let mut second = join(&pupil, &format!("{code} --player Ada"));
    second.send(second_answer);
    assert_has(&host.wait().out, "1. Ada: 2\n");
    assert_eq!(second.wait().status, Some(0));
    assert_eq!([school.saved("score"), pupil.saved("score")], [json!([[2]]), json!([[2]])]);
}

#[test]
fn the_host_goes_on_without_a_guest_whose_late_result_amends_the_standings() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    let (mut host, _, code) = host(&school, "--watch");
    let mut guest = join(&pupil, &format!("{code} --player Ada"));
    host.read_until("Ada joined.\n");
    host.send("\ngo on");
    host.read_until("1. Ada: 0, still racing\n");
    finish(&mut guest);
    host.read_until("1. Ada: 2\n");
    assert_eq!(guest.read_until("\n"), "1. Ada: 2\n");
}

#[test]
fn a_removed_guest_keeps_their_round_exits_with_status_1_and_must_wait_to_come_back() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    let (mut host, _, code) = host(&school, "--watch");
    let mut guest = join(&pupil, &format!("{code} --player Ada"));
    host.read_until("Ada joined.\n");
    host.send("\nremove ada");
    host.await_note("The room is locked.");
    finish(&mut guest);
    let removed = guest.wait();
    assert_eq!((removed.status, pupil.saved("score")), (Some(1), json!([[2]])));
    assert_has(&removed.err, "the host removed you");

    let mut back = pupil.start(&format!("join {code} --player Rude"));
    back.await_note("Waiting for the host to let you in");
    host.send("admit");
    back.read_until("Joined.");
}

#[test]
fn the_host_sets_other_work_and_gets_the_standings_back() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    let (mut host, _, code) = host(&school, "--watch");
    let mut guest = join(&pupil, &format!("{code} --player Ada"));
    host.read_until("Ada joined.\n");
    host.send("");
    finish(&mut guest);
    host.read_until("1. Ada: 2\n");
    host.send("set math --tabel 7");
    host.await_note("unexpected argument '--tabel'");
    host.send("SET math --table \"7\" --questions 1\nstandings");
    host.read_until("1. Ada: 2\n");
    guest.await_note("The work is Sprint · tables · 7");
    host.send("start");
    guest.read_until("Go!\n");
    assert_has(&guest.read_until(" = "), "7");
    host.send("help");
    host.await_note("rename NAME = NEW");
}

#[test]
fn a_test_is_private_and_its_marks_are_kept() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    let mut host = school.start(&format!(
        "host --plain --listen 127.0.0.1:0 --watch --players 1 {SPRINT} --set feedback=false"
    ));
    host.read_until("reckon join ");
    let mut guest = join(&pupil, &format!("{} --player Ada", host.read_until("\n").trim()));
    guest.send("60\n1");
    assert_has(&guest.wait().out, "Your mark: 1\n");
    assert_eq!(host.wait().out, "Ada joined.\nGo!\nFinished: 1 of 1: Ada\n");
    assert_eq!(school.saved("player score"), json!([["Ada", 1]]));
}

#[test]
fn a_guest_plays_the_work_alone_until_the_host_calls_everyone_in() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    let (mut host, _, code) = host(&school, "--watch");
    host.send("work only\nset ladder first-sums");
    let mut guest = join(&pupil, &format!("{code} --player Ada"));
    guest.await_note("The work is Ladder");
    guest.send("\n99\n99\n99");
    host.await_note("Ada: stuck");
    host.send("set guess\n");
    guest.read_until("between");
    guest.await_note("The work is Number");
    drop(host.child.stdin.take());
    host.wait();
    assert_eq!(school.saved("player game"), json!([["Ada", "math"]]));
}

#[test]
fn a_class_trains_the_table_that_is_set_and_the_host_keeps_the_round() {
    let (school, pupil) = (Home::with_config(QUICK), Home::new());
    school.run("players add Ada --class 4B");
    let mut host = school.start(
        "host --plain --listen 127.0.0.1:0 --watch --class 4B train --table 8 --questions 2",
    );
    host.read_until("reckon join ");
    let mut guest = pupil.start(&format!("join {} --player Ada", host.read_until("\n").trim()));
    host.await_note("Ada is");
    host.send("admit");
    guest.await_note("The work is Train · 8 times table");
    guest.send("");
    guest.read_until("Go!\n");
    assert_has(&guest.read_until(" = "), "8");
    guest.send("1");
    drop(guest.child.stdin.take());
    assert_eq!(guest.wait().status, Some(0));
    drop(host.child.stdin.take());
    host.wait();
    assert_eq!(school.saved("player mode"), json!([["Ada", "train"]]));
}

#[test]
fn a_guests_round_outlives_a_killed_host_and_a_locked_history() {
    for is_locked in [false, true] {
        let (school, pupil) = (Home::with_config(QUICK), Home::new());
        school.run("players add Ada");
        let (mut host, _, code) = host(&school, "--watch");
        let mut guest = join(&pupil, &format!("{code} --player Ada"));
        host.await_note("Ada is the player");
        let history = rusqlite::Connection::open(school.database()).unwrap();
        host.send("");
        if is_locked {
            history.execute_batch("BEGIN IMMEDIATE").unwrap();
            finish(&mut guest);
            host.read_until("1. Ada: 2\n");
        } else {
            guest.send("60");
        }
        let folder = school.database().with_file_name("autosave");
        let is_written = |file: std::fs::DirEntry| {
            let text = std::fs::read_to_string(file.path()).unwrap_or_default();
            let ending = if is_locked { "completed" } else { "abandoned" };
            file.path().extension().is_some_and(|it| it == "json") && text.contains(ending)
        };
        let deadline = Instant::now() + Duration::from_secs(30);
        while !std::fs::read_dir(&folder).into_iter().flatten().flatten().any(is_written) {
            assert!(Instant::now() < deadline);
            std::thread::sleep(Duration::from_millis(10));
        }
        drop((host, history));
        assert_eq!(school.saved("player score"), json!([["Ada", 1 + u8::from(is_locked)]]));
    }
}

#[test]
fn a_mistyped_code_is_refused_and_a_wrong_one_fails() {
    let home = Home::new();
    let ((_first, address, code), (_second, _, other)) = (host(&home, ""), host(&home, ""));
    home.refuses(&format!("join {} --address {address}", &code[1..]), "code");
    let wrong = home.attempt(&format!("join {other} --player Ada --address {address}"), "");
    assert_eq!((wrong.status, &*wrong.out), (Some(1), ""));
    assert_has(&wrong.err, "wrong code");
}

#[test]
fn a_room_that_goes_quiet_is_given_up_with_the_likely_causes() {
    let home = Home::new();
    let (_host, address, code) = host(&home, "");
    let relay = Relay::to(address, Duration::ZERO, 4096);
    relay.set(Link::Stalled);
    let ran = home.attempt(&format!("join {code} --player Ada --address {}", relay.address), "");
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.err, "firewall");
}

#[test]
fn what_a_room_cannot_play_is_refused() {
    for (flags, cause) in [
        ("--players 2 word", "this is played alone"),
        ("--players 2 math --drill", "this is played alone"),
        ("ladder nowhere", "stage"),
        ("--ghost best", "deals its own questions"),
        ("--daily", "deals its own questions"),
        ("--players 65", "1 to 64 players"),
    ] {
        Home::new().refuses(&format!("host --listen 127.0.0.1:0 {flags}"), cause);
    }
}
