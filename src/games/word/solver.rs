//! Finding the most informative guess. The coach is shown the marks, and never the secret.
//!
//! Its work is capped by counts and not by time, so that a hint is the same on every machine.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::lettering::LetterId;
use super::mark::{GuessMarks, GuessRow, Mark};
use super::spelling::Word;
use super::vocabulary::Vocabulary;
use super::words::Words;

/// The most guess-secret pairs that are marked for one hint.
const MAX_PAIRS: usize = 500_000;
/// A larger field of possible secrets, or of guesses to rank, is sampled evenly.
const MAX_SECRETS: usize = 4_000;
const MAX_GUESSES: usize = 10_000;

/// A huge list is skimmed first, in case that finds enough. A prime falls in step with no pattern.
const SKIMMING_STRIDE: usize = 61;

/// What the coach makes of one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insight {
    pub row: GuessRow,
    /// How many words could have been the secret before the guess, and after it.
    pub before: usize,
    pub after: usize,
    /// What the coach would have played.
    pub advice: Option<Word>,
}

pub(super) struct Solver {
    vocabulary: Vocabulary,
    pool: Arc<Words>,
    length: usize,
    hard: bool,
}

impl Solver {
    pub fn new(vocabulary: &Vocabulary, length: usize, hard: bool) -> Self {
        Self { vocabulary: vocabulary.clone(), pool: vocabulary.pool(length), length, hard }
    }

    pub fn advise(&self, rows: &[GuessRow]) -> Option<Word> {
        // Most words of a huge list fall at this quick test, and need not be marked.
        let guessed = rows.iter().flat_map(|row| row.guess.identities()).copied().unique();
        let is_held = |letter| GuessRow::best_mark(rows, letter) > Some(Mark::Absent);
        let held = guessed.map(|letter| (letter, is_held(letter))).collect_vec();
        let fits = |word: &Word| {
            word.length() == self.length
                && held.iter().all(|(letter, held)| word.identities().contains(letter) == *held)
                && rows.iter().all(|row| row.fits(word))
        };
        let fitting = |stride| self.pool.every(stride).filter(fits).collect_vec();
        let mut possible = fitting(SKIMMING_STRIDE);
        if possible.len() < MAX_SECRETS {
            possible = fitting(1);
        }
        if possible.is_empty() {
            // A friend has set a secret that the game would never draw.
            possible = self.vocabulary.rare_words(self.length).into_iter().filter(fits).collect();
        }
        self.best_guess(&sample(possible.into_iter(), MAX_SECRETS).collect_vec(), rows)
    }

    pub fn review(&self, rows: &[GuessRow]) -> Vec<Insight> {
        let mut left = self.words_left(self.pool.iter(), rows);
        if let Some(run_out) = left.iter().position(|&count| count == 0) {
            let rare = self.words_left(self.vocabulary.rare_words(self.length).into_iter(), rows);
            left[run_out..].copy_from_slice(&rare[run_out..]);
        }
        let lesson = |(played, (row, (before, after)))| Insight {
            row,
            before,
            after,
            advice: self.advise(&rows[..played]),
        };
        rows.iter().cloned().zip(left.into_iter().tuple_windows()).enumerate().map(lesson).collect()
    }

    /// How many of `words` are possible at the start, and after each row.
    fn words_left(&self, words: impl Iterator<Item = Word>, rows: &[GuessRow]) -> Vec<usize> {
        let mut left = vec![0; rows.len() + 1];
        for word in words.filter(|word| word.length() == self.length) {
            let survived = rows.iter().take_while(|row| row.fits(&word)).count();
            for count in &mut left[..=survived] {
                *count += 1;
            }
        }
        left
    }

    fn best_guess(&self, secrets: &[Word], rows: &[GuessRow]) -> Option<Word> {
        let allowed = |word: &Word| {
            word.length() == self.length
                && (!self.hard || rows.iter().all(|row| row.is_used_by(word)))
        };
        let others = self.pool.sample(MAX_GUESSES).filter(allowed).collect_vec();
        // Each guess is paired with whether it is sure to be wrong, so that ties go to a secret.
        let guesses =
            secrets.iter().map(|word| (word, false)).chain(others.iter().map(|word| (word, true)));
        let holders =
            secrets.iter().flat_map(|word| word.identities().iter().copied().unique()).counts();
        guesses
            .unique_by(|&(word, _)| word)
            .sorted_by_cached_key(|(word, _)| Reverse(evenness(word, &holders, secrets.len())))
            .take(MAX_PAIRS.checked_div(secrets.len())?)
            .min_by_key(|&(word, surely_wrong)| (uncertainty(word, secrets), surely_wrong))
            .map(|(word, _)| word.clone())
    }
}

fn sample<T>(items: impl ExactSizeIterator<Item = T>, most: usize) -> impl Iterator<Item = T> {
    let stride = items.len().div_ceil(most).max(1);
    items.step_by(stride)
}

/// A quick measure of a guess: a letter is worth most when half of the secrets hold it.
fn evenness(guess: &Word, holders: &HashMap<LetterId, usize>, secrets: usize) -> usize {
    let held = guess.identities().iter().unique().filter_map(|letter| holders.get(letter));
    held.map(|&held| held * (secrets - held)).sum()
}

/// What would still be unknown after `guess`, summed over the secrets, in millionths of a bit.
/// Whole numbers add up the same in any order, so equal splits tie exactly.
fn uncertainty(guess: &Word, secrets: &[Word]) -> u64 {
    const MILLIONTHS: f64 = 1e6;
    let patterns = secrets.iter().map(|secret| GuessMarks::of(secret, guess).pattern());
    let groups = patterns.sorted_unstable().dedup_with_count();
    let sizes = groups.filter(|&(size, _)| size >= 2).map(|(size, _)| size as f64);
    // libm's logarithm is the same on every platform, which the system's need not be.
    sizes.map(|size| (size * libm::log2(size) * MILLIONTHS) as u64).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::word;

    fn coach(words: &str, hard: bool) -> Solver {
        Solver::new(&Vocabulary::own(words.split(' ').map(word).collect()), 4, hard)
    }

    fn rows(secret: &str, guesses: &[&str]) -> Vec<GuessRow> {
        guesses.iter().map(|guess| GuessRow::new(&word(secret), word(guess))).collect()
    }

    const RHYMES: &str = "bake cake lake make banana blcm";

    #[test]
    fn a_word_that_cannot_win_is_played_when_it_tells_more() {
        assert_eq!(coach(RHYMES, false).advise(&rows("make", &["wake"])), Some(word("blcm")));
    }

    #[test]
    fn hard_mode_is_obeyed() {
        assert_eq!(coach(RHYMES, true).advise(&rows("make", &["wake"])), Some(word("bake")));
    }

    #[test]
    fn ties_go_to_a_possible_secret() {
        let advice = coach("bcxx bake cake", false).advise(&rows("cake", &["wake"]));
        assert_eq!(advice, Some(word("bake")));
    }

    #[test]
    fn a_secret_from_outside_the_list_gets_a_rarer_word_or_none() {
        let coach = Solver::new(&Vocabulary::BuiltIn, 5, true);
        assert_eq!(coach.advise(&rows("cecum", &["cecal", "datum"])), Some(word("cecum")));
        assert_eq!(coach.advise(&rows("zzzzz", &["fuzzy", "pizza", "mezzo"])), None);
        assert_eq!(coach.review(&rows("cecum", &["cecum"]))[0].after, 1);
        assert_eq!(coach.advise(&rows("vodka", &["polka", "vodun"])), None);
    }

    #[test]
    fn a_review_counts_the_words_left() {
        let lessons = coach(RHYMES, false).review(&rows("make", &["wake", "bake", "make"]));
        let counts = lessons.iter().map(|lesson| (lesson.before, lesson.after)).collect_vec();
        assert_eq!(counts, [(5, 4), (4, 3), (3, 1)]);
        assert_eq!(
            (&lessons[1].row.guess, &lessons[1].advice),
            (&word("bake"), &Some(word("blcm")))
        );
    }

    #[test]
    fn a_guess_is_measured_by_how_it_splits_the_secrets() {
        let secrets = ["bake", "cake", "lake", "make", "wake"].map(word);
        assert_eq!(uncertainty(&word("bake"), &secrets), 8_000_000);
        assert_eq!(uncertainty(&word("blcm"), &secrets), 0);
        let holders =
            HashMap::from([('a', 5), ('b', 2), ('c', 1)].map(|(c, held)| (c.into(), held)));
        assert_eq!(evenness(&word("abbcd"), &holders, 5), 2 * 3 + 4);
    }

    #[test]
    fn a_large_field_is_sampled_evenly() {
        assert_eq!(sample(1..6, 2).collect_vec(), [1, 4]);
    }
}
