//! Keys, and the tables that say what they do. The footer and the help are drawn from those tables.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::screens::{Context, Go};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
}

impl Key {
    /// The keys that one of crossterm's events stands for: none, one, or two.
    pub fn read(event: KeyEvent) -> impl Iterator<Item = Self> {
        let held = |modifier| event.modifiers.contains(modifier);
        let (control, alt) = (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT));
        // Windows sends AltGr as Control and Alt. Elsewhere, Alt is Esc closely followed by a key.
        let is_altgr =
            control && alt && (cfg!(windows) || !matches!(event.code, KeyCode::Char('a'..='z')));
        let key = match event.code {
            // Some terminals send 0x08 for Backspace, and LF for Enter.
            KeyCode::Char('h') if control && !is_altgr => Some(Self::Backspace),
            KeyCode::Char('j') if control && !is_altgr => Some(Self::Enter),
            KeyCode::Char(c) if control && !is_altgr => Some(Self::Ctrl(c)),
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
        };
        let escape = key.filter(|_| alt && !is_altgr && !cfg!(windows)).map(|_| Self::Esc);
        // Windows reports releases too, which would double every digit.
        escape.into_iter().chain(key).filter(move |_| event.kind != KeyEventKind::Release)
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

pub struct Binding<S> {
    key: Key,
    label: &'static str,
    minor: bool,
    action: fn(&mut S, &mut Context) -> Go,
}

pub fn bind<S>(
    key: Key,
    label: &'static str,
    action: fn(&mut S, &mut Context) -> Go,
) -> Binding<S> {
    Binding { key, label, minor: false, action }
}

impl<S> Binding<S> {
    pub fn minor(self) -> Self {
        Self { minor: true, ..self }
    }

    /// Keeps its place in the footer, but does nothing.
    pub fn disabled(self) -> Self {
        Self { action: |_, _| Go::Stay, ..self }
    }

    pub fn when(self, applies: bool) -> Option<Self> {
        applies.then_some(self)
    }
}

/// Neighbouring keys with one label share a hint: `↑↓ move`.
pub fn hints<S>(bindings: &[Binding<S>]) -> Vec<Hint> {
    let groups = bindings.chunk_by(|a, b| (a.label, a.minor) == (b.label, b.minor));
    let hint = |group: &[Binding<S>]| {
        let names: Vec<_> = group.iter().map(|binding| binding.key.name()).collect();
        let gap = if names.iter().any(|name| name.is_ascii()) { "/" } else { "" };
        group.first().map(|first| Hint {
            key: names.join(gap),
            label: first.label,
            minor: first.minor,
        })
    };
    groups.filter_map(hint).collect()
}

/// A screen's table of the keys that work just now.
pub trait Bindings: Sized {
    fn bindings(&self) -> Vec<Binding<Self>>;
}

/// What the app does with any screen's table.
pub trait Keyed {
    /// `None` if the key is not in the table.
    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Go>;
    fn hints(&self) -> Vec<Hint>;
}

impl<S: Bindings> Keyed for S {
    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Go> {
        let key = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
        let binding = self.bindings().into_iter().find(|binding| binding.key == key)?;
        Some((binding.action)(self, cx))
    }

    fn hints(&self) -> Vec<Hint> {
        hints(&self.bindings())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(c: char, modifiers: KeyModifiers) -> Vec<Key> {
        Key::read(KeyEvent::new(KeyCode::Char(c), modifiers)).collect()
    }

    #[test]
    fn terminals_quirks_are_undone() {
        assert_eq!(read('h', KeyModifiers::CONTROL), [Key::Backspace]);
        assert_eq!(read('j', KeyModifiers::CONTROL), [Key::Enter]);
        assert_eq!(read('€', KeyModifiers::CONTROL | KeyModifiers::ALT), [Key::Char('€')]);
        let release =
            KeyEvent::new_with_kind(KeyCode::Char('7'), KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(Key::read(release).count(), 0);
    }

    #[test]
    #[cfg(unix)]
    fn a_key_close_behind_esc_is_two_keys() {
        assert_eq!(read('e', KeyModifiers::ALT), [Key::Esc, Key::Char('e')]);
        assert_eq!(
            read('c', KeyModifiers::CONTROL | KeyModifiers::ALT),
            [Key::Esc, Key::Ctrl('c')]
        );
    }
}
