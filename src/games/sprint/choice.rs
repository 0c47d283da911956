//! Picking one of a question's choices.

use crate::engine::Millis;
use crate::questions::{CHOICE_LETTERS, NeedsShift, Question, Reading, to_ascii};

/// The first four keys of the top row, on keyboards that need Shift for digits: French and Belgian,
/// Czech, and Slovak.
const TOP_ROWS: [&str; 3] = ["&é\"'", "+ěšč", "+ľšč"];

/// Number keys closer together than this are taken for the digits of one number. Nobody reads a
/// question and its four choices so fast.
pub const SAME_NUMBER_WITHIN: Millis = Millis(600);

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

/// The letter of the choice that `key` would have picked with Shift held.
pub fn unshifted_letter(key: char) -> Option<char> {
    let mut keys = TOP_ROWS.iter().flat_map(|row| row.chars().zip(CHOICE_LETTERS));
    keys.find(|&(unshifted, _)| key.to_lowercase().eq([unshifted])).map(|(_, letter)| letter)
}

/// Whether `key` may have been pressed as part of a number.
pub fn is_number_key(key: char) -> bool {
    !key.is_whitespace() && (Reading::allows(key) || NeedsShift::applies_to(key))
}

/// The letter of the choice that a number key picks.
pub fn number_key_letter(key: char) -> Option<char> {
    choice_letter(to_ascii(key)).or_else(|| unshifted_letter(key))
}
