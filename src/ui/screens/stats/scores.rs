//! The page of figures and charts for one set of rules.

use std::collections::BTreeMap;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::export::stats;
use crate::session::Statistics;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::middle;
use crate::ui::widgets::chart::{Chart, ChartColumn};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text::{Centred, figure, fit, wrapped};

const FIGURES_WIDTH: u16 = 38;
/// With fewer rows than this, the boxes go.
const BOXED_ROWS: u16 = 16;

pub struct ScoresPage<'a> {
    pub stats: &'a Statistics,
    pub theme: Theme,
}

impl Widget for ScoresPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { stats, theme } = self;
        let Some(set) = stats.set() else {
            let sentence = stats::nothing_finished(stats);
            return Centred(wrapped(&sentence, area.width, Style::new())).render(area, buffer);
        };
        let (is_boxed, figures) = (area.height >= BOXED_ROWS, stats::figures(stats, set));
        let place = if stats.sets.len() > 1 {
            format!(" ({} of {})", stats.shown + 1, stats.sets.len())
        } else {
            String::new()
        };
        let title =
            fit(&stats::heading(set), usize::from(area.width).saturating_sub(place.len())) + &place;
        let rows = [
            Length(is_boxed.into()),
            Length(1),
            Length(figures.len() as u16 + 2 * u16::from(is_boxed)),
            Fill(1),
        ];
        let [_, top, upper, lower] = Layout::vertical(rows).areas(area);
        Line::styled(title, theme.strong(Tone::Plain)).centered().render(top, buffer);
        let [named, wins, scores] =
            match (set.game.asks_questions(), is_boxed && area.width >= 2 * FIGURES_WIDTH) {
                (true, _) => [upper, Rect::ZERO, lower],
                (false, false) => [upper, lower, Rect::ZERO],
                (false, true) => {
                    let [left, right] = Layout::horizontal([Fill(1); 2]).areas(upper.union(lower));
                    [upper.intersection(left), right, lower.intersection(left)]
                }
            };
        let boxed = |(title, area)| {
            if is_boxed { Panel::new(title, theme).open(area, buffer) } else { area }
        };
        let [named, wins, scores] =
            [("Figures", named), ("Wins by guesses", wins), ("Scores over time", scores)]
                .map(boxed);
        let named = middle(named, FIGURES_WIDTH, named.height);
        Text::from_iter(
            figures.iter().map(|(name, value)| figure(name, value, named.width, theme)),
        )
        .render(named, buffer);
        Text::from(spread(&stats.progress.spread, wins, theme)).render(wins, buffer);
        let columns = stats.progress.scores.iter().map(|&value| ChartColumn {
            value,
            tone: Tone::Accent,
            sign: None,
        });
        Chart { columns: &columns.collect_vec(), unit: Some(""), theme }.render(scores, buffer);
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
