//! `reckon players undo`.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, assert_has, rows};
use crate::import::{TIME, homework};

fn school() -> Home {
    let home = Home::new();
    home.write(home.database(), include_bytes!("../fixtures/history-v3.db"));
    home.write("zoe.json", include_bytes!("../fixtures/hand-in-v1.json"));
    home
}

/// All that the history holds about its players and games, without the players' ids.
fn contents(home: &Home) -> Vec<String> {
    home.run("players");
    let database = rusqlite::Connection::open(home.database()).unwrap();
    let mut found = Vec::new();
    for sql in [
        "SELECT key, name, chosen, choice, class, full_name FROM players ORDER BY key",
        "SELECT name, a.key, is_former_name FROM aliases AS a JOIN players ON id = player ORDER BY 1, 2",
        "SELECT name, g.id, played_at, score, bar, in_race, r.* FROM games AS g
         JOIN players AS p ON p.id = player JOIN recordings AS r ON r.game = g.id ORDER BY g.id",
    ] {
        let mut query = database.prepare(sql).unwrap();
        found
            .extend(query.query_map([], |row| Ok(format!("{row:?}"))).unwrap().map(Result::unwrap));
    }
    found
}

fn games(home: &Home) -> Value {
    rows(&home.json("players"), "player games")
}

fn play(home: &Home, player: &str) {
    home.play(&format!("guess --max-guesses 1 --player {player}"), "50\n");
}

#[test]
fn each_change_is_taken_back_exactly_and_once() {
    let home = school();
    home.write("list.csv", "First name,Last name\nSam,Lee\nMia,Rossi\nNew,Pupil\n");
    home.write("new.json", homework("Nia", TIME, "7 * 8", &["56"]));
    let before = contents(&home);
    for (command, told) in [
        ("players merge Bob Sam", "the merge of Bob into Sam: 4 games given back"),
        ("players rename Bob Rob", "the renaming of Bob to Rob"),
        ("players rename Bob BOB", "the renaming of Bob to BOB"),
        (
            "players import list.csv --class 5B --move",
            "the import of a class list: 1 player removed",
        ),
        ("import zoe.json new.json", "the import of homework: 5 games removed, 1 player removed"),
        (
            "import zoe.json --player Sam",
            "the import of homework: 1 game given back, 4 games removed",
        ),
    ] {
        home.run(command);
        assert_ne!(contents(&home), before, "{command}");
        assert_eq!(home.run("players undo").out, format!("Undid {told}.\n"));
        assert_eq!(contents(&home), before, "{command}");
        home.refuses("players undo", "there is nothing to undo");
    }
}

#[test]
fn a_merge_is_undone_whatever_has_been_played_since() {
    let home = Home::new();
    home.write("bob.json", homework("Bob", TIME, "7 * 8", &["56"]));
    play(&home, "Ada");
    home.run("import bob.json");
    home.run("players merge Bob Ada");
    // Cy is given the id that was Bob's, and an import that changes nothing is no change.
    for player in ["Cy", "Ada", "Bob"] {
        play(&home, player);
    }
    home.run("import bob.json");
    home.run("players undo");
    assert_eq!(games(&home), json!([["Ada", 2], ["Bob", 2], ["Cy", 1]]));
}

#[test]
fn a_star_that_was_won_with_anothers_rounds_goes_with_the_merge() {
    let home = school();
    home.run("players");
    let database = rusqlite::Connection::open(home.database()).unwrap();
    let give_star = |game: i64, stage: &str| {
        database.execute("INSERT INTO stars VALUES (?, ?)", (game, stage)).unwrap();
    };
    // Games 1 and 2 are Sam's, 17 is Mia's and 25 is Bob's.
    give_star(1, "teens");
    give_star(25, "carrying");
    home.run("players merge Bob Sam");
    give_star(2, "borrowing");
    give_star(17, "sharing");
    home.run("players undo");
    let sql = "SELECT group_concat(stage, ' ' ORDER BY game) FROM stars";
    let stars: String = database.query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(stars, "teens sharing carrying");
}

#[test]
fn a_round_that_both_had_goes_back_to_both() {
    let home = Home::new();
    for name in ["Ada", "Bob"] {
        home.write(name, homework(name, TIME, "7 * 8", &["56"]));
    }
    home.run("import Ada Bob");
    let before = contents(&home);
    assert_has(&home.run("players merge Bob Ada").out, "who now has 1 game");
    home.run("players undo");
    assert_eq!(contents(&home), before);
}

#[test]
fn a_longer_copy_keeps_the_place_of_a_race_and_undoing_it_brings_the_short_one_back() {
    let home = Home::new();
    let whole = crate::harness::replay_file(
        json!({"questions": 2, "seconds": "off"}),
        &["1 + 1", "2 + 2"],
        &["1000 line 2", "2000 line 4"],
        2000,
    );
    let mut short: Value = serde_json::from_str(&whole).unwrap();
    short["recording"]["inputs"][1] = "1500 end".into();
    short["recording"]["result"] = json!({"ending": "abandoned", "score": 1, "elapsed_ms": 1500});
    home.write("short.json", short.to_string());
    home.write("whole.json", whole);
    home.run("import short.json --player Adelaide");
    let database = rusqlite::Connection::open(home.database()).unwrap();
    database.execute("UPDATE games SET in_race = 1", []).unwrap();
    let before = contents(&home);

    home.run("import whole.json");
    assert_eq!(home.saved("player score"), json!([["Adelaide", 2]]));
    assert_eq!(database.query_row("SELECT in_race FROM games", [], |row| row.get(0)), Ok(true));
    home.run("players undo");
    assert_eq!(contents(&home), before);
}

#[test]
fn a_renaming_is_undone_with_the_games_played_since_under_either_name() {
    let home = Home::new();
    play(&home, "Bo");
    home.run("players rename Bo Bob");
    play(&home, "Bob");
    play(&home, "Bo");
    assert_has(&home.run("players undo").out, "1 later game under the old name joined to theirs");
    assert_eq!(games(&home), json!([["Bo", 3]]));

    home.run("players rename Bo Bob");
    home.run("players add Bo --class 3B");
    home.refuses("players undo", "another pupil is called Bo now");
    assert_eq!(games(&home), json!([["Bo", 0], ["Bob", 3]]));
}

#[test]
fn undoing_a_class_list_keeps_a_pupil_who_has_played_since() {
    let home = Home::new();
    home.write("list.txt", "Ada\nBob\n");
    home.run("players import list.txt");
    play(&home, "Bob");
    assert_has(
        &home.run("players undo").out,
        "1 player removed. Kept, for having played since: Bob.",
    );
    assert_eq!(games(&home), json!([["Bob", 1]]));
}

#[test]
fn a_removal_cannot_be_undone_and_leaves_nothing_in_the_record() {
    for change in ["players merge Bob Sam", "players rename Bob Sammy"] {
        let home = school();
        home.run(change);
        home.run(&format!("players remove {} --yes", change.rsplit(' ').next().unwrap()));
        home.refuses("players undo", "not once someone has been removed");
        let text = String::from_utf8_lossy(&fs::read(home.database()).unwrap()).to_lowercase();
        assert!(text.contains("mia rossi") && !text.contains("bob") && !text.contains("bo berg"));
    }
}
