//! A list as a setting. It holds the questions themselves and never a file's name, so a recording or
//! a race carries all that it needs, and moving the file changes nothing.

use std::fmt;
use std::sync::Arc;

use crate::engine::text::counted;
use crate::questions::numeral::Numeral;
use crate::questions::operator::Notation;
use crate::questions::prompt::Prompt;
use crate::questions::question::Question;
use crate::questions::text_question::MAX_QUESTION_CHARS;
use crate::settings::{Kind, Value};

pub const MAX_QUESTIONS: usize = 2000;

/// Displays as `list of 24 (9f3c)`. Its questions are sorted and each is there once, so the order of
/// a file's rows changes neither a seed's questions nor the high scores.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestionList(Arc<[Question]>);

impl QuestionList {
    /// The name of the setting.
    pub const SETTING: &str = "list";

    pub(super) fn new(mut questions: Vec<Question>) -> Self {
        questions.sort_by_cached_key(|question| question.prompt().to_string());
        questions.dedup_by(|later, earlier| later.prompt() == earlier.prompt());
        Self(questions.into())
    }

    /// At least one.
    pub fn prompts(&self) -> impl ExactSizeIterator<Item = &Prompt> {
        self.0.iter().map(Question::prompt)
    }

    pub fn prompt(&self, place: usize) -> &Prompt {
        self.0[place].prompt()
    }

    /// The choices that the list gives `prompt`, with the answer first. Most have none.
    pub fn choices_for(&self, prompt: &Prompt) -> Vec<Numeral> {
        let listed = self.0.iter().find(|question| question.prompt() == prompt);
        listed.map(|question| question.offered().collect()).unwrap_or_default()
    }

    /// Sixteen hex digits that stand for its questions. Record keys hold this, so it must never
    /// change: it is the 64-bit FNV-1a hash of the stored prompts, each followed by a line end.
    pub fn fingerprint(&self) -> String {
        const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        let bytes = self.prompts().flat_map(|prompt| format!("{prompt}\n").into_bytes());
        format!(
            "{:016x}",
            bytes.fold(OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
        )
    }

    /// As the setting takes it.
    pub fn to_value(&self) -> Value {
        self.0.iter().map(|question| Value::Text(question.to_string())).collect()
    }
}

impl fmt::Display for QuestionList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "list of {} ({:.4})", self.0.len(), self.fingerprint())
    }
}

pub(super) fn is_short_enough(prompt: &Prompt) -> bool {
    prompt.text(Notation::Typeset).chars().count() <= MAX_QUESTION_CHARS
}

pub struct ListOfQuestions;

impl Kind for ListOfQuestions {
    type Item = QuestionList;

    fn allowed(&self) -> String {
        let most = counted(MAX_QUESTIONS, "sum");
        format!(r#"1 to {most}, such as ["7 x 8", "3/4 of 20"] (a file goes after --list)"#)
    }

    fn read(&self, value: &Value) -> Option<QuestionList> {
        let texts = value.as_list().filter(|texts| (1..=MAX_QUESTIONS).contains(&texts.len()))?;
        let question = |text: &Value| {
            text.as_str()?.parse().ok().filter(|it: &Question| is_short_enough(it.prompt()))
        };
        texts.iter().map(question).collect::<Option<_>>().map(QuestionList::new)
    }

    fn write(&self, list: &QuestionList) -> Value {
        list.to_value()
    }
}
