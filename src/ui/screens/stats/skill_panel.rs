//! One skill up close: its count, the time of each of its latest answers, and what to do about it.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::export::progress::SkillRow;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::chart::{Chart, ChartColumn};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{with_facts_bound, wrapped};

const LEAST_CHART_ROWS: u16 = 3;

pub struct SkillPanel<'a> {
    pub row: &'a SkillRow,
    /// What gets in the player's way at any skill.
    pub troubles: Vec<String>,
    pub theme: Theme,
}

impl SkillPanel<'_> {
    /// Those of the notes that fit whole in `area`.
    pub fn notes(&self, area: Rect) -> Vec<Line<'static>> {
        let verdict = self.row.verdict().map(|verdict| (verdict.into(), Tone::Bad));
        let notes = self.row.notes().into_iter().map(|note| (note, Tone::Plain));
        let troubles = self.troubles.iter().map(|trouble| (trouble.clone(), Tone::Near));
        let mut lines = Vec::new();
        for (note, tone) in verdict.into_iter().chain(notes).chain(troubles) {
            let more = wrapped(&with_facts_bound(&note), area.width, self.theme.ink(tone));
            if lines.len() + more.len() <= area.height.into() {
                lines.extend(more);
            }
        }
        lines
    }
}

impl Widget for SkillPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (row, theme) = (self.row, self.theme);
        let inner = Panel::new(&row.skill.to_string(), theme).open(area, buffer);
        let notes = self.notes(inner);
        let (spare, count) = (inner.height - notes.len() as u16, row.count());
        let room = Rect { height: spare.saturating_sub(2 * LEAST_CHART_ROWS + 2).min(5), ..inner };
        let big = Face::fitting(&count, room, theme).map_or(0, |face| face.rows() + 1);
        let gap = u16::from(big > 0 && !notes.is_empty());
        let rows = [Length(big), Fill(1), Length(gap), Length(notes.len() as u16)];
        let [headline, chart, _, below] = Split::rows(rows).areas(inner);
        let tones = if row.trouble.is_some() {
            [Tone::Near, Tone::Bad]
        } else {
            [Tone::Accent, Tone::Glow]
        };
        Headline::new(&count, tones, theme).render(headline, buffer);
        if chart.height >= LEAST_CHART_ROWS {
            let columns = row
                .answers
                .iter()
                .map(|&(time, was_missed)| ChartColumn::of_answer(time, was_missed));
            let columns = columns.tail(Chart::most_columns(chart)).collect_vec();
            Chart { columns: &columns, unit: Some(" s"), theme }.render(chart, buffer);
        }
        Text::from(notes).render(below, buffer);
    }
}
