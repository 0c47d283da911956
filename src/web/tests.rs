//! What takes a shorter wait than the command's. tests/commands/web.rs has the rest.

#[path = "../../tests/support/page.rs"]
#[allow(dead_code, reason = "the command's tests use the rest")]
mod page;

use std::time::{Duration, Instant};

use self::page::{Link, Page};
use super::WebServer;
use crate::room::{Control, Hosting, Room};
use crate::session::tests::session;
use crate::session::{BrowserProfiles, Request};

const PHONE: (u16, u16) = (40, 22);

#[test]
fn a_tablet_that_dies_in_a_race_frees_its_players_name_for_another_device() {
    let (session, _folder) = session("[ui]\ncount_in = 0\n[math]\nseed = 42\nquestions = 20\n");
    let plan = session.plan(&Request::default()).unwrap();
    let mut hosting = Hosting::new(&session.profile.config, &plan, None).unwrap();
    hosting.timing.patience = Duration::from_millis(200);
    let room =
        Room::host(hosting, Some(WebServer::idle(BrowserProfiles::new(&session, None)))).unwrap();
    room.control(Control::OpenToBrowsers);
    let link = Link::new(&room.status().host.unwrap().web.unwrap().to_string());

    let mut tablet = Page::join(&link, "Mia", PHONE);
    tablet.wait_for("Ladder");
    room.control(Control::Start);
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
