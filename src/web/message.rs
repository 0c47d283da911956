//! What the page and the host say to each other, as JSON. `assets/web/messages.d.ts` has the same.

use ratatui::layout::{Rect, Size};
use serde::{Deserialize, Serialize};

use super::cells::{Rgb, ink};
use super::limits::LARGEST_WINDOW;
use crate::games::Player;
use crate::room::Closed;
use crate::ui::{Button, ButtonLook, Keypad, Note};

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Window {
    columns: u16,
    rows: u16,
    pub reduced_motion: bool,
    #[serde(default)]
    pub is_touch: bool,
}

impl Window {
    pub fn size(self) -> Size {
        Size::new(self.columns.min(LARGEST_WINDOW.width), self.rows.min(LARGEST_WINDOW.height))
    }
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromPage {
    /// The first message. `token` asks for the seat that this tab had, and `device` is the token that
    /// any tab of this device was last admitted with.
    Hello {
        pin: String,
        token: Option<String>,
        device: Option<String>,
        window: Window,
    },
    Join {
        name: String,
        /// Whether the name was picked from those offered, and not typed.
        #[serde(default)]
        is_picked: bool,
    },
    /// The player is not whom the page has named.
    NotMe,
    Window {
        window: Window,
    },
    Key {
        key: String,
    },
    Tap {
        id: String,
    },
    Swipe {
        key: String,
        rows: u16,
        is_start: bool,
    },
    /// The page was to read aloud, and the device has no voice of its own.
    NoVoice,
    Beat,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct PageButton {
    id: String,
    label: String,
    look: ButtonLook,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Rgb>,
}

impl From<&Button> for PageButton {
    fn from(Button { id, label, look, color, .. }: &Button) -> Self {
        Self { id: id.clone(), label: label.clone(), look: *look, color: color.map(ink) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ListedName {
    pub name: Player,
    pub is_in_use: bool,
}

/// Why a page no longer has its seat. `assets/web/entrance.js` has the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatEnding {
    SignedOut,
    Closed,
    Removed,
    NotAdmitted,
    NameTaken,
    OtherWindow,
}

impl From<&Closed> for SeatEnding {
    fn from(why: &Closed) -> Self {
        match why {
            Closed::Left => Self::SignedOut,
            Closed::Removed => Self::Removed,
            Closed::NotAdmitted => Self::NotAdmitted,
            Closed::NameInUse => Self::NameTaken,
            _ => Self::Closed,
        }
    }
}

/// The cells go apart from these, as binary messages.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToPage {
    /// The PIN was not taken, and the page is not to try it again by itself.
    AskPin {
        problem: &'static str,
    },
    /// This device was last admitted under `name`.
    AskIfSame {
        name: Player,
    },
    AskName {
        names: Vec<ListedName>,
        is_locked: bool,
    },
    /// The name that was typed fits all of these.
    AskWhich {
        names: Vec<ListedName>,
    },
    /// The name was not taken, and the question stands.
    Refused {
        problem: String,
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
    /// The buttons in the picture, each with its column, row, width and height.
    Places {
        places: Vec<([u16; 4], PageButton)>,
    },
    Spoken {
        lines: Vec<String>,
    },
    /// The same in words, while the player wants to be read to.
    Aloud {
        lines: Vec<String>,
    },
    Notes {
        notes: Vec<Note>,
    },
    /// The last message. With `has_podium`, the last picture is worth keeping in sight.
    Ended {
        why: SeatEnding,
        has_podium: bool,
    },
    Beat,
}

impl From<SeatEnding> for ToPage {
    fn from(why: SeatEnding) -> Self {
        Self::Ended { why, has_podium: false }
    }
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

impl From<&[(Rect, Button)]> for ToPage {
    fn from(places: &[(Rect, Button)]) -> Self {
        let place =
            |(at, button): &(Rect, Button)| ([at.x, at.y, at.width, at.height], button.into());
        Self::Places { places: places.iter().map(place).collect() }
    }
}

/// `the room is full` as `The room is full.`
pub fn sentence(clause: impl ToString) -> String {
    let clause = clause.to_string();
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
