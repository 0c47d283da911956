use itertools::Itertools;
use proptest::prelude::*;

use super::format::RaceFormatError;
use super::lane::Foul;
use super::referee::MAX_KEYS;
use super::roster::RaceTally;
use super::*;
use crate::engine::{Ending, Input, Millis, Score, Seed, Summary, Timed};
use crate::games::{GameKind, Mode, Player, Recording, Round};
use crate::testing::{any_input, round, seeded, sprint};

fn player(name: &str) -> Player {
    name.parse().unwrap()
}

/// The answer to each of its first forty questions is 1.
fn ones(changes: &str) -> Round {
    round(sprint(changes, &["1"; 40]))
}

fn race(changes: &str, names: &[&str]) -> Race {
    Race::new(&ones(changes), names.iter().copied().map(player).collect(), Allowances::default())
}

fn timed(at: u64, input: Input) -> Move {
    Move::Input(Timed { at: Millis(at), input })
}

/// Right answers that take no time to arrive.
fn hits(race: &mut Race, seat: usize, times: impl IntoIterator<Item = u64>) {
    times.into_iter().for_each(|at| race.play(seat, timed(at, Input::line("1")), Millis(at)));
}

fn board(standings: &Standings) -> String {
    let row = |lane: &Lane| {
        let percent = lane.percent.map(|percent| format!(" {percent}%")).unwrap_or_default();
        format!("{}. {} {}{percent} {}", lane.place, lane.player, lane.figure, lane.status)
    };
    standings.lanes().iter().map(row).join(", ")
}

fn pace(merit: usize, seconds: u32) -> Option<RacePace> {
    Some(RacePace { merit: Score::each(merit), time: Millis::from_seconds(seconds) })
}

#[test]
fn only_seeded_games_of_questions_can_be_raced() {
    let format = |game: GameKind, mode| RaceFormat::new(game.defaults(), mode).map(drop);
    assert_eq!(format(GameKind::Sprint, Mode::Seeded), Ok(()));
    assert_eq!(format(GameKind::Sprint, Mode::Drill), Err(RaceFormatError::Drill));
    assert_eq!(format(GameKind::Word, Mode::Seeded), Err(RaceFormatError::NoQuestions("Word")));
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
fn nobody_waits_for_ever_on_a_held_answer() {
    for rules in ["seconds = 60", "seconds = 'off'\nquestions = 9\nquestion_seconds = 5"] {
        let mut race = race(&format!("{rules}\nretry = false\npause_after_miss = true"), &["A"]);
        race.play(0, timed(500, Input::line("2")), Millis(500));
        race.settle(Millis::from_seconds(130));
        assert_eq!(board(&race.standings()), "1. A 0 racing");
        race.settle(Millis::from_seconds(131));
        assert_eq!(board(&race.standings()), "1. A 0 stopped");
    }
}

#[test]
fn gaps_count_for_nothing_under_a_handicap() {
    let rules = "seconds = 'off'\nquestions = 3\nquestion_seconds = 5\ngap_seconds = 3";
    let mut race = race(rules, &["A"]);
    race.handicap(|_| pace(3, 6));
    hits(&mut race, 0, [1000, 5000, 9000]);
    assert_eq!(race.standings().lanes()[0].result(), "3 (200%)");
}

#[test]
fn stopping_early_wins_no_tie() {
    let mut race = race("seconds = 5\novertime = false", &["A", "B"]);
    hits(&mut race, 0, [100]);
    hits(&mut race, 1, [4000]);
    race.play(0, timed(200, Input::End), Millis(200));
    race.play(1, Move::Clock(Millis(5000)), Millis(5000));
    assert_eq!(board(&race.standings()), "1. B 1 finished, 2. A 1 stopped");
}

#[test]
fn only_lanes_that_something_happened_in_are_read_again() {
    let mut race = race("", &["A", "B"]);
    assert_eq!(race.changes().len(), 2);
    race.play(0, timed(10, Input::Type('1')), Millis(10));
    race.settle(Millis(11_000));
    assert!(!race.has_changes());
    hits(&mut race, 1, [12_000]);
    assert_eq!(race.changes().iter().map(|lane| lane.seat).collect_vec(), [1]);
}

#[test]
fn each_foul_puts_a_player_last() {
    let after = |played: Move| {
        let mut race = race("", &["A", "B"]);
        hits(&mut race, 0, [2000]);
        race.play(0, played, Millis(3000));
        race.standings().of_seat(0).map(|lane| (lane.place, lane.status)).unwrap()
    };
    let fouled = |foul| (2, Status::Disqualified(foul));
    assert_eq!(after(timed(2000, Input::Erase)), (1, Status::Racing));
    assert_eq!(after(timed(1999, Input::Erase)), fouled(Foul::Backwards));
    assert_eq!(after(timed(4000, Input::Erase)), (1, Status::Racing));
    assert_eq!(after(timed(4001, Input::Erase)), fouled(Foul::Ahead));
    assert_eq!(after(Move::Clock(Millis(u64::MAX))), fouled(Foul::Ahead));
    assert_eq!(after(timed(3000, Input::Pause)), fouled(Foul::Paused));
    let long = Input::Line("1".repeat(MAX_KEYS).into());
    assert_eq!(after(timed(3000, long)), fouled(Foul::TooManyKeys));
}

#[test]
fn an_input_may_be_ten_seconds_late_even_past_the_buzzer() {
    let arriving = |now| {
        let mut race = race("overtime = false", &["A"]);
        race.settle(Millis(now));
        race.play(0, timed(59_000, Input::line("1")), Millis(now));
        race.settle(Millis(70_000));
        board(&race.standings())
    };
    assert_eq!(arriving(69_000), "1. A 1 finished");
    assert_eq!(arriving(69_001), "1. A 0 dropped");
}

#[test]
fn a_silent_player_holds_up_no_kind_of_round_for_long() {
    for (changes, over_at, status) in [
        ("overtime = false", 70_000, Status::Finished),
        ("overtime = true", 85_000, Status::Finished),
        ("seconds = 600", 625_000, Status::Finished),
        ("seconds = 'off'\nquestions = 5", 131_001, Status::Stopped),
        ("warm_up = 2", 131_001, Status::Stopped),
    ] {
        let mut race = race(changes, &["A"]);
        hits(&mut race, 0, [1000]);
        race.settle(Millis(over_at - 1));
        assert!(!race.is_over(), "{changes}");
        race.settle(Millis(over_at));
        assert_eq!(race.standings().lanes()[0].status, status, "{changes}");
    }
}

#[test]
fn an_answer_after_overtime_does_not_count() {
    let mut race = race("", &["A", "B"]);
    hits(&mut race, 0, [75_000]);
    hits(&mut race, 1, [74_999]);
    assert_eq!(board(&race.standings()), "1. B 1 finished, 2. A 0 finished");
}

#[test]
fn a_child_beats_a_parent_on_share_of_target() {
    let mut race = race("overtime = false", &["Parent", "Child", "New"]);
    let paces = [("Parent", pace(30, 60)), ("Child", pace(5, 60))];
    race.handicap(|name| paces.iter().find(|(known, _)| player(known) == *name)?.1);
    hits(&mut race, 0, 1..=27);
    hits(&mut race, 1, 1..=6);
    hits(&mut race, 2, 1..=5);
    race.settle(Millis(70_000));
    assert_eq!(
        board(&race.standings()),
        "1. Child 6 120% finished, 2. New 5 100% finished, 3. Parent 27 90% finished"
    );
}

#[test]
fn with_a_set_number_of_questions_the_handicap_is_in_time() {
    for changes in ["seconds = 'off'\nquestions = 2", "questions = 2"] {
        let mut race = race(changes, &["Parent", "Child"]);
        race.handicap(|name| pace(2, if *name == player("Child") { 20 } else { 4 }));
        hits(&mut race, 0, [1000, 5000]);
        hits(&mut race, 1, [8000]);
        assert_eq!(race.standings().of_seat(1).unwrap().percent, Some(Score::each(50)));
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
fn a_pace_is_the_mean_of_the_last_five_finished_rounds() {
    let round = |merit| Summary {
        ending: Ending::Completed,
        merit: Score::each(merit),
        elapsed: Millis(60_000),
        answers: 1,
        ..Summary::default()
    };
    let mut rounds = [99, 1, 2, 3, 4, 5].map(round).to_vec();
    rounds.push(Summary { ending: Ending::Abandoned, ..round(99) });
    assert_eq!(RacePace::of(&rounds), pace(3, 60));
    assert_eq!(RacePace::of(&[]), None);
}

#[test]
fn the_lanes_shown_are_the_leaders_and_the_neighbours() {
    let mut race = race("", &["A"; 12]);
    let standings = race.standings();
    let shown = |rows, seat| standings.shown(rows, seat).iter().map(|lane| lane.seat).collect_vec();
    assert_eq!(shown(0, Some(7)), [0; 0]);
    assert_eq!(shown(1, Some(7)), [7]);
    assert_eq!(shown(4, Some(7)), [0, 6, 7, 8]);
    assert_eq!(shown(7, Some(7)), [0, 1, 2, 5, 6, 7, 8]);
    assert_eq!(shown(6, Some(11)), [0, 1, 2, 9, 10, 11]);
    assert_eq!(shown(4, None), [0, 1, 2, 3]);
    assert_eq!(shown(99, Some(11)), (0..12).collect_vec());
}

#[test]
fn a_taken_name_gets_a_number_and_is_kept_for_its_owner() {
    let mut roster = Roster::default();
    let long = "x".repeat(40);
    let admit = |roster: &mut Roster, name| roster.admit(player(name)).unwrap().to_string();
    let names = ["guest", "GUEST", "guest", &long, &long].map(|name| admit(&mut roster, name));
    assert_eq!(names, ["guest", "GUEST 2", "guest 3", &long, &format!("{} 2", &long[..38])]);
    roster.lose(&player("guest 3"));
    assert_eq!(admit(&mut roster, "guest"), "guest 3");
}

#[test]
fn a_full_roster_makes_room_only_by_forgetting_the_absent() {
    let mut roster = Roster::default();
    assert!((0..MAX_PLAYERS).all(|_| roster.admit(Player::default()).is_some()));
    assert_eq!(roster.admit(player("Late")), None);
    roster.lose(&player("guest 9"));
    assert_eq!(roster.admit(player("Late")), Some(player("Late")));
    assert_eq!(roster.members().count(), MAX_PLAYERS);
}

#[test]
fn a_race_adds_to_the_tally_and_sets_the_pace() {
    let names = ["A", "B", "C"];
    let (mut roster, mut race) = (Roster::default(), race("questions = 2", &names));
    names.iter().for_each(|name| drop(roster.admit(player(name))));
    roster.bring(&player("A"), pace(1, 60));
    roster.bring(&player("B"), pace(1, 60));
    hits(&mut race, 0, [1000, 2000]);
    hits(&mut race, 1, [500]);
    hits(&mut race, 2, [500, 400]);
    race.lose(1);
    roster.record(&race.standings(), |seat| race.round(seat).map(Round::summary));
    let tallies = roster.members().map(|Member { tally, .. }| (tally.wins, tally.points));
    assert_eq!(tallies.collect_vec(), [(1, 2), (0, 1), (0, 0)]);
    assert_eq!(names.map(|name| roster.pace(&player(name))), [pace(2, 2), pace(1, 60), None]);
}

#[test]
fn ghosts_keep_to_their_own_questions_and_finish_with_the_player() {
    let ghost = |name, question, inputs: &[(u64, Input)]| {
        let mut played = round(sprint("questions = 2", &[question; 2]));
        inputs.iter().for_each(|(at, input)| drop(played.engine.input(Millis(*at), input.clone())));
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
    let format = RaceFormat::new(GameKind::Sprint.defaults(), Mode::Seeded).unwrap();
    assert_eq!(format.deal(Seed(7)).unwrap().origin.seed, Seed(7));
}

#[test]
fn a_feed_gives_the_clock_only_when_a_deadline_may_have_run() {
    let (mut own, mut feed) = (ones("seconds = 5\novertime = false"), Feed::default());
    let mut moves = |steps: &[(u64, Option<Input>)]| {
        steps.iter().for_each(|(at, input)| drop(own.engine.update(Millis(*at), input.clone())));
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
        race.play(0, timed(0, Input::Line("1".repeat(bytes).into())), Millis::ZERO);
        race.standings().lanes()[0].status
    };
    assert_eq!(after(MAX_KEYS - 1), Status::Racing);
    assert_eq!(after(MAX_KEYS), Status::Disqualified(Foul::TooManyKeys));
}

#[test]
fn an_unprintable_input_is_left_out_of_the_round() {
    let mut race = race("", &["A"]);
    race.play(0, timed(0, Input::Line("1\u{202e}".into())), Millis::ZERO);
    assert_eq!(race.round(0).unwrap().engine.log(), []);
}

#[test]
fn a_race_is_over_once_each_player_is_lost_removed_or_stopped() {
    let mut race = race("", &["A", "B", "C"]);
    race.lose(0);
    race.remove(&player("B"));
    assert!(race.has_changes() && !race.is_over());
    race.end(Millis(1000));
    assert!(race.is_over());
    race.lose(2);
    assert_eq!(board(&race.standings()), "1. A 0 dropped, 1. C 0 stopped");
}

#[test]
fn a_lane_changes_with_its_target() {
    let mut race = race("", &["A"]);
    race.changes();
    race.handicap(|_| None);
    assert!(!race.has_changes());
    race.handicap(|_| pace(5, 60));
    assert_eq!(race.changes()[0].target, pace(5, 60));
}

#[test]
fn beating_the_countdown_pays_only_once_the_round_is_finished() {
    let mut race = race("questions = 2", &["Quick", "Slow", "Late"]);
    race.handicap(|_| pace(2, 60));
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
    race.handicap(|_| pace(2, 4));
    hits(&mut race, 0, [8000]);
    assert_eq!(board(&race.standings()), "1. A 1 25% racing");
}

#[test]
fn the_middle_pace_is_found_by_rate() {
    let paces = [None, pace(2, 1), pace(1, 8), pace(4, 4)];
    assert_eq!(handicap::targets(&paces)[0], pace(4, 4));
}

#[test]
fn a_round_with_no_answer_wins_nothing_and_sets_no_pace() {
    let (mut roster, mut race) = (Roster::default(), race("overtime = false", &["A"]));
    roster.admit(player("A"));
    race.settle(Millis(70_000));
    roster.record(&race.standings(), |seat| race.round(seat).map(Round::summary));
    assert_eq!(roster.members().next().unwrap().tally, RaceTally { races: 1, wins: 0, points: 0 });
    assert_eq!(RacePace::of(&[race.round(0).unwrap().summary()]), None);
}

#[test]
fn a_removed_player_is_forgotten() {
    let mut roster = Roster::default();
    ["A", "B"].iter().for_each(|name| drop(roster.admit(player(name))));
    roster.remove(&player("A"));
    assert_eq!(roster.members().map(|member| &member.player).collect_vec(), [&player("B")]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn the_host_ends_with_the_round_that_the_guest_played(
        game in prop::sample::select(GameKind::ALL.iter().copied().filter(|game| game.defaults().questions().is_some()).collect_vec()),
        steps in prop::collection::vec((0..2500_u64, prop::option::of(any_input())), 0..50),
        lag in 0..=10_000_u64,
    ) {
        let mut own = RaceFormat::new(game.defaults(), Mode::Seeded).unwrap().deal(Seed(1)).unwrap();
        let mut race = Race::new(&own, vec![Player::default()], Allowances::default());
        let (mut feed, mut now) = (Feed::default(), 0);
        for (wait, input) in steps.into_iter().chain([(0, Some(Input::End))]) {
            now = (now + wait).min(70_000);
            own.engine.update(Millis(now), input.filter(|input| *input != Input::Pause));
            race.settle(Millis(now + lag));
            feed.moves(&own).into_iter().for_each(|it| race.play(0, it, Millis(now + lag)));
        }
        prop_assert_eq!(Recording::of(race.round(0).unwrap()), Recording::of(&own));
    }
}
