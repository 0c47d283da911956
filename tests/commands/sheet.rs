//! `reckon sheet`.

use crate::harness::{Home, assert_has};

#[test]
fn a_sheet_has_the_questions_and_answers_of_the_game() {
    let home = Home::with_config("[math]\nmax = 15");
    for flags in ["", "--operations +/ --min -9", "--preset zetamac", "--preset 80in8", "--table 7"]
    {
        let flags = format!("{flags} --seed 5");
        let sheet = home.run(&format!("sheet {flags}")).out;
        let printed = sheet.lines().filter_map(|line| line.split_once(". ")?.1.split_once("___"));
        let game = home.play(&format!("math {flags}"), home.answer_key(&flags, 20)).out;
        let asked: Vec<_> = game.lines().filter_map(|line| line.strip_suffix("Correct!")).collect();
        assert_eq!(asked.len(), 20, "{flags}");
        assert_eq!(printed.map(|(question, _)| question).collect::<Vec<_>>(), asked);
    }
}

#[test]
fn questions_are_numbered_and_the_key_comes_only_when_asked() {
    let home = Home::new();
    let sheet = home.run("sheet --seed 42 --questions 2").out;
    assert!(
        sheet.ends_with("seed 42\n\n1. 3 * 10 * 2 = ______\n2. 8 - 8 * 4 = ______\n"),
        "{sheet}"
    );
    let with_key = home.run("sheet --seed 42 --questions 2 --answers").out;
    assert_eq!(with_key, sheet + "\nAnswers\n\n1. 60\n2. -24\n");
    assert!(!home.database().exists());
}

#[test]
fn the_page_stands_alone_with_the_key_on_a_page_of_its_own() {
    let page = Home::new().run("sheet --seed 42 --answers --format html").out;
    for part in ["<!DOCTYPE html>", "3 × 10 × 2 =", "<li>60</li>", "break-before"] {
        assert_has(&page, part);
    }
    for outside in ["src=", "href=", "url(", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}
