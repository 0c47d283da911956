//! What the statistics make of a player's answers.

use itertools::Itertools;
use rusqlite::Connection;
use serde_json::json;

use crate::harness::{Home, Ran, assert_has, fields, replay_file, rows};
use crate::import::homework;

/// Plays `count` questions, skipping each whose line of the worksheet `misses` picks.
fn play(home: &Home, flags: &str, count: usize, misses: fn(&str) -> bool) -> Ran {
    let sheet = home.run(&format!("sheet {flags} --questions {count}")).out;
    let (questions, key) = (
        sheet.lines().filter(|line| line.contains('=')),
        home.answer_key(&format!("{flags} --questions {count}"), count),
    );
    let mut answers = questions
        .zip_eq(key.lines())
        .map(|(asked, answer)| if misses(asked) { "skip" } else { answer });
    home.play(&format!("math {flags} --questions {count}"), answers.join("\n") + "\n")
}

#[test]
fn a_weak_table_is_named_after_the_round_with_a_command_that_trains_it() {
    let home = Home::new();
    assert!(!play(&home, "--preset tables --seed 1", 20, |_| false).err.contains("Weak spot"));
    assert_eq!(home.json("stats")["weak"], json!([]));

    let ran = play(&home, "--preset tables --seed 2", 120, |asked| asked.contains(" 7 "));
    let step = "Weak spot: 7 times table. `reckon train --skill \"7 times table\"` trains it.\n";
    assert_has(&ran.err, step);
    assert!(!ran.err.contains("--practise"), "{}", ran.err);
    assert_has(&home.run("math --preset tables --drill").err, "Drilling: 7 times table");
    assert_eq!(home.json("stats")["weak"], json!(["7 times table"]));
    assert_has(&home.run("stats").out, "7 times table: 5 of 23 right first time. Needs work");
}

#[test]
fn one_miss_starts_its_fact_and_could_be_luck() {
    let home = Home::new();
    home.play("math --table 7 --min 12 --questions 1", "skip\n");
    let stats = home.json("stats");
    let judged = |kind: &str| {
        let all = stats[kind].as_array().unwrap().iter();
        rows(
            &all.filter(|it| it["verdict"] != "not started").cloned().collect(),
            "skill missed verdict",
        )
    };
    assert_eq!([judged("skills"), judged("facts")], [json!([]), json!([["7x12", 1, "learning"]])]);
}

#[test]
fn an_abandoned_round_shows_what_it_taught() {
    let home = Home::new();
    home.play("math --table 7 --min 8 --max 8", "skip\n");
    for command in ["stats", "stats last", "stats sprint"] {
        let ran = home.run(command);
        assert_has(&ran.out, "0 of 1 right first time");
        assert_eq!(ran.err, "");
    }
}

#[test]
fn a_games_name_shows_its_rules_last_played() {
    let home = Home::new();
    home.play("guess --seed 77", "62\n");
    home.play("math --seed 42 --questions 1", "60\n");
    home.play("word --seed 5", "razor\n");
    for (names, game) in [("guess Number", "guess"), ("math SPRINT", "math"), ("word", "word")] {
        for name in names.split(' ') {
            assert_eq!(
                fields(&home.json(&format!("stats {name}")), "game rounds"),
                json!([game, 1])
            );
        }
    }
    assert_has(&home.run("stats storm").out, "No finished rounds of Storm yet.");
    home.refuses("stats chess", "`chess` is not a game");
}

#[test]
fn a_round_whose_recording_is_damaged_is_still_counted_and_stops_nothing() {
    let home = Home::new();
    home.play("math --table 7 --min 8 --max 8 --questions 3", "skip\n".repeat(3));
    let damage = "UPDATE recordings SET recording = '{'";
    Connection::open(home.database()).unwrap().execute(damage, []).unwrap();
    assert_has(&home.run("stats").out, " min · 3 answers");
    assert_eq!(home.play("train --questions 1", "skip\n").out.matches("Skipped").count(), 1);
}

/// Ada learnt the twos, and has played 110 rounds of adding since.
fn long_history() -> Home {
    let home = Home::new();
    let factors = (2..=12).cycle().take(44).collect_vec();
    let questions = factors.iter().map(|by| format!("2 * {by}")).collect_vec();
    let inputs = factors.iter().zip(1..).map(|(by, n)| format!("{} line {}", 2000 * n, 2 * by));
    let inputs = inputs.collect_vec();
    let [questions, inputs] =
        [&questions, &inputs].map(|it| it.iter().map(String::as_str).collect_vec());
    let rules = json!({"questions": 44, "seconds": "off", "tables": "2", "operators": 1});
    let mut twos: serde_json::Value =
        serde_json::from_str(&replay_file(rules, &questions, &inputs, 88_000)).unwrap();
    (twos["player"], twos["played_at"]) = ("Ada".into(), "2025-01-01T09:00:00+00:00".into());
    home.write("in/twos.json", twos.to_string());
    for n in 0..110 {
        let time = format!("2025-02-01T{}:{:02}:00+00:00", 10 + n / 60, n % 60);
        let file = homework("Ada", &time, &format!("{n} + 1"), &[&(n + 1).to_string()]);
        home.write(format!("in/{n}.json"), file);
    }
    home.run("import in");
    home
}

#[test]
fn a_rebuilt_model_keeps_what_was_secure_before_the_last_100_rounds() {
    let home = long_history();
    Connection::open(home.database()).unwrap().execute("DELETE FROM models", []).unwrap();
    let stats = home.json("stats --player Ada");
    let mut skills = stats["skills"].as_array().unwrap().iter();
    let twos = skills.find(|it| it["skill"] == "2 times table").unwrap();
    assert_eq!(fields(twos, "asked verdict"), json!([0, "fluent"]));
}

#[test]
fn figures_that_fall_short_of_the_period_say_how_far_back_they_go() {
    let (home, reach) = (long_history(), "last 100 rounds");
    let ada = &home.json("stats --everyone")["players"][0];
    assert_eq!(fields(ada, "rounds counted_rounds asked"), json!([111, 100, 100]));
    assert_has(&home.run("stats --everyone").out, reach);
    assert_has(&home.run("stats --everyone --html --since 2025-02-01").out, reach);
    assert!(!home.run("stats --everyone --since 7d").out.contains(reach));
}

#[test]
fn a_parent_gets_one_childs_page_with_no_class() {
    let home = Home::new();
    for (name, table) in [("Mia", 2), ("Tom", 5)] {
        let key = home.answer_key(&format!("--table {table} --seed 1 --questions 12"), 12);
        home.play(&format!("math --table {table} --seed 1 --questions 12 --player {name}"), key);
    }
    for flags in ["--player Mia", "--player mia --since 7d"] {
        let page = home.run(&format!("stats --html {flags}")).out;
        assert_has(&page, "<h1>Mia</h1>");
        assert_has(&page, "2 times table");
        assert!(!page.contains("Tom") && !page.contains("Teach next"), "{page}");
    }
    assert_has(&home.run("stats --html --player Mai").err, "Mai has no rounds");
    for flags in ["--csv", "--since 7d", "--marks --html"] {
        home.refuses(&format!("stats {flags}"), "--everyone");
    }
}
