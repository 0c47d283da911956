//! The page about the person: their week, what they are learning, what is secure and what is next.

use itertools::{Itertools, chain};
use jiff::ToSpan;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::sizes;
use super::skill_panel::SkillPanel;
use crate::coach::{LATEST_ANSWERS, Mastery, Skill};
use crate::engine::text::counted;
use crate::export::progress::{Outlook, SkillRow, latest_answers, time_played, troubles};
use crate::session::PlayerProgress;
use crate::ui::screens::scroll::render_scroll_bar;
use crate::ui::taps::{Taps, pick_or_open};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{columns, window};
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::chart::{Chart, ChartColumn};
use crate::ui::widgets::listed::listed;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, cell, figure, packed, spread, wrapped};

/// `30 of 30 ▲  12.3 s`.
const FIGURES: usize = 18;
const WEEKS_WIDTH: u16 = 45;

pub struct ProgressPage<'a> {
    pub progress: &'a PlayerProgress,
    pub outlook: &'a Outlook,
    pub picked: usize,
    pub theme: Theme,
    pub taps: &'a Taps,
}

pub fn tone(mastery: Mastery) -> Tone {
    match mastery {
        Mastery::NotStarted => Tone::Muted,
        Mastery::NeedsWork => Tone::Bad,
        Mastery::Learning => Tone::Near,
        Mastery::Fluent => Tone::Good,
    }
}

impl ProgressPage<'_> {
    fn weeks(&self, width: u16) -> [Line<'static>; 2] {
        let parts = if width >= WEEKS_WIDTH - 4 { 3 } else { 2 };
        [("This week", self.progress.this_week), ("Last week", self.progress.last_week)].map(
            |(name, week)| {
                figure(name, &time_played(week).iter().take(parts).join(" · "), width, self.theme)
            },
        )
    }

    fn render_practice(&self, area: Rect, buffer: &mut Buffer, is_grand: bool) {
        let (progress, theme) = (self.progress, self.theme);
        let [left, right] = Split::columns([Length(WEEKS_WIDTH), Fill(1)]).areas(area);
        let left = Panel::new("Practice", theme).open(left, buffer);
        let streak = counted(progress.day_streak, "day");
        let mut text = Text::default();
        for line in chain(self.weeks(left.width), [figure("In a row", &streak, left.width, theme)])
        {
            if is_grand {
                text.push_line(Line::default());
            }
            text.push_line(line);
        }
        text.render(left, buffer);

        let count = if is_grand { PlayerProgress::DAYS } else { 7 };
        let title = format!("Minutes, last {count} days");
        let right = Panel::new(&title, theme).open(right, buffer);
        let column = |ago: i64| {
            let day = progress.today.saturating_sub(ago.days());
            let minutes = progress.days.get(&day).map_or(0, |it| it.time.minutes_played());
            let tone = match (minutes, ago) {
                (0, _) => Tone::Muted,
                (_, 0) => Tone::Cheer,
                _ => Tone::Accent,
            };
            let initial = day.strftime("%a").to_string().chars().next();
            ChartColumn { value: minutes as f64, tone, sign: initial }
        };
        let columns = (0..count).rev().map(column).collect_vec();
        Chart { columns: &columns, unit: Some(""), theme }.render(right, buffer);
    }

    /// A skill's name in a `width`, with its figures at the right.
    fn row(&self, name: Span<'static>, row: &SkillRow, width: u16) -> Line<'static> {
        let (theme, room) = (self.theme, usize::from(width).saturating_sub(FIGURES + 1));
        let arrow_tone = if row.trend.is_gt() { Tone::Good } else { Tone::Bad };
        Line::from(vec![
            Span::styled(cell(&name.content, room), name.style),
            Span::styled(format!(" {:>8} ", row.count()), theme.strong(Tone::Plain)),
            Span::styled(row.arrow().to_string(), theme.strong(arrow_tone)),
            Span::styled(format!("{:>8}", row.time()), theme.ink(Tone::Plain)),
        ])
    }

    /// A mark for each of the latest answers that fit, and why the skill needs work.
    fn marks(&self, row: &SkillRow, width: u16) -> Line<'static> {
        let theme = self.theme;
        let marks = row.answers.iter().tail(width.saturating_sub(2).into());
        let marks = marks.map(|&(_, was_missed)| match was_missed {
            true => Span::styled("✗", theme.strong(Tone::Bad)),
            false => Span::styled("■", theme.ink(Tone::Good)),
        });
        let mut line: Line = chain([Span::raw("  ")], marks).collect();
        let room = usize::from(width).saturating_sub(line.width());
        if let Some(verdict) = row.verdict().filter(|verdict| verdict.width() < room) {
            line.push_span(Span::styled(format!("{verdict:>room$}"), theme.ink(Tone::Bad)));
        }
        line
    }

    fn render_learning(&self, area: Rect, buffer: &mut Buffer) {
        let (rows, theme) = (&self.outlook.learning, self.theme);
        if rows.is_empty() {
            let words = match self.progress.model.answers() {
                0 => "Nothing yet. Play Train to make a start.",
                _ => "Nothing needs work.",
            };
            return Centred(wrapped(words, area.width, theme.ink(Tone::Plain)))
                .render(area, buffer);
        }
        let [titles, list] = Split::rows([Length(1), Fill(1)]).areas(area);
        let each = (list.height / rows.len() as u16).clamp(1, 3);
        let shown = window(self.picked, rows.len(), (list.height / each).into());
        let width = area.width - if shown.len() < rows.len() { 2 } else { 0 };
        let title = Span::styled("right first time      each", theme.ink(Tone::Muted));
        spread(Span::raw(""), title, width).render(titles, buffer);
        render_scroll_bar(shown.start, rows.len() - shown.len(), list, buffer, theme);
        for (index, y) in shown.zip((list.y..).step_by(each.into())) {
            let (row, place) = (&rows[index], Rect { y, height: each, width, ..list });
            let (sign, style) = match (index == self.picked, row.trouble) {
                (true, _) => ('▸', theme.fill(Tone::Accent)),
                (false, Some(_)) => ('!', theme.strong(Tone::Bad)),
                (false, None) => (' ', theme.strong(Tone::Plain)),
            };
            let name = Span::styled(format!("{sign} {}", row.skill), style);
            Text::from(vec![self.row(name, row, width), self.marks(row, width)])
                .render(place, buffer);
            self.taps.add(place, pick_or_open(self.picked, index));
        }
    }

    fn titled(&self, title: &str, names: Vec<String>, tone: Tone, width: u16) -> Line<'static> {
        let names = listed(names, usize::from(width).saturating_sub(title.width() + 1));
        let title = Span::styled(format!("{title} "), self.theme.ink(Tone::Muted));
        Line::from(vec![title, Span::styled(names, self.theme.strong(tone))])
    }

    fn up_next(&self, width: u16) -> Option<Line<'static>> {
        let names = self.outlook.up_next.iter().map(Skill::to_string).collect_vec();
        (!names.is_empty()).then(|| self.titled("Up next", names, Tone::Glow, width))
    }

    /// As many of the secure skills as fit in `rows`, the furthest on first, and how many more.
    fn secure_lines(&self, width: u16, rows: u16) -> Vec<Line<'static>> {
        let (outlook, theme) = (self.outlook, self.theme);
        if outlook.all_secure == 0 {
            return vec![Line::styled("Nothing is secure yet.", theme.ink(Tone::Muted))];
        }
        let lines = |count: usize| {
            let names = outlook.secure.iter().tail(count).map(|row| format!("★ {}", row.skill));
            let more = outlook.all_secure - count;
            let names = names.chain((more > 0).then(|| format!("and {more} more")));
            packed(names, |name| name.width(), 2, width.into())
        };
        let mut fitting = (0..=outlook.secure.len()).rev().map(lines);
        let lines = fitting.find(|lines| lines.len() <= rows.into()).unwrap_or_default();
        lines.iter().map(|names| Line::styled(names.join("  "), theme.ink(Tone::Cheer))).collect()
    }

    fn render_secure(&self, area: Rect, buffer: &mut Buffer, is_grand: bool) {
        let (outlook, theme, all) = (self.outlook, self.theme, Skill::course().count());
        let note = format!("{} of {all} skills", outlook.all_secure);
        let inner = Panel::new("Secure", theme).noting(Some(note), theme).open(area, buffer);
        let gap = u16::from(is_grand);
        let [bar, _, list, next] =
            Split::rows([Length(gap), Length(gap), Fill(1), Length(1)]).areas(inner);
        let share = outlook.all_secure as f32 / all as f32;
        Bar { share, tones: [Tone::Good, Tone::Cheer], theme }.render(bar, buffer);
        self.up_next(next.width).render(next, buffer);
        if !is_grand || outlook.secure.is_empty() {
            return Text::from(self.secure_lines(list.width, list.height)).render(list, buffer);
        }
        let down = outlook.secure.len().div_ceil(3);
        for (rows, column) in outlook.secure.chunks(down).zip(columns(list, 3, 4)) {
            let lines = rows.iter().map(|row| {
                let name = Span::styled(format!("★ {}", row.skill), theme.ink(Tone::Cheer));
                self.row(name, row, column.width)
            });
            Text::from_iter(lines).render(column, buffer);
        }
    }

    /// With no panels, for a small window.
    fn render_bare(&self, area: Rect, buffer: &mut Buffer) {
        let (outlook, theme, width) = (self.outlook, self.theme, area.width);
        // Every one is counted, so that the names and the number after them add up to the title's.
        let mut secure = self.progress.model.secure(&outlook.needs);
        secure.sort_by_key(|&skill| outlook.secure.iter().any(|row| row.skill == skill));
        let secure = secure.iter().rev().map(Skill::to_string).collect_vec();
        let title = format!("Secure ({})", outlook.all_secure);
        let secure = (!secure.is_empty()).then(|| self.titled(&title, secure, Tone::Cheer, width));
        let foot = chain(secure, self.up_next(width)).collect_vec();
        let gap = u16::from(area.height >= 14);
        let list = 1 + (1 + gap) * outlook.learning.len().max(1) as u16;
        let list = list.min(area.height.saturating_sub(1 + 4 * gap + foot.len() as u16));
        let rows = [Length(1 + gap), Length(gap), Length(list), Fill(1), Length(foot.len() as u16)];
        let [weeks, _, list, notes, bottom] = Split::rows(rows).areas(area);
        Text::from_iter(self.weeks(width)).render(weeks, buffer);
        self.render_learning(list, buffer);
        if let Some(row) = outlook.learning.get(self.picked) {
            Line::styled(format!("last {LATEST_ANSWERS}"), theme.ink(Tone::Muted))
                .render(list, buffer);
            let panel = SkillPanel { row, troubles: troubles(self.progress), theme };
            Text::from(panel.notes(notes)).render(notes, buffer);
        }
        Text::from(foot).render(bottom, buffer);
    }
}

impl Widget for ProgressPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if !sizes::is_boxed(area) {
            return self.render_bare(area, buffer);
        }
        let (is_grand, theme) = (sizes::is_grand(area), self.theme);
        let secure_rows = self.outlook.secure.len().div_ceil(3).max(1) as u16;
        let heights = if is_grand { [9, 6 + secure_rows] } else { [5, 5] };
        let [top, middle, bottom] =
            Split::rows([Length(heights[0]), Fill(1), Length(heights[1])]).areas(area);
        self.render_practice(top, buffer, is_grand);
        let picked = self.outlook.learning.get(self.picked);
        let width = match picked {
            Some(_) => WEEKS_WIDTH.max(area.width * 9 / 20),
            None => area.width,
        };
        let [left, right] = Split::columns([Length(width), Fill(1)]).areas(middle);
        let panel =
            Panel::new("Learning now", theme).noting(picked.map(|_| latest_answers()), theme);
        self.render_learning(panel.open(left, buffer), buffer);
        if let Some(row) = picked {
            SkillPanel { row, troubles: troubles(self.progress), theme }.render(right, buffer);
        }
        self.render_secure(bottom, buffer, is_grand);
    }
}
