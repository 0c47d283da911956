//! A boss in the sky: its creature, its name and its health.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::creature::{Creature, Pose};
use super::labels::{DANGER, creature_spot};
use crate::engine::Millis;
use crate::games::storm::{Event, Meteor, MeteorKind};
use crate::games::{self};
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::effects::shake;

const WING_BEAT: Millis = Millis(250);
const RECOIL: Millis = Millis(350);
pub const DEATH: Millis = Millis(500);

/// Draws the boss that is among `meteors`, or the pieces of one that has just been beaten.
pub struct BossView<'a> {
    pub creature: Creature,
    pub meteors: &'a [Meteor],
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

impl BossView<'_> {
    /// When a boss was last hit, and where it was.
    fn last_hit(&self) -> Option<(Millis, &Meteor)> {
        self.scene.events().find_map(|(at, event)| match event {
            games::Event::Storm(Event::Hit { meteor, .. }) if meteor.kind.is_boss() => {
                Some((at, &**meteor))
            }
            _ => None,
        })
    }

    /// Its name, and a length of bar for each answer that it still needs.
    fn render_health(&self, done: usize, links: usize, sky: Rect, buffer: &mut Buffer) {
        let (theme, name) = (self.look.theme, self.creature.name.to_uppercase());
        let length = (usize::from(sky.width) / 2 / links).saturating_sub(1).max(1);
        let bar = |sign: &str, count| format!("{} ", sign.repeat(length)).repeat(count);
        let line = Line::from(vec![
            Span::styled(format!(" {name}  "), theme.strong(Tone::Plain)),
            Span::styled(bar("█", links - done), theme.ink(Tone::Bad)),
            Span::styled(bar("░", done), theme.ink(Tone::Muted)),
        ]);
        let row = middle(Rect { height: 1, ..sky }, line.width() as u16, 1);
        Clear.render(row, buffer);
        line.render(row, buffer);
    }
}

impl Widget for BossView<'_> {
    fn render(self, sky: Rect, buffer: &mut Buffer) {
        let (look, hit) = (self.look, self.last_hit());
        let alive = self.meteors.iter().find(|meteor| meteor.kind.is_boss());
        let Some(boss) = alive.or(hit.map(|(_, boss)| boss)) else { return };
        let MeteorKind::Boss { done, links } = boss.kind else { return };
        let since_hit = |length| hit.and_then(|(at, _)| look.effect(at, length));
        let burst = match alive {
            Some(_) => Some(0.0),
            None if done + 1 == links => since_hit(DEATH),
            None => None,
        };
        let Some(burst) = burst else { return };
        let recoil = since_hit(RECOIL);
        let pose = Pose {
            creature: self.creature,
            wounds: done,
            beat: look.beat(WING_BEAT),
            flash: recoil.is_some_and(|progress| progress < 0.25).then_some(Tone::Plain),
            is_near: boss.fallen >= DANGER,
            burst,
            sky,
            theme: look.theme,
        };
        let place = creature_spot(boss, sky).offset(Offset { y: 0, ..shake(recoil) });
        // No star shows through its eyes.
        Clear.render(place.intersection(sky), buffer);
        pose.render(place, buffer);
        if alive.is_some() {
            self.render_health(done, links, sky, buffer);
        }
    }
}
