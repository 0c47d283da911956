use proptest::prelude::*;

use super::*;
use crate::game::math::Verdict;
use crate::game::testing::{any_input, guess_game, seeded, sprint, word_game};
use crate::game::{Recording, Score};

fn type_text(engine: &mut Engine, text: &str) -> Option<Feedback> {
    text.chars().map(|c| engine.apply(Millis::ZERO, Input::Type(c))).fold(None, |_, last| last)
}

fn is_correct(feedback: Option<Feedback>) -> bool {
    matches!(feedback, Some(Feedback::Graded { verdict: Verdict::Correct, .. }))
}

#[test]
fn time_never_runs_out_in_the_middle_of_a_question() {
    let mut engine = sprint("seconds = 10", &["10 - 9 * 7", "3 + 8 * 2"]);
    engine.apply(Millis(5_232), Input::line("-53"));
    assert_eq!((engine.next_deadline(), engine.time_left()), (None, Some(Millis(4_768))));
    engine.apply(Millis(11_000), Input::line("21"));
    assert!(!engine.is_over());
    engine.apply(Millis(12_731), Input::line("19"));
    engine.advance(Millis(99_000));
    let expected = Summary {
        ending: Ending::Completed,
        score: Score::each(2),
        merit: Score::each(2),
        elapsed: Millis(12_731),
        answers: 3,
        attempted: 2,
        correct: 2,
        first_try: 1,
        fastest: Some(Millis(5_232)),
        hinted: false,
        paused: false,
    };
    assert_eq!(engine.summary(), expected);
    assert_eq!(expected.accuracy(), Some(0.5));
}

#[test]
fn without_overtime_the_buzzer_ends_the_open_question() {
    let mut engine = sprint("seconds = 10\novertime = false", &["1 + 1"]);
    assert_eq!(engine.next_deadline(), Some(Millis(10_000)));
    assert_eq!(engine.apply(Millis(10_000), Input::line("2")), None);
    let summary = engine.summary();
    assert_eq!((summary.ending, summary.elapsed), (Ending::Completed, Millis(10_000)));
    assert_eq!((summary.correct, engine.next_deadline()), (0, None));
}

#[test]
fn a_pause_stops_the_clock_and_the_keys() {
    let mut engine = sprint("seconds = 10\novertime = false", &["1 + 1"]);
    engine.apply(Millis(1_000), Input::Pause);
    assert!(engine.is_paused());
    assert_eq!(engine.next_deadline(), None);
    assert_eq!(engine.apply(Millis(50_000), Input::line("2")), None);
    engine.apply(Millis(61_000), Input::Resume);
    assert_eq!(engine.next_deadline(), Some(Millis(70_000)));
    engine.apply(Millis(61_500), Input::line("2"));
    assert_eq!((engine.now(), engine.is_paused()), (Millis(1_500), false));
    assert_eq!((engine.summary().fastest, engine.summary().paused), (Some(Millis(1_500)), true));
}

#[test]
fn ending_after_the_countdown_is_finishing() {
    let ended = |changes: &str, at: u64| {
        let mut engine = sprint(changes, &[]);
        engine.apply(Millis(at), Input::Pause);
        engine.apply(Millis(at + 5_000), Input::End);
        (engine.summary().ending.is_finished(), engine.summary().paused)
    };
    assert_eq!(ended("seconds = 10", 9_999), (false, true));
    assert_eq!(ended("seconds = 10", 10_000), (true, false));
    assert_eq!(ended("seconds = 'off'\nquestions = 1", 10_000), (false, false));
}

#[test]
fn the_entry_can_be_edited_and_enter_clears_it() {
    let mut engine = sprint("", &["10 + 2"]);
    type_text(&mut engine, "99");
    engine.apply(Millis::ZERO, Input::Clear);
    type_text(&mut engine, "1x\t3");
    engine.apply(Millis::ZERO, Input::Erase);
    assert_eq!(type_text(&mut engine, "2"), None);
    engine.apply(Millis::ZERO, Input::Skip);
    assert_eq!(engine.entry(), "12");
    assert!(is_correct(engine.apply(Millis::ZERO, Input::Submit)));
    assert_eq!(engine.entry(), "");
}

#[test]
fn inputs_that_do_nothing_are_not_logged() {
    let mut engine = guess_game("", 1);
    for input in [Input::Erase, Input::Submit, Input::Resume, Input::Skip, Input::Hint(None)] {
        assert_eq!(engine.apply(Millis::ZERO, input), None);
    }
    type_text(&mut engine, "x");
    assert_eq!((engine.log(), engine.hint()), (&[][..], None));
}

#[test]
fn an_empty_or_endless_answer_is_no_miss() {
    let mut engine = sprint("", &[]);
    assert_eq!(engine.apply(Millis::ZERO, Input::line("  ")), None);
    let endless = engine.apply(Millis::ZERO, Input::line(&"9".repeat(257)));
    assert_eq!(endless, Some(Feedback::Refused(Refusal::TooLong)));
    type_text(&mut engine, &"9".repeat(300));
    assert_eq!((engine.entry().len(), engine.summary().answers), (256, 0));
}

#[test]
fn auto_submit_takes_a_right_answer_and_notes_an_erased_wrong_one() {
    let mut engine = sprint("auto_submit = true\nwrong_penalty = 1", &["7 * 8"]);
    for (typed, erasures) in [("4", 1), ("--", 2), ("54", 2), ("633", 3)] {
        assert_eq!(type_text(&mut engine, typed), None);
        (0..erasures).for_each(|_| drop(engine.apply(Millis::ZERO, Input::Erase)));
    }
    assert!(is_correct(type_text(&mut engine, "56")));
    let turn = &engine.round().as_sprint().unwrap().closed()[0];
    assert_eq!(turn.misses.iter().map(|miss| &*miss.typed).collect::<Vec<_>>(), ["54", "633"]);
    let summary = engine.summary();
    assert_eq!((summary.score, summary.first_try, summary.answers), (Score::each(1), 1, 1));
}

#[test]
fn without_auto_submit_erasing_is_free() {
    let mut engine = sprint("", &["7 * 8"]);
    type_text(&mut engine, "54");
    engine.apply(Millis::ZERO, Input::Clear);
    assert!(engine.round().as_sprint().unwrap().open().unwrap().misses.is_empty());
}

#[test]
fn one_key_picks_a_choice() {
    for key in ["2", "b", "B"] {
        let mut engine = sprint("choices = true", &["7 * 8 | 54 | 56 | 2 | 66"]);
        assert_eq!(type_text(&mut engine, "5e-"), None);
        assert!(is_correct(type_text(&mut engine, key)), "{key}");
    }
}

#[test]
fn a_hint_is_an_input_that_carries_its_word() {
    let mut engine = word_game("", "crane");
    engine.apply(Millis::ZERO, Input::line("crave"));
    engine.apply(Millis::ZERO, Input::line("craze"));
    let hint = engine.hint().unwrap();
    let Some(Feedback::Hint(Some(word))) = engine.apply(Millis::ZERO, hint) else { panic!() };
    assert!(word.to_string().starts_with("cra") && engine.summary().hinted);
}

#[test]
fn a_secret_is_kept_until_a_guess_is_made() {
    let mut engine = guess_game("", 62);
    assert!(engine.keeps_its_secret() && !sprint("", &[]).keeps_its_secret());
    engine.apply(Millis::ZERO, Input::line("50"));
    assert!(!engine.keeps_its_secret());
}

#[test]
fn a_skip_clears_the_entry() {
    let mut engine = sprint("skip = true", &[]);
    type_text(&mut engine, "5");
    engine.apply(Millis::ZERO, Input::Skip);
    assert_eq!(engine.entry(), "");
}

#[test]
fn a_round_ends_at_the_limit_on_inputs() {
    let mut engine = guess_game("", 1);
    (1..MAX_INPUTS).for_each(|_| drop(engine.apply(Millis::ZERO, Input::Line("".into()))));
    assert!(!engine.is_over() && !engine.is_full());
    engine.apply(Millis::ZERO, Input::line(""));
    assert!(engine.is_over() && engine.is_full());
}

fn any_game() -> impl Strategy<Value = Engine> {
    const SMALL: &str = "min = 0\nmax = 1\noperators = 1\n";
    prop::sample::select(vec![
        sprint(&format!("{SMALL}seconds = 9\nskip = true\nauto_submit = true"), &[]),
        sprint(
            &format!("{SMALL}seconds = 9\novertime = false\nretry = false\nchoices = true"),
            &[],
        ),
        sprint(&format!("{SMALL}questions = 3\nmissing_operands = 50"), &[]),
        guess_game("min = 0\nmax_guesses = 3", 2),
        word_game("hard = true", "crane"),
    ])
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn frames_change_nothing_and_a_replay_is_exact(
        mut engine in any_game(),
        inputs in prop::collection::vec((0..600_u64, any_input()), 0..60),
    ) {
        let mut framed = engine.clone();
        let mut at = Millis::ZERO;
        for (wait, input) in inputs.into_iter().chain([(700, Input::End)]) {
            (0..wait).step_by(100).for_each(|part| framed.advance(at + Millis(part)));
            at = at + Millis(wait);
            prop_assert_eq!(engine.apply(at, input.clone()), framed.apply(at, input));
        }
        let recording = Recording::of(&engine);
        prop_assert_eq!(&Recording::of(&framed), &recording);

        let stored = serde_json::to_string(&recording).unwrap();
        let mut replay = serde_json::from_str::<Recording>(&stored).unwrap().replay().unwrap();
        prop_assert_eq!(replay.finished().summary(), engine.summary());

        let mut watched = Engine::new(replay.spec().clone());
        engine.log().iter().for_each(|_| drop(replay.step(&mut watched)));
        prop_assert_eq!((watched.log(), replay.upcoming()), (engine.log(), None));
    }
}
