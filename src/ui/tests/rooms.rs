//! Rooms at chosen moments, with no network behind them.

use std::time::{Duration, Instant};

use itertools::Itertools;
use ratatui::layout::Size;

use super::driver::{AT_ONCE, Driver, SMALLEST, USUAL};
use crate::engine::{Input, Millis, Score, Seed, Timed};
use crate::games::race::{
    Members, Move, Presence, Race, RaceFormat, RacePace, SeatId, most_missed,
};
use crate::games::{GameKind, Mode};
use crate::room::{HostStatus, News, RaceStart, Room, RoomStatus, WebLink};
use crate::session::Session;
use crate::testing::changes;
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
        let rules = GameKind::Sprint
            .defaults()
            .with(&changes("tables = [7, 8]\noperators = 1\novertime = false"));
        let format = RaceFormat::new(rules.unwrap(), Mode::Seeded).unwrap();
        let (mut members, mut race) = (Members::default(), Race::default());
        for name in CLASS.split(',').take(self.players()) {
            let seat = members.add(name.parse().unwrap(), Presence::Here).unwrap();
            race.add(seat, name.parse().unwrap(), format.deal(Seed(42)).unwrap(), Millis::ZERO);
        }
        let mut status = RoomStatus { format: Some(format.clone()), ..RoomStatus::default() };
        let mut news = Vec::new();
        if matches!(self, Self::Lobby | Self::WebLobby) {
            for known in ["Ada", "Christopher"] {
                session.players.switch_to(known.parse().unwrap());
            }
            members.set_presence(SeatId(1), Presence::Reconnecting);
            members.add("xX_gamer_Xx".parse().unwrap(), Presence::Waiting);
            (status.lobby.options.locked, status.lobby.options.handicap) = (true, true);
            status.lobby.is_level = true;
        } else if self != Self::EmptyLobby {
            self.play(&mut race);
            let (round, plays) = (format.deal(Seed(42)).unwrap(), self == Self::Reconnecting);
            let go = Instant::now() - Duration::from_secs(1);
            news.push(News::Start(RaceStart { round, go, plays, resume: None }));
            news.push(News::Lanes(race.standings()));
        }
        if !news.is_empty() && !matches!(self, Self::Board | Self::Reconnecting) {
            race.results().into_iter().for_each(|(seat, result)| members.record(0, seat, result));
            news.push(News::Podium(race.standings()));
        }
        status.lobby.members = members.iter().cloned().collect();
        match self {
            Self::LeadersOnly => {
                (status.seat, status.lobby.options.leaders_only) = (Some(SeatId(27)), true);
            }
            Self::Reconnecting => (status.seat, status.is_reconnecting) = (Some(SeatId(0)), true),
            _ => {
                let rounds = race.seat_ids().into_iter().filter_map(|seat| race.round(seat));
                status.host = Some(HostStatus {
                    code: "FDEQ-Q22B-2X".parse().unwrap(),
                    other_addresses: vec![[10, 8, 0, 6].into()],
                    warning: None,
                    most_missed: most_missed(rounds),
                    web: (self == Self::WebLobby).then(|| WebLink {
                        address: ([192, 168, 1, 23], 7326).into(),
                        pin: "40417265".into(),
                    }),
                });
            }
        }
        Route::Room(Room::scripted(status, news))
    }

    /// Each player scores less than the one before, and every other one misses the first question.
    fn play(self, race: &mut Race) {
        if self == Self::HandicapPodium {
            let best = |seat: SeatId| Score::each([3, 25, 30, 40][seat.0 as usize]);
            race.handicap(|seat| {
                vec![RacePace { ranking_score: best(seat), time: Millis(60_000) }]
            });
        }
        for seat in race.seat_ids().into_iter().filter(|_| self != Self::Reconnecting) {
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
    CLASS.split(',').for_each(|name| _ = driver.shows(name));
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
    driver.keys("hit hit +60000").shows("You scored 2.").keys("esc").shows("your result yet");
}
