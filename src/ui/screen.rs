//! What a screen is: its picture, and a table of keys from which the footer and the help are drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::context::Context;
use super::frame::Heading;
use super::keypad::Typing;
use super::keys::{Key, KeyHint, KeyRole};
use super::route::{Go, HelpTopic};
use crate::engine::{MAX_ENTRY_CHARS, Millis};

pub trait Screen: Keyed {
    fn heading(&self, cx: &Context) -> Option<Heading>;

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context);

    fn help(&self, _cx: &Context) -> HelpTopic {
        HelpTopic { text: String::new(), keys: self.hints() }
    }

    /// A character that is not in the table of keys.
    fn type_char(&mut self, _c: char, _cx: &mut Context) -> Go {
        Go::Stay
    }

    /// What [`Self::type_char`] takes just now, for a keypad.
    fn typing(&self, _cx: &Context) -> Option<Typing> {
        None
    }

    /// What matters most on the screen, as lines for a screen reader.
    fn spoken(&self, cx: &Context) -> Vec<String> {
        Vec::from_iter(self.heading(cx).map(|heading| heading.title))
    }

    /// A paste never acts as keys. Its first line goes to whatever is being typed.
    fn paste(&mut self, text: &str, cx: &mut Context) -> Go {
        let line = text.trim_start().chars().take_while(|c| !c.is_control());
        for c in line.take(MAX_ENTRY_CHARS) {
            drop(self.type_char(c, cx));
        }
        Go::Stay
    }

    /// Time has passed, or a job has been run.
    fn advance(&mut self, _cx: &mut Context) -> Go {
        Go::Stay
    }

    /// The same, while other screens are open above it. True closes them.
    fn advance_beneath(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// When it next has something to do in [`Self::advance`].
    fn deadline(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// Whether a change to the config file applies at the next key. It then gets [`Self::come_back`].
    fn follows_config(&self) -> bool {
        false
    }

    /// Whether it is waiting on a job that it would rather not be seen or used without.
    fn is_loading(&self) -> bool {
        false
    }

    /// The player can't see the screen, so its clock must stop.
    fn interrupt(&mut self, _cx: &Context) {}

    /// False where others' clocks run on regardless.
    fn can_pause(&self) -> bool {
        true
    }

    /// The screen above this one has closed.
    fn come_back(&mut self, _cx: &mut Context) -> Go {
        Go::Stay
    }

    /// Whether the screen beneath should carry on just as it was, with no [`Self::come_back`].
    fn changes_nothing(&self) -> bool {
        false
    }

    /// The program is about to end.
    fn quit(&mut self, _cx: &mut Context) {}

    /// The rows of body needed at this width, where that may be more than the smallest window has.
    fn least_rows(&self, _width: u16) -> u16 {
        0
    }

    /// The round whose questions are in sight, so that a test can answer them.
    #[cfg(test)]
    fn round_in_play(&self) -> Option<&crate::games::Round> {
        None
    }
}

pub fn back_key<S>() -> Binding<S> {
    bind(Key::Esc, "back", |_, _| Go::Back)
}

/// For a screen that is only read.
pub fn done_key<S>() -> Binding<S> {
    bind(Key::Enter, "back", |_, _| Go::Back)
}

pub fn quit_key<S>() -> Binding<S> {
    bind(Key::Char('q'), "quit", |_, _| Go::Quit)
}

pub fn help_key<S>() -> Binding<S> {
    bind(Key::Char('?'), "help", |_, _| Go::Help).with_role(KeyRole::Help)
}

/// The last keys of any screen that takes no letters.
pub fn leaving_keys<S>() -> [Binding<S>; 3] {
    [back_key(), help_key().keyboard_only(), quit_key().minor()]
}

/// The keys that take back what has been typed. `edit` makes their change to the screen's text.
pub fn erasing_keys<S: 'static>(
    edit: fn(&mut S, fn(&mut String), &mut Context) -> Go,
) -> [Binding<S>; 2] {
    let key = |key, label, change: fn(&mut String)| {
        bind(key, label, move |screen, cx| edit(screen, change, cx)).minor()
    };
    [key(Key::Backspace, "erase", |text| _ = text.pop()), key(Key::Clear, "clear", String::clear)]
}

type KeyAction<S> = Box<dyn Fn(&mut S, &mut Context) -> Go>;

pub struct Binding<S> {
    hint: KeyHint,
    action: KeyAction<S>,
}

pub fn bind<S>(
    key: Key,
    label: &'static str,
    action: impl Fn(&mut S, &mut Context) -> Go + 'static,
) -> Binding<S> {
    Binding { hint: KeyHint::new(key, label), action: Box::new(action) }
}

impl<S> Binding<S> {
    pub fn minor(self) -> Self {
        self.minor_unless(false)
    }

    pub fn minor_unless(self, is_in_footer: bool) -> Self {
        Self { hint: KeyHint { minor: !is_in_footer, ..self.hint }, ..self }
    }

    pub fn with_role(self, role: KeyRole) -> Self {
        Self { hint: KeyHint { role, ..self.hint }, ..self }
    }

    /// A touch screen gets no button for it.
    pub fn keyboard_only(self) -> Self {
        Self { hint: KeyHint { has_button: false, ..self.hint }, ..self }
    }

    /// A browser, where a stray touch is likely, asks `question` first.
    pub fn asking(self, question: &'static str) -> Self {
        Self { hint: KeyHint { question: Some(question), ..self.hint }, ..self }
    }

    /// Keeps its place in the footer, but does nothing.
    pub fn disabled(self) -> Self {
        Self { action: Box::new(|_, _| Go::Stay), ..self }
    }

    pub fn when(self, applies: bool) -> Option<Self> {
        applies.then_some(self)
    }
}

/// Neighbouring keys with one label share a hint: `↑↓ move`.
pub fn hints<S>(bindings: &[Binding<S>]) -> Vec<KeyHint> {
    let mut hints: Vec<KeyHint> = Vec::new();
    for Binding { hint, .. } in bindings {
        match hints.last_mut() {
            Some(last) if (last.label, last.minor) == (hint.label, hint.minor) => {
                last.keys.extend(&hint.keys)
            }
            _ => hints.push(hint.clone()),
        }
    }
    hints
}

/// A screen's table of the keys that work just now.
pub trait Bindings: Sized {
    fn bindings(&self) -> Vec<Binding<Self>>;
}

/// What the app does with any screen's table.
pub trait Keyed {
    /// `None` if the key is not in the table.
    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Go>;
    fn hints(&self) -> Vec<KeyHint>;
}

impl<S: Bindings> Keyed for S {
    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Go> {
        let key = key.to_lowercase();
        let binding = self.bindings().into_iter().find(|it| it.hint.keys.contains(&key))?;
        Some((binding.action)(self, cx))
    }

    fn hints(&self) -> Vec<KeyHint> {
        hints(&self.bindings())
    }
}
