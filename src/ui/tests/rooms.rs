//! Rooms at chosen moments, with no network behind them.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::Size;

use super::driver::{AT_ONCE, Driver, SMALLEST, USUAL};
use crate::engine::{Input, Millis, Score, Seed, Timed};
use crate::games::GameKind;
use crate::games::race::{Members, Move, Presence, Race, RacePace, SeatId, most_missed};
use crate::room::{
    Admission, Client, HostStatus, Lobby, LocalPlayer, News, RaceStart, Room, RoomEvent,
    RoomStatus, WebLink,
};
use crate::session::tests::request;
use crate::session::{Session, Work};
use crate::ui::route::Route;

const CLASS: &str = "Ada,Bea,Christopher A,Christopher B,Dev,Eli,Femi,Gus,Hana,Ivo,Jo,Kit,Lena,Mia,\
    Noor,Oli,Pia,Quinn,Rui,Sam,Tess,Uma,Vik,Wen,Xavi,Yara,Zoë,Maximilian";

#[derive(Clone, Copy, PartialEq)]
enum RoomScene {
    /// The host's lobby, with a player of each kind.
    Lobby,
    /// The same, open to browsers.
    WebLobby,
    /// A projector that nobody has joined yet.
    EmptyLobby,
    /// A projector, with most of a class still racing.
    Board,
    /// A projector, with a whole class finished.
    Podium,
    /// A projector, where the host has gone on without two of four.
    PodiumWaiting,
    /// The same four, all finished, with one far past their target.
    HandicapPodium,
    /// A class's podium that shows only the leaders, for the guest who came last.
    LeadersOnly,
    /// A guest whose round has just started, and who is cut off.
    Reconnecting,
}

impl RoomScene {
    fn players(self) -> usize {
        match self {
            Self::Board | Self::Podium | Self::LeadersOnly => 28,
            Self::EmptyLobby => 0,
            _ => 4,
        }
    }

    fn route(self, session: &Session) -> Route {
        let request =
            request(GameKind::Sprint, None, "tables = [7, 8]\noperators = 1\novertime = false");
        let work = Work::of_game(&request, &session.plan(&request).unwrap()).unwrap();
        let (format, mut lobby) = (work.race_format().unwrap(), Lobby::default());
        let (mut members, mut race) = (Members::default(), Race::default());
        for name in CLASS.split(',').take(self.players()) {
            let seat = members.add(name.parse().unwrap(), Presence::Here).unwrap();
            race.add(seat, name.parse().unwrap(), format.deal(Seed(42)).unwrap(), Millis::ZERO);
        }
        let mut status = RoomStatus { work: Some(work.into()), ..RoomStatus::default() };
        let mut news = Vec::new();
        if matches!(self, Self::Lobby | Self::WebLobby) {
            for known in ["Ada", "Christopher"] {
                session.players.switch_to(known.parse().unwrap());
            }
            members.set_presence(SeatId(1), Presence::Reconnecting);
            members.add("xX_gamer_Xx".parse().unwrap(), Presence::Waiting);
            (lobby.options.locked, lobby.options.handicap) = (true, true);
            lobby.is_level = true;
        } else if self != Self::EmptyLobby {
            self.play(&mut race);
            let (round, plays) = (format.deal(Seed(42)).unwrap(), self == Self::Reconnecting);
            let go = Instant::now() - Duration::from_secs(1);
            news.push(News::Start(RaceStart {
                round,
                go,
                plays,
                is_test: false,
                is_resumed: false,
            }));
            news.push(News::Lanes(race.standings()));
        }
        if !news.is_empty() && !matches!(self, Self::Board | Self::Reconnecting) {
            for (seat, result) in race.results() {
                members.record(0, seat, result);
            }
            news.push(News::Podium(race.standings()));
        }
        lobby.members = members.iter().cloned().collect();
        match self {
            Self::LeadersOnly => {
                (status.seat, lobby.options.leaders_only) = (Some(SeatId(27)), true);
            }
            Self::Reconnecting => (status.seat, status.is_reconnecting) = (Some(SeatId(0)), true),
            _ => {
                let rounds = race.seat_ids().into_iter().filter_map(|seat| race.round(seat));
                status.host = Some(HostStatus {
                    code: "FDEQ-Q22B-2X".parse().unwrap(),
                    other_addresses: vec![[10, 8, 0, 6].into()],
                    class: None,
                    activities: Default::default(),
                    warning: None,
                    most_missed: most_missed(rounds),
                    web: (self == Self::WebLobby).then(|| WebLink {
                        address: ([192, 168, 1, 23], 7326).into(),
                        pin: "40417265".into(),
                    }),
                });
            }
        }
        if matches!(self, Self::Board | Self::Reconnecting) {
            lobby.racers = Some(race.seat_ids());
        }
        Route::Room(Room::scripted(RoomStatus { lobby: lobby.into(), ..status }, news))
    }

    /// Each player scores less than the one before, and every other one misses the first question.
    fn play(self, race: &mut Race) {
        if self == Self::HandicapPodium {
            let best = |seat: SeatId| Score::each([3, 25, 30, 40][seat.0 as usize]);
            race.handicap(|seat| {
                vec![RacePace { ranking_score: best(seat), time: Millis(60_000) }]
            });
        }
        let playing = if self == Self::Reconnecting { Vec::new() } else { race.seat_ids() };
        for seat in playing {
            let misses = u64::from(seat.0 % 2);
            for turn in 0..30 - u64::from(seat.0) + misses {
                let right = race.round(seat).unwrap().turns().pop().unwrap().question.answer_text();
                let input = Input::line(if turn < misses { "1" } else { &right });
                race.play(
                    seat,
                    Move::Input(Timed { at: Millis(turn * 1000), input }),
                    Millis::ZERO,
                );
            }
            match (self, seat.0) {
                (Self::Board | Self::PodiumWaiting, 1) => {
                    race.seat(seat).unwrap().set_connected(false)
                }
                (Self::Board | Self::PodiumWaiting, 3..) => {}
                _ => race.play(seat, Move::Clock(Millis(60_000)), Millis::ZERO),
            }
        }
    }
}

fn at(scene: RoomScene) -> Driver {
    let mut driver = Driver::new(AT_ONCE, |session, _| scene.route(session));
    driver.keys("+3000");
    driver
}

#[test]
fn each_part_of_a_room_at_two_sizes() {
    for (name, scene) in [
        ("room-lobby", RoomScene::Lobby),
        ("room-web", RoomScene::WebLobby),
        ("room-board", RoomScene::Board),
        ("room-handicap", RoomScene::HandicapPodium),
        ("room-leaders", RoomScene::LeadersOnly),
    ] {
        let mut driver = at(scene);
        let pictures = [USUAL, SMALLEST].map(|size| (driver.app.resize(size), driver.text()).1);
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name, pictures.join("\n\n"));
        });
    }
}

#[test]
fn an_empty_lobby_is_drawn_at_any_width() {
    let mut driver = at(RoomScene::EmptyLobby);
    for width in (80..=220).step_by(20) {
        driver.app.resize(Size::new(width, 48));
        driver.shows("Players: 0");
    }
}

#[test]
fn a_whole_class_is_on_the_podium_under_their_whole_names() {
    let mut driver = at(RoomScene::Podium);
    for name in CLASS.split(',') {
        driver.shows(name);
    }
}

#[test]
fn in_the_smallest_window_everyone_can_be_scrolled_to() {
    let mut driver = at(RoomScene::Podium);
    driver.app.resize(SMALLEST);
    let seen = (0..28).map(|_| (driver.text(), driver.keys("↓")).0).join("\n");
    assert!(CLASS.split(',').all(|name| seen.contains(name)), "{seen}");
}

#[test]
fn nobody_is_called_the_winner_while_a_result_is_awaited() {
    at(RoomScene::PodiumWaiting)
        .shows("Waiting for Bea (cut off) and Christopher B.")
        .hides("wins!");
}

#[test]
fn a_guest_who_finishes_while_cut_off_sees_their_own_score_and_is_warned_on_leaving() {
    let mut driver = at(RoomScene::Reconnecting);
    driver
        .keys("hit hit +60000")
        .shows("You scored 2, but when last heard the host had 0.")
        .keys("esc")
        .shows("your result yet");
}

#[test]
fn the_standings_can_be_got_back_from_the_lobby() {
    at(RoomScene::Podium).keys("l").shows("Players: 28").keys("b").shows("Ada wins!");
}

#[test]
fn five_keys_from_the_title_screen_start_a_class_on_a_table_and_three_change_it() {
    let mut driver = Driver::new(AT_ONCE, |session, _| {
        for (name, class) in [("Ada", "4A"), ("Mia", "4B")] {
            session.players.add(&[name.parse().unwrap()], Some(&class.parse().unwrap())).unwrap();
        }
        super::driver::title(session)
    });
    driver.keys("c 2 7 enter");
    let host = driver.app.context().room.clone().unwrap();
    let mia = LocalPlayer { player: "Mia".parse().unwrap(), admission: Admission::UnlessLocked };
    let mut tablet = Client::new(host.join_locally(mia).unwrap().answered().unwrap());
    let mut next = |is_wanted: fn(&RoomEvent) -> bool| {
        let deadline = Instant::now() + Duration::from_secs(30);
        loop {
            match tablet.next_event() {
                Some(event) if is_wanted(&event) => return event,
                _ => assert!(Instant::now() < deadline),
            }
        }
    };
    driver.keys("+0").shows("4B").shows("tables · 7").keys("enter");
    let RoomEvent::Race(start) = next(|event| matches!(event, RoomEvent::Race(_))) else {
        panic!()
    };
    assert!(start.round.turns()[0].question.to_string().contains('7'));
    driver.keys("s 8 enter");
    let RoomEvent::Work(work) = next(|event| matches!(event, RoomEvent::Work(_))) else { panic!() };
    assert!(driver.session.profile.name_of_work(&work).contains("tables · 8"));
}

/// At the title screen of a teacher who has two pupils called Mia in 4B.
fn teacher() -> Driver {
    Driver::new(AT_ONCE, |session, _| {
        let names = ["Mia K", "Mia R"].map(|name| name.parse().unwrap());
        session.players.add(&names, Some(&"4B".parse().unwrap())).unwrap();
        super::driver::title(session)
    })
}

/// Looks at the screen until the room's threads have put `words` on it.
fn await_words(driver: &mut Driver, words: &str) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !driver.keys("+0").text().contains(words) {
        assert!(Instant::now() < deadline, "no {words} in\n{}", driver.text());
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_table_can_be_typed_after_a_tables_check() {
    let mut driver = teacher();
    driver.keys("c 1");
    (0..20).find(|_| driver.keys("→").text().contains("Tables check")).unwrap();
    driver.keys("7").shows("Sprint · tables · 7").hides("Can't");
}

#[test]
fn the_picker_opens_on_the_work_that_is_set_and_names_a_typed_table() {
    let mut driver = teacher();
    driver.keys("c 1 ↑ 8").shows("◂ Table 8 ▸").hides("Whatever I need").keys("enter");
    await_words(&mut driver, "Players: 0");
    driver.keys("s").shows("4B").shows("▸ Train");
}

#[test]
fn the_picker_puts_no_pupils_score_on_the_projector() {
    let mut driver = teacher();
    driver.keys("p Ada enter esc enter +900 hit +60000 hit +3000 esc").shows("1 Ada");
    driver.keys("c 1").shows("Set the work").shows("◂ Classic ▸").hides("Ada");
}

#[test]
fn picking_work_leaves_the_teachers_own_options_alone() {
    let mut driver = teacher();
    driver.keys("c 1 9 esc").shows("◂ Classic ▸").keys("c 1 7 enter");
    await_words(&mut driver, "Players: 0");
    driver.keys("s").shows("Sprint · tables · 7").keys("esc esc").shows("◂ Classic ▸");
    assert_eq!(driver.session.profile.preferences(), Default::default());
    driver.keys("→");
    assert_ne!(driver.session.profile.preferences(), Default::default());
}

#[test]
fn a_stage_that_is_the_work_wins_its_stars_and_leads_to_no_other() {
    let mut host = teacher();
    host.keys("c 1 ↓ ↓ enter ↓ enter");
    await_words(&mut host, "Ladder · Tide Goes Out");
    let code = host.app.context().room.as_ref().unwrap().status().host.unwrap().code;
    let mut pupil = Driver::title(AT_ONCE);
    pupil.keys(&format!("↓ ↓ ↓ enter {code} enter Bo enter"));
    await_words(&mut host, "Bo waiting");
    host.keys("a");
    await_words(&mut pupil, "Enter starts.");
    pupil.keys("enter +0");
    while pupil.app.round_in_play().is_some_and(|round| !round.engine.is_over()) {
        pupil.keys("+500 hit");
    }
    pupil.keys("+5000 +5000").shows("★★★").hides("Friends of Ten");
    await_words(&mut host, "Bo done");
    pupil.keys("enter +0").shows("Tide Goes Out");
    host.keys("esc y").quit();
    let bo = host.session.archive.profile_of("Bo".parse().unwrap());
    let climb = bo.climb_to_play(crate::session::read_ladder(None).unwrap());
    assert_eq!(climb.rungs[1].stars, 3);
}

#[test]
fn a_guest_who_shares_a_first_name_is_asked_which_they_are() {
    let mut host = teacher();
    host.keys("c 1 enter");
    let code = host.app.context().room.as_ref().unwrap().status().host.unwrap().code;
    let mut guest = Driver::title(AT_ONCE);
    guest.keys(&format!("↓ ↓ ↓ enter {code} enter Mia enter"));
    await_words(&mut guest, "Which are you?");
    guest.shows("Mia K").keys("↓ enter");
    await_words(&mut host, "Mia R waiting");
}
