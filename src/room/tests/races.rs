//! What players do.

use std::time::Duration;

use itertools::Itertools;

use super::client::*;
use super::relay::Relay;
use crate::engine::{Input, Millis, Score};
use crate::games::race::{Allowances, MAX_PLAYERS, RaceFormat, RacePace, RaceTally};
use crate::games::{Player, Recording};
use crate::room::*;
use crate::testing::changes;

#[test]
fn a_race_over_a_bad_line_is_kept_as_it_was_played() {
    let (mut mum, host) =
        TestClient::host(Hosting { player: Some(player("Mum")), starts_at: Some(2), ..hosting() });
    let relay = Relay::to(host.code().address, Duration::from_millis(30), 3);
    let mut ace = TestClient::guest(via(relay.address, joining(&host, "ACE")));
    let mut start = mum.start();
    mum.answer(&mut start, 1);
    let played = ace.race(1);
    let (name, kept) = mum.kept();
    assert_eq!((name, Recording::of(&kept)), (player("ACE"), Recording::of(&played)));
    assert!(Recording::of(&kept).replay().is_ok());
    assert_eq!(played.game().playable().asked(), start.round.game().playable().asked());
    ace.sees("Mum 1 racing");
    host.end_race();
    let podium = mum.podium();
    assert_eq!(board(&podium), ["ACE 2 finished", "Mum 1 stopped"]);
    mum.outbox.leave();
    assert_eq!(mum.closed(), Closed::Left);
    assert_eq!((ace.podium(), ace.closed()), (podium, Closed::HostGone));
}

#[test]
fn forty_guests_of_one_name_and_address_all_race() {
    let (teacher, host) = TestClient::host(Hosting { starts_at: Some(40), ..hosting() });
    let mut class = (0..40).map(|_| TestClient::join(joining(&host, "guest"))).collect_vec();
    assert_eq!(class.iter().map(TestClient::name).unique().count(), 40);
    class.iter_mut().for_each(|pupil| drop(pupil.race(0)));
    assert_eq!(teacher.start().seat, None);
    assert_eq!((0..40).map(|_| teacher.kept().0.key()).unique().count(), 40);
    let podium = teacher.podium();
    assert!(board(&podium).iter().all(|row| row.ends_with(" 2 finished")));
    assert!(class.iter().all(|pupil| pupil.podium() == podium));
}

#[test]
fn one_more_than_the_room_holds_is_told_so() {
    let (_teacher, host) = TestClient::host(hosting());
    let _class = (0..MAX_PLAYERS).map(|_| TestClient::guest(joining(&host, "guest"))).collect_vec();
    assert_eq!(TestClient::join(joining(&host, "Late")).closed(), JoinError::Full.into());
    let too_many = Hosting { starts_at: Some(MAX_PLAYERS + 1), ..hosting() };
    assert!(matches!(crate::room::host(too_many, drop), Err(HostError::Players)));
}

#[test]
fn a_guest_who_drops_is_marked_and_comes_back_to_their_tally() {
    let (teacher, host) = TestClient::host(hosting());
    let relay = Relay::to(host.code().address, Duration::ZERO, 64);
    let mut ace = TestClient::guest(via(relay.address, joining(&host, "ACE")));
    let zap = TestClient::guest(joining(&host, "ZAP"));
    host.start();
    let mut first = ace.start();
    ace.answer(&mut first, 1);
    zap.sees("ACE 1 racing");
    relay.cut();
    zap.sees("ACE 1 dropped");
    assert_eq!(ace.closed(), Closed::HostGone);
    assert_eq!(teacher.kept().1.summary().correct, 1);

    let back = TestClient::join(joining(&host, "ace"));
    assert_eq!(back.name(), "ACE");
    assert!(back.lobby(|_| true).racing);
    host.end_race();
    let lobby = back.lobby(|lobby| !lobby.racing);
    assert_eq!(lobby.members[0].tally, RaceTally { races: 1, wins: 1, points: 1 });
    host.start();
    let rematch = back.until(|news| match news {
        News::Lobby(_) => None,
        News::Start(start) => Some(start),
        other => panic!("a late joiner heard {other:?}"),
    });
    assert_ne!(rematch.round.origin.seed, first.round.origin.seed);
}

#[test]
fn a_line_that_goes_quiet_is_found_out_at_both_ends() {
    let [heartbeat, silence] = [20, 600].map(Duration::from_millis);
    let timing = Timing { heartbeat, silence, ..timing() };
    let (teacher, host) = TestClient::host(Hosting { timing, ..hosting() });
    let _idle = TestClient::guest(Joining { timing, ..joining(&host, "Idle") });
    let relay = Relay::to(host.code().address, Duration::ZERO, 64);
    let ace = TestClient::guest(via(relay.address, Joining { timing, ..joining(&host, "ACE") }));
    relay.mute();
    assert_eq!(ace.closed(), Closed::HostGone);
    let lobby = teacher.lobby(|lobby| lobby.members.iter().any(|member| !member.present));
    assert_eq!(lobby.members.iter().map(|member| member.present).collect_vec(), [true, false]);
}

#[test]
fn a_guest_who_never_plays_does_not_hold_up_the_podium() {
    let race = Allowances { late: Millis(50), idle: Millis(50), ..Allowances::default() };
    let rules = hosting().format.rules().clone().with(&changes("seconds = 'off'"));
    let format = RaceFormat::new(rules.unwrap(), Default::default()).unwrap();
    let timing = Timing { race, ..timing() };
    let (teacher, host) =
        TestClient::host(Hosting { format, timing, starts_at: Some(1), ..hosting() });
    let _idle = TestClient::guest(joining(&host, "Idle"));
    assert_eq!(board(&teacher.podium()), ["Idle 0 stopped"]);
}

#[test]
fn when_the_host_goes_a_guest_gets_no_podium_and_plays_on() {
    let (teacher, host) = TestClient::host(Hosting { starts_at: Some(1), ..hosting() });
    let mut ace = TestClient::guest(joining(&host, "ACE"));
    let mut start = ace.start();
    ace.answer(&mut start, 1);
    teacher.sees("ACE 1 racing");
    teacher.outbox.leave();
    assert_eq!(teacher.kept().0, player("ACE"));
    let last = ace.until(|news| Some(news).filter(|news| !matches!(news, News::Lanes(_))));
    assert!(matches!(last, News::Closed(Closed::HostGone)), "{last:?}");
    ace.answer(&mut start, 1);
    assert_eq!(start.round.summary().correct, 2);
}

#[test]
fn a_guest_who_leaves_at_once_has_still_been_heard() {
    let (teacher, host) = TestClient::host(Hosting { starts_at: Some(1), ..hosting() });
    let mut ace = TestClient::guest(joining(&host, "ACE"));
    ace.race(0);
    ace.outbox.leave();
    assert_eq!(ace.closed(), Closed::Left);
    assert_eq!(board(&teacher.podium()), ["ACE 2 finished"]);
}

#[test]
fn a_removed_guest_is_told_and_leaves_the_lanes() {
    let (mut mum, host) =
        TestClient::host(Hosting { player: Some(Player::default()), ..hosting() });
    let rude = TestClient::guest(joining(&host, "guest"));
    let told = |news| match news {
        News::Joined(player) => Some(format!("+{player}")),
        News::Left(player) => Some(format!("-{player}")),
        _ => None,
    };
    assert_eq!([mum.until(told), rude.until(told)], ["+guest 2", "+guest"]);
    host.start();
    let mut start = mum.start();
    host.remove(Player::default());
    host.remove(player("GUEST 2"));
    assert_eq!((rude.closed(), mum.until(told)), (Closed::Removed, "-guest 2".into()));
    mum.answer(&mut start, 2);
    assert_eq!(board(&mum.podium()), ["guest 2 finished"]);
}

#[test]
fn a_pause_or_a_time_from_the_future_is_refused_and_not_kept() {
    let (teacher, host) = TestClient::host(Hosting { starts_at: Some(2), ..hosting() });
    let guests = ["A", "B"].map(|name| TestClient::guest(joining(&host, name)));
    let fouls = [(0, Input::Pause), (50_000, Input::line("1"))];
    for (mut guest, (at, input)) in guests.into_iter().zip(fouls) {
        let mut round = guest.start().round;
        round.engine.update(Millis::ZERO, Some(Input::line("99999")));
        round.engine.update(Millis(at), Some(input));
        guest.outbox.report(&round);
    }
    let podium = teacher.until(|news| match news {
        News::Keep { player, .. } => panic!("kept {player}"),
        News::Podium(podium) => Some(podium),
        _ => None,
    });
    assert_eq!(board(&podium), ["A 0 disqualified", "B 0 disqualified"]);
}

#[test]
fn a_move_from_the_last_race_is_no_part_of_the_next() {
    let (teacher, host) = TestClient::host(Hosting { starts_at: Some(1), ..hosting() });
    let mut ace = TestClient::guest(joining(&host, "ACE"));
    let mut old = ace.start();
    host.end_race();
    teacher.podium();
    host.start();
    teacher.start();
    ace.answer(&mut old, 1);
    let played = ace.race(0);
    assert_eq!(Recording::of(&teacher.kept().1), Recording::of(&played));
}

#[test]
fn a_pace_brought_during_the_count_in_sets_the_target() {
    let timing = Timing { count_in: Duration::from_secs(10), ..timing() };
    let (_teacher, host) = TestClient::host(Hosting { timing, starts_at: Some(1), ..hosting() });
    host.set_handicap(true);
    let ace = TestClient::guest(joining(&host, "ACE"));
    ace.start();
    let pace = RacePace { merit: Score::each(2), time: Millis(9000) };
    ace.outbox.bring(Some(pace));
    let target = |news| if let News::Lanes(lanes) = news { lanes.lanes()[0].target } else { None };
    assert_eq!(ace.until(target), pace);
}
