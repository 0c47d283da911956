//! Limits on a question, gaps, warm-ups, held answers, hints and withheld verdicts.

use itertools::Itertools;

use super::event::Refusal;
use super::*;
use crate::coach::Close;
use crate::engine::{Ending, Engine, Input, Millis, Score, Seed};
use crate::games::{GameRules, Ghost, Mode, Origin, Playable, Recording};
use crate::questions::{Notation, Question, Questions, Source};
use crate::settings::Settings;
use crate::testing::{changes, played_sprint, preset, question, round, rules, sprint, try_rules};

const PRODUCTS: [&str; 4] = ["7 * 8", "6 * 9", "2 * 3", "4 * 4"];

fn engine(changes: &str) -> Engine<Sprint> {
    Engine::new(sprint(&changes.replace(';', "\n"), &PRODUCTS))
}

/// What the game says up to `at`, and then to `input`.
fn said(engine: &mut Engine<Sprint>, at: u64, input: impl Into<Option<Input>>) -> Vec<String> {
    let events = engine.update(Millis(at), input.into());
    events.iter().filter_map(|(_, event)| event.reply(Notation::Ascii)).collect()
}

fn type_text(engine: &mut Engine<Sprint>, at: u64, text: &str) {
    for c in text.chars() {
        drop(engine.input(Millis(at), Input::Type(c)));
    }
}

fn phase(engine: &Engine<Sprint>) -> Phase<'_> {
    engine.game().phase(engine.now())
}

#[test]
fn what_is_typed_when_a_questions_time_runs_out_is_its_last_try() {
    let mut engine = engine("question_seconds = 6; questions = 4");
    type_text(&mut engine, 1000, "56");
    assert_eq!(engine.game().question_time_left(Millis(1000)), Some(Millis(5000)));
    assert!(said(&mut engine, 5999, None).is_empty());
    assert_eq!(said(&mut engine, 6000, None), ["Time is up.", "Correct!"]);
    type_text(&mut engine, 7000, "5");
    assert_eq!(said(&mut engine, 12_000, None), ["Time is up.", "No: 6 * 9 = 54."]);
    type_text(&mut engine, 13_000, "-");
    assert_eq!(said(&mut engine, 18_000, None), ["Time is up.", "Unanswered: 2 * 3 = 6."]);
    assert_eq!(engine.entry(), "");
    engine.update(Millis(99_000), None);
    let closes = engine.game().closed().iter().map(|turn| turn.close).collect_vec();
    assert_eq!(closes, [Close::Right, Close::Wrong, Close::TimedOut, Close::TimedOut]);
    let summary = engine.summary();
    assert_eq!((summary.correct, summary.attempted, summary.elapsed), (1, 4, Millis(24_000)));
}

#[test]
fn a_gap_takes_no_answers_and_no_time() {
    let mut engine = engine("gap_seconds = 3; seconds = 5; overtime = false; skip = true");
    engine.input(Millis(2000), Input::line("56"));
    type_text(&mut engine, 2500, "54");
    assert_eq!(engine.input(Millis(2500), Input::Skip), None);
    assert_eq!((phase(&engine), engine.log().len()), (Phase::Gap(Millis(2500)), 1));
    let early = engine.input(Millis(4999), Input::line("54"));
    assert_eq!(early, Some(Event::Refused(Refusal::TooSoon)));
    assert_eq!(engine.game().time_left(engine.now()), Some(Millis(3000)));
    engine.input(Millis(6000), Input::line("54"));

    let ghost = Ghost::of("Ada", engine.game().closed(), engine.summary());
    assert_eq!(engine.game().progress(), (2, Millis(3000)));
    assert_eq!(ghost.lead(engine.game().progress(), engine.elapsed()).to_string(), "level");

    engine.update(Millis(99_000), None);
    let times = engine.game().turns(engine.now()).iter().map(|turn| turn.time.0).collect_vec();
    assert_eq!(times, [2000, 1000, 2000]);
    assert_eq!((engine.now(), engine.summary().elapsed), (Millis(11_000), Millis(5000)));
    assert_eq!(phase(&engine), Phase::Over);
}

#[test]
fn warm_ups_count_for_nothing() {
    let mut warmed = engine("warm_up = 2; seconds = 1; wrong_penalty = 1");
    let untouched = warmed.summary();
    assert_eq!(said(&mut warmed, 5000, Input::line("1")), ["Keep trying."]);
    for input in [Input::Pause, Input::Resume, Input::line("56")] {
        warmed.input(Millis(6000), input);
    }
    assert_eq!(warmed.game().position(), Position::WarmUp(2));
    assert!(warmed.game().turns(warmed.now()).is_empty());
    warmed.input(Millis(7000), Input::line("54"));
    assert_eq!((warmed.game().position(), warmed.summary()), (Position::Counted(1), untouched));
    assert_eq!(phase(&warmed), Phase::Asking(&question("2 * 3")));
}

#[test]
fn a_held_answer_stops_the_clock_until_any_key_which_is_then_spent() {
    for key in [Input::Type('5'), Input::Type('x'), Input::Submit, Input::Skip, Input::line("")] {
        let mut engine = engine("pause_after_miss = true; retry = false; overtime = false");
        engine.input(Millis(1000), Input::line("55"));
        engine.input(Millis(2000), Input::Pause);
        engine.input(Millis(2000), Input::Resume);
        engine.update(Millis(90_000), None);
        assert_eq!(phase(&engine), Phase::Holding(&question("7 * 8")));
        assert_eq!((engine.game().position(), engine.deadline()), (Position::Counted(1), None));
        assert_eq!((engine.input(Millis(90_000), key), engine.entry()), (None, ""));
        engine.input(Millis(90_500), Input::line("54"));
        let summary = engine.summary();
        assert_eq!((summary.elapsed, summary.fastest), (Millis(1500), Some(Millis(500))));
        assert!(!summary.paused && phase(&engine) == Phase::Asking(&question("2 * 3")));
    }
}

#[test]
fn the_last_answer_is_held_too_and_leaving_it_finishes_the_round() {
    for leave in [Input::Submit, Input::End] {
        let mut engine = engine("pause_after_miss = true; skip = true; questions = 1");
        engine.input(Millis(1), Input::Skip);
        assert!(!engine.is_over());
        engine.input(Millis(2), leave);
        assert_eq!(engine.summary().ending, Ending::Completed);
    }
}

#[test]
fn a_pause_in_overtime_costs_the_record_where_it_stops_a_questions_clock() {
    let mut engine = engine("seconds = 1; question_seconds = 6");
    engine.input(Millis(2000), Input::Pause);
    assert!(engine.summary().paused);
}

#[test]
fn without_feedback_a_right_answer_looks_like_any_other() {
    let seen = [Input::line("56"), Input::line("55"), Input::Skip].map(|input| {
        let mut engine = engine("feedback = false; skip = true");
        let events = engine.update(Millis(1), Some(input));
        let game = engine.game();
        (events, game.streak(), game.last_is_fastest(), game.question().cloned())
    });
    assert!(seen.iter().all_equal(), "{seen:?}");
    assert_eq!(seen[0].0, [(Millis(1), Event::Withheld)]);
    assert_eq!(Event::Withheld.reply(Notation::Ascii), None);
}

#[test]
fn turning_feedback_off_makes_way_and_a_contradiction_is_refused() {
    let quiet = preset("zetamac").with(&changes("feedback = false")).unwrap();
    assert!(!quiet.retry && !quiet.auto_submit);
    for name in ["retry", "auto_submit", "pause_after_miss", "hints"] {
        let beside = try_rules::<Rules>(&format!("feedback = false\n{name} = true"));
        let over = quiet.clone().with(&changes(&format!("{name} = true")));
        assert_eq!([beside, over].map(|rules| rules.unwrap_err().names), [[name, "feedback"]; 2]);
    }
}

#[test]
fn a_skip_or_an_empty_time_out_costs_the_skip_penalty() {
    let score = |penalty: &str| {
        let rules = format!("skip = true\nquestion_seconds = 1\nwrong_penalty = 1\n{penalty}");
        let answers = [(1, "0"), (2, "skip"), (1002, "6")];
        played_sprint(&rules, &PRODUCTS, &answers).score().to_string()
    };
    let penalties = ["", "skip_penalty = 'Same'", "skip_penalty = 0", "skip_penalty = 0.25"];
    assert_eq!(penalties.map(score), ["-2", "-2", "0", "-0.5"]);
    assert!(rules::<Rules>("skip_penalty = 1").has_penalty());
}

#[test]
fn under_auto_submit_the_second_answer_erased_brings_a_hint() {
    let mut erasing = engine("hints = true; auto_submit = true");
    let erased = ["54", "55"].map(|wrong| {
        type_text(&mut erasing, 1, wrong);
        erasing.input(Millis(1), Input::Clear)
    });
    assert!(matches!(erased, [None, Some(Event::Hinted(_))]), "{erased:?}");
}

#[test]
fn a_tables_check_counts_the_questions_of_its_sheet_and_replays() {
    let rules = preset("tables-check");
    let sheet = Questions::new(&rules.ask, Seed(7), Source::Seeded).unwrap();
    let sheet = sheet.take(rules.ask.sheet_length()).collect_vec();
    let game = Sprint::new(rules.clone(), Seed(7), Source::Seeded).unwrap();
    assert_eq!(game.upcoming().take(25).collect_vec(), sheet);

    let (mut engine, mut asked) = (Engine::new(game.clone()), Vec::<Question>::new());
    for start in (0..28).map(|number| number * 9000) {
        let replies = said(&mut engine, start, None);
        assert!(replies.iter().all(|reply| reply == "Time is up."), "{replies:?}");
        asked.extend(engine.game().question().cloned());
        let answer = asked[asked.len() - 1].answer_text();
        type_text(&mut engine, start + 5999, if asked.len() % 4 == 0 { "" } else { &answer });
    }
    engine.update(Millis(999_000), None);
    assert_eq!((&asked[3..], engine.now()), (&sheet[..], Millis(28 * 9000 - 3000)));
    let facts = asked.iter().map(|it| it.equation().operands().iter().sorted().collect_vec());
    assert!(facts.into_iter().all_unique());
    assert_eq!((Rules::ABOUT.result)(&engine.summary()), "18 of 25 in 150.0 s");

    let mut played = round(game);
    for it in engine.log().iter() {
        drop(played.engine.input(it.at, it.input.clone()));
    }
    played.engine.update(Millis(999_000), None);
    let replay = Recording::of(&played).replay().unwrap();
    assert_eq!(replay.finished().summary(), engine.summary());

    let practice = rules.practice(Seed(0), engine.game().turns(engine.now())).unwrap();
    assert_eq!((practice.position(), practice.rules().questions), (Position::Counted(1), Some(7)));
    assert!(practice.shows_verdicts() && practice.question_time_left(Millis::ZERO).is_none());
    assert_eq!(practice.rules().check(), Ok(()));
}

#[test]
fn reviews_and_exports_show_a_question_as_it_was_asked() {
    let questions = ["7 * [8]", "sqrt(169)", "3, 7, 11, 15, [19]", "15% of 30"];
    let answers = [(4, "8"), (7, "13"), (9, "19"), (10, "4,5")];
    let game = played_sprint("questions = 4", &questions, &answers);
    assert_eq!(game.score(), Score::each(4));
    let review = game.review(Millis(10), Notation::Typeset);
    assert_eq!(
        review.iter().map(|item| &item.heading).collect_vec(),
        ["1. 7 × ? = 56, ? = 8", "2. √169 = 13", "3. 3, 7, 11, 15, ? = 19", "4. 15% of 30 = 4.5"]
    );
    assert_eq!(
        game.details(Millis(10)).iter().map(|detail| &detail.question).collect_vec(),
        ["7 * ? = 56", "sqrt(169) = ?", "3, 7, 11, 15, ?", "15% of 30 = ?"]
    );
}

#[test]
fn a_label_counts_operators_only_where_there_are_equations() {
    let origin = Origin { mode: Mode::Seeded, ..Origin::default() };
    assert_eq!(rules::<Rules>("topics = 'roots'").label(&origin, None), "60 s · topics [roots]");
}
