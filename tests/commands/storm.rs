//! `reckon storm`.

use itertools::Itertools;
use serde_json::json;

use crate::harness::{Home, Ran, Running, assert_has, fields, rows};

/// Opens with `3 + 1`.
const STORM: &str = "storm --seed 1";

/// Meteors land within seconds, and the first to do so ends the game.
const DOOMED: &str = "storm --seed 1 --wave 30 --set pace=400 --set lives=1";

/// Waits for the next question of a times table, and gives its answer.
fn incoming(game: &mut Running) -> String {
    game.read_until("Incoming: ");
    let question = game.read_until("\n");
    question.trim().split(" * ").map(|n| n.parse::<u32>().unwrap()).product::<u32>().to_string()
}

fn opening(ran: &Ran) -> String {
    ran.out.lines().take(2).join("\n")
}

#[test]
fn lines_come_as_things_happen_until_the_last_life_is_lost() {
    let home = Home::new();
    let mut game = home.start(DOOMED);
    let mut shown = game.read_until("Incoming: 10 + 6 + 7\n");
    assert_eq!(shown, "Wave 30.\nIncoming: 10 + 6 + 7\n");
    game.send("23");
    shown += &game.read_until("Hit: 10 + 6 + 7 = 23. ");
    let points = game.read_until(" points.\n");
    game.send("9999");
    shown += &(points.clone() + &game.read_until("Miss.\n"));
    let end = game.wait().out;
    let over = format!("Game over. {}, wave 30.\n", points.trim_end_matches(".\n"));
    assert!(end.ends_with(&format!("Landed: 11 + 20 / 2 = 21. 0 lives left.\n{over}")), "{end}");

    let transcript = home.run("replay last").out;
    assert_has(&transcript, "\n9999\nMiss.\n");
    assert_eq!(transcript.replace("\n23\n", "\n").replace("\n9999\n", "\n"), shown + &end);
    assert_has(&home.run("review last").out, &format!("{over}\n2. 11 + 20 / 2 = 21  (landed"));
    assert_eq!(home.saved("game ending"), json!([["storm", "completed"]]));
    assert_has(&home.run("history").out, ", wave 30 ");
    let stats = home.json("stats");
    assert_eq!(fields(&stats, "game rounds"), json!(["storm", 1]));
    assert_eq!(stats["scores"][0].as_f64(), home.saved("score")[0][0].as_f64());
    assert_ne!(stats["skills"], json!([]));
}

#[test]
fn a_long_streak_earns_a_bomb_which_clears_the_sky() {
    let home = Home::new();
    let mut game = home.start("storm --seed 1 --table 7 --wave 6 --set pace=400");
    game.send("bomb");
    for _ in 0..15 {
        let answer = incoming(&mut game);
        game.send(&answer);
    }
    incoming(&mut game);
    game.send("BOMB");
    game.read_until("Bombed: ");
    drop(game.child.stdin.take());
    assert_has(&game.wait().out, "Game over. ");
    let transcript = home.run("replay last").out;
    for part in ["bomb\nYou have no bomb.\n", "You earned a bomb.\n", "bomb\nBombed: "] {
        assert_has(&transcript, part);
    }
}

#[test]
fn the_end_of_input_ends_the_game_and_its_miss_can_be_practised() {
    let home = Home::new();
    let ran = home.play(STORM, "abc\n5\n");
    assert_eq!(
        ran.out,
        "Wave 1.\nIncoming: 3 + 1\nPlease type a number.\nMiss.\nGame over. 0 points, wave 1.\n"
    );
    assert_eq!(
        rows(&home.json("history --detail"), "ending question typed"),
        json!([["abandoned", "3 + 1 = ?", ["5"]]])
    );
    assert_has(&ran.err, "`reckon math --practise 1`");
    assert_has(&home.play("math --practise 1", "4\n").out, "3 + 1 = Correct!");
    home.refuses("math --ghost 1", "only a sprint can be raced");
}

#[test]
fn an_exported_storm_replays_elsewhere() {
    let (home, elsewhere) = (Home::new(), Home::with_config("[storm]\nlives = 1"));
    home.play(STORM, "4\n");
    home.run("replay last --export storm.json");
    elsewhere.write("storm.json", std::fs::read(home.path("storm.json")).unwrap());
    assert_eq!(elsewhere.run("replay storm.json").out, home.run("replay last").out);
}

#[test]
fn flags_and_the_config_file_set_the_rules_and_the_repeat_command_needs_neither() {
    let (home, elsewhere) = (Home::with_config("[storm]\nlives = 5"), Home::new());
    for (flags, first, rules) in [
        ("", "Wave 1.", "storm lives=5"),
        ("--wave 3 --set pace=50", "Wave 3.", "storm lives=5 pace=50 wave=3"),
        ("--table 7", "Wave 1.", "tables=[7]"),
        ("--preset squares", "Wave 1.", "topics=[squares,roots]"),
    ] {
        let ran = home.play(&format!("storm {flags}"), "99999\n");
        assert!(ran.out.starts_with(first), "{}", ran.out);
        assert_has(home.saved("rules")[0][0].as_str().unwrap(), rules);
        assert_eq!(opening(&elsewhere.play(ran.repeat_command(), "99999\n")), opening(&ran));
        assert_eq!(elsewhere.saved("rules seed")[0], home.saved("rules seed")[0]);
    }
    assert_has(&home.run("storm --preset 80in8").err, "80in8 has no choices here");
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    let home = Home::new();
    for (flags, cause) in [
        ("--wave 0", "`wave` must be a whole number from 1 to 50, not 0"),
        ("--set lives=10", "`lives` must be a whole number from 1 to 9"),
        ("--set choices=true", "a storm's answers are typed"),
        ("--set operators=20", "a meteor has room for 30 characters"),
        ("--preset zetamac --set climb=true", "`climb` must be false"),
        ("--preset nope", "there is no preset `nope`"),
        ("--daily --wave 3", "--daily is the same for everyone"),
    ] {
        home.refuses(&format!("storm {flags}"), cause);
    }
}

#[test]
fn the_daily_is_its_dates_seed_whatever_the_config() {
    let home = Home::with_config("[storm]\nwave = 9");
    let ran = home.play("storm --daily", "99999\n");
    let seed = home.saved("daily")[0][0].as_str().unwrap().replace('-', "");
    assert_eq!(opening(&ran), opening(&Home::new().run(&format!("storm --seed {seed}"))));
}

#[test]
fn a_drill_leans_on_what_earlier_storms_showed() {
    let home = Home::new();
    for _ in 0..10 {
        home.play("storm --table 7 --seed 3", "99999\n");
    }
    assert_has(&home.play("storm --table 7 --drill", "99999\n").err, "Drilling: ");
    assert_eq!(home.saved("game mode")[0], json!(["storm", "drill"]));
}

#[test]
fn the_daily_keeps_the_players_pace_and_nothing_else() {
    let home = Home::with_config("[storm]\npace = 50\nlives = 9");
    home.play("storm --daily", "99999\n");
    home.play("storm --daily --set pace=100", "99999\n");
    assert_eq!(home.saved("rules"), json!([["storm"], ["storm pace=50"]]));
}
