//! A person's progress, for the screen, for `reckon stats` and for the page that goes home.

use std::cmp::{Ordering, Reverse};

use itertools::{Itertools, chain};
use jiff::civil::Date;

use crate::coach::{
    Answer, Gain, LATEST_ANSWERS, Need, Skill, SkillStatus, Tally, Trouble, median_time, needs,
};
use crate::engine::Millis;
use crate::engine::text::counted;
use crate::questions::Notation;
use crate::session::PlayerProgress;
use crate::store::TimePlayed;

/// How many of each are listed.
const NEEDS: usize = 5;
const SECURE: usize = 12;
const UP_NEXT: usize = 2;
const MISSES: usize = 4;
/// The secure skills that are listed are those with most of this many of the latest answers.
const RECENT_ANSWERS: usize = 1000;
/// A skill that the course has not reached is listed only if it came in this many latest answers.
const STILL_ASKED: usize = 100;

/// A skill, and the player's latest answers at it.
pub struct SkillRow {
    pub skill: Skill,
    /// Why it needs work, if it does.
    pub trouble: Option<Trouble>,
    pub tally: Tally,
    /// The median time of those that were right first time.
    pub each: Option<Millis>,
    /// Whether more were right than before them, or fewer, where luck can't explain it.
    pub trend: Ordering,
    pub gain: Option<Gain>,
    /// Each answer's time and whether it was missed, oldest first.
    pub answers: Vec<(Millis, bool)>,
    /// The questions that were missed among them, the latest first.
    pub misses: Vec<String>,
}

impl SkillRow {
    /// Over all the answers that are kept.
    pub fn of(skill: Skill, needs: &[Need], progress: &PlayerProgress) -> Self {
        Self::new(skill, &progress.model.log().answers(), needs, progress)
    }

    fn new(skill: Skill, answers: &[&Answer], needs: &[Need], progress: &PlayerProgress) -> Self {
        let own = answers.iter().copied().filter(|answer| answer.needs(skill)).collect_vec();
        let (latest, earlier) = own.split_at(own.len().min(LATEST_ANSWERS));
        let comparison = Gain::comparison(earlier, latest);
        let misses = progress.misses.iter().filter(|it| Skill::of(it).contains(&skill));
        let tally = Tally::of(latest.iter().copied());
        let misses = misses.take(tally.missed).map(|it| it.text(Notation::Typeset));
        Self {
            skill,
            trouble: needs.iter().find(|need| need.skill == skill).map(|need| need.trouble),
            tally,
            each: median_time(latest.iter().copied()),
            trend: comparison.accuracy().unwrap_or(Ordering::Equal),
            gain: Gain::of(skill, earlier, latest, NEEDS),
            answers: latest.iter().rev().map(|it| (it.time, it.was_missed())).collect(),
            misses: misses.unique().take(MISSES).collect(),
        }
    }

    /// `16 of 26`.
    pub fn count(&self) -> String {
        if self.tally.asked == 0 { "-".into() } else { self.tally.to_string() }
    }

    /// `8.1 s`.
    pub fn time(&self) -> String {
        self.each.map_or_else(|| "-".into(), |time| time.shown(1))
    }

    pub fn arrow(&self) -> char {
        match self.trend {
            Ordering::Greater => '▲',
            Ordering::Equal => ' ',
            Ordering::Less => '▼',
        }
    }

    /// Why it needs work, in a sentence.
    pub fn verdict(&self) -> Option<&'static str> {
        self.trouble.map(|trouble| match trouble {
            Trouble::Missed => "Needs work: often missed.",
            Trouble::Slow => "Needs work: slow.",
        })
    }

    /// What there is to say of it beyond its figures, in sentences.
    pub fn notes(&self) -> Vec<String> {
        let gain = self.gain.map(|gain| format!("Better: {}.", gain.figures()));
        let has_misses = !self.misses.is_empty() && !self.skill.is_fact();
        let misses = has_misses.then(|| format!("Latest misses: {}.", self.misses.join(", ")));
        chain(misses, gain).collect()
    }
}

/// What a player is learning, what is secure, and what comes next.
pub struct Outlook {
    /// The whole ranking.
    pub needs: Vec<Need>,
    /// The first few that need work, and then the others that are being learnt.
    pub learning: Vec<SkillRow>,
    /// Those that were practised most lately, in the order of the course, and how many there are.
    pub secure: Vec<SkillRow>,
    pub all_secure: usize,
    pub up_next: Vec<Skill>,
}

impl Outlook {
    /// Over all the answers that are kept.
    pub fn of(progress: &PlayerProgress) -> Self {
        Self::over(progress.model.log().answers(), progress)
    }

    /// `answers` come newest first.
    pub fn over(answers: Vec<&Answer>, progress: &PlayerProgress) -> Self {
        let (needs, course) = (needs(std::slice::from_ref(&answers)), progress.model.course());
        let row = |skill| SkillRow::new(skill, &answers, &needs, progress);
        let is_current = |&skill: &Skill| {
            !skill.is_in_course()
                || course.status(skill) != SkillStatus::Closed
                || answers.iter().take(STILL_ASKED).any(|answer| answer.needs(skill))
        };
        let ranked = needs.iter().map(|need| need.skill).filter(is_current).take(NEEDS);
        let learning =
            chain(ranked, course.with_status(SkillStatus::Learning)).unique().collect_vec();
        let secure = progress.model.secure(&needs);
        let practice = answers.iter().take(RECENT_ANSWERS).filter_map(|it| it.practises).counts();
        let listed = secure
            .iter()
            .k_smallest_by_key(SECURE, |&skill| Reverse((practice.get(skill).copied(), skill)));
        // What is open now, and what will open once the present skills are secure.
        let is_begun = |skill| course.status(skill) >= SkillStatus::Learning;
        let next = Skill::course().filter(|&skill| !is_begun(skill) && skill.after().all(is_begun));
        Self {
            secure: listed.copied().sorted().map(row).collect(),
            all_secure: secure.len(),
            up_next: next.filter(|skill| !learning.contains(skill)).take(UP_NEXT).collect(),
            learning: learning.into_iter().map(row).collect(),
            needs,
        }
    }

    /// The names of the secure skills that are listed, and then how many others there are.
    pub fn secure_names(&self) -> Vec<String> {
        let more = self.all_secure - self.secure.len();
        let names = self.secure.iter().map(|row| row.skill.to_string());
        names.chain((more > 0).then(|| format!("{more} more"))).collect()
    }
}

/// What a [`SkillRow`]'s figures cover.
pub fn latest_answers() -> String {
    format!("last {LATEST_ANSWERS} answers at each")
}

fn last_rounds(count: usize) -> String {
    if count == 1 { "the last round".into() } else { format!("the last {count} rounds") }
}

/// `23 Dec`.
pub fn short_date(day: Date) -> String {
    day.strftime("%-d %b").to_string()
}

/// `5 days · 48 min · 212 answers`, in parts.
pub fn time_played(played: TimePlayed) -> Vec<String> {
    match played.days {
        0 => vec!["nothing".into()],
        days => vec![
            counted(days, "day"),
            format!("{} min", played.time.minutes_played()),
            counted(played.answers, "answer"),
        ],
    }
}

/// What gets in the player's way at any skill, a sentence or two for each thing.
pub fn troubles(progress: &PlayerProgress) -> Vec<String> {
    let stuck = progress.stuck_on.as_ref();
    let stuck = stuck.map(|(stage, tries)| format!("Stuck on {stage}: {tries} tries."));
    let habit = progress.habit.map(|(slip, times)| {
        let rounds = progress.model.log().headings().take(PlayerProgress::LATEST_ROUNDS).count();
        format!("Usual slip, {times} times in {}: {slip}. {}", last_rounds(rounds), slip.advice())
    });
    chain(habit, stuck).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Close, Miss, PlayerModel, Turn};
    use crate::testing::{question, skill};

    fn outlook(rounds: &[Vec<Turn>]) -> Outlook {
        let mut progress = PlayerProgress::default();
        let learn =
            |model: PlayerModel, turns: &Vec<Turn>| model.after_round(progress.today, turns);
        progress.model = rounds.iter().fold(PlayerModel::default(), learn);
        Outlook::of(&progress)
    }

    fn turn(text: &str, is_missed: bool) -> Turn {
        let misses = Vec::from_iter(is_missed.then(|| Miss { typed: "0".into(), silent: false }));
        Turn { misses, time: Millis(7000), close: Close::Right, ..Turn::new(question(text)) }
    }

    /// 25 facts within 10, each written by `text`. Of each eight, the first few are missed.
    fn facts(text: fn(i32, i32) -> String, misses_in_eight: usize) -> Vec<Turn> {
        let facts = (1..=5).cartesian_product(1..=5).zip(0..);
        facts.map(|((a, b), n)| turn(&text(a, b), n % 8 < misses_in_eight)).collect()
    }

    fn lists(rows: &[SkillRow], id: &str) -> bool {
        rows.iter().any(|row| row.skill == skill(id))
    }

    #[test]
    fn a_skill_that_needs_work_is_not_also_listed_as_secure() {
        let mut rounds = vec![facts(|a, b| format!("{a} + {b}"), 0); 4];
        rounds.push(facts(|a, b| format!("{} - {b}", a + b), 0));
        rounds.push(facts(|a, b| format!("{} - {b}", a + b), 3)[..24].to_vec());
        let outlook = outlook(&rounds);
        assert_eq!(outlook.all_secure, 1);
        assert!(lists(&outlook.learning, "taking away to 10"));
        assert!(!lists(&outlook.secure, "taking away to 10"));
    }

    #[test]
    fn what_was_asked_too_early_stops_being_listed() {
        let mut rounds = vec![vec![turn("9^2", true); 8]];
        let sums = facts(|a, b| format!("{a} + {b}"), 0);
        rounds.extend(vec![sums.clone(); 2]);
        assert!(lists(&outlook(&rounds).learning, "squares"));
        rounds.extend(vec![sums; 2]);
        assert!(!lists(&outlook(&rounds).learning, "squares"));
    }
}
