//! Hints: asking for them, their steps, and what they cost.

use itertools::Itertools;

use super::game::Sprint;
use crate::coach::{Close, Method, Taught};
use crate::engine::{Engine, Input, Millis, PlayVersion, Score};
use crate::games::common::teaching::Teaching;
use crate::games::{Mode, NoRecord, RecordEligibility, Recording};
use crate::questions::{Notation, Operator};
use crate::testing::{round, sprint};

const HINTS: &str = "hints = true\nseconds = \"off\"\nquestions = 2";

fn input(line: &str) -> Input {
    if line == "?" { Input::Hint(None) } else { Input::line(line) }
}

/// The hints that `lines` bring, and the engine after them.
fn play(sprint: Sprint, lines: &str) -> (Vec<String>, Engine<Sprint>) {
    let mut engine = Engine::new(sprint);
    let events = lines.split(' ').flat_map(|line| engine.update(Millis(9), Some(input(line))));
    let replies = events.filter_map(|(_, event)| event.reply(Notation::Ascii));
    let hints = replies.filter_map(|reply| Some(reply.strip_prefix("Hint: ")?.to_string()));
    (hints.collect(), engine)
}

#[test]
fn each_request_or_further_miss_gives_the_next_step_and_the_last_gives_the_answer() {
    for lines in ["? ? ? ?", "1 1 1 1 1", "? 1 ? 1"] {
        let (hints, _) = play(sprint(HINTS, &["8 + 5"]), lines);
        assert!(hints[0].ends_with("8 + 2 = 10  [##### ###oo] [ooo.. .....]"), "{hints:?}");
        assert!(hints[1].starts_with("10 + 3 = ?"), "{hints:?}");
        assert_eq!(hints[2..], ["The answer is 13. Type it."; 2]);
    }
}

#[test]
fn a_question_that_was_helped_scores_but_not_first_time_and_costs_the_record() {
    let (_, engine) = play(sprint(HINTS, &["8 + 5", "1 + 1"]), "? 13 2");
    let summary = engine.summary();
    assert_eq!((summary.correct, summary.first_try, summary.attempted), (2, 1, 2));
    assert_eq!(summary.ranking_score, Score::each(1));
    let (_, broken) = play(sprint(HINTS, &["1 + 1", "8 + 5"]), "2 ?");
    assert_eq!(broken.game().streak(), 0);
    let barred = NoRecord::of(&summary, Mode::Seeded, RecordEligibility::default());
    assert_eq!(barred, Some(NoRecord::Hinted));
    let (_, unasked) = play(sprint(HINTS, &["8 + 5", "1 + 1"]), "1 1 13 2");
    assert!(!unasked.summary().hinted);
}

#[test]
fn an_answer_that_was_shown_scores_nothing_and_lets_the_player_go_on() {
    for (rules, lines) in [("", "? ? ? 13"), ("", "1 1 1 1 13"), ("retry = false", "? ? ? 13")] {
        let (_, engine) = play(sprint(&format!("{HINTS}\n{rules}"), &["8 + 5", "1 + 1"]), lines);
        let (summary, turn) = (engine.summary(), &engine.game().closed()[0]);
        assert_eq!(
            (turn.close, summary.score, summary.fastest),
            (Close::Shown, Score::each(0), None)
        );
        assert!(summary.answers > 0 && summary.attempted == 1);
    }
}

#[test]
fn there_is_no_hint_where_hints_are_off() {
    let (hints, engine) = play(sprint("", &["8 + 5"]), "? 1 1 1 1 13");
    assert!(hints.is_empty() && engine.summary().correct == 1 && !engine.summary().hinted);
}

#[test]
fn a_round_of_the_first_version_has_one_hint_and_scores_its_late_answer() {
    let old = sprint(HINTS, &["8 + 5"]).under(PlayVersion::V1);
    let (hints, engine) = play(old, "1 1 1 1 1 1 1 13");
    assert_eq!((hints.len(), engine.summary().correct), (1, 1));
}

#[test]
fn a_replay_keeps_its_method_and_its_score_whatever_the_steps_are_now() {
    let taught = Taught { methods: vec![Method::CountOn], operators: vec![Operator::Add] };
    let mut teaching = Teaching::new(&taught);
    // As if a release with a shorter method had played it.
    teaching.hint_counts.insert(0, 1);
    let mut round = round(sprint(HINTS, &["8 + 5", "1 + 1"]).taught_by(teaching));
    for line in ["?", "?", "13", "2"] {
        round.engine.update(Millis(9), Some(input(line)));
    }
    let stored = serde_json::to_string(&Recording::of(&round)).unwrap();
    let replay = serde_json::from_str::<Recording>(&stored).unwrap().replay().unwrap();
    let closes = replay.finished().turns().iter().map(|turn| turn.close).collect_vec();
    assert_eq!(closes, [Close::Shown, Close::Right]);
    assert_eq!(replay.finished().game().playable().teaching().taught(), taught);
}
