//! How each pupil is getting on, and what to teach the class next.

use std::cmp::{Ordering, Reverse};

use itertools::Itertools;

use super::activity::Activity;
use super::period::Period;
use super::roster::ClassName;
use crate::coach::{Mastery, PlayerModel, Skill};
use crate::games::Player;

/// Comparing a answers with b weighs 1 / (1/a + 1/b). A change needs the weight of ten with ten.
const LEAST_WEIGHT: f64 = 5.0;
/// A chance that moves by fewer points than this is steady, however many answers there are.
const LEAST_NOTABLE: f64 = 8.0;
/// So is one that luck could explain: 1.5 standard errors of a share near 80% is this many points
/// over the root of the weight. That is 19 for one round of 20 in each stretch.
const LUCK: f64 = 60.0;

/// How far a pupil's chance of being right first time has moved, in percentage points, or 0 if it is
/// steady. Like is compared with like: it is the mean over the skills practised in both stretches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChanceChange(pub i32);

impl ChanceChange {
    fn of(model: &PlayerModel, period: &Period) -> Option<Self> {
        let weighed_change = |skill| {
            let before = model.practice(skill, period.earlier..=period.later.yesterday().ok()?)?;
            let after = model.practice(skill, period.later..=period.last_day)?;
            let weight = before.answers * after.answers / (before.answers + after.answers);
            Some((weight, weight * 100.0 * (after.chance - before.chance)))
        };
        let changes = Skill::course().filter_map(weighed_change);
        let (weight, sum) = changes.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
        let points = sum / weight;
        let is_notable = points.abs() >= (LUCK / weight.sqrt()).max(LEAST_NOTABLE);
        (weight >= LEAST_WEIGHT).then_some(Self(if is_notable { points.round() as i32 } else { 0 }))
    }

    /// Up, down or steady.
    pub fn direction(self) -> Ordering {
        self.0.cmp(&0)
    }
}

#[derive(Clone, Debug)]
pub struct Pupil {
    pub name: Player,
    pub activity: Activity,
    /// On the built-in ladder.
    pub stars: usize,
    /// How many skills of the syllabus they are fluent in.
    pub fluent: usize,
    /// The most often missed first.
    pub needs_work: Vec<Skill>,
    /// The facts that they missed when last asked.
    pub missed_facts: Vec<Skill>,
    /// What comes next, for one who has nothing that needs work.
    pub ready_for: Option<Skill>,
    pub change: Option<ChanceChange>,
}

impl Pupil {
    pub fn new(
        name: Player,
        activity: Activity,
        stars: usize,
        model: &PlayerModel,
        period: &Period,
    ) -> Self {
        let syllabus = Skill::course;
        let fluent = syllabus().filter(|&skill| model.mastery(skill) == Mastery::Fluent).count();
        // "Multiplying" is too wide to teach, so it is named only if no table is.
        let (narrow, wide): (Vec<_>, Vec<_>) =
            model.needs_work().into_iter().partition(|skill| skill.is_in_course());
        let needs_work = if narrow.is_empty() { wide } else { narrow };
        let last_fluent =
            syllabus().positions(|skill| model.mastery(skill) == Mastery::Fluent).last();
        let ready_for = last_fluent.filter(|_| needs_work.is_empty()).and_then(|last| {
            syllabus().skip(last).find(|&it| !model.has_started(it) && !model.seems_known(it))
        });
        Self {
            change: ChanceChange::of(model, period),
            missed_facts: model.missed_facts(),
            name,
            activity,
            stars,
            fluent,
            needs_work,
            ready_for,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    /// `None` for everyone on this computer.
    pub name: Option<ClassName>,
    pub period: Period,
    /// In order of name.
    pub pupils: Vec<Pupil>,
}

/// Pupils who could be taught one thing together.
pub struct Group<'a> {
    pub skill: Skill,
    pub pupils: Vec<&'a Player>,
}

impl Class {
    /// A group for each skill that someone needs to work on.
    pub fn to_reteach(&self) -> Vec<Group<'_>> {
        self.groups(|pupil| &pupil.needs_work)
    }

    /// A group for each skill that someone is ready to start.
    pub fn to_introduce(&self) -> Vec<Group<'_>> {
        self.groups(|pupil| pupil.ready_for.as_slice())
    }

    pub fn missed_facts(&self) -> Vec<Group<'_>> {
        self.groups(|pupil| &pupil.missed_facts)
    }

    /// The largest first, and of two alike, the one that is taught earlier.
    fn groups(&self, skills: fn(&Pupil) -> &[Skill]) -> Vec<Group<'_>> {
        let pairs =
            self.pupils.iter().flat_map(|it| skills(it).iter().map(|&skill| (skill, &it.name)));
        let groups = pairs.into_group_map().into_iter();
        let order = |Group { skill, pupils }: &Group| {
            let place = Skill::course().position(|taught| taught == *skill);
            (Reverse(pupils.len()), place.unwrap_or(usize::MAX), *skill)
        };
        groups.map(|(skill, pupils)| Group { skill, pupils }).sorted_by_key(order).collect()
    }
}
