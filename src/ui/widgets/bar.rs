//! A horizontal bar, filled to an eighth of a column.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::theme::{Theme, Tone};

const EIGHTHS: [char; 9] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];
/// The colour changes only this many times along the bar, since each change is an escape code to send.
const SHADES: f32 = 12.0;

/// Any share is safe, unlike with ratatui's gauge, which panics outside 0 to 1.
pub struct Bar {
    pub share: f32,
    /// From the left end to the right.
    pub tones: [Tone; 2],
    pub theme: Theme,
}

impl Widget for Bar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { share, tones: [left, right], theme } = self;
        let eighths = (share.clamp(0.0, 1.0) * f32::from(area.width) * 8.0).round() as usize;
        let is_solid = theme.is_painted() && !theme.ascii;
        for spot in area.positions() {
            let column = spot.x - area.x;
            let shade = (f32::from(column) / f32::from(area.width) * SHADES).floor() / SHADES;
            let cell = &mut buffer[spot];
            match eighths.saturating_sub(usize::from(column) * 8).min(8) {
                0 if !is_solid => cell.set_char('░').set_fg(theme.color(Tone::Faint)),
                filled => cell.set_char(EIGHTHS[filled]).set_fg(theme.between(left, right, shade)),
            };
            if is_solid {
                cell.set_bg(theme.color(Tone::Faint));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_share_can_be_drawn() {
        for (share, drawn) in [(0.375, "█▌░░"), (7.0, "████"), (f32::NAN, "░░░░")]
        {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
            Bar { share, tones: [Tone::Plain; 2], theme: Theme::default() }
                .render(buffer.area, &mut buffer);
            assert_eq!(buffer, Buffer::with_lines([drawn]));
        }
    }
}
