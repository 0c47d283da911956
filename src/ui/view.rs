//! What the full screen needs from a game in play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::keypad::Typing;
use super::keys::Key;
use super::look::Look;
use super::scene::Scene;
use super::sound::Sound;
use super::theme::Theme;
use crate::engine::{Input, Millis, Summary};
use crate::games::{Event, Round};
use crate::questions::Notation;

pub trait View {
    /// Draws the game, and gives the place where its questions go. `look` is on the game's clock.
    fn render(&self, scene: &Scene, area: Rect, buffer: &mut Buffer, look: Look) -> Rect;

    /// The keys that are its own at `now`.
    fn moves(&self, now: Millis) -> Vec<GameKey>;

    /// What is typed to play it at `now`.
    fn typing(&self, now: Millis) -> Option<Typing>;

    /// What it is asking at `now`, in ordinary text.
    fn asking(&self, now: Millis) -> Vec<String>;

    fn how_to_play(&self) -> String;

    /// The rows needed at this width, where that may be more than the smallest window has.
    fn least_rows(&self, _width: u16) -> u16 {
        0
    }

    /// What `event` sounds like, just after it has happened.
    fn sound(&self, event: &Event) -> Option<Sound>;

    /// What a voice says of `event`.
    fn spoken(&self, event: &Event) -> Option<String> {
        event.reply(Notation::Typeset)
    }

    /// Whether the player is not to know how they are doing until the end.
    fn withholds_verdicts(&self) -> bool {
        false
    }

    /// How long is left on a countdown.
    fn time_left(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// How long its last moment is shown, before the results.
    fn lingers(&self) -> Millis {
        Millis::ZERO
    }

    /// The lesser figures of a round, which the results show where there is room.
    fn result_details(&self, summary: &Summary, width: u16, theme: Theme) -> Vec<Line<'static>>;

    /// Draws the round as a whole, in whatever room the results have to spare.
    fn render_overview(&self, round: &Round, area: Rect, buffer: &mut Buffer, theme: Theme);

    /// A guess as the review shows it.
    fn played(&self, _index: usize, _theme: Theme) -> Vec<Span<'static>> {
        Vec::new()
    }

    /// What is left in the terminal to show a friend.
    fn exit_lines(&self, _round: &Round, _color_blind: bool) -> Vec<String> {
        Vec::new()
    }
}

pub struct GameKey {
    pub key: Key,
    pub label: &'static str,
    /// `None` asks for a hint, which is worked out only then.
    pub input: Option<Input>,
}

impl GameKey {
    pub fn new(key: Key, label: &'static str, input: Input) -> Self {
        Self { key, label, input: Some(input) }
    }
}
