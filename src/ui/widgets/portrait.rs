//! A boss's picture.

use itertools::{Itertools, iproduct};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::area::{middle, plot};
use crate::games::ladder::Stage;
use crate::ui::theme::{Theme, Tone};

/// Each is a stage's id and then rows of pixels. The last is for a boss that has none of its own.
const PICTURES: &str = include_str!("../../../assets/bosses.txt");
const INKS: [(char, Tone); 7] = [
    ('w', Tone::Plain),
    ('b', Tone::Accent),
    ('p', Tone::Glow),
    ('g', Tone::Good),
    ('y', Tone::Near),
    ('r', Tone::Bad),
    ('c', Tone::Cheer),
];

/// The tone that a letter in a picture stands for.
pub fn ink(pixel: char) -> Option<Tone> {
    INKS.iter().find(|(ink, _)| ink.eq_ignore_ascii_case(&pixel)).map(|&(_, tone)| tone)
}

/// Drawn in the middle of an area, as large as fits.
pub struct Portrait<'a> {
    pub stage: &'a Stage,
    /// A beaten boss is drawn grey and upside down.
    pub is_down: bool,
    pub theme: Theme,
}

impl<'a> Portrait<'a> {
    /// At the smallest size.
    pub const ROWS: u16 = 6;
    pub const COLUMNS: u16 = 22;

    pub fn of(stage: &'a Stage, theme: Theme) -> Self {
        Self { stage, is_down: false, theme }
    }
}

fn pixels(id: &str) -> Vec<&'static str> {
    let picture = PICTURES.split("\n\n").find_or_last(|picture| picture.lines().next() == Some(id));
    picture.unwrap_or_default().lines().skip(1).collect()
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut rows = pixels(self.stage.id.word());
        if self.is_down {
            rows.reverse();
        }
        let scale = (area.height / Self::ROWS).min(area.width / Self::COLUMNS);
        let width = rows.first().map_or(0, |row| row.len() as u16);
        let area = middle(area, width * scale, Self::ROWS * scale);
        for (y, row) in (0..).zip(rows) {
            for (x, pixel) in (0..).zip(row.chars()) {
                let Some(tone) = ink(pixel) else { continue };
                let color = self.theme.color(if self.is_down { Tone::Muted } else { tone });
                for (x, y) in iproduct!(x * scale..(x + 1) * scale, y * scale..(y + 1) * scale) {
                    plot(buffer, area.x + x, 2 * area.y + y, color);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_boss_has_a_picture_of_its_own_that_fits_the_frame() {
        let stages = crate::config::ladder::read(None).unwrap().stages;
        let bosses = stages.iter().filter(|stage| stage.is_boss).map(|stage| stage.id.word());
        let pictures = bosses.chain(["a-teachers-own"]).map(pixels).collect_vec();
        assert!(pictures.iter().all_unique());
        for rows in pictures {
            assert_eq!(rows.len(), usize::from(2 * Portrait::ROWS));
            let width = rows.iter().map(|row| row.len()).all_equal_value().unwrap();
            assert!(width <= Portrait::COLUMNS.into());
        }
    }
}
