//! The engine, driving real games.

use itertools::Itertools;
use proptest::prelude::*;

use crate::engine::{Contest, Ending, Engine, Game, Input, Millis, Score, Summary, Timed, TooLong};
use crate::games::sprint::Event;
use crate::games::*;
use crate::questions::Verdict;
use crate::testing::{any_input, number_game, round, seeded, sprint, word_game};

fn type_text<G: Game>(engine: &mut Engine<G>, text: &str) -> Option<G::Event> {
    text.chars().map(|c| engine.input(Millis::ZERO, Input::Type(c))).fold(None, |_, last| last)
}

fn is_correct(event: Option<Event>) -> bool {
    matches!(event, Some(Event::Answered { verdict: Verdict::Correct, .. }))
}

#[test]
fn time_never_runs_out_in_the_middle_of_a_question() {
    let mut engine = Engine::new(sprint("seconds = 10", &["10 - 9 * 7", "3 + 8 * 2"]));
    engine.input(Millis(5_232), Input::line("-53"));
    assert_eq!(
        (engine.deadline(), engine.game().time_left(engine.now())),
        (None, Some(Millis(4_768)))
    );
    engine.input(Millis(11_000), Input::line("21"));
    assert!(!engine.is_over());
    engine.input(Millis(12_731), Input::line("19"));
    engine.update(Millis(99_000), None);
    let expected = Summary {
        ending: Ending::Completed,
        score: Score::each(2),
        ranking_score: Score::each(2),
        elapsed: Millis(12_731),
        answers: 3,
        attempted: 2,
        correct: 2,
        first_try: 1,
        fastest: Some(Millis(5_232)),
        hinted: false,
        paused: false,
        contest: Contest::Countdown,
        reached: None,
    };
    assert_eq!(engine.summary(), expected);
    assert_eq!(expected.accuracy(), Some(0.5));
}

#[test]
fn without_overtime_the_buzzer_ends_the_open_question() {
    let mut engine = Engine::new(sprint("seconds = 10\novertime = false", &["1 + 1"]));
    assert_eq!(engine.deadline(), Some(Millis(10_000)));
    assert_eq!(engine.input(Millis(10_000), Input::line("2")), None);
    let summary = engine.summary();
    assert_eq!((summary.ending, summary.elapsed), (Ending::Completed, Millis(10_000)));
    assert_eq!((summary.correct, engine.deadline()), (0, None));
}

#[test]
fn a_pause_stops_the_clock_and_the_keys() {
    let mut engine = Engine::new(sprint("seconds = 10\novertime = false", &["1 + 1"]));
    engine.input(Millis(1_000), Input::Pause);
    assert!(engine.is_paused());
    assert_eq!(engine.deadline(), None);
    assert_eq!(engine.input(Millis(50_000), Input::line("2")), None);
    engine.input(Millis(61_000), Input::Resume);
    assert_eq!(engine.deadline(), Some(Millis(70_000)));
    engine.input(Millis(61_500), Input::line("2"));
    assert_eq!((engine.now(), engine.is_paused()), (Millis(1_500), false));
    assert_eq!((engine.summary().fastest, engine.summary().paused), (Some(Millis(1_500)), true));
}

#[test]
fn ending_after_the_countdown_is_finishing() {
    let ended = |changes: &str, at: u64| {
        let mut engine = Engine::new(sprint(changes, &[]));
        engine.input(Millis(at), Input::Pause);
        engine.input(Millis(at + 5_000), Input::End);
        (engine.summary().ending.is_finished(), engine.summary().paused)
    };
    assert_eq!(ended("seconds = 10", 9_999), (false, true));
    assert_eq!(ended("seconds = 10", 10_000), (true, false));
    assert_eq!(ended("seconds = 'off'\nquestions = 1", 10_000), (false, true));
}

#[test]
fn the_entry_can_be_edited_and_enter_clears_it() {
    let mut engine = Engine::new(sprint("", &["10 + 2"]));
    type_text(&mut engine, "99");
    engine.input(Millis::ZERO, Input::Clear);
    type_text(&mut engine, "1x\t3");
    engine.input(Millis::ZERO, Input::Erase);
    assert_eq!(type_text(&mut engine, "2"), None);
    engine.input(Millis::ZERO, Input::Skip);
    assert_eq!(engine.entry(), "12");
    assert!(is_correct(engine.input(Millis::ZERO, Input::Submit)));
    assert_eq!(engine.entry(), "");
}

#[test]
fn inputs_that_do_nothing_are_not_logged() {
    let mut engine = Engine::new(number_game("", 1));
    for input in [Input::Erase, Input::Submit, Input::Resume, Input::Skip, Input::Hint(None)] {
        assert_eq!(engine.input(Millis::ZERO, input), None);
    }
    type_text(&mut engine, "x");
    assert_eq!((engine.log(), engine.game().hint()), (&[][..], None));
}

#[test]
fn an_empty_or_endless_answer_is_no_miss() {
    let mut engine = Engine::new(sprint("", &[]));
    assert_eq!(engine.input(Millis::ZERO, Input::line("  ")), None);
    let endless = engine.input(Millis::ZERO, Input::line(&"9".repeat(257)));
    assert_eq!(endless, Some(Event::Refused(TooLong.into())));
    type_text(&mut engine, &"9".repeat(300));
    assert_eq!((engine.entry().len(), engine.summary().answers), (256, 0));
}

#[test]
fn auto_submit_takes_a_right_answer_and_notes_an_erased_wrong_one() {
    let mut engine = Engine::new(sprint("auto_submit = true\nwrong_penalty = 1", &["7 * 8"]));
    for (typed, erasures) in [("4", 1), ("--", 2), ("54", 2), ("633", 3)] {
        assert_eq!(type_text(&mut engine, typed), None);
        for _ in 0..erasures {
            _ = engine.input(Millis::ZERO, Input::Erase);
        }
    }
    assert!(is_correct(type_text(&mut engine, "56")));
    let turn = &engine.game().closed()[0];
    assert_eq!(turn.misses.iter().map(|miss| &*miss.typed).collect::<Vec<_>>(), ["54", "633"]);
    let summary = engine.summary();
    assert_eq!((summary.score, summary.first_try, summary.answers), (Score::each(1), 0, 1));
}

#[test]
fn without_auto_submit_erasing_is_free() {
    let mut engine = Engine::new(sprint("", &["7 * 8"]));
    type_text(&mut engine, "54");
    engine.input(Millis::ZERO, Input::Clear);
    assert!(engine.game().turns(Millis::ZERO)[0].misses.is_empty());
}

#[test]
fn one_key_picks_a_choice() {
    for key in ["2", "b", "B"] {
        let mut engine = Engine::new(sprint("choices = true", &["7 * 8 | 54 | 56 | 2 | 66"]));
        assert_eq!(type_text(&mut engine, "ex "), None);
        assert!(is_correct(type_text(&mut engine, key)), "{key}");
    }
}

#[test]
fn a_hint_is_an_input_that_carries_its_word() {
    let mut engine = Engine::new(word_game("", "crane"));
    engine.input(Millis::ZERO, Input::line("crave"));
    engine.input(Millis::ZERO, Input::line("craze"));
    let hint = engine.game().hint().unwrap();
    let Some(word::Event::Hinted(Some(word))) = engine.input(Millis::ZERO, hint) else { panic!() };
    assert!(word.to_string().starts_with("cra") && engine.summary().hinted);
}

#[test]
fn a_secret_is_kept_until_a_guess_is_made() {
    let mut guessing = round(number_game("", 62));
    assert!(guessing.keeps_its_secret() && !round(sprint("", &[])).keeps_its_secret());
    guessing.engine.input(Millis::ZERO, Input::line("50"));
    assert!(!guessing.keeps_its_secret());
}

#[test]
fn a_pause_in_overtime_costs_only_the_fastest_answer() {
    let mut engine = Engine::new(sprint("seconds = 1", &["1", "2"]));
    let inputs = [
        (999, Input::line("1")),
        (1000, Input::Pause),
        (9000, Input::Resume),
        (9001, Input::line("2")),
    ];
    for (at, input) in inputs {
        _ = engine.input(Millis(at), input);
    }
    let summary = engine.summary();
    assert_eq!((summary.correct, summary.fastest, summary.paused), (2, Some(Millis(999)), false));
}

#[test]
fn a_skip_clears_the_entry() {
    let mut engine = Engine::new(sprint("skip = true", &[]));
    type_text(&mut engine, "5");
    engine.input(Millis::ZERO, Input::Skip);
    assert_eq!(engine.entry(), "");
}

#[test]
fn a_round_ends_at_the_limit_on_inputs() {
    let mut engine = Engine::new(number_game("", 1));
    for _ in 1..1_000_000 {
        _ = engine.input(Millis::ZERO, Input::Line("".into()));
    }
    assert!(!engine.is_over() && !engine.is_full());
    engine.input(Millis::ZERO, Input::line(""));
    assert!(engine.is_over() && engine.is_full());
}

fn any_round() -> impl Strategy<Value = Round> {
    let small =
        |changes: &str| round(sprint(&format!("min = 0\nmax = 1\noperators = 1\n{changes}"), &[]));
    prop::sample::select(vec![
        small("seconds = 9\nskip = true\nauto_submit = true"),
        small("seconds = 9\novertime = false\nretry = false\nchoices = true"),
        small("questions = 3\nmissing_operands = 50"),
        small("seconds = 5\novertime = false\nquestion_seconds = 1\nwarm_up = 2\nhints = true"),
        small("seconds = 3\nretry = false\nskip = true\npause_after_miss = true\ngap_seconds = 1"),
        small(
            "questions = 4\nfeedback = false\nquestion_seconds = 1\ngap_seconds = 1\nwarm_up = 1",
        ),
        small("topics = 'squares roots'\nchoices = true\nno_repeats = true"),
        round(number_game("min = 0\nmax_guesses = 3", 2)),
        round(word_game("hard = true", "crane")),
    ])
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn frames_change_nothing_and_a_replay_is_exact(
        mut played in any_round(),
        inputs in prop::collection::vec((0..600_u64, any_input()), 0..60),
    ) {
        let mut framed = played.clone();
        let mut at = Millis::ZERO;
        for (wait, input) in inputs.into_iter().chain([(700, Input::End)]) {
            let frames = (0..wait).step_by(100).map(|part| at + Millis(part));
            let mut events = frames.flat_map(|at| framed.engine.update(at, None)).collect_vec();
            at = at + Millis(wait);
            events.extend(framed.engine.update(at, Some(input.clone())));
            prop_assert_eq!(played.engine.update(at, Some(input)), events);
        }
        let recording = Recording::of(&played);
        prop_assert_eq!(&Recording::of(&framed), &recording);

        let stored = serde_json::to_string(&recording).unwrap();
        let mut replay = serde_json::from_str::<Recording>(&stored).unwrap().replay().unwrap();
        prop_assert_eq!(replay.finished().summary(), played.summary());
        let mut watched = replay.start().engine.clone();
        while let Some(Timed { at, input }) = replay.next_input(at) {
            watched.input(at, input);
        }
        prop_assert_eq!(watched.log(), played.engine.log());
    }
}
