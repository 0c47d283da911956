//! The kinds of question.

/// Each has a [`Prompt`](super::Prompt) to put it, and a source to draw it from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Equations,
    Squares,
    Roots,
    Percentages,
    Sequences,
    HardSequences,
    FractionsOf,
    Conversions,
    /// A teacher's questions in words, which only a list can ask.
    Text,
}
