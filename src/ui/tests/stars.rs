//! Stars won by score, and starting a storm at a later wave.

use super::driver::{AT_ONCE, Driver, history, play, title};
use super::sounds::hears;
use crate::engine::{Input, Millis, Seed};
use crate::games::{AnyGame, GameKind};
use crate::session::tests::{request, start};
use crate::session::{Request, read_ladder};
use crate::store::RoundInfo;
use crate::ui::sound::Sound::{Finish, Hit, Star};

fn hits(count: usize) -> String {
    "+500 hit ".repeat(count)
}

/// Lets a minute's sprint run out.
const FINISH: &str = "+60000 e +1000";

/// The stars toward rank that no stage has.
fn rank_stars(driver: &Driver) -> usize {
    let climb = driver.session.profile.climb(read_ladder(None).unwrap()).unwrap();
    climb.rank().stars - climb.rungs.iter().map(|rung| rung.stars).sum::<usize>()
}

#[test]
fn a_star_shows_on_the_card_the_bar_and_the_results_and_counts_toward_rank() {
    let mut driver = Driver::title(&format!("{AT_ONCE}sound = true"));
    driver.shows("☆ 9 ☆☆ 14 ☆☆☆ 20").keys("enter").shows(" ★ at 9").keys(&hits(8)).app.take_audio();
    hears(&mut driver, &[("+500 hit", &[Hit(9), Star])]);
    driver.shows("Star 1 of 3!").shows("★★ at 14").keys(&hits(2)).app.take_audio();
    driver.keys("+60000").app.take_audio();
    hears(&mut driver, &[("e", &[Finish, Star])]);
    driver.keys("+1000").shows("You win a star! 3 more for ★★");
    driver.keys("enter").shows("★★ at 14").keys(&hits(10)).keys(FINISH);
    driver.shows("4 more for ★★").hides("You win").keys("esc");
    driver.shows("★ 9 ☆☆ 14");
    assert_eq!(rank_stars(&driver), 1);
}

#[test]
fn a_paused_round_and_other_rules_win_no_star() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("enter esc esc").hides("★ at").keys(&hits(9)).hides("Star 1").keys(FINISH);
    driver.shows("No record").hides("more for");
    assert_eq!(rank_stars(&driver), 0);
    Driver::title("[math]\nseconds = 600").shows("Classic").hides("☆");
}

#[test]
fn rounds_from_another_machine_win_stars_and_ranks_need_no_more_than_before() {
    let driver = Driver::title("");
    let rank = || driver.session.profile.climb(read_ladder(None).unwrap()).unwrap().rank();
    assert_eq!((rank().next, rank().most), (Some(("Scout", 6)), 165));
    for (seed, right, pauses, stars) in [(1, 20, true, 0), (2, 14, false, 2)] {
        let seeded = Request { seed: Some(Seed(seed)), ..request(GameKind::Sprint, None, "") };
        let mut round = start(&driver.session, &seeded);
        for at in (1..=right).map(Millis) {
            let AnyGame::Sprint(sprint) = round.game() else { unreachable!() };
            round.engine.input(at, Input::line(&sprint.question().unwrap().answer_text()));
        }
        if pauses {
            round.engine.input(Millis(50), Input::Pause);
            round.engine.input(Millis(50), Input::Resume);
        }
        round.engine.update(Millis(70_000), Some(Input::End));
        let played_at = format!("2020-02-0{seed}T09:30:00+00:00");
        let info = RoundInfo { played_at, ..RoundInfo::default() };
        history(&driver.folder).import(&[(round, info)]).unwrap();
        assert_eq!(rank_stars(&driver), stars);
    }
}

#[test]
fn a_storm_starts_as_late_as_the_player_has_reached() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("↓").shows("☆ 45000").hides("picks a start").keys("enter");
    while !driver.text().contains("wave 7") {
        driver.keys("+900 hit");
    }
    driver.keys("esc e +1000 esc").shows("w picks a start: wave 1-7");
    driver.keys("w").shows("from wave 5").shows("☆ 45000").keys("w").shows("from wave 7");
    driver.sit_again(None, title).shows("from wave 7").keys("enter").shows("wave 7");
    driver.keys("+900 hit esc e +1000 esc w").hides("from wave");
}

#[test]
fn a_storm_from_a_later_wave_wins_the_same_stars_but_reaches_nothing_by_starting() {
    let mut driver = Driver::playing(&request(GameKind::Storm, None, "wave = 20"));
    driver.keys("+900 hit esc e").sit_again(None, title).shows("Storm").hides("picks a start");
    driver.sit_again(None, play(&request(GameKind::Storm, None, "wave = 20")));
    while !driver.text().contains("Star 1 of 3") {
        driver.keys("+100 hit");
    }
    driver.keys("+60000 +1500 +1000").shows("You win a star!");
    assert_eq!(rank_stars(&driver), 1);
}
