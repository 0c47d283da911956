//! The end of a round of Train: how it went, and what got better.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use crate::engine::Summary;
use crate::session::remarks::TrainReport;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::middle;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text::{Centred, fit, wrapped};

const GAINS_WIDTH: u16 = 56;
const MOST_GAINS: usize = 8;
/// With fewer rows, the gains have no box.
const BOXED_ROWS: u16 = 16;

pub struct TrainPage<'a> {
    pub summary: Summary,
    /// Empty for a replay, which has no trainer.
    pub report: &'a TrainReport,
    pub theme: Theme,
}

impl Widget for TrainPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { summary, report, theme } = self;
        let figure = format!("{} of {}", summary.first_try, summary.attempted);
        let width = area.width.min(GAINS_WIDTH);
        let notes = report
            .notes
            .iter()
            .flat_map(|note| wrapped(note, area.width, theme.ink(Tone::Accent)))
            .collect_vec();
        let is_boxed = area.height >= BOXED_ROWS && !report.gains.is_empty();
        let (border, gap) = (2 * u16::from(is_boxed), u16::from(area.height >= BOXED_ROWS));

        let fixed = 1 + notes.len() as u16 + border + 2 * gap;
        let gain_rows =
            (report.gains.len().min(MOST_GAINS) as u16).min(area.height.saturating_sub(fixed));
        let spare = area.height.saturating_sub(fixed + gain_rows + gap).min(area.height / 3);
        let figure_rows = Face::within(spare, theme).next().map_or(0, Face::rows);
        let rows =
            [figure_rows, gap, 1, gap, gain_rows + border, gap, notes.len() as u16].map(Length);
        let [big, _, caption, _, gains, _, below] =
            Layout::vertical(rows).flex(Flex::Center).areas(area);

        let tones = if report.has_mastered() {
            [Tone::Cheer, Tone::Bad]
        } else {
            [Tone::Accent, Tone::Glow]
        };
        Headline::new(&figure, tones, theme).render(big, buffer);
        Line::styled(format!("{figure} right first time."), theme.strong(Tone::Plain))
            .centered()
            .render(caption, buffer);
        let gains = middle(gains, width, gains.height);
        Clear.render(gains, buffer);
        let inner = if is_boxed {
            Panel::toned("What got better", Tone::Good, theme).open(gains, buffer)
        } else {
            gains
        };
        let lines = report.gains.iter().map(|gain| {
            let (sign, tone) =
                if gain.is_mastery() { ('★', Tone::Cheer) } else { ('▲', Tone::Good) };
            Line::styled(fit(&format!("{sign} {gain}"), inner.width.into()), theme.strong(tone))
        });
        Text::from_iter(lines).render(inner, buffer);
        Centred(notes).render(below, buffer);
    }
}
