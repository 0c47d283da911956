//! A list that is lines of text, with one word or several on each.

use itertools::Itertools;

use super::headings::{is_heading, is_title};
use super::items::{ListItem, SpaceMeaning};
use super::tokens::{SEPARATORS, is_only_letters, numbered_lines, tokens, uncommented, words};
use crate::table::{HeadingKind, SAMPLE_ROWS};

/// What stands between a word and its meaning, or a label and its words.
pub const MEANING_MARKS: [&str; 5] = [":", " - ", " – ", "—", "="];

pub struct WordLines<'a> {
    text: &'a str,
    /// The numbers of the lines that are its title and its header.
    top: Vec<usize>,
    /// Where on each line the word is, under a header such as `Level Word`.
    place: Option<usize>,
    /// Whether a count follows each word, so that `week 41` is no heading.
    is_counted: bool,
    spaces: SpaceMeaning,
}

impl<'a> WordLines<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut sample = filled(text).take(SAMPLE_ROWS).collect_vec();
        let ordinary = sample.iter().filter(|(_, line)| !is_heading(line));
        let counted = ordinary.counts_by(|(_, line)| line.ends_with(char::is_numeric));
        let is_counted = counted.get(&true) > counted.get(&false);
        let mut lines =
            Self { text, top: vec![], place: None, is_counted, spaces: SpaceMeaning::Join };

        while let [(number, line), _, ..] = sample[..] {
            let place = word_place(line);
            if place.is_none() && !lines.is_heading(line) && !is_title(line) {
                break;
            }
            lines.top.push(number);
            sample.remove(0);
            if place.is_some() {
                if tokens(line).nth(1).is_some() {
                    lines.place = place;
                }
                break;
            }
        }
        lines.spaces = SpaceMeaning::of(sample.iter().filter_map(|(_, line)| lines.listed(line)));
        lines
    }

    pub fn visit(&self, visit: &mut impl FnMut(ListItem)) {
        for (number, line) in filled(self.text) {
            match self.listed(line) {
                Some(listed) if !self.top.contains(&number) => {
                    let letters = |text: &str| text.matches(char::is_alphabetic).count();
                    if listed.len() < line.len() && letters(listed) < letters(line) {
                        visit(ListItem::OtherText);
                    }
                    self.spaces.visit(number, listed, true, visit);
                }
                _ => visit(ListItem::Heading { line: number, text: line }),
            }
        }
    }

    fn is_heading(&self, line: &str) -> bool {
        let is_count = || self.is_counted && tokens(line).nth(2).is_none();
        line.ends_with(':') || (is_heading(line) && !is_count())
    }

    /// The part of `line` that lists words, unless it is a heading.
    fn listed(&self, line: &'a str) -> Option<&'a str> {
        let is_count = |c: char| c.is_ascii_digit() || c == ' ';
        let word = if self.is_counted { line.trim_end_matches(is_count) } else { line };
        let is_whole = line[word.len()..].chars().next().is_none_or(|c| c == ' ');
        if is_only_letters(word) && is_whole && self.place.is_none() {
            return Some(word);
        }
        if self.is_heading(line) {
            return None;
        }
        Some(match self.place {
            Some(place) => line.split_whitespace().nth(place).unwrap_or(line),
            None => without_meaning(line),
        })
    }
}

fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A spreadsheet pads a short row with separators.
    let is_padding = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let kept = move |line| match is_only_letters(line) {
        true => line,
        false => uncommented(line).trim_start().trim_end_matches(is_padding),
    };
    let lines = numbered_lines(text).map(move |(number, line)| (number, kept(line)));
    lines.filter(|(_, line)| !line.is_empty())
}

/// If `line` is a header, such as `word` or `Level Word`, the place of its word column.
fn word_place(line: &str) -> Option<usize> {
    let names = || line.split_whitespace();
    if !names()
        .all(|name| HeadingKind::any_names(&[HeadingKind::Word, HeadingKind::AboutAWord], name))
    {
        return None;
    }
    names().positions(|name| HeadingKind::Word.names(name)).exactly_one().ok()
}

/// `frog` from `frog: a small animal`, but the words from `Week 1: …` or `Pets: cat, dog`.
fn without_meaning(mut line: &str) -> &str {
    // A number or a label may come first, and then a word with its meaning.
    for _ in 0..2 {
        let splits = MEANING_MARKS.iter().filter_map(|mark| Some((*mark, line.split_once(mark)?)));
        let Some((mark, (head, tail))) = splits.min_by_key(|(_, (head, _))| head.len()) else {
            break;
        };
        let is_list = tail.contains(SEPARATORS)
            && tail.split(SEPARATORS).all(|item| words(item).nth(1).is_none())
            && words(tail).next().is_some();
        if !(words(head).next().is_none() || is_heading(head) || (mark == ":" && is_list)) {
            return head;
        }
        line = tail;
    }
    line
}
