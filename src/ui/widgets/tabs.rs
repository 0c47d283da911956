//! The row of tabs at the top of a screen, which the Tab key moves through.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Tabs, Widget};

use super::area::{cycled, middle};
use super::split::Split;
use crate::ui::keys::Key;
use crate::ui::taps::Taps;
use crate::ui::theme::{Theme, Tone};

pub struct TabRow<'a> {
    pub names: &'a [&'a str],
    pub picked: usize,
    pub taps: &'a Taps,
    pub theme: Theme,
}

impl Widget for TabRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let names: Vec<String> = self.names.iter().map(|name| format!(" {name} ")).collect();
        let row = middle(area, names.iter().map(String::len).sum::<usize>() as u16, 1);
        let places = Split::columns(names.iter().map(|name| name.len() as u16)).split(row);
        for (index, &place) in places.iter().enumerate() {
            let ahead = cycled(index, -(self.picked as isize), names.len());
            self.taps.add(place, std::iter::repeat_n(Key::Tab, ahead));
        }
        Tabs::new(names)
            .select(self.picked)
            .divider("")
            .padding("", "")
            .highlight_style(self.theme.fill(Tone::Glow))
            .render(row, buffer);
    }
}
