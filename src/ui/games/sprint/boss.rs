//! A boss's picture and health bar. Each answer that is right first time is a hit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::reaction::EFFECT;
use crate::engine::text::counted;
use crate::games::ladder::Stage;
use crate::games::sprint::Sprint;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::centre;
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::effects::{Burst, shake};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::portrait::Portrait;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::Centred;

/// The room that its picture has to shake in.
const SHAKE_MARGIN: Margin = Margin::new(2, 0);

/// Takes one row, or enough for its picture.
pub struct Boss<'a> {
    pub stage: &'a Stage,
    pub sprint: &'a Sprint,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

impl Boss<'_> {
    fn render_picture(&self, is_down: bool, area: Rect, buffer: &mut Buffer) {
        let (sprint, theme) = (self.sprint, self.look.theme);
        let was_hit = sprint.closed().last().is_some_and(|turn| turn.is_first_try());
        let hit_effect = if was_hit { self.look.effect(sprint.asked_at(), EFFECT) } else { None };
        let place = area.inner(SHAKE_MARGIN).offset(Offset { y: 0, ..shake(hit_effect) });
        Portrait { stage: self.stage, is_down, theme }.render(place, buffer);
        if let Some(progress) = hit_effect {
            let (from, reach, seed) =
                (centre(area), f32::from(area.width) / 2.0, sprint.closed().len() as u32);
            Burst { from, reach, sparks: 10, tone: Tone::Cheer, seed, progress, theme }
                .render(area, buffer);
        }
    }
}

impl Widget for Boss<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Stage { name, goal, .. }, theme) = (self.stage, self.look.theme);
        let round = self.scene.round.summary();
        let hits = goal.still_needed(&round);
        let (short, long, tone) = match (hits, goal.in_reach(&round)) {
            (0, _) => ("down!".into(), "Down! Finish for your stars.".into(), Tone::Cheer),
            (_, (0, _)) => ("got away".into(), "Too strong today. Play on!".into(), Tone::Near),
            _ => (format!("♥ {hits}"), format!("{} to go", counted(hits, "hit")), Tone::Bad),
        };
        let share = hits as f32 / goal.least_right() as f32;
        let health = Bar { share, tones: [Tone::Bad, Tone::Near], theme };
        if area.height < Portrait::ROWS {
            let label = Span::styled(format!(" {name} {short:<8}"), theme.strong(tone));
            let [bar, end] = Split::columns([Fill(1), Length(label.width() as u16)]).areas(area);
            health.render(bar, buffer);
            return label.render(end, buffer);
        }
        let columns =
            area.height / Portrait::ROWS * Portrait::COLUMNS + 2 * SHAKE_MARGIN.horizontal;
        let [picture, side] = Split::columns([Length(columns), Fill(1)]).areas(area);
        self.render_picture(hits == 0, picture, buffer);
        let rule = (hits > 0).then(|| "right first time is a hit".into());
        let inner = Panel::toned(name, tone, theme).noting(rule, theme).open(side, buffer);
        let [bar, words] = Split::rows([Length(inner.height.div_ceil(4)), Length(1)])
            .spacing(1)
            .centred()
            .areas(inner);
        health.render(bar, buffer);
        Centred(vec![Line::styled(long, theme.strong(tone))]).render(words, buffer);
    }
}
