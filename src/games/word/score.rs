//! Scoring rows of marks.

use super::mark::Mark;
use crate::engine::Score;
use crate::engine::text::excerpt;
use crate::settings::Rate;

pub const PENALTY_RATE: Rate = Rate(1.0);

const MAX_ROWS: usize = 10_000;
const MAX_MARKS: usize = 10_000;
const PERFECT: f64 = 100.0;

/// Why some rows have no score. Rows are counted from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ScoreError {
    #[error("there are no rows to score")]
    NoRows,
    #[error("there are more than {MAX_ROWS} rows")]
    TooManyRows,
    #[error("row {0} is empty")]
    Empty(usize),
    #[error("row {0} has more than {MAX_MARKS} marks")]
    TooManyMarks(usize),
    #[error("row {row} ({}) has the character {found:?}; a mark is 0, 1 or 2", excerpt(.text))]
    NotAMark { row: usize, text: String, found: char },
    #[error("row {row} has length {length}, but row 1 has length {expected}")]
    Uneven { row: usize, length: usize, expected: usize },
    #[error("the penalty rate must be a number from 0 to 1, not {0}")]
    Rate(f64),
}

/// Reads rows written as digits, such as `01122`.
pub fn read_rows(rows: &[String]) -> Result<Vec<Vec<Mark>>, ScoreError> {
    let read = |(row, text): (usize, &String)| {
        let mark = |found: char| {
            let mark = found.to_digit(10).and_then(|digit| Mark::ALL.get(digit as usize));
            mark.copied().ok_or_else(|| ScoreError::NotAMark { row, text: text.clone(), found })
        };
        text.trim().chars().map(mark).collect()
    };
    (1..).zip(rows).map(read).collect()
}

/// The best row as a percentage of a perfect one, less `penalty_rate` compounded for each row
/// before the first perfect row, or before the last row if none is perfect.
pub fn of_rows(rows: &[impl AsRef<[Mark]>], penalty_rate: f64) -> Result<Score, ScoreError> {
    let rows: Vec<&[Mark]> = rows.iter().map(AsRef::as_ref).collect();
    let perfect = check(&rows)? * Mark::Right as usize;
    if !(0.0..=PENALTY_RATE.0).contains(&penalty_rate) {
        return Err(ScoreError::Rate(penalty_rate));
    }
    let sums = || rows.iter().map(|row| row.iter().map(|&mark| mark as usize).sum::<usize>());
    let penalties = sums().position(|sum| sum == perfect).unwrap_or(rows.len() - 1);
    let best = PERFECT * sums().max().unwrap_or(0) as f64 / perfect as f64;
    // Multiplied out, because `powi` may round differently from one platform to the next.
    Ok((0..penalties).fold(best, |score, _| score * (1.0 - penalty_rate)).into())
}

/// The length that all the rows share.
fn check(rows: &[&[Mark]]) -> Result<usize, ScoreError> {
    let expected = rows.first().ok_or(ScoreError::NoRows)?.len();
    if rows.len() > MAX_ROWS {
        return Err(ScoreError::TooManyRows);
    }
    (1..).zip(rows).try_fold(expected, |_, (row, marks)| match marks.len() {
        0 => Err(ScoreError::Empty(row)),
        length if length > MAX_MARKS => Err(ScoreError::TooManyMarks(row)),
        length if length != expected => Err(ScoreError::Uneven { row, length, expected }),
        length => Ok(length),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn score(rows: &str, rate: f64) -> Result<String, ScoreError> {
        let rows: Vec<String> = rows.split_terminator(';').map(String::from).collect();
        of_rows(&read_rows(&rows)?, rate).map(Score::with_decimal)
    }

    #[test]
    fn the_best_row_counts_and_the_penalty_compounds() {
        for (rows, rate, expected) in [
            ("01122;02222;22222", 0.0, "100.0"),
            ("00000;22222", 0.0, "100.0"),
            ("00000;21222", 0.0, "90.0"),
            (" 12222 ", 0.0, "90.0"),
            ("01122;02222;22222", 0.1, "81.0"),
            ("22222;00000", 0.1, "100.0"),
            ("122", 0.0, "83.33"),
            ("12222;00000;00000", 0.05, "81.23"),
            ("00;22", 1.0, "0.0"),
        ] {
            assert_eq!(score(rows, rate).as_deref(), Ok(expected), "{rows} at {rate}");
        }
    }

    #[test]
    fn bad_rows_are_named() {
        let refusal = |rows: &str, rate| score(rows, rate).unwrap_err().to_string();
        assert_eq!(refusal("22;13", 0.0), "row 2 (13) has the character '3'; a mark is 0, 1 or 2");
        assert_eq!(refusal("22;111", 0.0), "row 2 has length 3, but row 1 has length 2");
        assert_eq!(refusal("22;;", 0.0), "row 2 is empty");
        assert_eq!(refusal("", 0.0), "there are no rows to score");
        for rate in [-0.1, 1.1, f64::NAN] {
            assert!(refusal("22", rate).contains("from 0 to 1"));
        }
    }

    #[test]
    fn rows_and_marks_have_limits() {
        assert!(
            score(&"2;".repeat(10_000), 0.0).is_ok() && score(&"2".repeat(10_000), 0.0).is_ok()
        );
        assert_eq!(score(&"2;".repeat(10_001), 0.0), Err(ScoreError::TooManyRows));
        assert_eq!(score(&"2".repeat(10_001), 0.0), Err(ScoreError::TooManyMarks(1)));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_score_is_a_percentage(rows in "([012]{3};){1,5}|[0123; é]{0,12}", rate in 0.0..=1.0) {
            if let Ok(score) = score(&rows, rate) {
                prop_assert!((0.0..=100.0).contains(&score.parse::<f64>().unwrap()));
            }
        }
    }
}
