//! One thing to count: a cell of a ten-frame, a group, a block or a part of a bar.

use std::ops::Range;

/// What a counter stands for. Each has a shape of its own, so no picture depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// A place with nothing in it.
    Empty,
    /// Part of the number that the question starts from.
    Start,
    Added,
    TakenAway,
    /// Part of the number that the question asks for, as in `7 + ? = 10`.
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter {
    pub shade: Shade,
    /// Whether it is drawn faintly, because the step on show is about other counters.
    pub is_dim: bool,
}

impl Shade {
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Start => '#',
            Self::Added => 'o',
            Self::TakenAway => 'x',
            Self::Missing => '?',
        }
    }
}

/// So many counters of each shade in turn.
pub fn counters(runs: &[(Shade, usize)]) -> Vec<Counter> {
    let run = |&(shade, count)| std::iter::repeat_n(Counter { shade, is_dim: false }, count);
    runs.iter().flat_map(run).collect()
}

/// Dims every counter outside `lit`.
pub fn spotlight(counters: &mut [Counter], lit: &Range<usize>) {
    for (index, counter) in counters.iter_mut().enumerate() {
        counter.is_dim = !lit.contains(&index);
    }
}

pub fn letters(counters: &[Counter]) -> String {
    counters.iter().map(|counter| counter.shade.letter()).collect()
}
