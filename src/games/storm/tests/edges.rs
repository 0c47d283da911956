//! Ties, limits and counts that ordinary play passes over.

use itertools::Itertools;

use super::players::{Played, Player};
use crate::engine::{Input, Millis};
use crate::games::Playable;
use crate::games::storm::{Event, MeteorKind, Storm};
use crate::questions::Notation;
use crate::testing::rules;

const SUMS: [&str; 3] = ["7 * 8", "9 * 6", "2 + 2"];

#[test]
fn a_special_is_announced_by_what_it_does() {
    let warning = |kind| Event::Sighted(kind).reply(Notation::Ascii).unwrap();
    assert_eq!(warning(MeteorKind::Slow), "The next one slows time.");
    assert_eq!(warning(MeteorKind::Boss { done: 0, links: 4 }), "Boss: a chain of 4 questions.");
}

#[test]
fn a_waiting_shot_cannot_hit_what_came_after_it() {
    let mut played = Played::asking("", &SUMS);
    played.at(9800, Input::line("1"));
    played.at(9900, Input::line("54"));
    assert_eq!(played.at(10_300, None), ["Incoming: 9 * 6", "Miss."]);
}

#[test]
fn an_equal_fraction_is_no_miss_and_a_questions_own_point_makes_no_thousands() {
    let mut played =
        Played::asking(r#"list = ["1/2 + 1/4"]"#, &[r#""Simplify 9/15" = 3/5"#, "1.125 * 1000"]);
    assert_eq!(
        played.at(100, Input::line("9/15")).last().unwrap(),
        "Equal! Now in its simplest form."
    );
    played.at(200, Input::line("3/5"));
    played.at(5000, Input::line("1.125"));
    played.at(6000, Input::line("1,125"));
    let tally = played.storm().wave().tally;
    assert_eq!((tally.hits, tally.misses), (2, 1));
}

#[test]
fn hits_misses_and_landings_are_counted() {
    let mut played = Played::asking("", &SUMS);
    played.hit();
    played.at(0, Input::line("1"));
    played.at(30_000, None);
    let (tally, summary) = (played.storm().wave().tally, played.engine.summary());
    assert_eq!((tally.hits, tally.misses, tally.landed), (1, 1, 1));
    assert_eq!((summary.correct, summary.ranking_score), (1, played.storm().score()));
}

#[test]
fn a_bomb_drops_the_shots_that_were_waiting() {
    let armed = |played: &Played| played.storm().bombs() > 0;
    let mut played = Player::INSTANT.play_until(Played::asking("", &SUMS), 0, armed);
    let now = played.engine.now().0;
    for input in [Input::line("999"), Input::line("999"), Input::Skip] {
        played.at(now, input);
    }
    assert_eq!(played.at(now + 600, None), [""; 0]);
}

#[test]
fn only_so_many_bombs_are_kept() {
    assert_eq!(Player::INSTANT.play(&rules("waves = 8"), 0).storm().bombs(), Storm::MAX_BOMBS);
}

#[test]
fn shards_fly_to_either_side() {
    let is_alone = |played: &Played| matches!(&played.sky()[..], [only] if only.kind == MeteorKind::Split && only.lane == 2);
    let patient = Player { think: Millis(3000), ..Player::INSTANT };
    let games = (0..).map(|seed| Played::seeded(&rules("wave = 3\nwaves = 1"), seed));
    let mut games = games.take(50).map(|played| patient.play_until(played, 0, is_alone));
    let mut played = games.find(is_alone).unwrap();
    played.hit();
    assert_eq!(played.sky().iter().map(|shard| shard.lane).collect_vec(), [1, 3]);
}

#[test]
fn hitting_one_of_two_level_meteors_passes_over_neither() {
    let mut played = Played::until("wave = 3", |kind| kind == MeteorKind::Split);
    played.hit();
    played.at(1000, None);
    played.hit();
    let turns = played.storm().turns(Millis(1000));
    let times = turns.iter().filter(|turn| turn.is_right()).map(|turn| turn.time);
    assert_eq!(times.max(), Some(Millis(1000)));
}

#[test]
fn slow_time_is_over_at_its_end() {
    let mut played = Played::until("wave = 4", |kind| kind == MeteorKind::Slow);
    played.hit();
    assert_eq!(played.storm().slow_until(played.storm().wave().fall), None);
}

#[test]
fn a_boss_comes_down_the_middle_and_hides_only_the_links_to_come() {
    assert_eq!(Played::until("wave = 5", MeteorKind::is_boss).sky()[0].lane, 2);
    assert_eq!(MeteorKind::Boss { done: 1, links: 4 }.hidden_questions(), 2);
}
