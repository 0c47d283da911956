//! What the full screen needs from a game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::context::Context;
use super::keys::Key;
use super::scene::{Cover, Scene};
use super::theme::Theme;
use super::widgets::banner::Banner;
use super::widgets::page::Page;
use crate::engine::{Input, Millis, Summary};
use crate::games::{Event, Round};

pub trait View {
    fn draw(
        &self,
        scene: &Scene,
        cover: Option<Cover>,
        area: Rect,
        buffer: &mut Buffer,
        cx: &Context,
    );

    /// The banner that answers `event`, and how long it lasts if it fades.
    fn banner(&self, scene: &Scene, event: &Event) -> Option<(Banner, Option<Millis>)>;

    /// The keys that are its own, and what each does.
    fn moves(&self) -> Vec<(Key, &'static str, Move)>;

    fn how_to_play(&self) -> String;

    /// The rows needed at this width, where that may be more than the smallest window has.
    fn least_rows(&self, _scene: &Scene, _width: u16) -> u16 {
        0
    }

    fn results(&self, summary: &Summary, width: u16, theme: Theme) -> Page<'_>;

    /// A guess as the review shows it.
    fn played(&self, _index: usize, _theme: Theme) -> Vec<Span<'static>> {
        Vec::new()
    }

    /// What is left in the terminal to show a friend.
    fn keepsake(&self, _round: &Round, _color_blind: bool) -> Vec<String> {
        Vec::new()
    }
}

pub enum Move {
    Input(Input),
    /// Worked out only when it is asked for.
    Hint,
}
