//! A seed keeps its questions and its secret.

use itertools::Itertools;

use crate::harness::Home;

/// Pairs of lines: `$ FLAGS`, then the first eight questions.
const QUESTIONS: &str = include_str!("seeds.txt");

/// A worksheet's numbered lines, without their numbers, blanks and padding.
fn questions(sheet: &str) -> String {
    let numbered = sheet.lines().filter_map(|line| line.trim().split_once(". "));
    let questions = numbered.filter(|(number, _)| number.parse::<u8>().is_ok());
    // The choices of an answer come after its blank, and are not promised.
    questions.filter_map(|(_, text)| Some(text.split_once(" = ______")?.0)).join(" | ")
}

#[test]
fn a_seed_keeps_its_questions() {
    let home = Home::new();
    for (command, expected) in QUESTIONS.lines().tuples() {
        let flags = command.strip_prefix("$ ").unwrap();
        let sheet = home.run(&format!("sheet {flags} --questions 8")).out;
        assert_eq!(questions(&sheet), expected, "{flags}");
    }
}

#[test]
fn a_seed_keeps_its_secret() {
    for (game, secret) in [
        ("guess --seed 0", "82"),
        ("guess --seed 42", "79"),
        ("word --seed 0 --length 4", "copy"),
        ("word --seed 0", "brass"),
        ("word --seed 0 --length 6", "bishop"),
        ("word --seed 0 --length 7", "blubber"),
    ] {
        let shown = Home::new().play(&format!("{game} --no-save"), format!("{secret}\n")).out;
        assert!(shown.contains("You got it!"), "{game}:\n{shown}");
    }
}
