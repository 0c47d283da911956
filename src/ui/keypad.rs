//! The buttons that a touch screen needs for the screen in hand.

use itertools::{Itertools, chain};

use super::button::{Button, ButtonLook};
use super::context::Context;
use super::keys::{Key, KeyHint, KeyRole};
use super::theme::Theme;
use crate::games::word::Mark;
use crate::questions::{CHOICE_LETTERS, Question, QuestionRules};

/// What a screen takes beside the keys in its table.
#[derive(Clone, Debug, PartialEq)]
pub enum Typing {
    /// Digits, and these signs.
    Number(Vec<char>),
    /// One of these answers. There are none while the question is out of sight.
    Choice(Vec<String>),
    /// The rows of a keyboard, with what is known of each letter.
    Letters(Vec<Vec<(String, Option<Mark>)>>),
}

impl Typing {
    /// For answers under `rules`. The signs come from the rules, so that they neither move about nor
    /// give an answer away, but one that an `open` question needs is never missing.
    pub fn of_answers<'a>(rules: &QuestionRules, open: impl Iterator<Item = &'a Question>) -> Self {
        let answers = open.map(Question::answer_text).join("");
        let mut signs = chain(rules.answer_signs(), answers.chars()).collect_vec();
        // A mixed number, such as `2 1/3`.
        if signs.contains(&'/') {
            signs.push(' ');
        }
        Self::Number(signs)
    }
}

/// `None` is a gap, which keeps the others in their places.
type KeyRow = Vec<Option<Button>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keypad {
    /// The screen's own keys, by what they do.
    pub actions: Vec<Button>,
    /// The keys for typing. A menu has none.
    pub rows: Vec<KeyRow>,
}

impl Keypad {
    pub fn new(hints: &[KeyHint], typing: Option<Typing>, cx: &Context) -> Self {
        let mut hints = hints.iter().filter(|hint| hint.has_button).collect_vec();
        let mut rows = Vec::new();
        if let Some(typing) = typing {
            let bound = |key| hints.iter().find(|hint| hint.keys.contains(&key));
            let erase =
                bound(Key::Backspace).map(|_| Button::new("⌫", Key::Backspace, ButtonLook::Key));
            let enter =
                bound(Key::Enter).map(|it| Button::new(it.label, Key::Enter, ButtonLook::Submit));
            rows = typing_rows(typing, erase, enter, cx.theme);
            hints.retain(|hint| !hint.minor && !hint.keys.contains(&Key::Enter));
        }
        let hints = hints.into_iter().unique_by(|hint| hint.label);
        Self { actions: hints.flat_map(|hint| action_buttons(hint, cx)).collect(), rows }
    }

    pub fn buttons_mut(&mut self) -> impl Iterator<Item = &mut Button> {
        self.actions.iter_mut().chain(self.rows.iter_mut().flatten().flatten())
    }
}

fn typing_rows(
    typing: Typing,
    erase: Option<Button>,
    enter: Option<Button>,
    theme: Theme,
) -> Vec<KeyRow> {
    match typing {
        Typing::Number(signs) => {
            let typed = |c| Some(Button::typing(&String::from(c), &Key::Char(c).name()));
            let sign = |c| if signs.contains(&c) { typed(c) } else { None };
            let mut last = vec![sign('.').or(sign(',')), typed('0')];
            last.extend([' ', '+', 'x'].map(sign).into_iter().filter(Option::is_some));
            last.push(enter);
            vec![
                vec![typed('1'), typed('2'), typed('3'), erase],
                vec![typed('4'), typed('5'), typed('6'), sign('-')],
                vec![typed('7'), typed('8'), typed('9'), sign('/')],
                last,
            ]
        }
        Typing::Choice(answers) if answers.is_empty() && enter.is_some() => vec![vec![enter]],
        // A letter picks its choice at once, where a quick second digit is taken for a number.
        Typing::Choice(answers) => {
            let choice = |(index, letter): (usize, char)| {
                let answer = if answers.is_empty() { "" } else { answers.get(index)? };
                Some(Button::typing(&letter.to_string(), answer))
            };
            let buttons = CHOICE_LETTERS.into_iter().enumerate().map(choice).collect_vec();
            buttons.chunks(2).map(<[_]>::to_vec).collect()
        }
        Typing::Letters(rows) => {
            let key = |(letter, mark): (String, _)| Some(Button::letter(&letter, mark, theme));
            let rows = rows.into_iter().map(|row| row.into_iter().map(key).collect());
            rows.chain([vec![erase, enter]]).collect()
        }
    }
}

/// The buttons for a hint. It needs none if a swipe, the keypad or the picture does the same.
fn action_buttons(hint: &KeyHint, cx: &Context) -> Vec<Button> {
    let (taps, ui) = (&cx.taps, &cx.config.ui);
    let switch = |is_on| if is_on { ButtonLook::SwitchOn } else { ButtonLook::SwitchOff };
    let look = match hint.role {
        KeyRole::Action | KeyRole::Help => ButtonLook::Action,
        KeyRole::SoundSwitch => switch(ui.sound),
        KeyRole::ReadAloudSwitch => switch(ui.read_aloud),
    };
    let action = |label: &str, key| Button::new(label, key, look);
    match hint.keys[..] {
        [] | [Key::Up | Key::Down | Key::PageUp | Key::PageDown, ..] => Vec::new(),
        [Key::Backspace | Key::Clear | Key::Char('0'..='9'), ..] => Vec::new(),
        // Quitting is left to a screen that has no other way out.
        [Key::Char('q')] if hint.minor => Vec::new(),
        [Key::Left | Key::Right, ..] if taps.press(Key::Left) || taps.press(Key::Right) => {
            Vec::new()
        }
        [Key::Tab, ..] if taps.press(Key::Tab) => Vec::new(),
        [Key::Left, Key::Right, ..] => vec![
            action(&format!("◂ {}", hint.label), Key::Left),
            action(&format!("{} ▸", hint.label), Key::Right),
        ],
        [Key::Enter, ..] => vec![Button::new(hint.label, Key::Enter, ButtonLook::Primary)],
        [key, ..] => vec![action(hint.label, key)],
    }
}
