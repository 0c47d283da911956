//! How long games last, and who wins them.

use itertools::{Itertools, iproduct};

use super::players::{Played, Player, mash};
use crate::engine::{Ending, Millis, Summary};
use crate::games::storm::settings::LAST_WAVE;
use crate::games::storm::{Event, Rules};

const SEEDS: u64 = 20;

fn games(seeds: u64, play: impl Fn(u64) -> Played) -> Vec<Summary> {
    (0..seeds).map(|seed| play(seed).engine.summary()).collect()
}

fn median<T: Ord>(games: &[Summary], figure: fn(&Summary) -> T) -> T {
    games.iter().map(figure).sorted().nth(games.len() / 2).unwrap()
}

/// The share of all pairs of games in which the first side scores more.
fn wins(these: &[Summary], those: &[Summary]) -> f64 {
    let won = iproduct!(these, those).filter(|(this, that)| this.score > that.score).count();
    won as f64 / (these.len() * those.len()) as f64
}

fn at_pace(seconds: u32, seeds: u64) -> Vec<Summary> {
    games(seeds, |seed| Player::taking(seconds).play(&Rules::default(), seed))
}

#[test]
fn a_game_lasts_three_to_seven_minutes_and_the_faster_player_wins() {
    let paces = [1, 3, 8].map(|seconds| at_pace(seconds, SEEDS));
    for games in &paces {
        let length = median(games, |game| game.elapsed);
        assert!((Millis(180_000)..=Millis(420_000)).contains(&length), "{length}");
    }
    for (faster, slower) in paces.iter().tuple_windows() {
        assert!(wins(faster, slower) >= 0.95, "{}", wins(faster, slower));
    }
}

#[test]
fn firing_at_random_scores_below_the_slowest_player() {
    let slowest = at_pace(8, SEEDS);
    for most in [9, 20] {
        let mashed = games(SEEDS, |seed| mash(&Rules::default(), seed, most));
        assert!(wins(&slowest, &mashed) >= 0.95, "{}", wins(&slowest, &mashed));
    }
}

#[test]
fn even_a_perfect_player_gets_to_the_end() {
    let played = Player::INSTANT.play(&Rules::default(), 1);
    let summary = played.engine.summary();
    assert_eq!((summary.ending, summary.reached), (Ending::Completed, Some(LAST_WAVE)));
    assert_eq!(played.events.last().unwrap().1, Event::Survived);
    let nimble = Player { think: Millis(400), ..Player::INSTANT }.play(&Rules::default(), 1);
    assert_eq!(nimble.storm().lives(), 0);
}
