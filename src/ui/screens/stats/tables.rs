//! The map of the times tables, with a verdict for each fact.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::progress::tone;
use crate::coach::{LARGEST_TABLE, Mastery, PlayerModel, Skill};
use crate::ui::screens::scroll::render_scroll_bar;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::window;

const TABLES: usize = LARGEST_TABLE as usize;

pub struct TablesPage<'a> {
    pub model: &'a PlayerModel,
    pub picked: u8,
    pub theme: Theme,
}

fn square(mastery: Mastery, width: usize, theme: Theme) -> Span<'static> {
    let style = match mastery {
        Mastery::NotStarted => theme.ink(Tone::Muted),
        // With no colours, only the worst facts stand out in reverse.
        Mastery::Learning | Mastery::Fluent if theme.is_mono() => theme.ink(Tone::Plain),
        _ => theme.fill(tone(mastery)),
    };
    Span::styled(format!("{:^width$}", mastery.sign()), style)
}

impl Widget for TablesPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { model, picked, theme } = self;
        let usual = (usize::from(area.width.saturating_sub(6)) / TABLES).clamp(2, 7);
        // Even in narrow squares, 10, 11 and 12 don't run together.
        let width = |column: u8| usual.max(column.to_string().len() + 1);
        let label = |text: String| Span::styled(text, theme.strong(Tone::Plain));
        let titles =
            (1..=LARGEST_TABLE).map(|column| label(format!("{column:^0$}", width(column))));
        let row = |index: usize| {
            let table = index as u8 + 1;
            let name = match table == picked {
                true => Span::styled(format!("▸{table:>2} "), theme.fill(Tone::Accent)),
                false => label(format!(" {table:>2} ")),
            };
            let squares = (1..=LARGEST_TABLE)
                .map(|by| square(model.mastery(Skill::fact(table, by)), width(by), theme));
            std::iter::once(name).chain(squares).collect::<Line>()
        };
        let entry = |&mastery: &Mastery| {
            [square(mastery, 3, theme), format!(" {:13}", mastery.words()).into()]
        };
        let legend = Mastery::ALL.chunks(if area.width >= 70 { 4 } else { 2 });
        let legend: Text =
            legend.map(|line| line.iter().flat_map(entry).collect::<Line>()).collect();

        let gap = u16::from(area.height >= LARGEST_TABLE as u16 + 4);
        let rows = area
            .height
            .saturating_sub(legend.height() as u16 + 1 + 2 * gap)
            .min(LARGEST_TABLE.into());
        let [_, top, map, _, below] =
            Layout::vertical([Length(gap), Length(1), Length(rows), Length(gap), Fill(1)])
                .areas(area);
        std::iter::once(label("  × ".into()))
            .chain(titles)
            .collect::<Line>()
            .centered()
            .render(top, buffer);
        let shown = window(usize::from(picked) - 1, TABLES, rows.into());
        render_scroll_bar(shown.start, TABLES - shown.len(), map, buffer, theme);
        Text::from_iter(shown.map(row)).centered().render(map, buffer);
        legend.centered().render(below, buffer);
    }
}
