//! How each pupil is getting on, and what to teach the class next.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use itertools::Itertools;

use super::activity::Activity;
use super::period::Period;
use super::roster::ClassName;
use crate::coach::{
    Comparison, Need, PlayerModel, RANKED_FOR_A_CLASS, Skill, SkillStatus, Tally, needs,
};
use crate::games::Player;

/// How a pupil's answers went in the period and in the stretch before it, at the skills that they
/// practised in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccuracyChange {
    pub earlier: Tally,
    pub later: Tally,
    /// Up, down, or level if luck could explain it.
    pub direction: Ordering,
}

impl AccuracyChange {
    fn of(model: &PlayerModel, period: &Period) -> Option<Self> {
        let earlier = model.log().answers_in(|it| (period.earlier..period.later).contains(&it.day));
        let later = model.log().answers_in(|it| (period.later..=period.last_day).contains(&it.day));
        let comparison = Comparison::new(&earlier, &later);
        let [earlier, later] = comparison.tallies();
        Some(Self { earlier, later, direction: comparison.accuracy()? })
    }

    /// How far the share right first time has moved, in percentage points, or 0 if it is level.
    pub fn points(self) -> i32 {
        let percent = |tally: Tally| 100.0 * tally.accuracy().unwrap_or_default();
        match self.direction {
            Ordering::Equal => 0,
            _ => (percent(self.later) - percent(self.earlier)).round() as i32,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Pupil {
    pub name: Player,
    pub activity: Activity,
    /// On the built-in ladder.
    pub stars: usize,
    /// Over their latest `counted_rounds` in the period.
    pub tally: Tally,
    pub counted_rounds: usize,
    /// Whether the tally, the ranking or the change may miss rounds that are too far back.
    pub is_cut_short: bool,
    /// How many skills of the course are secure.
    pub secure: usize,
    /// The ranking of their answers in the period.
    pub needs: Vec<Need>,
    /// What comes next, for one who has nothing of their own to learn or to mend.
    ready_for: Option<Skill>,
    pub change: Option<AccuracyChange>,
}

impl Pupil {
    pub fn new(
        name: Player,
        activity: Activity,
        stars: usize,
        model: &PlayerModel,
        period: &Period,
    ) -> Self {
        let (answers, course) = (period.answers(model), model.course());
        let tally = Tally::of(answers.iter().copied());
        let needs = needs(&[answers]);
        let secure = model.secure(&needs).len();
        let is_free = needs.is_empty() && course.with_status(SkillStatus::Learning).is_empty();
        let mut ready_for = None;
        if is_free && secure > 0 && tally.asked > 0 {
            ready_for = course.with_status(SkillStatus::Open).first().copied();
        }
        let change = AccuracyChange::of(model, period);
        let (counted_rounds, is_cut_short) = (period.rounds_logged(model), period.outruns(model));
        Self {
            name,
            activity,
            stars,
            tally,
            counted_rounds,
            is_cut_short,
            secure,
            needs,
            ready_for,
            change,
        }
    }

    /// The facts that need work, and the other skills, each worst first.
    pub fn weak_facts_and_skills(&self) -> (Vec<Skill>, Vec<Skill>) {
        self.needs.iter().map(|need| need.skill).partition(|skill| skill.is_fact())
    }
}

/// Pupils who could be taught one thing together.
#[derive(Clone, Debug)]
pub struct Group {
    pub skill: Skill,
    pub pupils: Vec<Player>,
    /// Over the whole class's answers to it in the period.
    pub tally: Tally,
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    /// `None` for everyone on this computer.
    pub name: Option<ClassName>,
    pub period: Period,
    /// In order of name.
    pub pupils: Vec<Pupil>,
    /// The sum of the pupils' tallies.
    pub tally: Tally,
    /// The skills and the facts to go over, the most pressing first.
    pub to_reteach: Vec<Group>,
    pub missed_facts: Vec<Group>,
    /// The skills that some are ready to start.
    pub to_introduce: Vec<Group>,
}

impl Class {
    /// `models` has the model of each of `pupils`.
    pub fn new(
        name: Option<ClassName>,
        period: Period,
        pupils: Vec<Pupil>,
        models: &[PlayerModel],
    ) -> Self {
        let answers = models.iter().map(|model| period.answers(model)).collect_vec();
        let tally = Tally::of(answers.iter().flatten().copied());
        let tallies = Tally::by_skill(answers.iter().flatten().copied());

        // What the class missed together comes first, even if no one pupil missed it often.
        let mut members = Vec::new();
        let shared = needs(&answers);
        for need in shared.iter().filter(|need| need.missed_by.len() > 1) {
            // A fact is gone over with its table, unless that is named in its own right.
            let is_named = shared.iter().any(|other| Some(other.skill) == need.asked_as);
            let taught_in = if need.skill.is_fact() && !is_named { need.asked_as } else { None };
            for skill in taught_in.into_iter().chain([need.skill]) {
                members.extend(need.missed_by.iter().map(|&pupil| (skill, pupil)));
            }
        }
        members.extend(commonest_first(&pupils, |it| it.needs.iter().map(|it| it.skill).collect()));
        let (missed_facts, to_reteach): (_, Vec<_>) =
            groups(&members, &pupils, &tallies).into_iter().partition(|it| it.skill.is_fact());
        // One who has something to go over with the class is not ready to move on.
        let is_free = |pupil: &Pupil| !to_reteach.iter().any(|it| it.pupils.contains(&pupil.name));
        let ready = commonest_first(&pupils, |it| {
            if is_free(it) { Vec::from_iter(it.ready_for) } else { Vec::new() }
        });
        let to_introduce = groups(&ready, &pupils, &tallies);
        Self { name, period, pupils, tally, to_reteach, missed_facts, to_introduce }
    }

    /// Whether anyone has played more in the period than the changes and the rankings go by.
    pub fn is_cut_short(&self) -> bool {
        self.pupils.iter().any(|it| it.is_cut_short || it.tally.asked > RANKED_FOR_A_CLASS)
    }
}

/// Each pupil's `skills`, with the pupil's place. The skills that most pupils have come first.
fn commonest_first(pupils: &[Pupil], skills: impl Fn(&Pupil) -> Vec<Skill>) -> Vec<(Skill, usize)> {
    let mut members = Vec::new();
    for (place, pupil) in pupils.iter().enumerate() {
        members.extend(skills(pupil).into_iter().map(|skill| (skill, place)));
    }
    let sizes = members.iter().counts_by(|&(skill, _)| skill);
    members.sort_by_key(|&(skill, _)| (Reverse(sizes[&skill]), skill));
    members
}

/// A group for each skill of `members`, in the order in which they first come.
fn groups(
    members: &[(Skill, usize)],
    pupils: &[Pupil],
    tallies: &BTreeMap<Skill, Tally>,
) -> Vec<Group> {
    let places = members.iter().copied().into_group_map();
    let group = |skill| {
        let places = places[&skill].iter().sorted().dedup();
        let pupils = places.map(|&place| pupils[place].name.clone()).collect();
        Group { skill, pupils, tally: tallies.get(&skill).copied().unwrap_or_default() }
    };
    members.iter().map(|&(skill, _)| skill).unique().map(group).collect()
}
