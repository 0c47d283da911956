//! The rows of the options, and what is said of the picked one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::config::ThemeName;
use crate::engine::text::printable;
use crate::session::OptionRow;
use crate::settings::Value;
use crate::ui::keys::Key;
use crate::ui::screens::format::in_words;
use crate::ui::taps::{Taps, UP_DOWN, moves};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{cell, entry, fit, packed, spread, wrapped};

pub const SEED: &str = "seed";
pub const ROW_WIDTH: u16 = 38;
const NAME_COLUMNS: usize = 17;
const VALUE_COLUMNS: usize = 14;
const SPACED_ROWS: u16 = 7;
const CHANGED: char = '•';

/// A seed is for one round, and so is no change to the file's settings.
fn is_changed(row: &OptionRow) -> bool {
    row.value != row.in_file && row.setting.name != SEED
}

pub struct OptionList<'a> {
    pub rows: &'a [OptionRow],
    pub picked: usize,
    /// What is being typed into the picked row.
    pub typed: Option<&'a str>,
    /// Where the usual values come from, such as `the file`.
    pub usual: &'a str,
    pub taps: &'a Taps,
    pub theme: Theme,
}

impl OptionList<'_> {
    fn item(&self, place: usize) -> String {
        let (row, is_picked) = (&self.rows[place], place == self.picked);
        let value = match self.typed {
            Some(typed) if is_picked => entry(typed, VALUE_COLUMNS),
            _ => fit(&in_words(&row.value), VALUE_COLUMNS),
        };
        let [left, right] = if is_picked { ['◂', '▸'] } else { [' '; 2] };
        let mark = if is_changed(row) { CHANGED } else { ' ' };
        let name = cell(&row.setting.title(), NAME_COLUMNS);
        format!("{name}{left}{value:^VALUE_COLUMNS$}{right}{mark}")
    }
}

impl Widget for OptionList<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { rows, picked, usual, taps, theme, .. } = self;
        let items = (0..rows.len()).map(|place| self.item(place)).collect();
        let menu = Menu { items, picked, width: ROW_WIDTH, theme };
        let height = area.height.saturating_sub(1);
        // A finger needs more than one row, so each has a gap beneath it where there is room.
        let pitch = if taps.is_touch && height >= SPACED_ROWS { 2 } else { 1 };
        let count = height.div_ceil(pitch);
        let shown = menu.shown(count);
        let places = area.rows().step_by(pitch.into());
        for ((place, row), line) in places.zip(shown.clone()).zip(menu.lines(count)) {
            line.render(place, buffer);
            taps.add(place, moves(picked, row, UP_DOWN));
            if row == picked {
                let half = VALUE_COLUMNS as u16 / 2 + 3;
                let [_, left, right] =
                    Split::columns([Fill(1), Length(half), Length(half)]).areas(place);
                taps.add(left, [Key::Left]);
                taps.add(right, [Key::Right]);
            }
        }
        let more = match (shown.start, rows.len() - shown.end) {
            (0, 0) => String::new(),
            (0, below) => format!("   ↓ {below} more"),
            (above, 0) => format!("   ↑ {above} more"),
            (above, below) => format!("   ↑ {above} ↓ {below}"),
        };
        let changed = match rows.iter().filter(|row| is_changed(row)).count() {
            0 => String::new(),
            count => format!("{CHANGED} {count} unlike {usual}"),
        };
        let more = Span::styled(more, theme.ink(Tone::Muted));
        let bottom = area.rows().next_back().unwrap_or_default();
        let last = spread(more, Span::styled(changed, theme.ink(Tone::Near)), area.width);
        last.render(area.rows().nth(shown.len() * usize::from(pitch)).unwrap_or(bottom), buffer);
    }
}

/// What a setting does and allows, and how it differs from the file; or what is wrong.
pub struct Advice<'a> {
    pub row: &'a OptionRow,
    pub fault: Option<&'a str>,
    /// Where the usual values come from, such as `the file`.
    pub usual: &'a str,
    pub width: u16,
    pub theme: Theme,
}

impl Advice<'_> {
    /// The members of a set, each with the digit that ticks it, on as few lines as they fit.
    fn ticks(&self) -> Vec<Vec<(Key, Span<'static>)>> {
        let held = self.row.value.as_list().unwrap_or_default();
        let mut ticks = Vec::new();
        for (digit, member) in ('1'..='9').zip(&self.row.setting.members) {
            let (tick, tone) =
                if held.contains(member) { ('✓', Tone::Good) } else { (' ', Tone::Muted) };
            let name = in_words(&Value::List(vec![member.clone()]));
            let span = Span::styled(format!("{digit}[{tick}] {name}  "), self.theme.ink(tone));
            ticks.push((Key::Char(digit), span));
        }
        // The two spaces after a line's last tick need no room.
        packed(ticks, |(_, span)| span.width(), 0, usize::from(self.width) + 2)
    }

    fn first_lines(&self) -> Vec<Line<'static>> {
        let theme = self.row.value.as_str().and_then(ThemeName::named);
        let (text, tone) = match (self.fault, theme) {
            (Some(fault), _) => (fault, Tone::Bad),
            (None, Some(theme)) => (theme.about(), Tone::Plain),
            (None, None) => (self.row.setting.about, Tone::Plain),
        };
        wrapped(&printable(text), self.width, self.theme.ink(tone))
    }

    fn last_lines(&self) -> Vec<Line<'static>> {
        let (OptionRow { setting, value, in_file, .. }, theme) = (self.row, self.theme);
        let mut lines = Vec::new();
        if is_changed(self.row) {
            let text = format!("{CHANGED} In {}: {}", self.usual, in_words(in_file));
            lines.push(Line::styled(fit(&text, self.width.into()), theme.ink(Tone::Near)));
        }
        if setting.members.is_empty() && self.fault.is_none() {
            let allowed = match value {
                Value::Flag(_) => "on or off".into(),
                _ => setting.allowed.replace('"', ""),
            };
            let text = format!("{}: {allowed}", setting.name);
            lines.extend(wrapped(&text, self.width, theme.ink(Tone::Muted)));
        }
        lines
    }

    pub fn needed_rows(&self) -> u16 {
        (self.first_lines().len() + self.ticks().len() + self.last_lines().len()) as u16
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, taps: &Taps) {
        let mut lines = self.first_lines();
        for (ticks, mut place) in self.ticks().into_iter().zip(area.rows().skip(lines.len())) {
            for (key, span) in &ticks {
                place.width = span.width() as u16;
                taps.add(place, [*key]);
                place.x += place.width;
            }
            lines.push(ticks.into_iter().map(|(_, span)| span).collect());
        }
        lines.extend(self.last_lines());
        Text::from(lines).render(area, buffer);
    }
}
