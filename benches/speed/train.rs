//! Train with simulated learners, against the same minutes of plain rounds; and how fast it chooses.

#[path = "../../tests/support/learner.rs"]
mod learner;

use std::collections::HashMap;
use std::io::{Read, Write};
use std::process::Stdio;
use std::time::Instant;

use itertools::Itertools;
use rusqlite::Connection;
use serde_json::Value;

use self::learner::{LEVELS, Learner, grade};
use crate::history::DATABASE;
use crate::sandbox::{Sandbox, last_word};
use crate::table::{millis, row};

const LEARNERS: u64 = 8;
const DAYS: u32 = 14;
const DAILY_MILLIS: u64 = 600_000;
/// The share right first time is counted from this question of the first day.
const PLACED_BY: usize = 25;
/// Each learner also plays every one of these, and the best for their level is reported.
const PRESETS: [&str; 4] = ["starter", "tables", "zetamac", "80in8"];

/// One answer by a learner.
struct SimulatedAnswer {
    is_right: bool,
    millis: u64,
}

/// `7 * ? = 56` for the prompt `7 * ? = 56, ? = `.
fn question_in(prompt: &str) -> &str {
    prompt.trim_end_matches(" = ").trim_end_matches(", ?")
}

pub fn run() {
    let sandbox = Sandbox::new();
    time_choosing(&sandbox);
    let streams = PRESETS.map(|preset| questions_of(&sandbox, preset));
    let exam = streams.iter().flat_map(|stream| &stream[..400]).into_group_map_by(|it| grade(it).0);
    // Every grade counts alike.
    let mark = |learner: &Learner| {
        mean(exam.values().map(|questions| mean(questions.iter().map(|it| learner.chance(it)))))
    };
    let mut answers = HashMap::new();
    for level in LEVELS {
        let (mut shares, mut gains) = (Vec::new(), Vec::new());
        for seed in 0..LEARNERS {
            let untaught = Learner::new(level, seed);
            let (trained, days) = train(untaught.clone(), seed, &mut answers);
            let counted = days.iter().flatten().skip(PLACED_BY);
            shares.push(100.0 * mean(counted.map(|answer| f64::from(answer.is_right))));
            let plain =
                streams.each_ref().map(|stream| play_plainly(untaught.clone(), stream, &days));
            gains.push(
                itertools::chain([trained], plain)
                    .map(|it| 100.0 * (mark(&it) - mark(&untaught)))
                    .collect_vec(),
            );
        }
        let (least, most) = shares.iter().copied().minmax().into_option().unwrap();
        let gain = |arm: usize| mean(gains.iter().map(|gains| gains[arm]));
        let plain =
            PRESETS.iter().zip(1..).map(|(preset, arm)| format!("{preset} {:+.1}", gain(arm)));
        let name = |what| format!("{}: {what}", level.0);
        row(&name("right first time"), format!("{least:.0}% to {most:.0}%"));
        row(&name("points gained"), format!("Train {:+.1}; {}", gain(0), plain.format(", ")));
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values = values.collect_vec();
    values.iter().sum::<f64>() / values.len() as f64
}

/// A whole round through a pipe, over its questions. That includes learning from each answer.
fn time_choosing(sandbox: &Sandbox) {
    const QUESTIONS: u32 = 5000;
    let time = |aim: &str, count: u32| {
        let start = Instant::now();
        let command = format!("train --no-save --questions {count}{aim}");
        sandbox.reply(&command, &"skip\n".repeat(count as usize));
        millis(start.elapsed() / count)
    };
    row("choosing a question", time("", QUESTIONS));
    row("choosing a factorial", time(" --skill factorials", QUESTIONS));
    row("starting on hard-sequences", time(" --preset hard-sequences", 1));
}

fn questions_of(sandbox: &Sandbox, preset: &str) -> Vec<String> {
    const COUNT: usize = 10_000;
    let flags = format!(
        "--preset {preset} --seed 1 --questions {COUNT} --set skip=true --set choices=false"
    );
    let printed = sandbox.reply(&format!("math --no-save {flags}"), &"skip\n".repeat(COUNT));
    printed
        .lines()
        .filter_map(|line| Some(question_in(line.split_once("Skipped")?.0).into()))
        .collect()
}

/// The learner on the day after they have played `questions` for as long as `days` of Train took.
fn play_plainly(
    mut learner: Learner,
    questions: &[String],
    days: &[Vec<SimulatedAnswer>],
) -> Learner {
    let mut questions = questions.iter().cycle();
    for day in days {
        let (allowed, mut spent) = (day.iter().map(|answer| answer.millis).sum::<u64>(), 0);
        while spent < allowed {
            spent += learner.answer(questions.next().unwrap()).1;
        }
        learner.day += 1;
    }
    learner
}

/// The learner on the day after a fortnight of Train, and each day's answers.
fn train(
    mut learner: Learner,
    seed: u64,
    right_answers: &mut HashMap<String, String>,
) -> (Learner, Vec<Vec<SimulatedAnswer>>) {
    let (sandbox, mut days, mut count) = (Sandbox::new(), Vec::new(), 60);
    for day in 0..DAYS {
        let command = format!("train --questions {count} --seed {}", seed * 100 + u64::from(day));
        let answers = play_round(&sandbox, &command, &mut learner, right_answers);
        end_the_day(&sandbox, &answers);
        count = count * DAILY_MILLIS / answers.iter().map(|answer| answer.millis).sum::<u64>();
        days.push(answers);
        learner.day += 1;
    }
    (learner, days)
}

fn play_round(
    sandbox: &Sandbox,
    command: &str,
    learner: &mut Learner,
    right_answers: &mut HashMap<String, String>,
) -> Vec<SimulatedAnswer> {
    let mut command = sandbox.reckon(command);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (mut answers, mut printed, mut chunk) = (Vec::new(), String::new(), [0; 1024]);
    while let count @ 1.. = output.read(&mut chunk).unwrap() {
        printed += &String::from_utf8_lossy(&chunk[..count]);
        if !printed.ends_with(" = ") {
            continue;
        }
        let question = question_in(printed.lines().next_back().unwrap()).to_owned();
        let (is_right, millis) = learner.answer(&question);
        let right =
            right_answers.entry(question).or_insert_with_key(|question| solve(sandbox, question));
        writeln!(input, "{}", if is_right { right } else { "skip" }).unwrap();
        answers.push(SimulatedAnswer { is_right, millis });
        printed.clear();
    }
    assert!(child.wait().unwrap().success());
    answers
}

fn solve(sandbox: &Sandbox, question: &str) -> String {
    let output = sandbox.reckon("explain --").arg(question).output().unwrap();
    last_word(&String::from_utf8_lossy(&output.stdout)).unwrap()
}

/// A pipe answers at once, so the round just saved is given the learner's own times. Then the
/// whole history moves a day into the past.
fn end_the_day(sandbox: &Sandbox, answers: &[SimulatedAnswer]) {
    let database = Connection::open(sandbox.path(DATABASE)).unwrap();
    let latest = "SELECT game, recording FROM recordings ORDER BY game DESC";
    let (id, text): (i64, String) = database.query_row(latest, [], |row| row.try_into()).unwrap();
    let (mut recording, mut clock): (Value, u64) = (serde_json::from_str(&text).unwrap(), 0);
    for (input, answer) in recording["inputs"].as_array_mut().unwrap().iter_mut().zip_eq(answers) {
        clock += answer.millis;
        *input = format!("{clock} {}", input.as_str().unwrap().split_once(' ').unwrap().1).into();
    }
    recording["result"]["elapsed_ms"] = clock.into();
    database
        .execute(
            "UPDATE recordings SET recording = ?2 WHERE game = ?1",
            (id, recording.to_string()),
        )
        .unwrap();
    let age = "UPDATE games SET played_at = date(substr(played_at, 1, 10), '-1 day') || substr(played_at, 11);
               DELETE FROM models";
    database.execute_batch(age).unwrap();
}
