use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::engine::Seed;
use crate::games::GameKind;
use crate::questions::QuestionRules;
use crate::settings::{Settings, Value};
use crate::testing::{changes, seeded};

fn refusal(text: &str) -> String {
    let fault = Config::parse(text).unwrap_err();
    format!("{}: {}", fault.line, fault.message)
}

#[test]
fn the_template_gives_the_defaults_and_names_every_setting() {
    assert_eq!(Config::parse(TEMPLATE), Ok(Config::default()));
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
        "[word]\nhard = True",
        "[word]\npenalty_rate = nan",
        "[guess]\n\x1b[2J",
        "\n[maths]",
        "seconds = 30\n[math]",
        "[presets]\nseconds = 30",
        "[presets.'a;b']",
        "[presets.zetamac]\noperators = 2",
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
    let text = "[math]\nmax = 99\n[presets.Zetamac]\nseconds = 30\n[presets.'my own']\nskip = true";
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
fn an_own_preset_keeps_its_meaning_when_a_built_in_one_takes_its_name() {
    let config = Config::parse("[presets.percent]\nmax = 99").unwrap();
    assert_eq!(config.preset("percent").unwrap().changes, changes("max = 99"));
}
