//! A terminal's key events, as the keys that the screens know.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::ui::Key;

pub fn read_key(event: KeyEvent) -> Option<Key> {
    let held = |modifiers| event.modifiers.intersects(modifiers);
    let control = held(KeyModifiers::CONTROL);
    let alt = held(KeyModifiers::ALT | KeyModifiers::META | KeyModifiers::SUPER);
    match event.code {
        // Windows reports releases too, which would double every digit.
        _ if event.kind == KeyEventKind::Release => None,
        KeyCode::Backspace | KeyCode::Delete | KeyCode::Char('\x08') if control || alt => {
            Some(Key::Clear)
        }
        // Some terminals send 0x08, which is Ctrl-H, for Backspace, and LF for Enter.
        KeyCode::Char('h') if control => Some(if alt { Key::Clear } else { Key::Backspace }),
        // Windows sends AltGr as Control and Alt, with the sign or accented letter that it types.
        KeyCode::Char(c) if control && alt && !(c.is_ascii_alphanumeric() || c == ' ') => {
            Some(Key::Char(c))
        }
        _ if alt => None,
        KeyCode::Char('u' | 'w') if control => Some(Key::Clear),
        KeyCode::Char('j') if control => Some(Key::Enter),
        KeyCode::Char(c) if control => Some(Key::Ctrl(c)),
        KeyCode::Char(c) => Some(Key::Char(c)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Backspace | KeyCode::Delete => Some(Key::Backspace),
        KeyCode::Up => Some(Key::Up),
        KeyCode::Down => Some(Key::Down),
        KeyCode::Left => Some(Key::Left),
        KeyCode::Right => Some(Key::Right),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(c: char, modifiers: KeyModifiers) -> Option<Key> {
        read_key(KeyEvent::new(KeyCode::Char(c), modifiers))
    }

    #[test]
    fn terminals_quirks_are_undone() {
        assert_eq!(read('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(read('j', KeyModifiers::CONTROL), Some(Key::Enter));
        assert_eq!(read('€', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('€')));
        let release =
            KeyEvent::new_with_kind(KeyCode::Char('7'), KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(read_key(release), None);
    }
}
