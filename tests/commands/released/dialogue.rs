//! The prompts and replies of plain mode, which a program that plays must be able to follow.

use crate::harness::Home;

/// Plays `script`, in which `«…»` is a line typed. What follows the script, such as the results,
/// is not compared.
#[track_caller]
fn assert_dialogue(command: &str, script: &str) {
    let (mut typed, mut shown) = (String::new(), String::new());
    for part in script.split("»\n") {
        let (prompt, line) = part.split_once('«').unwrap_or((part, ""));
        shown += prompt;
        if !line.is_empty() {
            typed += &format!("{line}\n");
        }
    }
    let out = Home::new().play(command, typed).out;
    assert_eq!(out.get(..shown.len()).unwrap_or(&out), shown);
}

#[test]
fn the_opening_questions_lead_to_a_sprint() {
    assert_dialogue(
        "--plain --seed 42",
        "Do you want to play a game [yes/no]? «yes»
How long do you want to play for [seconds]? «30»
How many operators do you want to play with? «2»
3 * 10 * 2 = «60»
Correct!
8 - 8 * 4 = «1»
Keep trying.
8 - 8 * 4 = «-23»
Close. Try again.
8 - 8 * 4 = «-24»
Correct!
6 - 10 + 8 = \nYou got 2 correct in ",
    );
    assert_dialogue("--plain", "Do you want to play a game [yes/no]? «no»\nOK. Goodbye.\n");
}

#[test]
fn a_question_is_skipped_with_a_word_and_a_choice_made_with_a_letter() {
    assert_dialogue(
        "math --seed 42 --set skip=true",
        "3 * 10 * 2 = «skip»\nSkipped: 3 * 10 * 2 = 60.\n8 - 8 * 4 = ",
    );
    assert_dialogue(
        "math --seed 3 --preset 80in8",
        "Choices: a) 822   b) 834   c) 824   d) 832
881 - 57 = «c»
Correct!
Choices: a) 2/24   b) 4/21   c) 1/6   d) 1/120
5/12 * 1/5 = «b»
No: 5/12 * 1/5 = 1/12.
",
    );
}

#[test]
fn a_number_is_guessed() {
    assert_dialogue(
        "guess --seed 1",
        "I'm thinking of a number between 1 and 100.
Enter your guess: «50»
Too high!
Enter your guess: «5»
Too low!
Enter your guess: «10»
You got it! Congratulations!
You took 3 guesses.
Play again [yes/no]? «no»
OK. Goodbye.
",
    );
}

#[test]
fn a_word_is_guessed() {
    assert_dialogue(
        "word --seed 5",
        "I'm thinking of a word of 5 letters. You have 6 guesses.
Marks: 2 right place, 1 wrong place, 0 not in the word. Type ? for a hint.
Guess 1: «slate»
00100
Guess 2: «razor»
22222
You got it! Congratulations!
Score: 90.0
Play again [yes/no]? «no»
OK. Goodbye.
",
    );
}
