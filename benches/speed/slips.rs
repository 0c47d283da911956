//! How many of real people's wrong answers are put down to a slip.
//!
//! `RECKON_ANSWERS` is the path of a CSV file of answers to `a × b`, with the columns `a`, `b` and
//! `typed`. The figures in the manual are for Soh Mei Ling's,
//! from github.com/sohmeiling/multiplication_stroop.

use itertools::iproduct;
use serde::Deserialize;

use crate::sandbox::Sandbox;
use crate::table::row;

#[derive(Deserialize)]
struct RealAnswer {
    a: u32,
    b: u32,
    typed: u32,
}

impl RealAnswer {
    fn is_right(&self) -> bool {
        self.typed == self.a * self.b
    }
}

/// How many real wrong answers get a slip's name, and how many arbitrary ones.
fn report_slips(answers: &[RealAnswer]) {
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
    let answers: Vec<RealAnswer> = answers.collect();
    report_slips(&answers);
}
