//! Statistics in words and figures, for the screen, for `reckon stats` and as JSON.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::games::score_value;
use super::lines::{self, NO_FIGURE, percent};
use crate::game::math::{Heat, LARGEST_TABLE, Skill, Tallies, Tally};
use crate::game::text::counted;
use crate::game::{Game, Millis};
use crate::history::RuleSet;
use crate::launch::{SKILL_ROUNDS, Statistics};

pub const NOTHING_YET: &str = "No finished rounds yet.";

/// A sign that needs no colour, and what it means.
pub fn legend(heat: Heat) -> (char, &'static str) {
    match heat {
        Heat::Unasked => ('.', "not asked"),
        Heat::Known => ('+', "known"),
        Heat::Slow => ('~', "slow"),
        Heat::Shaky => ('x', "some misses"),
        Heat::Weak => ('#', "often missed"),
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
    let key = Heat::ALL.map(legend).map(|(sign, meaning)| format!("{sign} {meaning}"));
    writeln!(out, "\nTimes tables: {}", key.join(", "))?;
    let tables = || 1..=LARGEST_TABLE;
    writeln!(out, "    {:>3}", tables().format(""))?;
    tables().try_for_each(|row| {
        let signs = tables().map(|column| legend(Heat::of(skills, row, column)).0);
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
