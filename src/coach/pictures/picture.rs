//! Which picture suits a question.

use std::fmt;

use itertools::Itertools;

use super::fraction_bars::FractionBar;
use super::groups::EqualGroups;
use super::number_line::NumberLine;
use super::subject::Subject;
use super::ten_frames::TenFrames;
use super::tens_and_ones::TensAndOnes;
use crate::questions::Form;

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    TenFrames(TenFrames),
    NumberLine(NumberLine),
    Groups(EqualGroups),
    TensAndOnes(TensAndOnes),
    FractionBars(Vec<FractionBar>),
}

impl Picture {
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
