//! Statistics in words and figures, for the screen, for `reckon stats` and as JSON.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::games::score_value;
use crate::coach::{Heat, LARGEST_TABLE, Skill, Tallies, Tally};
use crate::engine::text::{counted, or_dash, percent, seconds};
use crate::session::{SKILL_ROUNDS, Statistics};
use crate::store::RuleSet;

pub const NOTHING_YET: &str = "No finished rounds yet.";

pub fn heading(set: &RuleSet) -> String {
    format!("{} · {}", set.game.about().title.to_lowercase(), set.label)
}

/// The figures for one set of rules, each with its name.
pub fn figures(stats: &Statistics, set: &RuleSet) -> Vec<(&'static str, String)> {
    let Statistics { records, progress, .. } = stats;
    let average = or_dash(progress.recent_average.map(|average| format!("{average:.1}")));
    let own = match set.game.about().is_guessing {
        false => vec![
            ("Fastest answer", seconds(records.fastest)),
            ("Accuracy", percent(progress.accuracy)),
        ],
        true => vec![("Win rate", percent(progress.win_rate))],
    };
    let shared = [
        ("Rounds", set.rounds.to_string()),
        ("Record", or_dash(records.best.map(|best| set.game.result(&best)))),
        ("Recent average", average),
    ];
    let streak = ("Day streak", counted(progress.day_streak, "day"));
    shared.into_iter().chain(own).chain([streak]).collect()
}

pub fn text(stats: &Statistics) -> Result<String, std::fmt::Error> {
    let mut out = String::new();
    match stats.set() {
        Some(set) => write_progress(&mut out, stats, set)?,
        None => writeln!(out, "{}: {NOTHING_YET}", stats.player)?,
    }
    if stats.skills.overall.asked > 0 && stats.set().is_none_or(|set| !set.game.about().is_guessing)
    {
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
    for (&guesses, wins) in stats.progress.spread.iter().filter(|_| set.game.about().is_guessing) {
        writeln!(out, "  {:<20}{wins}", format!("Won in {}", counted(guesses, "guess")))?;
    }
    Ok(())
}

fn write_skills(out: &mut String, skills: &Tallies) -> std::fmt::Result {
    writeln!(out, "\nSkills, over the last {SKILL_ROUNDS} sprints under any rules")?;
    writeln!(out, "  {:<18}{:>7}{:>7}{:>10}", "", "asked", "right", "per step")?;
    for (skill, tally) in skills.broad() {
        let (accuracy, pace) = (percent(tally.accuracy()), seconds(tally.pace()));
        writeln!(out, "  {skill:<18}{:>7}{accuracy:>7}{pace:>10}", tally.asked)?;
    }
    let key = Heat::ALL.map(Heat::legend).map(|(sign, meaning)| format!("{sign} {meaning}"));
    writeln!(out, "\nTimes tables: {}", key.join(", "))?;
    let tables = || 1..=LARGEST_TABLE;
    writeln!(out, "    {:>3}", tables().format(""))?;
    tables().try_for_each(|row| {
        let signs = tables().map(|column| Heat::of(skills, row, column).legend().0);
        writeln!(out, "{row:>4}{:>3}", signs.format(""))
    })
}

pub fn json(stats: &Statistics) -> Value {
    let Statistics { records, progress, skills, .. } = stats;
    let is_guessing = stats.set().is_some_and(|set| set.game.about().is_guessing);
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
