//! The pages of skills and of times-table facts.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use crate::coach::{Heat, Knowledge, LARGEST_TABLE, Mastery, Skill, Tally};
use crate::engine::text::{percent, seconds};
use crate::ui::theme::{Theme, Tone};

const NOTHING: &str = "Play a sprint to fill this in.";

/// A narrower table has only each skill's name and verdict.
const WIDE: u16 = 64;

pub fn table(known: &Knowledge, width: u16, theme: Theme) -> Vec<Line<'static>> {
    if known.tallies.skills.is_empty() {
        return vec![Line::default(), Line::from(NOTHING).centered()];
    }
    let figures = |asked: &str, time: &str, right: &str| {
        if width >= WIDE { format!("{asked:>6}{time:>10}{right:>7}   ") } else { String::new() }
    };
    let row = |(skill, tally): (Skill, Tally)| {
        let mastery = known.mastery(skill);
        let tone = match mastery {
            Mastery::Weak => Tone::Bad,
            Mastery::Shaky => Tone::Near,
            Mastery::Fine => Tone::Good,
            Mastery::Unsure => Tone::Muted,
        };
        let right = percent(tally.accuracy().filter(|_| mastery != Mastery::Unsure));
        let figures = figures(&tally.asked.to_string(), &seconds(tally.pace()), &right);
        Line::from(vec![
            format!("{skill:<22}{figures}").into(),
            Span::styled(format!("{:<14}", mastery.words()), theme.strong(tone)),
        ])
    };
    let titles = Line::styled(
        format!("{:22}{}{:14}", "", figures("asked", "time", "right"), ""),
        theme.ink(Tone::Muted),
    );
    let weak = known.weak().collect_vec();
    let skills = known.tallies.broad().sorted_by_key(|(skill, _)| {
        weak.iter().position(|weak| weak == skill).unwrap_or(weak.len())
    });
    [Line::default(), titles].into_iter().chain(skills.map(row)).map(Line::centered).collect()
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
