//! One game of guess the number.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::event::{Event, Guess, Refusal};
use super::settings::Rules;
use crate::engine::text::counted;
use crate::engine::{
    Action, Ending, Game, Millis, PlayVersion, Rng, Score, Seed, Stream, Summary, TooLong,
};
use crate::games::common::playable::{Playable, reveal};
use crate::games::common::review::{Detail, ReviewItem};
use crate::questions::{NeedsShift, Notation, Number, Reading};

const SECRET_NUMBER: Stream = Stream(3);

#[derive(Clone, Debug)]
pub struct NumberGame {
    version: PlayVersion,
    rules: Rules,
    secret: i64,
    guesses: Vec<Guess>,
    /// The same numbers, so that finding a repeat stays quick however long the round.
    guessed: BTreeSet<i64>,
}

impl NumberGame {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let secret = Rng::new(seed, SECRET_NUMBER).within(rules.min..=rules.max);
        let version = PlayVersion::default();
        Self { version, rules, secret, guesses: Vec::new(), guessed: BTreeSet::new() }
    }

    /// The same game, to be judged by the rules of play of `version`.
    pub fn under(self, version: PlayVersion) -> Self {
        Self { version, ..self }
    }

    pub fn with_secret(rules: Rules, secret: i64) -> Option<Self> {
        let fits = (rules.min..=rules.max).contains(&secret);
        fits.then(|| Self { secret, ..Self::new(rules, Seed::default()) })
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
        self.possible_after(self.guesses.len())
    }

    /// The numbers that the first `count` guesses did not rule out.
    pub fn possible_after(&self, count: usize) -> RangeInclusive<i64> {
        let narrow = |(low, high): (i64, i64), guess: &Guess| match guess.side {
            Ordering::Less => (low.max(guess.number + 1), high),
            Ordering::Equal => (guess.number, guess.number),
            Ordering::Greater => (low, high.min(guess.number - 1)),
        };
        let (low, high) =
            self.guesses.iter().take(count).fold((self.rules.min, self.rules.max), narrow);
        low..=high
    }

    /// Whether `entry` is a guess that is ruled out, whatever digits might follow it.
    pub fn rules_out(&self, entry: &str) -> bool {
        let Ok(typed) = self.read(Ok(entry)) else { return false };
        let (possible, typed) = (self.possible(), i128::from(typed));
        (0..=i64::MAX.ilog10()).map(|digits| 10_i128.pow(digits)).all(|scale| {
            let ends = [typed * scale, typed * scale + typed.signum() * (scale - 1)];
            ends.iter().all(|&end| end < (*possible.start()).into())
                || ends.iter().all(|&end| end > (*possible.end()).into())
        })
    }

    fn read(&self, text: Result<&str, TooLong>) -> Result<i64, Refusal> {
        let Rules { min, max, .. } = self.rules;
        let reading = Reading::under(self.version, text?, false).ok_or(Refusal::NotANumber)?;
        // A guess is whole, so `1.200` is 1200.
        let value = reading.meanings().max_by_key(|meant| meant.abs()).unwrap_or(reading.value);
        if !(Number::from(min)..=Number::from(max)).contains(&value) {
            return Err(Refusal::OutOfRange { min, max });
        }
        let number = value.as_whole().ok_or(Refusal::NotWhole)? as i64;
        match self.guessed.contains(&number) {
            true => Err(Refusal::Repeated(number)),
            false => Ok(number),
        }
    }
}

impl Game for NumberGame {
    type Event = Event;

    fn key(&self, _entry: &str, c: char) -> Option<char> {
        Reading::key(self.version, c)
    }

    fn offers(&self, action: Action) -> bool {
        self.version > PlayVersion::V1
            && matches!(action, Action::Key(key) if NeedsShift::applies_to(key))
    }

    fn apply(&mut self, now: Millis, action: Action, _entry: &mut String) -> Vec<Event> {
        let text = match action {
            Action::Answer(text) => text,
            Action::Key(_) => return vec![Event::Refused(NeedsShift.into())],
            _ => return Vec::new(),
        };
        vec![self.read(text).map_or_else(Event::Refused, |number| {
            let guess = Guess { number, side: number.cmp(&self.secret), at: now };
            self.guesses.push(guess);
            self.guessed.insert(number);
            Event::Compared(guess)
        })]
    }

    fn ending(&self) -> Option<Ending> {
        Ending::of_guessing(self.guessed.contains(&self.secret), self.guesses_left())
    }

    fn summary(&self) -> Summary {
        let answers = self.guesses.len();
        Summary {
            score: Score::each(answers),
            ranking_score: Score::default().less(Score::each(1), answers),
            answers,
            ..Summary::default()
        }
    }
}

/// Numbers come round too often by chance for a secret to be memorable.
impl Playable for NumberGame {
    fn version(&self) -> PlayVersion {
        self.version
    }

    fn asked(&self) -> Vec<String> {
        vec![self.secret.to_string()]
    }

    fn closing(&self, summary: &Summary) -> Vec<String> {
        let took = format!("You took {}.", counted(summary.answers, "guess"));
        let took = (summary.ending == Ending::Completed).then_some(took);
        std::iter::once(reveal("number", self.secret, summary.ending)).chain(took).collect()
    }

    fn review(&self, _end: Millis, _notation: Notation) -> Vec<ReviewItem> {
        let item = |(number, guess): (usize, &Guess)| ReviewItem {
            heading: format!("{number}. {}", guess.number),
            aside: guess.verdict().into(),
            ..ReviewItem::default()
        };
        (1..).zip(&self.guesses).map(item).collect()
    }

    fn details(&self, _end: Millis) -> Vec<Detail> {
        let made = |guess: &Guess| (guess.number.to_string(), guess.verdict().into(), guess.at);
        Detail::of_guesses(self.secret, self.guesses.iter().map(made))
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering;

    use itertools::Itertools;

    use super::*;
    use crate::testing::{Moves, number_game, rules, try_rules};

    fn played(changes: &str, guesses: &[&str]) -> NumberGame {
        let mut round = NumberGame::with_secret(rules(changes), 62).unwrap();
        for guess in guesses {
            _ = round.submit(Millis::ZERO, guess);
        }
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
        assert!(won.summary().ranking_score < played("", &["62"]).summary().ranking_score);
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
            ("050", Refusal::Repeated(50)),
        ] {
            assert_eq!(round.submit(Millis::ZERO, typed), Event::Refused(refusal));
        }
        assert_eq!(round.guesses().len(), 1);
        assert_eq!((round.key("", '5'), round.key("", 'x')), (Some('5'), None));
    }

    #[test]
    fn a_guess_is_read_in_any_script_and_with_any_mark_for_thousands() {
        let round = played("max = 9000", &["1.200", "2,200", "٣٢٠٠", "(4200)"]);
        let numbers = round.guesses().iter().map(|guess| guess.number).collect_vec();
        assert_eq!(numbers, [1200, 2200, 3200, 4200]);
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
        let secrets = (0..1000).map(|seed| NumberGame::new(Rules::default(), Seed(seed)).secret());
        assert_eq!(secrets.clone().minmax().into_option(), Some((1, 100)));
        insta::assert_snapshot!(secrets.take(8).join(" "), @"82 10 89 51 83 98 76 95");
    }

    #[test]
    fn a_guess_is_ruled_out_only_when_no_more_digits_could_save_it() {
        let mut game = number_game("", 42);
        game.submit(Millis::ZERO, "30");
        game.submit(Millis::ZERO, "50");
        assert_eq!(
            ["2", "3", "4", "5", "29", "31", "x"].map(|entry| game.rules_out(entry)),
            [true, false, false, true, true, false, false]
        );
    }
}
