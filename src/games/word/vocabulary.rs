//! Which words can be secrets, and which are valid guesses.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::keyboard::Keyboard;
use super::lettering::Lettering;
use super::spelling::Word;
use super::words::Words;
use crate::engine::{Rng, Seed, Stream};

const SECRET_WORD: Stream = Stream(4);

pub const BUILT_IN_LENGTHS: RangeInclusive<usize> = 4..=7;

/// One list for each length, a word a line. Seeds index the secrets, so their order is fixed.
const SECRETS: [&str; 4] = [
    include_str!("../../../assets/words/secrets-4.txt"),
    include_str!("../../../assets/words/secrets-5.txt"),
    include_str!("../../../assets/words/secrets-6.txt"),
    include_str!("../../../assets/words/secrets-7.txt"),
];
const GUESSES: [&str; 4] = [
    include_str!("../../../assets/words/guesses-4.txt"),
    include_str!("../../../assets/words/guesses-5.txt"),
    include_str!("../../../assets/words/guesses-6.txt"),
    include_str!("../../../assets/words/guesses-7.txt"),
];
const NOT_SECRET: &str = include_str!("../../../assets/words/not-secret.txt");

fn list(lists: [&'static str; 4], length: usize) -> &'static str {
    length
        .checked_sub(*BUILT_IN_LENGTHS.start())
        .and_then(|index| lists.get(index))
        .copied()
        .unwrap_or_default()
}

fn parsed<C: FromIterator<Word>>(lines: impl Iterator<Item = &'static str>) -> C {
    lines.filter_map(|line| Word::read(line, Lettering::Graphemes).ok()).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub enum Vocabulary {
    BuiltIn,
    /// The player's own secrets, with any letters a valid guess. Empty in a replay, which has no
    /// copy of the list.
    Own {
        words: Arc<Words>,
        keyboard: Option<Keyboard>,
    },
}

impl Vocabulary {
    pub fn own(words: Words) -> Self {
        Self::Own { keyboard: Keyboard::of_list(&words), words: words.into() }
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Self::Own { .. })
    }

    /// False in the replay of a game with an own list.
    pub fn has_words(&self) -> bool {
        !matches!(self, Self::Own { words, .. } if words.is_empty())
    }

    pub fn lettering(&self) -> Lettering {
        match self {
            Self::BuiltIn => Lettering::default(),
            Self::Own { words, .. } => words.lettering(),
        }
    }

    /// The secret that `seed` gives. An own list gives any of its words, so `length` should
    /// already have thinned it if it matters. The built-in ones give the nearest length they have.
    pub fn draw(&self, length: usize, seed: Seed) -> Option<Word> {
        let secrets = self.pool(length.clamp(*BUILT_IN_LENGTHS.start(), *BUILT_IN_LENGTHS.end()));
        secrets.get(Rng::new(seed, SECRET_WORD).index(secrets.len()))
    }

    /// The possible secrets, among which an own list may have words of other lengths.
    pub fn pool(&self, length: usize) -> Arc<Words> {
        match self {
            Self::BuiltIn => Arc::new(parsed(list(SECRETS, length).lines())),
            Self::Own { words, .. } => Arc::clone(words),
        }
    }

    /// Valid guesses that a friend might set as the secret, and that are fit to suggest.
    pub(super) fn rare_words(&self, length: usize) -> Vec<Word> {
        if self.is_own() {
            return Vec::new();
        }
        let unfit = NOT_SECRET.lines().filter(|line| !line.starts_with('#'));
        let unfit: HashSet<&str> = unfit.flat_map(str::split_whitespace).collect();
        parsed(list(GUESSES, length).lines().filter(|line| !unfit.contains(line)))
    }

    /// The lines of a list are all one length, so only a whole line can match.
    pub(super) fn accepts(&self, guess: &Word) -> bool {
        self.is_own() || list(GUESSES, guess.length()).contains(&format!("{guess}\n"))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::testing::word;

    /// FNV-1a, which unlike the standard hasher is the same in every release of Rust.
    fn fingerprint(list: &str) -> u32 {
        list.bytes()
            .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }

    /// Replacing an unfit secret in place changes a fingerprint. Nothing may change a count.
    #[test]
    fn the_lists_keep_their_order_and_length() {
        let lists = SECRETS.iter().chain(&GUESSES);
        let pins = lists.map(|list| format!("{} {:08x}", list.lines().count(), fingerprint(list)));
        insta::assert_snapshot!(pins.format("\n"), @"
        1408 5927eeb7
        1892 25de1105
        2468 903c5335
        2377 9aa85172
        5000 cb6d05e3
        11336 0a3de2e1
        20127 5fcd252b
        30269 41e9cd97
        ");
    }

    #[test]
    fn seeds_keep_their_secrets() {
        let secrets = (4..=7).flat_map(|length| {
            [0, 42, u64::MAX].map(|seed| Vocabulary::BuiltIn.draw(length, Seed(seed)).unwrap())
        });
        insta::assert_snapshot!(secrets.format(" "), @"copy anon dote brass adorn chant bishop social burial blubber springy capsule");
    }

    #[test]
    fn every_secret_is_a_different_valid_guess_of_its_length() {
        for length in 4..=7 {
            let guesses: HashSet<Word> =
                Vocabulary::BuiltIn.rare_words(length).into_iter().collect();
            assert!(list(GUESSES, length).lines().is_sorted());
            // Each look-up reads the whole list, so a spread of them stands for all.
            let spread: Vec<_> = parsed(list(GUESSES, length).lines().rev().step_by(100));
            assert!(spread.iter().all(|guess| Vocabulary::BuiltIn.accepts(guess)));
            let secrets: Vec<_> = parsed(list(SECRETS, length).lines());
            assert_eq!(secrets.iter().unique().count(), list(SECRETS, length).lines().count());
            assert!(secrets.iter().all(|word| word.length() == length && guesses.contains(word)));
        }
    }

    #[test]
    fn guesses_may_be_british_or_american_and_with_an_own_list_anything() {
        for guess in ["colour", "color", "fibre", "fiber"] {
            assert!(Vocabulary::BuiltIn.accepts(&word(guess)), "{guess}");
        }
        assert!(!Vocabulary::BuiltIn.accepts(&word("zzzzz")));
        assert!(Vocabulary::own(Words::default()).accepts(&word("zzzzz")));
        assert!(Vocabulary::BuiltIn.has_words() && !Vocabulary::own(Words::default()).has_words());
    }
}
