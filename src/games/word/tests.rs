//! Whole games in other scripts, as dealt, typed, saved and replayed.

use itertools::Itertools;
use serde_json::json;

use super::letter::Letter;
use super::{Mark, Rules, WordGame};
use crate::engine::{Ending, Engine, Input, Millis, Seed};
use crate::games::{Deal, GameRules, Outline, Overrides, OwnList, Playable, Recording, Round};
use crate::questions::Notation;
use crate::settings::SettingError;
use crate::testing::{changes, round};

/// An empty `secret` or `list` is not given.
fn try_game(settings: &str, secret: &str, list: &str) -> Result<WordGame, SettingError> {
    let secret = (!secret.is_empty()).then(|| secret.to_string());
    let list =
        (!list.is_empty()).then(|| OwnList { name: "list".into(), text: list.to_owned().into() });
    let overrides = Overrides { changes: changes(settings), secret, list, preset: None };
    let rules = Rules::default().with_overrides(&overrides, &mut Vec::new())?;
    rules.deal(Deal { secret: overrides.secret, ..Deal::seeded(Seed(1)) })
}

fn game(secret: &str, list: &str) -> WordGame {
    try_game("", secret, list).unwrap()
}

/// What `round` says to each of `inputs`.
fn replies(round: &mut Round, inputs: impl IntoIterator<Item = Input>) -> Vec<String> {
    let events = inputs.into_iter().filter_map(|input| round.engine.input(Millis(1), input));
    events.filter_map(|event| event.reply(Notation::Ascii)).collect()
}

fn replayed(recording: serde_json::Value) -> Vec<String> {
    let replay = serde_json::from_value::<Recording>(recording).unwrap().replay().unwrap();
    let inputs = replay.finished().engine.log().iter().map(|timed| timed.input.clone());
    replies(&mut replay.start().clone(), inputs)
}

fn keys(game: &WordGame) -> String {
    game.keyboard().iter().map(|row| row.iter().join("")).join(" ")
}

#[test]
fn other_scripts_are_marked_by_their_letters_and_replay_so() {
    for (secret, list, guess, marks) in [
        ("מוגדר", "", "לבנים", "00001"),
        ("σοφία", "", "ΛΟΓΟΣ", "02001"),
        ("पुस्तक", "", "कमस्त", "101"),
        ("ışık", "", "IŞIK", "2222"),
        ("ışık", "", "İŞİK", "0202"),
        ("kedi", "kapı\nkedi\nılık", "KIZI", "2000"),
        ("straße", "", "GRÖẞER", "010110"),
        ("cat", "", "tzc", "101"),
        ("crocodile", "", "alligator", "010100011"),
    ] {
        let mut played = round(game(secret, list));
        assert_eq!(replies(&mut played, [Input::line(guess), Input::End]), [marks], "{secret}");
        assert_eq!(replayed(json!(Recording::of(&played))), [marks], "{secret}");
    }
}

#[test]
fn any_form_of_the_secret_wins_and_of_a_guess_repeats() {
    let mut played = round(game("λόγος", ""));
    let said = replies(&mut played, ["νόμος", "ΝΟΜΟΣ", "λογοσ"].map(Input::line));
    assert_eq!(said, ["02022", "You already guessed νομος.", "22222"]);
    assert_eq!(played.summary().ending, Ending::Completed);
}

#[test]
fn hard_mode_names_a_whole_letter() {
    let mut played = round(try_game("hard = true", "किताब", "").unwrap());
    let said = replies(&mut played, ["किसान", "कसान"].map(Input::line));
    assert_eq!(said[1], "Hard mode: letter 1 must be कि.");
}

#[test]
fn typing_counts_tiles() {
    for (secret, typed, tiles) in [
        ("किताब", "ि1नमस्तेक", "न म स्ते"),
        ("किताब", "ராமன்ம", "ரா ம ன்"),
        ("cat", "ท้องฟ", "ท้ อ ง"),
        ("cat", "NE\u{301}e\u{301}s", "n é é"),
        ("cat", "abﻻ", "a b"),
    ] {
        let mut engine = Engine::new(game(secret, ""));
        for c in typed.chars() {
            drop(engine.input(Millis::ZERO, Input::Type(c)));
        }
        assert_eq!(engine.game().letters(engine.entry()).iter().join(" "), tiles);
    }
}

#[test]
fn a_game_saved_by_the_first_release_replays_as_played() {
    let saved = |secret: &str, own_words: bool, inputs: &[&str], ending: &str, score: f64| {
        replayed(json!({
            "game": "word", "seed": "1", "mode": "set", "preset": null, "daily": null,
            "rules": {"length": secret.chars().count()},
            "own_words": own_words,
            "questions": [secret],
            "inputs": inputs.iter().map(|input| format!("1 {input}")).collect_vec(),
            "result": {"ending": ending, "score": score, "elapsed_ms": 1},
        }))
    };
    let hebrew = saved("מוגדר", true, &["line לבנים", "line מוגדר"], "completed", 90.0);
    assert_eq!(hebrew, ["00000", "22222"]);
    let typed = ["type प", "type ा", "type न", "type ी", "submit"];
    let hindi = [&["line पुस्तक", "hint नानी", "line नानी"], &typed[..]].concat();
    assert_eq!(
        saved("पानी", true, &hindi, "completed", 90.0),
        ["Please use letters only.", "Hint: नानी", "0222", "2222"]
    );
    assert_eq!(saved("ışık", true, &["line IŞIK", "end"], "abandoned", 50.0), ["0202"]);
    assert_eq!(
        saved("λόγος", false, &["line νόμος", "line abcdefgh1", "end"], "abandoned", 0.0),
        ["'νόμος' is not in the word list.", "Please type a word of 5 letters."]
    );
}

#[test]
fn the_lettering_is_stored_beside_the_rules_and_a_newer_one_is_named() {
    let played = round(game("crane", ""));
    let mut stored = json!(Recording::of(&played));
    assert_eq!((&stored["rules"], &stored["lettering"]), (&json!({}), &json!("graphemes")));
    assert_eq!(played.game().rules().key(), "word");
    stored["lettering"] = json!("runes");
    let outline: Outline = serde_json::from_value(stored).unwrap();
    assert_eq!(outline.unknown().as_deref(), Some("the lettering `runes`"));
}

#[test]
fn lengths_that_are_not_built_in_need_a_list_or_a_secret() {
    for length in [3, 8, 9] {
        let refusal = try_game(&format!("length = {length}"), "", "").unwrap_err();
        assert!(refusal.message.contains("from 4 to 7") && refusal.message.contains("word list"));
    }
    assert_eq!(try_game("length = 3", "", "frog\ncat").unwrap().secret().to_string(), "cat");
    let cat = try_game("length = 3", "cat", "").unwrap();
    assert_eq!(cat.hint(), Some(Input::Hint(None)));
    assert_eq!(cat.rules().deal(Deal::seeded(Seed(1))).unwrap().secret().length(), 4);
}

#[test]
fn the_coach_plays_the_list_in_its_own_script() {
    let hint = game("", "पुस्तक\nकिताब\nबादल").hint();
    assert!(matches!(hint, Some(Input::Hint(Some(word))) if "पुस्तक किताब बादल".contains(&*word)));
    assert_eq!(game("מוגדר", "").hint(), Some(Input::Hint(None)));
}

#[test]
fn the_keyboard_has_the_letters_of_the_list() {
    const QWERTY: &str = "qwertyuiop asdfghjkl zxcvbnm";
    assert_eq!([keys(&game("", "")), keys(&game("", "cat dog sun"))], [QWERTY; 2]);
    assert_eq!(keys(&game("", "niño árbol perro")), format!("{QWERTY} áñ"));
    assert_eq!(keys(&game("", "ёжик кошка мышь")), "абвгдеёжзи йклмнопрст уфхцчшщъыь эюя");
    assert_eq!(keys(&game("", "שָׁלוֹם לחם מים")), "אבגדהוזחטי כלמנסעפצקר שת");

    let words = |letters: std::ops::RangeInclusive<char>| {
        letters
            .tuple_windows()
            .flat_map(|(a, b)| [[a, b, a], [b, a, b]])
            .map(String::from_iter)
            .join("\n")
    };
    assert_eq!(keys(&game("", &words('а'..='у'))), "абвгдежзий клмнопрсту");
    let keyboard = game("", &words('一'..='丿')).keyboard();
    assert_eq!(keyboard.iter().map(Vec::len).collect_vec(), [10, 10, 10, 10, 8]);
}

#[test]
fn the_keyboard_keeps_the_secret() {
    assert_eq!(keys(&game("café", "")), keys(&game("", "cafe")));
    assert_eq!(keys(&game("", "ёжик")), keys(&game("мышь", "")));
    let mut engine = Engine::new(game("", "さくら\nすいか\nみかん"));
    assert_eq!(keys(engine.game()), "");
    engine.input(Millis::ZERO, Input::line("いるか"));
    assert_eq!(keys(engine.game()), "いるか");
}

#[test]
fn a_key_has_the_mark_of_its_final_form() {
    let mut engine = Engine::new(game("מוגדר", ""));
    engine.input(Millis::ZERO, Input::line("לבנים"));
    let (hebrew, keyboard) = (engine.game(), engine.game().keyboard().concat());
    let is_held = |key: &&Letter| hebrew.known(key) == Some(Mark::Elsewhere);
    assert_eq!(keyboard.iter().filter(is_held).join(""), "מ");
    assert!(hebrew.is_right_to_left() && game("كتاب", "").is_right_to_left());
    assert!(!game("किताब", "").is_right_to_left());
}
