//! What players do.

use std::time::Duration;

use itertools::Itertools;

use super::client::*;
use super::relay::Relay;
use crate::engine::{Input, Millis, Score};
use crate::games::race::{MAX_PLAYERS, Presence, RacePace};
use crate::games::{GameKind, Recording};
use crate::room::host::HostError;
use crate::room::limits::Timing;
use crate::room::*;

#[test]
fn a_race_over_a_slow_line_is_kept_as_it_was_played_and_none_of_it_can_be_overheard() {
    let mum = TestClient::host(Hosting { player: Some(player("Mummy")), ..starting_at(2) });
    let relay = Relay::to(mum.address(), Duration::from_millis(30), 3);
    let ada = TestClient::enter(via(&relay, mum.joining("Adelaide")));
    let played = ada.race(1);
    let mut start = mum.start();
    let kept = mum.kept();
    assert_eq!(kept.player, player("Adelaide"));
    assert_eq!(Recording::of(&kept.round), Recording::of(&played));
    mum.answer(&mut start, 2);
    let podium = mum.podium();
    assert_eq!(board(&podium), ["Mummy 2 finished", "Adelaide 1 finished"]);
    assert!(mum.close().is_empty());
    assert_eq!((ada.podium(), ada.closed()), (podium, Closed::ByHost));

    let (overheard, secret) = (relay.overheard(), u32::from_be_bytes(mum.code().secret.to_bytes()));
    assert!(overheard.contains("\"version\":3") && overheard.len() > 1000);
    for private in ["Adelaide", "Mummy", "99999", "submit", &format!(":{secret},")] {
        assert!(!overheard.contains(private), "{private}");
    }
}

#[test]
fn forty_guests_of_one_name_and_address_all_race() {
    let _turn = many_sockets();
    let teacher = TestClient::host(starting_at(40));
    let class = (0..40).map(|_| TestClient::join(teacher.joining("Sam"))).collect_vec();
    assert_eq!(class.iter().map(TestClient::name).unique().count(), 40);
    for (think, pupil) in (0..).zip(&class) {
        // Rounds with the same keys at the same moments would be taken for copies of one.
        let mut start = pupil.start();
        start.go -= Duration::from_secs(think);
        pupil.answer(&mut start, 2);
    }
    assert!(!teacher.start().plays);
    let podium = teacher.podium();
    assert!(board(&podium).iter().all(|row| row.ends_with(" 2 finished")));
    assert!(class.iter().all(|pupil| pupil.podium() == podium));
    assert_eq!(teacher.close().iter().map(|it| it.player.key()).unique().count(), 40);
}

#[test]
fn one_more_than_the_room_holds_is_told_so() {
    let teacher = TestClient::host(hosting());
    let _class = (0..MAX_PLAYERS).map(|it| teacher.local(&it.to_string(), false)).collect_vec();
    assert_eq!(TestClient::join(teacher.joining("Late")).closed(), Closed::Full);
    assert!(matches!(Room::host(starting_at(MAX_PLAYERS + 1), None), Err(HostError::Players)));
}

#[test]
fn a_local_player_races_beside_a_guest_and_saves_their_own_round() {
    let teacher = TestClient::host(hosting());
    let (ada, bea) = (teacher.guest("Ada"), teacher.local("Bea", true));
    assert_eq!(teacher.local("ADA", false).closed(), Closed::NameInUse);
    bea.status(|status| status.is_waiting);
    bea.say("admit");
    teacher.say("handicap");
    let status = teacher.status(|status| status.lobby.options.handicap);
    assert_eq!(status.lobby.members[1].presence, Presence::Waiting);
    teacher.say("admit");
    teacher.say("start");
    bea.room.set_reachable(false);
    ada.race(1);
    ada.sees("Bea 0 dropped");
    bea.room.set_reachable(true);
    bea.race(0);
    assert_eq!(board(&bea.podium()), ["Bea 2 finished", "Ada 1 finished"]);
    assert_eq!(teacher.close().iter().map(|it| &it.player).collect_vec(), [&player("Ada")]);
    assert_eq!(bea.closed(), Closed::ByHost);
}

#[test]
fn a_latecomer_joins_a_timed_sprint_for_the_time_left() {
    let work = work(GameKind::Sprint, "seconds = 600\nquestions = 2");
    let teacher = TestClient::host(Hosting { work, ..starting_at(1) });
    let ada = teacher.guest("Ada");
    let first = ada.race(0).game().playable().asked();
    teacher.podium();
    teacher.say("start");
    let mut rematch = ada.start();
    std::thread::sleep(Duration::from_millis(2));
    let late = teacher.guest("Late").race(0);
    ada.answer(&mut rematch, 2);
    let countdown = late.game().playable().countdown().unwrap();
    assert!((Millis::from_seconds(570)..Millis::from_seconds(600)).contains(&countdown));
    assert_eq!(late.game().playable().asked(), rematch.round.game().playable().asked());
    assert_ne!(late.game().playable().asked(), first);
    assert!(board(&teacher.podium()).contains(&"Late 2 finished".into()));
}

#[test]
fn a_latecomer_to_any_other_race_is_told_of_it_and_is_in_the_next() {
    let teacher = TestClient::host(starting_at(1));
    let ada = teacher.guest("Ada");
    teacher.start();
    let late = teacher.guest("Late");
    assert!(late.room.status().is_left_out());
    ada.race(0);
    late.status(|status| !status.lobby.is_racing());
    assert!(late.room.news().is_none());
    teacher.say("start");
    assert!(late.start().plays);
}

#[test]
fn a_guest_who_never_plays_holds_up_the_podium_only_so_long() {
    let timing = Timing { patience: Duration::from_millis(50), ..timing() };
    let teacher = TestClient::host(Hosting { timing, ..starting_at(1) });
    let _idle = teacher.guest("Idle");
    assert_eq!(board(&teacher.podium()), ["Idle 0 racing"]);
}

#[test]
fn when_the_host_closes_the_room_it_keeps_what_it_has_and_a_guest_gets_no_podium() {
    let teacher = TestClient::host(starting_at(1));
    let ada = teacher.guest("Ada");
    ada.answer(&mut ada.start(), 1);
    ada.sees("Ada 1 racing");
    assert_eq!(teacher.close()[0].round.summary().correct, 1);
    let last = ada.until(|news| Some(news).filter(|news| !matches!(news, News::Lanes(_))));
    assert!(matches!(last, News::Closed(Closed::ByHost)), "{last:?}");
}

#[test]
fn a_guest_who_leaves_at_once_has_still_been_heard() {
    let teacher = TestClient::host(starting_at(1));
    let ada = teacher.guest("Ada");
    ada.race(0);
    ada.room.leave();
    assert_eq!(ada.closed(), Closed::Left);
    assert_eq!(board(&teacher.podium()), ["Ada 2 finished"]);
    teacher.finds("Ada", Presence::Gone);
    assert_eq!(teacher.guest("Ada").name(), "Ada");
}

#[test]
fn a_round_that_was_paused_is_refused_and_not_kept() {
    let teacher = TestClient::host(starting_at(1));
    let guest = teacher.guest("Ada");
    let mut round = guest.start().round;
    round.engine.update(Millis::ZERO, Some(Input::line("99999")));
    round.engine.update(Millis::ZERO, Some(Input::Pause));
    guest.room.report(&round);
    assert_eq!(board(&guest.podium()), ["Ada 0 disqualified"]);
    assert!(teacher.close().is_empty());
}

#[test]
fn the_lobby_says_when_a_handicap_would_be_level_and_a_pace_can_come_during_the_count_in() {
    let timing = Timing { count_in: Duration::from_secs(10), ..timing() };
    let teacher = TestClient::host(Hosting { timing, ..hosting() });
    teacher.say("handicap");
    let [ada, bea] = ["Ada", "Bea"].map(|name| teacher.guest(name));
    let pace = |ranking_score| {
        Some(RacePace { ranking_score: Score::each(ranking_score), time: Millis(9000) })
    };
    ada.room.bring_pace(pace(2));
    assert!(bea.room.status().lobby.is_level);
    teacher.say("start");
    bea.start();
    bea.room.bring_pace(pace(1));
    teacher.status(|status| !status.lobby.is_level);
    let targets = |news| match news {
        News::Lanes(lanes) => Some(lanes.lanes().iter().map(|it| it.target).collect_vec()),
        _ => None,
    };
    ada.until(|news| targets(news).filter(|targets| *targets == [pace(2), pace(1)]));
}
