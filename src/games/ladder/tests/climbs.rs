//! Stars, what they open, and where they lead.

use itertools::Itertools;

use super::{fresh, played, stage};
use crate::engine::{Ending, Millis, Summary};
use crate::games::ladder::rank::LadderRank;
use crate::games::ladder::{Climb, StageResult};

fn round(first_try: usize, attempted: usize, millis: u64) -> Summary {
    let (ending, elapsed) = (Ending::Completed, Millis(millis));
    Summary { ending, first_try, attempted, elapsed, ..Summary::default() }
}

/// A climb with one star in each of `ids`.
fn starred(ids: &[&str]) -> Climb {
    ids.iter().fold(fresh(), |climb, id| climb.after(&stage(id), &round(80, 80, 3_600_000)))
}

fn open_but_for_bosses(climb: &Climb) -> String {
    let open = climb.rungs.iter().filter(|rung| rung.is_open && !rung.stage.is_boss);
    open.map(|rung| rung.stage.id.word()).join(" ")
}

fn current(climb: &Climb) -> &str {
    climb.rungs[climb.current()].stage.id.word()
}

#[test]
fn one_star_is_for_accuracy_and_the_others_for_speed() {
    let best = round(10, 10, 1000);
    for (round, stars) in [
        (round(7, 10, 1000), 0),
        (round(8, 10, 86_400_000), 1),
        (round(8, 10, 60_001), 1),
        (round(8, 10, 60_000), 2),
        (round(8, 10, 30_000), 3),
        (Summary { paused: true, ..best }, 1),
        (Summary { hinted: true, ..best }, 3),
        (Summary { ending: Ending::Abandoned, ..best }, 0),
        (Summary { ending: Ending::Lost, ..best }, 0),
    ] {
        assert_eq!(stage("first-sums").stars(&round), stars, "{round:?}");
    }
}

#[test]
fn waiting_out_a_countdown_or_spraying_a_storm_earns_nothing() {
    assert_eq!([55, 56].map(|all| stage("80-in-8").stars(&round(all, all, 480_000))), [0, 1]);
    assert_eq!([26, 25].map(|shots| stage("tables-storm").stars(&round(20, shots, 1))), [0, 3]);
}

#[test]
fn a_star_opens_the_next_stage_and_a_boss_its_world() {
    assert!(fresh().rungs.iter().all(|rung| rung.is_open || !rung.stage.is_boss));
    for (ids, open, at) in [
        (&[][..], "first-sums", "first-sums"),
        (&["first-sums"], "first-sums take-away", "take-away"),
        (&["bonds-boss"], "first-sums take-away bonds-10 teens", "teens"),
        (&["two-by-one-boss"], "first-sums two-by-one chunking precedence", "precedence"),
        (&["take-away"], "first-sums take-away bonds-10", "bonds-10"),
    ] {
        let climb = starred(ids);
        assert_eq!((&*open_but_for_bosses(&climb), current(&climb)), (open, at));
    }
}

#[test]
fn a_storm_is_offered_once_and_then_passed_by() {
    let climb = starred(&["back-over-ten"]);
    assert_eq!(current(&climb), "within-20-storm");
    let lost = Summary { ending: Ending::Lost, ..round(1, 4, 90_000) };
    assert_eq!(current(&climb.after(&stage("within-20-storm"), &lost)), "within-20-boss");
}

#[test]
fn either_key_to_a_locked_stage_opens_it() {
    let climb = fresh();
    for (place, rung) in climb.rungs.iter().enumerate() {
        assert_eq!(climb.keys_to(place).is_none(), rung.is_open);
        for key in climb.keys_to(place).into_iter().flatten() {
            assert!(climb.after(key, &round(80, 80, 1)).rungs[place].is_open, "{}", rung.stage.id);
        }
    }
}

#[test]
fn a_slow_and_careful_child_climbs_to_the_timed_tests() {
    let mut climb = fresh();
    let stuck = loop {
        let stage = climb.rungs[climb.current()].stage.clone();
        let after = climb.after(&stage, &played(&stage, Millis::from_seconds(60)));
        if after.current() == climb.current() {
            break stage;
        }
        climb = after;
    };
    assert_eq!(stuck.id.word(), "tables-check");
    for rung in &climb.rungs[..climb.current()] {
        assert_eq!(rung.stars, usize::from(!rung.stage.is_optional()), "{}", rung.stage.id);
    }
    assert_eq!(climb.rank().name, "Navigator");
}

#[test]
fn an_adult_opens_everything_by_the_bosses_in_minutes() {
    let (mut climb, mut time) = (fresh(), Millis::ZERO);
    for boss in fresh().rungs.into_iter().map(|rung| rung.stage).filter(|stage| stage.is_boss) {
        let round = played(&boss, Millis::from_seconds(3));
        (climb, time) = (climb.after(&boss, &round), time + round.elapsed);
    }
    assert!(climb.rungs.iter().all(|rung| rung.is_open));
    assert!(time < Millis::from_seconds(12 * 60), "{time}");
    assert_eq!(current(&climb), "tests-storm");
}

#[test]
fn every_star_can_be_won_and_the_third_takes_speed() {
    for stage in fresh().rungs.into_iter().map(|rung| rung.stage) {
        let [quick, slow] = [2000, 9000].map(|think| stage.stars(&played(&stage, Millis(think))));
        assert!(quick == 3 && slow < 3, "{}: {quick}, {slow}", stage.id);
    }
}

#[test]
fn ranks_rise_with_a_share_of_the_stars() {
    let most = fresh().rank().most;
    assert_eq!(LadderRank::of(41, most).to_string(), "Navigator ★ 41");
    assert_eq!((0..=most).map(|stars| LadderRank::of(stars, most).name).dedup().count(), 8);
    for (stars, most) in (0..=most).map(|stars| (stars, most)).chain([(0, 3), (2, 3), (3, 3)]) {
        let rank = LadderRank::of(stars, most);
        let Some((next, more)) = rank.next else { continue };
        assert_eq!(LadderRank::of(stars + more - 1, most).name, rank.name);
        assert_eq!(LadderRank::of(stars + more, most).name, next);
    }
}

#[test]
fn a_gain_says_what_opened_and_what_the_next_star_takes() {
    let gain = |before: &Climb, id, round| {
        StageResult::of(&stage(id), &round, before, &before.after(&stage(id), &round))
    };
    let won = gain(&starred(&["first-sums"]), "bonds-boss", round(15, 15, 50_000));
    assert_eq!((won.stars, won.opened.join(", ")), (2, "Friends of Ten, Teen Trail".into()));
    assert_eq!(won.promotion, None);
    let quick = round(15, 15, 1);
    let promoted = gain(&fresh().after(&stage("teens"), &quick), "bonds-boss", quick);
    assert_eq!(promoted.promotion.unwrap().to_string(), "Scout ★ 6");
    for (round, advice) in [
        (Summary::default(), Some("A star needs the round played to its end.")),
        (round(7, 10, 1), Some("A star needs 8 of 10 right first time.")),
        (
            Summary { paused: true, ..quick },
            Some("Two stars need the same within 60 s, with no pause."),
        ),
        (round(8, 10, 31_000), Some("Three stars need the same within 30 s.")),
        (quick, None),
    ] {
        assert_eq!(gain(&fresh(), "first-sums", round).advice.as_deref(), advice);
    }
}

#[test]
fn the_worlds_hold_every_stage_and_each_ends_in_its_boss() {
    let climb = fresh();
    assert_eq!(climb.worlds().collect_vec().concat(), climb.rungs);
    assert!(climb.worlds().all(|world| world.last().unwrap().stage.is_boss));
}

#[test]
fn a_stage_is_found_by_its_name_in_any_case() {
    let climb = fresh();
    assert_eq!(climb.find(&climb.rungs[2].stage.name.to_uppercase()), Ok(2));
}

#[test]
fn a_part_of_a_name_finds_a_stage_unless_several_have_it() {
    assert_eq!(fresh().find(" YETI"), fresh().find("tables-boss"));
    let refusal = fresh().find("bridge").unwrap_err().message;
    assert_eq!(refusal, "there is no stage `bridge`; --list shows them all");
}

#[test]
fn stars_go_out_of_reach_with_the_clock_a_pause_or_too_many_misses() {
    let (goal, limit) = (stage("first-sums").goal, |seconds| Some(Millis::from_seconds(seconds)));
    assert_eq!(goal.in_reach(&round(1, 3, 30_000)), (3, limit(30)));
    assert_eq!(goal.in_reach(&round(1, 3, 30_001)), (2, limit(60)));
    assert_eq!(goal.in_reach(&round(1, 3, 60_001)), (1, None));
    assert_eq!(goal.in_reach(&Summary { paused: true, ..round(1, 3, 0) }), (1, None));
    assert_eq!(goal.in_reach(&round(1, 4, 0)), (0, None));
    assert_eq!([3, 9].map(|right| goal.still_needed(&round(right, 9, 0))), [5, 0]);
}

#[test]
fn the_next_stage_is_the_one_above_once_that_is_open() {
    let next = |climb: Climb, id| climb.next_after(&stage(id));
    assert_eq!(
        [next(fresh(), "take-away"), next(starred(&["take-away"]), "take-away")],
        [None, Some(2)]
    );
    assert_eq!(next(starred(&["80-in-8"]), "80-in-8"), None);
}
