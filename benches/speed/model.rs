//! How well the model of a player predicts real people whom it wasn't fitted to.
//!
//! `RECKON_ANSWERS` is the path of a CSV file of answers to `a × b`, each person's in order, with the
//! columns `person`, `a`, `b`, `typed` and `ms`. The figures in the manual are for Soh Mei Ling's,
//! from github.com/sohmeiling/multiplication_stroop.

use std::collections::{BTreeMap, HashMap};

use itertools::{Itertools, iproduct};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::table::row;

#[derive(Deserialize)]
struct TimedAnswer {
    person: u32,
    a: u32,
    b: u32,
    typed: u32,
    ms: u64,
}

impl TimedAnswer {
    /// As `stats --json` names it.
    fn fact(&self) -> String {
        format!("{}x{}", self.a.min(self.b), self.a.max(self.b))
    }

    fn is_right(&self) -> bool {
        self.typed == self.a * self.b
    }
}

/// The chance of a right answer at each fact.
type Chances = HashMap<String, f64>;

/// How many real wrong answers get a slip's name, and how many arbitrary ones.
fn report_slips(answers: &[TimedAnswer]) {
    let sandbox = Sandbox::new();
    let report = |name: &str, wrong: Vec<(u32, u32, u32)>| {
        let explained =
            |(a, b, typed): &(_, _, _)| sandbox.stdout(&format!("explain {a}*{b}={typed}"));
        let named = wrong.iter().filter(|it| explained(it).starts_with("Slip: ")).count();
        let share = 100.0 * named as f64 / wrong.len() as f64;
        row(&format!("slips named, of {} {name}", wrong.len()), format!("{share:.1}%"));
    };
    let real = answers.iter().filter(|it| !it.is_right()).map(|it| (it.a, it.b, it.typed));
    report("real wrong answers", real.collect());
    let arbitrary = iproduct!(2..=9, 2..=9, 1..=99).filter(|(a, b, typed)| a * b != *typed);
    report("arbitrary ones", arbitrary.collect());
}

pub fn run() {
    let Some(path) = std::env::var_os("RECKON_ANSWERS") else {
        return row("real answers", "not measured; set RECKON_ANSWERS to their file");
    };
    let answers = csv::Reader::from_path(path).unwrap().into_deserialize().map(Result::unwrap);
    let answers: Vec<TimedAnswer> = answers.collect();
    report_slips(&answers);
    // scripts/fit-tables leaves out the same people.
    let (judged, fitted): (Vec<TimedAnswer>, Vec<_>) =
        answers.into_iter().partition(|it: &TimedAnswer| it.person.is_multiple_of(3));
    let people = BTreeMap::from_iter(judged.into_iter().into_group_map_by(|answer| answer.person));
    let report = |name: &str, predictor: &dyn Fn(&[TimedAnswer]) -> Chances| {
        let mut predictions = Vec::new();
        for answers in people.values() {
            let (first_half, second_half) = answers.split_at(answers.len() / 2);
            let chances = predictor(first_half);
            predictions.extend(second_half.iter().map(|it| (chances[&it.fact()], it.is_right())));
        }
        let name = format!("{name}, {} answers by {} people", predictions.len(), people.len());
        row(&name, format!("AUC {:.3}, log-loss {:.4}", auc(&predictions), log_loss(&predictions)));
    };
    report("a plain rating", &|answers| plain_rating(&fitted, answers));
    report("Reckon", &reckon);
}

/// Each fact's log-odds among `others`, plus a rating for the person and one for the person and fact.
fn plain_rating(others: &[TimedAnswer], own: &[TimedAnswer]) -> Chances {
    let log_odds = |answers: Vec<&TimedAnswer>| {
        let right = answers.iter().filter(|answer| answer.is_right()).count();
        ((right as f64 + 0.5) / ((answers.len() - right) as f64 + 0.5)).ln()
    };
    let by_fact = others.iter().into_group_map_by(|answer| answer.fact());
    let mut facts: Chances = by_fact.into_iter().map(|(fact, all)| (fact, log_odds(all))).collect();
    let (mut person, logistic) = (0.0, |x: f64| 1.0 / (1.0 + (-x).exp()));
    for (count, answer) in own.iter().enumerate() {
        let fact = facts.get_mut(&answer.fact()).unwrap();
        let surprise = f64::from(answer.is_right()) - logistic(*fact + person);
        person += surprise / (1.0 + 0.05 * count as f64);
        *fact += surprise;
    }
    facts.into_iter().map(|(fact, rating)| (fact, logistic(rating + person))).collect()
}

/// Imports `answers` as a round that was played just now, and reads the statistics.
fn reckon(answers: &[TimedAnswer]) -> Chances {
    let mut clock = 0;
    let input = |answer: &TimedAnswer| {
        clock += answer.ms;
        format!("{clock} line {}", answer.typed)
    };
    let inputs = answers.iter().map(input).collect_vec();
    let file = json!({
        "format": "reckon replay",
        "version": 1,
        "player": "Ada",
        "played_at": format!("{}T00:00:00+00:00", jiff::ZonedDateTime::now().date()),
        "recording": {
            "game": "math", "seed": "1", "mode": "seeded", "preset": null, "daily": null, "own_words": false,
            "rules": {"questions": answers.len(), "seconds": "off", "retry": false},
            "questions": answers.iter().map(|it| format!("{} * {}", it.a, it.b)).collect_vec(),
            "inputs": inputs,
            "result": {
                "ending": "completed",
                "score": answers.iter().filter(|answer| answer.is_right()).count(),
                "elapsed_ms": clock,
            },
        },
    });
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("round.json"), file.to_string()).unwrap();
    sandbox.stdout("import round.json");
    let stats: Value = serde_json::from_str(&sandbox.stdout("stats --json --player Ada")).unwrap();
    let chance =
        |fact: &Value| (fact["skill"].as_str().unwrap().into(), fact["chance"].as_f64().unwrap());
    stats["facts"].as_array().unwrap().iter().map(chance).collect()
}

/// How often a right answer was given a higher chance than a wrong one.
fn auc(predictions: &[(f64, bool)]) -> f64 {
    let (right, wrong): (Vec<&(f64, bool)>, Vec<_>) = predictions.iter().partition(|it| it.1);
    let pairs = right.iter().cartesian_product(&wrong);
    let won: f64 =
        pairs.map(|(right, wrong)| f64::from(right.0.total_cmp(&wrong.0) as i8 + 1) / 2.0).sum();
    won / (right.len() * wrong.len()) as f64
}

fn log_loss(predictions: &[(f64, bool)]) -> f64 {
    let loss =
        |&(chance, is_right): &(f64, bool)| -(if is_right { chance } else { 1.0 - chance }).ln();
    predictions.iter().map(loss).sum::<f64>() / predictions.len() as f64
}
