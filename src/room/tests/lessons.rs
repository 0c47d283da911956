//! Setting the work, tests, and what a rename carries with it.

use std::time::Duration;

use itertools::Itertools;

use super::client::*;
use super::relay::Link;
use crate::engine::{Input, Millis, Score, Seed};
use crate::games::race::{ActivityState, Presence, RacePace};
use crate::games::{GameKind, Recording, Round};
use crate::room::limits::Timing;
use crate::room::*;

const TEST: &str = "questions = 2\nseconds = 'off'\nfeedback = false";

fn lesson(rules: &str) -> Hosting {
    let options = RoomOptions { is_lesson: true, work_only: true, ..RoomOptions::default() };
    let mut work = work(GameKind::Sprint, rules);
    // Rounds with one seed and the same keys, to the millisecond, would be taken for copies.
    work.seed = None;
    Hosting { work, options, ..hosting() }
}

/// A round of the room's work, for `pupil` to play alone.
fn alone(pupil: &TestClient) -> Round {
    let profile = joining("FDEQ-Q22B-2X".parse().unwrap(), "Anyone").profile;
    profile.start(&profile.plan_of_work(&pupil.room.status().work.unwrap()).unwrap()).unwrap()
}

fn give(pupil: &TestClient, round: &mut Round, is_right: bool) {
    let right = round.turns().pop().unwrap().question.answer_text();
    let at = round.engine.now() + Millis(900);
    round.engine.update(at, Some(Input::line(if is_right { &right } else { "99999" })));
    pupil.room.report_alone(round);
}

#[track_caller]
fn sees_doing(teacher: &TestClient, words: &str) {
    teacher.status(|it| {
        it.host.as_ref().unwrap().activities.values().any(|it| it.to_string() == words)
    });
}

#[test]
fn the_work_changes_with_nobody_rejoining_and_a_race_that_is_running_keeps_its_rules() {
    let teacher = TestClient::host(starting_at(1));
    let ada = teacher.guest("Ada");
    let (mut start, before) = (ada.start(), ada.room.status().work);
    teacher.room.set_work(work(GameKind::Sprint, "tables = [7]\noperators = 1\nquestions = 2"));
    ada.status(|status| status.work != before);
    ada.answer(&mut start, 2);
    assert_eq!(board(&teacher.podium()), ["Ada 2 finished"]);
    teacher.say("start");
    let sevens = ada.race(0);
    assert!(sevens.turns().iter().all(|turn| turn.question.to_string().contains('7')));
    assert_ne!(sevens.origin.seed, start.round.origin.seed);
}

#[test]
fn the_host_sees_who_is_stuck_and_who_is_done_and_gets_a_round_played_through_a_cut() {
    let teacher = TestClient::host(lesson("questions = 40\nseconds = 'off'"));
    let relay = teacher.relay();
    let ada = TestClient::enter(via(&relay, teacher.joining("Ada")));
    let mut round = alone(&ada);
    give(&ada, &mut round, true);
    sees_doing(&teacher, "Sprint 1/1");
    for _ in 0..3 {
        give(&ada, &mut round, false);
    }
    sees_doing(&teacher, "stuck 1/2");
    relay.set(Link::Cut);
    for _ in 0..39 {
        give(&ada, &mut round, true);
    }
    relay.set(Link::Up);
    assert_eq!(Recording::of(&teacher.kept().round), Recording::of(&round));
    sees_doing(&teacher, "done 39/40");
    assert!(teacher.close().is_empty());
}

#[test]
fn a_lessons_seed_gives_the_same_questions_to_those_who_start_alone_but_a_tests_is_kept_back() {
    for (mut hosting, is_told) in [(lesson(""), true), (lesson(TEST), false), (hosting(), false)] {
        hosting.work.seed = Some(Seed(42));
        let teacher = TestClient::host(hosting);
        let ada = teacher.guest("Ada");
        assert_eq!(alone(&ada).origin.seed == Seed(42), is_told);
        teacher.say("start");
        assert_eq!(ada.start().round.origin.seed, Seed(42));
    }
}

#[test]
fn a_long_silence_is_being_stuck() {
    let timing = Timing { stuck: Duration::from_millis(20), ..timing() };
    let teacher = TestClient::host(Hosting { timing, ..lesson("") });
    let ada = teacher.guest("Ada");
    ada.room.report_alone(&alone(&ada));
    let state = |room: &Room| Some(room.status().host?.activities.into_values().next()?.state);
    teacher.wait(|room| state(room).filter(|&state| state == ActivityState::Stuck));
}

#[test]
fn what_cannot_be_raced_is_begun_together_by_all_who_are_admitted() {
    let teacher = TestClient::host(Hosting { work: work(GameKind::Word, ""), ..hosting() });
    let (ada, waiting) = (teacher.guest("Ada"), teacher.local("Bea", true));
    waiting.status(|status| status.is_waiting);
    teacher.say("start");
    ada.until(|news| matches!(news, News::Begin).then_some(()));
    assert_eq!(alone(&ada).kind(), GameKind::Word);
    assert!(waiting.room.news().is_none());
}

#[test]
fn each_sits_a_test_once_when_ready_and_no_other_mark_reaches_them() {
    let teacher = TestClient::host(lesson(TEST));
    let [ada, bea, cy] = ["Ada", "Bea", "Cy"].map(|name| teacher.guest(name));
    ada.room.sit_test();
    let first = ada.race(0);
    assert_eq!(board(&teacher.podium()), ["Ada 0 finished"]);
    ada.room.sit_test();
    bea.room.sit_test();
    let mut second = bea.start();
    teacher.say("start");
    let third = cy.race(0);
    bea.answer(&mut second, 2);
    assert!([&second.round, &third].iter().all(|it| it.origin.seed == first.origin.seed));
    let marks = bea.sees("Bea 2 finished").lanes().iter().map(|lane| lane.figure).collect_vec();
    assert_eq!(marks, [2, 0, 0].map(Score::each));
    teacher.status(|status| !status.lobby.is_racing());
    assert!(teacher.room.status().lobby.members.iter().all(|member| member.wins == 0));
    assert_eq!(teacher.close().iter().map(|it| it.round.summary().correct).collect_vec(), [2; 3]);
}

#[test]
fn signing_out_gives_no_second_go_at_a_test_and_keeps_nobody_out() {
    let teacher = TestClient::host(lesson(TEST));
    let [ada, bea] = ["Ada", "Bea"].map(|name| teacher.local(name, false));
    bea.room.sit_test();
    let mut unfinished = bea.start();
    ada.room.sit_test();
    ada.race(0);
    ada.room.leave();
    teacher.finds("Ada", Presence::Gone);

    let again = teacher.local("ada", false);
    again.status(|it| it.seat.is_some_and(|seat| it.lobby.sitters.contains(&seat)));
    again.room.sit_test();
    teacher.say("start");
    bea.answer(&mut unfinished, 2);
    assert_eq!(board(&teacher.podium()), ["Ada 0 finished", "Bea 0 finished"]);

    teacher.room.remove(teacher.finds("ada", Presence::Here));
    let third = teacher.local("Ada", true);
    third.status(|status| status.is_waiting);
    teacher.say("admit");
    teacher.finds("Ada", Presence::Here);
    third.room.sit_test();
    assert!(third.start().plays, "removal gives another go");
}

#[test]
fn a_rename_takes_only_its_own_seats_rounds_and_can_be_undone() {
    let teacher = TestClient::host(lesson("questions = 1\nseconds = 'off'"));
    let home = &teacher.home.as_ref().unwrap().0;
    let play_as = |name: &str| {
        let pupil = teacher.guest(name);
        pupil.status(|status| status.work.is_some());
        give(&pupil, &mut alone(&pupil), true);
        teacher.kept();
        pupil
    };
    for name in ["Bo", "Tom"] {
        play_as(name).room.leave();
        teacher.finds(name, Presence::Gone);
    }
    let _mistaken = play_as("Bo");
    let seat = teacher.finds("Bo", Presence::Here);
    teacher.room.rename(seat, player("Tom"));
    teacher.room.rename(seat, player("Cy"));
    let owners = || home.archive.games().map(|it| it.unwrap().player).sorted().join(" ");
    teacher.finds("Cy", Presence::Here);
    teacher.room.close();
    assert_eq!(owners(), "Bo Cy Tom");
    assert!(home.players.undo().unwrap().contains("the renaming of Tom to Cy in a room"));
    assert_eq!(owners(), "Bo Tom Tom");
}

#[test]
fn undoing_a_merge_gives_back_what_was_played_since_in_a_room() {
    let teacher = TestClient::host(lesson("questions = 1\nseconds = 'off'"));
    let home = &teacher.home.as_ref().unwrap().0;
    for name in ["Ada", "Bob"] {
        home.players.switch_to(player(name));
    }
    home.players.merge(&player("Bob"), &player("Ada")).unwrap();
    let bob = teacher.guest("Bob");
    bob.status(|status| status.work.is_some());
    give(&bob, &mut alone(&bob), true);
    assert_eq!(teacher.kept().player, player("Ada"));
    home.players.undo().unwrap();
    assert_eq!(teacher.history()[0].player, player("Bob"));
}

#[test]
fn a_race_ends_at_the_buzzer_unless_the_host_asks_for_overtime() {
    for (rules, command, is_over) in
        [("", "buzzer", true), ("", "overtime", false), ("overtime = true", "admit", false)]
    {
        let teacher =
            TestClient::host(Hosting { work: work(GameKind::Sprint, rules), ..hosting() });
        let ada = teacher.guest("Ada");
        teacher.say(command);
        teacher.say("start");
        let mut round = ada.start().round;
        round.engine.update(Millis::from_seconds(86), None);
        assert_eq!(round.engine.is_over(), is_over, "{rules} {command}");
    }
}

#[test]
fn a_rename_carries_the_rounds_and_wins_and_takes_the_new_names_target() {
    let rules = "questions = 2\nseconds = 30";
    let teacher = TestClient::host(Hosting { work: work(GameKind::Sprint, rules), ..hosting() });
    let home = &teacher.home.as_ref().unwrap().0;
    let (typo, bea) = (teacher.guest("Dda"), teacher.guest("Bea"));
    // Dad's record was made alone, and so with overtime.
    let mut record = alone(&typo);
    for _ in 0..2 {
        give(&teacher, &mut record, true);
    }
    home.archive.profile_of(player("Dad")).save(&record, false).unwrap();
    teacher.kept();
    teacher.say("start");
    let mut slow = typo.start();
    slow.go -= Duration::from_secs(9);
    typo.answer(&mut slow, 2);
    let mut start = bea.start();
    start.round.leave(Millis::ZERO);
    bea.room.report(&start.round);
    assert_eq!(teacher.kept().player, player("Dda"));

    typo.room.bring_pace(Some(RacePace { ranking_score: Score::each(9), time: Millis(1) }));
    let seat = teacher.finds("Dda", Presence::Here);
    teacher.room.rename(seat, player("Dad"));
    teacher.status(|status| status.lobby.member(seat).is_some_and(|it| it.wins == 1));
    teacher.say("handicap");
    teacher.say("start");
    typo.start();
    let target = RacePace { ranking_score: Score::each(2), time: Millis(1800) };
    typo.until(|news| match news {
        News::Lanes(lanes) => (lanes.of_seat(seat)?.target == Some(target)).then_some(()),
        _ => None,
    });
    assert_eq!(teacher.history().iter().map(|it| it.player.to_string()).collect_vec(), ["Dad"; 2]);
    assert!(home.archive.roster().find(&player("Dda")).is_none());
}

#[test]
fn wins_survive_signing_out() {
    let teacher = TestClient::host(starting_at(1));
    let ada = teacher.local("Ada", false);
    ada.race(0);
    ada.podium();
    ada.room.leave();
    teacher.finds("Ada", Presence::Gone);
    let again = teacher.local("ada", false);
    assert_eq!(again.wait(|room| room.status().me().map(|me| me.wins)), 1);
}

#[test]
fn no_two_commands_that_are_offered_together_share_a_key() {
    let teacher = TestClient::host(hosting());
    let mut client = Client::new(teacher.room.clone());
    while client.next_event().is_some() {}
    let offered = COMMANDS.iter().filter(|command| (command.is_offered)(&client));
    assert!(offered.map(|command| command.key).all_unique());
    assert!(
        COMMANDS
            .iter()
            .all(|it| HostCommand::read(&it.word.to_uppercase()).unwrap().0.word == it.word)
    );
}
