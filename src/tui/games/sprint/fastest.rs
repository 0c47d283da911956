//! The live fastest-time panel.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::coach::Turn;
use crate::engine::text::{or_dash, seconds};
use crate::games::sprint::Sprint;
use crate::questions::Notation;
use crate::tui::scene::Scene;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::area::{Rows, panel};
use crate::tui::widgets::chart::{Chart, Column};
use crate::tui::widgets::text::{figure, figures, fit, stacked};

const MOST_LISTED: u16 = 8;

/// A column for the time that a question took.
pub fn pace(turn: &Turn) -> Column {
    let (tone, sign) =
        if turn.is_first_try() { (Tone::Accent, None) } else { (Tone::Bad, Some('✗')) };
    Column { value: std::time::Duration::from(turn.time).as_secs_f64(), tone, sign }
}

/// The right answers, or the score where misses cost points.
fn count(round: &Sprint) -> (&'static str, String) {
    (if round.rules().has_penalty() { "Score" } else { "Correct" }, round.score().to_string())
}

/// The panel as one line, for a small window.
pub fn line(round: &Sprint, theme: Theme) -> Line<'static> {
    let fastest = seconds(round.fastest(1).next().map(|turn| turn.time));
    figures(&[("Fastest", fastest), count(round), ("Streak", round.streak().to_string())], theme)
}

pub fn draw_panel(scene: &Scene, round: &Sprint, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let mut rows = Rows(panel("Fastest", area, buffer, theme));
    let width = rows.0.width;
    let figure = |name, value: String| figure(name, &value, width, theme);
    let this_one = scene.clock() - round.asked_at();
    let best = scene.records().best.map(|best| best.merit.to_string());
    let (count_name, count) = count(round);
    let figures = [
        figure("This one", format!("{} s", this_one.seconds(1))),
        figure("Record", seconds(scene.records().fastest)),
        Line::default(),
        figure(count_name, count),
        figure("Streak", round.streak().to_string()),
        figure("Best round", or_dash(best)),
    ];

    let recent = round
        .closed()
        .iter()
        .tail(width.into())
        .map(pace)
        .map(|column| Column { sign: None, ..column });
    let chart = rows.bottom(if rows.0.height > 2 * MOST_LISTED { 3 } else { 1 });
    Chart { columns: &recent.collect_vec(), unit: None }.draw(chart, buffer, theme);
    rows.bottom((rows.0.height > MOST_LISTED + 3).into());
    let below = rows.bottom(figures.len() as u16);
    stacked(figures, below, buffer);
    rows.bottom(1);

    let cheering = scene.banner().is_some_and(|banner| banner.tone == Tone::Cheer);
    let listed = round.fastest(MOST_LISTED.into()).enumerate().map(|(rank, turn)| {
        let time = format!("{} ", seconds(Some(turn.time)));
        let text = turn.question.text(Notation::Typeset);
        let question = fit(&text, usize::from(width).saturating_sub(time.len() + 1));
        let style = match rank {
            0 if cheering => theme.fill(Tone::Cheer),
            0 => theme.strong(Tone::Cheer),
            _ => theme.ink(Tone::Plain),
        };
        Line::styled(format!("{time} {question}"), style)
    });
    let empty = Line::from(Span::styled("No answers yet", theme.ink(Tone::Muted)));
    stacked(listed.pad_using(1, |_| empty.clone()), rows.0, buffer);
}
