//! Storm on screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Input, Millis};
use crate::engine::Summary;
use crate::engine::text::percent;
use crate::games::Event;
use crate::games::storm::Storm;
use crate::questions::Notation;
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::scene::{Cover, Scene};
use crate::tui::theme::{Theme, Tone};
use crate::tui::view::{Move, View};
use crate::tui::widgets::area::Rows;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::page::Page;
use crate::tui::widgets::text::{centred, entry, figures};

impl View for Storm {
    fn draw(
        &self,
        scene: &Scene,
        cover: Option<Cover>,
        area: Rect,
        buffer: &mut Buffer,
        cx: &Context,
    ) {
        if let Some(Cover::Other(draw)) = cover {
            return draw(area, buffer);
        }
        let mut rows = Rows(area);
        centred(
            vec![figures(
                &[("Score", self.score().to_string()), ("Lives", self.lives().to_string())],
                cx.theme,
            )],
            rows.top(1),
            buffer,
        );
        centred(
            vec![entry(scene.round.engine.entry(), area.width.into()).into()],
            rows.bottom(1),
            buffer,
        );
        scene.draw_banner(rows.bottom(1), buffer, cx.theme);
        let sky = self.meteors(scene.clock()).map(|meteor| {
            format!(
                "{} ({})",
                meteor.question.text(Notation::Typeset),
                percent(Some(meteor.fallen))
            )
            .into()
        });
        centred(sky.collect(), rows.0, buffer);
    }

    fn banner(&self, _scene: &Scene, event: &Event) -> Option<(Banner, Option<Millis>)> {
        Some((Banner::new(Tone::Accent, event.reply(Notation::Typeset)?), None))
    }

    fn moves(&self) -> Vec<(Key, &'static str, Move)> {
        vec![
            (Key::Enter, "fire", Move::Input(Input::Submit)),
            (Key::Tab, "bomb", Move::Input(Input::Skip)),
        ]
    }

    fn how_to_play(&self) -> String {
        "Answer each question before it lands.".into()
    }

    fn results(&self, summary: &Summary, _width: u16, _theme: Theme) -> Page<'_> {
        Page {
            headline: summary.score.to_string(),
            text: Vec::new(),
            picture_rows: (0, 0),
            picture: Box::new(|_, _| ()),
        }
    }
}
