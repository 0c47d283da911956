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
    /// The keys whose names are words or arrows.
    const NAMED: [Self; 12] = [
        Self::Enter,
        Self::Esc,
        Self::Tab,
        Self::Backspace,
        Self::Clear,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::PageUp,
        Self::PageDown,
        Self::Char(' '),
    ];

    /// The inverse of [`Self::name`], for all but the keys with Ctrl.
    pub fn named(name: &str) -> Option<Self> {
        let typed = || name.parse().ok().filter(|c: &char| !c.is_control()).map(Self::Char);
        Self::NAMED.into_iter().find(|key| key.name() == name).or_else(typed)
    }

    pub fn to_lowercase(self) -> Self {
        if let Self::Char(c) = self { Self::Char(c.to_ascii_lowercase()) } else { self }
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

/// What the footer and the keypad must know of a key, besides its label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyRole {
    Action,
    /// It lists the screen's other keys, so a crowded footer may leave those out.
    Help,
    /// Its button shows whether sound is on.
    SoundSwitch,
    /// Its button shows whether reading aloud is on.
    ReadAloudSwitch,
}

/// Some keys, and the one thing that they are for.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub keys: Vec<Key>,
    pub label: &'static str,
    pub role: KeyRole,
    /// Whether it is left to the help, and not shown in the footer.
    pub minor: bool,
    /// Whether a touch screen may show a button for it.
    pub has_button: bool,
    /// What a browser asks before it acts on the key.
    pub question: Option<&'static str>,
}

impl KeyHint {
    pub fn new(key: Key, label: &'static str) -> Self {
        let role = KeyRole::Action;
        Self { keys: vec![key], label, role, minor: false, has_button: true, question: None }
    }

    /// `↑↓`, `n/esc`.
    pub fn names(&self) -> String {
        let names: Vec<_> = self.keys.iter().map(|key| key.name()).collect();
        names.join(if names.iter().any(|name| name.is_ascii()) { "/" } else { "" })
    }
}
