//! Statistics in words and figures, for the screen, for `reckon stats` and as JSON.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::games::score_value;
use super::progress::{answers, skill_rows, time_played, troubles};
use crate::coach::{LARGEST_TABLE, Mastery, Skill};
use crate::engine::text::{counted, or_dash, percent, seconds};
use crate::session::{PlayerProgress, Statistics};
use crate::store::RuleSet;

pub const NOTHING_YET: &str = "No finished rounds yet.";

pub fn heading(set: &RuleSet) -> String {
    format!("{} · {}", set.game.about().title.to_lowercase(), set.label)
}

/// The figures for one set of rules, each with its name.
pub fn figures(stats: &Statistics, set: &RuleSet) -> Vec<(&'static str, String)> {
    let Statistics { records, progress, .. } = stats;
    let average = or_dash(progress.recent_average.map(|average| format!("{average:.1}")));
    let own = match set.game.asks_questions() {
        true => vec![
            ("Fastest answer", seconds(records.fastest)),
            ("Accuracy", percent(progress.accuracy)),
        ],
        false => vec![("Win rate", percent(progress.win_rate))],
    };
    let shared = [
        ("Rounds", set.rounds.to_string()),
        ("Record", or_dash(records.best.map(|best| set.game.result(&best)))),
        ("Recent average", average),
    ];
    let streak = ("Day streak", counted(stats.person.day_streak, "day"));
    shared.into_iter().chain(own).chain([streak]).collect()
}

/// What stands in place of the figures when no set of rules is shown.
pub fn nothing_finished(stats: &Statistics) -> String {
    match stats.game {
        _ if stats.sets.is_empty() => NOTHING_YET.into(),
        Some(game) => format!("No finished rounds of {} yet.", game.about().title),
        None => "No finished rounds under those rules yet.".into(),
    }
}

pub fn text(stats: &Statistics) -> Result<String, std::fmt::Error> {
    let mut out = String::new();
    let is_about_questions = stats.game.is_none_or(|game| game.asks_questions());
    if stats.person.tallies.overall.asked > 0 && is_about_questions {
        write_person(&mut out, &stats.player, &stats.person)?;
    }
    match stats.set() {
        Some(set) => write_scores(&mut out, stats, set)?,
        None => writeln!(out, "{}: {}", stats.player, nothing_finished(stats))?,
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

fn write_scores(out: &mut String, stats: &Statistics, set: &RuleSet) -> std::fmt::Result {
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
    for (&guesses, wins) in stats.progress.spread.iter().filter(|_| !set.game.asks_questions()) {
        writeln!(out, "  {:<20}{wins}", format!("Won in {}", counted(guesses, "guess")))?;
    }
    Ok(())
}

fn write_person(out: &mut String, player: &str, person: &PlayerProgress) -> std::fmt::Result {
    writeln!(out, "{player} · progress")?;
    writeln!(out, "  {:<20}{}", "This week", time_played(person.this_week).join(" · "))?;
    writeln!(out, "  {:<20}{}", "Last week", time_played(person.last_week).join(" · "))?;
    writeln!(out, "  {:<20}{}", "Lately", answers(person.tallies.overall))?;
    troubles(person).iter().try_for_each(|sentence| writeln!(out, "  {sentence}"))?;
    writeln!(out, "\n  {:<23}{:<12}{:>5}  4 weeks", "", "now", "right")?;
    for row in skill_rows(person) {
        let (words, chance) = (row.mastery.words(), percent(row.chance));
        let trend = format!("{} {}", row.sparkline(7), row.arrow().unwrap_or(' '));
        writeln!(
            out,
            "{}",
            format!("  {:<23}{words:<12}{chance:>5}  {trend}", row.skill).trim_end()
        )?;
    }
    let key = Mastery::ALL.map(|mastery| format!("{} {}", mastery.sign(), mastery.words()));
    writeln!(out, "\nTimes tables: {}", key.join(", "))?;
    let tables = || 1..=LARGEST_TABLE;
    writeln!(out, "    {:>3}", tables().format(""))?;
    for row in tables() {
        let signs = tables().map(|column| person.model.mastery(Skill::fact(row, column)).sign());
        writeln!(out, "{row:>4}{:>3}", signs.format(""))?;
    }
    writeln!(out)
}

pub fn json(stats: &Statistics) -> Value {
    let Statistics { records, progress, person, .. } = stats;
    let has_a_secret = stats.set().is_some_and(|set| !set.game.asks_questions());
    let skill = |skill: Skill| {
        let tally = person.tallies.skills.get(&skill).copied().unwrap_or_default();
        json!({
            "skill": skill,
            "asked": tally.asked,
            "missed": tally.missed,
            "slow": tally.slow,
            "accuracy": tally.accuracy(),
            "step_ms": tally.pace(),
            "verdict": person.model.mastery(skill).id(),
            // Five places, so that the last bits of a float never differ between two machines.
            "chance": (person.model.chance(skill) * 1e5).round().clamp(1.0, 1e5 - 1.0) / 1e5,
        })
    };
    let rules = |set: &RuleSet| json!({"game": set.game, "rules": set.key, "label": set.label, "rounds": set.rounds, "latest_id": set.latest});
    json!({
        "player": stats.player,
        "game": stats.set().map(|set| set.game).or(stats.game),
        "rules": stats.set().map(|set| &set.key),
        "rounds": progress.scores.len(),
        "best_score": records.best.map(|best| score_value(best.score)),
        "best_elapsed_ms": records.best.map(|best| best.elapsed),
        "fastest_ms": records.fastest,
        "recent_average": progress.recent_average,
        "accuracy": progress.accuracy,
        "day_streak": person.day_streak,
        "win_rate": progress.win_rate.filter(|_| has_a_secret),
        "guess_spread": has_a_secret.then_some(&progress.spread),
        "scores": progress.scores,
        "skills": Skill::all().sorted_by_key(|skill| skill.is_in_course()).map(skill).collect_vec(),
        "facts": Skill::table_facts().map(skill).collect_vec(),
        "weak": person.model.weak(),
        "all_rules": stats.sets.iter().map(rules).collect_vec(),
    })
}
