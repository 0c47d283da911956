//! The meteors, and the shots and blasts among them.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Position, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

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
/// A lower sky has no room for trails, and a lower or narrower one for big characters.
const TRAILS_FROM: u16 = 10;
const BIG_LABELS_FROM: Size = Size::new(120, 26);

#[derive(Clone, Copy)]
pub struct SkyView<'a> {
    pub storm: &'a Storm,
    pub scene: &'a Scene,
    /// Where shots come from.
    pub gun: Position,
    pub look: Look<'a>,
}

/// The sign on each side of a special meteor's question.
pub fn signs(kind: MeteorKind) -> Option<[char; 2]> {
    match kind {
        MeteorKind::Plain | MeteorKind::Shard => None,
        MeteorKind::Split => Some(['◀', '▶']),
        MeteorKind::Slow => Some(['◷'; 2]),
        MeteorKind::Life => Some(['♥'; 2]),
        MeteorKind::Boss { .. } => Some(['◆'; 2]),
    }
}

fn label(meteor: &Meteor, sky: Rect) -> String {
    let text = meteor.question.text(Notation::Typeset);
    let edge =
        if sky.height >= TRAILS_FROM && text.width() + 12 <= sky.width.into() { "  " } else { " " };
    match (meteor.kind, signs(meteor.kind)) {
        (MeteorKind::Boss { done, links }, Some([left, right])) => {
            format!("{edge}{left} {text} {right}{}{edge}", links - done)
        }
        (_, Some([left, right])) => format!("{edge}{left} {text} {right}{edge}"),
        (_, None) => format!("{edge}{text}{edge}"),
    }
}

/// Where a meteor's label would be, if nothing were in its way.
fn spot(meteor: &Meteor, sky: Rect) -> Rect {
    let width = (label(meteor, sky).width() as u16).min(sky.width);
    let middle = (meteor.lane as u16 * 2 + 1) * sky.width / (2 * LANES as u16);
    // Leave room above the label, so that a new meteor's rock is not cut off by the top of the sky.
    let top = if has_big_labels(sky) { Face::Thin.rows() + 3 } else { sky.height / 8 };
    let rows = sky.height.saturating_sub(top);
    let y = top + ((meteor.fallen * f64::from(rows)) as u16).min(rows.saturating_sub(1));
    Rect::new(sky.x + middle.saturating_sub(width / 2).min(sky.width - width), sky.y + y, width, 1)
        .intersection(sky)
}

fn has_big_labels(sky: Rect) -> bool {
    sky.width >= BIG_LABELS_FROM.width && sky.height >= BIG_LABELS_FROM.height
}

/// A place for each label, lowest first. One that would touch another takes the nearest free row.
pub fn placed(meteors: &[Meteor], sky: Rect) -> Vec<Rect> {
    meteors.iter().fold(Vec::new(), |mut taken: Vec<Rect>, meteor| {
        let wanted = spot(meteor, sky);
        let rows = (sky.top()..=wanted.y).rev().chain(wanted.y..sky.bottom());
        let is_free = |spot: &Rect| {
            !taken.iter().any(|other| other.outer(Margin::new(1, 0)).intersects(*spot))
        };
        taken.push(rows.map(|y| Rect { y, ..wanted }).find(is_free).unwrap_or(wanted));
        taken
    })
}

impl SkyView<'_> {
    fn color(&self, meteor: &Meteor) -> Color {
        const DANGER: f64 = 0.7;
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

    /// Everything of a meteor but its label: the rock, and the fire that trails it.
    fn render_body(&self, meteor: &Meteor, label: Rect, sky: Rect, buffer: &mut Buffer) {
        let (theme, color) = (self.look.theme, self.color(meteor));
        let text = meteor.question.text(Notation::Typeset);
        let lane = Rect { width: sky.width / LANES as u16, height: Face::Thin.rows(), ..sky };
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
        let is_slowed = self.storm.slow_until(self.look.now).is_some();
        let longest = f32::from(sky.height / 4 + 2 * u16::from(meteor.kind.is_boss()))
            * if is_slowed { 1.2 } else { 2.2 };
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
        (rock.left() + 1..rock.right().saturating_sub(1))
            .for_each(|x| plot(buffer, x, 2 * rock.bottom(), color));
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

    fn render_effect(&self, at: Millis, event: &Event, sky: Rect, buffer: &mut Buffer) {
        let (look, theme) = (self.look, self.look.theme);
        let (meteors, tone, size) = match event {
            Event::Hit { meteor, .. } => (std::slice::from_ref(&**meteor), Tone::Cheer, 1),
            Event::Landed { meteor, .. } => (std::slice::from_ref(&**meteor), Tone::Bad, 3),
            Event::Bombed(meteors) => (&meteors[..], Tone::Plain, 2),
            _ => return,
        };
        let Some(progress) = look.effect(at, BLAST) else { return };
        for meteor in meteors {
            let (from, reach) = (centre(spot(meteor, sky)), f32::from(size * sky.width) / 7.0);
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
                look.effect(at, BEAM)
                    .into_iter()
                    .for_each(|faded| self.render_beam(from, faded, sky, buffer));
                let text = Line::from(Span::styled(
                    format!("+{points}"),
                    theme.strong(Tone::Good).bg(Color::Reset),
                ))
                .centered();
                text.render(
                    spot(meteor, sky)
                        .offset(Offset { x: 0, y: -i32::from(progress > 0.5) })
                        .intersection(sky),
                    buffer,
                );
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
        for (at, event) in self.scene.events().rev() {
            if let games::Event::Storm(event) = event {
                self.render_effect(at, event, sky, buffer);
            }
        }
        for (meteor, &area) in meteors.iter().zip(&labels).filter(|_| sky.height >= TRAILS_FROM) {
            self.render_body(meteor, area, sky, buffer);
        }
        for (meteor, &area) in meteors.iter().zip(&labels) {
            let (theme, text) = (self.look.theme, label(meteor, sky));
            if theme.is_painted() && sky.height >= TRAILS_FROM {
                // Its ends are the rock's rim.
                let inner = area.inner(Margin::new(1, 0));
                Span::styled(&text[1..], theme.fill(Tone::Faint).bold()).render(inner, buffer);
            } else {
                Clear.render(area, buffer);
                Span::styled(text, theme.filled(self.color(meteor))).render(area, buffer);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::storm::{MAX_LABEL_CHARS, MAX_METEORS};
    use crate::testing::{question, seeded};

    proptest! {
        #![proptest_config(seeded())]
        #[test]
        fn labels_are_whole_and_never_overlap(
            sky in (38..200_u16, MAX_METEORS as u16..50),
            falling in prop::collection::vec((0..MAX_LABEL_CHARS / 4, 0.0..=1.0, any::<bool>()), MAX_METEORS),
        ) {
            let meteor = |(lane, (terms, fallen, is_boss)): (usize, (usize, f64, bool))| Meteor {
                id: lane,
                kind: if is_boss { MeteorKind::Boss { done: 0, links: 8 } } else { MeteorKind::Plain },
                question: question(&format!("123456{}", " + 1".repeat(terms))),
                lane,
                fallen,
            };
            let (meteors, sky) = (falling.into_iter().enumerate().map(meteor).collect_vec(), Rect::new(1, 2, sky.0, sky.1));
            let spots = placed(&meteors, sky);
            for (meteor, &spot) in meteors.iter().zip(&spots) {
                prop_assert_eq!(usize::from(spot.intersection(sky).area() as u16), label(meteor, sky).width());
                prop_assert_eq!(spots.iter().filter(|other| other.intersects(spot)).count(), 1);
            }
        }
    }
}
