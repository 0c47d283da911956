//! One answer, as evidence.

use std::collections::{BTreeMap, BTreeSet};

use super::size::Size;
use crate::coach::skill::Skill;
use crate::coach::turn::Turn;

pub struct Sample<'a> {
    pub turn: &'a Turn,
    /// How many rounds ago it was.
    pub round: usize,
    pub skills: BTreeSet<Skill>,
    pub size: Size,
}

/// Some of the samples, by their places in the list of them all, which is newest first.
pub type Group = [usize];

impl<'a> Sample<'a> {
    pub fn new(turn: &'a Turn, round: usize) -> Self {
        Self { turn, round, skills: Skill::of(&turn.question), size: Size::of(&turn.question) }
    }
}

/// The group that each key belongs to.
pub fn groups<Key: Ord, Keys: IntoIterator<Item = Key>>(
    samples: &[Sample],
    keys: impl Fn(&Sample) -> Keys,
) -> BTreeMap<Key, Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (at, sample) in samples.iter().enumerate() {
        keys(sample).into_iter().for_each(|key| groups.entry(key).or_default().push(at));
    }
    groups
}
