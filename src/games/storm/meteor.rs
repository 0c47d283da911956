//! A meteor, as a front end sees it.

use crate::questions::Question;

/// How many places there are across the sky, whatever the size of the window.
pub const LANES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeteorKind {
    Plain,
    /// Breaks into two shards when it is hit.
    Split,
    Shard,
    /// Halves the sky's speed for a while when it is hit.
    Slow,
    /// Rebuilds a life when it is hit.
    Life,
    /// A chain of `links` questions, of which `done` have been answered.
    Boss {
        done: usize,
        links: usize,
    },
}

impl MeteorKind {
    /// How many more questions it would open, if each were answered.
    pub(super) fn hidden_questions(self) -> usize {
        match self {
            Self::Split => 2,
            Self::Boss { done, links } => links - done - 1,
            _ => 0,
        }
    }

    /// How many lanes it needs now or may need later.
    pub(super) fn lanes_needed(self) -> usize {
        if self == Self::Split { self.hidden_questions() } else { 1 }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Boss { .. })
    }
}

/// A meteor at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Meteor {
    /// No other in the game has it. A boss keeps its own from link to link.
    pub id: usize,
    pub kind: MeteorKind,
    pub question: Question,
    /// From 0 at the left, and below [`LANES`]. No two in the sky share one.
    pub lane: usize,
    /// From 0 at the top to 1 on the ground. It is for drawing: no rule reads it.
    pub fallen: f64,
}
