//! The line of figures above the sky, and the bar of the wave still to come.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::storm::{Storm, Streak};
use crate::ui::games::star_clock::star_clock;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::pips;

#[derive(Clone, Copy)]
pub struct StatusBar<'a> {
    pub storm: &'a Storm,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

impl Widget for StatusBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const WIDE: u16 = 64;
        let (Self { storm, scene, look }, theme) = (self, self.look.theme);
        let [row, beneath] = Split::rows([Length(1), Fill(1)]).areas(area);
        let (streak, wave, rules, is_wide) =
            (storm.streak(), storm.wave(), storm.rules(), area.width >= WIDE);
        let heat = if streak.multiplier() > 1 { Tone::Near } else { Tone::Muted };
        let score = Span::styled(
            format!("{:<6} ", storm.score().to_string()),
            theme.strong(if scene.feat.is_some() { Tone::Cheer } else { Tone::Plain }),
        );
        let meter = pips(streak.progress(), Streak::HITS_PER_MULTIPLIER, heat, theme);
        let named = if is_wide { "streak " } else { "" };
        let left =
            [score, Span::styled(format!("{named}×{} ", streak.multiplier()), theme.strong(heat))]
                .into_iter()
                .chain(meter);
        let mut left = Line::from_iter(left);
        if is_wide && let Some(best) = scene.records().best {
            left.push_span(Span::styled(format!("   best {}", best.score), theme.ink(Tone::Muted)));
        }

        let gap = if is_wide { " " } else { "" };
        let (lives, bombs) = (usize::from(storm.lives()), storm.bombs());
        let of = rules.waves.map(|_| format!("/{}", rules.last_wave())).unwrap_or_default();
        let right = [
            Span::styled(
                format!("wave {}{of} {gap}{gap}", wave.number),
                theme.strong(Tone::Accent),
            ),
            Span::styled(format!("♥{gap}").repeat(lives), theme.strong(Tone::Bad)),
            Span::styled(
                format!("♡{gap}").repeat(usize::from(rules.lives) - lives),
                theme.ink(Tone::Muted),
            ),
            Span::styled(
                match (rules.bombs, is_wide) {
                    (false, _) => String::new(),
                    (true, false) => format!(" ✸{bombs}"),
                    (true, true) => format!("  bombs ✸ {bombs}"),
                },
                theme.strong(if bombs > 0 { Tone::Cheer } else { Tone::Muted }),
            ),
        ];
        let right = Line::from_iter(right).right_aligned();
        // A figure with no room goes whole, since part of a number would read as another number.
        while !left.spans.is_empty() && left.width() + right.width() >= row.width.into() {
            left.spans.pop();
        }
        left.render(row, buffer);
        right.render(row, buffer);

        let to_come =
            Span::styled(format!("{:>3} to come", wave.to_come()), theme.ink(Tone::Muted));
        let label = Line::from_iter([to_come].into_iter().chain(star_clock(scene, true, look)));
        let [bar, end] = Split::columns([Fill(1), Length(label.width() as u16)]).areas(beneath);
        Bar {
            share: wave.to_come() as f32 / wave.total as f32,
            tones: [Tone::Glow, Tone::Accent],
            theme,
        }
        .render(bar, buffer);
        label.render(end, buffer);
    }
}
