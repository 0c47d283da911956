//! Guess the word, and its coach.

use crate::harness::{Home, assert_has};

fn hint(secret: &str, guesses: &str) -> String {
    let out = Home::new().play(&format!("word --secret {secret}"), format!("{guesses}?\n")).out;
    out.split_once("Hint: ").unwrap().1.lines().next().unwrap().into()
}

#[test]
fn a_win_shows_marks_a_hint_and_the_score() {
    let script = format!(
        "I'm thinking of a word of 5 letters. You have 6 guesses.
Marks: 2 right place, 1 wrong place, 0 not in the word. Type ? for a hint.
Guess 1: «react»
11210
Guess 2: «?»
Hint: {}
Guess 2: «CRANE»
22222
You got it! Congratulations!
Score: 90.0
Play again [yes/no]? «no»
OK. Goodbye.
",
        hint("crane", "react\n")
    );
    Home::new().converse("word --plain --secret crane", &script);
}

#[test]
fn a_loss_shows_the_word_and_the_score() {
    let ran = Home::new().play("word --secret crane", "react\nslate\nmoist\nbuild\nfuzzy\ncrave\n");
    // 80% of a perfect row, less a tenth for each of five rows before the last.
    assert_has(&ran.out, "22202\nOut of guesses. The word was crane.\nScore: 47.24\n");
}

#[test]
fn a_repeated_letter_is_marked_only_as_often_as_it_occurs() {
    for (secret, guess, marks) in [
        ("elder", "error", "20002"),
        ("surer", "seven", "20020"),
        ("abbey", "babes", "11220"),
        ("robot", "floor", "00121"),
    ] {
        let ran = Home::new().play(&format!("word --secret {secret}"), guess);
        assert_has(&ran.out, &format!("Guess 1: {marks}\n"));
    }
}

#[test]
fn a_hint_rests_on_the_marks_and_not_the_secret() {
    assert_eq!(hint("crane", "react\n"), hint("crave", "react\n"));
}

#[test]
fn hard_mode_names_the_missing_letter() {
    let ran = Home::new().play("word --hard --secret cynic", "cecum\ncandy\n");
    assert_has(&ran.out, "20100\nGuess 2: Hard mode: the guess needs 2 Cs.\nGuess 2: ");
}

#[test]
fn a_guess_that_cannot_count_is_explained_and_free() {
    let ran = Home::new().play("word --secret crane", "cat\nzzzzz\nreact\nREACT\ncrane\n");
    assert_has(
        &ran.out,
        "Guess 1: Please type a word of 5 letters.
Guess 1: 'zzzzz' is not in the word list.
Guess 1: 11210
Guess 2: You already guessed react.
Guess 2: 22222
",
    );
}

#[test]
fn a_secret_sets_the_length_and_is_always_a_valid_guess() {
    let ran = Home::new().play("word --secret Zzyzxq", "colour\ncenter\nzzyzxq\n");
    assert_has(&ran.out, "a word of 6 letters");
    assert_has(&ran.out, "Guess 3: 222222\n");
}

#[test]
fn the_penalty_can_be_changed_or_turned_off() {
    for (setting, score) in [("penalty = false", "100.0"), ("penalty_rate = 0.25", "75.0")] {
        let home = Home::with_config(&format!("[word]\n{setting}"));
        let ran = home.play("word --secret crane", "react\ncrane\n");
        assert_has(&ran.out, &format!("Score: {score}\n"));
    }
}

#[test]
fn the_review_counts_the_words_left_and_names_the_coachs_guess() {
    let home = Home::new();
    home.play("word --secret crane", "react\ncrane\n");
    let review = home.run("review last").out;
    assert_has(&review, "2. crane 22222  (4 words before, solved)");
    assert_has(&review, &format!("The coach would have played {}.", hint("crane", "react\n")));
}
