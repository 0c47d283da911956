//! The page of figures and charts for one set of rules.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::score_chart::ScoreChart;
use super::sizes;
use super::times::TimesTable;
use crate::coach::{Breakdown, Forecast};
use crate::export::stats;
use crate::games::Progress;
use crate::session::Statistics;
use crate::store::RuleSet;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::columns;
use crate::ui::widgets::big::Headline;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, figure, figures, fit, wrapped};

pub struct ScoresPage<'a> {
    pub stats: &'a Statistics,
    pub target: Option<u32>,
    pub theme: Theme,
}

impl ScoresPage<'_> {
    fn breakdown(&self) -> Option<&Breakdown> {
        Some(&self.stats.test.as_ref()?.breakdown).filter(|it| !it.times.is_empty())
    }

    fn chart(&self) -> ScoreChart<'_> {
        ScoreChart { progress: &self.stats.progress, target: self.target, theme: self.theme }
    }

    fn forecast(&self) -> Option<&Forecast> {
        self.stats.test.as_ref()?.forecast.as_ref()
    }

    fn forecast_lines(&self, width: u16) -> Vec<Line<'static>> {
        let text = self.forecast().map(|it| format!("Forecast: {}", it.score_in_words()));
        text.map(|it| wrapped(&it, width, self.theme.ink(Tone::Glow))).unwrap_or_default()
    }

    fn render_figures(&self, set: &RuleSet, area: Rect, buffer: &mut Buffer) {
        let inner = Panel::new(&stats::period(self.stats), self.theme).open(area, buffer);
        let rows = inner.rows().step_by(if inner.height > 6 { 2 } else { 1 });
        for (row, (name, value)) in rows.zip(stats::figures(self.stats, set)) {
            figure(&name, &value, inner.width, self.theme).render(row, buffer);
        }
    }

    /// The average, the forecast and the target, drawn large beside the other figures.
    fn render_headlines(&self, set: &RuleSet, area: Rect, buffer: &mut Buffer) {
        let mut headlines = Vec::new();
        if let Some(average) = self.stats.progress.recent_average() {
            headlines.push((
                stats::average_name(self.stats),
                format!("{average:.1}"),
                [Tone::Accent, Tone::Glow],
            ));
        }
        if let Some(forecast) = self.forecast() {
            headlines.push((
                "Forecast for today".into(),
                forecast.figure(),
                [Tone::Glow, Tone::Bad],
            ));
        }
        if let Some(target) = self.target {
            headlines.push(("Target".into(), target.to_string(), [Tone::Cheer, Tone::Near]));
        }
        let [big, rest] = Split::columns([Fill(3), Fill(2)]).areas(area);
        for (place, (title, text, tones)) in columns(big, headlines.len(), 0).zip(&headlines) {
            let inner = Panel::new(title, self.theme).open(place, buffer);
            Headline::new(text, *tones, self.theme).render(inner, buffer);
        }
        self.render_figures(set, rest, buffer);
    }

    fn render_chart(&self, area: Rect, buffer: &mut Buffer) {
        let key = format!("• score  ─ average of {}", Progress::RECENT_ROUNDS);
        let panel = Panel::new("Scores", self.theme).noting(Some(key), self.theme);
        let inner = panel.open(area, buffer);
        if self.stats.progress.scores.is_empty() {
            let lines = wrapped("Play it once to start the chart.", inner.width, Style::new());
            return Centred(lines).render(inner, buffer);
        }
        self.chart().render(inner, buffer);
    }

    /// Where the time goes, or in a guessing game how many guesses the wins took.
    fn render_side(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        if let Some(breakdown) = self.breakdown() {
            TimesTable { breakdown, theme }.render_panel(area, buffer);
        } else {
            let inner = Panel::new("Wins by guesses", theme).open(area, buffer);
            Text::from(spread(&self.stats.progress.spread, inner, theme)).render(inner, buffer);
        }
    }

    /// With no panels, for a small window.
    fn render_bare(&self, set: &RuleSet, area: Rect, buffer: &mut Buffer) {
        let (stats, theme) = (self.stats, self.theme);
        let mut named = stats::figures(stats, set);
        named.truncate(if area.height > 12 || self.breakdown().is_none() { 4 } else { 1 });
        let mut lines =
            named.iter().map(|it| figure(&it.0, &it.1, area.width, theme)).collect_vec();
        let forecast = self.forecast().map(|it| ("Forecast", it.figure()));
        let aims = chain(forecast, self.target.map(|it| ("Target", it.to_string()))).collect_vec();
        if !aims.is_empty() {
            lines.push(figures(&aims, theme));
        }
        let [top, rest] = Split::rows([Length(lines.len() as u16), Fill(1)]).areas(area);
        Text::from(lines).render(top, buffer);
        if !set.game.asks_questions() {
            return Text::from(spread(&stats.progress.spread, rest, theme)).render(rest, buffer);
        }
        let rows = self
            .breakdown()
            .map_or(0, |it| (it.times.len() as u16 + 1).min(5.max(rest.height / 2)));
        let [chart, times] = Split::rows([Fill(1), Length(rows)]).areas(rest);
        self.chart().render(chart, buffer);
        self.breakdown().map(|breakdown| TimesTable { breakdown, theme }).render(times, buffer);
    }
}

impl Widget for ScoresPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { stats, theme, .. } = self;
        let Some(set) = stats.set() else {
            let sentence = stats::nothing_finished(stats);
            return Centred(wrapped(&sentence, area.width, Style::new())).render(area, buffer);
        };
        let mut place = String::new();
        if stats.sets.len() > 1 {
            place = format!(" ({} of {})", stats.shown + 1, stats.sets.len());
        }
        let title =
            fit(&stats::heading(set), usize::from(area.width).saturating_sub(place.len())) + &place;
        let [top, body] = Split::rows([Length(1), Fill(1)]).areas(area);
        Line::styled(title, theme.strong(Tone::Plain)).centered().render(top, buffer);
        if !sizes::is_boxed(area) {
            return self.render_bare(set, body, buffer);
        }
        let has_side = self.breakdown().is_some() || !set.game.asks_questions();
        let beside = |area, chart, side| {
            Split::columns([Fill(chart), Fill(if has_side { side } else { 0 })]).areas(area)
        };
        let [chart, side] = if sizes::is_grand(area) {
            let [headlines, rest] = Split::rows([Length(9), Fill(1)]).areas(body);
            self.render_headlines(set, headlines, buffer);
            beside(rest, 3, 2)
        } else {
            let forecast = self.forecast_lines(body.width);
            let [rest, foot] = Split::rows([Fill(1), Length(forecast.len() as u16)]).areas(body);
            Text::from(forecast).centered().render(foot, buffer);
            let [left, side] =
                if self.breakdown().is_some() { beside(rest, 4, 5) } else { beside(rest, 1, 1) };
            let [named, chart] = Split::rows([Length(6), Fill(1)]).areas(left);
            self.render_figures(set, named, buffer);
            [chart, side]
        };
        self.render_chart(chart, buffer);
        if has_side {
            self.render_side(side, buffer);
        }
    }
}

/// A bar for each number of guesses, or all on one line if there are too few rows.
fn spread(wins: &BTreeMap<usize, usize>, area: Rect, theme: Theme) -> Vec<Line<'static>> {
    const LABEL_COLUMNS: usize = 17;
    if wins.len() > area.height.into() {
        let wins = wins.iter().map(|(guesses, wins)| format!("{guesses}: {wins}")).join(", ");
        return wrapped(&format!("Wins by guesses {wins}"), area.width, Style::new());
    }
    let (most, room) = (
        wins.values().copied().max().unwrap_or(1),
        usize::from(area.width).saturating_sub(LABEL_COLUMNS),
    );
    let line = |(guesses, wins): (&usize, &usize)| {
        let bar = Span::styled("■".repeat((wins * room).div_ceil(most)), theme.ink(Tone::Good));
        Line::from(vec![format!("Won in {guesses:<3}").into(), bar, format!(" {wins}").into()])
    };
    wins.iter().map(line).collect()
}
