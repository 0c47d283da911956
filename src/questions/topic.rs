//! The kinds of question.

/// Each has a [`Prompt`](super::Prompt) to put it, and a source to draw it from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Equations,
    Squares,
    Roots,
    Percentages,
    Sequences,
}
