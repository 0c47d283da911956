//! The map of the times tables, with a verdict for each fact.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::progress::tone;
use super::sizes;
use super::skill_panel::SkillPanel;
use crate::coach::{LARGEST_TABLE, Mastery, Need, PlayerModel, Skill};
use crate::export::progress::SkillRow;
use crate::ui::screens::scroll::render_scroll_bar;
use crate::ui::taps::{Taps, pick_or_open};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{middle, window};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;

const TABLES: usize = LARGEST_TABLE as usize;
/// From this width a square has room for its product as well as its sign.
const ROOM_FOR_A_PRODUCT: usize = 5;

pub struct TablesPage<'a> {
    pub model: &'a PlayerModel,
    pub needs: &'a [Need],
    /// The picked table, and its latest answers.
    pub picked: u8,
    pub row: &'a SkillRow,
    pub theme: Theme,
    pub taps: &'a Taps,
}

impl TablesPage<'_> {
    fn square(&self, mastery: Mastery, text: &str, width: usize) -> Span<'static> {
        let theme = self.theme;
        let style = match mastery {
            Mastery::NotStarted => theme.ink(Tone::Muted),
            // With no colours, only the worst facts stand out in reverse.
            Mastery::Learning | Mastery::Fluent if theme.is_mono() => theme.ink(Tone::Plain),
            _ => theme.fill(tone(mastery)),
        };
        Span::styled(format!("{text:^width$}"), style)
    }

    /// A table's squares, `usual` columns wide. They are blank unless `has_text`.
    fn line(&self, table: u8, usual: usize, has_text: bool) -> Line<'static> {
        let name = match (has_text, table == self.picked) {
            (false, _) => Span::raw("    "),
            (true, true) => Span::styled(format!("▸{table:>2} "), self.theme.fill(Tone::Accent)),
            (true, false) => Span::styled(format!(" {table:>2} "), self.theme.strong(Tone::Plain)),
        };
        let mut line = Line::from(name);
        for by in 1..=LARGEST_TABLE {
            let mastery = self.model.mastery(Skill::fact(table, by), self.needs);
            let (sign, width) = (mastery.sign(), column_width(by, usual));
            if width >= ROOM_FOR_A_PRODUCT {
                // A full stop would read as part of the product.
                let mark = if mastery == Mastery::NotStarted { ' ' } else { sign };
                let text =
                    if has_text { format!("{:>3}{mark}", table * by) } else { String::new() };
                line.extend([" ".into(), self.square(mastery, &text, width - 1)]);
            } else {
                line.push_span(self.square(mastery, &sign.to_string(), width));
            }
        }
        line
    }

    fn render_map(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let entry = |&mastery: &Mastery| {
            let square = self.square(mastery, &mastery.sign().to_string(), 3);
            [square, format!(" {:13}", mastery.words()).into()]
        };
        let legend = Mastery::ALL.chunks(if area.width >= 68 { 4 } else { 2 });
        let legend: Text =
            legend.map(|line| line.iter().flat_map(entry).collect::<Line>()).collect();
        let gap = u16::from(area.height >= LARGEST_TABLE as u16 + 4);
        let room = area.height.saturating_sub(legend.height() as u16 + 1 + gap);
        let each = (room / LARGEST_TABLE as u16).clamp(1, 3);
        let rows = room.min(each * LARGEST_TABLE as u16);
        let area = middle(area, area.width, area.height - (room - rows));
        let [top, map, _, below] =
            Split::rows([Length(1), Length(rows), Length(gap), Fill(1)]).areas(area);

        let usual = (usize::from(area.width.saturating_sub(4)) / TABLES).clamp(2, 8);
        let titles = (1..=LARGEST_TABLE).map(|by| match column_width(by, usual) {
            width @ ROOM_FOR_A_PRODUCT.. => format!(" {:^1$}", format!("{by:>3} "), width - 1),
            width => format!("{by:^width$}"),
        });
        let titles = format!("  × {}", titles.format(""));
        Line::styled(titles, theme.strong(Tone::Plain)).centered().render(top, buffer);
        let picked = usize::from(self.picked) - 1;
        let shown = window(picked, TABLES, (rows / each).into());
        render_scroll_bar(shown.start, TABLES - shown.len(), map, buffer, theme);
        for (index, y) in shown.zip((map.y..).step_by(each.into())) {
            let place = Rect { y, height: each, ..map };
            // Tall squares keep a row between them.
            let lines = (0..(each - 1).max(1)).map(|it| self.line(index as u8 + 1, usual, it == 0));
            Text::from_iter(lines).centered().render(place, buffer);
            self.taps.add(place, pick_or_open(picked, index));
        }
        legend.centered().render(below, buffer);
    }
}

/// Even in narrow squares, 10, 11 and 12 don't run together.
fn column_width(column: u8, usual: usize) -> usize {
    usual.max(column.to_string().len() + 1)
}

impl Widget for TablesPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (row, theme) = (self.row, self.theme);
        if !sizes::is_boxed(area) {
            return self.render_map(area, buffer);
        }
        let has_side = sizes::is_grand(area) && row.tally.asked > 0;
        let [left, right] = Split::columns([Fill(2), Fill(has_side.into())]).areas(area);
        let mut note = None;
        if row.tally.asked > 0 {
            let (skill, count, time) = (row.skill, row.count(), row.time());
            note = Some(format!("{skill}, latest answers: {count} right first time, {time} each"));
        }
        let inner = Panel::new("Each fact", theme).noting(note, theme).open(left, buffer);
        self.render_map(inner, buffer);
        if has_side {
            SkillPanel { row, troubles: Vec::new(), theme }.render(right, buffer);
        }
    }
}
