//! Everyone who has played, side by side, and what they miss between them.

use std::cmp::Reverse;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table, Widget};
use unicode_width::UnicodeWidthStr;

use super::scroll::page;
use crate::coach::{Class, Missed, Pupil, Work};
use crate::export::class::{NOBODY_YET, TOTAL, figures, scope, weakest};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind, quit_key};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{cycled, window};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text::{Centred, fit, pips};

/// A narrower table leaves the picked player's weakest facts to a line beneath it.
const WIDE: u16 = 64;
/// From this width the table has room for dates, and for meters.
const SPACIOUS: u16 = 96;
/// From this size the class's misses have panels: beneath the table, or else beside it.
const PANELS_BENEATH: u16 = 18;
const PANELS_BESIDE: u16 = 130;
const PANEL_ROWS: u16 = 7;
const PANEL_COLUMNS: u16 = 46;
const METER_PIPS: u16 = 10;
/// Rounds, accuracy and pace.
const FIGURE_COLUMNS: [u16; 3] = [6, 5, 7];
const LONGEST_NAME: u16 = 24;

#[derive(Clone, Copy)]
enum SortOrder {
    Name,
    Accuracy,
    Pace,
    Rounds,
}

const ORDERS: [(SortOrder, &str); 4] = [
    (SortOrder::Name, "by name"),
    (SortOrder::Accuracy, "least accurate first"),
    (SortOrder::Pace, "slowest first"),
    (SortOrder::Rounds, "fewest rounds first"),
];

pub struct Everyone {
    class: Class,
    order: usize,
    /// The place of each row's pupil in the class.
    rows: Vec<usize>,
    picked: usize,
}

impl Everyone {
    pub fn new(class: Class) -> Self {
        Self { rows: (0..class.pupils.len()).collect(), class, order: 0, picked: 0 }
    }

    fn pupil(&self, row: usize) -> &Pupil {
        &self.class.pupils[self.rows[row]]
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = self.picked.saturating_add_signed(by).min(self.rows.len().saturating_sub(1));
        Go::Stay
    }

    fn sort(&mut self, _cx: &mut Context) -> Go {
        (self.order, self.picked) = (cycled(self.order, 1, ORDERS.len()), 0);
        let work = |place: usize| &self.class.pupils[place].work;
        let accuracy = |place| work(place).tallies.overall.accuracy().unwrap_or(f64::INFINITY);
        self.rows.sort_unstable();
        match ORDERS[self.order].0 {
            SortOrder::Name => {}
            SortOrder::Accuracy => self.rows.sort_by(|&a, &b| accuracy(a).total_cmp(&accuracy(b))),
            SortOrder::Pace => {
                self.rows.sort_by_key(|&it| Reverse(work(it).tallies.overall.pace()))
            }
            SortOrder::Rounds => self.rows.sort_by_key(|&it| work(it).rounds),
        }
        Go::Stay
    }

    fn table(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let (is_wide, is_spacious) = (area.width >= WIDE, area.width >= SPACIOUS);
        let names = self.class.pupils.iter().map(|it| it.name.width());
        let name = names.fold(TOTAL.len(), usize::max).min(LONGEST_NAME.into()) as u16;
        let mut widths = vec![if is_wide { Length(name + 1) } else { Fill(1) }];
        widths.extend(FIGURE_COLUMNS.map(Length));
        widths
            .extend(is_spacious.then_some([Length(10), Length(METER_PIPS)]).into_iter().flatten());
        widths.extend(is_wide.then_some(Fill(1)));
        let spacing = 1 + u16::from(is_wide);
        let columns = Layout::horizontal(&widths).spacing(spacing).split(area);
        let row =
            |name: String, figures: [String; 3], [day, meter, weakest]: [Line<'static>; 3]| {
                let mut cells = vec![Line::from(name)];
                cells.extend(figures.map(|figure| Line::from(figure).right_aligned()));
                cells.extend([day, meter].into_iter().filter(|_| is_spacious));
                cells.extend(is_wide.then_some(weakest));
                Row::new(cells)
            };
        let shown = window(self.picked, self.rows.len(), area.height.saturating_sub(2).into());
        let rows = shown.clone().map(|index| {
            let (pupil, is_picked) = (self.pupil(index), index == self.picked);
            let name = fit(&pupil.name, usize::from(columns[0].width).saturating_sub(1));
            let weakest = listed(weakest(&pupil.work), columns[columns.len() - 1].width.into());
            let rest =
                [pupil.last_played.to_string().into(), meter(&pupil.work, theme), weakest.into()];
            let pointer = if is_picked { '▸' } else { ' ' };
            let style = if is_picked { theme.strong(Tone::Accent) } else { theme.ink(Tone::Plain) };
            row(format!("{pointer}{name}"), figures(&pupil.work), rest).style(style)
        });
        let header = row(
            " player".into(),
            ["rounds", "right", "pace"].map(String::from),
            ["latest", "accuracy", "weakest"].map(Line::from),
        );
        let total = row(format!(" {TOTAL}"), figures(&self.class.total), Default::default());
        let table = Table::new(rows, &widths)
            .column_spacing(spacing)
            .header(header.style(theme.ink(Tone::Muted)))
            .footer(total.style(theme.strong(Tone::Glow)));
        let height = area.height.min(shown.len() as u16 + 2);
        Widget::render(table, Rect { height, ..area }, buffer);
    }

    fn panels(&self, [facts, skills]: [Rect; 2], buffer: &mut Buffer, theme: Theme) {
        misses("Facts they miss", &self.class.missed_facts, facts, buffer, theme);
        misses("Skills they miss", &self.class.missed_skills, skills, buffer, theme);
    }

    /// Where there is no room for panels, a line for the class, and one for the picked player.
    fn footnotes(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let line = |title: &'static str, items: Vec<String>| {
            let items = listed(items, usize::from(width).saturating_sub(title.width()));
            let items = if items.is_empty() { "nothing".into() } else { items };
            Line::from(vec![
                Span::styled(title, theme.ink(Tone::Muted)),
                Span::styled(items, theme.ink(Tone::Near)),
            ])
        };
        let missed = self.class.missed_facts.iter().chain(&self.class.missed_skills);
        let own =
            (width < WIDE).then(|| line("▸Weakest: ", weakest(&self.pupil(self.picked).work)));
        let shared = line(" Class misses: ", missed.map(|missed| missed.skill.title()).collect());
        own.into_iter().chain([shared]).collect()
    }
}

/// As many whole `items` as fit, since half a fact would read as another.
fn listed(items: Vec<String>, width: usize) -> String {
    let lists = (1..=items.len()).map(|count| items[..count].join(", "));
    let fitting = lists.take_while(|list| list.width() <= width).last();
    fitting.unwrap_or_else(|| items.first().map(|first| fit(first, width)).unwrap_or_default())
}

fn meter(work: &Work, theme: Theme) -> Line<'static> {
    let lit = work.tallies.overall.accuracy().map(|share| share * f64::from(METER_PIPS));
    let pips = lit.map(|lit| pips(lit as usize, METER_PIPS.into(), Tone::Good, theme));
    pips.into_iter().flatten().collect()
}

fn misses(title: &str, missed: &[Missed], area: Rect, buffer: &mut Buffer, theme: Theme) {
    let inside = Panel::new(title, theme).open(area, buffer);
    if missed.is_empty() {
        return Centred(vec![Line::styled("None", theme.ink(Tone::Muted))]).render(inside, buffer);
    }
    let right = |text: String| Line::from(text).right_aligned();
    let shown = missed.iter().take(inside.height.into());
    let counts =
        shown.clone().map(|it| format!("{}/{}", it.tally.missed, it.tally.asked)).collect_vec();
    let widest = counts.iter().map(String::len).fold("missed".len(), usize::max) as u16;
    let rows = shown.zip(counts).map(|(missed, count)| {
        let title = Line::styled(missed.skill.title(), theme.strong(Tone::Near));
        Row::new([title, right(count), right(missed.players.to_string())])
    });
    let header = Row::new(["", "missed", "players"].map(|title| right(title.into())));
    let table = Table::new(rows, [Fill(1), Length(widest), Length(7)]);
    Widget::render(table.header(header.style(theme.ink(Tone::Muted))), inside, buffer);
}

impl Bindings for Everyone {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let moves = [
            bind(Key::Up, "move", |screen: &mut Self, _| screen.step(-1)),
            bind(Key::Down, "move", |screen: &mut Self, _| screen.step(1)),
            bind(Key::PageUp, "page", |screen: &mut Self, cx| screen.step(-page(cx.body))).minor(),
            bind(Key::PageDown, "page", |screen: &mut Self, cx| screen.step(page(cx.body))).minor(),
            bind(Key::Tab, "sort", Self::sort),
        ];
        let moves = moves.into_iter().filter(|_| self.rows.len() > 1);
        moves.chain([back_key(), quit_key().minor()]).collect()
    }
}

impl Screen for Everyone {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let place = format!("{} of {}", self.picked + 1, self.rows.len());
        let details = [scope(), place, ORDERS[self.order].1.into()];
        Heading::new(TOTAL, details.into_iter().filter(|_| !self.rows.is_empty()))
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        if self.rows.is_empty() {
            return Centred(vec![NOBODY_YET.into()]).render(area, buffer);
        }
        let table = if area.width < WIDE || area.height < PANELS_BENEATH {
            let lines = self.footnotes(area.width, cx.theme);
            let [table, foot] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(area);
            Text::from(lines).render(foot, buffer);
            table
        } else if area.width < PANELS_BESIDE {
            let [table, foot] = Layout::vertical([Fill(1), Length(PANEL_ROWS)]).areas(area);
            self.panels(
                Layout::horizontal([Fill(4), Fill(5)]).spacing(1).areas(foot),
                buffer,
                cx.theme,
            );
            table
        } else {
            let [_, area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
            let [table, side] =
                Layout::horizontal([Fill(1), Length(PANEL_COLUMNS)]).spacing(2).areas(area);
            self.panels(Layout::vertical([Fill(1); 2]).areas(side), buffer, cx.theme);
            table
        };
        self.table(table, buffer, cx.theme);
    }
}
