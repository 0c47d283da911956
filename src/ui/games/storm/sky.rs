//! The meteors, and the shots and blasts among them.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Position, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::boss::BossView;
use super::creature::Creature;
use super::labels::{DANGER, creature_spot, has_big_labels, has_rocks, label, placed, spot, tag};
use crate::engine::Millis;
use crate::games::storm::{Event, LANES, Meteor, MeteorKind, Storm};
use crate::games::{self};
use crate::questions::Notation;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::{centre, middle, plot};
use crate::ui::widgets::big::{BigText, Face};
use crate::ui::widgets::effects::{Burst, noise};

/// Meteors move, and their trails flicker, this often.
pub const TICK: Millis = Millis(125);
const BEAM: Millis = Millis(230);
const BLAST: Millis = Millis(450);

#[derive(Clone, Copy)]
pub struct SkyView<'a> {
    pub storm: &'a Storm,
    pub scene: &'a Scene,
    /// Where shots come from.
    pub gun: Position,
    pub look: Look<'a>,
}

impl SkyView<'_> {
    fn color(&self, meteor: &Meteor) -> Color {
        const WARM: f64 = 0.4;
        self.look.theme.color(match meteor.kind {
            _ if meteor.fallen >= DANGER => Tone::Bad,
            MeteorKind::Split | MeteorKind::Boss { .. } => Tone::Glow,
            MeteorKind::Slow => Tone::Accent,
            MeteorKind::Life => Tone::Good,
            _ if meteor.fallen >= WARM => Tone::Near,
            _ => Tone::Cheer,
        })
    }

    fn render_trail(&self, meteor: &Meteor, rock: Rect, sky: Rect, buffer: &mut Buffer) {
        let (theme, color) = (self.look.theme, self.color(meteor));
        let is_slowed = self.storm.slow_until(self.look.now).is_some();
        let longest = f32::from(sky.height / 4) * if is_slowed { 1.2 } else { 2.2 };
        let (beat, tip) = (
            self.look.beat(TICK) + meteor.id as u32,
            if is_slowed { Tone::Accent } else { Tone::Bad },
        );
        let sway = (noise(beat / 2, 0) - 0.5) * 0.5;
        for x in rock.left()..rock.right() {
            let column = u32::from(x - rock.x);
            let from_peak =
                ((2 * column + 1) as f32 / f32::from(rock.width) - 1.0 - sway).abs().min(1.0);
            let height = 1
                + ((1.0 - from_peak).powf(1.3)
                    * (0.6 + 0.4 * noise((beat + column) / 2, column))
                    * longest) as u16;
            for up in 0..height.min(2 * (rock.y - sky.y)) {
                let shade = match height - 1 - up {
                    _ if up == 0 => color,
                    0 | 1 => theme.color(tip),
                    2 | 3 => theme.color(Tone::Near),
                    _ => color,
                };
                plot(buffer, x, 2 * rock.y - 1 - up, shade);
            }
        }
    }

    /// Everything of a meteor but its label: the rock, its tag, and the fire that trails it.
    fn render_body(&self, meteor: &Meteor, label: Rect, sky: Rect, buffer: &mut Buffer) {
        let (theme, color) = (self.look.theme, self.color(meteor));
        let text = meteor.question.text(Notation::Typeset);
        let lanes = if meteor.kind.is_boss() { 2 } else { 1 };
        let lane =
            Rect { width: lanes * sky.width / LANES as u16, height: Face::Thin.rows(), ..sky };
        let face = Face::fitting(&text, lane, theme)
            .filter(|face| has_big_labels(sky) && face.can_draw(&text));
        let rock = face.map_or(label, |face| {
            let width = (face.width(&text) + 3).max(label.width);
            Rect::new(
                centre(label).x.saturating_sub(width / 2),
                label.y.saturating_sub(face.rows()),
                width,
                face.rows() + 1,
            )
            .clamp(sky)
        });
        if !meteor.kind.is_boss() {
            self.render_trail(meteor, rock, sky, buffer);
        }
        for x in rock.left() + 1..rock.right().saturating_sub(1) {
            plot(buffer, x, 2 * rock.bottom(), color);
        }
        if let Some(tag) = tag(meteor.kind) {
            let above = Rect { y: rock.y.saturating_sub(1), height: 1, ..rock }.intersection(sky);
            let tag = Span::styled(format!(" {tag} "), theme.filled(color));
            let place = middle(above, tag.width() as u16, 1);
            Clear.render(place, buffer);
            tag.render(place, buffer);
        }
        Clear.render(rock, buffer);
        if let Some(face) = face {
            BigText { text: &text, face, ink: &|_, _, _| theme.color(Tone::Plain) }
                .render(middle(rock, face.width(&text) - 1, rock.height), buffer);
        }
        buffer.set_style(rock, theme.filled(color));
        if theme.is_painted() {
            buffer.set_style(rock.inner(Margin::new(1, 0)), theme.fill(Tone::Faint));
        }
    }

    fn render_effect(
        &self,
        at: Millis,
        event: &Event,
        labels: &[Rect],
        sky: Rect,
        buffer: &mut Buffer,
    ) {
        let (look, theme) = (self.look, self.look.theme);
        let (meteors, tone, size) = match event {
            Event::Hit { meteor, .. } => (std::slice::from_ref(&**meteor), Tone::Cheer, 1),
            Event::Landed { meteor, .. } => (std::slice::from_ref(&**meteor), Tone::Bad, 3),
            Event::Bombed(meteors) => (&meteors[..], Tone::Plain, 2),
            _ => return,
        };
        let Some(progress) = look.effect(at, BLAST) else { return };
        for meteor in meteors {
            let place =
                if meteor.kind.is_boss() { creature_spot(meteor, sky) } else { spot(meteor, sky) };
            let (from, reach) = (centre(place), f32::from(size * sky.width) / 7.0);
            Burst {
                from,
                reach,
                sparks: 14 * u32::from(size),
                tone,
                seed: meteor.id as u32,
                progress,
                theme,
            }
            .render(sky, buffer);
            if let Event::Hit { points, .. } = event {
                if let Some(faded) = look.effect(at, BEAM) {
                    self.render_beam(from, faded, sky, buffer);
                }
                let text =
                    Span::styled(format!("+{points}"), theme.strong(Tone::Good).bg(Color::Reset));
                let risen = Offset { x: 0, y: -i32::from(progress > 0.5) };
                let row = middle(place, text.width() as u16, 1).offset(risen).intersection(sky);
                // Beside a question, the points could be taken for part of it.
                if !labels.iter().any(|label| label.outer(Margin::new(4, 0)).intersects(row)) {
                    text.render(row, buffer);
                }
            }
        }
    }

    /// A line from the gun to its target, which shortens toward the target as it fades.
    fn render_beam(&self, to: Position, faded: f32, sky: Rect, buffer: &mut Buffer) {
        let (across, down) = (
            f32::from(to.x) - f32::from(self.gun.x),
            2.0 * (f32::from(to.y) - f32::from(self.gun.y)),
        );
        let steps = across.abs().max(down.abs());
        for step in (faded.powi(3) * steps) as u16..steps as u16 {
            let share = f32::from(step) / steps;
            let (x, y) = (
                (f32::from(self.gun.x) + across * share).round() as u16,
                (2.0 * f32::from(self.gun.y) + down * share) as u16,
            );
            if sky.contains(Position::new(x, y / 2)) {
                plot(buffer, x, y, self.look.theme.color(Tone::Accent));
            }
        }
    }
}

impl Widget for SkyView<'_> {
    fn render(self, sky: Rect, buffer: &mut Buffer) {
        // Meteors move once a tick, but an event shows at once.
        let latest = self.scene.events().next().map(|(at, _)| at).unwrap_or_default();
        let meteors = self
            .storm
            .meteors(self.look.ticked(TICK).max(latest).min(self.scene.round.engine.now()))
            .collect_vec();
        let labels = placed(&meteors, sky);
        let creature = Creature::of_wave(self.storm.wave().number, self.scene.round.origin.seed);
        BossView { creature, meteors: &meteors, scene: self.scene, look: self.look }
            .render(sky, buffer);
        for (at, event) in self.scene.events().rev() {
            if let games::Event::Storm(event) = event {
                self.render_effect(at, event, &labels, sky, buffer);
            }
        }
        if has_rocks(sky) {
            for (meteor, &area) in meteors.iter().zip(&labels) {
                self.render_body(meteor, area, sky, buffer);
            }
        }
        for (meteor, &area) in meteors.iter().zip(&labels) {
            let (theme, text) = (self.look.theme, label(meteor, sky));
            if theme.is_painted() && has_rocks(sky) {
                // Its ends are the rock's rim.
                let inner = area.inner(Margin::new(1, 0));
                Span::styled(&text[1..], theme.fill(Tone::Faint).bold()).render(inner, buffer);
            } else {
                Clear.render(area, buffer);
                let (color, mut line) = (self.color(meteor), Line::default());
                if let Some(tag) = tag(meteor.kind)
                    && !has_rocks(sky)
                {
                    line.push_span(Span::styled(
                        format!("{tag} "),
                        theme.strong(Tone::Plain).fg(color),
                    ));
                }
                line.push_span(Span::styled(text, theme.filled(color)));
                line.render(area, buffer);
            }
        }
    }
}
