//! `reckon history --mend`.

use std::fs;

use serde_json::Value;

use crate::harness::{Home, SPRINT, SPRINT_ANSWERS, assert_has};

const PAGE: usize = 4096;
const WHOLE: &[u8] = include_bytes!("../fixtures/history-v3.db");
const COLUMNS: &str = "id player played_at score rules";

/// The games of a history that has these bytes. Names are in small letters, as an index has them.
fn games(home: &Home) -> Value {
    serde_json::from_str(&home.saved(COLUMNS).to_string().to_lowercase()).unwrap()
}

fn with_history(bytes: &[u8]) -> Home {
    let home = Home::new();
    home.write(home.database(), bytes);
    home
}

/// The numbers, from 0, of the first page of each kind in each table, and in one index.
fn kinds_of_page() -> Vec<usize> {
    let home = with_history(WHOLE);
    let database = rusqlite::Connection::open(home.database()).unwrap();
    let sql = "SELECT min(pageno) - 1 FROM dbstat WHERE name NOT GLOB '*_*' OR name IN ('by_time', 'sqlite_schema')
               GROUP BY name, pagetype";
    database
        .prepare(sql)
        .unwrap()
        .query_map([], |row| row.get(0))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn no_game_is_lost_with_any_one_page() {
    let (all, pages) = (games(&with_history(WHOLE)), kinds_of_page());
    assert!(pages.len() >= 10 && pages.contains(&0), "{pages:?}");
    for page in pages {
        let mut bytes = WHOLE.to_vec();
        bytes[page * PAGE..][..PAGE].fill(0);
        let home = with_history(&bytes);
        assert_has(&home.run("history --mend").out, "with the 36 games that could be read");
        assert_eq!(games(&home), all, "page {page}");
        assert!(fs::read(home.database().with_file_name("history-damaged-1.db")).unwrap() == bytes);
    }
}

#[test]
fn a_garbled_summary_is_made_again_from_its_recording() {
    let home = with_history(WHOLE);
    let garble = "UPDATE games SET game = 'm#th' WHERE id = 7";
    rusqlite::Connection::open(home.database()).unwrap().execute(garble, []).unwrap();
    assert_eq!(home.attempt("history", "").status, Some(1));
    home.run("history --mend");
    assert_eq!(games(&home), games(&with_history(WHOLE)));
}

#[test]
fn removing_a_player_names_the_damaged_file_that_still_has_them() {
    let home = with_history(&WHOLE[..WHOLE.len() * 3 / 4]);
    home.run("history --mend");
    let kept = home.database().with_file_name("history-damaged-1.db");
    let ran = home.attempt("players remove Bob --yes", "");
    assert_has(&ran.out, "Removed Bob");
    assert_has(&ran.err, &format!("they may still be in {}, until you delete", kept.display()));
    fs::remove_file(kept).unwrap();
    assert_eq!(home.run("players remove Idle --yes").err, "");
}

#[test]
fn a_file_that_is_cut_short_keeps_its_earlier_games_and_takes_new_ones() {
    let home = with_history(&WHOLE[..WHOLE.len() * 3 / 4]);
    assert_has(&home.attempt("history", "").err, "`reckon history --mend`");
    home.run("history --mend");
    let (kept, all) = (games(&home), games(&with_history(WHOLE)));
    let (kept, all) = (kept.as_array().unwrap(), all.as_array().unwrap());
    assert!(kept.len() >= 20 && all.ends_with(kept), "{kept:?}");
    home.play(SPRINT, SPRINT_ANSWERS);
    assert_eq!(home.saved("id").as_array().unwrap().len(), kept.len() + 1);
    home.run("stats --class 4B");
}

#[test]
fn a_history_that_is_whole_or_missing_or_newer_is_not_replaced() {
    let home = Home::new();
    assert_has(&home.run("history --mend").out, "is not damaged");
    assert!(!home.database().exists());
    home.write(home.database(), WHOLE);
    assert_has(&home.run("history --mend").out, "is not damaged");
    assert_eq!(games(&home), games(&with_history(WHOLE)));

    let database = rusqlite::Connection::open(home.database()).unwrap();
    database.pragma_update(None, "user_version", 999).unwrap();
    assert_has(&home.attempt("history --mend", "").err, "from a newer release");
}

#[test]
fn a_file_with_nothing_to_read_is_set_aside_for_an_empty_history() {
    for bytes in [&b"x"[..], &[b'x'; 5000]] {
        let home = with_history(bytes);
        assert_has(&home.run("history --mend").out, "with the 0 games that could be read");
        home.play(SPRINT, SPRINT_ANSWERS);
        assert_eq!(home.saved("id").as_array().unwrap().len(), 1);
    }
}
