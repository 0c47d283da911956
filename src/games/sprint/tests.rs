use itertools::Itertools;

use super::event::Refusal;
use super::*;
use crate::engine::{Action, Contest, Ending, Game, Millis, Score, Summary};
use crate::games::common::rules::GameRules;
use crate::questions::Verdict;
use crate::testing::{Moves, played_sprint, question, rules};

const SUMS: [&str; 5] = ["1 + 1", "2 + 2", "3 + 3", "4 + 4", "5 + 5"];

fn played(changes: &str, answers: &[(u64, &str)]) -> Sprint {
    played_sprint(changes, &SUMS, answers)
}

#[test]
fn a_question_is_asked_until_it_is_right_and_timed_from_its_prompt() {
    let round = played("", &[(1000, "2"), (1500, "9"), (4000, "4"), (4500, "6"), (5000, "8")]);
    let fastest =
        round.fastest(3).map(|turn| (turn.time.0, turn.question.to_string())).collect_vec();
    assert_eq!(fastest, [(500, "3 + 3".into()), (500, "4 + 4".into()), (1000, "1 + 1".into())]);
    assert_eq!((round.mean_time(), round.asked_at()), (Some(Millis(1250)), Millis(5000)));
    assert_eq!(round.upcoming().next(), Some(question("5 + 5")));
}

#[test]
fn the_last_answer_is_fastest_only_if_it_beats_the_rest() {
    let is_new = |answers| played("skip = true", answers).last_is_fastest();
    assert!(is_new(&[(500, "2"), (999, "4")]));
    assert!(is_new(&[(500, "2"), (501, "skip"), (900, "6")]));
    assert!(is_new(&[(500, "2")]));
    assert!(!is_new(&[(500, "2"), (1000, "4")]));
    assert!(!is_new(&[(500, "2"), (501, "skip")]));
}

#[test]
fn a_miss_ends_the_streak_at_once() {
    let streak = |answers| played("", answers).streak();
    assert_eq!(streak(&[(1, "2"), (2, "4"), (3, "abc")]), 2);
    assert_eq!(streak(&[(1, "2"), (2, "4"), (3, "7")]), 0);
    assert_eq!(streak(&[(1, "2"), (2, "4"), (3, "7"), (4, "6"), (5, "8")]), 2);
}

#[test]
fn text_that_is_no_number_is_no_miss() {
    let mut round = played("", &[]);
    for typed in ["abc", "1 + 1", "4/2", "a"] {
        assert_eq!(round.submit(Millis::ZERO, typed), Event::Refused(Refusal::NotANumber));
    }
    assert_eq!(round.summary(), Summary { contest: Contest::Countdown, ..Summary::default() });
    assert_eq!(played("operators = 1\nnumbers = 'fractions'", &[(1, "4/2")]).summary().correct, 1);
}

#[test]
fn a_round_ends_at_its_count_or_its_clock_whichever_is_first() {
    let ending = |answers| played("seconds = 1\nquestions = 2", answers).ending();
    assert_eq!(ending(&[(999, "2")]), None);
    assert_eq!(ending(&[(1000, "2")]), Some(Ending::Completed));
    assert_eq!(ending(&[(1, "2"), (2, "4")]), Some(Ending::Completed));
}

#[test]
fn with_one_try_a_miss_shows_the_answer_and_costs_the_penalty() {
    let mut round = played("retry = false\nwrong_penalty = 1", &[(1, "3")]);
    assert_eq!(
        round.submit(Millis(2), "5"),
        Event::Missed { question: Box::new(question("2 + 2")), typed: "5".into() }
    );
    round.submit(Millis(3), "6");
    let summary = round.summary();
    assert_eq!(
        (summary.score.to_string(), summary.attempted, summary.answers),
        ("-1".into(), 3, 3)
    );
}

#[test]
fn a_skip_is_a_miss_where_it_is_allowed() {
    assert_eq!(played("", &[]).act(Millis(1), Action::Skip), Event::Refused(Refusal::NoSkipping));
    let mut round = played("skip = true\nwrong_penalty = 0.5", &[(1, "2")]);
    assert_eq!(round.act(Millis(2), Action::Skip), Event::Skipped(Box::new(question("2 + 2"))));
    assert_eq!((round.score().to_string(), round.streak()), ("0.5".into(), 0));
    assert_eq!(round.question(), Some(&question("3 + 3")));
}

#[test]
fn rounds_with_no_clock_rank_by_first_tries() {
    let summary =
        played("seconds = 'off'\nquestions = 2", &[(1, "3"), (2, "2"), (3, "4")]).summary();
    assert_eq!((summary.score, summary.ranking_score), (Score::each(2), Score::each(1)));
}

#[test]
fn a_choice_is_picked_by_its_letter_or_its_value() {
    let submit =
        |typed| played_sprint("", &["7 * 8 | 54 | 56 | 64 | 66"], &[]).submit(Millis(1), typed);
    let answered = |asked, typed: &str, verdict| Event::Answered {
        question: Box::new(question(asked)),
        typed: typed.into(),
        verdict,
        took: Millis(1),
    };
    let graded = |typed, verdict| answered("7 * 8 | 54 | 56 | 64 | 66", typed, verdict);
    assert_eq!([submit("B"), submit("56")], [(); 2].map(|()| graded("56", Verdict::Correct)));
    assert_eq!(submit("d"), graded("66", Verdict::Wrong));
    assert_eq!(submit("2"), graded("56", Verdict::Correct));
    let mut small = played_sprint("", &["1 + 2 | 3 | 4 | 13 | 14"], &[]);
    assert_eq!(
        small.submit(Millis(1), "3"),
        answered("1 + 2 | 3 | 4 | 13 | 14", "3", Verdict::Correct)
    );
    assert_eq!(submit("e"), Event::Refused(Refusal::NotAChoice));
}

#[test]
fn with_a_penalty_and_no_clock_the_score_ranks_and_is_the_result() {
    let rules = "seconds = 'off'\nquestions = 3\nwrong_penalty = 1";
    let misses = [(1, "2"), (2, "4")].into_iter().chain([(3, "9"); 9]).chain([(4, "6")]);
    let low = played(rules, &misses.collect_vec()).summary();
    let high = played(rules, &[(1, "9"), (2, "2"), (3, "9"), (4, "4"), (5, "6")]).summary();
    assert_eq!([low, high].map(|summary| summary.figure().to_string()), ["-6", "1"]);
    assert!(high.rank() > low.rank());
    assert_eq!((Rules::ABOUT.result)(&high), "1 in 0.0 s");
}

#[test]
fn first_tries_are_always_out_of_a_total() {
    let result = |answers| {
        (Rules::ABOUT.result)(&played("seconds = 'off'\nquestions = 1", answers).summary())
    };
    assert_eq!(
        [result(&[(1, "2")]), result(&[(1, "3"), (1, "2")])],
        ["1 of 1 in 0.0 s", "0 of 1 in 0.0 s"]
    );
}

#[test]
fn any_penalty_above_zero_counts() {
    assert!(rules::<Rules>("wrong_penalty = 0.01").has_penalty());
    assert!(!Rules::default().has_penalty());
}

#[test]
fn an_answer_says_how_long_its_own_question_took() {
    let event = played("", &[(1000, "2")]).submit(Millis(1500), "4");
    assert!(matches!(event, Event::Answered { took: Millis(500), .. }), "{event:?}");
}
