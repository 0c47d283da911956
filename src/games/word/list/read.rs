//! Taking a list's words, and saying what was left out.

use std::fmt::Display;

use super::columns::{ColumnError, WORD_LIST, WordColumns};
use super::items::ListItem;
use super::lines::WordLines;
use crate::engine::text::{counted, excerpt};
use crate::games::word::lettering::Lettering;
use crate::games::word::spelling::Word;
use crate::games::word::words::{WordGatherer, Words};
use crate::table::{LeftOutHeadings, Table, TableError};

/// How many skipped items are named; the rest are only counted.
const NAMED_ITEMS: usize = 5;

/// Why a list can't be played. Each message follows the list's name.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum WordListError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Columns(#[from] ColumnError),
    #[error("has no words")]
    Empty,
    #[error("has no words to play; {0}")]
    AllSkipped(String),
}

#[derive(Debug, Default, PartialEq)]
pub struct WordList {
    /// In the order first seen, each once.
    pub words: Words,
    headings: LeftOutHeadings,
    repeats: usize,
    has_other_columns: bool,
    has_other_text: bool,
    skipped_count: usize,
    /// The first few skipped items, each with its line and the reason.
    skipped: Vec<String>,
    /// Whether anything skipped shared its line.
    skipped_part: bool,
}

enum ListShape<'a> {
    Lines(WordLines<'a>),
    Table(WordColumns<'a>),
}

impl ListShape<'_> {
    fn visit(&self, mut visit: impl FnMut(ListItem)) {
        match self {
            Self::Lines(lines) => lines.visit(&mut visit),
            Self::Table(table) => table.visit(&mut visit),
        }
    }

    /// Judged by the words alone, since the meanings beside them may be in another language.
    fn lettering(&self) -> Lettering {
        let mut listed = String::new();
        self.visit(|entry| {
            if let ListItem::Text { text, .. } = entry {
                listed.push_str(text);
            }
        });
        Lettering::of(&listed)
    }
}

impl WordList {
    /// Reads the words of `text`, keeping only those of `length` letters if that is given.
    pub fn read(text: &str, length: Option<usize>) -> Result<Self, WordListError> {
        let shape = match Table::read(text, WORD_LIST) {
            Ok(table) if table.separator.is_some() => ListShape::Table(WordColumns::of(table)?),
            // A line that is too long for a table is a run of words.
            Ok(_) | Err(TableError::LongRow(_)) => ListShape::Lines(WordLines::of(text)),
            Err(why) => return Err(why.into()),
        };
        let may_be_turkish = text.contains(Lettering::TURKISH_LETTERS);
        let lettering = if may_be_turkish { shape.lettering() } else { Lettering::default() };

        let has_other_columns = matches!(&shape, ListShape::Table(it) if it.has_other_columns());
        let mut list = Self { has_other_columns, ..Self::default() };
        let mut gatherer = WordGatherer::default();
        shape.visit(|entry| list.take(entry, &mut gatherer, lettering, length));
        list.words = gatherer.words;
        match list.skipped() {
            _ if !list.words.is_empty() => Ok(list),
            Some(skipped) => Err(WordListError::AllSkipped(skipped)),
            None => Err(WordListError::Empty),
        }
    }

    /// What the player should be told of the list called `name`.
    pub fn notes(&self, name: &str) -> impl Iterator<Item = String> {
        let mut left = self.headings.phrases();
        left.extend((self.repeats > 0).then(|| counted(self.repeats, "repeat")));
        left.extend(self.has_other_columns.then(|| "the other columns".into()));
        left.extend(self.has_other_text.then(|| "the text beside the words".into()));
        let left = match &left[..] {
            [] => String::new(),
            [only] => format!(", leaving out {only}"),
            [most @ .., last] => format!(", leaving out {} and {last}", most.join(", ")),
        };
        let taken = format!("Took {} from {name}{left}.", counted(self.words.len(), "word"));
        std::iter::once(taken).chain(self.skipped().map(|skipped| format!("In {name}, {skipped}.")))
    }

    fn skipped(&self) -> Option<String> {
        let count = counted(self.skipped_count, if self.skipped_part { "item" } else { "line" });
        let more = if self.skipped_count > self.skipped.len() { "; and more" } else { "" };
        (self.skipped_count > 0)
            .then(|| format!("skipped {count}: {}{more}", self.skipped.join("; ")))
    }

    fn take(
        &mut self,
        entry: ListItem,
        gatherer: &mut WordGatherer,
        lettering: Lettering,
        length: Option<usize>,
    ) {
        let (line, text, is_alone) = match entry {
            ListItem::Header => return self.headings.add_unnamed(),
            ListItem::Heading { line, text } => return self.headings.add(line, text),
            ListItem::OtherText => return self.has_other_text = true,
            ListItem::Wordless { line, text } => {
                return self.skip(line, text, "its word is missing");
            }
            ListItem::Text { line, text, is_alone } => (line, text, is_alone),
        };
        match (Word::read(text, lettering), length) {
            (Ok(word), Some(length)) if word.length() != length => {
                self.skip(line, text, format_args!("this game's words have {length} letters"));
            }
            (Ok(word), _) => return self.repeats += usize::from(!gatherer.insert(&word)),
            (Err(fault), _) => self.skip(line, text, fault),
        }
        self.skipped_part |= !is_alone;
    }

    fn skip(&mut self, line: usize, text: &str, reason: impl Display) {
        self.skipped_count += 1;
        if self.skipped.len() < NAMED_ITEMS {
            self.skipped.push(format!("line {line} (`{}`): {reason}", excerpt(text)));
        }
    }
}
