//! Stalls, cuts, and programs that die.

use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::client::*;
use super::relay::{Link, Relay};
use crate::coach::Close;
use crate::engine::{Input, Millis};
use crate::games::race::Presence;
use crate::games::{GameKind, Recording, Round};
use crate::room::limits::Timing;
use crate::room::*;
use crate::session::HowPlayed;
use crate::session::tests::session;

/// How many times faster than life these races run.
const SPEED: u32 = 60;
const ROUND_SECONDS: u64 = 30;

/// A real room's, sped up. Patience is not, so that a busy machine can't use it up.
fn quick_timing() -> Timing {
    let real = Timing::default();
    let (heartbeat, silence) = (real.heartbeat / SPEED, real.silence / SPEED);
    Timing { heartbeat, silence, ..timing() }
}

#[derive(Clone, Copy, Debug)]
struct Outage {
    link: Link,
    /// The second of the round at which it begins, or `None` for just before the start.
    from: Option<u64>,
    seconds: u64,
}

/// Answers once a second, with every seventh wrong, and calls `each_second` first.
fn play(guest: &TestClient, mut each_second: impl FnMut(u64)) -> Round {
    let mut round = guest.start().round;
    for second in 1..=ROUND_SECONDS {
        thread::sleep(Duration::from_secs(1) / SPEED);
        each_second(second);
        let open = round.turns().into_iter().find(|turn| turn.close == Close::Open);
        let answer =
            if second % 7 == 0 { None } else { open.map(|turn| turn.question.answer_text()) };
        round
            .engine
            .update(Millis(second * 1000 - 1), Some(Input::line(&answer.unwrap_or("0".into()))));
        guest.room.report(&round);
    }
    // The buzzer ends a sprint, and a storm that nobody shoots at ends soon enough.
    round.engine.update(Millis::from_seconds(600), None);
    guest.room.report(&round);
    round
}

fn race_through(game: GameKind, rules: &str, outage: Outage) {
    let timing = quick_timing();
    let teacher = TestClient::host(Hosting { work: work(game, rules), timing, ..hosting() });
    let relay = teacher.relay();
    let ada = TestClient::enter(via(&relay, Joining { timing, ..teacher.joining("Ada") }));
    let played = thread::scope(|scope| {
        let begin_if = |moment| {
            if outage.from == moment {
                relay.set(outage.link);
                scope.spawn(|| {
                    thread::sleep(Duration::from_secs(outage.seconds) / SPEED);
                    relay.set(Link::Up);
                });
            }
        };
        begin_if(None);
        teacher.say("start");
        play(&ada, |second| begin_if(Some(second)))
    });
    assert!(played.engine.is_over() && played.summary().correct > 3, "{outage:?}");
    assert_eq!(Recording::of(&teacher.kept().round), Recording::of(&played), "{outage:?}");
    let podium = teacher.podium();
    assert_eq!(board(&podium), [format!("Ada {} finished", played.summary().figure())]);
    assert_eq!(ada.podium(), podium, "{outage:?}");
    assert!(teacher.close().is_empty());
}

/// Across the start, across the finish, and at seeded moments between.
fn race_through_outages(game: GameKind, rules: &str, link: Link, seed: u64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut outages = vec![(None, 1), (None, 60), (Some(ROUND_SECONDS), 9), (Some(25), 60)];
    outages
        .extend((0..4).map(|_| (Some(random.random_range(1..=20)), random.random_range(1..=60))));
    let _turn = many_sockets();
    thread::scope(|scope| {
        for (from, seconds) in outages {
            scope.spawn(move || race_through(game, rules, Outage { link, from, seconds }));
        }
    });
}

const SPRINT: &str = "seconds = 30";

#[test]
fn a_sprints_score_is_whole_after_stalls() {
    race_through_outages(GameKind::Sprint, SPRINT, Link::Stalled, 1);
}

#[test]
fn a_sprints_score_is_whole_after_cuts() {
    race_through_outages(GameKind::Sprint, SPRINT, Link::Cut, 2);
}

#[test]
fn a_storms_score_is_whole_after_stalls() {
    race_through_outages(GameKind::Storm, "", Link::Stalled, 3);
}

#[test]
fn a_storms_score_is_whole_after_cuts() {
    race_through_outages(GameKind::Storm, "", Link::Cut, 4);
}

#[test]
fn a_real_room_outlasts_a_minutes_outage_and_the_reconnecting_after_it() {
    let Timing { patience, silence, joining, retry, .. } = Timing::default();
    assert!(patience > Duration::from_secs(60) + 2 * (silence + joining + retry));
}

#[test]
fn a_quiet_line_is_noticed_at_both_ends_and_the_seat_comes_back_by_itself() {
    let timing = quick_timing();
    let teacher = TestClient::host(Hosting { timing, ..hosting() });
    let relay = teacher.relay();
    let ada = TestClient::enter(via(&relay, Joining { timing, ..teacher.joining("Ada") }));
    relay.set(Link::Stalled);
    ada.status(|status| status.is_reconnecting);
    let seat = teacher.finds("Ada", Presence::Reconnecting);
    assert_eq!(teacher.guest("Ada").name(), "Ada 2");
    relay.set(Link::Up);
    assert_eq!(ada.status(|status| !status.is_reconnecting).seat, Some(seat));
}

#[test]
fn a_guest_whose_program_died_carries_on_from_the_longer_copy_of_their_round() {
    let (teacher, folder) = (TestClient::host(starting_at(1)), tempfile::tempdir().unwrap());
    let (home, _folder) = session("");
    let usual = Joining::new(teacher.code(), player("Ada"), &home.archive);
    let joining = Joining { token_folder: Some(folder.path().into()), timing: timing(), ..usual };
    let relay = teacher.relay();
    let first = TestClient::enter(via(&relay, joining.clone()));
    let mut start = first.start();
    // Enough to need several messages.
    for input in [Input::Type('1'), Input::Erase].into_iter().cycle().take(100) {
        start.round.engine.update(Millis::ZERO, Some(input));
    }
    first.answer(&mut start, 1);
    teacher.sees("Ada 1 racing");
    relay.set(Link::Cut);
    start.round.engine.update(start.go.elapsed().into(), Some(Input::line("99999")));
    drop(first);
    start.round.leave(start.go.elapsed().into());
    let autosave =
        joining.profile.autosave(&start.round, HowPlayed { piped: false, in_race: true });
    joining.profile.save_round(&start.round, autosave).unwrap();
    teacher.finds("Ada", Presence::Reconnecting);
    let token_file = std::fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    std::fs::File::open(token_file).unwrap().lock().unwrap();

    let second = TestClient::enter(joining);
    let mut again = second.start();
    assert!(second.name() == "Ada" && again.is_resumed);
    second.answer(&mut again, 1);
    assert_eq!((again.round.summary().correct, again.round.summary().answers), (2, 3));
    assert_eq!(Recording::of(&teacher.kept().round), Recording::of(&again.round));
    assert!(teacher.close().is_empty());
}

#[test]
fn a_guest_who_was_cut_off_for_a_whole_race_is_in_the_next() {
    let teacher = TestClient::host(hosting());
    let relay = teacher.relay();
    let ada = TestClient::enter(via(&relay, teacher.joining("Ada")));
    relay.set(Link::Cut);
    teacher.finds("Ada", Presence::Reconnecting);
    teacher.say("start");
    teacher.say("go on");
    teacher.podium();
    relay.set(Link::Up);
    assert!(!ada.start().plays);
    assert_eq!(board(&ada.podium()), ["Ada 0 stopped"]);
    teacher.say("start");
    assert!(ada.start().plays);
}

#[test]
fn a_room_that_is_closing_waits_to_give_the_podium_to_a_finisher_who_was_cut_off() {
    let teacher = TestClient::host(starting_at(2));
    let relay = teacher.relay();
    let (ada, bea) = (TestClient::enter(via(&relay, teacher.joining("Ada"))), teacher.guest("Bea"));
    ada.race(0);
    teacher.kept();
    relay.set(Link::Cut);
    bea.race(1);
    let podium = teacher.podium();
    teacher.room.close_when_heard();
    assert_eq!(bea.closed(), Closed::ByHost);
    relay.set(Link::Up);
    assert_eq!(
        (ada.podium(), ada.closed(), teacher.closed()),
        (podium, Closed::ByHost, Closed::Left)
    );
}

#[test]
fn a_guest_keeps_trying_long_after_the_host_stops_waiting_and_is_told_what_the_host_has() {
    let timing = Timing { patience: Duration::from_millis(30), ..timing() };
    let teacher = TestClient::host(Hosting { timing, ..starting_at(1) });
    let relay = teacher.relay();
    let ada = TestClient::enter(via(&relay, Joining { timing, ..teacher.joining("Ada") }));
    let mut client = Client::new(ada.room.clone());
    let mut start = ada.wait(|_| {
        std::iter::from_fn(|| client.next_event()).find_map(|event| match event {
            RoomEvent::Race(start) => Some(start),
            _ => None,
        })
    });
    ada.answer(&mut start, 1);
    ada.wait(|_| {
        while client.next_event().is_some() {}
        client.board.as_ref()?.own().filter(|own| own.has_scored()).map(drop)
    });
    relay.set(Link::Cut);
    ada.answer(&mut start, 1);
    teacher.finds("Ada", Presence::Gone);
    thread::sleep(5 * timing.patience);
    let truth = "You scored 2, but when last heard the host had 1.";
    assert_eq!(client.shortfall(&start.round).unwrap(), truth);
    relay.set(Link::Up);
    assert_eq!(teacher.kept().round.summary().correct, 2);
}

#[test]
fn reconnecting_stops_at_a_room_with_another_code_and_where_nothing_listens() {
    let timing = Timing { silence: Duration::from_millis(200), ..quick_timing() };
    for is_replaced in [true, false] {
        let teacher = TestClient::host(Hosting { timing, ..hosting() });
        let relay = Relay::to(teacher.address(), Duration::ZERO, 4096);
        let code = Code { address: relay.address, ..teacher.code() };
        let ada = TestClient::enter(Joining { code, timing, ..teacher.joining("Ada") });
        drop(relay);
        let (listen, deadline) = (Some(code.address), Instant::now() + PATIENCE);
        let attempts = std::iter::repeat_with(|| Room::host(Hosting { listen, ..hosting() }, None));
        let attempts = attempts.take_while(|_| is_replaced && Instant::now() < deadline);
        let _next_room = attempts.flatten().take(1).collect_vec();
        assert_eq!(ada.closed(), Closed::HostGone);
    }
}
