//! A class's room from one day to the next: its link, its devices, and who waits to be let in.

use std::net::TcpListener;

use serde_json::{Value, json};

use super::{PHONE, QUICK, close, host, token};
use crate::harness::{Home, Running, assert_has};
use crate::page::{Link, Page};

fn class_home() -> Home {
    let home = Home::with_config(QUICK);
    home.write("list.csv", "First name,Last name\nMia,Rossi\nSam,Lee\nSam,Khan\n");
    home.run("players import list.csv --class 4B");
    home
}

/// A page that the host has admitted as `name`.
fn admitted(host: &mut Running, link: &Link, name: &str) -> Page {
    let mut page = Page::join(link, name, PHONE);
    assert_eq!(page.latest["seated"]["is_waiting"], true);
    host.send("admit");
    page.wait_until("a picture", |page| page.frames > 0);
    page
}

/// The first thing that a new tab on the device with `token` is asked.
fn greeting(link: &Link, token: &str) -> (Page, Value) {
    let mut page = Page::on_device(link, token, PHONE);
    let question = |page: &Page| {
        let mut latest = page.latest.as_object().unwrap().iter();
        latest.find(|(kind, _)| kind.starts_with("ask_")).map(|(_, message)| message.clone())
    };
    page.wait_until("a question", |page| question(page).is_some());
    let question = question(&page).unwrap();
    (page, question)
}

fn remembered_as(link: &Link, token: &str) -> Option<String> {
    greeting(link, token).1["name"].as_str().map(String::from)
}

#[test]
fn tomorrow_has_the_same_link_and_an_admitted_device_goes_straight_in() {
    let home = class_home();
    let (mut monday, link) = host(&home, "--class 4B");
    let device = token(&admitted(&mut monday, &link, "Mia"));
    close(monday);

    let (mut tuesday, same) = host(&home, "--class 4b");
    assert_eq!((same.address, &same.pin), (link.address, &link.pin));
    let mut impostor = Page::join(&link, "Mia", PHONE);
    tuesday.send("lock");
    let mut stranger = Page::open(&link, None, PHONE);
    stranger.wait_for(r#""names":[],"is_locked":true"#).give_name("Sam", false);
    assert!(stranger.latest["ask_which"].is_null());

    let (mut mia, question) = greeting(&link, &device);
    assert_eq!(question, json!({"type": "ask_if_same", "name": "Mia"}));
    assert_eq!(mia.give_name("Mia", true).latest["seated"]["is_waiting"], false);
    impostor.wait_for("name_taken");
}

#[test]
fn a_remembered_device_waits_under_any_other_name() {
    let home = class_home();
    let (mut host, link) = host(&home, "--class 4B");
    let device = token(&admitted(&mut host, &link, "Mia"));
    let (mut page, _) = greeting(&link, &device);
    assert_eq!(page.give_name("Sam Lee", false).latest["seated"]["is_waiting"], true);
}

#[test]
fn signing_out_and_removal_end_a_devices_admission_and_a_renaming_is_followed() {
    let home = class_home();
    let (mut monday, link) = host(&home, "--class 4B");
    let mut pages = ["Mia", "Sam Lee", "Zoe"].map(|name| admitted(&mut monday, &link, name));
    let devices = pages.each_ref().map(token);
    pages[0].press("q y");
    pages[0].wait_for("signed_out");
    monday.send(&format!(
        "remove {}\nrename Zoe = Zoë",
        pages[1].latest["seated"]["name"].as_str().unwrap()
    ));
    pages[1].wait_for("removed");
    pages[2].wait_for("Zoë");
    close(monday);

    let (_tuesday, link) = host(&home, "--class 4B");
    assert_eq!(devices.map(|token| remembered_as(&link, &token)), [None, None, Some("Zoë".into())]);
}

#[test]
fn renewing_ends_the_link_and_the_devices_but_not_the_lesson() {
    let home = class_home();
    let (mut monday, old) = host(&home, "--class 4B");
    let mia = admitted(&mut monday, &old, "Mia");
    let mut at_the_door = Page::open(&old, None, PHONE);
    at_the_door.wait_for("ask_name");
    monday.send("renew");
    monday.read_until("Open: ");
    let new = Link::new(&monday.read_until("\n"));
    assert!(new.address == old.address && new.pin != old.pin);
    at_the_door.wait_for("an old one");
    Page::open(&old, Some(&token(&mia)), PHONE).wait_for("seated");
    close(monday);

    let (_tuesday, link) = host(&home, "--class 4B");
    assert_eq!((&link.pin, remembered_as(&link, &token(&mia))), (&new.pin, None));
}

#[test]
fn a_class_that_has_been_emptied_in_any_way_leaves_no_link_to_the_next_of_its_name() {
    for emptying in ["remove --class 4B --yes", "undo", r#"add Mia "Sam L" "Sam K" --class 5B"#] {
        let home = class_home();
        let (mut last_year, old) = host(&home, "--class 4B");
        let device = token(&admitted(&mut last_year, &old, "Mia"));
        close(last_year);
        home.run(&format!("players {emptying}"));
        home.run("players add Bo --class 4B");

        let (_this_year, new) = host(&home, "--class 4B");
        assert_eq!(remembered_as(&new, &device), None, "{emptying}");
        let stale = Link { pin: old.pin, ..new };
        assert_eq!(greeting(&stale, &device).1["type"], "ask_pin", "{emptying}");
    }
}

#[test]
fn undoing_a_renaming_in_a_room_gives_back_the_rounds_and_forgets_the_device() {
    let home = class_home();
    let (mut monday, link) = host(&home, "--class 4B");
    let mut mia = admitted(&mut monday, &link, "Mia");
    monday.send("set math --seed 42 --questions 1");
    mia.wait_for("1 question");
    mia.press("enter");
    mia.wait_for("3 × 10 × 2").answer("60");
    mia.wait_for("Results");
    while home.json("history") == json!([]) {
        mia.listen(std::time::Duration::from_millis(50));
    }
    monday.send("rename Mia = Sam L");
    mia.wait_for("Sam L");
    close(monday);
    assert_eq!(home.json("history")[0]["player"], "Sam L");

    assert_has(&home.run("players undo").out, "Mia to Sam L in a room: 1 game given back");
    assert_eq!(home.json("history")[0]["player"], "Mia");
    let (_tuesday, link) = host(&home, "--class 4B");
    assert_eq!(remembered_as(&link, &token(&mia)), None);
}

#[test]
fn the_host_is_told_when_the_address_has_changed() {
    let home = class_home();
    let (monday, old) = host(&home, "--class 4B");
    close(monday);
    let _taken = TcpListener::bind(old.address).unwrap();
    let (tuesday, new) = host(&home, "--class 4B");
    assert!(new.address != old.address && new.pin == old.pin);
    tuesday.await_note(&format!("The address has changed from {}", old.address));
}

#[test]
fn an_unlisted_name_waits_and_a_shared_first_name_asks_which_in_a_terminal_too() {
    let home = class_home();
    let mut host = home.start("host --plain --watch --listen 127.0.0.1:0 --class 4B");
    host.read_until("Join with: reckon ");
    let join = host.read_until("\n");
    host.read_until("Open: ");
    let link = Link::new(&host.read_until("\n"));
    assert_eq!(Page::join(&link, "Zed", PHONE).latest["seated"]["is_waiting"], true);
    let page = Page::join(&link, "sam", PHONE);
    assert_eq!(page.latest["ask_which"]["names"].as_array().unwrap().len(), 2);

    let guest = Home::new();
    let as_sam = format!("{} --plain --player sam", join.trim());
    assert_has(&guest.attempt(&as_sam, "").err, "it could be Sam Khan or Sam Lee");
    let mut sam = guest.start(&as_sam);
    sam.read_until("1. Sam Khan\n2. Sam Lee\nWhich are you?");
    sam.send("3");
    sam.send("2");
    host.await_note("Sam L is waiting");
    let _mia = guest.start(&format!("{} --plain --player MIA", join.trim()));
    host.await_note("Mia is waiting");
}

#[test]
fn the_host_is_heard_while_a_new_link_waits_for_a_locked_history() {
    let home = class_home();
    let (mut host, old) = host(&home, "--class 4B");
    let database = rusqlite::Connection::open(home.database()).unwrap();
    database.execute_batch("BEGIN EXCLUSIVE").unwrap();
    host.send("renew\nsilence");
    host.await_note("The room is silent.");
    drop(database);
    host.read_until("Open: ");
    let new = Link::new(&host.read_until("\n"));
    close(host);
    assert_ne!(new.pin, old.pin);
    assert_eq!(super::host(&home, "--class 4B").1.pin, new.pin, "it was kept");
}
