//! Which of a row's cells is its answer.
//!
//! A file may be read in several ways: with no header any column could be the answers, and the `2`
//! that marks a choice could be the second choice or the one that says 2. The ways that fit the most
//! rows are kept, and a row on which they differ is refused.

use itertools::Itertools;

use super::cells::{are_equal, is_number, is_sum, may_agree, whole_number};
use super::fault::RowFault;
use crate::engine::text::excerpt;
use crate::table::HeadingKind::{self, Answer, Back, Choice, Wrong};
use crate::table::{Row, Table, is_filled};

/// More columns than any quiz has choices.
const MAX_CANDIDATES: usize = 8;
/// As many as quiz tools allow.
const MAX_CHOICES: usize = 6;
/// With this many rows, a column that never changes is the marks or the time allowed.
const ROWS_TO_JUDGE: usize = 3;

/// One way to find a row's answer, from the cell in `column`.
#[derive(Clone, Copy)]
struct Way {
    column: usize,
    holds: Holds,
}

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    TheAnswer,
    /// A copy of the right choice, or its letter.
    ChoiceByValue,
    /// The right choice's number, counting from this, or its letter.
    ChoiceByNumber(usize),
}

pub struct AnswerColumns {
    ways: Vec<Way>,
    choices: Vec<usize>,
    wrong: Vec<usize>,
}

impl AnswerColumns {
    pub fn of(table: &Table, question: usize) -> Self {
        let (header, rows) = (&table.header, &table.sample);
        let mut named = header.best_columns(Answer);
        if named.is_empty() {
            named = header.best_columns(Back);
        }
        let mut found =
            Self { ways: Vec::new(), choices: choice_columns(table), wrong: header.columns(Wrong) };
        let misfits = |way: &Way| {
            let fits = |row: &&Row| {
                found
                    .cell(*way, row)
                    .is_some_and(|it| may_agree(row.cell(question), it) != Some(false))
            };
            rows.len() - rows.iter().filter(fits).count()
        };
        let plain = |columns: Vec<usize>| {
            let columns = columns.into_iter().take(MAX_CANDIDATES);
            columns.map(|column| Way { column, holds: Holds::TheAnswer }).collect_vec()
        };
        let ways = match (&named[..], &found.choices[..]) {
            // `Q,A` or `Question,Answer 1`.
            ([], [only]) => plain(vec![*only]),
            ([], []) => plain(likely_answers(table, question)),
            (&[column], &[first_choice, ..]) => {
                let ways = ways_to_name_a_choice(table, column);
                // Some lists give the answer, and then only the wrong choices.
                let names_none = ways.iter().all(|way| 2 * misfits(way) > rows.len());
                let could_number = |row: &&Row| {
                    whole_number(row.cell(column)).is_some_and(|key| key <= MAX_CHOICES)
                };
                let are_values = 2 * rows.iter().filter(could_number).count() < rows.len();
                let may_be_apart =
                    column < first_choice || (are_values && rows.len() >= ROWS_TO_JUDGE);
                if names_none && may_be_apart { plain(named) } else { ways }
            }
            _ => plain(named),
        };
        found.ways = ways.into_iter().min_set_by_key(misfits);
        found
    }

    /// The cell that `way` leads to, which may be empty. `None` if it names no choice that is there.
    fn cell<'a>(&self, Way { column, holds }: Way, row: &'a Row) -> Option<&'a str> {
        let key = row.first_filled(&[column]);
        if holds == Holds::TheAnswer {
            return Some(key);
        }
        let choices = self.choices(row);
        let mut filled = choices.iter().copied().filter(|choice| is_filled(choice));
        let place = match (place_named_by(key), holds) {
            // A question to be typed has its answer as its only choice, or has no choices.
            _ if key.is_empty() => {
                return Some(filled.dedup_by(|a, b| are_equal(a, b)).exactly_one().unwrap_or(""));
            }
            _ if !choices.iter().any(|choice| is_filled(choice)) => return Some(key),
            (Some(place), _) => place,
            (None, Holds::ChoiceByNumber(first)) => whole_number(key)?.checked_sub(first)?,
            (None, _) => return filled.find(|choice| are_equal(choice, key)),
        };
        choices.get(place).copied().filter(|choice| is_filled(choice))
    }

    /// They are in a column each, or all in one: `5|6|7`.
    fn choices<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        if let [only] = self.choices[..] {
            let parts = row.cell(only).split(['|', ';']).flat_map(|part| part.split(", "));
            let parts = parts.flat_map(|part| part.split(" / "));
            return parts
                .map(|part| part.trim_matches([' ', '[', ']', '"', '\'']))
                .take(MAX_CANDIDATES)
                .collect();
        }
        self.choices.iter().map(|&column| row.cell(column)).collect()
    }

    /// The answer in `row`, which is empty if it has none.
    pub fn answer<'a>(&self, row: &'a Row) -> Result<&'a str, RowFault> {
        let mut answer = "";
        for &way in &self.ways {
            let no_choice = || RowFault::NoSuchChoice(excerpt(row.cell(way.column)));
            let cell = self.cell(way, row).ok_or_else(no_choice)?;
            if answer.is_empty() {
                answer = cell;
            } else if !cell.is_empty() && !are_equal(answer, cell) {
                let (first, second) = (excerpt(answer), excerpt(cell));
                return Err(match way.holds {
                    Holds::TheAnswer => RowFault::SeveralAnswers(first, second),
                    _ => RowFault::SeveralChoices(first, second),
                });
            }
        }
        Ok(answer)
    }

    /// Every cell of `row` that is offered beside its answer, and perhaps the answer too.
    pub fn offered<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let wrong = self.wrong.iter().map(|&column| row.cell(column));
        self.choices(row).into_iter().chain(wrong).filter(|cell| is_filled(cell)).collect()
    }
}

/// Those that the header calls choices, or else any that it numbers before the answer: `Alt 1`.
fn choice_columns(table: &Table) -> Vec<usize> {
    let header = &table.header;
    if header.has(Choice) {
        return header.ranked_columns(Choice);
    }
    let answer = header.columns(Answer).first().copied().unwrap_or(usize::MAX);
    let is_numbered = |name: &str| name.ends_with(|c: char| c.is_ascii_digit());
    let numbered = header.row.cells().take(answer).positions(is_numbered);
    let numbered = numbered.filter(|&column| header.heading(column).is_none()).collect_vec();
    if numbered.len() > 1 { numbered } else { Vec::new() }
}

fn ways_to_name_a_choice(table: &Table, column: usize) -> Vec<Way> {
    let mut ways = vec![Holds::ChoiceByValue, Holds::ChoiceByNumber(1)];
    let is_index = table.header.row.cell(column).to_lowercase().contains("index");
    if is_index || table.sample.iter().any(|row| whole_number(row.cell(column)) == Some(0)) {
        ways.push(Holds::ChoiceByNumber(0));
    }
    ways.into_iter().map(|holds| Way { column, holds }).collect()
}

/// The place, from 0, of the choice that `B`, `(b)`, `Option B` or `Answer 2` names.
fn place_named_by(key: &str) -> Option<usize> {
    let key = key.trim_matches(['(', ')', '.']).to_lowercase();
    let is_letter = key.len() == 1 && !is_number(&key);
    let is_name = key.len() > 1 && HeadingKind::of_column(&key, &[Answer, Choice]).is_some();
    if !is_letter && !is_name {
        return None;
    }
    let label = key.chars().last()?;
    "abcdefgh".find(label).or("12345678".find(label))
}

/// The columns after the question that could hold answers, though none is named so.
fn likely_answers(table: &Table, question: usize) -> Vec<usize> {
    let rows = &table.sample;
    let is_named = table.header.row.is_wide() && table.header.has(HeadingKind::Question);
    if is_named && rows.iter().all(|row| is_sum(row.cell(question))) {
        return Vec::new();
    }
    // Letters further on may be picking among choices that have no header.
    let has_letters = rows
        .iter()
        .any(|row| row.cells().skip(question + 3).any(|it| place_named_by(it).is_some()));
    let has_changing_numbers = |&column: &usize| {
        let cells = table.cells(column);
        let is_constant = cells.len() >= ROWS_TO_JUDGE && cells.iter().all_equal();
        cells.into_iter().any(is_number) && (has_letters || !is_constant)
    };
    let mut unnamed = table.unnamed_columns().filter(|&column| column > question);
    let next = unnamed.next();
    next.into_iter().chain(unnamed.filter(has_changing_numbers)).collect()
}
