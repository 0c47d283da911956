//! What takes a shorter wait than the command's. tests/commands/web.rs has the rest.

#[path = "../../tests/support/page.rs"]
#[allow(dead_code, reason = "the command's tests use the rest")]
mod page;

use std::time::{Duration, Instant};

use self::page::{Link, Page};
use super::WebServer;
use crate::games::GameKind;
use crate::room::{HostCommand, Hosting, Room, START};
use crate::session::tests::{request, session};
use crate::session::{BrowserProfiles, Session, Work};

const PHONE: (u16, u16) = (40, 22);

const CONFIG: &str = "[ui]\ncount_in = 0\n[math]\nseed = 42\nquestions = 20\n";

fn sprint(session: &Session, preset: Option<&str>, settings: &str) -> Work {
    let request = request(GameKind::Sprint, preset, settings);
    Work::of_game(&request, &session.plan(&request).unwrap()).unwrap()
}

fn open(session: &Session, work: Work, change: impl FnOnce(&mut Hosting)) -> (Room, Link) {
    let mut hosting = Hosting::new(&session.profile.config, session.archive.clone(), work, None);
    change(&mut hosting);
    let web = WebServer::idle(BrowserProfiles::new(session, None));
    let room = Room::host(hosting, Some(web)).unwrap();
    room.open_to_browsers();
    room.await_link();
    let link = Link::new(&room.status().host.unwrap().web.unwrap().to_string());
    (room, link)
}

#[test]
fn a_tablet_in_a_lesson_plays_only_the_work_until_free_play_is_allowed() {
    let (session, _folder) = session(CONFIG);
    let table = |table| sprint(&session, Some("tables"), &format!("tables = [{table}]"));
    let (room, link) = open(&session, table(6), |hosting| {
        (hosting.options.is_lesson, hosting.options.work_only) = (true, true);
    });
    let mut tablet = Page::join(&link, "Mia", PHONE);
    tablet.wait_for("tables · 6").press("esc enter");
    let asks = |page: &Page, table: &str| {
        let spoken = page.latest["spoken"]["lines"].to_string();
        spoken.contains(" = ") && spoken.contains(table)
    };
    tablet.wait_until("a six", |page| asks(page, "6"));
    room.set_work(table(7));
    tablet.wait_for("tables · 7").press("enter");
    tablet.wait_until("a seven", |page| asks(page, "7"));
    tablet.press("esc q y");
    assert!(!tablet.wait_for("Lesson").text().contains("other games"));
    HostCommand::read("free play").unwrap().0.run(&room);
    tablet.wait_for("other games").press("esc");
    tablet.wait_for("Word");
    HostCommand::read("work only").unwrap().0.run(&room);
    tablet.wait_for("Lesson");
    room.close();
}

#[test]
fn a_tablet_that_dies_in_a_race_frees_its_players_name_for_another_device() {
    let (session, _folder) = session(CONFIG);
    let (room, link) = open(&session, sprint(&session, None, ""), |hosting| {
        hosting.timing.patience = Duration::from_millis(200);
    });
    let mut tablet = Page::join(&link, "Mia", PHONE);
    tablet.wait_for("Ladder");
    START.run(&room);
    tablet.wait_for("3 × 10 × 2 = ").answer("60");
    tablet.wait_for("8 - 8 × 4 = ");
    drop(tablet);

    let deadline = Instant::now() + Duration::from_secs(30);
    while Page::join(&link, "Mia", PHONE).latest.get("seated").is_none() {
        assert!(Instant::now() < deadline, "the name is still in use");
        std::thread::sleep(Duration::from_millis(100));
    }
    room.close();
}
