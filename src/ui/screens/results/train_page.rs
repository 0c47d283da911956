//! The end of a round of Train, for a child who may read little: the stars that it won, how near the
//! next one is, and where that is on the map.

use itertools::{Itertools, chain};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::page::COUNT_UP;
use crate::engine::{Millis, Summary};
use crate::games::ladder::TrainResult;
use crate::session::remarks::TrainReport;
use crate::ui::look::Look;
use crate::ui::screens::ladder::Worlds;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, fit, wrapped};

/// More stars than this are written as a number.
const MOST_BIG_STARS: usize = 5;
const MOST_GAINS: usize = 2;
const LEAST_MAP_ROWS: u16 = 2;
/// With less room the bars touch.
const HEIGHT_TO_PART_BARS: u16 = 18;
const WIDEST_BAR: u16 = 40;

pub struct TrainPage<'a> {
    pub summary: Summary,
    /// Empty for a replay, which has no trainer.
    pub report: &'a TrainReport,
    /// `None` for a replay, and until the history has been read.
    pub result: Option<&'a TrainResult>,
    pub opened: Millis,
    pub look: Look<'a>,
}

impl TrainPage<'_> {
    /// What is written large just now, and at its widest. The stars light one after another.
    fn headline(&self) -> [String; 2] {
        match self.result.map_or(0, |result| result.won.len()) {
            0 if self.summary.first_try * 2 > self.summary.attempted => {
                ["WELL   DONE"; 2].map(Into::into)
            }
            0 => ["GOOD   TRY"; 2].map(Into::into),
            won @ 1..=MOST_BIG_STARS => {
                let lighting = self.look.effect(self.opened, COUNT_UP);
                let lit = lighting.map_or(won, |progress| (progress * (won + 1) as f32) as usize);
                [lit, won].map(|lit| (0..won).map(|it| if it < lit { '★' } else { '☆' }).join("  "))
            }
            won => [won; 2].map(|won| format!("{won} ★")),
        }
    }

    /// The most important first.
    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let (Summary { first_try, attempted, .. }, theme) = (self.summary, self.look.theme);
        let winnings = self.result.and_then(TrainResult::winnings);
        let rank =
            self.result.and_then(|result| Some(format!("New rank: {}!", result.promotion?.name)));
        let cheers = chain(winnings.as_ref().map(|text| format!("★ {text}")), rank);
        let secured = if winnings.is_some() { None } else { self.report.secured() };
        let gains = self.report.gains.iter().take(MOST_GAINS).map(|gain| format!("▲ {gain}"));
        let sentences = chain!(
            cheers.map(|text| (text, theme.strong(Tone::Cheer))),
            [(format!("{first_try} of {attempted} right first time."), theme.ink(Tone::Plain))],
            self.report.forecast.as_ref().map(|it| (it.summary(), theme.ink(Tone::Accent))),
            secured.map(|text| (text, theme.ink(Tone::Good))),
            gains.map(|text| (text, theme.ink(Tone::Good))),
        );
        sentences.flat_map(|(text, style)| wrapped(&text, width, style)).collect()
    }

    /// A row for each skill being learnt: its name, and a bar that fills toward a star.
    fn render_bars(&self, result: &TrainResult, area: Rect, buffer: &mut Buffer) {
        let theme = self.look.theme;
        let longest = result.learning.iter().map(|(skill, _)| skill.to_string().len()).max();
        let name_width = (longest.unwrap_or(0) as u16).min(area.width * 3 / 5);
        let bar_width = area.width.saturating_sub(name_width + 4).min(WIDEST_BAR);
        let step = if usize::from(area.height) > result.learning.len() { 2 } else { 1 };
        for (row, &(skill, share)) in area.rows().step_by(step).zip(&result.learning) {
            let [name, bar, star] =
                Split::columns([name_width, bar_width, 1]).spacing(1).centred().areas(row);
            let text = fit(&skill.to_string(), name_width.into());
            Line::styled(text, theme.strong(Tone::Plain)).right_aligned().render(name, buffer);
            let filling = self.look.effect(self.opened, COUNT_UP).unwrap_or(1.0);
            let tones = [Tone::Accent, Tone::Good];
            Bar { share: share as f32 * filling, tones, theme }.render(bar, buffer);
            Span::styled("☆", theme.strong(Tone::Cheer)).render(star, buffer);
        }
    }
}

impl Widget for TrainPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.look.theme;
        let mut bar_rows = self.result.map_or(0, |result| result.learning.len() as u16);
        if area.height >= HEIGHT_TO_PART_BARS {
            bar_rows += bar_rows.saturating_sub(1);
        }
        let least_map = if self.result.is_some() { LEAST_MAP_ROWS } else { 0 };
        let mut lines = self.lines(area.width);
        lines.truncate(area.height.saturating_sub(bar_rows + least_map).into());
        let spare = area.height.saturating_sub(lines.len() as u16 + bar_rows);
        let gap = u16::from(spare >= 12);
        let [large, widest] = self.headline();
        let for_large = spare.saturating_sub(least_map + 3 * gap + 2).min(area.height.max(20) / 4);
        let large_rows =
            Face::fitting(&widest, Rect { height: for_large, ..area }, theme).map_or(0, Face::rows);
        let map_rows =
            if self.result.is_some() { spare.saturating_sub(large_rows + 3 * gap) } else { 0 };
        let rows =
            [large_rows, gap, lines.len() as u16, gap * bar_rows.min(1), bar_rows, gap, map_rows];
        let [top, _, text, _, bars, _, map] = Split::rows(rows).centred().areas(area);

        let has_won = self.result.is_some_and(|result| !result.won.is_empty());
        let tones = if has_won { [Tone::Cheer, Tone::Bad] } else { [Tone::Good, Tone::Accent] };
        Headline { widest: &widest, ..Headline::new(&large, tones, theme) }.render(top, buffer);
        Clear.render(
            middle(text, lines.iter().map(Line::width).max().unwrap_or(0) as u16, text.height),
            buffer,
        );
        Centred(lines).render(text, buffer);
        if let Some(result) = self.result {
            self.render_bars(result, bars, buffer);
            let (climb, picked, won) = (&result.climb, result.focus(), result.won.as_slice());
            Worlds { climb, picked, won, theme, taps: None }.render(map, buffer);
        }
    }
}
