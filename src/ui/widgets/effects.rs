//! Effects. Each is a function of how far through it is, so any moment can be drawn again.
//!
//! They are drawn first, and each question then clears its own cells, so no effect covers one.

use std::f32::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::area::{cell_at, plot};
use crate::ui::theme::{Theme, Tone};

/// A number from 0 to 1 that looks random, and is the same for the same `a` and `b`.
pub fn noise(a: u32, b: u32) -> f32 {
    let mixed =
        (a.wrapping_mul(0x9e37_79b9) ^ b.wrapping_mul(0x85eb_ca6b)).wrapping_add(0x1234_5677);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    (mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) as f32 / u32::MAX as f32
}

/// Quick at first, and slowing to a stop.
pub fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// A shake of the head, from side to side and dying away.
pub fn shake(progress: Option<f32>) -> Offset {
    const STEPS: [i32; 6] = [2, -2, 2, -1, 1, 0];
    Offset {
        x: progress
            .map_or(0, |progress| STEPS[(progress * STEPS.len() as f32) as usize % STEPS.len()]),
        y: 0,
    }
}

/// One small hop.
pub fn hop(progress: Option<f32>) -> Offset {
    Offset { x: 0, y: -i32::from(progress.is_some_and(|progress| progress < 0.5)) }
}

/// Sparks that fly out from a place and fade.
pub struct Burst {
    pub from: Position,
    /// In columns. It reaches a third as many rows.
    pub reach: f32,
    pub sparks: u32,
    pub tone: Tone,
    pub seed: u32,
    pub progress: f32,
    pub theme: Theme,
}

impl Widget for Burst {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const STAGES: [char; 4] = ['✸', '✦', '✦', '·'];
        let stage = (self.progress * STAGES.len() as f32) as usize % STAGES.len();
        let style = Style::new().fg(self.theme.faded(self.tone, stage as f32 * 0.12)).bold();
        for spark in 0..self.sparks {
            let angle = TAU * (spark as f32 + noise(self.seed, spark)) / self.sparks as f32;
            let flown = self.reach
                * (0.3 + 0.7 * eased(self.progress))
                * (0.55 + 0.45 * noise(spark, !self.seed));
            let (x, y) = (
                f32::from(self.from.x) + flown * angle.cos(),
                f32::from(self.from.y) + flown * angle.sin() / 3.0,
            );
            if let Some(cell) = cell_at(buffer, area, x, y) {
                cell.reset();
                cell.set_char(STAGES[stage]).set_style(style);
            }
        }
    }
}

/// Tongues of flame along the bottom of an area.
pub struct Flames {
    /// How much of the area's height the tallest reach, from 0 to 1.
    pub heat: f32,
    /// From the root to the tip.
    pub tones: [Tone; 2],
    /// The flames change shape as this counts up.
    pub beat: u32,
    pub theme: Theme,
}

impl Widget for Flames {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        /// The columns from one tongue to the next, and the beats for which each keeps its shape.
        const TONGUE: u32 = 4;
        const STEADY_BEATS: u32 = 2;
        let Self { heat, tones: [root, tip], beat, theme } = self;
        let reach = |tongue: u32, column: u32| {
            let shape = (beat + tongue * 3) / STEADY_BEATS;
            let peak = (tongue * TONGUE) as f32 + (noise(shape, tongue) - 0.5) * 3.0;
            (0.35 + 0.65 * noise(tongue, shape).powi(2))
                * (1.0 - (column as f32 - peak).abs() / 3.2)
        };
        for column in 0..area.width {
            let tongue = u32::from(column) / TONGUE;
            let tallest = reach(tongue, column.into()).max(reach(tongue + 1, column.into()));
            let height = ((heat * tallest * f32::from(2 * area.height + 2)).round() as u16)
                .min(2 * area.height);
            for up in 0..height {
                // The edge is coolest.
                let edge =
                    [1.0, 0.55, 0.55].get(usize::from(height - 1 - up)).copied().unwrap_or(0.0);
                plot(
                    buffer,
                    area.x + column,
                    2 * area.bottom() - 1 - up,
                    theme.between(root, tip, edge),
                );
            }
        }
    }
}

/// Falls once through an area.
pub struct Confetti {
    pub progress: f32,
    pub theme: Theme,
}

impl Widget for Confetti {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const PIECES: [(char, Tone); 4] =
            [('✦', Tone::Cheer), ('▪', Tone::Accent), ('◆', Tone::Glow), ('▪', Tone::Good)];
        for (piece, &(shape, tone)) in (0..u32::from(area.width) / 2).zip(PIECES.iter().cycle()) {
            let x = f32::from(area.x) + noise(piece, 1) * f32::from(area.width);
            let fallen = self.progress * (2.0 + noise(piece, 2)) - noise(piece, 3);
            if let Some(cell) =
                cell_at(buffer, area, x, f32::from(area.y) + fallen * f32::from(area.height))
            {
                cell.set_char(shape).set_fg(self.theme.color(tone));
            }
        }
    }
}
