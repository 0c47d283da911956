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
    for part in ["<!DOCTYPE html>", "3 &#215; 10 &#215; 2 =", "<li>60</li>", "break-before"] {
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
        ("tables-check", 25, " 1. 7 * 6 = ___", "7 &#215; 6 = "),
        ("squares", 20, " 1. sqrt(289) = ___", "&#8730;289 = "),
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
fn flags_that_would_do_nothing_are_refused_and_not_offered() {
    let home = Home::new();
    home.refuses("top word --seed 1", "leave out --seed");
    for flag in ["--plain", "--no-save"] {
        for command in
            [format!("sheet {flag}"), format!("{flag} sheet"), format!("top word {flag}")]
        {
            home.refuses(&command, "only to games");
        }
        for command in ["sheet", "top", "top word"] {
            assert!(!home.run(&format!("{command} --help")).out.contains(flag), "{command}");
        }
        assert_has(&home.run("math --help").out, flag);
    }
}

/// The heading of a long sheet, and the numbers in each of its questions.
fn heading_and_numbers(flags: &str) -> (String, Vec<Vec<u32>>) {
    let sheet = Home::new().run(&format!("sheet --seed 1 --questions 200 {flags}")).out;
    let (heading, questions) = sheet.split_once("\n\n").unwrap();
    let numbers = |line: &str| line.split(' ').filter_map(|word| word.parse().ok()).collect();
    (heading.replace("Reckon worksheet: ", ""), questions.lines().map(numbers).collect())
}

#[test]
fn a_sheet_that_avoids_regrouping_carries_in_no_column() {
    let flags = "--operators 1 --operations + --min 10 --max 99 --set avoids=regrouping";
    for sum in heading_and_numbers(flags).1 {
        assert!(sum[0] % 10 + sum[1] % 10 < 10 && sum[0] + sum[1] < 100, "{sum:?}");
    }
}

#[test]
fn a_heading_is_true_of_its_questions() {
    let (heading, facts) = heading_and_numbers("--preset tables --min 2");
    assert_eq!(heading, "tables · 2 to 12 · seed 1");
    assert!(facts.iter().flatten().all(|factor| (2..=12).contains(factor)));
    let (heading, facts) = heading_and_numbers("--preset zetamac --max 50 --operations *");
    assert_eq!(heading, "zetamac · × · 2 to 50 · seed 1");
    assert!(facts.iter().all(|fact| fact[0] <= 12 && fact[1] <= 50));
    let (heading, facts) = heading_and_numbers("--table 0,1,2");
    assert_eq!(heading, "tables · 0, 1, 2 · seed 1");
    assert!(facts.iter().any(|fact| fact[0] == 0));
    let (heading, _) = heading_and_numbers("--operators 1 --max 5 --set numbers=fractions");
    assert_eq!(heading, "1 operator · numbers [fractions] · seed 1");
}

#[test]
fn a_stage_of_any_ladder_prints_the_questions_that_its_round_asks() {
    let home = Home::new();
    let sheet = home.run("sheet --stage carrying-boss --seed 3").out;
    let key = home.answer_key("--stage carrying-boss --seed 3", usize::MAX);
    assert_eq!(sheet.matches("______").count(), key.lines().count());
    home.play("ladder carrying-boss --seed 3", &key);
    assert_eq!(home.saved("first_try")[0][0], key.lines().count());

    home.write("sums.txt", "How many cm are in 2 m?,200\n");
    home.write("own.toml", "[autumn.units]\nstar_seconds = [60, 30]\nlist = 'sums.txt'\n");
    assert_has(&home.run("sheet --stage units --ladder own.toml").out, "How many cm are in 2 m?");
    home.refuses("sheet --stage carrying --max 9", "--stage chooses the questions");
}

#[test]
fn a_heading_does_not_claim_a_range_that_a_dividend_passes() {
    let heading = |operation| {
        let sheet = Home::new().run(&format!("sheet --operations {operation} --min 2 --max 9")).out;
        sheet.lines().next().unwrap().contains("built from 2 to 9")
    };
    assert_eq!(["/", "+"].map(heading), [true, false]);
}
