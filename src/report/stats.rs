//! Statistics in words and figures, for the screen, for `reckon stats` and as JSON.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::games::score_value;
use super::lines::{self, NO_FIGURE, percent};
use crate::game::math::{LARGEST_TABLE, Skill, Tallies, Tally};
use crate::game::text::counted;
use crate::game::{Game, Millis};
use crate::history::RuleSet;
use crate::launch::{SKILL_ROUNDS, Statistics};

pub const NOTHING_YET: &str = "No finished rounds yet.";

/// How well a times-table fact is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    Unasked,
    Known,
    Slow,
    Shaky,
    Weak,
}

impl Heat {
    pub const ALL: [Self; 5] = [Self::Known, Self::Slow, Self::Shaky, Self::Weak, Self::Unasked];

    pub fn of(skills: &Tallies, a: u8, b: u8) -> Self {
        /// A fact is shaky when one in this many is missed, and slow when one in two is slow.
        const SHAKY_ONE_IN: u32 = 10;
        match skills.skills.get(&Skill::fact(a, b)) {
            None => Self::Unasked,
            Some(tally) if tally.missed >= tally.asked.div_ceil(2) => Self::Weak,
            Some(tally) if tally.missed >= tally.asked.div_ceil(SHAKY_ONE_IN) => Self::Shaky,
            Some(tally) if tally.slow >= tally.asked.div_ceil(2) => Self::Slow,
            Some(_) => Self::Known,
        }
    }

    /// A sign that needs no colour, and what it means.
    pub fn legend(self) -> (char, &'static str) {
        match self {
            Self::Unasked => ('.', "not asked"),
            Self::Known => ('+', "known"),
            Self::Slow => ('~', "slow"),
            Self::Shaky => ('x', "some misses"),
            Self::Weak => ('#', "often missed"),
        }
    }
}

pub fn heading(set: &RuleSet) -> String {
    format!("{} · {}", lines::title(set.game), set.label)
}

pub fn seconds(time: Option<Millis>) -> String {
    time.map_or(NO_FIGURE.into(), |time| format!("{} s", time.seconds(2)))
}

/// The figures for one set of rules, each with its name.
pub fn figures(stats: &Statistics, set: &RuleSet) -> Vec<(&'static str, String)> {
    let Statistics { records, progress, .. } = stats;
    let average =
        progress.recent_average.map_or(NO_FIGURE.into(), |average| format!("{average:.1}"));
    let own = match set.game {
        Game::Math => vec![
            ("Fastest answer", seconds(records.fastest)),
            ("Accuracy", percent(progress.accuracy)),
        ],
        Game::Guess | Game::Word => vec![("Win rate", percent(progress.win_rate))],
    };
    let shared = [
        ("Rounds", set.rounds.to_string()),
        ("Record", records.best.map_or(NO_FIGURE.into(), |best| lines::result(set.game, &best))),
        ("Recent average", average),
    ];
    let streak = ("Day streak", counted(progress.day_streak, "day"));
    shared.into_iter().chain(own).chain([streak]).collect()
}

/// Every skill but the single facts, which the heat map shows.
pub fn broad_skills(skills: &Tallies) -> impl Iterator<Item = (Skill, Tally)> {
    skills
        .skills
        .iter()
        .map(|(&skill, &tally)| (skill, tally))
        .filter(|(skill, _)| !skill.is_fact())
}

pub fn text(stats: &Statistics) -> Result<String, std::fmt::Error> {
    let mut out = String::new();
    match stats.set() {
        Some(set) => write_progress(&mut out, stats, set)?,
        None => writeln!(out, "{}: {NOTHING_YET}", stats.player)?,
    }
    if stats.skills.overall.asked > 0 && stats.set().is_none_or(|set| set.game == Game::Math) {
        write_skills(&mut out, &stats.skills)?;
    }
    for (index, set) in stats.sets.iter().filter(|&set| Some(set) != stats.set()).enumerate() {
        let title = if index == 0 { "\nOther rules\n" } else { "" };
        writeln!(
            out,
            "{title}  reckon stats {:<6} {} ({})",
            set.latest,
            heading(set),
            counted(set.rounds, "round")
        )?;
    }
    Ok(out)
}

fn write_progress(out: &mut String, stats: &Statistics, set: &RuleSet) -> std::fmt::Result {
    const SCORES_SHOWN: usize = 15;
    writeln!(out, "{} · {}", stats.player, heading(set))?;
    for (name, value) in figures(stats, set) {
        writeln!(out, "  {name:<20}{value}")?;
    }
    writeln!(
        out,
        "  {:<20}{}",
        "Latest scores",
        stats.progress.scores.iter().tail(SCORES_SHOWN).join(" ")
    )?;
    for (&guesses, wins) in stats.progress.spread.iter().filter(|_| set.game != Game::Math) {
        writeln!(out, "  {:<20}{wins}", format!("Won in {}", counted(guesses, "guess")))?;
    }
    Ok(())
}

fn write_skills(out: &mut String, skills: &Tallies) -> std::fmt::Result {
    writeln!(out, "\nSkills, over the last {SKILL_ROUNDS} sprints under any rules")?;
    writeln!(out, "  {:<18}{:>7}{:>7}{:>10}", "", "asked", "right", "per step")?;
    for (skill, tally) in broad_skills(skills) {
        let (accuracy, pace) = (percent(tally.accuracy()), seconds(tally.pace()));
        writeln!(out, "  {skill:<18}{:>7}{accuracy:>7}{pace:>10}", tally.asked)?;
    }
    let legend = Heat::ALL.map(Heat::legend).map(|(sign, meaning)| format!("{sign} {meaning}"));
    writeln!(out, "\nTimes tables: {}", legend.join(", "))?;
    let tables = || 1..=LARGEST_TABLE;
    writeln!(out, "    {:>3}", tables().format(""))?;
    tables().try_for_each(|row| {
        let signs = tables().map(|column| Heat::of(skills, row, column).legend().0);
        writeln!(out, "{row:>4}{:>3}", signs.format(""))
    })
}

pub fn json(stats: &Statistics) -> Value {
    let Statistics { records, progress, skills, .. } = stats;
    let is_guessing = stats.set().is_some_and(|set| set.game != Game::Math);
    let skill = |(skill, tally): (&Skill, &Tally)| {
        json!({
            "skill": skill,
            "asked": tally.asked,
            "missed": tally.missed,
            "slow": tally.slow,
            "accuracy": tally.accuracy(),
            "step_ms": tally.pace(),
        })
    };
    let rules = |set: &RuleSet| json!({"game": set.game, "rules": set.key, "label": set.label, "rounds": set.rounds, "latest_id": set.latest});
    json!({
        "player": stats.player,
        "game": stats.set().map(|set| set.game),
        "rules": stats.set().map(|set| &set.key),
        "rounds": progress.scores.len(),
        "best_score": records.best.map(|best| score_value(best.score)),
        "best_elapsed_ms": records.best.map(|best| best.elapsed),
        "fastest_ms": records.fastest,
        "recent_average": progress.recent_average,
        "accuracy": progress.accuracy,
        "day_streak": progress.day_streak,
        "win_rate": progress.win_rate.filter(|_| is_guessing),
        "guess_spread": is_guessing.then_some(&progress.spread),
        "scores": progress.scores,
        "skills": skills.skills.iter().filter(|(skill, _)| !skill.is_fact()).map(skill).collect_vec(),
        "facts": skills.skills.iter().filter(|(skill, _)| skill.is_fact()).map(skill).collect_vec(),
        "all_rules": stats.sets.iter().map(rules).collect_vec(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heat_rises_with_the_share_missed() {
        let heat = |missed, slow| {
            let tally = Tally { asked: 20, missed, slow, time: Millis::ZERO };
            Heat::of(
                &Tallies { skills: [(Skill::fact(7, 8), tally)].into(), ..Tallies::default() },
                8,
                7,
            )
        };
        let expected = [Heat::Known, Heat::Slow, Heat::Shaky, Heat::Shaky, Heat::Weak];
        assert_eq!([heat(1, 9), heat(1, 10), heat(2, 10), heat(9, 0), heat(10, 0)], expected);
        assert_eq!(Heat::of(&Tallies::default(), 1, 1), Heat::Unasked);
    }
}
