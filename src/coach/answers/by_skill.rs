//! A value for each skill that is found without a search. A school's table looks up millions.

use std::collections::BTreeMap;

use crate::coach::course::Skill;

#[derive(Default)]
pub(super) struct BySkill<T>(Vec<Option<(Skill, T)>>);

impl<T: Default> BySkill<T> {
    /// The value for `skill`, which starts as the default.
    pub fn entry(&mut self, skill: Skill) -> &mut T {
        let place = place(skill);
        if place >= self.0.len() {
            self.0.resize_with(place + 1, || None);
        }
        &mut self.0[place].get_or_insert_with(|| (skill, T::default())).1
    }

    pub fn into_map(self) -> BTreeMap<Skill, T> {
        self.0.into_iter().flatten().collect()
    }
}

/// A small number that no other skill has. The three kinds of skill take turns.
fn place(skill: Skill) -> usize {
    let of_pair = |smaller: usize, larger: usize| larger * (larger + 1) / 2 + smaller;
    match skill {
        Skill::Listed(row) => 3 * usize::from(row),
        Skill::Fact(a, b) => 3 * of_pair(a.into(), b.into()) + 1,
        Skill::Sum(a, b) => 3 * of_pair(a.into(), b.into()) + 2,
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, chain};

    use super::*;

    #[test]
    fn no_two_skills_share_a_place() {
        let skills = chain!(Skill::all(), Skill::table_facts(), Skill::sum_facts());
        assert!(skills.map(place).all_unique());
    }
}
