//! A list as a setting. It holds the questions themselves and never a file's name, so a recording or
//! a race carries all that it needs, and moving the file changes nothing.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use crate::engine::text::counted;
use crate::questions::operator::Notation;
use crate::questions::prompt::Prompt;
use crate::questions::question::Question;
use crate::questions::text_question::MAX_QUESTION_CHARS;
use crate::settings::{Kind, Value};

pub const MAX_QUESTIONS: usize = 2000;

/// Displays as `list of 24 (9f3c)`. Its questions are sorted and each is there once, so the order of
/// a file's rows changes neither a seed's questions nor the high scores.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestionList(Arc<[Prompt]>);

impl QuestionList {
    /// The name of the setting.
    pub const SETTING: &str = "list";

    pub(super) fn new(mut prompts: Vec<Prompt>) -> Self {
        prompts.sort_by_cached_key(Prompt::to_string);
        prompts.dedup();
        Self(prompts.into())
    }

    /// At least one.
    pub fn prompts(&self) -> &[Prompt] {
        &self.0
    }

    /// Sixteen hex digits that stand for its questions. Record keys hold this, so it must never
    /// change: it is the 64-bit FNV-1a hash of the stored questions, each followed by a line end.
    pub fn fingerprint(&self) -> String {
        const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        let bytes = self.0.iter().flat_map(|prompt| format!("{prompt}\n").into_bytes());
        format!(
            "{:016x}",
            bytes.fold(OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
        )
    }

    /// As the setting takes it.
    pub fn to_value(&self) -> Value {
        self.0.iter().map(|prompt| Value::Text(prompt.to_string())).collect()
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
        let prompt = |text: &Value| {
            Some(text.as_str()?.parse::<Question>().ok()?.prompt().clone()).filter(is_short_enough)
        };
        let prompts = texts.iter().map(prompt).while_some().collect_vec();
        (prompts.len() == texts.len()).then(|| QuestionList::new(prompts))
    }

    fn write(&self, list: &QuestionList) -> Value {
        list.to_value()
    }
}
