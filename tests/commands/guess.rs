//! Guess the number. Seed 77 draws 62.

use serde_json::json;

use crate::harness::{Home, assert_has};

#[test]
fn a_win_counts_the_guesses_and_offers_another_game() {
    let home = Home::new();
    home.converse(
        "guess --plain --seed 77",
        "I'm thinking of a number between 1 and 100.
Enter your guess: «50»
Too low!
Enter your guess: «75»
Too high!
Enter your guess: «62»
You got it! Congratulations!
You took 3 guesses.
Play again [yes/no]? «no»
OK. Goodbye.
",
    );
    assert_eq!(home.saved("game score"), json!([["guess", 3]]));
}

#[test]
fn the_last_allowed_guess_wins_or_loses() {
    let play = |input| Home::new().play("guess --seed 77 --max-guesses 2", input).out;
    assert_has(&play("50\n62\n"), "You got it! Congratulations!\nYou took 2 guesses.\n");
    assert_has(&play("50\n75\n"), "Out of guesses. The number was 62.\nPlay again");
}

#[test]
fn both_ends_of_the_range_can_be_the_secret() {
    for (seed, secret) in [(94, "1"), (215, "100")] {
        let ran = Home::new().play(&format!("guess --seed {seed}"), secret);
        assert_has(&ran.out, "You took 1 guess.\n");
    }
}

#[test]
fn a_guess_that_cannot_count_is_explained_and_free() {
    Home::new().converse(
        "guess --seed 77 --max-guesses 2",
        "I'm thinking of a number between 1 and 100.
Enter your guess: «abc»
Please type a number.
Enter your guess: «0»
Please guess between 1 and 100.
Enter your guess: «101»
Please guess between 1 and 100.
Enter your guess: «7.5»
Please type a whole number.
Enter your guess: «50»
Too low!
Enter your guess: «50»
You already guessed 50.
Enter your guess: «62»
You got it! Congratulations!
You took 2 guesses.
Play again [yes/no]? «n»
OK. Goodbye.
",
    );
}

#[test]
fn playing_again_keeps_the_rules_and_draws_a_new_seed() {
    let home = Home::with_config("[guess]\nmin = -5\nmax = 5\nmax_guesses = 1");
    let ran = home.play("guess --seed 123456789", "0\nyes\n0\nno\n");
    assert_eq!(ran.out.matches("a number between -5 and 5.").count(), 2);
    let seeds = home.saved("seed");
    assert_eq!(seeds[1][0], "123456789");
    assert_ne!(seeds[0], seeds[1]);
}
