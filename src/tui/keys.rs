//! Keys, as the screens see them.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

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
    pub fn read(event: KeyEvent) -> Option<Self> {
        let held = |modifiers| event.modifiers.intersects(modifiers);
        let control = held(KeyModifiers::CONTROL);
        let alt = held(KeyModifiers::ALT | KeyModifiers::META | KeyModifiers::SUPER);
        match event.code {
            // Windows reports releases too, which would double every digit.
            _ if event.kind == KeyEventKind::Release => None,
            KeyCode::Backspace | KeyCode::Delete | KeyCode::Char('\x08') if control || alt => {
                Some(Self::Clear)
            }
            // Some terminals send 0x08, which is Ctrl-H, for Backspace, and LF for Enter.
            KeyCode::Char('h') if control => Some(if alt { Self::Clear } else { Self::Backspace }),
            // Windows sends AltGr as Control and Alt, with the sign or accented letter that it types.
            KeyCode::Char(c) if control && alt && !(c.is_ascii_alphanumeric() || c == ' ') => {
                Some(Self::Char(c))
            }
            _ if alt => None,
            KeyCode::Char('u' | 'w') if control => Some(Self::Clear),
            KeyCode::Char('j') if control => Some(Self::Enter),
            KeyCode::Char(c) if control => Some(Self::Ctrl(c)),
            KeyCode::Char(c) => Some(Self::Char(c)),
            KeyCode::Enter => Some(Self::Enter),
            KeyCode::Esc => Some(Self::Esc),
            KeyCode::Tab => Some(Self::Tab),
            KeyCode::Backspace | KeyCode::Delete => Some(Self::Backspace),
            KeyCode::Up => Some(Self::Up),
            KeyCode::Down => Some(Self::Down),
            KeyCode::Left => Some(Self::Left),
            KeyCode::Right => Some(Self::Right),
            KeyCode::PageUp => Some(Self::PageUp),
            KeyCode::PageDown => Some(Self::PageDown),
            _ => None,
        }
    }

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
pub struct Hint {
    pub key: String,
    pub label: &'static str,
    /// Whether it is left to the help, and not shown in the footer.
    pub minor: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(c: char, modifiers: KeyModifiers) -> Option<Key> {
        Key::read(KeyEvent::new(KeyCode::Char(c), modifiers))
    }

    #[test]
    fn terminals_quirks_are_undone() {
        assert_eq!(read('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(read('j', KeyModifiers::CONTROL), Some(Key::Enter));
        assert_eq!(read('€', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('€')));
        let release =
            KeyEvent::new_with_kind(KeyCode::Char('7'), KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(Key::read(release), None);
    }
}
