//! Finding, layering, showing and refusing settings.

use std::fs;

use toml::Table;

use crate::harness::{Home, MIB, assert_has, utf16};

/// Settings under which the only question is `number`.
fn asking(number: u8) -> String {
    format!("[math]\noperators = 0\nmin = {number}\nmax = {number}\n")
}

#[track_caller]
fn assert_asks(home: &Home, flags: &str, question: &str) {
    let out = home.run(&format!("math {flags}")).out;
    assert_eq!(out.split(" = ").next(), Some(question));
}

fn shown(home: &Home) -> Table {
    home.run("config show").out.parse().unwrap()
}

#[test]
fn the_named_file_beats_the_local_one_which_beats_the_users() {
    let home = Home::new();
    home.write("named.toml", asking(3));
    for (path, question) in [(home.user_config(), "1"), (home.path("config.toml"), "2")] {
        home.write(&path, asking(question.parse().unwrap()));
        assert_asks(&home, "", question);
        let named = home.run("config path").out;
        assert_eq!(fs::canonicalize(named.trim()).unwrap(), fs::canonicalize(path).unwrap());
        assert_has(&home.run("config show").out, &format!("# From {named}"));
    }
    assert_asks(&home, "--config named.toml", "3");
}

#[test]
fn files_are_not_merged() {
    let home = Home::with_config("[guess]\nmax = 50");
    home.write(home.user_config(), asking(1));
    assert_asks(&home, "--seed 42", "3 * 10 * 2");
}

#[cfg(unix)]
#[test]
fn the_xdg_variables_move_the_settings_and_the_history() {
    let mut home = Home::new();
    for (name, folder) in [("XDG_CONFIG_HOME", "settings"), ("XDG_DATA_HOME", "data")] {
        home.set_variable(name, home.path(folder).display().to_string());
    }
    home.write("settings/reckon/config.toml", asking(4));
    assert_has(&home.play("math", "4\n").out, "4 = Correct!");
    assert!(home.path("data/reckon/history.db").exists() && !home.database().exists());
}

#[test]
fn flags_beat_the_file_and_a_preset_ignores_the_math_table() {
    let home = Home::with_config(&format!("{}[presets.mine]\nseconds = 5", asking(5)));
    assert_asks(&home, "--min 9 --max 9", "9");
    assert_asks(&home, "--preset mine --seed 42", "3 * 10 * 2");
    assert_asks(&home, "--preset mine --operators 0 --max 1", "1");
}

#[test]
fn a_seed_in_the_file_gives_way_to_the_flag() {
    assert_asks(&Home::with_config("[math]\nseed = 42"), "", "3 * 10 * 2");
    assert_asks(&Home::with_config("[math]\nseed = 7"), "--seed 42", "3 * 10 * 2");
}

#[test]
fn operations_are_a_set_with_several_spellings() {
    let sheet =
        |list| Home::with_config(&format!("[math]\noperations = {list}")).run("sheet --seed 1");
    let expected = sheet(r#"["*", "/"]"#).out;
    assert_eq!(sheet(r#"["÷", "x"]"#).out, expected);
    assert_eq!(sheet(r#"["/", "×", "*"]"#).out, expected);
}

#[test]
fn another_programs_file_is_passed_over() {
    let ran = Home::with_config("title = 'blog'\n[build\n").run("config show");
    assert_has(&ran.out, "# From the built-in defaults");
    assert_eq!(ran.err, "");
}

#[test]
fn a_skipped_file_that_looks_meant_for_us_gets_a_note() {
    for command in ["--plain", "math", "config show", "config path"] {
        assert_has(&Home::with_config("seconds = 30").run(command).err, "config.toml is not used");
    }
}

#[test]
fn a_file_saved_on_windows_or_an_old_mac_is_read() {
    let text = asking(6).replace('\n', "\r\n");
    let mac = text.replace('\n', "").into_bytes();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16(&text, u16::to_le_bytes), mac] {
        let home = Home::new();
        home.write("config.toml", bytes);
        assert_asks(&home, "", "6");
    }
}

#[test]
fn what_is_shown_can_be_read_back() {
    let home = Home::with_config("[math]\nseconds = 30\nseed = 9\n[presets.mine]\nmax = 12");
    let values = shown(&home);
    assert_eq!((&values["math"]["seconds"], &values["math"]["max"]), (&30.into(), &10.into()));
    assert_eq!(shown(&Home::with_config(&home.run("config show").out)), values);
}

#[test]
fn init_writes_the_defaults_and_never_over_a_file() {
    let home = Home::new();
    let defaults = shown(&home);
    assert_has(&home.run("config path").err, "reckon config init");
    assert_eq!(home.run("config init").err, "");
    let written = || fs::read_to_string(home.user_config()).unwrap();
    assert_eq!(written(), include_str!("../../config.toml"));
    assert_eq!(shown(&home), defaults);

    home.write(home.user_config(), "# Mine");
    let again = home.attempt("config init", "");
    assert_has(&again.err, "already exists");
    assert_eq!((again.status, &*written()), (Some(1), "# Mine"));
}

#[test]
fn init_warns_when_the_local_file_hides_the_new_one() {
    assert_has(&Home::with_config("[math]").run("config init").err, "hides it");
}

#[test]
fn a_fault_is_refused_with_the_file_the_line_the_key_and_what_is_allowed() {
    for (setting, cause) in [
        ("min = 11", "`min` (11) is above `max` (10)"),
        ("operations = []", "`operations` must be one or more of"),
        ("operators = \"two\"", "`operators` must be a whole number from 0 to 20"),
        ("secnods = 5", "`secnods`; did you mean `seconds`?"),
        ("seconds = ", "not valid TOML"),
    ] {
        let home = Home::with_config(&format!("# Mine\n[math]\n{setting}\n"));
        home.refuses("math", "config.toml, line 3");
        for c in ["--plain", "word", "sheet", "config show"].iter() {
            home.refuses(c, cause);
        }
        assert_has(&home.run("config path").out, "config.toml");
    }
}

#[test]
fn a_named_file_must_exist_for_every_command() {
    for command in ["math", "history", "score 2", "config show"] {
        Home::new().refuses(&format!("{command} --config missing.toml"), "missing.toml");
    }
}

#[test]
fn a_file_may_be_1_mib_and_no_more() {
    let padded = |size| Home::with_config(&(asking(8) + &"#".repeat(size - asking(8).len())));
    assert_asks(&padded(MIB), "", "8");
    padded(MIB + 1).refuses("math", "1 MiB");
}

#[test]
fn a_local_file_of_only_looks_is_obeyed() {
    let home = Home::with_config("[ui]\nmotion = false");
    assert_eq!(shown(&home)["ui"]["motion"].as_bool(), Some(false));
}

#[test]
fn a_built_in_preset_with_one_key_changed_asks_the_same_and_says_what_changed() {
    let sheet = |home: Home| home.run("sheet --preset squares --seed 1").out;
    let changed = sheet(Home::with_config("[presets.squares]\nseconds = 30\nskip = true"));
    assert_eq!(changed, sheet(Home::new()).replace("squares ·", "squares · skip ·"));
}

#[test]
fn a_games_table_may_go_by_its_name_on_screen_but_not_by_both() {
    let home = Home::with_config("[sprint]\nseconds = 8\n[Number]\nmax = 9");
    let shown = shown(&home);
    assert_eq!([&shown["math"]["seconds"], &shown["guess"]["max"]], [&8.into(), &9.into()]);
    Home::with_config("[math]\nmax = 5\n[sprint]\nseconds = 8")
        .refuses("math", "line 3: [math] and [sprint] are one game");
}

#[test]
fn options_are_shown_beside_the_file_and_change_no_command() {
    let home = Home::with_config(&asking(7));
    home.write(home.database(), include_bytes!("../fixtures/history-v3-options.db"));
    let out = home.run("config show").out;
    assert_has(&out, "Ada has options that differ from it:\n#   [guess] max = 1000, not 100\n");
    assert_has(&out, "#   [math] operators = 3, not 0\n#   [math] seconds = 15, not 60\n");
    assert_eq!(shown(&home)["math"]["seconds"], 60.into());
    assert_asks(&home, "", "7");
    let of_bo = home.run("--player Bo config show").out;
    assert_has(&of_bo, "[presets.tables] tables = [9], not [1, 2, 3,");

    home.write("config.toml", "[math]\nseconds = 20");
    assert!(!home.run("config show").out.contains("seconds = 15"));
}

#[test]
fn train_takes_its_length_from_the_file_unless_a_flag_gives_one() {
    let home = Home::with_config("[train]\nquestions = 3");
    home.play("train", "0\n");
    home.play("train --minutes 2", "0\n");
    let labels = home.run("history").out;
    assert_has(&labels, "3 questions");
    assert_has(&labels, "2 min");
}
