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

#[test]
fn each_topic_has_a_sheet_whose_key_wins_the_game() {
    let home = Home::new();
    for (preset, count, text, page) in [
        ("tables-check", 25, " 1. 8 * 8 = ___", "8 × 8 = "),
        ("squares", 20, " 1. sqrt(289) = ___", "√289 = "),
        ("percent", 20, " 1. 40% of 120 = ___", "40% of 120 = "),
        ("sequences", 20, " 1. 13, 14, 18, 25, 35, ? = ___", "25, 35, ? = "),
    ] {
        let flags = format!("--preset {preset} --seed 1");
        let sheet = home.run(&format!("sheet {flags}")).out;
        assert_has(&sheet, text);
        assert_eq!(sheet.matches("______").count(), count, "{preset}");
        assert_has(&home.run(&format!("sheet {flags} --format html")).out, page);
        let game = format!("math {flags} --set warm_up=0 --set gap_seconds=0");
        let ran = home.play(&game, home.answer_key(&flags, count));
        assert_has(&ran.out, &format!("You got {count} correct"));
    }
}

#[test]
fn a_text_sheet_has_a_childs_signs_when_asked() {
    let home = Home::new();
    let flags = "sheet --table 7 --operations x/ --seed 1";
    let (ascii, signs) = (home.run(flags).out, home.run(&format!("{flags} --symbols")).out);
    assert!(ascii.contains(" * ") && ascii.contains(" / "), "{ascii}");
    assert_eq!(signs, ascii.replace(" * ", " × ").replace(" / ", " ÷ "));
}

#[test]
fn flags_that_do_nothing_are_taken_but_not_offered() {
    let home = Home::new();
    assert_eq!(home.run("sheet --seed 1 --plain --no-save").out, home.run("sheet --seed 1").out);
    for flag in ["--plain", "--no-save"] {
        assert!(!home.run("sheet --help").out.contains(flag));
        assert_has(&home.run("math --help").out, flag);
    }
}
