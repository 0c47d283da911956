//! The part of a round's rules that a topic draws its questions within.

use crate::questions::span::Span;

#[derive(Clone, Copy)]
pub struct Bounds {
    /// From `min` to `max`.
    pub span: Span,
    pub max_answer: Option<i64>,
    /// The id of the one pattern that sequences are to follow.
    pub pattern: Option<&'static str>,
}

impl Bounds {
    pub fn allows_pattern(&self, id: &str) -> bool {
        self.pattern.is_none_or(|wanted| wanted == id)
    }
}
