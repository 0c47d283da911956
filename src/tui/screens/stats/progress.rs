//! The page of figures and charts for one set of rules.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use stats::NOTHING_YET;

use crate::export::stats;
use crate::games::Progress;
use crate::session::Statistics;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::area::{Rows, middle, panel, split_right};
use crate::tui::widgets::bar::filled;
use crate::tui::widgets::chart::{Chart, Column};
use crate::tui::widgets::text::{centred, figure, fit, stacked, wrapped};

const FIGURES_WIDTH: u16 = 38;
const BORDER_ROWS: u16 = 2;
/// With fewer rows than this, the boxes go.
const BOXED_ROWS: u16 = 16;

pub fn draw(stats: &Statistics, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let Some(set) = stats.set() else { return centred(vec![NOTHING_YET.into()], area, buffer) };
    let is_boxed = area.height >= BOXED_ROWS;
    let mut rows = Rows(area);
    let place = if stats.sets.len() > 1 {
        format!(" ({} of {})", stats.shown + 1, stats.sets.len())
    } else {
        String::new()
    };
    let title =
        fit(&stats::heading(set), usize::from(area.width).saturating_sub(place.len())) + &place;
    rows.top(is_boxed.into());
    centred(vec![Line::styled(title, theme.strong(Tone::Plain))], rows.top(1), buffer);

    let mut boxed = |title, area| if is_boxed { panel(title, area, buffer, theme) } else { area };
    let figures = stats::figures(stats, set);
    let upper = rows.top(figures.len() as u16 + if is_boxed { BORDER_ROWS } else { 0 });
    let is_guessing = set.game.about().is_guessing;
    let (figures_area, spread_area, chart_area) =
        match (is_guessing, is_boxed && area.width >= 2 * FIGURES_WIDTH) {
            (true, true) => {
                let [left, right] = split_right(
                    Rect { height: upper.height + rows.0.height, ..upper },
                    FIGURES_WIDTH,
                );
                let mut left = Rows(left);
                (
                    boxed("Figures", left.top(upper.height)),
                    boxed("Wins by guesses", right),
                    boxed("Scores over time", left.0),
                )
            }
            (true, false) => {
                (boxed("Figures", upper), boxed("Wins by guesses", rows.0), Rect::ZERO)
            }
            (false, _) => (boxed("Figures", upper), Rect::ZERO, boxed("Scores over time", rows.0)),
        };

    let figures_area = middle(figures_area, FIGURES_WIDTH, figures_area.height);
    stacked(
        figures.iter().map(|(name, value)| figure(name, value, figures_area.width, theme)),
        figures_area,
        buffer,
    );
    stacked(spread(&stats.progress, spread_area, theme), spread_area, buffer);
    let columns =
        stats.progress.scores.iter().map(|&value| Column { value, tone: Tone::Accent, sign: None });
    Chart { columns: &columns.collect_vec(), unit: Some("") }.draw(chart_area, buffer, theme);
}

/// A bar for each number of guesses, or all on one line if there are too few rows.
fn spread(progress: &Progress, area: Rect, theme: Theme) -> Vec<Line<'static>> {
    const LABEL_COLUMNS: usize = 17;
    if progress.spread.len() > area.height.into() {
        let wins =
            progress.spread.iter().map(|(guesses, wins)| format!("{guesses}: {wins}")).join(", ");
        return wrapped(&format!("Wins by guesses {wins}"), area.width, theme.ink(Tone::Plain));
    }
    let most = progress.spread.values().copied().max().unwrap_or(0);
    let line = |(guesses, &wins): (&usize, &usize)| {
        let bar = filled(
            wins as f64 / most as f64,
            usize::from(area.width).saturating_sub(LABEL_COLUMNS),
        );
        Line::from(vec![
            format!("Won in {guesses:<3}").into(),
            Span::styled(bar, theme.ink(Tone::Good)),
            format!(" {wins}").into(),
        ])
    };
    progress.spread.iter().map(line).collect()
}
