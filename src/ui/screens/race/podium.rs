//! The first three on their steps, above everyone's lanes.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::lanes::Lanes;
use crate::engine::Millis;
use crate::games::race::Lane;
use crate::ui::look::Look;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::middle;
use crate::ui::widgets::effects::{Confetti, eased};
use crate::ui::widgets::text::fit;

/// The steps take this long to rise, and keys wait for them.
pub const RISING: Millis = Millis(900);
const CONFETTI: Millis = Millis(2200);
/// The fewest and the most rows for the steps and the names on them.
const STEP_ROWS: (u16, u16) = (6, 16);
const STEP_WIDTH: u16 = 18;
const WIDEST: u16 = 110;
/// For first, second and third: the step's tone, and its share of the height.
const STEPS: [(Tone, f32); 3] = [(Tone::Cheer, 1.0), (Tone::Accent, 0.65), (Tone::Glow, 0.4)];

pub struct Podium<'a> {
    pub lanes: Lanes<'a>,
    pub since: Millis,
    pub look: Look<'a>,
}

impl Podium<'_> {
    fn headline(&self) -> String {
        let Lanes { standings, seat, .. } = &self.lanes;
        let own = seat.and_then(|seat| standings.of_seat(seat));
        match (standings.lanes(), own) {
            ([_, second, ..], _) if second.place == 1 => "A tie for first!".into(),
            (_, Some(own)) if own.place == 1 => "★ You win! ★".into(),
            ([first, ..], _) => format!("{} wins!", first.player),
            ([], _) => "Nobody finished.".into(),
        }
    }
}

fn render_step(lane: &Lane, risen: f32, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let Some(&(tone, share)) = STEPS.get(lane.place.saturating_sub(1)) else { return };
    let rows = (f32::from(area.height.saturating_sub(1)) * share * risen).ceil() as u16;
    let [_, name, step] = Layout::vertical([Fill(1), Length(1), Length(rows)]).areas(area);
    let player = fit(&lane.player.to_string(), name.width.into());
    Line::styled(player, theme.strong(tone)).centered().render(name, buffer);
    buffer.set_style(step, theme.fill(tone));
    let number = middle(step, step.width, 1);
    Line::from(lane.place.to_string()).centered().render(number, buffer);
}

impl Widget for Podium<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let (theme, all, area) =
            (self.look.theme, self.lanes.standings.lanes(), middle(window, WIDEST, window.height));
        if let Some(progress) = self.look.effect(self.since, CONFETTI) {
            Confetti { progress, theme }.render(window, buffer);
        }
        let step_rows = (area.height * 2 / 5).min(STEP_ROWS.1);
        let step_rows = if step_rows < STEP_ROWS.0 { 0 } else { step_rows };
        let lane_rows = area.height.saturating_sub(step_rows + 4).min(2 * all.len() as u16);
        let [headline, steps, lanes] = Layout::vertical([1, step_rows, lane_rows].map(Length))
            .spacing(1)
            .flex(Flex::Center)
            .areas(area);
        let text = fit(&self.headline(), headline.width.into());
        Line::styled(text, theme.strong(Tone::Cheer)).centered().render(headline, buffer);
        let [second, first, third] = Layout::horizontal([Fill(1); 3]).spacing(1).areas(middle(
            steps,
            3 * STEP_WIDTH,
            step_rows,
        ));
        let risen = self.look.effect(self.since, RISING).map_or(1.0, eased);
        for (lane, step) in all.iter().filter(|lane| lane.counts()).zip([first, second, third]) {
            render_step(lane, risen, step, buffer, theme);
        }
        self.lanes.render(lanes, buffer);
    }
}
