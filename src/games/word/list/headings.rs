//! Telling a list's headings and column names from its words.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::tokens::{tokens, words};

/// What the column of words is called.
const WORD_COLUMNS: &str = "word words wordlist headword lemma spelling spellings vocabulary vocab \
    wort wörter mot mots palabra palabras palavra parola woord слово слова kelime λέξη מילה كلمة शब्द";
/// These name the column of words only beside other columns. Alone, each is more likely a word to play.
const LESSER_WORD_COLUMNS: &str = "term terms entry answer secret";
/// Columns that say something about a word.
const OTHER_COLUMNS: &str = "level grade year stage week unit lesson set group band rank id no \
    number index count freq frequency length letters syllables difficulty cefr category topic theme \
    type class pos part speech definition meaning translation example sentence clue hint note notes \
    niveau nivel stufe";
/// What else a heading such as `Year 3 spelling list` is made of.
const HEADINGS: &str = "list lists test phase page of for and my our the sight high common tricky \
    key exception spring summer autumn fall winter";
const PARTS_OF_SPEECH: &str = "n v adj adv prep pron conj det noun verb adjective adverb \
    preposition pronoun conjunction determiner";
const LEVELS: &str = "easy medium hard beginner intermediate advanced";

fn is_among(names: &str, token: &str) -> bool {
    let token = token.to_lowercase();
    names.split(' ').any(|name| name == token)
}

fn is_any_name(token: &str) -> bool {
    // This is asked of most lines of a list, which may have millions.
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        let lists = [WORD_COLUMNS, LESSER_WORD_COLUMNS, OTHER_COLUMNS, HEADINGS];
        lists.into_iter().flat_map(str::split_whitespace).collect()
    });
    let is_initial = token.len() == 1;
    is_initial || NAMES.contains(&*token.to_lowercase())
}

/// What a cell of a header says of its column. Later ones are likelier to hold the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColumnKind {
    /// Such as `level`, `definition` or `word count`.
    Other,
    Unknown,
    /// Such as `Week 1`, which has that week's words under it.
    Group,
    LesserWord,
    Word,
}

impl ColumnKind {
    pub fn of(cell: &str) -> Self {
        /// A longer cell is a sentence.
        const MAX_BYTES: usize = 60;
        if cell.len() > MAX_BYTES {
            return Self::Unknown;
        }
        let cell = cell.replace('_', " ");
        let has = |names| words(&cell).any(|word| is_among(names, word));
        let is_numbered = tokens(&cell).skip(1).any(|token| token.starts_with(char::is_numeric));
        let ends_in = |names| words(&cell).last().is_some_and(|word| is_among(names, word));
        if is_numbered && is_heading(&cell) {
            Self::Group
        } else if words(&cell).count() > 2 && !words(&cell).all(is_any_name) {
            Self::Unknown
        } else if ends_in(WORD_COLUMNS) || (has(WORD_COLUMNS) && !has(OTHER_COLUMNS)) {
            Self::Word
        } else if has(OTHER_COLUMNS) || cell.trim() == "#" {
            Self::Other
        } else if ends_in(LESSER_WORD_COLUMNS) {
            Self::LesserWord
        } else {
            Self::Unknown
        }
    }
}

/// `Week 1` or `Year 3 spelling list`, but not `week`, `1. week` or `week year`.
pub fn is_heading(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(char::is_alphabetic)
        && text.contains(' ')
        && (text.starts_with(char::is_uppercase) || text.contains(char::is_numeric))
        && words(text).all(is_any_name)
        && tokens(text).nth(1).is_some()
}

/// `Pond life words`, as a list's first line.
pub fn is_title(text: &str) -> bool {
    let names_a_list = |word| is_among(WORD_COLUMNS, word) || is_among("list", word);
    text.starts_with(char::is_uppercase) && words(text).skip(1).last().is_some_and(names_a_list)
}

pub fn is_part_of_speech(word: &str) -> bool {
    is_among(PARTS_OF_SPEECH, word)
}

/// `noun`, `easy`.
pub fn is_label(word: &str) -> bool {
    is_part_of_speech(word) || is_among(LEVELS, word)
}
