//! Statistics in words and figures, for the screen, for `reckon stats` and as JSON.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::columns::{Align, aligned};
use super::games::score_value;
use super::progress::{Outlook, SkillRow, latest_answers, short_date, time_played, troubles};
use crate::coach::{Breakdown, LARGEST_TABLE, Mastery, PartTime, Skill, Tally};
use crate::engine::text::{counted, or_dash, percent, seconds};
use crate::games::Progress;
use crate::session::{PlayerProgress, Statistics};
use crate::store::RuleSet;

/// How many skills' times are printed for a test.
const TIMES_PRINTED: usize = 12;

pub const NOTHING_YET: &str = "No finished rounds yet.";

pub fn heading(set: &RuleSet) -> String {
    format!("{} · {}", set.game.about().title.to_lowercase(), set.label)
}

/// What [`figures`] cover: `12 rounds since 23 Dec 2026`.
pub fn period(stats: &Statistics) -> String {
    let rounds = counted(stats.progress.scores.len(), "round");
    match stats.progress.days.first() {
        Some(&first) => format!("{rounds} since {} {}", short_date(first), first.year()),
        None => rounds,
    }
}

pub fn average_name(stats: &Statistics) -> String {
    format!("Average of last {}", stats.progress.scores.len().clamp(1, Progress::RECENT_ROUNDS))
}

/// The figures for one set of rules, each with its name.
pub fn figures(stats: &Statistics, set: &RuleSet) -> Vec<(String, String)> {
    let Statistics { records, progress, .. } = stats;
    let average = or_dash(progress.recent_average().map(|average| format!("{average:.1}")));
    let mut figures = vec![
        (average_name(stats), average),
        ("Record".into(), or_dash(records.best.map(|best| set.game.result(&best)))),
    ];
    if set.game.asks_questions() {
        figures.push(("Right first time".into(), percent(progress.accuracy)));
        figures.push(("Fastest answer".into(), seconds(records.fastest)));
    } else {
        figures.push(("Win rate".into(), percent(progress.win_rate)));
        figures.push(("Day streak".into(), counted(stats.person.day_streak, "day")));
    }
    figures
}

/// A weak part is marked, so that colour is not the only sign.
pub fn part_name(time: &PartTime) -> String {
    let name = time.part.skill().map(|skill| skill.to_string()).unwrap_or_default();
    format!("{} {name}", if time.is_weak { '!' } else { ' ' })
}

/// `+2.4`, or nothing if it is too little to show.
pub fn to_gain(time: &PartTime) -> String {
    if time.to_gain >= 0.05 { format!("+{:.1}", time.to_gain) } else { String::new() }
}

/// What a test's times cover.
pub fn answers_timed(breakdown: &Breakdown) -> String {
    let place = if breakdown.has_training { "with training" } else { "in real rounds" };
    format!("last {}, {place}", counted(breakdown.answers, "answer"))
}

/// What stands in place of the figures when no set of rules is shown.
pub fn nothing_finished(stats: &Statistics) -> String {
    match stats.game {
        _ if stats.sets.is_empty() && stats.person.model.answers() > 0 => {
            "No scores yet. Train and practice keep none.".into()
        }
        _ if stats.sets.is_empty() => NOTHING_YET.into(),
        Some(game) => format!("No finished rounds of {} yet.", game.about().title),
        None => "No finished rounds under those rules yet.".into(),
    }
}

pub fn text(stats: &Statistics) -> Result<String, std::fmt::Error> {
    let mut out = String::new();
    let is_about_questions = stats.game.is_none_or(|game| game.asks_questions());
    if stats.person.model.answers() > 0 && is_about_questions {
        write_person(&mut out, &stats.player, &stats.person)?;
    }
    match stats.set() {
        Some(set) => write_scores(&mut out, stats, set)?,
        None => writeln!(out, "{}: {}", stats.player, nothing_finished(stats))?,
    }
    let others =
        stats.sets.iter().filter(|&set| Some(set) != stats.set() && set.rounds > 0).collect_vec();
    if !others.is_empty() {
        writeln!(out, "\nOther rules")?;
    }
    for set in others {
        let rounds = counted(set.rounds, "round");
        writeln!(out, "  reckon stats {:<6} {} ({rounds})", set.latest, heading(set))?;
    }
    Ok(out)
}

fn write_scores(out: &mut String, stats: &Statistics, set: &RuleSet) -> std::fmt::Result {
    const SCORES_SHOWN: usize = 15;
    writeln!(out, "{} · {} · {}", stats.player, heading(set), period(stats))?;
    for (name, value) in figures(stats, set) {
        writeln!(out, "  {name:<20}{value}")?;
    }
    writeln!(
        out,
        "  {:<20}{}",
        "Latest scores",
        stats.progress.scores.iter().tail(SCORES_SHOWN).join(" ")
    )?;
    if !set.game.asks_questions() {
        for (&guesses, wins) in &stats.progress.spread {
            writeln!(out, "  {:<20}{wins}", format!("Won in {}", counted(guesses, "guess")))?;
        }
    }
    let Some(test) = &stats.test else { return Ok(()) };
    if let Some(target) = test.target {
        writeln!(out, "  {:<20}{target}", "Target")?;
    }
    if let Some(forecast) = &test.forecast {
        writeln!(out, "  {:<20}{}", "Forecast", forecast.summary())?;
    }
    if !test.breakdown.times.is_empty() {
        let row = |time: &PartTime| [part_name(time), time.each.shown(1), to_gain(time)];
        let rows = test.breakdown.times.iter().take(TIMES_PRINTED).map(row).collect();
        let titles = [("", Align::Left), ("each", Align::Right), ("to gain", Align::Right)];
        let table = aligned(titles, rows);
        write!(out, "\nWhere the time goes: {}\n{table}", answers_timed(&test.breakdown))?;
    }
    Ok(())
}

fn write_person(out: &mut String, player: &str, person: &PlayerProgress) -> std::fmt::Result {
    let (outlook, overall) = (Outlook::of(person), Tally::of(person.model.log().answers()));
    let rounds = person.model.log().headings().count();
    let last_rounds =
        if rounds == 1 { "Last round".into() } else { format!("Last {rounds} rounds") };
    let up_next = outlook.up_next.iter().join(", ");
    writeln!(out, "{player} · progress")?;
    for (name, text) in [
        ("This week".into(), time_played(person.this_week).join(" · ")),
        ("Last week".into(), time_played(person.last_week).join(" · ")),
        ("In a row".into(), counted(person.day_streak, "day")),
        (last_rounds, format!("{overall} right first time")),
        ("Secure".into(), outlook.secure_names().join(", ")),
        ("Up next".to_string(), up_next),
    ] {
        if !text.is_empty() {
            writeln!(out, "  {name:<20}{text}")?;
        }
    }
    if !outlook.learning.is_empty() {
        writeln!(out, "\nLearning now: {}", latest_answers())?;
    }
    for row in &outlook.learning {
        write_skill(out, row)?;
    }
    for sentence in troubles(person) {
        writeln!(out, "  {sentence}")?;
    }
    if Skill::table_facts().any(|fact| person.model.has_started(fact)) {
        let key = Mastery::ALL.map(|mastery| format!("{} {}", mastery.sign(), mastery.words()));
        writeln!(out, "\nTimes tables: {}", key.join(", "))?;
        let tables = || 1..=LARGEST_TABLE;
        writeln!(out, "    {:>3}", tables().format(""))?;
        for row in tables() {
            let sign = |by| person.model.mastery(Skill::fact(row, by), &outlook.needs).sign();
            writeln!(out, "{row:>4}{:>3}", tables().map(sign).format(""))?;
        }
    }
    writeln!(out)
}

fn write_skill(out: &mut String, row: &SkillRow) -> std::fmt::Result {
    let each = row.each.map(|_| format!(", {} each", row.time())).unwrap_or_default();
    let verdict = row.verdict().map(|verdict| format!(" {verdict}")).unwrap_or_default();
    writeln!(out, "  {}: {} right first time{each}.{verdict}", row.skill, row.tally)?;
    for note in row.notes().iter() {
        writeln!(out, "    {note}")?;
    }
    Ok(())
}

pub fn json(stats: &Statistics) -> Value {
    let Statistics { records, progress, person, .. } = stats;
    let has_a_secret = stats.set().is_some_and(|set| !set.game.asks_questions());
    let (tallies, needs) = (Tally::by_skill(person.model.log().answers()), person.model.needs());
    let skill = |skill: Skill| {
        let tally = tallies.get(&skill).copied().unwrap_or_default();
        json!({
            "skill": skill,
            "asked": tally.asked,
            "missed": tally.missed,
            "slow": tally.slow,
            "accuracy": tally.accuracy(),
            "step_ms": tally.pace(),
            "verdict": person.model.mastery(skill, &needs).id(),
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
        "recent_average": progress.recent_average(),
        "accuracy": progress.accuracy,
        "day_streak": person.day_streak,
        "win_rate": if has_a_secret { progress.win_rate } else { None },
        "guess_spread": has_a_secret.then_some(&progress.spread),
        "scores": progress.scores,
        "skills": Skill::all().sorted_by_key(|skill| skill.is_in_course()).map(skill).collect_vec(),
        "facts": Skill::table_facts().map(skill).collect_vec(),
        "weak": person.model.weak(),
        "forecast": stats.test.as_ref().and_then(|it| Some(it.forecast.as_ref()?.score.round())),
        "target": stats.test.as_ref().and_then(|test| test.target),
        "all_rules": stats.sets.iter().filter(|set| set.rounds > 0).map(rules).collect_vec(),
    })
}
