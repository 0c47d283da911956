//! A class side by side, and what to teach them next.

use std::cmp::Ordering;

use itertools::{Itertools, chain};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table, Widget};
use unicode_width::UnicodeWidthStr;

use super::scroll::{page_keys, render_scroll_bar};
use crate::class::{AccuracyChange, Class, Pupil, Since};
use crate::export::class::{
    FIGURE_TITLES, advice, figures, needs_work, period, played, reach, title,
};
use crate::session::Archive;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{ClassScope, Go, Route, StatsTab};
use crate::ui::screen::{Binding, Bindings, Screen, bind, leaving_keys};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{cycled, stepped, window};
use crate::ui::widgets::listed::listed;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::tabs::TabRow;
use crate::ui::widgets::text::{Centred, fit, wrapped};

/// From this width there is a column for what needs work, and from the next for what was played.
const WIDE: u16 = 70;
const SPACIOUS: u16 = 110;
/// From this height the advice has a panel, and the tabs are shown.
const TALL: u16 = 16;
pub(super) const LONGEST_NAME: usize = 20;
/// A narrow table leaves out the stars and the count of secure skills.
const NARROW_FIGURES: [usize; 3] = [0, 1, 4];

#[derive(Clone, Copy)]
enum SortOrder {
    Name,
    Change,
    Minutes,
    Secure,
}

const ORDERS: [(SortOrder, &str); 4] = [
    (SortOrder::Name, "by name"),
    (SortOrder::Change, "falling first"),
    (SortOrder::Minutes, "fewest minutes first"),
    (SortOrder::Secure, "least secure first"),
];

pub(super) fn next_class(scope: &ClassScope) -> ClassScope {
    let place = scope.classes.iter().position(|class| Some(class) == scope.class.as_ref());
    let class = scope.classes.get(place.map_or(0, |place| place + 1)).cloned();
    ClassScope { class, ..scope.clone() }
}

fn other_period(scope: &ClassScope, by: isize) -> ClassScope {
    ClassScope { period: cycled(scope.period, by, ClassScope::PERIODS.len()), ..scope.clone() }
}

/// Draws the tabs if there is room for them, and gives the rest of `area`.
pub(super) fn beneath_tabs(picked: usize, area: Rect, buffer: &mut Buffer, cx: &Context) -> Rect {
    if area.height < TALL {
        return area;
    }
    let [tabs, rest] = Split::rows([Length(1), Fill(1)]).areas(area);
    TabRow { names: &["Progress", "Marks"], picked, taps: &cx.taps, theme: cx.theme }
        .render(tabs, buffer);
    rest
}

pub struct ClassScreen {
    class: Class,
    scope: ClassScope,
    archive: Archive,
    advice: Vec<(String, Vec<String>)>,
    order: usize,
    picked: usize,
}

impl ClassScreen {
    pub fn new(class: Class, scope: ClassScope, archive: Archive) -> Self {
        Self { advice: advice(&class), class, scope, archive, order: 0, picked: 0 }
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = stepped(self.picked, by, self.class.pupils.len());
        Go::Stay
    }

    fn sort(&mut self, _cx: &mut Context) -> Go {
        (self.order, self.picked) = (cycled(self.order, 1, ORDERS.len()), 0);
        let pupils = &mut self.class.pupils;
        pupils.sort_by_cached_key(|pupil| pupil.name.key());
        match ORDERS[self.order].0 {
            SortOrder::Name => {}
            SortOrder::Change => {
                pupils.sort_by_key(|it| it.change.map_or(0, AccuracyChange::points))
            }
            SortOrder::Minutes => pupils.sort_by_key(|it| it.activity.time),
            SortOrder::Secure => pupils.sort_by_key(|it| it.secure),
        }
        Go::Stay
    }

    fn open_pupil(&mut self, cx: &mut Context) -> Go {
        let Some(pupil) = self.class.pupils.get(self.picked) else { return Go::Stay };
        let (archive, name) = (self.archive.clone(), pupil.name.clone());
        Go::Open(cx.fetch(move |_| {
            Ok(Route::Stats(archive.statistics_of(&name)?.into(), StatsTab::Progress))
        }))
    }

    fn render_table(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let pupils = &self.class.pupils;
        let shown = window(self.picked, pupils.len(), area.height.saturating_sub(1).into());
        let [table, _] = Split::columns([Fill(1), Length(2)]).areas(area);
        let [_, rows] = Split::rows([Length(1), Fill(1)]).areas(area);
        render_scroll_bar(shown.start, pupils.len() - shown.len(), rows, buffer, theme);

        let (is_wide, is_spacious) = (area.width >= WIDE, area.width >= SPACIOUS);
        let kept = (0..FIGURE_TITLES.len()).filter(|it| is_wide || NARROW_FIGURES.contains(it));
        let lists = [("played", played as fn(&Pupil) -> _), ("needs work", needs_work)];
        let lists = &lists[usize::from(!is_spacious) + usize::from(!is_wide)..];
        let names = pupils.iter().map(|pupil| pupil.name.to_string().width());
        let name = names.fold("player".len(), usize::max).min(LONGEST_NAME) as u16 + 1;
        let widths = chain!(
            [if is_wide { Length(name) } else { Fill(1) }],
            kept.clone().map(|figure| Length(FIGURE_TITLES[figure].len().max(4) as u16)),
            lists.iter().map(|_| Fill(1)),
        )
        .collect_vec();
        let spacing = 1 + u16::from(is_wide);
        let columns = Split::columns(widths).spacing(spacing).split(table);
        let room = |column: usize| usize::from(columns[column].width);

        let row = |index: usize| {
            let (pupil, is_picked) = (&pupils[index], index == self.picked);
            let pointer = if is_picked { '▸' } else { ' ' };
            let mut figures = figures(pupil).map(|figure| Line::from(figure).right_aligned());
            figures[FIGURE_TITLES.len() - 1].style = change_style(pupil, theme);
            let name = Line::from(fit(&format!("{pointer}{}", pupil.name), room(0)));
            let listed =
                lists.iter().map(|(_, items)| listed(items(pupil), room(columns.len() - 1)));
            let style = match (is_picked, pupil.activity.rounds) {
                (true, _) => theme.strong(Tone::Accent),
                (false, 0) => theme.ink(Tone::Muted),
                (false, _) => theme.ink(Tone::Plain),
            };
            let figures = kept.clone().map(|figure| figures[figure].clone()).collect_vec();
            Row::new(chain!([name], figures, listed.map(Line::from))).style(style)
        };
        let titles = chain!(
            [Line::from(" player")],
            kept.clone().map(|figure| Line::from(FIGURE_TITLES[figure]).right_aligned()),
            lists.iter().map(|&(title, _)| Line::from(title)),
        );
        let header = Row::new(titles).style(theme.ink(Tone::Muted));
        let widths = columns.iter().map(|column| column.width);
        let rows = Table::new(shown.map(row), widths).column_spacing(spacing).header(header);
        Widget::render(rows, table, buffer);
    }

    /// What the table has no column for, of the picked pupil.
    fn picked_lines(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let Some(pupil) = self.class.pupils.get(self.picked) else { return Vec::new() };
        let (title, items) = match needs_work(pupil) {
            _ if width >= SPACIOUS => return Vec::new(),
            skills if width < WIDE && !skills.is_empty() => ("▸Needs work", skills),
            _ => ("▸Played", played(pupil)),
        };
        vec![titled(title, items, width, theme)]
    }
}

fn change_style(pupil: &Pupil, theme: Theme) -> Style {
    match pupil.change.map(|change| change.direction) {
        Some(Ordering::Greater) => theme.strong(Tone::Good),
        Some(Ordering::Less) => theme.strong(Tone::Bad),
        Some(Ordering::Equal) | None => theme.ink(Tone::Muted),
    }
}

fn titled(title: &str, items: Vec<String>, width: u16, theme: Theme) -> Line<'static> {
    let title = format!("{title}: ");
    let items = listed(items, usize::from(width).saturating_sub(title.width()));
    Line::from(vec![Span::styled(title, theme.ink(Tone::Glow)), items.into()])
}

impl Bindings for ClassScreen {
    fn bindings(&self) -> Vec<Binding<Self>> {
        if self.class.pupils.is_empty() {
            return leaving_keys().into();
        }
        let show = |key, label, scope: fn(&ClassScope) -> ClassScope| {
            bind(key, label, move |screen: &mut Self, cx| {
                let (archive, scope) = (screen.archive.clone(), scope(&screen.scope));
                Go::Replace(cx.fetch(move |_| Route::class(&archive, scope)))
            })
        };
        let [page_up, page_down] = page_keys(|screen: &mut Self, by, _| screen.step(by));
        let bindings = [
            bind(Key::Enter, "open", Self::open_pupil),
            bind(Key::Up, "move", |screen: &mut Self, _| screen.step(-1)).minor(),
            bind(Key::Down, "move", |screen: &mut Self, _| screen.step(1)).minor(),
            page_up,
            page_down,
            show(Key::Left, "days", |scope| other_period(scope, -1)),
            show(Key::Right, "days", |scope| other_period(scope, 1)),
            bind(Key::Tab, "marks", |screen: &mut Self, cx| {
                let (archive, scope) = (screen.archive.clone(), screen.scope.clone());
                Go::Replace(cx.fetch(move |_| Route::marks(&archive, scope)))
            }),
            bind(Key::Char('s'), "sort", Self::sort),
        ];
        let class = show(Key::Char('c'), "class", next_class);

        chain!(bindings, class.when(!self.scope.classes.is_empty()), leaving_keys()).collect()
    }
}

impl Screen for ClassScreen {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let days = match ClassScope::PERIODS[self.scope.period] {
            Some(Since::Days(days)) => format!("last {days} days"),
            _ => period(&self.class),
        };
        let place = format!("{} of {}", self.picked + 1, self.class.pupils.len());
        match self.class.pupils.is_empty() {
            true => Heading::new(&title(&self.class), []),
            false => Heading::new(&title(&self.class), [place, ORDERS[self.order].1.into(), days]),
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        if self.class.pupils.is_empty() {
            return Centred(vec!["Nobody has played yet.".into()]).render(area, buffer);
        }
        let (theme, is_tall) = (cx.theme, area.height >= TALL && !self.advice.is_empty());
        let area = beneath_tabs(0, area, buffer, cx);
        let mut picked = self.picked_lines(area.width, theme);
        if let Some(reach) = reach(&self.class) {
            let has_room = area.width >= WIDE && area.height + 1 >= TALL;
            let words = if has_room { &reach } else { "Change and advice: recent play only" };
            picked.extend(wrapped(words, area.width, theme.ink(Tone::Muted)));
        }
        let (most, border) = if is_tall { (area.height / 5, 2) } else { (1, 0) };
        let advice = self.advice.iter().take(most.into());
        let width = area.width.saturating_sub(2 * border);
        let advice =
            advice.map(|(what, who)| titled(what, who.clone(), width, theme)).collect_vec();
        let rows = [Fill(1), Length(picked.len() as u16), Length(advice.len() as u16 + border)];
        let [table, beneath, foot] = Split::rows(rows).areas(area);
        self.render_table(table, buffer, theme);
        Text::from(picked).render(beneath, buffer);
        let foot = if is_tall { Panel::new("Teach next", theme).open(foot, buffer) } else { foot };
        Text::from(advice).render(foot, buffer);
    }
}
