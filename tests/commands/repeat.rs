//! The command that a game prints for playing it again, whatever the config says by then.

use serde_json::json;

use crate::harness::{Home, assert_has};

const LATER_CONFIG: &str = r#"
math = { operators = 5, operations = ["/"], min = 20, max = 30, seed = 1, retry = false }
guess = { min = 500, max = 900 }
word = { length = 7 }
[presets]
mine = { max = 99 }
zetamac = { operations = ["-"] }
80in8 = { choices = false }
tables = { max = 3 }
starter = { max = 5 }
"#;

#[track_caller]
fn assert_repeats(config: &str, flags: &str) {
    const ANSWERED: usize = 6;
    let home = Home::with_config(config);
    let flags = format!("{flags} --seed 2024");
    let answers = home.answer_key(&flags, ANSWERED);
    let first = home.play(&format!("math {flags}"), &answers);
    assert_has(&first.out, &format!("You got {ANSWERED} correct"));
    for later in [LATER_CONFIG, "[math]\nbroken"] {
        home.write("config.toml", later);
        let again = home.play(first.repeat_command(), &answers);
        assert_eq!(again.timeless(), first.timeless(), "{}", first.repeat_command());
    }
    let rules = home.saved("rules");
    assert_eq!(rules, json!([rules[2], rules[2], rules[2]]), "{}", first.repeat_command());
}

#[test]
fn the_later_config_does_change_the_questions() {
    let first = |home: Home| home.run("math --seed 2024").timeless();
    assert_ne!(first(Home::with_config(LATER_CONFIG)), first(Home::new()));
}

#[test]
fn under_the_default_rules() {
    assert_repeats("", "");
}

#[test]
fn under_many_flags() {
    assert_repeats(
        "",
        "--seconds 900 --questions 8 --operators 3 --operations -*/ --min -9 --max 30",
    );
    assert_repeats("", "--questions 6 --operations - --set negative_answers=false");
    assert_repeats("", "--table 7,8 --max 9");
}

#[test]
fn under_many_settings() {
    let config = r#"[math]
questions = 9
operators = 1
operations = ["+", "*", "/"]
min = 2
max = 40
add_range = [[100, 200], [5, 9]]
multiply_range = [[2, 9], [11, 19]]
reverse = true
numbers = ["integers", "decimals"]
missing_operands = 50
choices = true
wrong_penalty = 0.5
"#;
    assert_repeats(config, "");
    assert_repeats(config, "--max 60");
    assert_repeats("[math]\noperators = 1\noperations = ['*']\ntables = [6, 9]", "");
}

#[test]
fn under_a_players_own_preset() {
    assert_repeats("[presets.mine]\noperators = 4\nmax = 6\nquestions = 7", "--preset mine");
}

#[test]
fn under_each_built_in_preset_as_it_is_or_changed() {
    for preset in ["zetamac", "80in8", "tables", "starter"] {
        let flags = format!("--preset {preset}");
        assert_repeats("", &flags);
        assert_repeats(&format!("[presets.{preset}]\nmax = 15\nquestions = 8"), &flags);
        assert_repeats("", &format!("{flags} --min 3 --max 11"));
    }
}

#[test]
fn for_the_guessing_games() {
    for game in ["guess", "word"] {
        let home = Home::with_config("[guess]\nmin = -900\n[word]\nlength = 4\nmax_guesses = 3");
        let first = home.run(game);
        home.write("config.toml", LATER_CONFIG);
        assert_eq!(home.run(first.repeat_command()).out, first.out);
    }
}
