//! The whole range as a track, with walls that close in on what is still possible.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::engine::Millis;
use crate::games::number::NumberGame;
use crate::ui::look::Look;
use crate::ui::theme::Tone;
use crate::ui::widgets::effects::eased;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::spread;

const CLOSING: Millis = Millis(400);

/// The track, with its two ends on a last row beneath it.
pub struct RangeBar<'a> {
    pub game: &'a NumberGame,
    pub look: Look<'a>,
}

impl Widget for RangeBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (game, rules, theme) = (self.game, self.game.rules(), self.look.theme);
        let [track, ends] = Split::rows([Fill(1), Length(1)]).areas(area);
        let column = |number: i64| {
            (number - rules.min) as f32 * f32::from(area.width) / (rules.max - rules.min + 1) as f32
        };
        let closed = game
            .guesses()
            .last()
            .and_then(|guess| self.look.effect(guess.at, CLOSING))
            .map_or(1.0, eased);
        let (before, now) =
            (game.possible_after(game.guesses().len().saturating_sub(1)), game.possible());
        let wall =
            |from: i64, to: i64| (column(from) + (column(to) - column(from)) * closed) as u16;
        let left = wall(*before.start(), *now.start()).min(area.width.saturating_sub(1));
        let open = left..wall(before.end() + 1, now.end() + 1).max(left + 1);
        for spot in track.positions() {
            let x = spot.x - track.x;
            let (symbol, color) = match x {
                _ if open.contains(&x) => (
                    '█',
                    theme.between(
                        Tone::Accent,
                        Tone::Glow,
                        f32::from(x - open.start) / open.len() as f32,
                    ),
                ),
                _ if x + 1 == open.start => ('▶', theme.color(Tone::Near)),
                _ if x == open.end => ('◀', theme.color(Tone::Near)),
                _ => ('░', theme.color(Tone::Faint)),
            };
            buffer[spot].set_char(symbol).set_fg(color);
        }
        let [min, max] =
            [rules.min, rules.max].map(|end| Span::styled(end.to_string(), theme.ink(Tone::Muted)));
        spread(min, max, area.width).render(ends, buffer);
    }
}
