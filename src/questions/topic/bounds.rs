//! The part of a round's rules that a topic draws its questions within.

use crate::questions::span::Span;

#[derive(Clone, Copy)]
pub struct Bounds {
    /// From `min` to `max`.
    pub span: Span,
    pub max_answer: Option<i64>,
}
