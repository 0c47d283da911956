//! Grading an answer by how it is written, as well as by its value.

use itertools::Itertools;

use super::conversion::Representation;
use super::keyboard::to_ascii;
use super::number::Number;
use super::numeral::Numeral;
use super::operator::Notation;
use super::prompt::Prompt;
use super::question::Question;
use super::reader::{DecimalMark, read_answer};
use super::reading::{Reading, decimal};
use super::verdict::Verdict;
use crate::engine::PlayVersion;

/// An answer has the right value, but not the form of the teacher's own fraction. It is no miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OtherForm {
    #[error("Equal! Now in its simplest form.")]
    Simplest,
    #[error("Equal! Now as a mixed number.")]
    Mixed,
    #[error("Equal! Now as one fraction.")]
    Fraction,
    #[error("Equal! Now in the form asked for.")]
    AsAsked,
}

impl Question {
    /// The verdict on `typed`, which was read as `reading`, under the rules of play of `version`.
    pub fn grade(
        &self,
        version: PlayVersion,
        typed: &str,
        mut reading: Reading,
        close_within: u32,
    ) -> Result<Verdict, OtherForm> {
        let typed: String = typed.chars().map(to_ascii).collect();
        if !self.allows_spelling(&typed) {
            return Ok(Verdict::Wrong);
        }
        if version < PlayVersion::V3 {
            return Ok(Verdict::of(reading, self.answer(), close_within));
        }
        if reading.meanings().count() > 1
            && let Some(point) = self.decimal_point()
            && typed.contains(point)
        {
            reading = reading.with_decimal_point(point);
        }
        let verdict = Verdict::of(reading, self.answer(), close_within);
        match self.other_form(&typed) {
            Some(other) if verdict == Verdict::Correct => Err(other),
            _ => Ok(verdict),
        }
    }

    /// Only a conversion is strict: 0.75 is a wrong answer to `0.75 as a fraction`.
    fn allows_spelling(&self, typed: &str) -> bool {
        let Prompt::Conversion(conversion) = self.prompt() else { return true };
        let wants_fraction =
            conversion.to() == Representation::Fraction && self.prompt().takes_fractions();
        typed.contains('/') == wants_fraction
    }

    /// The sign that the question shows as its decimal point, if it shows one.
    fn decimal_point(&self) -> Option<char> {
        // Reckon writes sums and choices with a point, however a list had them.
        let text = self.text(Notation::Ascii);
        if self.choices().next().is_some() {
            return Some('.');
        }
        if !matches!(self.prompt(), Prompt::Text(_)) {
            return text.contains('.').then_some('.');
        }
        match DecimalMark::shown_by([text.as_str()].into_iter()) {
            Some(DecimalMark::Point) => Some('.'),
            Some(DecimalMark::Comma) => Some(','),
            _ => point_that_hides(&text, self.answer()),
        }
    }

    /// How `typed` differs from the fraction that a question in words has for its answer.
    fn other_form(&self, typed: &str) -> Option<OtherForm> {
        let Prompt::Text(question) = self.prompt() else { return None };
        let wanted = question.answer();
        // With spaces round it, `/` would be read as a division.
        let closed_up = typed.split('/').map(str::trim).join("/");
        let typed = read_answer(closed_up.trim_end_matches('%'), DecimalMark::Point).ok();
        if !wanted.is_fraction() || typed == Some(wanted) || self.choices().next().is_some() {
            return None;
        }
        let is_fraction = typed.and_then(Numeral::top_and_bottom).is_some();
        let is_mixed = typed.is_some_and(Numeral::is_fraction) && !is_fraction;
        Some(match wanted.top_and_bottom() {
            None if !is_mixed => OtherForm::Mixed,
            Some(_) if !is_fraction => OtherForm::Fraction,
            _ if wanted.bottom() == wanted.value().denominator() => OtherForm::Simplest,
            _ => OtherForm::AsAsked,
        })
    }
}

/// The point in `1.125 kg in grams`. If it marked thousands, the question would show its `answer`.
fn point_that_hides(text: &str, answer: Number) -> Option<char> {
    for number in DecimalMark::numbers_in(text) {
        for (point, other) in [('.', ','), (',', '.')] {
            if number.contains(point) && decimal(number, other, point) == Some(answer) {
                return Some(point);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::question;

    fn grade(version: PlayVersion, asked: &str, typed: &str) -> Result<Verdict, OtherForm> {
        question(asked).grade(version, typed, Reading::of(typed, true).unwrap(), 0)
    }

    #[test]
    fn a_questions_decimal_point_never_groups_thousands() {
        for (asked, right, wrong) in [
            ("1.125 * 1000", "1,125", "1.125"),
            ("[1125] * 0.001", "1 125", "１．１２５"),
            (r#""1.125 kg in grams" = 1125"#, "1,125", "1.125"),
            (r#""1,125 kg in Gramm" = 1125"#, "1.125", "1,125"),
            (r#""112,5 mal 10" = 1125"#, "1.125", "1,125"),
            ("45 * 25 | 1125 | 1.125", "1125", "1.125"),
        ] {
            assert_eq!(grade(PlayVersion::V3, asked, right), Ok(Verdict::Correct), "{asked}");
            assert_eq!(grade(PlayVersion::V3, asked, wrong), Ok(Verdict::Wrong), "{asked}");
            assert_eq!(grade(PlayVersion::V2, asked, wrong), Ok(Verdict::Correct), "{asked}");
        }
    }

    #[test]
    fn either_sign_is_still_right_where_the_question_shows_no_point_or_the_answer_is_a_decimal() {
        let rounding = r#""Runde 1.234 auf Hunderter" = 1200"#;
        for (asked, digits) in [("45 * 25", "1_125"), ("2.25 / 2", "1_125"), (rounding, "1_200")] {
            for typed in [".", ","].map(|sign| digits.replace('_', sign)) {
                assert_eq!(grade(PlayVersion::V3, asked, &typed), Ok(Verdict::Correct), "{asked}");
            }
        }
    }

    #[test]
    fn a_teachers_fraction_is_asked_for_in_its_own_form() {
        for (answer, typed, expected) in [
            ("3/5", "9/15", Err(OtherForm::Simplest)),
            ("3/5", "0.6", Err(OtherForm::Fraction)),
            ("3/5", " 3 / 5", Ok(Verdict::Correct)),
            ("3/5", "3/4", Ok(Verdict::Wrong)),
            ("-3/5", "(−3/5)", Ok(Verdict::Correct)),
            ("6/8", "3/4", Err(OtherForm::AsAsked)),
            ("6/8", "6/8", Ok(Verdict::Correct)),
            ("1 1/2", "3/2", Err(OtherForm::Mixed)),
            ("1 1/2", "1 2/4", Err(OtherForm::Simplest)),
            ("1 1/2", "1 1/2", Ok(Verdict::Correct)),
            ("3/2", "1 1/2", Err(OtherForm::Fraction)),
            ("0.6", "9/15", Ok(Verdict::Correct)),
        ] {
            let asked = format!("\"Write it\" = {answer}");
            assert_eq!(grade(PlayVersion::V3, &asked, typed), expected, "{typed} for {answer}");
            assert_eq!(grade(PlayVersion::V2, &asked, typed), expected.or(Ok(Verdict::Correct)));
            assert_eq!(question(&asked).answer_text(), answer);
        }
        assert_eq!(grade(PlayVersion::V3, "1/2 + 1/10", "6/10"), Ok(Verdict::Correct));
    }
}
