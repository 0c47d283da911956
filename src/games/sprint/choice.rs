//! Picking one of a question's choices.

use crate::questions::{CHOICE_LETTERS, Question};

/// The choice that `text` picks, written out. A digit that is itself a choice means that number.
pub fn chosen(question: &Question, text: &str) -> Option<String> {
    let picked = choice_letter(text.parse().ok()?)?;
    let written = || question.choices().map(|(letter, choice)| (letter, question.write(choice)));
    let chosen = written().find(|(_, choice)| choice == text);
    chosen.or_else(|| written().find(|&(letter, _)| letter == picked)).map(|(_, choice)| choice)
}

/// A choice is picked by its letter, or by its place from 1.
pub fn choice_letter(key: char) -> Option<char> {
    let mut keys = ('1'..).zip(CHOICE_LETTERS);
    keys.find(|&(digit, letter)| key == digit || key.to_ascii_lowercase() == letter)
        .map(|(_, letter)| letter)
}
