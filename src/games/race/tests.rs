use itertools::Itertools;
use proptest::prelude::*;

use super::lane::Foul;
use super::*;
use crate::engine::{Ending, Input, Millis, Score, Seed, Summary, Timed};
use crate::games::{GameKind, Player, Recording, Round};
use crate::testing::{any_input, round, seeded, sprint};

fn player(name: &str) -> Player {
    name.parse().unwrap()
}

/// The answer to each of its first forty questions is 1.
fn ones(changes: &str) -> Round {
    round(sprint(changes, &["1"; 40]))
}

fn race(changes: &str, names: &[&str]) -> Race {
    let mut race = Race::default();
    for (seat, name) in (0..).zip(names) {
        race.add(SeatId(seat), player(name), ones(changes), Millis::ZERO);
    }
    race
}

fn buzzer(race: &mut Race) {
    let minute = Millis::from_seconds(60);
    for seat in race.seat_ids() {
        race.play(seat, Move::Clock(minute), minute);
    }
}

fn timed(at: u64, input: Input) -> Move {
    Move::Input(Timed { at: Millis(at), input })
}

/// Right answers that take no time to arrive.
fn hits(race: &mut Race, seat: u32, times: impl IntoIterator<Item = u64>) {
    for at in times {
        race.play(SeatId(seat), timed(at, Input::line("1")), Millis(at));
    }
}

fn board(standings: &Standings) -> String {
    let row = |lane: &Lane| {
        let percent = lane.percent.map(|percent| format!(" {percent}%")).unwrap_or_default();
        format!("{}. {} {}{percent} {}", lane.place.unwrap(), lane.player, lane.figure, lane.status)
    };
    standings.lanes().iter().map(row).join(", ")
}

fn pace(ranking_score: usize, seconds: u32) -> Option<RacePace> {
    Some(RacePace {
        ranking_score: Score::each(ranking_score),
        time: Millis::from_seconds(seconds),
    })
}

#[test]
fn only_games_of_questions_can_be_raced() {
    assert!(RaceFormat::new(GameKind::Storm.defaults()).is_some());
    assert!(RaceFormat::new(GameKind::Word.defaults()).is_none());
}

#[test]
fn a_tie_at_the_buzzer_goes_to_whoever_got_there_first_even_if_it_is_heard_last() {
    let mut race = race("overtime = false", &["Late", "Early"]);
    hits(&mut race, 0, [1000, 40_000]);
    race.standings();
    hits(&mut race, 1, [2000, 30_000]);
    race.play(SeatId(1), timed(50_000, Input::line("9")), Millis(70_000));
    buzzer(&mut race);
    assert_eq!(board(&race.standings()), "1. Early 2 finished, 2. Late 2 finished");
}

#[test]
fn lanes_rank_by_merit_then_by_who_got_there_first() {
    let mut race = race("", &["A", "B", "C", "D", "E"]);
    hits(&mut race, 0, [900]);
    hits(&mut race, 1, [500]);
    hits(&mut race, 2, [1000, 2000]);
    assert_eq!(
        board(&race.standings()),
        "1. C 2 racing, 2. B 1 racing, 3. A 1 racing, 4. D 0 racing, 4. E 0 racing"
    );
}

#[test]
fn gaps_count_for_nothing_under_a_handicap() {
    let rules = "seconds = 'off'\nquestions = 3\nquestion_seconds = 5\ngap_seconds = 3";
    let mut race = race(rules, &["A"]);
    race.handicap(|_| paces([pace(3, 6)]));
    hits(&mut race, 0, [1000, 5000, 9000]);
    assert_eq!(race.standings().lanes()[0].result(), "3 (200%)");
}

#[test]
fn stopping_early_wins_no_tie() {
    let mut race = race("seconds = 5\novertime = false", &["A", "B"]);
    hits(&mut race, 0, [100]);
    hits(&mut race, 1, [4000]);
    race.play(SeatId(0), timed(200, Input::End), Millis(200));
    race.play(SeatId(1), Move::Clock(Millis(5000)), Millis(5000));
    assert_eq!(board(&race.standings()), "1. B 1 finished, 2. A 1 stopped");
}

#[test]
fn only_lanes_that_something_happened_in_are_read_again() {
    let mut race = race("", &["A", "B"]);
    assert_eq!(race.changes().len(), 2);
    race.play(SeatId(0), timed(10, Input::Type('1')), Millis(10));
    race.play(SeatId(0), Move::Clock(Millis(1000)), Millis(1000));
    assert!(!race.has_changes());
    hits(&mut race, 1, [12_000]);
    assert_eq!(race.changes().iter().map(|lane| lane.seat.0).collect_vec(), [1]);
}

#[test]
fn with_a_set_number_of_questions_the_handicap_is_in_time() {
    for changes in ["seconds = 'off'\nquestions = 2", "questions = 2"] {
        let mut race = race(changes, &["Parent", "Child"]);
        race.handicap(|seat| paces([pace(2, if seat == SeatId(1) { 20 } else { 4 })]));
        hits(&mut race, 0, [1000, 5000]);
        hits(&mut race, 1, [8000]);
        assert_eq!(race.standings().of_seat(SeatId(1)).unwrap().percent, Some(Score::each(50)));
        hits(&mut race, 1, [16_000]);
        assert_eq!(board(&race.standings()), "1. Child 2 125% finished, 2. Parent 2 80% finished");
    }
}

#[test]
fn targets_need_one_pace_and_are_never_nothing() {
    assert_eq!(handicap::targets(&[None, None]), [None, None]);
    assert_eq!(handicap::targets(&[pace(0, 60), None]), [pace(1, 60); 2]);
    assert_eq!(handicap::targets(&[None, pace(9, 60), pace(2, 60), pace(4, 60)])[0], pace(4, 60));
}

#[test]
fn the_lanes_shown_are_the_leaders_and_the_neighbours() {
    let mut race = race("", &["A"; 12]);
    let standings = race.standings();
    let shown = |rows, seat| {
        nearest_lanes(standings.lanes(), rows, Option::map(seat, SeatId))
            .iter()
            .map(|lane| lane.seat.0)
            .collect_vec()
    };
    assert_eq!(shown(0, Some(7)), [0; 0]);
    assert_eq!(shown(1, Some(7)), [7]);
    assert_eq!(shown(4, Some(7)), [0, 6, 7, 8]);
    assert_eq!(shown(7, Some(7)), [0, 1, 2, 5, 6, 7, 8]);
    assert_eq!(shown(6, Some(11)), [0, 1, 2, 9, 10, 11]);
    assert_eq!(shown(4, None), [0, 1, 2, 3]);
    assert_eq!(shown(99, Some(11)), (0..12).collect_vec());
}

#[test]
fn ghosts_keep_to_their_own_questions_and_finish_with_the_player() {
    let ghost = |name, question, inputs: &[(u64, Input)]| {
        let mut played = round(sprint("questions = 2", &[question; 2]));
        for (at, input) in inputs.iter() {
            drop(played.engine.input(Millis(*at), input.clone()));
        }
        (player(name), Recording::of(&played).replay().unwrap())
    };
    let [seven, nine] = ["7", "9"].map(Input::line);
    let paused = [(100, Input::Pause), (600, Input::Resume), (3500, nine.clone()), (9000, nine)];
    let ghosts =
        vec![ghost("G", "7", &[(1000, seven.clone()), (2000, seven)]), ghost("H", "9", &paused)];
    let mut own = ones("questions = 2");
    let mut race = GhostRace::new(player("Me"), &own, ghosts);
    own.engine.input(Millis(1500), Input::line("1"));
    assert_eq!(board(&race.follow(&own)), "1. G 1 racing, 2. Me 1 racing, 3. H 0 racing");
    assert_eq!(race.deadline(), Some(Millis(2000)));
    own.engine.input(Millis(2500), Input::line("1"));
    assert_eq!(board(&race.follow(&own)), "1. G 2 finished, 2. Me 2 finished, 3. H 2 finished");
    assert_eq!(race.deadline(), None);
}

#[test]
fn a_dealt_round_knows_its_seed() {
    let format = RaceFormat::new(GameKind::Sprint.defaults()).unwrap();
    assert_eq!(format.deal(Seed(7)).unwrap().origin.seed, Seed(7));
}

#[test]
fn a_feed_gives_the_clock_only_when_a_deadline_may_have_run() {
    let (mut own, mut feed) = (ones("seconds = 5\novertime = false"), Feed::default());
    let mut moves = |steps: &[(u64, Option<Input>)]| {
        for (at, input) in steps.iter() {
            drop(own.engine.update(Millis(*at), input.clone()));
        }
        feed.moves(&own)
    };
    let (one, clock) = (|| Input::line("1"), |at| Move::Clock(Millis(at)));
    assert_eq!(moves(&[]), [clock(0)]);
    assert_eq!(moves(&[(1000, None)]), []);
    assert_eq!(moves(&[(2000, Some(one()))]), [timed(2000, one())]);
    assert_eq!(moves(&[(3000, Some(one())), (3001, None)]), [timed(3000, one()), clock(3001)]);
    assert_eq!(moves(&[(5000, None)]), [clock(5000)]);
}

#[test]
fn a_line_costs_its_bytes_and_enter_up_to_the_last_key_allowed() {
    let after = |bytes| {
        let mut race = race("", &["A"]);
        race.play(SeatId(0), timed(0, Input::Line("1".repeat(bytes).into())), Millis::ZERO);
        race.standings().lanes()[0].status
    };
    assert_eq!(after(MAX_KEYS - 1), Status::Racing);
    assert_eq!(after(MAX_KEYS), Status::Disqualified(Foul::TooLong));
}

#[test]
fn an_unprintable_input_is_left_out_of_the_round() {
    let mut race = race("", &["A"]);
    race.play(SeatId(0), timed(0, Input::Line("1\u{202e}".into())), Millis::ZERO);
    assert_eq!(race.round(SeatId(0)).unwrap().engine.log(), []);
}

#[test]
fn a_lane_changes_with_its_target() {
    let mut race = race("", &["A"]);
    race.changes();
    race.handicap(|_| Vec::new());
    assert!(!race.has_changes());
    race.handicap(|_| paces([pace(5, 60)]));
    assert_eq!(race.changes()[0].target, pace(5, 60));
}

#[test]
fn beating_the_countdown_pays_only_once_the_round_is_finished() {
    let mut race = race("questions = 2", &["Quick", "Slow", "Late"]);
    race.handicap(|_| paces([pace(2, 60)]));
    hits(&mut race, 0, [1000, 30_000]);
    hits(&mut race, 1, [1000]);
    hits(&mut race, 2, [1000, 70_000]);
    assert_eq!(
        board(&race.standings()),
        "1. Quick 2 200% finished, 2. Late 2 100% finished, 3. Slow 1 50% racing"
    );
}

#[test]
fn falling_behind_a_target_time_costs_while_still_racing() {
    let mut race = race("questions = 2", &["A"]);
    race.handicap(|_| paces([pace(2, 4)]));
    hits(&mut race, 0, [8000]);
    assert_eq!(board(&race.standings()), "1. A 1 25% racing");
}

#[test]
fn the_middle_pace_is_found_by_rate() {
    let paces = [None, pace(2, 1), pace(1, 8), pace(4, 4)];
    assert_eq!(handicap::targets(&paces)[0], pace(4, 4));
}

fn paces<const N: usize>(paces: [Option<RacePace>; N]) -> Vec<RacePace> {
    paces.into_iter().flatten().collect()
}

#[test]
fn each_foul_puts_a_player_last() {
    let after = |played: Move| {
        let mut race = race("", &["A", "B"]);
        hits(&mut race, 0, [2000]);
        race.play(SeatId(0), played, Millis(3000));
        race.standings().of_seat(SeatId(0)).map(|lane| (lane.place.unwrap(), lane.status)).unwrap()
    };
    let fouled = |foul| (2, Status::Disqualified(foul));
    assert_eq!(after(timed(2000, Input::Erase)), (1, Status::Racing));
    assert_eq!(after(timed(1999, Input::Erase)), fouled(Foul::Backwards));
    assert_eq!(after(Move::Clock(Millis(1999))), (1, Status::Racing));
    // A host that has been asleep finds every guest's clock ahead of its own.
    assert_eq!(after(timed(50_000, Input::Erase)), (1, Status::Racing));
    assert_eq!(after(Move::Clock(Millis(u64::MAX))), fouled(Foul::TooLong));
    assert_eq!(after(timed(3000, Input::Pause)), fouled(Foul::Paused));
}

#[test]
fn an_answer_counts_however_late_it_is_given_or_arrives() {
    let mut race = race("", &["Slow", "Far"]);
    hits(&mut race, 0, [77_000]);
    race.seat(SeatId(1)).unwrap().set_connected(false);
    assert_eq!(board(&race.standings()), "1. Slow 1 finished, 2. Far 0 dropped");
    for at in [1000, 61_000] {
        race.play(SeatId(1), timed(at, Input::line("1")), Millis(3_600_000));
    }
    assert_eq!(board(&race.standings()), "1. Far 2 finished, 2. Slow 1 finished");
}

#[test]
fn a_silent_player_is_waited_for_until_well_after_their_countdown() {
    for (rules, until) in
        [("", 150), ("seconds = 600", 690), ("seconds = 'off'\nquestions = 5", 91)]
    {
        let mut race = race(rules, &["A"]);
        hits(&mut race, 0, [1000]);
        assert_eq!(race.waits_until(Millis(90_000)), Some(Millis::from_seconds(until)), "{rules}");
        race.seat(SeatId(0)).unwrap().stop();
        assert_eq!(race.waits_until(Millis(90_000)), None);
    }
}

#[test]
fn a_players_clock_is_judged_by_their_quickest_move() {
    let mut race = race("", &["A"]);
    assert_eq!(race.clock(SeatId(0), Millis(9000)), None);
    for (at, arrived) in [(0, 20_300), (1000, 21_000), (2000, 29_000)] {
        race.play(SeatId(0), Move::Clock(Millis(at)), Millis(arrived));
    }
    assert_eq!(race.clock(SeatId(0), Millis(30_000)), Some(Millis(10_000)));
}

#[test]
fn a_resumed_round_has_lost_the_time_that_passed_and_trusts_only_a_copy_that_agrees() {
    let hit = |at| Timed { at: Millis(at), input: Input::line("1") };
    for (stored, score) in [(vec![], 1), (vec![hit(1), hit(2)], 2), (vec![hit(5), hit(6)], 1)] {
        let mut round = ones("overtime = false");
        let mut own = round.clone();
        for Timed { at, input } in stored {
            own.engine.update(at, Some(input));
        }
        own.leave(Millis(9));
        Resume { inputs: vec![hit(1)], clock: Millis(45_000) }.apply(&mut round, Some(&own));
        assert_eq!(
            (round.summary().correct, round.engine.deadline()),
            (score, Some(Millis(15_000)))
        );
    }
}

#[test]
fn only_a_countdown_with_five_seconds_left_can_be_joined_late() {
    let left = |game: GameKind, elapsed| {
        let format = RaceFormat::new(game.defaults()).unwrap();
        format
            .for_time_left(Millis(elapsed))
            .map(|it| it.deal(Seed(1)).unwrap().game().playable().countdown().unwrap().0 / 1000)
    };
    let sprints = [22_400, 55_000, 55_001].map(|elapsed| left(GameKind::Sprint, elapsed));
    assert_eq!((sprints, left(GameKind::Storm, 1)), ([Some(37), Some(5), None], None));
}

#[test]
fn a_child_beats_a_parent_on_share_of_target() {
    let mut race = race("overtime = false", &["Parent", "Child", "New"]);
    race.handicap(|seat| paces([[pace(30, 60), pace(5, 60), None][seat.0 as usize]]));
    hits(&mut race, 0, 1..=27);
    hits(&mut race, 1, 1..=6);
    hits(&mut race, 2, 1..=5);
    buzzer(&mut race);
    assert_eq!(
        board(&race.standings()),
        "1. Child 6 120% finished, 2. New 5 100% finished, 3. Parent 27 90% finished"
    );
}

/// How many races a player wins with these `scores`, against one who makes 11 of a target of 10.
fn wins_under_handicap(scores: &[u64], stops_early: bool) -> usize {
    let mut members = Members::default();
    let [sly, _] = ["Sly", "True"].map(|name| members.add(player(name), Presence::Here).unwrap());
    for (number, &score) in scores.iter().enumerate() {
        let mut race = race("overtime = false", &["Sly", "True"]);
        race.handicap(|seat| if seat == sly { members.paces(sly) } else { paces([pace(10, 60)]) });
        hits(&mut race, 0, 1..=score);
        hits(&mut race, 1, 1..=11);
        if stops_early && number > 0 {
            race.play(sly, timed(59_000, Input::End), Millis(59_000));
        }
        buzzer(&mut race);
        for (seat, result) in race.results() {
            members.record(number, seat, result);
        }
    }
    members.get(sly).unwrap().wins
}

#[test]
fn throwing_races_buys_one_win_at_most() {
    assert_eq!(wins_under_handicap(&[3, 20, 20, 20], false), 1);
    assert_eq!(wins_under_handicap(&[3, 20, 3, 3, 3, 3, 3, 20], false), 1);
    assert_eq!(wins_under_handicap(&[3, 20, 20, 20], true), 1);
}

#[test]
fn a_race_that_began_level_stays_level() {
    let mut race = race("", &["A", "B"]);
    hits(&mut race, 0, [1]);
    race.handicap(|_| paces([pace(5, 60)]));
    assert!(race.standings().lanes().iter().all(|lane| lane.target.is_none()));
}

#[test]
fn a_pace_is_that_of_the_best_finished_round() {
    let round = |ranking_score| Summary {
        ending: Ending::Completed,
        ranking_score: Score::each(ranking_score),
        elapsed: Millis(60_000),
        answers: 1,
        ..Summary::default()
    };
    let rounds = [round(20), round(3), Summary { ending: Ending::Abandoned, ..round(99) }];
    assert_eq!(RacePace::best_of(&rounds), pace(20, 60));
    assert_eq!(RacePace::best_of(&[]), None);
}

#[test]
fn a_round_with_no_answer_wins_nothing_and_sets_no_pace() {
    let mut race = race("overtime = false", &["A"]);
    buzzer(&mut race);
    assert_eq!(race.results(), [(SeatId(0), members::RaceResult { won: false, pace: None })]);
}

#[test]
fn nobody_wins_with_nothing() {
    let mut race = race("overtime = false", &["A", "B"]);
    race.play(SeatId(0), timed(10, Input::line("9")), Millis(10));
    buzzer(&mut race);
    assert!(race.results().iter().all(|(_, result)| !result.won));
    let board = Board { standings: race.standings(), ..Board::default() };
    assert_eq!(board.headline(), "Nobody scored, so nobody wins.");
}

#[test]
fn with_leaders_only_nobody_is_named_as_last_or_still_playing() {
    let mut race = race("overtime = false", &["Ada", "Ben", "Cy", "Di"]);
    hits(&mut race, 1, [100, 200]);
    hits(&mut race, 0, [100]);
    for seat in [0, 2, 3] {
        race.play(SeatId(seat), Move::Clock(Millis(60_000)), Millis(60_000));
    }
    let (standings, seat) = (race.standings(), Some(SeatId(3)));
    let board = Board { standings, seat, leaders_only: true, ..Board::default() };
    assert_eq!(board.waiting_for().unwrap(), "Waiting for 1 player.");
    let lanes = board.lanes().iter().map(|it| (it.place, it.podium_result())).collect_vec();
    assert_eq!(lanes, [(Some(1), "2".into()), (Some(2), "1".into()), (None, "0".into())]);
    assert_eq!((board.placing(), board.finished().1.len()), (None, 0));
}

#[test]
fn the_leaders_never_give_away_who_is_last() {
    let leaders = |count, seat: Option<u32>| {
        let (standings, seat) = (race("", &vec!["A"; count]).standings(), seat.map(SeatId));
        Board { standings, seat, leaders_only: true, ..Board::default() }
            .lanes()
            .iter()
            .map(|lane| lane.seat.0)
            .collect_vec()
    };
    assert_eq!(leaders(28, None), [0, 1, 2, 3, 4]);
    assert_eq!(leaders(28, Some(27)), [0, 1, 2, 3, 4, 27]);
    assert_eq!(leaders(4, None), [0, 1]);
}

#[test]
fn a_taken_name_gets_a_number() {
    let (mut members, long) = (Members::default(), "x".repeat(40));
    for name in ["Sam", "SAM", "Sam", &long, &long] {
        members.add(player(name), Presence::Gone);
    }
    let names = members.iter().map(|member| member.player.to_string()).collect_vec();
    assert_eq!(names, ["Sam", "SAM 2", "Sam 3", &long, &format!("{} 2", &long[..38])]);
}

#[test]
fn a_full_room_makes_way_only_by_forgetting_one_who_has_gone() {
    let mut members = Members::default();
    assert!((0..MAX_PLAYERS).all(|_| members.add(player("Sam"), Presence::Reconnecting).is_some()));
    assert_eq!(members.add(player("Late"), Presence::Here), None);
    members.set_presence(SeatId(9), Presence::Gone);
    assert!(members.add(player("Late"), Presence::Here).is_some());
    assert_eq!((members.iter().count(), members.get(SeatId(9))), (MAX_PLAYERS, None));
}

#[test]
fn the_most_missed_question_is_the_one_that_most_players_missed() {
    let played = |lines: &[&str]| {
        let mut round = round(sprint("questions = 3", &["1 + 1", "7 * 8", "2 + 2"]));
        for line in lines.iter() {
            drop(round.engine.input(Millis(1), Input::line(line)));
        }
        round
    };
    let rounds = [&["9", "8", "7", "2", "54"][..], &["2", "54", "56", "4"], &["2"]].map(played);
    let counts = |it: MissedQuestion| (it.question.to_string(), it.missed_by, it.tried_by);
    let missed = most_missed(rounds.iter()).into_iter().map(counts).collect_vec();
    assert_eq!(missed, [("7 * 8".into(), 2, 2), ("1 + 1".into(), 1, 3)]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn the_host_ends_with_the_round_that_the_guest_played(
        game in prop::sample::select(GameKind::ALL.iter().copied().filter(|game| game.defaults().questions().is_some()).collect_vec()),
        steps in prop::collection::vec((0..2500_u64, prop::option::of(any_input())), 0..50),
        lag in 0..=600_000_u64,
    ) {
        let mut own = RaceFormat::new(game.defaults()).unwrap().deal(Seed(1)).unwrap();
        let mut race = Race::default();
        race.add(SeatId(0), Player::default(), own.clone(), Millis::ZERO);
        let (mut feed, mut now) = (Feed::default(), 0);
        for (wait, input) in steps.into_iter().chain([(0, Some(Input::End))]) {
            now += wait;
            own.engine.update(Millis(now), input.filter(|input| *input != Input::Pause));
            for it in feed.moves(&own) { race.play(SeatId(0), it, Millis(now + lag)); }
        }
        prop_assert_eq!(Recording::of(race.round(SeatId(0)).unwrap()), Recording::of(&own));
    }
}
