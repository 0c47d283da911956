//! The end of a round of Train for a timed test: the forecast, and where the time goes.

use itertools::{Itertools, chain};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::coach::{Breakdown, Forecast};
use crate::engine::Summary;
use crate::session::remarks::TrainReport;
use crate::ui::screens::stats::TimesTable;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::middle;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, wrapped};

const LARGEST: Size = Size::new(100, 42);
/// With fewer rows, there is no large figure and no panel.
const ROOMY_ROWS: u16 = 18;
const MOST_GAINS: usize = 2;
const NO_FORECAST: &str = "Answer some more to get a forecast of your score.";

pub struct TestPage<'a> {
    pub summary: Summary,
    pub report: &'a TrainReport,
    pub breakdown: &'a Breakdown,
    /// What to say of the ladder's stars, if the round won any.
    pub stars: Option<&'a str>,
    pub theme: Theme,
}

impl TestPage<'_> {
    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let (Summary { first_try, attempted, .. }, theme) = (self.summary, self.theme);
        let forecast = self.report.forecast.as_ref();
        let gains = self.report.gains.iter().take(MOST_GAINS);
        let sentences = chain!(
            forecast.map(|it| (it.score_in_words(), theme.strong(Tone::Plain))),
            forecast.and_then(|it| it.gain_in_words()).map(|text| (text, theme.ink(Tone::Near))),
            [(format!("{first_try} of {attempted} right first time."), theme.ink(Tone::Plain))],
            forecast.is_none().then(|| (NO_FORECAST.into(), theme.ink(Tone::Accent))),
            gains.map(|gain| (format!("▲ {gain}"), theme.ink(Tone::Good))),
            self.stars.map(|text| (text.into(), theme.ink(Tone::Muted))),
        );
        sentences.flat_map(|(text, style)| wrapped(&text, width, style)).collect_vec()
    }
}

impl Widget for TestPage<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let (area, theme) = (middle(window, LARGEST.width, LARGEST.height), self.theme);
        let (lines, is_roomy) = (self.lines(area.width), area.height >= ROOMY_ROWS);
        if self.breakdown.times.is_empty() {
            return Centred(lines).render(area, buffer);
        }
        let figure = self.report.forecast.as_ref().map(Forecast::figure);
        let mut figure_rows = 0;
        if is_roomy && figure.is_some() {
            figure_rows = Face::within(area.height / 4, theme).next().map_or(0, Face::rows);
        }
        let [top, text, times] =
            Split::rows([Length(figure_rows), Length(lines.len() as u16), Fill(1)])
                .spacing(u16::from(is_roomy))
                .areas(area);
        Headline::new(&figure.unwrap_or_default(), [Tone::Glow, Tone::Bad], theme)
            .render(top, buffer);
        Centred(lines).render(text, buffer);
        let table = TimesTable { breakdown: self.breakdown, theme };
        if is_roomy { table.render_panel(times, buffer) } else { table.render(times, buffer) }
    }
}
