//! Shorthand for tests.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::coach::Skill;
use crate::engine::{Action, Engine, Game, Input, Millis, Seed};
use crate::games::number::NumberGame;
use crate::games::sprint::Sprint;
use crate::games::word::{Word, WordGame};
use crate::games::{AnyGame, Origin, Round, number, sprint, word};
use crate::questions::{Number, Question, Reading, Source};
use crate::settings::{Changes, SettingError, Settings};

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

pub fn question(text: &str) -> Question {
    text.parse().unwrap()
}

pub fn skill(id: &str) -> Skill {
    id.parse().unwrap()
}

pub fn changes(toml: &str) -> Changes {
    toml::from_str(toml).unwrap()
}

/// The defaults, changed by some lines of TOML.
pub fn try_rules<S: Settings>(changes: &str) -> Result<S, SettingError> {
    S::default().with(&self::changes(changes))
}

pub fn rules<S: Settings>(changes: &str) -> S {
    try_rules(changes).unwrap()
}

pub const PRESETS: [&str; 4] = ["zetamac", "80in8", "tables", "starter"];

pub const TOPIC_PRESETS: [&str; 3] = ["squares", "percent", "sequences"];

pub fn preset(name: &str) -> sprint::Rules {
    let file = include_str!("../assets/presets.toml");
    let presets: BTreeMap<String, BTreeMap<String, Changes>> = toml::from_str(file).unwrap();
    sprint::Rules::default().with(&presets["presets"][name]).unwrap()
}

pub fn round(game: impl Into<AnyGame>) -> Round {
    Round::new(Origin::default(), game)
}

/// A sprint that starts with `questions`, and goes on with those of seed 0.
pub fn sprint(changes: &str, questions: &[&str]) -> Sprint {
    let listed = Source::Listed(questions.iter().copied().map(question).collect());
    Sprint::new(rules(changes), Seed(0), listed).unwrap()
}

/// A sprint after some timed answers, among which `skip` skips.
pub fn played_sprint(changes: &str, questions: &[&str], answers: &[(u64, &str)]) -> Sprint {
    let mut engine = Engine::new(sprint(changes, questions));
    for &(at, text) in answers {
        engine.input(Millis(at), if text == "skip" { Input::Skip } else { Input::line(text) });
    }
    engine.game().clone()
}

pub fn number_game(changes: &str, secret: i64) -> NumberGame {
    NumberGame::with_secret(rules::<number::Rules>(changes), secret).unwrap()
}

pub fn word_game(changes: &str, secret: &str) -> WordGame {
    WordGame::new(rules::<word::Rules>(changes), word(secret))
}

impl<G: Game> Engine<G> {
    /// Gives an input, and says the last thing that happened.
    pub fn input(&mut self, at: Millis, input: Input) -> Option<G::Event> {
        self.update(at, Some(input)).pop().map(|(_, event)| event)
    }
}

/// Plays a game with no engine, where each move makes one event.
pub trait Moves: Game {
    fn act(&mut self, now: Millis, action: Action) -> Self::Event {
        self.apply(now, action, &mut String::new()).pop().unwrap()
    }

    fn submit(&mut self, now: Millis, text: &str) -> Self::Event {
        self.act(now, Action::Answer(Ok(text)))
    }
}

impl<G: Game> Moves for G {}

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
            Input::Hint(Some("crane".into())),
            Input::Pause,
        ]),
    ]
}
