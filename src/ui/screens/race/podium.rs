//! The first three on their steps, above everyone's lanes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::lanes::Lanes;
use crate::engine::Millis;
use crate::games::race::Board;
use crate::ui::look::Look;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::middle;
use crate::ui::widgets::effects::{Confetti, eased};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, fit, wrapped};

/// The steps take this long to rise, and keys wait for them.
pub const RISING: Millis = Millis(900);
const CONFETTI: Millis = Millis(2200);
/// The fewest and the most rows for the steps and the names on them.
const STEP_ROWS: (u16, u16) = (4, 16);
/// A step is wider than this only for a longer name.
const STEP_WIDTH: u16 = 17;
const WIDEST: u16 = 110;
/// With fewer rows, no row is left blank.
const ROOMY_ROWS: u16 = 12;
/// For first, second and third: the step's tone, and its share of the height.
const STEPS: [(Tone, f32); 3] = [(Tone::Cheer, 1.0), (Tone::Accent, 0.65), (Tone::Glow, 0.4)];

pub struct Podium<'a> {
    pub lanes: Lanes<'a>,
    pub board: &'a Board,
    pub since: Millis,
    pub look: Look<'a>,
}

impl Podium<'_> {
    fn render_steps(&self, area: Rect, buffer: &mut Buffer) {
        let width = self.lanes.longest_name().max(STEP_WIDTH).min(area.width.saturating_sub(2) / 3);
        let [second, first, third] = Split::columns([width; 3]).spacing(1).centred().areas(area);
        let risen = self.look.effect(self.since, RISING).map_or(1.0, eased);
        let named = self.lanes.lanes.iter().zip(self.lanes.names(width));
        for ((lane, name), step) in
            named.filter(|(it, _)| it.has_scored()).zip([first, second, third])
        {
            if let Some(place) = lane.place {
                render_step(place, name, risen, step, buffer, self.look.theme);
            }
        }
    }
}

fn render_step(
    place: usize,
    name: String,
    risen: f32,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let Some(&(tone, share)) = STEPS.get(place.saturating_sub(1)) else { return };
    let rows = (f32::from(area.height.saturating_sub(1)) * share * risen).ceil() as u16;
    let [_, label, step] = Split::rows([Fill(1), Length(1), Length(rows)]).areas(area);
    Line::styled(name, theme.strong(tone)).centered().render(label, buffer);
    buffer.set_style(step, theme.fill(tone));
    Line::from(place.to_string()).centered().render(middle(step, step.width, 1), buffer);
}

impl Widget for Podium<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let (theme, area) = (self.look.theme, middle(window, WIDEST, window.height));
        let waiting = self.board.waiting_for();
        let has_winner = !self.board.standings.winners().is_empty();
        if has_winner
            && waiting.is_none()
            && let Some(progress) = self.look.effect(self.since, CONFETTI)
        {
            Confetti { progress, theme }.render(window, buffer);
        }
        let headline = fit(&self.board.headline(), area.width.into());
        let mut lines = vec![Line::styled(headline, theme.strong(Tone::Cheer))];
        lines.extend(waiting.iter().flat_map(|it| wrapped(it, area.width, theme.ink(Tone::Near))));

        // The steps get only the rows that the lanes can spare.
        let gap = u16::from(area.height >= ROOMY_ROWS);
        let left = area.height.saturating_sub(lines.len() as u16 + 2 * gap);
        let spare = left.saturating_sub(self.lanes.rows_needed(area.width));
        let step_rows = (area.height * 2 / 5).min(STEP_ROWS.1).min(spare);
        let step_rows = if step_rows < STEP_ROWS.0 || !has_winner { 0 } else { step_rows };
        let lane_rows = (left - step_rows).min(2 * self.lanes.lanes.len() as u16);
        let [text, steps, lanes] = Split::rows([lines.len() as u16, step_rows, lane_rows])
            .spacing(gap)
            .centred()
            .areas(area);
        Centred(lines).render(text, buffer);
        self.render_steps(steps, buffer);
        self.lanes.render(lanes, buffer);
    }
}
