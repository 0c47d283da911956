//! What a hit is worth, and what a streak of them earns.

use super::sky::TOP;
use crate::questions::{Operator, Question};

const POINTS_PER_DIFFICULTY: usize = 20;
const POINTS_PER_WAVE: usize = 10;
/// Points come in round numbers.
const POINTS_STEP: usize = 10;

/// Hits since the last miss or landing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak(pub usize);

impl Streak {
    pub const HITS_PER_MULTIPLIER: usize = 5;
    pub const TOP_MULTIPLIER: usize = 5;
    pub const HITS_PER_BOMB: usize = 15;

    /// What the next hit's points are multiplied by.
    pub fn multiplier(self) -> usize {
        Self::TOP_MULTIPLIER.min(1 + self.0 / Self::HITS_PER_MULTIPLIER)
    }

    /// Hits toward the next multiplier, of [`Self::HITS_PER_MULTIPLIER`]. At the top it is full.
    pub fn progress(self) -> usize {
        let at_the_top = self.multiplier() == Self::TOP_MULTIPLIER;
        if at_the_top { Self::HITS_PER_MULTIPLIER } else { self.0 % Self::HITS_PER_MULTIPLIER }
    }

    pub(super) fn earns_a_bomb(self) -> bool {
        self.0.is_multiple_of(Self::HITS_PER_BOMB)
    }
}

/// The points for a hit before any multiplier, which are twice as many at the top as on the ground:
/// `(20 × difficulty + 10 × wave) × (1 + height / TOP)`, rounded up to a ten. Hitting `4 + 8` half
/// way down in wave 1 gives (20 × 3 + 10) × 1.5 = 105, so 110.
pub fn hit_points(question: &Question, wave: u32, height: u32) -> usize {
    let base = POINTS_PER_DIFFICULTY * difficulty(question) + POINTS_PER_WAVE * wave as usize;
    (base + base * height as usize / TOP as usize).next_multiple_of(POINTS_STEP)
}

/// One for each sum or difference, two for each product or quotient, and one for each key of the
/// answer.
fn difficulty(question: &Question) -> usize {
    let effort = |operator: &Operator| 1 + usize::from(operator.binds_tightly());
    question.working().operators().iter().map(effort).sum::<usize>() + question.answer_text().len()
}
