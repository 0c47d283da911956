//! Simulated players.

use crate::engine::{Engine, Input, Millis, Rng, Seed, Stream};
use crate::games::storm::{Event, Meteor, MeteorKind, Rules, Storm};
use crate::questions::{Notation, Number, Source};
use crate::testing::{question, rules};

const PLAYER: Stream = Stream(u64::MAX);

/// A storm, and all that has happened in it.
pub struct Played {
    pub engine: Engine<Storm>,
    pub events: Vec<(Millis, Event)>,
}

impl Played {
    pub fn new(storm: Storm) -> Self {
        let mut played = Self { engine: Engine::new(storm), events: Vec::new() };
        played.update(Millis::ZERO, None);
        played
    }

    pub fn seeded(rules: &Rules, seed: u64) -> Self {
        Self::new(Storm::new(rules.clone(), Seed(seed), Source::Seeded).unwrap())
    }

    /// A storm that starts with `questions`, and goes on with those of seed 0.
    pub fn asking(changes: &str, questions: &[&str]) -> Self {
        let listed = Source::Listed(questions.iter().copied().map(question).collect());
        Self::new(Storm::new(rules(changes), Seed(0), listed).unwrap())
    }

    /// Played perfectly until a meteor of the `wanted` kind is the lowest.
    pub fn until(changes: &str, wanted: fn(MeteorKind) -> bool) -> Self {
        let is_lowest = |played: &Self| played.sky().first().is_some_and(|low| wanted(low.kind));
        let mut played = Player::INSTANT.play_until(Self::seeded(&rules(changes), 0), 0, is_lowest);
        played.events.clear();
        played
    }

    pub fn storm(&self) -> &Storm {
        self.engine.game()
    }

    pub fn sky(&self) -> Vec<Meteor> {
        self.storm().meteors(self.engine.now()).collect()
    }

    /// Goes on to `to`, gives the input, and runs whatever is due at once.
    pub fn update(&mut self, to: Millis, input: Option<Input>) {
        self.events.extend(self.engine.update(to, input));
        self.events.extend(self.engine.update(to, None));
    }

    /// Gives an input at a time, and says what the game replied since the last time it was asked.
    pub fn at(&mut self, millis: u64, input: impl Into<Option<Input>>) -> Vec<String> {
        self.update(Millis(millis), input.into());
        self.events.drain(..).filter_map(|(_, event)| event.reply(Notation::Ascii)).collect()
    }

    /// Hits the lowest meteor at once.
    pub fn hit(&mut self) -> Vec<String> {
        self.at(self.engine.now().0, Input::line(&self.sky()[0].question.answer_text()))
    }

    /// Goes on to the next thing that happens by itself.
    pub fn wait(&mut self) {
        self.update(self.engine.deadline().unwrap(), None);
    }
}

/// Works on the lowest meteor, and starts again on the next if that one lands first.
#[derive(Clone, Copy)]
pub struct Player {
    pub think: Millis,
    pub errors_in_ten: usize,
    /// Whether they bomb a crowded sky when the lowest meteor is about to land.
    pub bombs: bool,
}

impl Player {
    pub const INSTANT: Self = Self { think: Millis::ZERO, errors_in_ten: 0, bombs: false };

    pub fn taking(seconds: u32) -> Self {
        Self { think: Millis::from_seconds(seconds), errors_in_ten: 1, bombs: true }
    }

    pub fn play(self, rules: &Rules, seed: u64) -> Played {
        self.play_until(Played::seeded(rules, seed), seed, |_| false)
    }

    pub fn play_until(
        self,
        mut played: Played,
        seed: u64,
        done: impl Fn(&Played) -> bool,
    ) -> Played {
        let mut rng = Rng::new(Seed(seed), Stream(PLAYER.0 - self.think.0));
        while !played.engine.is_over() && !done(&played) {
            match &played.sky()[..] {
                [] => played.wait(),
                [lowest, _, _, ..]
                    if self.bombs && played.storm().bombs() > 0 && lowest.fallen > 0.7 =>
                {
                    played.update(played.engine.now(), Some(Input::Skip));
                }
                [lowest, ..] => self.answer(&mut played, lowest, &mut rng),
            }
        }
        played
    }

    fn answer(self, played: &mut Played, target: &Meteor, rng: &mut Rng) {
        let ready = played.engine.now() + self.think;
        while played.engine.deadline().is_some_and(|due| due <= ready) {
            played.wait();
            if played.sky().iter().all(|meteor| meteor.id != target.id) {
                return;
            }
        }
        let error =
            if rng.index(10) < self.errors_in_ten { rng.pick(&[-10, -1, 1, 10]) } else { 0 };
        let answer = target.question.answer().plus(Number::from(error)).unwrap();
        played.update(ready, Some(Input::line(&target.question.write(answer))));
    }
}

/// Fires numbers from 0 to `most` at random, at ten keys a second.
pub fn mash(rules: &Rules, seed: u64, most: i64) -> Played {
    let (mut played, mut rng) = (Played::seeded(rules, seed), Rng::new(Seed(seed), PLAYER));
    while !played.engine.is_over() {
        for key in format!("{} ", rng.within(0..=most)).chars() {
            played.update(played.engine.now() + Millis(100), Some(Input::Type(key)));
        }
    }
    played
}
