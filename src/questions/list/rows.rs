//! Making a question of one row of a list.

use itertools::Itertools;

use super::columns::{QUESTION_LIST, QuestionColumns};
use super::setting::{MAX_QUESTIONS, is_short_enough};
use crate::engine::text::excerpt;
use crate::questions::numeral::Numeral;
use crate::questions::prompt::Prompt;
use crate::questions::reader::{DecimalMark, Unreadable, read_answer, read_line};
use crate::questions::text_question::{MAX_QUESTION_CHARS, TextQuestion};
use crate::table::{Row, Table};

/// Signs that a spreadsheet's formats put round a number. The player types only the number.
const UNIT_SIGNS: [char; 9] = ['£', '$', '€', '¥', '₹', '%', '°', ' ', '\u{a0}'];
/// A heading with a number in it starts with one of these.
const SECTION_WORDS: &str = "week part section set level year page day unit lesson test round";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RowFault {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("the answer is {right}, not {given}")]
    Disagrees { right: String, given: String },
    #[error("it needs its answer in the next column, as Reckon can't work it out: {0}")]
    NoAnswer(Unreadable),
    #[error("its question is missing")]
    NoQuestion,
    #[error("an answer must be one number, and `{0}` is not")]
    AnswerNotANumber(String),
    #[error("line {0} gives this question another answer")]
    Contradicts(usize),
    #[error("a question has at most {MAX_QUESTION_CHARS} characters")]
    TooLong,
    #[error("it has too many commas; put quotes round a cell that has one, or separate with ;")]
    TooManyCells,
    #[error("the file is not saved as UTF-8 or UTF-16; save it as CSV UTF-8")]
    Encoding,
}

pub struct RowReader {
    columns: QuestionColumns,
    has_commas: bool,
    mark: DecimalMark,
}

impl RowReader {
    pub fn new(table: &Table) -> Self {
        let columns = QuestionColumns::of(table);
        let top = columns.header.as_ref().map_or(0, |header| header.line);
        let rows = table.rows().filter(|row| row.line > top).take(2 * MAX_QUESTIONS).collect_vec();
        // Words and terms have commas of their own, so only sums and answers show the decimal mark.
        let is_sum = |cell: &&str| match read_line(cell, DecimalMark::Point) {
            Ok((prompt, _)) => !matches!(prompt, Prompt::Sequence(_)),
            Err(why) => !why.may_be_words(),
        };
        let sums =
            rows.iter().map(|row| columns.question(row)).filter(|cell| cell.contains([',', '.']));
        let mark =
            DecimalMark::of(sums.filter(is_sum).chain(rows.iter().map(|row| columns.answer(row))));
        Self { columns, has_commas: table.separator() == Some(','), mark }
    }

    /// Whether `row` is the header, or a copy of it further down.
    pub fn is_header(&self, row: &Row) -> bool {
        self.columns.header.as_ref().is_some_and(|header| header.cells().eq(row.cells()))
    }

    /// The question in `row`, or `None` for a title, a heading or a comment. `is_first` says that no
    /// question has come before it.
    pub fn read(&self, row: &Row, is_first: bool) -> Result<Option<Prompt>, RowFault> {
        let question = self.question(row);
        let is_title = match &self.columns.header {
            Some(header) => row.line < header.line,
            None => is_first && question.is_err() && is_title(row),
        };
        // A spreadsheet may have summed the answers.
        let is_total =
            self.columns.question(row).trim_end_matches(':').eq_ignore_ascii_case("total");
        let is_left_out = match &question {
            Ok(prompt) => (is_title || is_total) && matches!(prompt, Prompt::Text(_)),
            Err(_) => {
                is_title || row.is_comment() || row.filled().exactly_one().is_ok_and(is_heading)
            }
        };
        if is_left_out { Ok(None) } else { question.map(Some) }
    }

    fn question(&self, row: &Row) -> Result<Prompt, RowFault> {
        if row.cells().any(|cell| cell.contains([char::REPLACEMENT_CHARACTER, '\0'])) {
            return Err(RowFault::Encoding);
        }
        if self.has_commas {
            if self.columns.has_too_many_cells(row) {
                return Err(RowFault::TooManyCells);
            }
            // `1,000 - 1`, typed with no quotes round it.
            let line = row.filled().join(",");
            if row.filled().nth(1).is_some()
                && self.number(self.columns.answer(row)).is_err()
                && (QUESTION_LIST.is_one_cell)(&line)
                && row.cell(0) == self.columns.question(row)
            {
                return self.sum_or_words(&line, "");
            }
        }
        self.sum_or_words(self.columns.question(row), self.columns.answer(row))
    }

    fn sum_or_words(&self, text: &str, answer: &str) -> Result<Prompt, RowFault> {
        if text.is_empty() {
            return Err(RowFault::NoQuestion);
        }
        let given = (!answer.is_empty()).then(|| self.number(answer)).transpose()?;
        let prompt = match (read_line(text, self.mark), given) {
            // With an answer beside it, `2x-3=7` is algebra, and not a false sum.
            (Ok((sum, Some(own))), Some(given)) if own.value() != sum.answer() => {
                in_words(text, given)?
            }
            (Ok((sum, own)), _) => checked(sum, given.or(own), answer.contains('%'))?,
            (Err(why), _) if !why.may_be_words() => return Err(why.into()),
            (Err(_), Some(given)) => in_words(text, given)?,
            (Err(why), None) => {
                let (text, given) = self.with_own_answer(text).ok_or(RowFault::NoAnswer(why))?;
                in_words(text, given)?
            }
        };
        Some(prompt).filter(is_short_enough).ok_or(RowFault::TooLong)
    }

    /// The two parts of `Half of 7 = 3.5` or `How many cm in 2 m? 200`, but not of `Solve 2x = 8`.
    fn with_own_answer<'a>(&self, text: &'a str) -> Option<(&'a str, Numeral)> {
        let (question, answer) = text.split_at(text.rfind(['=', '?'])? + 1);
        let is_unknown = |word| ["x", "y", "n"].contains(&word);
        let is_algebra =
            question.ends_with('=') && question.split(|c: char| !c.is_alphabetic()).any(is_unknown);
        let question = question.trim_end_matches([' ', '=']);
        (has_word(question) && !is_algebra).then_some((question, self.number(answer).ok()?))
    }

    fn number(&self, cell: &str) -> Result<Numeral, RowFault> {
        read_answer(cell.trim_matches(UNIT_SIGNS), self.mark).map_err(|why| match why {
            Unreadable::NotANumber(_) => RowFault::AnswerNotANumber(excerpt(cell)),
            other => other.into(),
        })
    }
}

/// `sum`, unless the answer `given` for it is wrong. One with a `%` may stand for hundredths.
fn checked(sum: Prompt, given: Option<Numeral>, is_percent: bool) -> Result<Prompt, RowFault> {
    let as_percent = sum.answer().times(100.into()).filter(|_| is_percent);
    match given.filter(|given| ![Some(sum.answer()), as_percent].contains(&Some(given.value()))) {
        Some(wrong) => Err(RowFault::Disagrees {
            right: sum.answer().written(sum.form()),
            given: wrong.to_string(),
        }),
        None => Ok(sum),
    }
}

fn in_words(text: &str, answer: Numeral) -> Result<Prompt, RowFault> {
    TextQuestion::new(text, answer).map(Prompt::Text).ok_or(RowFault::TooLong)
}

/// Whether `text` has two letters together, which the x of a mistyped sum is not.
fn has_word(text: &str) -> bool {
    text.chars()
        .tuple_windows()
        .any(|(first, second)| first.is_alphabetic() && second.is_alphabetic())
}

/// Whether a row that is no question could stand above a list: it starts with a word, and asks nothing.
fn is_title(row: &Row) -> bool {
    let is_words = |cell: &str| has_word(cell) && !cell.contains('?');
    let has_answer = row.filled().nth(1).is_some_and(|cell| cell.starts_with(char::is_numeric));
    row.filled().next().is_some_and(is_words) && !has_answer
}

/// `Harder ones:`, `Fractions` or `Week 2: money`, but not `Half of 7`, whose answer was forgotten.
fn is_heading(text: &str) -> bool {
    let words = text.split([' ', ':']).filter(|word| !word.is_empty()).collect_vec();
    let is_section = words
        .first()
        .is_some_and(|first| SECTION_WORDS.split(' ').contains(&&*first.to_lowercase()))
        && (words.len() == 2 || text.contains([':', '-', '–']));
    let is_short_and_wordy = !text.contains(char::is_numeric) && words.len() <= 3;
    has_word(text)
        && !text.contains('?')
        && (text.ends_with(':') || is_short_and_wordy || is_section)
}
