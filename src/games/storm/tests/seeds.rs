//! What holds for any seed and any play.

use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;

use super::players::{Played, Player, mash};
use crate::engine::{Input, Millis, PlayVersion, Seed};
use crate::games::common::rules::Asked;
use crate::games::storm::{Event, LANES, MAX_LABEL_CHARS, MAX_METEORS, Rules, Storm};
use crate::games::{AnyGame, Deal, GameRules, Origin, Playable, Recording, Round};
use crate::questions::{Operator, Question, Source, Weighting};
use crate::testing::{any_input, rules, seeded};

/// Each wave's beginning, and each question, as they came.
fn shown(played: &Played) -> Vec<String> {
    let shown = played.events.iter().filter_map(|(_, event)| match event {
        Event::WaveBegan(number) => Some(format!("wave {number}")),
        Event::Incoming(meteor) => Some(meteor.question.to_string()),
        _ => None,
    });
    shown.collect()
}

#[test]
fn a_seed_keeps_its_questions() {
    let played = Player::INSTANT.play(&rules("waves = 14"), 42);
    let openers = shown(&played).into_iter().tuple_windows().filter(|(a, _)| a.starts_with('w'));
    assert_eq!(
        openers.map(|(_, question)| question).join(", "),
        "8 + 1, 6 - 6, 7 + 9, 2 * 8, 3 * 5, 15 - 11, 21 - 3, 3 + 22, 9 - 6 + 6, 8 + 7 - 4, \
         6 + 8 + 4, 9 * 2 + 2, 7 - 1 * 4, 4 - 99 / 9"
    );
}

/// A recording holds only questions and inputs, so it replays only while the rules stay the same.
#[test]
fn the_same_play_keeps_its_result() {
    let summary = Player::taking(1).play(&Rules::default(), 42).engine.summary();
    assert_eq!(
        format!("{} in {}", (Rules::ABOUT.result)(&summary), summary.elapsed),
        "119810, wave 19 in 289.771"
    );
}

#[test]
fn the_questions_and_their_order_are_the_same_however_they_are_played() {
    let rules = rules("wave = 9\nwaves = 4\nlives = 9");
    for seed in 0..10 {
        let all = shown(&Player::INSTANT.play(&rules, seed));
        let others = [1, 3, 4].map(|seconds| Player::taking(seconds).play(&rules, seed));
        for other in others.iter().chain([&mash(&rules, seed, 20)]) {
            assert!(all.starts_with(&shown(other)), "seed {seed}");
        }
    }
}

#[test]
fn a_wave_asks_the_same_from_any_start() {
    for questions in ["", "operators = 1\ntables = [7]"] {
        let from =
            |start| shown(&Player::INSTANT.play(&rules(&format!("{start}\n{questions}")), 3));
        assert!(from("waves = 6").ends_with(&from("wave = 5\nwaves = 2")));
    }
}

#[test]
fn a_game_that_outlives_its_recording_goes_on_from_the_seed() {
    let rules: Rules = rules("waves = 4");
    let texts = Played::seeded(&rules, 5).storm().asked();
    let storm = rules.clone().recorded(&Asked {
        version: PlayVersion::default(),
        seed: Seed(5),
        texts: &texts,
        own_words: false,
        lettering: None,
        teaching: &Default::default(),
    });
    let raced = Player::INSTANT.play_until(Played::new(storm.unwrap()), 5, |_| false);
    assert_eq!(shown(&raced), shown(&Player::INSTANT.play(&rules, 5)));
}

#[test]
fn a_recorded_question_must_fit_a_meteor() {
    let is_taken = |text: &str| {
        let asked = Asked {
            version: PlayVersion::default(),
            seed: Seed(0),
            texts: &[text.into()],
            own_words: false,
            lettering: None,
            teaching: &Default::default(),
        };
        Rules::default().recorded(&asked).is_ok()
    };
    assert!(is_taken(&"1".repeat(MAX_LABEL_CHARS)));
    assert!(!is_taken(&"1".repeat(MAX_LABEL_CHARS + 1)));
    assert!(!is_taken("7 * 8 | 54 | 56 | 64 | 66"));
}

#[derive(Debug)]
struct Products;

impl Weighting for Products {
    fn weight(&self, question: &Question) -> u32 {
        if question.equation().operators() == [Operator::Multiply] { 100 } else { 1 }
    }
}

#[test]
fn a_drill_leans_and_replays_with_no_coach() {
    let deal = Deal { source: Source::Weighted(Arc::new(Products)), ..Deal::seeded(Seed(0)) };
    let storm = rules::<Rules>("wave = 3\nwaves = 2").deal(deal).unwrap();
    let played = Player::taking(2).play_until(Played::new(storm.clone()), 0, |_| false);
    let asked = played.storm().asked();
    assert!(asked.iter().filter(|text| text.contains('*')).count() * 4 > asked.len() * 3);
    let mut round = Round::new(Origin::default(), storm);
    for timed in played.engine.log() {
        round.engine.update(timed.at, Some(timed.input.clone()));
    }
    round.engine.update(played.engine.now(), None);
    let replay = Recording::of(&round).replay().unwrap();
    assert_eq!(replay.finished().summary(), played.engine.summary());
}

fn storm_of(round: &Round) -> &Storm {
    let AnyGame::Storm(storm) = round.game() else { panic!("not a storm") };
    storm
}

/// An input, or a shot at the meteor so many up from the lowest.
fn any_move() -> impl Strategy<Value = Result<Input, usize>> {
    prop_oneof![1 => any_input().prop_map(Ok), 1 => Just(Ok(Input::Resume)), 5 => (0..3_usize).prop_map(Err)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn the_sky_keeps_its_bounds_frames_change_nothing_and_a_replay_is_exact(
        (seed, wave, pace) in (any::<u64>(), 1..=50, 25..=400),
        questions in prop::sample::select(&["", "max = 2", "operators = 1\nnumbers = 'fractions'"][..]),
        moves in prop::collection::vec((0..900_u64, any_move()), 0..150),
    ) {
        let rules: Rules = rules(&format!("lives = 9\nwave = {wave}\npace = {pace}\n{questions}"));
        let origin = Origin { seed: Seed(seed), ..Origin::default() };
        let mut played = Round::new(origin, rules.deal(Deal::seeded(Seed(seed))).unwrap());
        let (mut framed, mut at) = (played.clone(), Millis::ZERO);
        for (wait, chosen) in moves.into_iter().chain([(700, Ok(Input::End))]) {
            let frames = (0..=wait).step_by(70).map(|part| at + Millis(part));
            let mut events = frames.flat_map(|at| framed.engine.update(at, None)).collect_vec();
            at = at + Millis(wait);
            let (storm, now) = (storm_of(&framed), framed.engine.now());
            let sky = storm.meteors(now).collect_vec();
            prop_assert!(sky.len() <= MAX_METEORS && sky.iter().all(|meteor| meteor.lane < LANES));
            prop_assert!(sky.iter().map(|meteor| meteor.lane).all_unique());
            prop_assert!(sky.is_sorted_by(|lower, higher| lower.fallen >= higher.fallen));
            if sky.is_empty() && let Some(due) = framed.engine.deadline() {
                prop_assert!(due - at <= Millis(2500));
            }
            let aim = |up: usize| Some(Input::line(&sky.get(up).or(sky.first())?.question.answer_text()));
            let input = chosen.map_or_else(aim, Some);
            events.extend(framed.engine.update(at, input.clone()));
            prop_assert_eq!(played.engine.update(at, input), events);
        }
        let spent: Millis = played.turns().iter().map(|turn| turn.time).sum();
        prop_assert!(spent <= played.engine.now());

        let stored = serde_json::to_string(&Recording::of(&played)).unwrap();
        let replay = serde_json::from_str::<Recording>(&stored).unwrap().replay().unwrap();
        prop_assert_eq!(replay.finished().summary(), played.summary());
        prop_assert_eq!(replay.finished().turns(), played.turns());
    }
}
