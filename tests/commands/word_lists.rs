//! `word --words FILE`.

use std::collections::BTreeSet;

use crate::harness::{Home, MIB, assert_has, utf16};

/// A wrong guess of each length, since a secret is shown only once a guess has been made.
const MISSES: &str = "zzzz\nzzzzz\nzzzzzz\nzzzzzzz\n";

/// The secrets that a few seeds draw from `list`, in order.
fn secrets(list: impl AsRef<[u8]>) -> Vec<String> {
    let home = Home::new();
    home.write("list.txt", list);
    let secret = |seed| {
        let ran = home.play(&format!("word --words list.txt --seed {seed}"), MISSES);
        assert!(!ran.err.contains("skipped"), "{}", ran.err);
        ran.out.split_once("The word was ").unwrap().1.split('.').next().unwrap().to_string()
    };
    (0..12).map(secret).collect()
}

#[test]
fn a_list_plays_the_same_however_it_was_saved() {
    let clean = "apple\ncafé\nbananas\n";
    let expected = secrets(clean);
    let drawn: BTreeSet<_> = expected.iter().map(String::as_str).collect();
    assert_eq!(drawn, clean.lines().collect());
    for (how, list) in [
        ("BOM", format!("\u{feff}{clean}").into_bytes()),
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("UTF-16LE", utf16(clean, u16::to_le_bytes)),
        ("UTF-16BE", utf16(clean, u16::to_be_bytes)),
        ("capitals", clean.to_uppercase().into()),
        ("decomposed", clean.replace('é', "e\u{301}").into()),
        ("blanks and duplicates", "\n apple \n\nApple\ncafé\nbananas\ncafé".into()),
    ] {
        assert_eq!(secrets(list), expected, "{how}");
    }
}

#[test]
fn any_letters_are_a_guess_and_an_accent_may_be_typed_either_way() {
    let home = Home::new();
    home.write("list.txt", "café");
    let ran = home.play("word --words list.txt", "cxxe\nCAFE\u{301}\n");
    assert_has(&ran.out, "Guess 1: 2000\nGuess 2: 2222\n");
}

#[test]
fn skipped_lines_are_reported() {
    let home = Home::new();
    home.write("list.txt", "apple\nice cream\nbanana\n");
    let ran = home.play("word --words list.txt --length 5", MISSES);
    assert_has(&ran.out, "The word was apple.");
    for part in ["skipped 2 lines", "line 2 (`ice cream`)", "line 3 (`banana`)"] {
        assert_has(&ran.err, part);
    }
}

#[test]
fn a_list_with_nothing_to_play_is_refused() {
    let home = Home::new();
    home.refuses("word --words list.txt", "can't read list.txt");
    for list in ["", "at\n123\n"] {
        home.write("list.txt", list);
        home.refuses("word --words list.txt", "list.txt has no words");
    }
}

#[test]
fn a_list_may_be_16_mib_and_no_more() {
    let home = Home::new();
    let list = |size: usize| format!("apple\n{}", " ".repeat(size - "apple\n".len()));
    home.write("list.txt", list(16 * MIB));
    assert_has(&home.play("word --words list.txt", MISSES).out, "The word was apple.");
    home.write("list.txt", list(16 * MIB + 1));
    home.refuses("word --words list.txt", "16 MiB");
}

#[test]
fn a_saved_game_is_reviewed_without_its_list() {
    let home = Home::new();
    home.write("list.txt", "apple\n");
    home.play("word --words list.txt", "apple\n");
    assert_has(&home.run("review last").out, "1. apple 22222  (list not kept)");
}
