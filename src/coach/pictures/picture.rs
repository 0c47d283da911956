//! Which picture suits a question.

use std::fmt;

use itertools::Itertools;

use super::fraction_bars::FractionBar;
use super::groups::EqualGroups;
use super::number_line::NumberLine;
use super::subject::Subject;
use super::ten_frames::TenFrames;
use super::tens_and_ones::TensAndOnes;
use crate::coach::model::Difficulty;
use crate::coach::turn::Turn;
use crate::questions::Form;

/// The hardness of 47 × 6.
const PAST_COUNTING: f64 = 5.8;

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    TenFrames(TenFrames),
    NumberLine(NumberLine),
    Groups(EqualGroups),
    TensAndOnes(TensAndOnes),
    FractionBars(Vec<FractionBar>),
}

impl Picture {
    /// Whether it shows things to count, as a child who is new to sums needs.
    pub fn is_for_counting(&self) -> bool {
        !matches!(self, Self::FractionBars(_))
    }

    /// Whether the player of `turns` is past counting: more than one hard question was right.
    pub fn are_outgrown_in(turns: &[Turn]) -> bool {
        let right = turns.iter().filter(|turn| turn.is_first_try());
        right.filter(|it| Difficulty::of(&it.question).hardness >= PAST_COUNTING).nth(1).is_some()
    }

    /// `None` if the numbers are too large, or too fine, to draw. Whether there is one, and of
    /// which kind, doesn't depend on how many steps are shown.
    pub fn of(subject: Subject, form: Form) -> Option<Self> {
        let line = || NumberLine::of(subject).map(Self::NumberLine);
        if form == Form::Fraction {
            FractionBar::all(subject).map(Self::FractionBars)
        } else if subject.fact.operator.binds_tightly() {
            EqualGroups::of(subject).map(Self::Groups)
        } else {
            (NumberLine::is_needed(subject).then(line).flatten())
                .or_else(|| TenFrames::of(subject).map(Self::TenFrames))
                .or_else(|| TensAndOnes::of(subject).map(Self::TensAndOnes))
                .or_else(line)
        }
    }
}

/// One line of ASCII.
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TenFrames(frames) => frames.fmt(f),
            Self::NumberLine(line) => line.fmt(f),
            Self::Groups(groups) => groups.fmt(f),
            Self::TensAndOnes(blocks) => blocks.fmt(f),
            Self::FractionBars(bars) => bars.iter().format("  ").fmt(f),
        }
    }
}
