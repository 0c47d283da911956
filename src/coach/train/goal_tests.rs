//! Training for a test, with simulated candidates.

use itertools::Itertools;
use jiff::ToSpan;

use super::goal::Preparation;
use super::*;
use crate::coach::model::tests::players::{DAY, Flaw, FlawedPlayer};
use crate::coach::{PlayerModel, RoundHeading, Skill, Turn};
use crate::engine::{Millis, Seed};
use crate::questions::{Questions, Source};
use crate::testing::{preset, skill};

struct Examinee {
    player: FlawedPlayer,
    goal: TestGoal,
    model: PlayerModel,
    rounds: u64,
}

impl Examinee {
    /// They take 2.5 s at any question, but for their `flaws`.
    fn new(test: &str, seed: u64, flaws: &[(&str, Flaw)]) -> Self {
        let flaws = flaws.iter().map(|&(id, flaw)| (skill(id), flaw)).collect_vec();
        let mut player = FlawedPlayer::new(seed, &flaws);
        (player.pace, player.growth, player.moods) = (2500.0, 0.0, 0.0);
        let goal = preset(test).as_goal(test.into(), test.into());
        Self { player, goal, model: PlayerModel::default(), rounds: 1000 * seed }
    }

    fn answer_the_test(&mut self, count: usize) -> Vec<Turn> {
        self.rounds += 1;
        let questions = Questions::new(&self.goal.ask, Seed(self.rounds), Source::Seeded).unwrap();
        self.player.play(questions.take(count))
    }

    /// The answers that come within two minutes.
    fn zetamac(&mut self) -> Vec<Turn> {
        let mut clock = Millis::ZERO;
        let in_time = |turn: &Turn| {
            clock = clock + turn.time;
            clock <= Millis::from_seconds(120)
        };
        self.answer_the_test(70).into_iter().take_while(in_time).collect()
    }

    fn sit_zetamac(&mut self, days: i64) {
        let turns = self.zetamac();
        let heading = RoundHeading {
            day: DAY + days.days(),
            rules_key: self.goal.rules_key.clone(),
            trains_for: None,
            score: Some(turns.len() as f64),
        };
        self.model = self.model.clone().after(heading, &turns);
    }

    /// The trainer after a sitting of `count` questions, and its turns.
    fn train(&mut self, days: i64, count: usize) -> (Trainer, Vec<Turn>) {
        let (day, aim) = (DAY + days.days(), Aim::Test(self.goal.clone().into()));
        self.rounds += 1;
        let mut trainer = Trainer::new(self.model.clone().on(day), aim, Seed(self.rounds));
        let mut turns = Vec::new();
        for number in 0..count {
            let question = trainer.next_question(number as f64 / count as f64);
            turns.extend(self.player.play(std::iter::once(question)));
            trainer.learn(&turns[number]);
        }
        let trains_for = Some(self.goal.name.clone());
        let heading = RoundHeading { day, trains_for, ..RoundHeading::default() };
        self.model = self.model.clone().after(heading, &turns);
        (trainer, turns)
    }
}

const SLOW_DIVISORS: [&str; 3] = ["dividing by 7", "dividing by 8", "dividing by 12"];

fn share_of_time(turns: &[Turn], skill: Skill) -> f64 {
    let own = turns.iter().filter(|turn| Skill::of(&turn.question).contains(&skill));
    own.map(|turn| turn.time.0 as f64).sum::<f64>()
        / turns.iter().map(|turn| turn.time.0 as f64).sum::<f64>()
}

#[test]
fn the_forecast_is_within_5_percent_of_the_mean_score_before_and_after_a_sitting() {
    let mut sam = Examinee::new("zetamac", 1, &SLOW_DIVISORS.map(|id| (id, Flaw::Slow(2.3))));
    let mean = (0..60).map(|_| sam.zetamac().len() as f64).sum::<f64>() / 60.0;
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for day in 0..10 {
        let (trainer, _) = sam.train(day, 100);
        before.extend(trainer.first_forecast().map(|forecast| forecast.score));
        after.push(trainer.forecast().unwrap().score);
        sam.sit_zetamac(day);
    }
    for forecasts in [before, after] {
        let error = forecasts.iter().map(|it| (it / mean - 1.0).abs()).sum::<f64>();
        assert!(error <= 0.05 * forecasts.len() as f64, "{forecasts:?} for {mean}");
    }
}

#[test]
fn the_forecast_keeps_up_with_a_candidate_who_gets_quicker() {
    for sits_the_test in [true, false] {
        let mut sam = Examinee::new("zetamac", 6, &[]);
        for day in 0..7 {
            sam.player.pace = 3400.0 - 200.0 * day as f64;
            sam.train(day, 150);
            if sits_the_test {
                sam.sit_zetamac(day);
            }
        }
        let mean = (0..40).map(|_| sam.zetamac().len() as f64).sum::<f64>() / 40.0;
        let forecast = Preparation::new(sam.goal, &sam.model, Seed(0)).forecast().unwrap().score;
        assert!((forecast / mean - 1.0).abs() < 0.1, "{forecast} for {mean}");
    }
}

#[test]
fn real_rounds_count_for_most_and_nothing_is_forecast_from_other_play() {
    let mut sam = Examinee::new("zetamac", 2, &[]);
    let turns = sam.answer_the_test(100);
    sam.model = sam.model.clone().after_round(DAY, &turns);
    assert_eq!(sam.train(0, 100).0.first_forecast(), None);
    // He freezes in the test itself.
    sam.player.pace *= 2.0;
    for _ in 0..5 {
        sam.sit_zetamac(0);
    }
    let real = sam.model.log().headings().filter_map(|it| it.score).sum::<f64>() / 5.0;
    sam.player.pace /= 2.0;
    let forecast = sam.train(1, 200).0.forecast().unwrap().score;
    assert!((real..1.05 * real).contains(&forecast), "{forecast} for {real}");
}

fn assert_slow_kinds_are_trained_and_named(test: &str, ids: &[&str]) {
    let flaws = ids.iter().map(|&id| (id, Flaw::Slow(2.0))).collect_vec();
    let mut sam = Examinee::new(test, 3, &flaws);
    let usual = sam.answer_the_test(2000);
    sam.train(0, 500);
    let (trainer, turns) = sam.train(1, 500);
    let forecast = trainer.forecast().unwrap();
    for (skill, _) in sam.player.flaws {
        let times = share_of_time(&turns, skill) / share_of_time(&usual, skill);
        assert!(times >= 1.5, "{skill} has {times} times its share");
        assert!(forecast.summary().contains(&skill.to_string()), "{forecast:?}");
    }
}

#[test]
fn slow_divisors_get_more_than_their_share_and_are_named() {
    assert_slow_kinds_are_trained_and_named("zetamac", &SLOW_DIVISORS);
}

#[test]
fn so_does_a_slow_pattern_of_sequence() {
    assert_slow_kinds_are_trained_and_named("sequences", &["growing gaps"]);
}

#[test]
fn so_does_a_whole_operation() {
    assert_slow_kinds_are_trained_and_named("zetamac", &["subtracting"]);
}

#[test]
fn the_breakdown_has_each_operation_and_what_it_would_gain() {
    let mut sam = Examinee::new("zetamac", 4, &[("borrowing", Flaw::Slow(3.0))]);
    for _ in 0..12 {
        sam.sit_zetamac(0);
    }
    let times = Preparation::new(sam.goal, &sam.model, Seed(0)).breakdown().times;
    let names = times.iter().map(|time| time.part.skill().unwrap().id()).collect_vec();
    assert_eq!([&names[0], &names[4]], ["subtracting", "borrowing"]);
    assert!(times[4].is_weak && times[4].to_gain > 4.0, "{:?}", times[4]);
    assert!(!names.iter().any(|name| name.contains("to 10")), "{names:?}");
}

#[test]
fn a_test_with_choices_is_trained_with_them_and_without() {
    let (_, turns) = Examinee::new("80in8", 5, &[]).train(0, 60);
    let with_choices = turns.iter().filter(|turn| turn.question.choices().next().is_some());
    assert!((30..=45).contains(&with_choices.count()));
}
