//! The table of everyone, saving a round to hand in, and the names on a file's screens.

use std::fs;

use itertools::Itertools;
use ratatui::layout::Size;

use super::driver::{Driver, SMALLEST, USUAL, seeded};
use crate::engine::{Input, Millis};
use crate::games::{AnyGame, GameKind, Player, Recording, Round};
use crate::session::tests::start;
use crate::session::{GameRef, Session};
use crate::store::{History, RoundInfo, SavedRound};
use crate::ui::route::{ClassScope, Route};

const TIME: &str = "2020-02-29T09:30:00+00:00";

/// A round of the seven times table, in which every answer above `limit` is missed at first.
fn tables(session: &Session, limit: u64) -> Round {
    let request = seeded(GameKind::Sprint, Some("tables"), "tables = '7'");
    let (mut round, mut now) = (start(session, &request), Millis::ZERO);
    while let (false, AnyGame::Sprint(game)) = (round.engine.is_over(), round.game()) {
        let answer = game.question().unwrap().answer_text();
        now = now + Millis(5000 - 40 * limit);
        if answer.parse::<u64>().unwrap() > limit {
            round.engine.input(now, Input::line("1000"));
        }
        round.engine.input(now, Input::line(&answer));
    }
    round
}

fn class() -> Driver {
    Driver::new("", |session, folder| {
        let history = History::in_folder(Some(folder.path().into()));
        let names = ["Zoë", "Ada", "太郎", "Maximiliana Featherstonehaugh", "Bo"];
        for (name, limit) in names.into_iter().zip([90, 70, 50, 60, 40]) {
            let (round, player) = (tables(session, limit), name.parse::<Player>().unwrap());
            let info = RoundInfo { player, played_at: TIME.into(), ..RoundInfo::default() };
            history.import(&[(round, info)]).unwrap();
        }
        Route::stats(&session.profile).unwrap()
    })
}

#[test]
fn everyone_at_three_sizes() {
    let mut driver = class();
    driver.keys("e ← ↓");
    let pictures = [USUAL, SMALLEST, Size::new(160, 24)].map(|size| {
        driver.app.resize(size);
        driver.text()
    });
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("everyone", pictures.join("\n\n"));
    });
    for (width, height) in
        [0, 40, 65, 66, 98, 132, 500].into_iter().cartesian_product([0, 12, 20, 200])
    {
        driver.app.resize(Size { width, height });
        assert!(driver.app.draw().cells.area.right() <= width);
    }
}

#[test]
fn the_table_sorts_opens_a_pupil_and_an_empty_one_says_so() {
    let mut driver = class();
    driver.keys("e").shows("last 7 days").shows("nothing since 2020-02-29");
    driver.keys("←").shows("all time").shows("▸Ada ").shows("Go over 7 times table");
    driver.keys("s s").shows("fewest minutes first").shows("▸Zoë");
    driver.keys("enter").shows("Statistics Zoë").hides("train this").keys("esc").shows("▸Zoë");
    driver.keys("esc").shows("Statistics");
    let mut empty = Driver::new("", |session, _| Route::stats(&session.profile).unwrap());
    empty.keys("e ↓ tab").shows("Nobody has played yet.");
}

#[test]
fn a_round_saved_to_hand_in_is_the_one_in_the_history() {
    let mut driver = Driver::playing(&seeded(GameKind::Sprint, None, "questions = 1"));
    driver.keys("+900 60 enter +3000 +3000 f f").shows("Saved this round as");
    let paths = fs::read_dir(driver.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|it| it == "json")).collect_vec();
    assert_eq!(files.len(), 1);
    let session = &driver.session;
    let id = session.archive.listed(&GameRef::Last).unwrap().id;
    let taken = || {
        let filed = &session.archive.import(&files).unwrap()[0].rounds[0].filed;
        (filed.id, filed.was_here)
    };
    assert_eq!(taken(), (id, true));

    let [ace, zap] = ["ACE", "ZAP"].map(|name| name.parse::<Player>().unwrap());
    session
        .archive
        .sign(id, session.archive.find(&GameRef::Last).unwrap().replay.finished(), &ace)
        .unwrap();
    session.players.rename(&ace, &zap).unwrap();
    assert_eq!(taken(), (id, true));
}

#[test]
fn the_replay_results_and_review_of_a_file_name_its_player_and_date() {
    let mut driver = Driver::new("", |session, _| {
        let replay = Recording::of(&tables(session, 70)).replay().unwrap();
        Route::Watch(SavedRound { player: "Ada".into(), played_at: TIME.into(), replay }.into())
    });
    for (keys, title) in [("", "Replay"), ("enter +3000", "Results"), ("v", "Review")] {
        driver.keys(keys).shows(title).shows("2020-02-29 09:30 · Ada");
    }
}

#[test]
fn the_title_screen_hands_in_the_rounds_of_the_days_chosen() {
    let mut driver = Driver::title("[ui]\ncount_in = 0");
    driver.keys("p Ada enter esc f enter").shows("Ada has played no rounds since");
    driver.keys("+9000 enter +900 hit esc e +600 esc f ↑ enter").shows("Saved 1 round since");
}

#[test]
fn the_second_tab_has_the_marks_of_the_class() {
    let mut driver = Driver::new("", |session, folder| {
        let released = include_bytes!("../../../tests/fixtures/history-v3.db");
        fs::write(folder.path().join("history.db"), released).unwrap();
        Route::class(&session.archive, ClassScope::default()).unwrap()
    });
    driver.keys("tab").shows("Everyone").shows("Sam").keys("c → ↓ ↓ ↓").hides("Sam");
    driver.shows("Class 4B").shows("out of 5").shows("▸Mia R 5");
    driver.shows("▸7 Dec 2026, 11:05: tables 6");
    driver.keys("tab").shows("Class 4B").hides("out of 5");
}
