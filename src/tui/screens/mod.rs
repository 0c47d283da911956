//! The screens. Each owns its data and its table of keys.

mod context;
mod games;
mod help;
mod home;
mod play;
mod players;
mod results;
mod review;
mod stats;
mod watch;

pub use context::{Context, Parting};
pub use help::{Help, Topic};
pub use home::Home;
pub use play::Play;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
pub use watch::Watch;

use super::frame::Heading;
use super::keys::{Binding, Key, Keyed, bind};
use crate::game::{MAX_ENTRY_CHARS, Millis, Origin};
use crate::history::Player;
use crate::report::lines;

/// Where to go after an action.
pub enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Help,
    /// To the screen beneath, or out of the game if there is none.
    Back,
    Quit,
}

impl Go {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

pub trait Screen: Keyed {
    fn heading(&self, cx: &Context) -> Heading;

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context);

    fn help(&self) -> Topic {
        Topic { text: String::new(), keys: self.hints() }
    }

    /// A character that is not in the table of keys.
    fn type_char(&mut self, _c: char, _cx: &mut Context) -> Go {
        Go::Stay
    }

    /// A paste never acts as keys. Its first line goes to whatever is being typed.
    fn paste(&mut self, text: &str, cx: &mut Context) -> Go {
        let line = text.trim_start().chars().take_while(|c| !c.is_control());
        line.take(MAX_ENTRY_CHARS).for_each(|c| drop(self.type_char(c, cx)));
        Go::Stay
    }

    /// Time has passed.
    fn advance(&mut self, _cx: &mut Context) -> Go {
        Go::Stay
    }

    /// When the picture will next change with no input.
    fn next_change(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// The screen has been painted, so slower work will not be felt. Says if it did any.
    fn settle(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// The player can't see the screen, so its clock must stop.
    fn interrupt(&mut self, _cx: &Context) {}

    /// The screen above this one has closed.
    fn come_back(&mut self, _cx: &mut Context) {}

    /// The program is about to end.
    fn quit(&mut self, _cx: &mut Context) {}

    /// The rows of body needed at this width, where that may be more than the smallest window has.
    fn least_rows(&self, _width: u16) -> u16 {
        0
    }
}

fn back_key<S>() -> Binding<S> {
    bind(Key::Esc, "back", |_, _| Go::Back)
}

fn quit_key<S>() -> Binding<S> {
    bind(Key::Char('q'), "quit", |_, _| Go::Quit)
}

fn help_key<S>() -> Binding<S> {
    bind(Key::Char('?'), "help", |_, _| Go::Help)
}

/// A header's details for a round: who plays it if they have a name, its rules and its seed.
fn round_details(player: &str, label: &str, origin: &Origin) -> Vec<String> {
    let named =
        Some(player).filter(|name| !name.is_empty() && *name != Player::default().to_string());
    named.into_iter().chain([label]).map(String::from).chain([lines::source(origin)]).collect()
}
