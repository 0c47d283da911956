//! `reckon score`.

use crate::harness::Home;

#[test]
fn the_score_is_the_best_row_less_a_compounding_penalty() {
    let home = Home::new();
    for (arguments, score) in [
        ("01122 02222 22222", "100.0\n"),
        ("00000 22222", "100.0\n"),
        ("00000 21222", "90.0\n"),
        ("12222", "90.0\n"),
        ("01122 02222 22222 --penalty 0.1", "81.0\n"),
        ("22222 00000 --penalty 0.1", "100.0\n"),
        ("122", "83.33\n"),
    ] {
        assert_eq!(home.run(&format!("score {arguments}")).out, score, "{arguments}");
    }
}

#[test]
fn the_config_files_rate_holds_unless_the_flag_gives_another() {
    for (word, flag, score) in [
        ("penalty_rate = 0.5", "", "50.0\n"),
        ("penalty_rate = 0.1", "", "90.0\n"),
        ("penalty_rate = 0.5", "--penalty 0.2", "80.0\n"),
        ("penalty_rate = 0.5\npenalty = false", "", "100.0\n"),
        ("hard = true", "", "100.0\n"),
    ] {
        let home = Home::with_config(&format!("[word]\n{word}"));
        assert_eq!(home.run(&format!("score 00000 22222 {flag}")).out, score, "{word}");
    }
}

#[test]
fn a_refusal_names_the_row_and_the_cause() {
    let home = Home::new();
    home.refuses("score 22222 01322", "row 2 (01322) has the character '3'");
    home.refuses("score 012 01", "row 2 has length 2, but row 1 has length 3");
    home.refuses("score 22 \"\"", "row 2 is empty");
    home.refuses("score", "no rows");
    for rate in ["1.5", "-0.1", "NaN"] {
        home.refuses(&format!("score 22 --penalty {rate}"), "a number from 0 to 1");
    }
}
