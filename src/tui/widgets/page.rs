//! The layout of a round's results.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::area::{Rows, middle};
use super::big;
use super::text::centred;
use crate::tui::theme::{Theme, Tone};

type Picture<'a> = Box<dyn Fn(Rect, &mut Buffer) + 'a>;

/// The parts of a results screen, from the top.
pub struct Page<'a> {
    /// In big digits, if there is room.
    pub headline: String,
    pub text: Vec<Line<'static>>,
    /// The least and the most rows that the picture can use.
    pub picture_rows: (u16, u16),
    pub picture: Picture<'a>,
}

impl Page<'_> {
    /// The text comes first, then the picture, and the headline and gaps only if there is room.
    pub fn draw(self, tone: Tone, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let (text_rows, (least, most)) = (self.text.len() as u16, self.picture_rows);
        let spare = area.height.saturating_sub(text_rows);
        let headline_rows = if spare >= least + big::ROWS + 2 && !self.headline.is_empty() {
            big::ROWS + 1
        } else {
            0
        };
        let gap = u16::from(spare > headline_rows + least);
        let picture_rows = (spare - headline_rows - gap).min(most);

        let mut rows =
            Rows(middle(area, area.width, headline_rows + text_rows + gap + picture_rows));
        let headline = Rows(rows.top(headline_rows)).top(big::ROWS);
        if self.headline.contains(char::is_alphabetic) {
            big::word(&self.headline, theme.ink(tone), headline, buffer);
        } else {
            big::Digits::new(&self.headline, theme.ink(tone)).draw(headline, buffer);
        }
        centred(self.text, rows.top(text_rows), buffer);
        (self.picture)(rows.bottom(picture_rows), buffer);
    }
}
