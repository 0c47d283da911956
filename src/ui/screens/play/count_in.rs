//! The seconds before a round, in the question's place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::engine::Millis;
use crate::ui::look::Look;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::centre;
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::effects::Burst;
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, wrapped};

const SECOND: Millis = Millis::from_seconds(1);

pub struct CountIn<'a> {
    pub until: Millis,
    /// What to say beneath, such as what is being drilled.
    pub remark: Option<&'a str>,
    pub look: Look<'a>,
}

impl Widget for CountIn<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const RING: Millis = Millis(350);
        let Self { until, remark, look } = self;
        let (theme, seconds) = (look.theme, (until - look.now).0.div_ceil(SECOND.0));
        let began = until - Millis(seconds * SECOND.0);
        look.lasts(began, SECOND);
        let (count, tones) = (
            seconds.to_string(),
            if seconds == 1 { [Tone::Cheer, Tone::Bad] } else { [Tone::Accent, Tone::Glow] },
        );
        let mut lines =
            vec![Line::styled(format!("Get ready: {seconds}"), theme.strong(Tone::Plain))];
        lines.extend(
            remark
                .into_iter()
                .flat_map(|remark| wrapped(remark, area.width, theme.ink(Tone::Accent))),
        );
        let big_rows = area.height.saturating_sub(lines.len() as u16).min(Face::Huge.rows() + 1);
        let [big, text] = Split::rows([big_rows, lines.len() as u16]).centred().areas(area);
        if let Some(progress) = look.effect(began, RING) {
            Burst {
                from: centre(big),
                reach: f32::from(area.width) / 2.5,
                sparks: 24,
                tone: tones[0],
                seed: seconds as u32,
                progress,
                theme,
            }
            .render(big, buffer);
        }
        Headline::new(&count, tones, theme).render(big, buffer);
        Centred(lines).render(text, buffer);
    }
}
