//! What a storm tells the coach.

use itertools::Itertools;

use super::players::Played;
use crate::coach::{PlayerModel, Skill, Tally, Turn};
use crate::engine::{Input, Millis};
use crate::games::Playable;
use crate::questions::Notation;

/// They appear 10 s apart, or as soon as the sky is empty.
const SUMS: [&str; 6] = ["7 * 8", "9 * 9", "2 + 2", "10 + 20", "1 + 0", "1 + 1"];

fn played(shots: &[(u64, &str)]) -> Played {
    let mut played = Played::asking("", &SUMS);
    for &(at, shot) in shots.iter() {
        drop(played.at(at, Input::line(shot)));
    }
    played
}

fn turns(played: &Played) -> Vec<Turn> {
    played.storm().turns(played.engine.now())
}

fn times(shots: &[(u64, &str)]) -> Vec<u64> {
    turns(&played(shots)).iter().filter(|turn| turn.is_right()).map(|turn| turn.time.0).collect()
}

#[test]
fn time_spent_on_other_meteors_is_not_held_against_a_fact() {
    assert_eq!(times(&[(25_000, "56"), (26_000, "81"), (28_000, "4")]), [25_000, 1000, 2000]);
    assert_eq!(times(&[(15_000, "55"), (17_000, "81"), (18_000, "56")]), [16_000, 2000]);
    let passed_over = [(2000, "56"), (21_000, "4")];
    assert_eq!(times(&passed_over), [2000, 2000]);
}

#[test]
fn the_fastest_hits_are_timed_from_their_appearing() {
    let played = played(&[(12_000, "56"), (12_100, "81")]);
    let fastest = played.storm().fastest(5).map(|(time, question)| (time.0, question.to_string()));
    assert_eq!(fastest.collect_vec(), [(2100, "9 * 9".into()), (12_000, "7 * 8".into())]);
    assert_eq!(played.engine.summary().fastest, Some(Millis(2100)));
}

#[test]
fn a_miss_is_blamed_only_where_its_target_is_clear() {
    let blamed =
        |at, shot| turns(&played(&[(at, shot)])).iter().position(|turn| !turn.misses.is_empty());
    assert_eq!(blamed(1000, "999"), Some(0), "the only meteor");
    assert_eq!(blamed(11_000, "80"), Some(1), "near one answer");
    assert_eq!(blamed(11_000, "49"), Some(0), "a neighbouring row");
    assert_eq!(blamed(11_000, "999"), None, "like neither");
    assert_eq!(blamed(30_100, "5"), None, "perhaps meant for what landed");
}

#[test]
fn every_miss_lowers_the_accuracy() {
    let accuracy = |miss| played(&[(11_000, miss), (12_000, "56")]).engine.summary().accuracy();
    assert_eq!([accuracy("999"), accuracy("80"), accuracy("55")], [Some(0.5), Some(0.5), Some(0.)]);
}

#[test]
fn what_landed_is_a_miss_and_leads_the_review() {
    let played = played(&[(29_000, "80"), (31_000, "81")]);
    let end = played.engine.now();
    let review = played.storm().review(end, Notation::Ascii);
    let leading = review[..2].iter().map(|item| format!("{} ({})", item.heading, item.aside));
    let expected = ["1. 7 * 8 = 56 (landed, 1.00 s)", "2. 9 * 9 = 81 (missed, 20.00 s)"];
    assert_eq!(leading.collect_vec(), expected);
    assert_eq!(played.storm().details(end)[0].result, "landed");
    let model = PlayerModel::default().after_round(Default::default(), &turns(&played));
    let missed = Tally::by_skill(model.log().answers())[&Skill::fact(7, 8)].missed;
    assert_eq!((missed, model.answers()), (1, 2));
}
