//! `reckon host --web`, with pages that have no browser. tests/browser has the real page.

mod tomorrow;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;
use tungstenite::Message;

use crate::harness::{Home, Running, SPRINT, assert_has};
use crate::page::{Link, Page};

const PHONE: (u16, u16) = (40, 22);
const QUICK: &str = "[ui]\ncount_in = 0\n[math]\nseed = 42\n";

fn host(home: &Home, flags: &str) -> (Running, Link) {
    let mut host =
        home.start(&format!("host --plain --watch --listen 127.0.0.1:0 {flags} {SPRINT}"));
    host.read_until("Open: ");
    let link = Link::new(&host.read_until("\n"));
    (host, link)
}

/// Ends the host's input, which closes the room.
fn close(mut host: Running) {
    drop(host.child.stdin.take());
    assert_eq!(host.wait().status, Some(0));
}

fn at_the_title(link: &Link, name: &str) -> Page {
    let mut page = Page::join(link, name, PHONE);
    page.wait_for("Ladder");
    page
}

fn token(page: &Page) -> String {
    page.latest["seated"]["token"].as_str().unwrap().into()
}

/// The response to `request`, in which `HOST` stands for the right one.
fn response(link: &Link, request: &str) -> String {
    let mut socket = TcpStream::connect(link.address).unwrap();
    let _ = socket.write_all(request.replace("HOST", &link.address.to_string()).as_bytes());
    let mut response = String::new();
    let _ = socket.read_to_string(&mut response);
    response
}

#[test]
fn a_race_calls_a_browser_in_and_both_its_rounds_are_saved_under_its_name() {
    let home = Home::with_config(QUICK);
    let (mut host, link) = host(&home, "--web");
    let mut mia = at_the_title(&link, "Mia");
    mia.press("enter");
    mia.wait_for("3 × 10 × 2 = ").answer("60");
    mia.wait_for("8 - 8 × 4 = ");
    host.read_until("Mia joined.");
    host.send("");
    mia.wait_for("Race").wait_for("3 × 10 × 2 = ").answer("60");
    mia.answer("-24");
    assert_has(&host.read_until("1. Mia: 2\n"), "Go!");
    mia.wait_for("Place 1 of 1.");
    close(host);
    mia.wait_for(r#""why":"closed","has_podium":true"#);
    assert_eq!(
        home.saved("player score ending"),
        json!([["Mia", 2, "completed"], ["Mia", 1, "abandoned"]])
    );
}

#[test]
fn a_name_with_a_record_waits_for_the_host_and_one_in_use_is_refused() {
    let home = Home::with_config(QUICK);
    home.run("players add Mia Bo --class 3B");
    home.run("players add Ida --class 4C");
    let (mut host, link) = host(&home, "--class 3b");
    let [mut mia, mut bo] = ["MIA", "Bo"].map(|name| Page::join(&link, name, PHONE));
    assert_eq!(
        mia.latest["ask_name"]["names"],
        json!(["Bo", "Mia"].map(|it| json!({"name": it, "is_in_use": false})))
    );
    mia.press("s enter");
    mia.listen(Duration::from_millis(200));
    assert_eq!((&mia.latest["seated"]["is_waiting"], mia.frames), (&json!(true), 0));
    host.send("admit");
    mia.wait_for("Enter starts.");
    bo.wait_for("Enter starts.");
    for (name, problem) in [("mia", "Mia is in use"), ("guest", "who you are"), (" ", "1 to 40")] {
        assert_eq!(Page::join(&link, name, PHONE).wait_for(problem).frames, 0);
    }
    home.refuses("host --class 5A --listen 127.0.0.1:0", "the classes are 3B, 4C");
}

#[test]
fn a_cut_pauses_solo_play_and_the_token_leads_back_to_it() {
    let home = Home::with_config(QUICK);
    let (_host, link) = host(&home, "--web");
    let mut first = at_the_title(&link, "Mia");
    first.press("enter");
    first.wait_for("3 × 10 × 2 = ").answer("60");
    let token = token(first.wait_for("8 - 8 × 4 = "));
    drop(first);
    let mut second = Page::open(&link, Some(&token), (80, 24));
    second.wait_for("Paused").press("enter");
    second.wait_for("8 - 8 × 4 = ");
    let mut third = Page::open(&link, Some(&token), PHONE);
    second.wait_for("other_window");
    third.wait_for("Resume");
    assert_eq!(Page::open(&link, Some("0"), PHONE).wait_for("ask_name").frames, 0);
}

#[test]
fn the_host_renames_and_removes_a_browsers_player() {
    let home = Home::with_config(QUICK);
    let (mut host, link) = host(&home, "--web");
    let mut page = at_the_title(&link, "xX_Xx");
    host.read_until("xX_Xx joined.");
    host.send("rename xX_Xx = Sam");
    page.wait_for("named you Sam").press("enter");
    page.wait_for("3 × 10 × 2 = ").answer("60");
    page.wait_for("8 - 8 × 4 = ");
    host.send("remove Sam");
    page.wait_for(r#""why":"removed""#);
    assert_eq!(home.saved("player score"), json!([["Sam", 1]]));
    assert_eq!(Page::join(&link, "Not Sam", PHONE).latest["seated"]["is_waiting"], true);
}

#[test]
fn a_player_who_is_renamed_while_waiting_never_sees_the_first_names_record() {
    let home = Home::with_config(QUICK);
    home.play(&format!("{SPRINT} --player Ada"), "60\n-24\n");
    let (mut host, link) = host(&home, "--web");
    let mut page = Page::join(&link, "Ada", PHONE);
    host.await_note("Ada");
    host.send("rename Ada = Ada B\nadmit");
    page.wait_until("a picture", |page| page.frames > 0);
    assert_has(&page.text(), "Ada B");
    page.press("h");
    page.wait_for("No games yet");
}

#[test]
fn a_new_tab_gets_its_devices_seat_back_under_any_of_the_players_names() {
    let home = Home::with_config(QUICK);
    home.write("list.csv", "First name,Last name\nMia,Rossi\n");
    home.run("players import list.csv");
    let (mut host, link) = host(&home, "--web");
    let mut first = Page::join(&link, "Mia Rossi", PHONE);
    host.send("admit");
    let token = token(first.wait_for("Ladder"));
    let mut tab = Page::on_device(&link, &token, PHONE);
    tab.wait_for(r#""ask_if_same","name":"Mia""#).send(json!({"type": "not_me"}));
    assert_eq!(
        tab.wait_for("ask_name").give_name("mia rossi", false).latest["seated"]["token"],
        token
    );
}

#[test]
fn a_ping_and_a_close_are_answered() {
    let home = Home::with_config(QUICK);
    let (_host, link) = host(&home, "--web");
    let mut page = at_the_title(&link, "Mia");
    page.socket.get_ref().set_read_timeout(None).unwrap();
    page.socket.send(Message::Ping("still there?".into())).unwrap();
    while page.socket.read().unwrap() != Message::Pong("still there?".into()) {}
    page.press("h");
    page.wait_for("No games yet").socket.get_ref().set_read_timeout(None).unwrap();
    page.socket.close(None).unwrap();
    while !page.socket.read().unwrap().is_close() {}
}

#[test]
fn signing_out_frees_the_name() {
    let home = Home::with_config(QUICK);
    let (mut host, link) = host(&home, "--web");
    let mut page = at_the_title(&link, "Mia");
    host.read_until("Mia joined.");
    page.press("q y");
    page.wait_for("signed_out");
    host.read_until("Mia left.");
    at_the_title(&link, "Mia");
}

#[test]
fn only_the_built_in_files_are_served_and_only_under_this_address() {
    let home = Home::with_config(QUICK);
    let (_host, link) = host(&home, "--web");
    let page = response(&link, "GET / HTTP/1.1\r\nHost: HOST\r\n\r\n");
    assert_has(&page, "Content-Security-Policy: default-src 'none'; script-src 'self';");
    assert!(page.starts_with("HTTP/1.1 200") && !page.contains(&link.pin));
    let upgrade = "GET /socket HTTP/1.1\r\nHost: HOST\r\nSec-WebSocket-Key: a\r\n";
    for (request, status) in [
        ("GET /config.toml HTTP/1.1\r\nHost: HOST\r\n\r\n".into(), 404),
        ("GET /../page.js HTTP/1.1\r\nHost: HOST\r\n\r\n".into(), 404),
        ("GET / HTTP/1.1\r\nHost: example.test\r\n\r\n".into(), 403),
        ("GET / HTTP/1.1\r\n\r\n".into(), 403),
        ("POST / HTTP/1.1\r\nHost: HOST\r\n\r\n".into(), 405),
        ("\u{16}\u{3} junk\r\n\r\n".into(), 400),
        (format!("GET /{}", "a".repeat(8 * 1024 - 5)), 431),
        (format!("{upgrade}\r\n"), 403),
        (format!("{upgrade}Origin: http://example.test\r\n\r\n"), 403),
    ] {
        let response = response(&link, &request);
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{request}: {response}");
    }
}

#[test]
fn a_wrong_pin_gets_nothing_and_guessing_is_limited() {
    let home = Home::with_config(QUICK);
    home.run("players add Mia --class 3B");
    let (_host, link) = host(&home, "--class 3B");
    let wrong = Link { pin: "1".into(), ..link.clone() };
    for _ in 0..100 {
        let mut page = Page::open(&wrong, None, PHONE);
        while page.listen(Duration::MAX) {}
        assert_eq!(
            page.latest,
            json!({"ask_pin": {"type": "ask_pin", "problem": "That is not this room's PIN. It may be an old one: ask the host for today's."}})
        );
    }
    Page::open(&link, None, PHONE).wait_for("Too many wrong PINs");
}

#[test]
fn junk_a_flood_and_idle_connections_disturb_nobody_else() {
    let home = Home::with_config(QUICK);
    let (_host, link) = host(&home, "--web");
    let [mut mia, mut junk, mut flood] = ["Mia", "Junk", "Flood"].map(|it| at_the_title(&link, it));
    let idle: Vec<_> = (0..100).map(|_| TcpStream::connect(link.address).unwrap()).collect();
    for (columns, rows) in [(0, 0), (1, 65535), (65535, 65535)] {
        let window = json!({"columns": columns, "rows": rows, "reduced_motion": true});
        flood.send(json!({"type": "window", "window": window}));
        flood.send(json!({"type": "swipe", "key": "↓", "rows": rows, "is_start": false}));
    }
    flood.wait_until("the largest window", |page| page.text().lines().count() == 60);
    flood.press(&"↓ ctrl-c \u{1b} ".repeat(300));
    junk.send(json!({"type": "key", "key": "7".repeat(2000)}));
    while junk.listen(Duration::MAX) {
        mia.listen(Duration::ZERO);
    }
    mia.press("enter");
    mia.wait_for("3 × 10 × 2 = ");
    drop(idle);
}

#[test]
fn without_the_flag_nothing_speaks_http() {
    let home = Home::new();
    let mut host = home.start("host --plain --listen 127.0.0.1:0");
    let address = host.read_until(".\n").replace("Listening on ", "").replace(".\n", "");
    let link = Link { address: address.parse().unwrap(), pin: String::new() };
    assert!(!response(&link, "GET / HTTP/1.1\r\nHost: HOST\r\n\r\n").contains("HTTP"));
    drop(host.child.stdin.take());
    assert!(!host.wait().out.contains("Open:"));
}
