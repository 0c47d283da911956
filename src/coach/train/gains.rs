//! What got better in a round of Train.

use std::fmt;

use itertools::Itertools;

use crate::coach::course::Skill;
use crate::coach::model::PlayerModel;

/// The least rise in the chance, and the least share of the time saved, that are worth telling.
const SURER: f64 = 0.03;
const QUICKER: f64 = 0.08;

/// The better kinds come first. Displays as the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gain {
    Mastered(Skill),
    /// The chance of being right first time, as percentages.
    Surer {
        skill: Skill,
        from: u8,
        to: u8,
    },
    Quicker {
        skill: Skill,
        percent: u8,
    },
    Started(Skill),
}

pub fn gains(
    before: &PlayerModel,
    after: &PlayerModel,
    practised: impl Iterator<Item = Skill>,
    mastered: &[Skill],
) -> Vec<Gain> {
    let percent = |share: f64| (100.0 * share).round() as u8;
    let gain = |skill| {
        let [from, to] = [before, after].map(|model| model.chance(skill));
        let saved = 1.0 - after.slowness(skill) / before.slowness(skill);
        match skill {
            _ if mastered.contains(&skill) && after.is_mastered(skill) => {
                Some(Gain::Mastered(skill))
            }
            _ if skill.is_fact() || !after.has_started(skill) => None,
            _ if !before.has_started(skill) => Some(Gain::Started(skill)),
            _ if to - from >= SURER => {
                Some(Gain::Surer { skill, from: percent(from), to: percent(to) })
            }
            _ if saved >= QUICKER => Some(Gain::Quicker { skill, percent: percent(saved) }),
            _ => None,
        }
    };
    practised.filter_map(gain).sorted().collect()
}

impl Gain {
    pub fn is_mastery(&self) -> bool {
        matches!(self, Self::Mastered(_))
    }
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mastered(fact) if fact.is_fact() => write!(f, "{fact}: got it now"),
            Self::Mastered(skill) => write!(f, "{skill}: now secure"),
            Self::Surer { skill, from, to } => write!(f, "{skill}: {from}% to {to}% right"),
            Self::Quicker { skill, percent } => write!(f, "{skill}: {percent}% quicker"),
            Self::Started(skill) => write!(f, "{skill}: started"),
        }
    }
}
