//! What columns and rows are called. The names themselves are data, in `assets/headings.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use unicode_normalization::UnicodeNormalization;

/// A longer text is a sentence, and no name.
const MAX_NAME_BYTES: usize = 80;

/// A section of `assets/headings.txt`, which says what each is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HeadingKind {
    CoverSheet,
    Question,
    Answer,
    Choice,
    Wrong,
    Front,
    Back,
    AboutAQuestion,
    Section,
    Month,
    English,
    Word,
    LesserWord,
    /// `Week 1`, which has that week's words under it. It has no section of its own.
    WordGroup,
    AboutAWord,
    WordTitle,
    PartOfSpeech,
    Level,
    FirstName,
    LastName,
    WholeName,
    Pupil,
    Class,
    Role,
    Status,
    NotAPupil,
    Honorific,
    Summary,
    Footer,
    ClassTitle,
}

/// A heading, and the rank of the name that it went by. The lowest rank is the surest.
pub type Named = (HeadingKind, usize);

/// The rank of a name of which only one word is known, such as `Question text`.
pub const LOOSE_RANK: usize = usize::MAX;

static NAMES: LazyLock<HashMap<String, Vec<Named>>> = LazyLock::new(|| {
    let (mut names, mut section) = (Vec::new(), None);
    for line in include_str!("../../assets/headings.txt").lines() {
        if let Some(id) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            section = HeadingKind::deserialize(StrDeserializer::<Error>::new(id)).ok();
        } else if let Some(heading) = section
            && !line.starts_with(';')
        {
            for name in line.split_terminator(',') {
                names.push((key(name), (heading, names.len())));
            }
        }
    }
    names.into_iter().into_group_map()
});

/// `text` in lower case, with no accents, spaces or signs but `#`.
fn key(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&c| c.is_alphanumeric() || c == '#').collect()
}

/// Which of `among` has `text` as a name, if any.
fn look_up(text: &str, among: &[HeadingKind]) -> Option<Named> {
    if text.len() > MAX_NAME_BYTES {
        return None;
    }
    NAMES.get(&key(text))?.iter().copied().find(|(heading, _)| among.contains(heading))
}

/// The same, for a name that may be in the plural.
fn look_up_plural(text: &str, among: &[HeadingKind]) -> Option<Named> {
    look_up(text, among).or_else(|| look_up(key(text).strip_suffix('s')?, among))
}

impl HeadingKind {
    /// Whether `text` is one of this heading's names.
    pub fn names(self, text: &str) -> bool {
        Self::any_names(&[self], text)
    }

    pub fn any_names(headings: &[Self], text: &str) -> bool {
        look_up(text, headings).is_some()
    }

    /// Whether `word` could be part of a heading such as `Year 3 spelling list B`.
    pub fn is_about_words(word: &str) -> bool {
        use HeadingKind::*;
        word.len() <= 1 || Self::any_names(&[Word, LesserWord, AboutAWord, WordTitle], word)
    }

    /// Which of `among` a column is, going by the `cell` at its top.
    pub fn of_column(cell: &str, among: &[Self]) -> Option<Named> {
        // Templates add remarks: `Answer 1 - max 75 characters`, `First Name [Required]`.
        let (name, remark) = cell.split_once(['(', '[', '\n']).unwrap_or((cell, ""));
        let name =
            [" - ", " – "].iter().find_map(|dash| name.split_once(dash)).unzip().0.unwrap_or(name);
        if name.len() > MAX_NAME_BYTES || name.contains('?') {
            return None;
        }
        let name = name.to_lowercase().replace("'s ", " ").replace("’s ", " ");
        look_up(cell, among)
            .or_else(|| look_up_plural(&name, among))
            .or_else(|| numbered(&name, among))
            .or_else(|| word_group(&name, among))
            .or_else(|| of_a_pupil(&name, among))
            .or_else(|| by_its_words(&name, among))
            // A translated heading may keep its id: `Nom complet (FULL_NAME)`.
            .or_else(|| if remark.contains('_') { look_up(remark, among) } else { None })
    }
}

/// `Answer 2`, `OptionB` or `Incorrect answer 1`.
fn numbered(name: &str, among: &[HeadingKind]) -> Option<Named> {
    let name = name.trim().trim_end_matches("text").trim_end_matches([' ', '_', ':']);
    let stem = name.strip_suffix(|c| matches!(c, '0'..='9' | 'a'..='f'))?;
    let label = name.chars().last()?;
    match look_up(stem, among).or_else(|| by_its_words(stem, among))? {
        (HeadingKind::Wrong, _) => Some((HeadingKind::Wrong, 0)),
        (HeadingKind::Answer | HeadingKind::Choice, _) if stem.len() > 2 => {
            Some((HeadingKind::Choice, label as usize))
        }
        _ => None,
    }
}

/// `Week 1` or `Year 3 words`.
fn word_group(name: &str, among: &[HeadingKind]) -> Option<Named> {
    let is_group = among.contains(&HeadingKind::WordGroup)
        && name.starts_with(char::is_alphabetic)
        && name.contains(' ')
        && name.contains(char::is_numeric)
        && name.split(|c: char| !c.is_alphabetic()).all(HeadingKind::is_about_words);
    is_group.then_some((HeadingKind::WordGroup, LOOSE_RANK))
}

/// `Student first name`, or `LegalSurname`.
fn of_a_pupil(name: &str, among: &[HeadingKind]) -> Option<Named> {
    if !among.contains(&HeadingKind::FirstName) {
        return None;
    }
    let mut halves = name.char_indices().map(|(at, _)| name.split_at(at));
    let (_, rest) = halves.find(|(start, _)| HeadingKind::Pupil.names(start))?;
    look_up_plural(rest, among)
}

/// `Spelling word` and `Question text` are what their known word says. Where several words are
/// known the last decides, so `Word count` is no column of words.
fn by_its_words(name: &str, among: &[HeadingKind]) -> Option<Named> {
    use HeadingKind::*;
    let words = name.split([' ', '_', ':']).filter(|word| !word.is_empty()).collect_vec();
    let is_known = |word: &&str| HeadingKind::any_names(&[Word, AboutAWord, WordTitle], word);
    if name.contains(char::is_numeric) || (words.len() > 2 && !words.iter().all(is_known)) {
        return None;
    }
    let telling = [Question, Answer, Wrong, AboutAQuestion, Word, LesserWord, AboutAWord];
    let named = words.iter().filter(|word| word.len() > 1 || **word == "#");
    let known = named.filter_map(|word| look_up_plural(word, among)).map(|(heading, _)| heading);
    let heading = known.filter(|it| telling.contains(it)).max_by_key(|&it| it == Wrong)?;
    Some((heading, LOOSE_RANK))
}
