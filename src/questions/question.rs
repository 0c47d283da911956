//! A prompt, its exact answer and perhaps choices.

use std::fmt;

use itertools::Itertools;

use super::equation::Equation;
use super::number::Number;
use super::numeral::Numeral;
use super::operator::Notation;
use super::prompt::Prompt;

pub const CHOICE_LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

/// Stored as `66 * [2.1] | 2.1 | 21 | 2.3 | 23`: the prompt, then any choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    prompt: Prompt,
    /// Empty if the answer is typed. Reckon makes four, and a list may give two or three.
    choices: Box<[Numeral]>,
}

impl Question {
    pub fn new(prompt: Prompt) -> Self {
        Self { prompt, choices: Box::default() }
    }

    pub(super) fn with_choices(self, choices: Vec<Numeral>) -> Self {
        Self { choices: choices.into(), ..self }
    }

    pub fn prompt(&self) -> &Prompt {
        &self.prompt
    }

    /// The fact behind the question. For a blank or a root, its value is not the answer.
    pub fn equation(&self) -> &Equation {
        self.prompt.equation()
    }

    /// Whether its text has a `?` where the answer goes.
    pub fn has_blank(&self) -> bool {
        self.prompt.has_blank() || matches!(self.prompt, Prompt::Sequence(_))
    }

    pub fn answer(&self) -> Number {
        self.prompt.answer()
    }

    /// The sum that the player has to work out.
    pub fn working(&self) -> Equation {
        self.prompt.working()
    }

    /// `number` written as this question's numbers are. A choice is written as it was offered, which
    /// may be unreduced.
    pub fn write(&self, number: Number) -> String {
        let offered = self.offered().find(|choice| choice.value() == number);
        offered.map_or_else(|| number.written(self.prompt.form()), |choice| choice.to_string())
    }

    /// In lowest terms, unless a list's question in words gives it otherwise.
    pub fn answer_text(&self) -> String {
        self.prompt.answer_numeral().to_string()
    }

    pub(super) fn offered(&self) -> impl Iterator<Item = Numeral> {
        self.choices.iter().copied()
    }

    /// Each choice with its letter; none if the answer is typed.
    pub fn choices(&self) -> impl Iterator<Item = (char, Number)> {
        CHOICE_LETTERS.into_iter().zip(self.offered().map(Numeral::value))
    }

    /// Each choice as `a) 54`.
    pub fn lettered_choices(&self) -> impl Iterator<Item = String> {
        self.choices().map(|(letter, choice)| format!("{letter}) {}", self.write(choice)))
    }

    /// The choices on one line; `None` if the answer is typed.
    pub fn choice_line(&self) -> Option<String> {
        (!self.choices.is_empty()).then(|| self.lettered_choices().join("   "))
    }

    /// `7 * 8`, or `7 * ? = 56`.
    pub fn text(&self, notation: Notation) -> String {
        self.prompt.text(notation)
    }

    /// What the answer is typed after: `7 * 8 = `, or `7 * ? = 56, ? = `.
    pub fn lead_in(&self, notation: Notation) -> String {
        self.prompt.lead_in(notation)
    }

    /// As it was asked, with its answer: `7 * 8 = 56`, or `7 * ? = 56, ? = 8`.
    pub fn answered(&self, notation: Notation) -> String {
        self.lead_in(notation) + &self.answer_text()
    }

    /// `7 * 8 = 56`.
    pub fn solved(&self, notation: Notation) -> String {
        self.prompt.solved(notation)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.prompt)?;
        for choice in self.offered() {
            write!(f, " | {choice}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::question;

    #[test]
    fn a_blank_is_shown_as_a_question_mark() {
        let question = question("66 * [2.1]");
        assert_eq!(question.lead_in(Notation::Typeset), "66 × ? = 138.6, ? = ");
        assert_eq!(question.solved(Notation::Ascii), "66 * 2.1 = 138.6");
        assert_eq!(question.answer_text(), "2.1");
    }

    #[test]
    fn each_topic_is_written_in_both_notations() {
        for (stored, asked, answered, solved) in [
            ("13^2", "13^2", "13² = 169", "13² = 169"),
            ("sqrt(169)", "sqrt(169)", "√169 = 13", "√169 = 13"),
            ("sqrt(0)", "sqrt(0)", "√0 = 0", "√0 = 0"),
            ("15% of 30", "15% of 30", "15% of 30 = 4.5", "15% of 30 = 4.5"),
            ("3, 7, 11, 15, [19]", "3, 7, 11, 15, ?", "3, 7, 11, 15, ? = 19", "3, 7, 11, 15, 19"),
        ] {
            let question = question(stored);
            assert_eq!([question.to_string(), question.text(Notation::Ascii)], [stored, asked]);
            assert_eq!(question.answered(Notation::Typeset), answered);
            assert_eq!(question.solved(Notation::Typeset), solved);
            assert_eq!(question.working().value(), question.answer());
        }
        assert_eq!([question("13²"), question("√169")], ["13^2", "sqrt(169)"].map(question));
    }

    #[test]
    fn a_stored_question_with_no_exact_answer_is_refused() {
        let (vast, long) = (format!("{}^2", "9".repeat(30)), "1, ".repeat(13) + "[1]");
        let sequences = ["1, 2, [3]", "1, 2, 3, 4, [90]", &long];
        let others = ["-3^2", "sqrt(170)", "sqrt(-4)", "5% of", &vast];
        for text in others.into_iter().chain(sequences) {
            assert!(text.parse::<Question>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_share_is_worked_as_a_fraction_in_lowest_terms() {
        for (share, parts) in [("75% of 80", "80 / 4 * 3"), ("1/4 of 80", "80 / 4")] {
            assert_eq!(question(share).working().steps(), question(parts).equation().steps());
        }
    }

    #[test]
    fn the_working_for_any_blank_gives_its_answer() {
        for operator in ["+", "-", "*", "/"] {
            for text in [format!("[12] {operator} 3"), format!("12 {operator} [3]")] {
                assert_eq!(question(&text).working().value(), question(&text).answer(), "{text}");
            }
        }
    }

    #[test]
    fn a_blank_that_many_numbers_fit_or_choices_without_the_answer_are_refused() {
        let texts =
            ["[5] * 0", "0 * [5]", "0 / [5]", "[1] + [2]", "1 + 1 | 2", "1 | 2 | 3 | 4 | 5"];
        for text in texts {
            assert!(text.parse::<Question>().is_err(), "{text}");
        }
    }
}
