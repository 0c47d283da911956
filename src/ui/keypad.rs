//! The buttons that a touch screen needs for the screen in hand.

use itertools::{Itertools, chain};

use super::keys::{Key, KeyHint};
use crate::questions::{Question, QuestionRules};

/// What a screen takes beside the keys in its table.
#[derive(Clone, Debug, PartialEq)]
pub enum Typing {
    /// Digits, and these signs.
    Number(Vec<char>),
    /// One of four, by its digit.
    Choice,
    /// The rows of a keyboard.
    Letters(Vec<Vec<String>>),
}

impl Typing {
    /// For answers under `rules`. The signs come from the rules, so that they neither move about nor
    /// give an answer away, but one that an `open` question needs is never missing.
    pub fn of_answers<'a>(rules: &QuestionRules, open: impl Iterator<Item = &'a Question>) -> Self {
        let answers = open.map(Question::answer_text).join("");
        Self::Number(chain(rules.answer_signs(), answers.chars()).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// More than one only for a letter that is several characters.
    pub keys: Vec<Key>,
}

impl Button {
    fn new(label: &str, key: Key) -> Self {
        Self { label: label.into(), keys: vec![key] }
    }

    fn typing(text: &str) -> Self {
        Self { label: text.into(), keys: text.chars().map(Key::Char).collect() }
    }
}

/// Rows of buttons. `None` is a gap, which keeps the others in their places.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keypad {
    /// The screen's own keys, by what they do.
    pub actions: Vec<Button>,
    pub rows: Vec<Vec<Option<Button>>>,
}

/// These have places of their own, or do nothing that a finger needs.
const NOT_ACTIONS: [Key; 10] = [
    Key::Enter,
    Key::Backspace,
    Key::Clear,
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::PageUp,
    Key::PageDown,
    Key::Char(' '),
];

impl Keypad {
    pub fn new(hints: &[KeyHint], typing: Option<Typing>) -> Self {
        let bound = |label: &str, key: Key| {
            hints.iter().any(|hint| hint.keys.contains(&key)).then(|| Button::new(label, key))
        };
        let (enter, erase) = (bound("Enter", Key::Enter), bound("⌫", Key::Backspace));
        let arrow = |key: Key| bound(&key.name(), key);
        let typed = |text: char| Some(Button::typing(&text.to_string()));
        let rows = match &typing {
            Some(Typing::Number(signs)) => {
                let sign = |sign| typed(sign).filter(|_| signs.contains(&sign));
                vec![
                    vec![typed('1'), typed('2'), typed('3'), erase],
                    vec![typed('4'), typed('5'), typed('6'), sign('-')],
                    vec![typed('7'), typed('8'), typed('9'), sign('/')],
                    vec![sign('.'), typed('0'), enter],
                ]
            }
            Some(Typing::Choice) => {
                vec![vec![typed('1'), typed('2')], vec![typed('3'), typed('4')]]
            }
            Some(Typing::Letters(rows)) => {
                let row =
                    |row: &Vec<String>| row.iter().map(|it| Some(Button::typing(it))).collect();
                rows.iter().map(row).chain([vec![erase, enter]]).collect()
            }
            None => {
                let arrows = [Key::Left, Key::Up, Key::Down, Key::Right].map(arrow);
                [arrows.into(), vec![enter]]
                    .into_iter()
                    .filter(|row: &Vec<_>| row.iter().any(Option::is_some))
                    .collect()
            }
        };
        let is_action = |hint: &&KeyHint| {
            // Quitting is left to a screen that has no other way out.
            let is_spare = hint.minor && (hint.keys == [Key::Char('q')] || typing.is_some());
            !is_spare && !hint.keys.iter().any(|key| NOT_ACTIONS.contains(key) || is_digit(*key))
        };
        let action = |hint: &KeyHint| Some(Button::new(hint.label, *hint.keys.first()?));
        let actions = hints.iter().filter(is_action).unique_by(|hint| hint.label);
        Self { actions: actions.filter_map(action).collect(), rows }
    }
}

fn is_digit(key: Key) -> bool {
    matches!(key, Key::Char('0'..='9'))
}
