//! Races on the full screen, between processes on loopback.

use crate::pty::Pty;
use crate::sandbox::{Sandbox, entered};
use crate::words::{AT_HOME, CTRL_C, ENTER, ESC};

const SPRINT: &str = "--seed 42 --questions 2";
const DOWN: &str = "\x1b[B";
const RACING: &str = "answer";

/// Mum hosts, and Ada has joined from another home.
fn room(homes: &[Sandbox; 2]) -> (Pty, Pty) {
    let mut host = homes[0].spawn(&format!("host --listen 127.0.0.1:0 --player Mum math {SPRINT}"));
    let mut guest = homes[1].spawn(&format!("join {} --player Ada", host.race_code()));
    guest.wait_for("Waiting for the host.");
    host.wait_for("Players: 2");
    (host, guest)
}

#[test]
fn a_race_ends_on_a_podium_and_one_key_starts_a_rematch() {
    let homes = [Sandbox::new(), Sandbox::new()];
    let ((mut host, mut guest), answers) = (room(&homes), entered(&homes[0].answer_key(SPRINT)));
    host.exchange(ENTER, RACING);
    guest.wait_for(RACING);
    guest.exchange(&answers, "Still racing: 1");
    host.wait_for("Place 2 of 2");
    host.exchange(ESC, "Close the room for everyone?");
    host.exchange(ESC, RACING);
    host.exchange(format!("1{ENTER}{answers}"), "Ada wins!");
    guest.wait_for("You win!");
    guest.wait_for("1 win");
    while !host.shows(RACING) {
        host.send(ENTER);
        host.listen(std::time::Duration::from_millis(200));
    }
    guest.wait_for(RACING);
    host.send(CTRL_C);
    assert_eq!(host.wait_for_exit(), 0);
    assert!(homes[0].stdout("history").contains("Ada"));
}

#[test]
fn a_guest_finishes_and_keeps_their_round_when_the_host_goes() {
    let homes = [Sandbox::new(), Sandbox::new()];
    let (mut host, mut guest) = room(&homes);
    host.exchange(ENTER, RACING);
    host.send(CTRL_C);
    guest.wait_for("The room has closed");
    guest.exchange(entered(&homes[0].answer_key(SPRINT)), "There is no podium");
    guest.send(CTRL_C);
    assert_eq!(guest.wait_for_exit(), 1);
    assert!(homes[1].stdout("history").contains("Ada"));
}

#[test]
fn the_host_switches_the_handicap_on_and_removes_a_guest() {
    let homes = [Sandbox::new(), Sandbox::new()];
    let (mut host, mut guest) = room(&homes);
    host.send("h");
    guest.wait_for("Handicap");
    host.exchange("xx", "Remove Ada, and lock the room?");
    host.exchange("y", "Players: 1");
    guest.wait_for("the host removed you");
}

#[test]
fn a_host_who_is_playing_renames_a_guest_in_mid_race() {
    let homes = [Sandbox::new(), Sandbox::new()];
    let (mut host, mut guest) = room(&homes);
    host.wait_for("new");
    host.exchange(ENTER, RACING);
    host.exchange(ESC, "lobby");
    host.exchange(format!("lrBea{ENTER}"), "back to the race");
    guest.wait_for("Bea");
    host.exchange(ENTER, RACING);
}

#[test]
fn a_host_who_watches_leaves_with_no_error() {
    for key in [ESC, CTRL_C] {
        let home = Sandbox::new();
        let mut host = home.spawn("host --watch --listen 127.0.0.1:0");
        host.wait_for("Players: 0");
        host.send(key);
        assert_eq!(host.wait_for_exit(), 0);
        assert!(!host.shows("error"));
    }
}

#[test]
fn the_title_screen_hosts_and_joins() {
    let home = Sandbox::with_config("[race]\nlisten = \"127.0.0.1:0\"");
    let [mut host, mut guest] = [(); 2].map(|()| {
        let mut pty = home.spawn("");
        pty.wait_for(AT_HOME);
        pty.exchange(format!("{}{ENTER}", DOWN.repeat(3)), "Who will you race?");
        pty
    });
    host.send(format!("{DOWN}{ENTER}"));
    guest.exchange(format!("{}{ENTER}", host.race_code().to_lowercase()), "your name?");
    guest.exchange(format!("Ada{ENTER}"), "Waiting for the host.");
    host.wait_for("Ada");
}
