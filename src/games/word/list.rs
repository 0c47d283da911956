//! Reading a teacher's own list of words.

use itertools::Itertools;

use super::letters::Word;
use crate::engine::text::{counted, excerpt};

/// How many skipped lines are named; the rest are only counted.
const NAMED_LINES: usize = 5;

#[derive(Debug, Default, PartialEq)]
pub struct WordList {
    /// In the order first seen, each once.
    pub words: Vec<Word>,
    pub skipped_count: usize,
    /// The first few skipped lines.
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line} (`{text}`): {reason}")]
pub struct Skipped {
    line: usize,
    text: String,
    reason: String,
}

impl WordList {
    /// Reads a word a line, keeping only those of `length` letters if that is given.
    pub fn read(text: &str, length: Option<usize>) -> Self {
        let mut list = Self::default();
        let lines = text.lines().flat_map(|line| line.split('\r'));
        // A spreadsheet quotes its cells and pads its rows.
        let padding = |c: char| c.is_whitespace() || "\",;\u{feff}\u{200b}".contains(c);
        for (line, text) in (1..).zip(lines.map(|line| line.trim_matches(padding))) {
            match (text.parse::<Word>(), length) {
                _ if text.is_empty() => {}
                (Ok(word), Some(length)) if word.length() != length => {
                    list.skip(line, text, || format!("this game's words have {length} letters"));
                }
                (Ok(word), _) => list.words.push(word),
                _ if text.contains(char::REPLACEMENT_CHARACTER) => {
                    list.skip(line, text, || "the file is not saved as UTF-8 or UTF-16".into());
                }
                (Err(fault), _) => list.skip(line, text, || fault.to_string()),
            }
        }
        Self { words: list.words.into_iter().unique().collect(), ..list }
    }

    /// What the player should be told of the list called `name`, or why it can't be played.
    pub fn report(&self, name: &str) -> Result<Option<String>, String> {
        let more = if self.skipped_count > self.skipped.len() { "; and more" } else { "" };
        let skipped = format!(
            "skipped {}: {}{more}",
            counted(self.skipped_count, "line"),
            self.skipped.iter().join("; ")
        );
        match (self.words.is_empty(), self.skipped.is_empty()) {
            (true, true) => Err(format!("{name} has no words")),
            (true, false) => Err(format!("{name} has no words to play; {skipped}")),
            (false, all_taken) => Ok((!all_taken).then(|| format!("In {name}, {skipped}."))),
        }
    }

    fn skip(&mut self, line: usize, text: &str, reason: impl FnOnce() -> String) {
        self.skipped_count += 1;
        if self.skipped.len() < NAMED_LINES {
            self.skipped.push(Skipped { line, text: excerpt(text), reason: reason() });
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{seeded, word};

    #[test]
    fn a_list_is_read_as_people_save_one() {
        let list = WordList::read("Apple\r\n\r\n  CAFE\u{301} \r\"banana\",,\ncafé\napple", None);
        let words = ["apple", "café", "banana"].map(word).to_vec();
        assert_eq!(list, WordList { words, ..WordList::default() });
    }

    #[test]
    fn skipped_lines_are_named_with_the_reason() {
        let list = WordList::read("apple\n\ncat\nice cream\nbanana\ncaf\u{fffd}\n1\n2\n3", Some(5));
        assert_eq!((list.words, list.skipped_count), (vec![word("apple")], 7));
        insta::assert_snapshot!(list.skipped.iter().join("\n"), @"
        line 3 (`cat`): a word has 4 to 7 letters
        line 4 (`ice cream`): a word has letters only
        line 5 (`banana`): this game's words have 5 letters
        line 6 (`caf�`): the file is not saved as UTF-8 or UTF-16
        line 7 (`1`): a word has letters only
        ");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_line_is_kept_or_counted(lines in prop::collection::vec("[a-zé][a-zé1' ]{1,6}[a-z]", 0..9)) {
            let lines = lines.into_iter().unique().collect_vec();
            let list = WordList::read(&lines.join("\r\n"), None);
            prop_assert_eq!(list.words.len() + list.skipped_count, lines.len());
        }
    }
}
