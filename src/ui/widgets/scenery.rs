//! A night sky, and a city under it.

use itertools::iproduct;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::area::{cell_at, plot};
use super::effects::{Flames, noise};
use crate::ui::theme::{Theme, Tone};

pub struct StarField(pub Theme);

impl Widget for StarField {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const CELLS_A_STAR: u32 = 55;
        for star in 0..area.area() / CELLS_A_STAR {
            let x = f32::from(area.x) + noise(star, 4) * f32::from(area.width);
            let y = f32::from(area.y) + noise(star, 5) * f32::from(area.height);
            if let Some(cell) = cell_at(buffer, area, x, y) {
                cell.set_char('·').set_fg(self.0.between(
                    Tone::Faint,
                    Tone::Muted,
                    (star % 3) as f32 * 0.25,
                ));
            }
        }
    }
}

pub struct City {
    /// The share of its buildings that still stand.
    pub standing: f32,
    /// Flickers the fires in the ruins.
    pub beat: u32,
    pub theme: Theme,
}

impl Widget for City {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        /// A building, and the street beside it.
        const PLOT: u16 = 6;
        /// Stepping by the golden ratio spreads the ruins evenly, however many there are.
        const SCATTER: f32 = 0.618;
        let Self { standing, beat, theme } = self;
        for (number, x) in (0..).zip((area.left()..area.right()).step_by(PLOT.into())) {
            let site = Rect { x, width: PLOT - 1, ..area }.intersection(area);
            if (number as f32 * SCATTER + 0.2).fract() >= standing {
                Flames { heat: 0.7, tones: [Tone::Near, Tone::Bad], beat: beat + number, theme }
                    .render(site, buffer);
                continue;
            }
            let floors =
                ((0.5 + 0.5 * noise(number, 6)) * f32::from(2 * area.height)).round() as u16;
            let wall = theme.between(Tone::Faint, Tone::Accent, 0.1 + 0.2 * (number % 2) as f32);
            for (column, floor) in iproduct!(0..site.width, 0..floors) {
                let is_window = column % 2 == 1 && floor % 2 == 1 && floor + 1 < floors;
                let is_lit = is_window && noise(number * 9 + u32::from(column), floor.into()) > 0.3;
                if !is_lit || theme.is_painted() {
                    plot(
                        buffer,
                        x + column,
                        2 * area.bottom() - 1 - floor,
                        if is_lit { theme.color(Tone::Cheer) } else { wall },
                    );
                }
            }
        }
    }
}
