//! The pages of skills and of times-table facts.

use ratatui::text::{Line, Span};

use crate::coach::{Heat, Knowledge, LARGEST_TABLE, Tallies};
use crate::engine::text::{percent, seconds};
use crate::tui::theme::{Theme, Tone};

const NOTHING: &str = "Play a sprint to fill this in.";

/// The columns of the table that are not its bar.
const TABLE_COLUMNS: usize = 36;
const WIDEST_BAR: usize = 24;

/// Accuracy from which a skill is shown as good, and as nearly so.
const GOOD: f64 = 0.9;
const NEARLY: f64 = 0.7;

pub fn table(skills: &Tallies, width: u16, theme: Theme) -> Vec<Line<'static>> {
    if skills.skills.is_empty() {
        return vec![Line::default(), Line::from(NOTHING).centered()];
    }
    let bar_width = usize::from(width).saturating_sub(TABLE_COLUMNS).min(WIDEST_BAR);
    let titles = format!("{:<16}{:>5}{:>9}{:>6}{:bar_width$}", "", "asked", "time", "right", "");
    let rows = skills.broad().map(|(skill, tally)| {
        let accuracy = tally.accuracy().unwrap_or(0.0);
        let tone = [(GOOD, Tone::Good), (NEARLY, Tone::Near)]
            .into_iter()
            .find(|&(from, _)| accuracy >= from);
        let tone = tone.map_or(Tone::Bad, |(_, tone)| tone);
        let bar =
            format!(" {}", "■".repeat((accuracy * bar_width.saturating_sub(1) as f64) as usize));
        Line::from(vec![
            format!("{skill:<16}{:>5}{:>9}", tally.asked, seconds(tally.pace())).into(),
            Span::styled(
                format!("{:>6}{bar:bar_width$.bar_width$}", percent(tally.accuracy())),
                theme.strong(tone),
            ),
        ])
    });
    [Line::default(), Line::styled(titles, theme.ink(Tone::Muted))]
        .into_iter()
        .chain(rows)
        .map(Line::centered)
        .collect()
}

fn heat_cell(heat: Heat, width: usize, theme: Theme) -> Span<'static> {
    let style = match heat {
        Heat::Unasked | Heat::Unsure => theme.ink(Tone::Muted),
        Heat::Weak => theme.fill(Tone::Bad),
        // With no colours, only the worst facts stand out in reverse.
        _ if theme.is_mono() => theme.ink(Tone::Plain),
        Heat::Known => theme.fill(Tone::Good),
        Heat::Slow => theme.fill(Tone::Muted),
        Heat::Shaky => theme.fill(Tone::Near),
    };
    Span::styled(format!("{:^width$}", heat.legend().0), style)
}

pub fn heat_map(known: &Knowledge, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let tables = || 1..=LARGEST_TABLE;
    let cell = (usize::from(width) / (usize::from(LARGEST_TABLE) + 1)).clamp(2, 5);
    let label = |text: String| Span::styled(text, theme.strong(Tone::Plain));
    // Even in narrow cells, 10, 11 and 12 don't run together.
    let cell_of = |column: u8| cell.max(column.to_string().len() + 1);
    let title = |column: u8| label(format!("{column:^0$}", cell_of(column)));
    let titles = std::iter::once(label(" × ".into())).chain(tables().map(title)).collect();
    let rows = tables().map(|row| {
        let cells =
            tables().map(|column| heat_cell(known.heat(row, column), cell_of(column), theme));
        std::iter::once(label(format!("{row:>2} "))).chain(cells).collect()
    });
    let per_line = if cell > 3 { 3 } else { 2 };
    let legend = Heat::ALL.chunks(per_line).map(|heats| {
        heats
            .iter()
            .flat_map(|&heat| [heat_cell(heat, 3, theme), format!(" {}  ", heat.legend().1).into()])
            .collect()
    });
    let lines =
        [Line::default(), titles].into_iter().chain(rows).chain([Line::default()]).chain(legend);
    lines.map(Line::centered).collect()
}
