//! The city, and the gun in the middle of it, which holds what is typed.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget};

use crate::engine::Millis;
use crate::games::storm::{Event, Storm};
use crate::games::{self};
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::{middle, plot};
use crate::ui::widgets::effects::shake;
use crate::ui::widgets::scenery::City;
use crate::ui::widgets::text::entry;

const QUAKE: Millis = Millis(450);
const FIRES_FLICKER: Millis = Millis(300);
const GUN_WIDTH: u16 = 17;

pub struct CityView<'a> {
    pub storm: &'a Storm,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

impl Widget for CityView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self { storm, scene, look }, theme) = (&self, self.look.theme);
        let latest = |is_it: fn(&Event) -> bool| {
            let found = scene
                .events()
                .find(|(_, event)| matches!(event, games::Event::Storm(event) if is_it(event)));
            shake(found.and_then(|(at, _)| look.effect(at, QUAKE)))
        };
        let standing = f32::from(storm.lives()) / f32::from(storm.rules().lives);
        let beat = if standing < 1.0 { look.beat(FIRES_FLICKER) } else { 0 };
        let quake = latest(|event| matches!(event, Event::Landed { .. }));
        City { standing, beat, theme }.render(
            area.offset(Offset { x: quake.x.signum(), y: 0 }).intersection(buffer.area),
            buffer,
        );

        let is_jammed = storm.jammed_until(look.now).is_some();
        let tone = if is_jammed { Tone::Bad } else { Tone::Accent };
        let is_boxed = area.height >= 3;
        let gun = Rect { y: area.y, ..middle(area, GUN_WIDTH, if is_boxed { 3 } else { 1 }) };
        Clear.render(
            Rect { height: area.height, ..gun }.outer(Margin::new(1, 0)).intersection(area),
            buffer,
        );
        let gun =
            gun.offset(latest(|event| matches!(event, Event::Missed { .. }))).intersection(area);
        let typed = Span::styled(
            entry(scene.entry(), usize::from(GUN_WIDTH) - 4),
            theme.strong(Tone::Cheer),
        );
        let muzzle = if is_jammed { " jammed " } else { " ▲ " };
        if is_boxed {
            let block =
                Block::bordered().border_type(BorderType::Rounded).border_style(theme.strong(tone));
            Paragraph::new(Line::from(vec![
                " ".repeat(5_usize.saturating_sub(typed.width() / 3)).into(),
                typed,
            ]))
            .block(block.title(Line::from(muzzle).centered()))
            .render(gun, buffer);
            for (x, y) in (gun.left() + 1..gun.right().saturating_sub(1))
                .cartesian_product(2 * gun.bottom()..2 * area.bottom())
            {
                plot(buffer, x, y, theme.faded(tone, 0.6));
            }
        } else {
            let ends = if is_jammed { ["✗ ", "✗"] } else { ["[ ", "]"] }
                .map(|end| Span::styled(end, theme.strong(tone)));
            let [left, right] = ends;
            Line::from(vec![left, typed]).render(gun, buffer);
            Line::from(right).right_aligned().render(gun, buffer);
        }
    }
}
