//! The one ranking of what needs work, for a player or for a class.
//!
//! A skill's latest answers are set against the player's others. The skill that luck is least
//! likely to explain comes first. Its answers are then set aside, so that the nines are not blamed
//! for 7 × 9 when the trouble is the sevens, and the rest are looked at again.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use libm::{exp, log, sqrt};

use super::by_skill::BySkill;
use super::log::{Answer, Build};
use super::luck::{self, TIME_SPREAD};
use crate::coach::course::Skill;

/// A skill is judged, and shown, by this many of a player's latest answers to it.
pub const LATEST_ANSWERS: usize = 30;
/// Only this many of the latest answers are ranked. A trouble from before them is stale.
pub const RANKED_FOR_A_PLAYER: usize = 1500;
/// From each pupil.
pub const RANKED_FOR_A_CLASS: usize = 500;

/// How a skill's misses are judged, and how a single fact's are.
struct Standard {
    /// How many of a player's latest answers count.
    latest: usize,
    /// The least share of misses that is worth naming.
    least_misses: f64,
    /// How many of them say how it is going now.
    very_latest: usize,
}

const FOR_A_SKILL: Standard =
    Standard { latest: LATEST_ANSWERS, least_misses: 0.25, very_latest: 20 };
const FOR_A_FACT: Standard = Standard { latest: 6, least_misses: 0.15, very_latest: 3 };

/// The chance that luck alone names a skill for its misses. The same goes for times, and facts.
const FALSE_ALARMS: f64 = 0.03;
/// Train aims at one miss in five, so no more than that is ever taken as usual.
const MOST_USUAL_MISSES: f64 = 0.2;
const TIMES_USUAL_MISSES: f64 = 1.5;
/// A slow skill takes at least this many times as long as its neighbours, by the clock.
const TIMES_AS_LONG: f64 = 1.45;
/// And at least this many times as long, once harder questions are allowed their extra time.
const LEAST_ALLOWANCE: f64 = 1.3;
/// A child recalls 3 + 2 and works out 8 + 5, so her times are far apart with nothing amiss. So the
/// allowance grows with a player's slowness: one who takes 5 times an adult's time gets 0.6 × 5 = 3.
const ALLOWED_FOR_WORKING_OUT: f64 = 0.6;
/// Nothing is slow for taking less than this many milliseconds longer.
const LEAST_DELAY: f64 = 500.0;
/// Fewer answers than this could be anyone's bad luck.
const LEAST_ANSWERS: usize = 3;
const LEAST_NEIGHBOURS: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Missed,
    Slow,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    /// A skill or a single fact.
    pub skill: Skill,
    pub trouble: Trouble,
    /// The skill that most of its misses were practice for: the eights, for 8 × 9 among the eights.
    pub asked_as: Option<Skill>,
    /// Who has often missed it, by their places among the players.
    pub missed_by: Vec<usize>,
}

/// What needs work, worst first, given each player's answers, newest first. It is empty where luck
/// could explain it. Two people's times don't compare, so a class is judged by its misses alone.
pub fn needs(players: &[Vec<&Answer>]) -> Vec<Need> {
    let most = if players.len() == 1 { RANKED_FOR_A_PLAYER } else { RANKED_FOR_A_CLASS };
    let players = players.iter().map(|answers| &answers[..answers.len().min(most)]).collect_vec();
    let mut ranking = Ranking::new(&players);
    let mut found = Vec::new();
    while let Some((skill, trouble)) = ranking.worst() {
        found.extend(ranking.take(skill, trouble));
    }
    // Misses that are spread over many skills may be beyond luck only when taken together. The
    // likeliest skill is then the place to start.
    if found.is_empty() && matches!(players[..], [answers] if misses_too_many(answers)) {
        (ranking.thresholds, ranking.allowance) = ([0.0; 2], None);
        if let Some((skill, trouble)) = ranking.worst() {
            found.extend(ranking.take(skill, trouble));
        }
    }
    found
}

/// Whether more of a player's latest answers, at all skills together, are missed than luck explains.
fn misses_too_many(answers: &[&Answer]) -> bool {
    let latest = &answers[..answers.len().min(LATEST_ANSWERS)];
    let missed = latest.iter().filter(|answer| answer.was_missed()).count();
    missed as f64 > MOST_USUAL_MISSES * latest.len() as f64
        && luck::of_misses(missed, latest.len(), MOST_USUAL_MISSES) <= log(FALSE_ALARMS)
}

/// Sums over answers that were right first time.
#[derive(Clone, Copy, Default)]
struct Times {
    count: f64,
    log_time: f64,
    slowness: f64,
}

impl Times {
    /// `steepness` is the power of a typical adult's time by which the player's own time grows.
    fn of(answer: &Answer, steepness: f64) -> Self {
        if !answer.is_timed() {
            return Self::default();
        }
        let [log_time, size] = answer.log_times();
        Self { count: 1.0, log_time, slowness: log_time - steepness * size }
    }

    fn add(&mut self, other: Self, sign: f64) {
        self.count += sign * other.count;
        self.log_time += sign * other.log_time;
        self.slowness += sign * other.slowness;
    }
}

/// A child who counts on her fingers takes twice as long over 8 + 7 as over 4 + 3, where an adult
/// takes a tenth longer. That is no weakness, so each player is allowed their own steepness.
fn steepness(points: &[[f64; 2]]) -> f64 {
    let usual_size = points.iter().map(|[_, size]| size).sum::<f64>() / points.len() as f64;
    let (mut products, mut squares) = (0.0, 0.0);
    for [time, size] in points {
        products += time * (size - usual_size);
        squares += (size - usual_size).powi(2);
    }
    if squares > 1e-9 { (products / squares).max(1.0) } else { 1.0 }
}

/// How many times as long as its neighbours a skill may take this player, harder questions aside.
fn allowance(points: &[[f64; 2]]) -> f64 {
    if points.is_empty() {
        return LEAST_ALLOWANCE;
    }
    let slowness = points.iter().map(|[time, size]| time - size).sum::<f64>() / points.len() as f64;
    LEAST_ALLOWANCE.max(ALLOWED_FOR_WORKING_OUT * exp(slowness))
}

struct Entry<'a> {
    player: usize,
    answer: &'a Answer,
    was_missed: bool,
    times: Times,
    /// Whether a skill that is already named accounts for it.
    is_explained: bool,
}

/// Sums over the answers that are not yet explained.
#[derive(Default)]
struct Totals {
    asked: usize,
    missed: usize,
    times: BTreeMap<Build, Times>,
}

struct Ranking<'a> {
    entries: Vec<Entry<'a>>,
    /// Each skill that is not yet named, with the places of its answers among the entries.
    candidates: BTreeMap<Skill, Vec<usize>>,
    /// The player's [`allowance`]. A class has none, since its times are not judged.
    allowance: Option<f64>,
    /// For skills and for facts, the log of the chance below which a result is not luck. The more
    /// there are to choose from, the lower it is.
    thresholds: [f64; 2],
}

impl<'a> Ranking<'a> {
    fn new(players: &[&[&'a Answer]]) -> Self {
        let judges_times = players.len() == 1;
        let timed = if judges_times { players[0] } else { &[] };
        let points = timed.iter().filter(|it| it.is_timed()).map(|it| it.log_times()).collect_vec();
        let steepness = steepness(&points);
        let (mut entries, mut candidates) = (Vec::new(), BySkill::<Vec<_>>::default());
        for (player, answers) in players.iter().enumerate() {
            for &answer in *answers {
                for skill in answer.evidence_of() {
                    candidates.entry(skill).push(entries.len());
                }
                let times =
                    if judges_times { Times::of(answer, steepness) } else { Times::default() };
                let was_missed = answer.was_missed();
                entries.push(Entry { player, answer, was_missed, times, is_explained: false });
            }
        }
        let mut candidates = candidates.into_map();
        candidates.retain(|_, places| places.len() >= LEAST_ANSWERS);
        let facts = candidates.keys().filter(|skill| skill.is_fact()).count();
        let thresholds = [candidates.len() - facts, facts].map(|it| log(FALSE_ALARMS / it as f64));
        let allowance = judges_times.then(|| allowance(&points));
        Self { entries, candidates, allowance, thresholds }
    }

    /// A broad skill such as multiplying is too wide to teach, so it comes only when no other does.
    fn worst(&self) -> Option<(Skill, Trouble)> {
        let totals = self.totals();
        let (mut beyond_luck, mut own) = (Vec::new(), Vec::new());
        for (&skill, places) in &self.candidates {
            // A missed fact is named even within a weak table, as the place to start.
            let entries = places.iter().map(|&place| &self.entries[place]);
            own.clear();
            own.extend(entries.filter(|entry| skill.is_fact() || !entry.is_explained));
            let mut results = vec![(luck_of_misses(skill, &own, &totals), Trouble::Missed)];
            if let Some(allowance) = self.allowance {
                own.retain(|entry| !entry.is_explained);
                results.push((luck_of_times(skill, &own, &totals, allowance), Trouble::Slow));
            }
            let threshold = self.thresholds[usize::from(skill.is_fact())];
            for (luck, trouble) in results {
                if let Some(luck) = luck.filter(|&luck| luck <= threshold) {
                    beyond_luck.push((is_broad(skill), luck, skill, trouble));
                }
            }
        }
        // Of two with just the same answers, the later skill or the fact says more.
        let worst = beyond_luck
            .into_iter()
            .min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(b.2.cmp(&a.2)));
        worst.map(|(.., skill, trouble)| (skill, trouble))
    }

    fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for entry in self.entries.iter().filter(|entry| !entry.is_explained) {
            totals.asked += 1;
            totals.missed += usize::from(entry.was_missed);
            if entry.times.count > 0.0 {
                totals.times.entry(entry.answer.build).or_default().add(entry.times, 1.0);
            }
        }
        totals
    }

    /// Names `skill`, and sets its answers aside.
    fn take(&mut self, skill: Skill, trouble: Trouble) -> Option<Need> {
        let (places, standard) = (self.candidates.remove(&skill)?, Standard::of(skill));
        let own = places.iter().map(|&place| &self.entries[place]).collect_vec();
        let (mut missed_by, mut asked_as) = (Vec::new(), Vec::new());
        for latest in standard.latest_of_each_player(&own) {
            let missed = latest.iter().filter(|entry| entry.was_missed);
            asked_as.extend(missed.filter_map(|entry| entry.answer.practises));
            if standard.are_often_missed(latest) {
                missed_by.push(latest[0].player);
            }
        }
        for place in places {
            self.entries[place].is_explained = true;
        }
        let misses = asked_as.len();
        let commonest = asked_as.into_iter().sorted().dedup_with_count().max();
        // A broad skill whose misses are nearly all of one kind is named as that kind.
        if let Some((count, kind)) = commonest
            && is_broad(skill)
            && trouble == Trouble::Missed
            && 4 * count >= 3 * misses
            && self.candidates.contains_key(&kind)
        {
            return self.take(kind, trouble);
        }
        Some(Need { skill, trouble, asked_as: commonest.map(|(_, skill)| skill), missed_by })
    }
}

impl Standard {
    fn of(skill: Skill) -> &'static Self {
        if skill.is_fact() { &FOR_A_FACT } else { &FOR_A_SKILL }
    }

    fn are_often_missed(&self, entries: &[&Entry]) -> bool {
        share_missed(entries) >= self.least_misses
    }

    /// The answers by which each player's misses are judged. The very latest stand alone if they
    /// show the trouble to be mended, or to be new.
    fn latest_of_each_player<'e, 'a>(
        &self,
        own: &'e [&'e Entry<'a>],
    ) -> impl Iterator<Item = &'e [&'e Entry<'a>]> {
        own.chunk_by(|a, b| a.player == b.player).map(move |answers| {
            let [few, all] =
                [self.very_latest, self.latest].map(|it| &answers[..answers.len().min(it)]);
            let is_new = share_missed(few) > 1.25 * share_missed(all);
            if is_new || !self.are_often_missed(few) { few } else { all }
        })
    }
}

fn is_broad(skill: Skill) -> bool {
    !skill.is_fact() && !skill.is_in_course()
}

fn share_missed(entries: &[&Entry]) -> f64 {
    entries.iter().filter(|entry| entry.was_missed).count() as f64 / entries.len() as f64
}

/// `None` if `skill` is not missed often enough to name, lucky or not.
fn luck_of_misses(skill: Skill, own: &[&Entry], totals: &Totals) -> Option<f64> {
    let (standard, mut asked, mut missed) = (Standard::of(skill), 0, 0);
    for entry in standard.latest_of_each_player(own).flatten() {
        asked += 1;
        missed += usize::from(entry.was_missed);
    }
    let (mut others, mut others_missed) = (totals.asked, totals.missed);
    for entry in own.iter().filter(|entry| !entry.is_explained) {
        others -= 1;
        others_missed -= usize::from(entry.was_missed);
    }
    // A few answers say little of the usual share, so it is taken a standard error high.
    let at_most = others_missed as f64 + sqrt(others_missed as f64) + 1.0;
    let usual = (at_most / (others + 1) as f64).min(MOST_USUAL_MISSES);
    let least = standard.least_misses.max(TIMES_USUAL_MISSES * usual) * asked as f64;
    (missed >= LEAST_ANSWERS && missed as f64 >= least)
        .then(|| luck::of_misses(missed, asked, usual))
}

/// `None` if `skill` is not slow enough to name. Its neighbours are the other questions of the same
/// build, such as the other divisions. If there are too few, as for dividing itself, they are all.
fn luck_of_times(skill: Skill, own: &[&Entry], totals: &Totals, allowance: f64) -> Option<f64> {
    let (mut latest, mut builds) = (Times::default(), BTreeSet::new());
    for entry in own.iter().take(Standard::of(skill).latest) {
        latest.add(entry.times, 1.0);
        builds.insert(entry.answer.build);
    }
    if latest.count < LEAST_ANSWERS as f64 {
        return None;
    }
    let others = |is_near: &dyn Fn(&Build) -> bool| {
        let mut others = Times::default();
        for (_, &times) in totals.times.iter().filter(|(build, _)| is_near(build)) {
            others.add(times, 1.0);
        }
        for entry in own.iter().filter(|it| is_near(&it.answer.build)) {
            others.add(entry.times, -1.0);
        }
        (others.count >= LEAST_NEIGHBOURS).then_some(others)
    };
    let neighbours = others(&|build| builds.contains(build)).or_else(|| others(&|_| true))?;
    let [time, usual_time] = [latest, neighbours].map(|it| it.log_time / it.count);
    let by_the_clock = time - usual_time;
    let allowing = latest.slowness / latest.count - neighbours.slowness / neighbours.count;
    let error = TIME_SPREAD * sqrt(1.0 / latest.count + 1.0 / neighbours.count);
    let is_slow = by_the_clock >= log(TIMES_AS_LONG)
        && allowing >= log(allowance)
        && exp(time) - exp(usual_time) >= LEAST_DELAY;
    is_slow.then(|| luck::of_mean(by_the_clock.min(allowing) / error))
}
