//! Shorthand for tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::setting::{Fault, Settings};
use super::word::{Vocabulary, Word};
use super::{Engine, Input, Millis, Number, Origin, Reading, Round, Seed, Spec, guess, math, word};

/// Makes a property test try the same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn number(text: &str) -> Number {
    Reading::of(text, true).unwrap().value
}

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn question(text: &str) -> math::Question {
    text.parse().unwrap()
}

/// The defaults, changed by some lines of TOML.
pub fn try_rules<S: Settings>(changes: &str) -> Result<S, Fault> {
    S::default().with(&changes.parse().unwrap())
}

pub fn rules<S: Settings>(changes: &str) -> S {
    try_rules(changes).unwrap()
}

pub const PRESETS: [&str; 4] = ["zetamac", "80in8", "tables", "starter"];

pub fn preset(name: &str) -> math::Rules {
    let presets: toml::Table = include_str!("../../assets/presets.toml").parse().unwrap();
    math::Rules::default().with(presets["presets"][name].as_table().unwrap()).unwrap()
}

pub fn engine(round: Round) -> Engine {
    Engine::new(Spec { origin: Origin::default(), round })
}

/// A sprint that starts with `questions`, and goes on with those of seed 0.
pub fn sprint(changes: &str, questions: &[&str]) -> Engine {
    let listed = math::Source::Listed(questions.iter().copied().map(question).collect());
    engine(math::Round::new(rules(changes), Seed(0), listed).unwrap().into())
}

/// A sprint after some timed answers, among which `skip` skips.
pub fn played_sprint(changes: &str, questions: &[&str], answers: &[(u64, &str)]) -> math::Round {
    let mut engine = sprint(changes, questions);
    for &(at, text) in answers {
        engine.apply(Millis(at), if text == "skip" { Input::Skip } else { Input::line(text) });
    }
    engine.round().as_sprint().unwrap().clone()
}

pub fn guess_game(changes: &str, secret: i64) -> Engine {
    engine(Round::Guess(guess::Round::with_secret(rules(changes), secret).unwrap()))
}

pub fn word_game(changes: &str, secret: &str) -> Engine {
    engine(Round::Word(word::Round::new(rules(changes), word(secret), Vocabulary::BuiltIn)))
}

/// Inputs for any game, a good many of which are right answers to small questions.
pub fn any_input() -> impl Strategy<Value = Input> {
    let lines =
        prop::sample::select(&["0", "1", "2", "b", "react", "crane", "", "skip", "x y"][..]);
    prop_oneof![
        8 => prop::sample::select(&['0', '1', '2', '-', ' ', 'a', 'é'][..]).prop_map(Input::Type),
        1 => any::<char>().prop_map(Input::Type),
        5 => lines.prop_map(Input::line),
        4 => prop::sample::select(vec![Input::Submit, Input::Resume]),
        5 => prop::sample::select(vec![
            Input::Erase,
            Input::Clear,
            Input::Skip,
            Input::Hint(None),
            Input::Hint(Some(Box::new(word("crane")))),
            Input::Pause,
        ]),
    ]
}
