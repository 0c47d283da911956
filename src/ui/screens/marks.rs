//! The second tab of a class's screen: each pupil's mark in each race or test.

use itertools::{Itertools, chain};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Row, Table, Widget};
use unicode_width::UnicodeWidthStr;

use super::class::{LONGEST_NAME, beneath_tabs, next_class};
use super::scroll::{page_keys, render_scroll_bar};
use crate::class::{MarkColumn, Marks};
use crate::export::class::title_of;
use crate::export::marks::{NO_MARKS, mark, out_of, parts};
use crate::session::Archive;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{ClassScope, Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, bind, leaving_keys};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{stepped, window};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, fit, wrapped};

/// A column has room for `tables-check`, and for more of its heading if there are few.
const NARROWEST_COLUMN: usize = 12;
const WIDEST_COLUMN: usize = 26;
/// The date, what it was, and what it was out of.
const HEADER_ROWS: u16 = 3;

pub struct MarksScreen {
    marks: Marks,
    scope: ClassScope,
    archive: Archive,
    pupil: usize,
    column: usize,
}

impl MarksScreen {
    /// It opens on the latest marks.
    pub fn new(marks: Marks, scope: ClassScope, archive: Archive) -> Self {
        Self { column: marks.columns.len().saturating_sub(1), pupil: 0, marks, scope, archive }
    }

    fn step(&mut self, down: isize, across: isize) -> Go {
        self.pupil = stepped(self.pupil, down, self.marks.pupils.len());
        self.column = stepped(self.column, across, self.marks.columns.len());
        Go::Stay
    }

    fn render_table(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let Marks { pupils, columns, .. } = &self.marks;
        let [table, _] = Split::columns([Fill(1), Length(2)]).areas(area);
        let [_, rows] = Split::rows([Length(HEADER_ROWS), Fill(1)]).areas(area);
        let shown = window(self.pupil, pupils.len(), rows.height.into());
        render_scroll_bar(shown.start, pupils.len() - shown.len(), rows, buffer, theme);

        let longest = pupils.iter().map(|name| name.to_string().width()).max().unwrap_or(0);
        let name_width = longest.min(LONGEST_NAME) as u16 + 1;
        let room = usize::from(table.width.saturating_sub(name_width));
        let width = (room / columns.len()).saturating_sub(1).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
        let across = window(self.column, columns.len(), room / (width + 1));

        let heading = |index: usize| {
            let (column, is_picked) = (&columns[index], index == self.column);
            let date = column.played_at.strftime("%-d %b").to_string();
            let date = if is_picked { format!("▸{date}") } else { date };
            let lines = [date, whole_parts(parts(column), width), out_of(column)];
            let style = if is_picked { theme.strong(Tone::Glow) } else { theme.ink(Tone::Muted) };
            Text::from_iter(lines).right_aligned().style(style)
        };
        let row = |pupil: usize| {
            let (pointer, style) = match pupil == self.pupil {
                true => ('▸', theme.strong(Tone::Accent)),
                false => (' ', theme.ink(Tone::Plain)),
            };
            let name = fit(&format!("{pointer}{}", pupils[pupil]), name_width.into());
            let cell = |column| Line::from(mark(column, pupil)).right_aligned();
            Row::new(chain([Line::from(name)], columns[across.clone()].iter().map(cell)))
                .style(style)
        };
        let header = Row::new(chain([Text::default()], across.clone().map(heading)));
        let widths = chain([name_width], across.clone().map(|_| width as u16)).collect_vec();
        Widget::render(
            Table::new(shown.map(row), widths).header(header.height(HEADER_ROWS)),
            table,
            buffer,
        );
    }
}

/// As many of `parts` as fit, since half a number would read as another.
fn whole_parts(mut parts: Vec<String>, width: usize) -> String {
    while parts.len() > 1 && parts.join(", ").width() > width {
        parts.pop();
    }
    fit(&parts.join(", "), width)
}

/// What a column's heading may have no room for.
fn description(column: &MarkColumn, width: usize) -> String {
    let when = format!("▸{}: ", column.played_at.strftime("%-d %b %Y, %H:%M"));
    format!("{when}{}", whole_parts(parts(column), width.saturating_sub(when.width())))
}

impl Bindings for MarksScreen {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let step = |key, label, down, across| {
            bind(key, label, move |screen: &mut Self, _| screen.step(down, across))
        };

        let mut bindings = vec![bind(Key::Tab, "progress", |screen: &mut Self, cx| {
            let (archive, scope) = (screen.archive.clone(), screen.scope.clone());
            Go::Replace(cx.fetch(move |_| Route::class(&archive, scope)))
        })];
        if !self.marks.columns.is_empty() {
            bindings.extend([
                step(Key::Left, "date", 0, -1),
                step(Key::Right, "date", 0, 1),
                step(Key::Up, "move", -1, 0).minor(),
                step(Key::Down, "move", 1, 0).minor(),
            ]);
            bindings.extend(page_keys(|screen: &mut Self, by, _| screen.step(by, 0)));
        }
        if !self.scope.classes.is_empty() {
            bindings.push(bind(Key::Char('c'), "class", |screen: &mut Self, cx| {
                let (archive, scope) = (screen.archive.clone(), next_class(&screen.scope));
                Go::Replace(cx.fetch(move |_| Route::marks(&archive, scope)))
            }));
        }
        bindings.extend(leaving_keys());
        bindings
    }
}

impl Screen for MarksScreen {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let place = match self.marks.columns.len() {
            0 => "marks".into(),
            count => format!("mark {} of {count}", self.column + 1),
        };
        Heading::new(&title_of(self.marks.class.as_ref()), [place])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (theme, area) = (cx.theme, beneath_tabs(1, area, buffer, cx));
        let Some(column) = self.marks.columns.get(self.column) else {
            return Centred(wrapped(NO_MARKS, area.width, theme.ink(Tone::Plain)))
                .render(area, buffer);
        };
        let [table, foot] = Split::rows([Fill(1), Length(1)]).areas(area);
        self.render_table(table, buffer, theme);
        Line::styled(description(column, area.width.into()), theme.ink(Tone::Glow))
            .render(foot, buffer);
    }
}
