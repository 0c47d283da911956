//! Picking one of a question's choices.

use crate::questions::{CHOICE_LETTERS, Question};

/// The first four keys of the top row, on keyboards that need Shift for digits: French and Belgian,
/// Czech, and Slovak.
const TOP_ROWS: [&str; 3] = ["&é\"'", "+ěšč", "+ľšč"];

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

#[cfg(test)]
mod tests {
    use crate::engine::Game;
    use crate::testing::sprint;

    #[test]
    fn the_top_row_picks_a_choice_without_shift_and_types_nothing_else() {
        let choosing = sprint("choices = true", &["7 * 8 | 54 | 56 | 63 | 48"]);
        for row in ["1234", "&é\"'", "&É\"'", "+ěšč", "+ľšč"] {
            assert_eq!(row.chars().filter_map(|c| choosing.key("", c)).collect::<String>(), "abcd");
        }
        assert_eq!([choosing.key("", '('), sprint("", &["7 * 8"]).key("", 'é')], [None; 2]);
    }

    #[test]
    fn a_line_of_one_unshifted_key_picks_a_choice_where_there_are_any() {
        let choosing = sprint("choices = true", &["7 * 8 | 54 | 56 | 63 | 48"]);
        assert_eq!(["é", "éé"].map(|line| choosing.unshifted_choice(line)), [Some('b'), None]);
        assert_eq!(sprint("", &["7 * 8"]).unshifted_choice("é"), None);
    }
}
