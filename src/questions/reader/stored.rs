//! Reading a question as a recording stores it, which is what its `Display` writes.

use std::str::FromStr;

use itertools::Itertools;

use super::digits::DecimalMark;
use super::error::{Read, Unreadable};
use super::line::{read_answer, read_prompt, statement, within_limit};
use crate::questions::equation::Equation;
use crate::questions::prompt::Prompt;
use crate::questions::question::{CHOICE_LETTERS, Question};
use crate::questions::text_question::TextQuestion;

const STORED: DecimalMark = DecimalMark::Point;

impl FromStr for Question {
    type Err = Unreadable;

    fn from_str(text: &str) -> Read<Self> {
        // A text question's own quotes and bars all come before its closing quote.
        let (words, rest) = text.strip_prefix('"').and_then(|it| it.rsplit_once("\" = ")).unzip();
        let mut parts = rest.unwrap_or(text).split('|');
        let first = parts.next().unwrap_or_default();
        let prompt = match words {
            Some(words) => {
                let question = TextQuestion::new(words, read_answer(first, STORED)?);
                Prompt::Text(question.ok_or(Unreadable::TooLong)?)
            }
            None => read_prompt(&within_limit(first)?, STORED)?.0,
        };
        let choices: Vec<_> = parts.map(|choice| read_answer(choice, STORED)).try_collect()?;
        if choices.is_empty() {
            return Ok(Self::new(prompt));
        }
        let has_answer = choices.iter().any(|choice| choice.value() == prompt.answer());
        if !has_answer || !(2..=CHOICE_LETTERS.len()).contains(&choices.len()) {
            return Err(Unreadable::Choices);
        }
        Ok(Self::new(prompt).with_choices(choices))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EquationError {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(
        "an equation is numbers with operators between them, such as `8 - 5 * 2`, that can be worked out exactly"
    )]
    NotFlat,
}

impl FromStr for Equation {
    type Err = EquationError;

    fn from_str(text: &str) -> Result<Self, EquationError> {
        let read = statement(&within_limit(text)?, STORED)?;
        if read.right.is_some() {
            return Err(EquationError::NotFlat);
        }
        read.left.flattened().ok_or(EquationError::NotFlat)
    }
}
