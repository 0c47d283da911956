//! Statistics in words and figures, for the screen, for `reckon stats` and as JSON.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::games::score_value;
use crate::coach::{Heat, Knowledge, LARGEST_TABLE, Mastery, Skill, Tally};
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

/// What stands in place of the figures when no set of rules is shown.
pub fn nothing_finished(stats: &Statistics) -> String {
    match stats.game {
        _ if stats.sets.is_empty() => NOTHING_YET.into(),
        Some(game) => format!("No finished rounds of {} yet.", game.about().title),
        None => "No finished rounds under those rules yet.".into(),
    }
}

/// What the answers so far have taught, in a few sentences; none if there are no answers.
pub fn taught(known: &Knowledge) -> Vec<String> {
    const FACTS_SHOWN: usize = 6;
    let Tally { asked, missed, .. } = known.tallies.overall;
    let listed = |title, skills: Vec<Skill>| {
        let names = skills.iter().map(|skill| skill.title()).join(", ");
        (!skills.is_empty()).then(|| format!("{title}: {names}."))
    };
    let (questions, right) = (counted(asked as usize, "question"), asked.saturating_sub(missed));
    let lines = [
        (asked > 0).then(|| format!("{questions}, {right} right first time.")),
        listed("Weak spots", known.weak().collect()),
        listed("Missed when last asked", known.lapsed().take(FACTS_SHOWN).collect()),
    ];
    lines.into_iter().flatten().collect()
}

pub fn text(stats: &Statistics) -> Result<String, std::fmt::Error> {
    let mut out = String::new();
    match stats.set() {
        Some(set) => write_progress(&mut out, stats, set)?,
        None => writeln!(out, "{}: {}", stats.player, nothing_finished(stats))?,
    }
    let game = stats.set().map(|set| set.game).or(stats.game);
    if stats.known.tallies.overall.asked > 0 && game.is_none_or(|game| !game.about().is_guessing) {
        write_skills(&mut out, &stats.known)?;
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

fn write_skills(out: &mut String, known: &Knowledge) -> std::fmt::Result {
    const SIGNS_PER_LINE: usize = 5;
    writeln!(out, "\nSkills, over the last {SKILL_ROUNDS} sprints and storms under any rules")?;
    taught(known).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    writeln!(out, "  {:<22}{:>7}{:>7}{:>10}", "", "asked", "right", "per step")?;
    for (skill, tally) in known.tallies.broad() {
        let mastery = known.mastery(skill);
        let judged = (mastery != Mastery::Unsure).then_some(tally);
        let accuracy = percent(judged.and_then(|tally| tally.accuracy()));
        let pace = seconds(judged.and_then(|tally| tally.pace()));
        let words = mastery.words();
        writeln!(out, "  {skill:<22}{:>7}{accuracy:>7}{pace:>10}  {words}", tally.asked)?;
    }
    let key = Heat::ALL.map(Heat::legend).map(|(sign, meaning)| format!("{sign} {meaning}"));
    let mut lines = key.chunks(SIGNS_PER_LINE).map(|signs| signs.join(", "));
    writeln!(out, "\nTimes tables: {}", lines.join("\n              "))?;
    let tables = || 1..=LARGEST_TABLE;
    writeln!(out, "    {:>3}", tables().format(""))?;
    tables().try_for_each(|row| {
        let signs = tables().map(|column| known.heat(row, column).legend().0);
        writeln!(out, "{row:>4}{:>3}", signs.format(""))
    })
}

pub fn json(stats: &Statistics) -> Value {
    let Statistics { records, progress, known, .. } = stats;
    let skills = &known.tallies;
    let is_guessing = stats.set().is_some_and(|set| set.game.about().is_guessing);
    let skill = |(skill, tally): (&Skill, &Tally)| {
        json!({
            "skill": skill,
            "asked": tally.asked,
            "missed": tally.missed,
            "slow": tally.slow,
            "accuracy": tally.accuracy(),
            "step_ms": tally.pace(),
            "verdict": match *skill {
                Skill::Fact(a, b) => known.heat(a, b).legend().1,
                _ => known.mastery(*skill).words(),
            },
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
        "day_streak": progress.day_streak,
        "win_rate": progress.win_rate.filter(|_| is_guessing),
        "guess_spread": is_guessing.then_some(&progress.spread),
        "scores": progress.scores,
        "skills": skills.skills.iter().filter(|(skill, _)| !skill.is_fact()).map(skill).collect_vec(),
        "facts": skills.skills.iter().filter(|(skill, _)| skill.is_fact()).map(skill).collect_vec(),
        "weak": known.weak().collect_vec(),
        "all_rules": stats.sets.iter().map(rules).collect_vec(),
    })
}
