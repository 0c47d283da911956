//! One of the questions that the room missed most, with its method, for the class to go over.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::coach::explain;
use crate::games::race::MissedQuestion;
use crate::questions::Notation;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, wrapped};

/// Lines longer than this are hard to read from the back of a room.
const TEXT_WIDTH: u16 = 70;

pub struct MostMissed<'a> {
    pub missed: &'a MissedQuestion,
    pub theme: Theme,
}

impl Widget for MostMissed<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (MissedQuestion { question, missed_by, tried_by }, theme) = (self.missed, self.theme);
        let say = |text: &str, style| wrapped(text, area.width.min(TEXT_WIDTH), style);
        let (solved, how) = (question.solved(Notation::Typeset), explain(question));
        let steps = how.steps(Notation::Typeset);
        let paragraphs = [
            say(
                &format!("{solved}: missed by {missed_by} of {tried_by}"),
                theme.strong(Tone::Plain),
            ),
            say(&format!("{}. {}", how.name, how.idea), theme.ink(Tone::Accent)),
            steps.iter().flat_map(|step| say(step, theme.strong(Tone::Good))).collect(),
        ];
        let mut lines = paragraphs.join(&Line::default());
        if lines.len() > area.height.into() {
            lines = paragraphs.concat();
        }
        let spare = Rect { height: area.height.saturating_sub(lines.len() as u16 + 2), ..area };
        let big_rows = Face::fitting(&solved, spare, theme).map_or(0, |face| face.rows() + 2);
        let [big, text] = Split::rows([big_rows, lines.len() as u16]).centred().areas(area);
        Headline::new(&solved, [Tone::Cheer, Tone::Bad], theme).render(big, buffer);
        Centred(lines).render(text, buffer);
    }
}
