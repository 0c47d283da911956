//! Whether a list's `1.250` and `1,250` are decimals or thousands.

use itertools::Itertools;

use super::cells::{agrees, is_sum};
use crate::questions::prompt::Prompt;
use crate::questions::reader::{DecimalMark, read_line};
use crate::table::{HeadingKind, Table};

/// How many words at the top of a file its language is judged by.
const SAMPLE_WORDS: usize = 1000;

/// The mark that `rows`, each a question and its answer, show `table` to use. It is `Mixed` where
/// nothing shows it, and a number that could be read in two ways is then refused.
pub fn decimal_mark(table: &Table, rows: &[(&str, &str)]) -> DecimalMark {
    // Words and terms have commas of their own, so sums and answers are the best evidence.
    let is_in_figures = |cell: &&str| match read_line(cell, DecimalMark::Point) {
        Ok((prompt, _)) => !matches!(prompt, Prompt::Sequence(_)),
        Err(why) => !why.may_be_words(),
    };
    let questions = || rows.iter().map(|row| row.0).filter(|cell| cell.contains([',', '.']));
    // A workbook's numbers come with a point, whatever their author typed.
    let answers = rows.iter().map(|row| row.1).filter(|cell| !table.is_sheet || cell.contains(','));
    let figures = questions().filter(is_in_figures).chain(answers).collect_vec();
    if let Some(mark) = DecimalMark::shown_by(figures.iter().copied()) {
        return mark;
    }
    for (sum, answer) in rows {
        match [DecimalMark::Point, DecimalMark::Comma].map(|mark| agrees(sum, answer, mark)) {
            [Some(true), Some(false)] => return DecimalMark::Point,
            [Some(false), Some(true)] => return DecimalMark::Comma,
            _ => {}
        }
    }
    let words_have_points = DecimalMark::shown_by(questions()) == Some(DecimalMark::Point);
    if words_have_points || is_likely_english(table, &figures) {
        DecimalMark::Point
    } else {
        DecimalMark::Mixed
    }
}

/// Whether a file whose `figures` could all be read in two ways has the habits of English.
fn is_likely_english(table: &Table, figures: &[&str]) -> bool {
    let numbers = || figures.iter().flat_map(|cell| DecimalMark::numbers_in(cell));
    // Thousands are often round, and a decimal seldom ends in 0.
    if numbers().any(|number| number.contains('.') && number.ends_with('0')) {
        return false;
    }
    let words = table.text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    // `1,500` may be kilograms in an answer, but is thousands in a sum.
    let has_round_thousands =
        |sum| DecimalMark::numbers_in(sum).any(|it| it.contains(',') && it.ends_with("00"));
    // Whoever writes `1.125 x 1000` doesn't group thousands.
    let is_ungrouped = |number: &str| number.len() > 3 && !number.contains([',', '.']);
    // A spreadsheet puts `;` between cells where it has decimal commas, in any language.
    let may_have_commas = table.separator == Some(';') && numbers().any(|it| it.contains(','));
    (!may_have_commas && words.take(SAMPLE_WORDS).any(|word| HeadingKind::English.names(word)))
        || numbers().any(|number| number.ends_with(",000"))
        || figures.iter().any(|cell| is_sum(cell) && has_round_thousands(cell))
        || (numbers().any(is_ungrouped) && !numbers().any(|number| number.contains(',')))
}
