//! The page about the person: their week, each skill with its verdict and trend, and their troubles.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::coach::Mastery;
use crate::engine::text::{counted, percent};
use crate::export::progress::{SkillRow, TREND_DAYS, time_played, troubles};
use crate::session::PlayerProgress;
use crate::ui::screens::scroll::render_scroll_bar;
use crate::ui::taps::{Taps, pick_or_open};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{middle, window};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text::{cell, with_facts_bound, wrapped};

/// From this width the troubles stand beside the skills, and from the next the trend has every day.
const BESIDE: u16 = 76;
const GRAND: u16 = 120;
const MOST_WIDTH: u16 = 150;
/// The pointer and a skill's name, its verdict, and its chance.
const NAME: usize = 23;
const VERDICT: usize = 12;
const CHANCE: usize = 6;

pub struct ProgressPage<'a> {
    pub progress: &'a PlayerProgress,
    pub rows: &'a [SkillRow],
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

/// The widths of a row's columns. A narrow list has no chance.
#[derive(Clone, Copy)]
struct SkillColumns {
    name: usize,
    chance: usize,
    trend: usize,
}

impl SkillColumns {
    fn within(width: u16) -> Self {
        let fixed = NAME + VERDICT + CHANCE + 4;
        match [TREND_DAYS, 14, 7].into_iter().find(|trend| fixed + trend <= width.into()) {
            Some(trend) => Self { name: NAME, chance: CHANCE, trend },
            None => Self {
                name: usize::from(width).saturating_sub(VERDICT + 8).min(NAME),
                chance: 0,
                trend: 4,
            },
        }
    }
}

impl ProgressPage<'_> {
    fn weeks(&self, width: u16) -> Vec<Line<'static>> {
        let (progress, theme) = (self.progress, self.theme);
        let named = |name, text: String| {
            vec![
                Span::styled(format!("{name}  "), theme.ink(Tone::Muted)),
                Span::styled(text, theme.strong(Tone::Plain)),
            ]
        };
        let this = time_played(progress.this_week)
            .into_iter()
            .take(if width < 44 { 2 } else { 3 })
            .join(" · ");
        let last = time_played(progress.last_week).into_iter().take(2).join(" · ");
        let mut parts = vec![named("This week", this), named("Last week", last)];
        if width < BESIDE {
            return parts.into_iter().map(Line::from).collect();
        }
        parts
            .extend((width >= GRAND).then(|| named("Streak", counted(progress.day_streak, "day"))));
        vec![parts.join(&Span::raw("     ")).into()]
    }

    fn row(&self, index: usize, columns: SkillColumns) -> Line<'static> {
        let (row, theme) = (&self.rows[index], self.theme);
        let (pointer, style) = if index == self.picked {
            ('▸', theme.fill(Tone::Accent))
        } else {
            (' ', Style::new())
        };
        let chance =
            row.chance.filter(|_| columns.chance > 0).map(|chance| percent(Some(chance)) + "  ");
        let arrow_tone = if row.arrow() == Some('▲') { Tone::Good } else { Tone::Bad };
        Line::from(vec![
            Span::styled(cell(&format!("{pointer}{}", row.skill), columns.name), style),
            Span::styled(
                format!(" {:VERDICT$}", row.mastery.words()),
                theme.strong(tone(row.mastery)),
            ),
            format!("{:>1$}", chance.unwrap_or_default(), columns.chance).into(),
            Span::styled(row.sparkline(columns.trend), theme.ink(tone(row.mastery))),
            Span::styled(row.arrow().unwrap_or(' ').to_string(), theme.strong(arrow_tone)),
        ])
    }

    fn render_skills(&self, area: Rect, buffer: &mut Buffer) {
        let columns = SkillColumns::within(area.width);
        let [titles, list] =
            Layout::vertical([Length((area.height > 6).into()), Fill(1)]).areas(area);
        let chance = if columns.chance > 0 { "right " } else { "" };
        let trend = if columns.trend > 4 { "4 weeks" } else { "4 wk" };
        let title = format!("{:1$} {2:VERDICT$}{chance}{trend}", "", columns.name, "now");
        Line::styled(title, self.theme.ink(Tone::Muted)).render(titles, buffer);
        let shown = window(self.picked, self.rows.len(), list.height.into());
        render_scroll_bar(shown.start, self.rows.len() - shown.len(), list, buffer, self.theme);
        for (place, index) in list.rows().zip(shown.clone()) {
            self.taps.add(place, pick_or_open(self.picked, index));
        }
        Text::from_iter(shown.map(|index| self.row(index, columns))).render(list, buffer);
    }

    /// The troubles as paragraphs. Where there is little room, they run on with no gaps.
    fn trouble_lines(&self, width: u16, is_airy: bool) -> Vec<Line<'static>> {
        let paragraphs = troubles(self.progress)
            .into_iter()
            .map(|it| wrapped(&with_facts_bound(&it), width, Style::new()));
        Itertools::intersperse(paragraphs, Vec::from_iter(is_airy.then(Line::default)))
            .flatten()
            .collect()
    }
}

impl Widget for ProgressPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = middle(area, MOST_WIDTH, area.height);
        let (weeks, gap) = (self.weeks(area.width), u16::from(area.height >= 14));
        let [_, top, _, body] =
            Layout::vertical([Length(gap), Length(weeks.len() as u16), Length(gap), Fill(1)])
                .areas(area);
        Text::from(weeks).render(top, buffer);
        if troubles(self.progress).is_empty() {
            self.render_skills(body, buffer);
        } else if area.width >= BESIDE {
            let skills_width = if area.width >= GRAND { 76 } else { 52 };
            let [skills, side] = Layout::horizontal([Length(skills_width), Fill(1)]).areas(body);
            self.render_skills(skills, buffer);
            let lines = self.trouble_lines(side.width.saturating_sub(4), true);
            let side = Rect { height: side.height.min(lines.len() as u16 + 2), ..side };
            let inner = Panel::toned("To work on", Tone::Near, self.theme).open(side, buffer);
            Text::from(lines).render(inner, buffer);
        } else {
            let lines = self.trouble_lines(body.width, false);
            let rows = (lines.len() as u16).min(body.height * 2 / 5);
            let [skills, _, below] =
                Layout::vertical([Fill(1), Length(gap), Length(rows)]).areas(body);
            self.render_skills(skills, buffer);
            Text::from(lines).style(self.theme.ink(Tone::Near)).render(below, buffer);
        }
    }
}
