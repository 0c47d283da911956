//! What the page and the host say to each other, as JSON. `assets/web/messages.d.ts` has the same.

use ratatui::layout::Size;
use serde::{Deserialize, Serialize};

use super::limits::LARGEST_WINDOW;
use crate::games::Player;
use crate::ui::{Button, Keypad};

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Window {
    columns: u16,
    rows: u16,
    pub reduced_motion: bool,
}

impl Window {
    pub fn size(self) -> Size {
        Size::new(self.columns.min(LARGEST_WINDOW.width), self.rows.min(LARGEST_WINDOW.height))
    }
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromPage {
    /// The first message. A `token` asks for the seat that it was given with.
    Hello {
        pin: String,
        token: Option<String>,
        window: Window,
    },
    /// A `token` is the one that this device was last given for this name.
    Join {
        name: String,
        token: Option<String>,
    },
    Window {
        window: Window,
    },
    Key {
        key: String,
    },
    Tap {
        column: u16,
        row: u16,
    },
    Beat,
}

#[derive(Debug, Serialize)]
pub struct PageButton {
    label: String,
    keys: Vec<String>,
}

impl From<&Button> for PageButton {
    fn from(Button { label, keys }: &Button) -> Self {
        Self { label: label.clone(), keys: keys.iter().map(|key| key.name()).collect() }
    }
}

/// The cells go apart from these, as binary messages.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToPage {
    /// The PIN was not taken, and the page is not to try it again by itself.
    AskPin {
        problem: &'static str,
    },
    AskName {
        names: Vec<Player>,
        problem: Option<String>,
    },
    Seated {
        name: Player,
        token: String,
        is_waiting: bool,
    },
    Keypad {
        actions: Vec<PageButton>,
        rows: Vec<Vec<Option<PageButton>>>,
    },
    Spoken {
        lines: Vec<String>,
    },
    /// The player has left, and the page can ask for another name.
    SignedOut,
    /// The last message.
    Closed {
        why: String,
    },
    Beat,
}

impl From<&Keypad> for ToPage {
    fn from(Keypad { actions, rows }: &Keypad) -> Self {
        let row =
            |row: &Vec<Option<Button>>| row.iter().map(|it| it.as_ref().map(Into::into)).collect();
        Self::Keypad {
            actions: actions.iter().map(Into::into).collect(),
            rows: rows.iter().map(row).collect(),
        }
    }
}

/// `the room is full` as `The room is full.`
pub fn sentence(clause: impl ToString) -> String {
    let clause = clause.to_string();
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
