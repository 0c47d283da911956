use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::engine::Seed;
use crate::games::GameKind;
use crate::games::sprint::Rules;
use crate::questions::QuestionRules;
use crate::settings::{Settings, Value};
use crate::testing::{changes, preset, seeded};

fn refusal(text: &str) -> String {
    let fault = Config::parse(text).unwrap_err();
    format!("{}: {}", fault.line, fault.message)
}

#[test]
fn the_template_gives_the_defaults_and_names_every_setting() {
    assert_eq!(Config::parse(TEMPLATE), Config::parse("[word]\npenalty_rate = 0.1"));
    let written: toml::Table = Config::default().to_toml().parse().unwrap();
    // A storm takes the sprint's question settings too, which the template lists once.
    let mut listed: toml::Table = TEMPLATE.parse().unwrap();
    for (name, _) in QuestionRules::default().values() {
        let value = listed["math"][name].clone();
        listed["storm"].as_table_mut().unwrap().insert(name.into(), value);
    }
    assert_eq!(listed, written);
}

#[test]
fn letter_case_and_line_endings_do_not_matter() {
    let clean =
        Config::parse("[math]\nseconds = 'off'\nquestions = 5\noperations = ['*']").unwrap();
    let typed = "\r\n[ Math ]\r\n\r\n  SECONDS='OFF'\r\nQuestions =\u{a0}'5'\r\noperations = 'X'";
    assert_eq!(Config::parse(typed), Ok(clean));
}

#[test]
fn a_value_needs_no_quotes() {
    let clean = "[math]\nseconds = 'off'\nquestions = 5\noperators = 1\noperations = '+*'\n\
        tables = '2-5,7'\nskip = true\n[ui]\ntheme = 'ocean'";
    let typed = clean.replace('\'', "").replace("true", "True # mine").replace('\n', "\r\n");
    assert_eq!(Config::parse(&typed).unwrap(), Config::parse(clean).unwrap());

    let presets = |count| (0..count).map(|n| format!("[presets.p{n}]\nskip = on\n")).join("");
    assert!(Config::parse(&presets(100)).is_ok());
    assert!(refusal(&presets(101)).starts_with("202: `skip = on` is not valid TOML"));
}

#[test]
fn a_seed_is_any_u64_in_either_form() {
    for written in ["18446744073709551615", "'18446744073709551615'"] {
        let config = Config::parse(&format!("[word]\nseed = {written}")).unwrap();
        assert_eq!(
            [config.seed(GameKind::Word, None), config.seed(GameKind::Sprint, None)],
            [Some(Seed(u64::MAX)), None]
        );
    }
}

#[test]
fn a_fault_names_its_line_its_key_and_what_is_allowed() {
    let refusals = [
        "[math]\nseconds = 30\n\nmin = 11",
        "[math]\nmax = 0",
        "[math]\noperations = []",
        "[math]\noperators = 'two'",
        "[math]\nmax = 99999999999999999999",
        "[math]\nseed = -1",
        "[math]\n\nsecnods = 30",
        "[math]\nmin = 1\nMIN = 2",
        "[ui]\ncolour_blind = true",
        "[math]\nmax = twelve  # largest",
        "[math]\nseconds = 20s",
        "[math]\noperations = [+, -]",
        "[math]\nmax = 5\nmax = 6",
        "[math]\nmin = 2 max = 6",
        "[math]\ntables = [1, 2\nmax = 6",
        "[ui]\ntheme = “ocean”",
        "[word]\npenalty_rate = nan",
        "[guess]\n\x1b[2J",
        "\n[maths]",
        "seconds = 30\n[math]",
        "[presets]\nseconds = 30",
        "[presets.'a;b']",
        "[presets.zetamac]\nmin = 200",
    ];
    insta::assert_snapshot!(refusals.map(refusal).join("\n"));
}

#[test]
fn the_number_of_presets_has_a_limit() {
    let presets = |count| (0..count).map(|n| format!("[presets.p{n}]\n")).join("");
    assert!(Config::parse(&presets(200)).is_ok());
    assert_eq!(refusal(&presets(201)), "201: a file may have at most 200 presets");
}

#[test]
fn a_preset_starts_from_its_built_in_or_the_defaults_and_never_from_math() {
    let text = "[math]\nmax = 99\n[presets.Zetamac]\nseconds = 30\n[presets.'my own']\nskip = true\n[word]\npenalty_rate = 0.5";
    let config = Config::parse(text).unwrap();
    let changed = |name| config.preset(name).unwrap().changes;
    assert_eq!(changed("zetamac")["seconds"], Value::Whole(30));
    assert_eq!(changed("zetamac")["max"], Value::Whole(100));
    assert_eq!(changed("my own"), changes("skip = true"));
    assert_eq!(config.preset_names(), [crate::config::presets::BUILT_IN, &["my own"]].concat());
    assert!(config.preset("tabels").unwrap_err().message.ends_with("did you mean `tables`?"));
    assert_eq!(Config::parse(&config.to_toml()), Ok(config));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_edit_of_the_template_is_read_back_or_refused_at_a_real_line(
        line in 0..TEMPLATE.lines().count(),
        value in "-?[0-9]{1,20}|true|'off'|0\\.[0-9]{1,3}|\\[[0-9, \\[\\]]{0,12}\\]|(?s:.{0,6})",
    ) {
        let edit = |(index, text): (usize, &str)| match text.split_once('=') {
            Some((key, _)) if index == line => format!("{key}= {value}"),
            _ => text.to_string(),
        };
        let text = TEMPLATE.lines().enumerate().map(edit).join("\n");
        match Config::parse(&text) {
            Ok(config) => prop_assert_eq!(Config::parse(&config.to_toml()), Ok(config)),
            Err(fault) => prop_assert!((1..=text.lines().count()).contains(&fault.line)),
        }
    }
}

#[test]
fn changing_one_key_of_any_built_in_preset_keeps_the_rest() {
    for name in presets::BUILT_IN {
        let config = Config::parse(&format!("[presets.{name}]\nseconds = 30")).unwrap();
        let rules = Rules::default().with(&config.preset(name).unwrap().changes);
        assert_eq!(rules, Ok(Rules { seconds: Some(30), ..preset(name) }), "{name}");
    }
}

#[test]
fn only_the_built_in_keys_that_clash_give_way_and_config_show_says_which() {
    for (name, given, shown) in [
        ("tables-check", "tables = [3, 4]", "tables = [3, 4]\nquotas = false\n"),
        ("tables-check", "hints = true", "feedback = true\nhints = true\n"),
        ("percent", "max = 5", "min = 1\nmax = 5\n"),
        (
            "tables",
            "max = 2\ntables = '1-12'",
            "max = 2\ntables = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]\n",
        ),
    ] {
        let config = Config::parse(&format!("[presets.{name}]\n{given}")).unwrap();
        let text = config.to_toml();
        assert_eq!(text.split_once(&format!("[presets.{name}]\n")).unwrap().1, shown);
        assert_eq!(Config::parse(&text).unwrap().preset(name), config.preset(name));
    }
}
