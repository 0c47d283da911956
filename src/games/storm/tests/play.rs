//! The rules of play, one at a time.

use itertools::Itertools;

use super::players::{Played, Player};
use crate::engine::{Ending, Input, Millis};
use crate::games::storm::{Event, MeteorKind, Rules, Streak};
use crate::games::{GameRules, Playable};
use crate::testing::rules;

const SUMS: [&str; 4] = ["7 * 8", "9 * 6", "2 + 2", "3 + 9"];

fn opened(changes: &str) -> Played {
    let mut played = Played::asking(changes, &SUMS);
    played.events.clear();
    played
}

fn typed(played: &mut Played, at: u64, keys: &str) -> Vec<String> {
    keys.chars().flat_map(|key| played.at(at, Input::Type(key))).collect()
}

fn fallen(played: &Played, at: u64) -> Vec<f64> {
    played.storm().meteors(Millis(at)).map(|meteor| (meteor.fallen * 100.0).round()).collect()
}

#[test]
fn the_dialogue_is_as_promised() {
    let mut played = Played::asking("", &SUMS);
    assert_eq!(played.at(0, None), ["Wave 1.", "Incoming: 7 * 8"]);
    let hit = played.at(1000, Input::line("56"));
    assert_eq!(hit, ["Hit: 7 * 8 = 56. 180 points.", "Incoming: 9 * 6"]);
    assert_eq!(played.at(2000, Input::line("55")), ["Miss."]);
    let waited = played.at(31_000, Input::End);
    assert_eq!(waited, ["Incoming: 2 + 2", "Incoming: 3 + 9", "Landed: 9 * 6 = 54. 2 lives left."]);
    let summary = played.engine.summary();
    assert_eq!(played.storm().closing(&summary), ["Game over. 180 points, wave 1."]);
    assert_eq!((Rules::ABOUT.result)(&summary), "180, wave 1");
    assert_eq!((summary.ending, summary.answers), (Ending::Abandoned, 2));
}

#[test]
fn space_fires_unless_fractions_are_asked() {
    let mut played = opened("");
    assert!(typed(&mut played, 0, " 5x6 ")[0].starts_with("Hit: 7 * 8"));
    let mut played = Played::asking("operators = 1\nnumbers = 'fractions'", &["3/4 + 3/4"]);
    played.events.clear();
    assert_eq!(typed(&mut played, 0, "1 1/2"), [""; 0]);
    assert!(played.at(0, Input::Submit)[0].starts_with("Hit: 3/4 + 3/4"));
}

#[test]
fn a_shot_takes_the_lowest_meteor_with_its_answer() {
    let mut played = Played::asking("", &["1 + 1", "2 * 3", "3 + 3"]);
    played.at(20_000, Input::line("6"));
    let left = played.sky().iter().map(|meteor| meteor.question.to_string()).collect_vec();
    assert_eq!(left, ["1 + 1", "3 + 3"]);
}

#[test]
fn text_that_is_no_number_costs_nothing() {
    let mut played = opened("");
    assert_eq!(played.at(0, Input::line("-")), ["Please type a number."]);
    assert_eq!(played.storm().jammed_until(Millis::ZERO), None);
    assert_eq!(played.engine.summary().answers, 0);
}

#[test]
fn a_jam_keeps_keys_and_shots_until_it_clears() {
    let mut played = opened("");
    assert_eq!(typed(&mut played, 1000, "1 56 5"), ["Miss."]);
    assert_eq!(played.at(1499, None), [""; 0]);
    assert!(played.at(1500, None)[0].starts_with("Hit: 7 * 8"));
    assert_eq!(played.engine.entry(), "5");
}

#[test]
fn misses_in_a_row_jam_for_longer_and_only_a_few_shots_can_wait() {
    let mut played = opened("");
    let full = "The gun is jammed, and can hold no more shots.";
    assert_eq!(typed(&mut played, 0, "1 1 1 1 56 1 "), ["Miss.", full]);
    played.update(Millis(9000), Some(Input::line("1")));
    let missed = played.events.iter().filter(|(_, event)| matches!(event, Event::Missed { .. }));
    assert_eq!(missed.map(|(at, _)| at.0).collect_vec(), [500, 1500, 3000, 9000]);
    assert_eq!(played.storm().jammed_until(Millis(9000)), Some(Millis(9500)));
}

#[test]
fn a_landing_pushes_the_rest_back_and_shows_its_answer() {
    let mut played = opened("");
    played.at(30_000, None);
    let heights = [30_000, 30_150, 30_300, 31_500, 34_500].map(|at| fallen(&played, at));
    assert_eq!(heights, [[67., 33.], [50., 17.], [33., 0.], [33., 0.], [43., 10.]]);
    let lesson = |at| played.storm().last_landed(Millis(at)).map(|(_, meteor)| meteor.fallen);
    assert_eq!([lesson(33_999), lesson(34_000)], [Some(1.0), None]);
    assert_eq!(played.at(51_500, None).last().unwrap(), "Landed: 9 * 6 = 54. 1 life left.");
}

#[test]
fn a_landing_clears_an_entry_unless_it_begins_another_answer() {
    let entry = |keys| {
        let mut played = Played::asking("", &["7 * 8", "6 * 7", "1 + 1"]);
        typed(&mut played, 0, keys);
        played.at(30_000, None);
        played.engine.entry().to_owned()
    };
    assert_eq!([entry("5"), entry("4")], ["", "4"]);
}

#[test]
fn losing_the_last_life_completes_a_storm_unless_it_had_a_goal() {
    let ending = |changes| {
        let mut played = opened(changes);
        assert!(played.at(u64::MAX, None).last().unwrap().ends_with(" 0 lives left."));
        played.engine.summary().ending
    };
    assert_eq!([ending(""), ending("waves = 2")], [Ending::Completed, Ending::Lost]);
    let won = Player::INSTANT.play(&rules("wave = 4\nwaves = 2"), 0).engine.summary();
    assert_eq!((won.ending, won.reached), (Ending::Completed, Some(5)));
}

#[test]
fn points_grow_with_height_difficulty_and_wave() {
    let points = |changes, question, at| {
        let mut played = Played::asking(changes, &[question]);
        played.at(at, None);
        played.hit();
        played.storm().score().to_string()
    };
    let heights = [0, 15_000, 29_999].map(|at| points("", "7 * 8", at));
    assert_eq!(heights, ["180", "140", "90"]);
    assert_eq!([points("", "2 + 2", 0), points("wave = 6", "2 + 2", 0)], ["100", "200"]);
}

#[test]
fn a_streak_raises_the_multiplier_and_a_miss_resets_it() {
    let mut played = Played::asking("", &["2 + 2"; 6]);
    for _ in 0..4 {
        drop(played.hit());
    }
    assert_eq!(played.hit()[..2], ["Hit: 2 + 2 = 4. 100 points.", "Multiplier: 2."]);
    let last = ["Hit: 2 + 2 = 4. 200 points.", "Tally: 6 hits, 0 misses, 0 landed, 700 points."];
    assert_eq!(played.hit(), last);
    assert_eq!(played.storm().breather().map(|(until, _)| until), Some(Millis(2500)));
    assert_eq!(played.at(2500, Input::line("999"))[0], "Wave 2.");
    assert_eq!(played.storm().streak(), Streak(0));
    let shown = [4, 5, 19, 20, 99].map(|hits| (Streak(hits).multiplier(), Streak(hits).progress()));
    assert_eq!(shown, [(1, 4), (2, 0), (4, 4), (5, 5), (5, 5)]);
}

#[test]
fn only_a_quick_player_gets_a_second_meteor_early() {
    let in_the_sky = |wait: u64| {
        let mut played = opened("");
        for hit in 1..=3 {
            played.at(hit * wait, None);
            played.hit();
        }
        played.sky().len()
    };
    assert_eq!([in_the_sky(1000), in_the_sky(4000)], [2, 1]);
}

#[test]
fn a_long_streak_earns_a_bomb_that_clears_the_sky() {
    assert_eq!(opened("").at(0, Input::Skip), ["You have no bomb."]);
    let armed = |played: &Played| played.storm().bombs() > 0;
    let mut played = Player::INSTANT.play_until(opened(""), 0, armed);
    let (now, score, crowd) = (played.engine.now().0, played.storm().score(), played.sky().len());
    played.at(now, Input::Type('1'));
    assert_eq!((played.storm().streak(), crowd), (Streak(15), 2));
    assert_eq!(played.at(now, Input::Skip), ["Bombed: 2 meteors."]);
    let storm = played.storm();
    assert_eq!((storm.bombs(), storm.streak(), storm.score()), (0, Streak(15), score));
    assert_eq!((played.engine.entry(), storm.turns(Millis(now)).len()), ("", 15));
    assert_eq!(played.engine.deadline(), Some(Millis(now + 700)));

    let resting = |played: &Played| armed(played) && played.storm().breather().is_some();
    let mut played = Player::INSTANT.play_until(opened(""), 0, resting);
    assert_eq!(played.at(0, Input::Skip).last().unwrap(), "There is nothing to bomb.");
    assert_eq!(played.storm().bombs(), 1);
}

#[test]
fn a_splitter_hit_late_throws_two_shards_back_up() {
    let mut played = Played::until("wave = 3", |kind| kind == MeteorKind::Split);
    played.at((played.engine.now() + played.storm().wave().fall).0 - 1, None);
    let lines = played.hit();
    assert!(lines.contains(&"It splits in two.".into()), "{lines:?}");
    let shards = played.sky().into_iter().filter(|meteor| meteor.kind == MeteorKind::Shard);
    assert_eq!(shards.map(|shard| (shard.fallen * 100.0).round()).collect_vec(), [33., 33.]);
}

#[test]
fn slow_time_halves_the_speed_for_one_fall() {
    let mut played = Played::until("wave = 4", |kind| kind == MeteorKind::Slow);
    assert!(played.hit().contains(&"Time slows.".into()));
    let fall = played.storm().wave().fall.0;
    assert_eq!(played.storm().slow_until(Millis::ZERO), Some(Millis(fall)));
    assert_eq!([fall, fall + fall / 4].map(|at| fallen(&played, at)[0]), [50., 75.]);
    played.update(Millis(2 * fall), None);
    let landed = played.events.iter().find(|(_, event)| matches!(event, Event::Landed { .. }));
    assert_eq!(landed.unwrap().0, Millis(fall + fall.div_ceil(2)));
}

#[test]
fn a_life_is_rebuilt_only_if_one_was_lost() {
    let mut whole = Played::until("wave = 3", |kind| kind == MeteorKind::Life);
    whole.hit();
    assert_eq!(whole.storm().lives(), 3);
    let mut hurt = opened("wave = 3");
    while hurt.storm().lives() == 3 {
        hurt.wait();
    }
    let mut mended = Player::INSTANT.play_until(hurt, 0, |played| played.storm().lives() == 3);
    assert!(mended.at(0, None).contains(&"Rebuilt: 3 lives left.".into()));
}

#[test]
fn each_answer_to_a_boss_opens_the_next() {
    let mut played = Played::until("wave = 5", MeteorKind::is_boss);
    played.at(5000, None);
    let boss = played.sky().remove(0);
    for done in 0..4 {
        let [link] = &played.sky()[..] else { panic!("a boss is alone") };
        assert_eq!(link.kind, MeteorKind::Boss { done, links: 4 });
        assert_eq!((link.id, link.lane), (boss.id, boss.lane));
        assert!((link.fallen - boss.fallen).abs() < 0.001);
        assert_eq!(played.hit().contains(&"The boss is down.".into()), done == 3);
    }
    assert!(played.storm().breather().is_some());
}

#[test]
fn specials_bosses_and_bombs_can_be_turned_off() {
    let plain = rules("waves = 6\nspecials = false\nbosses = false\nbombs = false");
    let unusual = |(_, event): &(_, Event)| matches!(event, Event::Sighted(_) | Event::BombEarned);
    assert!(!Player::INSTANT.play(&plain, 0).events.iter().any(unusual));
    assert!(Player::INSTANT.play(&rules("waves = 6"), 0).events.iter().any(unusual));
}

#[test]
fn pace_and_speedup_set_the_gap_and_the_fall() {
    let timing = |changes| {
        let played = opened(changes);
        (played.storm().wave().gap.0, played.storm().wave().fall.0)
    };
    assert_eq!([timing("wave = 2"), timing("pace = 50")], [(8500, 25_500), (20_000, 60_000)]);
    assert_eq!(timing("wave = 50\nspeedup = 0"), (10_000, 30_000));
    assert_eq!(timing("wave = 50\nspeedup = 50\npace = 400"), (50, 250));
}

#[test]
fn a_pause_costs_the_record_only_with_a_question_in_sight() {
    let paused = |mut played: Played| {
        played.at(0, Input::Pause);
        played.engine.summary().paused
    };
    let resting = |played: &Played| played.storm().breather().is_some();
    assert!(paused(opened("")));
    assert!(!paused(Player::INSTANT.play_until(opened(""), 0, resting)));
}
