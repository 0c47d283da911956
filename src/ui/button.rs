//! Something that a browser's player can press, beside the picture or in it.

use ratatui::style::Color;
use serde::Serialize;

use super::keys::Key;
use super::theme::{Theme, Tone};
use crate::games::word::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonLook {
    Action,
    /// The action that Enter stands for.
    Primary,
    /// An action that turns something on or off, and shows which it is now.
    SwitchOn,
    SwitchOff,
    /// This and those below type something, and count as the finger lands.
    Key,
    Submit,
    RightLetter,
    MisplacedLetter,
    AbsentLetter,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Tells it from the screen's other buttons, and stays the same for as long as its meaning does.
    pub id: String,
    pub label: String,
    pub keys: Vec<Key>,
    pub look: ButtonLook,
    pub color: Option<Color>,
}

impl Button {
    pub(super) fn new(label: &str, key: Key, look: ButtonLook) -> Self {
        let id = format!("{} {label}", key.name());
        Self { id, label: label.into(), keys: vec![key], look, color: None }
    }

    pub(super) fn typing(text: &str, label: &str) -> Self {
        let keys = text.chars().map(Key::Char).collect();
        Self { id: text.into(), label: label.into(), keys, look: ButtonLook::Key, color: None }
    }

    pub(super) fn letter(letter: &str, mark: Option<Mark>, theme: Theme) -> Self {
        let (look, tone) = match mark {
            None => (ButtonLook::Key, None),
            Some(Mark::Right) => (ButtonLook::RightLetter, Some(Tone::Good)),
            Some(Mark::Elsewhere) => (ButtonLook::MisplacedLetter, Some(Tone::Near)),
            Some(Mark::Absent) => (ButtonLook::AbsentLetter, None),
        };
        Self { look, color: tone.map(|tone| theme.color(tone)), ..Self::typing(letter, letter) }
    }
}
