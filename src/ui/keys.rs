//! Keys, as the screens see them.

/// A paste of this length or more may have been cut. It leaves room for a school's class list.
pub const MAX_PASTE_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    /// Any of the keys that erase a word or a line.
    Clear,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
}

impl Key {
    pub fn name(self) -> String {
        match self {
            Self::Char(' ') => "space",
            Self::Char(c) => return c.into(),
            Self::Ctrl(c) => return format!("ctrl-{c}"),
            Self::Enter => "enter",
            Self::Esc => "esc",
            Self::Tab => "tab",
            Self::Backspace => "backspace",
            Self::Clear => "ctrl-u",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::PageUp => "pgup",
            Self::PageDown => "pgdn",
        }
        .into()
    }
}

/// A key and what it is for.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub key: String,
    pub label: &'static str,
    /// Whether it is left to the help, and not shown in the footer.
    pub minor: bool,
}
