//! `reckon train`, and the model of a player behind it.

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::{Home, assert_has, fields, replay_file};

/// Plays `count` questions of the times tables, all right.
fn play_tables(home: &Home, flags: &str, count: usize) {
    let flags = format!("--preset tables {flags} --questions {count}");
    home.play(&format!("math {flags}"), home.answer_key(&flags, count));
}

fn chances(home: &Home, player: &str) -> Value {
    let stats = home.json(&format!("stats --player {player}"));
    let all = ["skills", "facts"].iter().flat_map(|kind| stats[kind].as_array().unwrap());
    all.map(|skill| fields(skill, "skill verdict chance")).collect()
}

fn snapshots(home: &Home) -> usize {
    let database = Connection::open(home.database()).unwrap();
    database.query_row("SELECT count(*) FROM models", [], |row| row.get(0)).unwrap()
}

#[test]
fn its_lines_are_the_sprints_and_it_is_saved_replayed_and_reviewed() {
    let home = Home::new();
    let mut running = home.start("train --questions 3 --seed 1");
    let prompt = running.read_until(" = ");
    let sum: reckon::Equation = prompt.trim_end_matches(" = ").parse().unwrap();
    for line in ["999", &sum.evaluate().unwrap().to_string(), "skip", "skip"] {
        running.send(line);
    }
    let ran = running.wait();
    for line in ["Correct!\n", "Skipped: ", "You got 1 correct in "] {
        assert_has(&ran.out, line);
    }
    assert!(!ran.err.contains("ecord"), "{}", ran.err);
    assert_eq!(home.saved("game mode score"), json!([["math", "train", 1]]));
    assert_has(&home.run("replay 1 --plain").out, &prompt);
    assert_has(&home.run("review 1").out, "You typed 999");
    assert_eq!(home.json("stats")["all_rules"], json!([]));

    home.run("replay 1 --export round.json");
    assert_eq!(
        Home::new().run(&format!("review {}", home.path("round.json").display())).out,
        home.run("review 1").out
    );
}

#[test]
fn it_is_ten_minutes_unless_told_otherwise() {
    let home = Home::new();
    for flags in ["", "--minutes 3", "--questions 5 --preset 80in8"] {
        home.play(&format!("train {flags}"), "skip\n");
    }
    let history = home.run("history").out;
    for (line, rules) in history.lines().skip(1).zip(["80in8 · 5 questions", "3 min", "10 min"]) {
        assert_has(line, rules);
    }
    home.refuses("train --minutes 0", "1..=60");
    home.refuses("train --minutes 5 --questions 5", "cannot be used with");
    home.refuses("train --preset chess", "chess");
    home.refuses("--daily train", "the same for everyone");
}

#[test]
fn a_test_is_trained_for_in_its_own_way_and_forecast_from_its_own_questions() {
    let home = Home::new();
    play_tables(&home, "--seed 1", 40);
    let first = home.play("train --preset 80in8 --questions 60", "skip\n".repeat(60));
    assert!((1..60).contains(&first.out.matches("Choices").count()), "{}", first.out);
    assert!(!first.err.contains("Today you would score"), "{}", first.err);

    home.play("math --preset tables --questions 30", "skip\n".repeat(30));
    let ran = home.play("train --preset tables --questions 25", "skip\n".repeat(25));
    assert_has(&ran.err, "Today you would score about 0 in tables.");
}

#[test]
fn a_target_is_remembered_with_its_test() {
    let home = Home::new();
    home.play("train --preset zetamac --target 55 --questions 1", "skip\n");
    assert_eq!(fields(&home.json("stats"), "rounds target"), json!([0, 55]));
    assert_has(&home.run("stats").out, "zetamac · 120 s");
    home.play("train --preset zetamac --target 0 --questions 1", "skip\n");
    assert_eq!(home.json("stats")["target"], json!(null));
    home.refuses("train --target 55", "--preset");
    home.refuses("train --preset zetamac --target 10001", "0..=10000");
    home.refuses("train --preset zetamac --target 55 --no-save", "--no-save");
}

#[test]
fn every_skill_and_fact_has_a_chance_asked_or_not() {
    let stats = Home::new().json("stats");
    assert_eq!(stats["facts"].as_array().unwrap().len(), 78);
    for skill in ["skills", "facts"].iter().flat_map(|kind| stats[kind].as_array().unwrap()) {
        assert_eq!(fields(skill, "asked verdict"), json!([0, "not started"]));
        assert!((0.01..1.0).contains(&skill["chance"].as_f64().unwrap()), "{skill}");
    }
}

#[test]
fn the_snapshot_changes_nothing_and_follows_a_deletion_and_an_import() {
    let home = Home::new();
    let rebuilt = || {
        let database = Connection::open(home.database()).unwrap();
        database.execute("UPDATE models SET snapshot = 'junk'", []).unwrap();
        chances(&home, "Ada")
    };
    let play =
        |seed| home.play(&format!("math --player Ada --table 7 --seed {seed}"), "skip\n".repeat(5));
    play(1);
    let after_one = chances(&home, "Ada");
    play(2);
    assert_eq!(snapshots(&home), 1);
    let after_two = chances(&home, "Ada");
    assert!(after_two != after_one && after_two == rebuilt());

    play(3);
    home.run("history --delete 2");
    home.run("history --delete 3");
    assert_eq!(chances(&home, "Ada"), after_one);

    play(4);
    let before = chances(&home, "Ada");
    let rules = json!({"questions": 1, "seconds": "off"});
    home.write("older.json", replay_file(rules, &["2 * 9"], &["1000 line 18"], 1000));
    home.run("import older.json");
    let imported = chances(&home, "Ada");
    assert!(imported != before && imported == rebuilt());
}

#[test]
fn the_statistics_open_on_the_person() {
    let home = Home::new();
    for _ in 0..3 {
        home.play("ladder first-sums", "skip\n".repeat(10));
    }
    home.play("math --table 7 --min 8 --max 8 --questions 4", "48\n56\n".repeat(4));
    let text = home.run("stats").out;
    // Piped answers may take no time at all, so the minutes are 0 or 1.
    assert!(text.starts_with("guest · progress\n  This week           1 day · "), "{text}");
    assert_has(&text, " min · 34 answers\n");
    for part in [
        "Stuck on First Footprints: 3 tries.",
        "Usual slip, 4 times in the last 4 rounds: ",
        "ladder · First Footprints",
    ] {
        assert_has(&text, part);
    }
    assert_has(&text, "adding to 10: 0 of 30 right first time. Needs work");
}

#[test]
fn the_day_streak_counts_every_round_under_any_rules() {
    let home = Home::new();
    home.play("guess --seed 77", "62\n");
    let yesterday = "UPDATE games SET played_at = date(substr(played_at, 1, 10), '-1 day') || substr(played_at, 11)";
    Connection::open(home.database()).unwrap().execute(yesterday, []).unwrap();
    play_tables(&home, "--seed 1", 2);
    assert_eq!(
        ["stats", "stats guess"].map(|command| home.json(command)["day_streak"].clone()),
        [2, 2]
    );
}

#[test]
fn a_player_who_has_only_trained_is_not_told_that_they_finished_nothing() {
    let home = Home::new();
    home.play("train --questions 2", "skip\nskip\n");
    assert_has(&home.run("stats").out, "No scores yet.");
}
