//! `reckon ladder`, built in and from a file.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Home, MIB, Ran, assert_has, fields, rows, utf16};

/// One world, whose every question is `1 + 1`.
const ONES: &str = "
[w.first-sums]\nquestions = 2\nstar_seconds = [600, 300]\noperators = 1\noperations = '+'\nmax = 1
[w.second]\nstar_seconds = [600, 300]\n[w.last]\nstar_seconds = [600, 300]";

/// Answers `count` sums and differences by reading their prompts.
fn solve(home: &Home, arguments: &str, count: usize) -> Ran {
    let mut game = home.start(arguments);
    for _ in 0..count {
        let shown = game.read_until(" = ");
        let words: Vec<_> = shown.lines().last().unwrap().split(' ').collect();
        let [left, right] = [words[0], words[2]].map(|word| word.parse::<i32>().unwrap());
        game.send(&(if words[1] == "+" { left + right } else { left - right }).to_string());
    }
    game.wait()
}

fn first(home: &Home, flags: &str, count: usize) -> Value {
    let stages = rows(&home.json(&format!("ladder {flags}")), "open stars");
    stages.as_array().unwrap()[..count].into()
}

#[test]
fn the_stages_are_listed_in_order() {
    let home = Home::new();
    let stages = home.json("ladder");
    let expected = json!({
        "id": "first-sums", "name": "First Footprints", "world": "Bond Beach", "game": "math",
        "open": true, "stars": 0, "boss": false,
    });
    assert_eq!(stages[0], expected);
    assert_eq!(fields(&stages[7], "game open"), json!(["storm", false]));
    assert_eq!(fields(&stages[44], "id open boss"), json!(["80-in-8", true, true]));
    let map = home.run("ladder --list").out;
    assert_has(&map, "Ladder: Cadet, with 0 of 165 stars. 6 more to Scout.\n\nBond Beach\n> ...");
    assert!(!home.database().exists());
}

#[test]
fn a_stage_shows_its_card_earns_stars_and_opens_the_next() {
    let home = Home::with_config("[math]\nmax = 99\nquestions = 1");
    let ran = solve(&home, "ladder --player Ada", 10);
    assert_has(&ran.err, "Bond Beach: First Footprints\n");
    assert_has(&ran.err, "Example: 2 + 3\n");
    assert_has(&ran.err, "One star: 8 of 10 right first time.\n");
    assert!(ran.out.ends_with("Stars: 3 of 3.\nOpened: Tide Goes Out.\n"), "{}", ran.out);
    assert_eq!(first(&home, "--player ada", 3), json!([[true, 3], [true, 0], [false, 0]]));
    assert_eq!(first(&home, "--player Bo", 2), json!([[true, 0], [false, 0]]));
    assert_has(&home.run("ladder --player Ada").err, "Bond Beach: Tide Goes Out\n");
    home.run("history --delete 1");
    assert_eq!(first(&home, "--player Ada", 2), json!([[true, 0], [false, 0]]));
}

#[test]
fn a_boss_is_always_open_and_opens_its_world() {
    let home = Home::new();
    let ran = solve(&home, "ladder \" BONDS-Boss\"", 15);
    assert_has(&ran.out, "Opened: Tide Goes Out, Friends of Ten, Teen Trail.\n");
    assert_has(&ran.err, "Next: Teen Trail (`teens`).");
    assert_has(&home.run("ladder \"friends of ten\"").out, " = 10, ? = ");
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let home = Home::new();
    home.refuses(
        "ladder borrowing",
        "Borrower's Gulch is locked; a star in Pack Mule (`carrying`) opens it, and so does \
         beating the boss, Rattlesnake (`carrying-boss`)",
    );
    home.refuses("ladder borowing", "did you mean `borrowing`?");
    home.refuses("--daily ladder", "no daily");
    home.refuses("--seed 1 ladder --seed 2", "given twice");
    home.refuses("ladder --json --seed 2", "only to playing");
    home.refuses("ladder teens --json", "cannot be used with");
    home.refuses("ladder --ladder none.toml", "can't read none.toml");
    home.write("big.toml", "#".repeat(MIB + 1));
    home.refuses("ladder --ladder big.toml", "limit of 1 MiB");
    home.write("bad.toml", format!("{ONES}\nmin = 11"));
    home.refuses("ladder --list --ladder bad.toml", "bad.toml, line 12: in [w.last], `min` (11)");
}

#[test]
fn an_unsaved_or_unfinished_round_opens_nothing() {
    let home = Home::new();
    let unsaved = solve(&home, "--no-save ladder", 10).out;
    assert!(unsaved.ends_with("Stars: 3 of 3.\nThe round was not saved, so no star is kept.\n"));
    let unfinished = home.play("ladder", "skip\n").out;
    assert!(unfinished.ends_with("Stars: 0 of 3.\nA star needs the round played to its end.\n"));
    assert_eq!(first(&home, "", 2), json!([[true, 0], [false, 0]]));
}

#[test]
fn a_seed_repeats_a_stage_and_only_its_replay_file_names_one() {
    let home = Home::new();
    let ran = solve(&home, "ladder", 10);
    solve(&home, ran.repeat_command(), 10);
    assert_eq!(home.run("replay 1").timeless(), home.run("replay 2").timeless());
    home.run("replay last --export stage.json");
    assert_has(&fs::read_to_string(home.path("stage.json")).unwrap(), r#""stage": "first-sums""#);
    assert_has(&home.run("replay stage.json").out, "You got 10 correct");
    solve(&home, "math --ghost stage.json --player Bo", 10);
    home.run("replay last --export ghost.json");
    assert!(!fs::read_to_string(home.path("ghost.json")).unwrap().contains("stage"));
}

#[test]
fn a_teachers_stars_are_apart_and_last_only_while_the_rules_do() {
    let home = Home::new();
    home.write("own.toml", ONES);
    assert_has(&home.play("ladder --ladder own.toml", "2\n2\n").out, "Opened: second.");
    for (text, stars) in [
        (utf16(&ONES.replace('\n', "\r\n").to_uppercase(), u16::to_le_bytes), 3),
        (format!("\u{feff}{}", ONES.replace("[w.", "[moved.")).into(), 3),
        (ONES.replace("max = 1", "max = 2").into(), 0),
    ] {
        home.write("edited.toml", text);
        assert_eq!(first(&home, "--ladder edited.toml", 1), json!([[true, stars]]));
    }
    home.write("copy.toml", include_str!("../../assets/ladder.toml"));
    solve(&home, "ladder --ladder copy.toml", 10);
    assert_eq!(first(&home, "--ladder copy.toml", 1), json!([[true, 3]]));
    // The built-in stage has only the star that any game wins by making its skill secure.
    assert_eq!(first(&home, "", 1), json!([[true, 1]]));
}

#[test]
fn a_storm_that_is_not_answered_says_how_to_pass_it_by() {
    let home = Home::new();
    home.write("own.toml", format!("[v.rain]\ngame = 'storm'\nstar_seconds = [9, 9]{ONES}"));
    let ran = home.run("ladder --ladder own.toml");
    assert_has(&ran.out, "Game over. 0 points, wave 1.\nStars: 0 of 3.\n");
    assert_has(&ran.err, "A storm may be passed by: first-sums (`first-sums`) is open.");
}

#[test]
fn a_damaged_history_stops_the_list_but_not_play() {
    let home = Home::new();
    home.write(home.database(), "not a database");
    assert_eq!(home.attempt("ladder --json", "").status, Some(1));
    home.refuses("ladder teens", "is damaged");
    assert_has(&solve(&home, "ladder", 10).out, "no star is kept");
}

#[test]
fn the_manuals_ladder_can_be_climbed() {
    let (home, page) = (Home::new(), include_str!("../../docs/ladder.md"));
    home.write("own.toml", page.split("```").find_map(|it| it.strip_prefix("toml\n")).unwrap());
    assert_has(&home.run("ladder --ladder own.toml").out, "7 * ");
    assert_has(&home.run("ladder bonds-100 --ladder own.toml").out, " = 100, ? = ");
}
