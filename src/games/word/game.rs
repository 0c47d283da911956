//! One game of guess the word.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::event::Event;
use super::keyboard::Keyboard;
use super::letter::Letter;
use super::lettering::{Lettering, is_part_of_letter};
use super::mark::{GuessRow, Mark};
use super::refusal::Refusal;
use super::score;
use super::settings::Rules;
use super::solver::{Insight, Solver};
use super::spelling::{Word, WordError};
use super::vocabulary::{BUILT_IN_LENGTHS, Vocabulary};
use crate::engine::text::counted;
use crate::engine::{Action, Ending, Game, Input, Millis, Score, Summary, TooLong};
use crate::games::common::playable::{Playable, reveal};
use crate::games::common::review::{Detail, ReviewItem};
use crate::questions::Notation;

#[derive(Clone, Debug)]
pub struct WordGame {
    rules: Rules,
    secret: Word,
    rows: Vec<GuessRow>,
    /// When each row was played.
    times: Vec<Millis>,
    hinted: bool,
}

impl WordGame {
    /// The secret sets the length, whatever `rules` say, and guesses are read as it was.
    pub fn new(rules: Rules, secret: Word) -> Self {
        let rules = Rules { length: secret.length() as u8, ..rules };
        Self { rules, secret, rows: Vec::new(), times: Vec::new(), hinted: false }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn secret(&self) -> &Word {
        &self.secret
    }

    pub fn rows(&self) -> &[GuessRow] {
        &self.rows
    }

    pub fn guesses_left(&self) -> usize {
        usize::from(self.rules.max_guesses).saturating_sub(self.rows.len())
    }

    /// The score if the game ended now.
    pub fn score(&self) -> Score {
        let rows: Vec<_> = self.rows.iter().map(|row| row.marks.as_slice()).collect();
        let rate = if self.rules.penalty { self.rules.penalty_rate } else { 0.0 };
        score::of_rows(&rows, rate).unwrap_or_default()
    }

    /// The best mark that `letter` has had.
    pub fn known(&self, letter: &Letter) -> Option<Mark> {
        GuessRow::best_mark(&self.rows, letter.identity())
    }

    /// The rows of the on-screen keyboard: at most five, of at most ten keys.
    pub fn keyboard(&self) -> Vec<Vec<Letter>> {
        match &self.rules.vocabulary {
            Vocabulary::Own { keyboard: Some(keyboard), .. } => keyboard.rows(self.lettering()),
            _ => Keyboard::of_guesses(&self.secret, &self.rows).rows(self.lettering()),
        }
    }

    /// What has been typed, a tile at a time.
    pub fn letters(&self, entry: &str) -> Vec<Letter> {
        Letter::all(entry, self.lettering())
    }

    pub fn is_right_to_left(&self) -> bool {
        self.secret.letters().iter().any(Letter::is_right_to_left)
    }

    pub fn lettering(&self) -> Lettering {
        self.secret.lettering()
    }

    /// Whether the marks so far show that `word` is not the secret.
    pub fn rules_out(&self, word: &Word) -> bool {
        !self.rows.iter().all(|row| row.fits(word))
    }

    fn coach(&self) -> Solver {
        Solver::new(&self.rules.vocabulary, self.secret.length(), self.rules.hard)
    }

    /// Whether a friend has set a secret that the built-in words can't lead to, for its length or
    /// its script. Any letters are then a guess, and the coach has nothing to say.
    fn is_unlisted(&self) -> bool {
        let is_english =
            |letter: &Letter| letter.as_str().nfd().all(|c| c.is_ascii() || is_combining_mark(c));
        let is_listed = BUILT_IN_LENGTHS.contains(&self.secret.length())
            && self.secret.letters().iter().all(is_english);
        !(is_listed || self.rules.vocabulary.is_own() || self.lettering() == Lettering::Chars)
    }

    fn word(&self, text: &str) -> Result<Word, WordError> {
        Word::read(text, self.lettering())
    }

    fn read(&self, text: Result<&str, TooLong>) -> Result<Word, Refusal> {
        let guess = match self.word(text?) {
            Ok(guess) if guess.length() == self.secret.length() => guess,
            Err(WordError::NotLetters) => return Err(Refusal::NotLetters),
            _ => return Err(Refusal::WrongLength(self.secret.length())),
        };
        if self.rows.iter().any(|row| row.guess.matches(&guess)) {
            return Err(Refusal::Repeated(guess));
        }
        if !(guess.matches(&self.secret)
            || self.is_unlisted()
            || self.rules.vocabulary.accepts(&guess))
        {
            return Err(Refusal::UnknownWord(guess));
        }
        if self.rules.hard {
            for row in &self.rows {
                row.check_used_by(&guess)?;
            }
        }
        Ok(guess)
    }
}

impl Game for WordGame {
    type Event = Event;

    fn key(&self, entry: &str, c: char) -> Option<char> {
        let (lettering, length) = (self.lettering(), self.secret.length());
        let fits = if lettering == Lettering::Chars {
            let is_accent = is_combining_mark(c) && !entry.is_empty();
            is_accent || (c.is_alphabetic() && entry.chars().count() < length)
        } else {
            // A sign, or a consonant after a virama, joins the last tile and so needs no room.
            let letters = self.letters(&format!("{entry}{c}"));
            is_part_of_letter(c)
                && letters.len() <= length
                && letters.iter().all(|letter| lettering.is_letter(letter.as_str()))
        };
        fits.then_some(c)
    }

    fn offers(&self, action: Action) -> bool {
        matches!(action, Action::Hint(hint) if hint.is_none_or(|word| self.word(word).is_ok()))
    }

    fn apply(&mut self, now: Millis, action: Action, _entry: &mut String) -> Vec<Event> {
        match action {
            Action::Answer(text) => match self.read(text) {
                Ok(guess) => {
                    let row = GuessRow::new(&self.secret, guess);
                    let marks = row.marks;
                    self.rows.push(row);
                    self.times.push(now);
                    vec![Event::Marked(marks)]
                }
                Err(refusal) => vec![Event::Refused(refusal)],
            },
            Action::Hint(word) => {
                self.hinted = true;
                vec![Event::Hinted(word.and_then(|word| self.word(word).ok()))]
            }
            _ => Vec::new(),
        }
    }

    fn ending(&self) -> Option<Ending> {
        let found = self.rows.last().is_some_and(GuessRow::is_right);
        Ending::of_guessing(found, Some(self.guesses_left()))
    }

    fn summary(&self) -> Summary {
        let score = self.score();
        let answers = self.rows.len();
        Summary { score, ranking_score: score, answers, hinted: self.hinted, ..Summary::default() }
    }
}

impl Playable for WordGame {
    fn asked(&self) -> Vec<String> {
        vec![self.secret.to_string()]
    }

    fn memorable_secret(&self) -> Option<String> {
        Some(self.secret.to_string())
    }

    fn hint(&self) -> Option<Input> {
        let advice = if self.is_unlisted() { None } else { self.coach().advise(&self.rows) };
        Some(Input::Hint(advice.map(|word| word.to_string().into())))
    }

    fn closing(&self, summary: &Summary) -> Vec<String> {
        vec![
            reveal("word", &self.secret, summary.ending),
            format!("Score: {}", summary.score.with_decimal()),
        ]
    }

    fn review(&self, _end: Millis, _notation: Notation) -> Vec<ReviewItem> {
        let item = |(number, Insight { row, before, after, advice }): (usize, _)| {
            let played = Some(format!("{} {}", row.guess, row.marks));
            let item =
                ReviewItem { heading: format!("{number}."), played, ..ReviewItem::default() };
            if !self.rules.vocabulary.has_words() {
                return ReviewItem { aside: "list not kept".into(), ..item };
            }
            if self.is_unlisted() {
                return ReviewItem { aside: "no word list".into(), ..item };
            }
            let coach = match advice {
                Some(word) if word.matches(&row.guess) => {
                    "The coach would have played it too.".into()
                }
                Some(word) => format!("The coach would have played {word}."),
                None => "The coach knows no word that fits.".into(),
            };
            let left = if row.is_right() { "solved".into() } else { format!("{after} left") };
            ReviewItem {
                aside: format!("{} before, {left}", counted(before, "word")),
                details: vec![coach],
                ..item
            }
        };
        (1..).zip(self.coach().review(&self.rows)).map(item).collect()
    }

    fn details(&self, _end: Millis) -> Vec<Detail> {
        let made = |(row, &at): (&GuessRow, _)| (row.guess.to_string(), row.marks.to_string(), at);
        Detail::of_guesses(&self.secret, self.rows.iter().zip(&self.times).map(made))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Moves, rules, word};

    fn played(changes: &str, secret: &str, guesses: &[&str]) -> WordGame {
        let mut round = WordGame::new(rules(changes), word(secret));
        for guess in guesses {
            _ = round.submit(Millis(7), guess);
        }
        round
    }

    #[test]
    fn each_guess_before_the_win_costs_the_penalty() {
        let won = played("", "crane", &["react", "CRANE"]);
        let Summary { score, ranking_score, answers, hinted, .. } = won.summary();
        assert_eq!(
            (score, ranking_score, answers, hinted),
            (Score::each(90), Score::each(90), 2, false)
        );
        assert_eq!((won.ending(), &won.times[..]), (Some(Ending::Completed), &[Millis(7); 2][..]));
        assert_eq!(
            played("penalty = false", "crane", &["react", "crane"]).score(),
            Score::each(100)
        );
        assert_eq!(played("", "crane", &[]).score(), Score::each(0));
    }

    #[test]
    fn running_out_of_guesses_loses() {
        assert_eq!(played("max_guesses = 2", "crane", &["react"]).ending(), None);
        let lost = played("max_guesses = 2", "crane", &["react", "crave"]);
        assert_eq!(lost.ending(), Some(Ending::Lost));
    }

    #[test]
    fn a_bad_guess_is_explained_and_costs_nothing() {
        let mut round = played("hard = true", "cynic", &["cecum"]);
        for (typed, refusal) in [
            ("cat", Refusal::WrongLength(5)),
            ("banana", Refusal::WrongLength(5)),
            ("cr4ne", Refusal::NotLetters),
            ("zzzzz", Refusal::UnknownWord(word("zzzzz"))),
            ("Cecum", Refusal::Repeated(word("cecum"))),
            ("candy", Refusal::LetterMissing { letter: round.letters("c").remove(0), count: 2 }),
        ] {
            assert_eq!(round.submit(Millis::ZERO, typed), Event::Refused(refusal));
        }
        assert_eq!(round.rows().len(), 1);
    }

    #[test]
    fn the_review_has_a_lesson_for_each_guess() {
        let game = played("", "café", &["cave", "café"]);
        let lessons = game.coach().review(game.rows());
        let guesses: Vec<_> = lessons.iter().map(|lesson| lesson.row.guess.clone()).collect();
        assert_eq!(guesses, [word("cave"), word("café")]);
    }

    #[test]
    fn the_secret_is_always_a_valid_guess() {
        assert_eq!(played("", "zzzzzz", &["zzzzzz"]).ending(), Some(Ending::Completed));
    }

    #[test]
    fn the_keyboard_keeps_a_letters_best_mark() {
        let round = played("", "crane", &["seven"]);
        let known = Vec::from_iter(round.letters("esc").iter().map(|letter| round.known(letter)));
        assert_eq!(known, [Some(Mark::Elsewhere), Some(Mark::Absent), None]);
    }

    #[test]
    fn only_the_marks_rule_a_word_out() {
        let round = played("", "crane", &["react"]);
        assert!(round.rules_out(&word("seven")) && !round.rules_out(&word("crave")));
    }

    #[test]
    fn only_letters_that_fit_can_be_typed() {
        let round = played("", "café", &[]);
        assert_eq!(
            [round.key("caf", 'e'), round.key("cafe", '\u{301}')],
            [Some('e'), Some('\u{301}')]
        );
        assert_eq!(
            [round.key("cafe", 's'), round.key("", '1'), round.key("", '\u{301}')],
            [None; 3]
        );
    }

    #[test]
    fn the_hint_depends_on_the_marks_alone_and_is_remembered() {
        let mut round = played("", "crane", &["react"]);
        let hint = round.hint();
        assert!(matches!(hint, Some(Input::Hint(Some(_)))));
        assert_eq!(hint, played("", "crave", &["react"]).hint());
        assert!(!round.offers(Action::Hint(Some("x"))));
        assert_eq!(
            round.act(Millis::ZERO, Action::Hint(Some("crane"))),
            Event::Hinted(Some(word("crane")))
        );
        assert!(round.summary().hinted);
    }
}
