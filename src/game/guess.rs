//! Guess the number.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::rng::{Rng, Stream};
use super::round::Play;
use super::setting::{Fault, OrOff, Setting, Settings, Whole, settings};
use super::{Ending, Feedback, Millis, Number, Reading, Refusal, Score, Seed, Summary};

const LARGEST: i64 = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub min: i64,
    pub max: i64,
    pub max_guesses: Option<u16>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { min: 1, max: 100, max_guesses: None }
    }
}

impl Settings for Rules {
    const ALL: &[Setting<Self>] = settings! {
        "min" => min: Whole(-LARGEST, LARGEST),
        "max" => max: Whole(-LARGEST, LARGEST),
        "max_guesses" => max_guesses: OrOff(Whole(1, 10_000)),
    };

    fn check(&self) -> Result<(), Fault> {
        Fault::unless_ordered(self.min, self.max)
    }
}

impl Rules {
    /// The guesses that halving needs at worst.
    pub fn par(&self) -> usize {
        (self.max.abs_diff(self.min) + 1).ilog2() as usize + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub number: i64,
    /// How the guess compares with the secret.
    pub side: Ordering,
    pub at: Millis,
}

#[derive(Clone, Debug)]
pub struct Round {
    rules: Rules,
    secret: i64,
    guesses: Vec<Guess>,
    /// The same numbers, so that finding a repeat stays quick however long the round.
    guessed: BTreeSet<i64>,
}

impl Round {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let secret = Rng::new(seed, Stream::SecretNumber).within(rules.min..=rules.max);
        Self { rules, secret, guesses: Vec::new(), guessed: BTreeSet::new() }
    }

    pub(super) fn with_secret(rules: Rules, secret: i64) -> Option<Self> {
        let round = Self { secret, ..Self::new(rules, Seed::default()) };
        (rules.min..=rules.max).contains(&secret).then_some(round)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn secret(&self) -> i64 {
        self.secret
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn guesses_left(&self) -> Option<usize> {
        self.rules.max_guesses.map(|most| usize::from(most).saturating_sub(self.guesses.len()))
    }

    /// The numbers that the guesses so far have not ruled out.
    pub fn possible(&self) -> RangeInclusive<i64> {
        if self.guessed.contains(&self.secret) {
            return self.secret..=self.secret;
        }
        let low = self.guessed.range(..self.secret).next_back().map(|below| below + 1);
        let high = self.guessed.range(self.secret..).next().map(|above| above - 1);
        low.unwrap_or(self.rules.min)..=high.unwrap_or(self.rules.max)
    }

    fn read(&self, text: &str) -> Result<i64, Refusal> {
        let Rules { min, max, .. } = self.rules;
        let value = Reading::of(text, false).ok_or(Refusal::NotANumber)?.value;
        if !(Number::from(min)..=Number::from(max)).contains(&value) {
            return Err(Refusal::OutOfRange { min, max });
        }
        let number = value.as_whole().ok_or(Refusal::NotWhole)? as i64;
        match self.guessed.contains(&number) {
            true => Err(Refusal::Repeated(number.to_string())),
            false => Ok(number),
        }
    }
}

impl Play for Round {
    fn key(&self, _entry: &str, c: char) -> Option<char> {
        Reading::allows(c).then_some(c)
    }

    fn submit(&mut self, now: Millis, text: &str) -> Feedback {
        self.read(text).map_or_else(Feedback::Refused, |number| {
            let guess = Guess { number, side: number.cmp(&self.secret), at: now };
            self.guesses.push(guess);
            self.guessed.insert(number);
            Feedback::Compared(guess)
        })
    }

    fn ending(&self) -> Option<Ending> {
        Ending::of_guessing(self.guessed.contains(&self.secret), self.guesses_left())
    }

    fn summary(&self) -> Summary {
        let answers = self.guesses.len();
        Summary {
            score: Score::each(answers),
            merit: Score::default().less(Score::each(1), answers),
            answers,
            ..Summary::default()
        }
    }

    fn asked(&self) -> Vec<String> {
        vec![self.secret.to_string()]
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::game::testing::{rules, try_rules};

    fn played(changes: &str, guesses: &[&str]) -> Round {
        let mut round = Round::with_secret(rules(changes), 62).unwrap();
        guesses.iter().for_each(|guess| drop(round.submit(Millis::ZERO, guess)));
        round
    }

    #[test]
    fn guesses_narrow_what_is_possible() {
        assert_eq!(played("", &[]).possible(), 1..=100);
        assert_eq!(played("", &["50", "75", "20", "90"]).possible(), 51..=74);
        let won = played("", &["50", "75", "62"]);
        assert_eq!(won.possible(), 62..=62);
        let sides = won.guesses().iter().map(|guess| guess.side).collect_vec();
        assert_eq!(sides, [Ordering::Less, Ordering::Greater, Ordering::Equal]);
        assert_eq!((won.summary().score, won.summary().answers), (Score::each(3), 3));
        assert!(won.summary().merit < played("", &["62"]).summary().merit);
    }

    #[test]
    fn a_bad_guess_is_explained_and_costs_nothing() {
        let mut round = played("", &["50"]);
        let out_of_range = Refusal::OutOfRange { min: 1, max: 100 };
        for (typed, refusal) in [
            ("abc", Refusal::NotANumber),
            ("0", out_of_range.clone()),
            ("101", out_of_range.clone()),
            (&"9".repeat(60), out_of_range),
            ("7.5", Refusal::NotWhole),
            ("050", Refusal::Repeated("50".into())),
        ] {
            assert_eq!(round.submit(Millis::ZERO, typed), Feedback::Refused(refusal));
        }
        assert_eq!(round.guesses().len(), 1);
        assert_eq!((round.key("", '5'), round.key("", 'x')), (Some('5'), None));
    }

    #[test]
    fn winning_on_the_last_guess_is_a_win() {
        assert_eq!(played("max_guesses = 2", &["1"]).ending(), None);
        assert_eq!(played("max_guesses = 2", &["1", "62"]).ending(), Some(Ending::Completed));
        assert_eq!(played("max_guesses = 2", &["1", "100"]).ending(), Some(Ending::Lost));
    }

    #[test]
    fn par_is_what_halving_needs_at_worst() {
        let par = |max| Rules { max, ..Rules::default() }.par();
        assert_eq!([1, 2, 3, 4, 100, 127, 128].map(par), [1, 2, 2, 3, 7, 7, 8]);
    }

    #[test]
    fn the_range_may_be_negative_but_not_backwards() {
        assert!(try_rules::<Rules>("min = -9\nmax = -9").is_ok());
        assert!(try_rules::<Rules>("min = 101").is_err());
    }

    #[test]
    fn seeds_reach_both_ends_and_keep_their_secrets() {
        let secrets = (0..1000).map(|seed| Round::new(Rules::default(), Seed(seed)).secret());
        assert_eq!(secrets.clone().minmax().into_option(), Some((1, 100)));
        insta::assert_snapshot!(secrets.take(8).join(" "), @"82 10 89 51 83 98 76 95");
    }
}
