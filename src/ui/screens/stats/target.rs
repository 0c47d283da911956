//! Setting the score to aim for in a test.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::store::Preferences;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::big::Headline;
use crate::ui::widgets::split::Part::Length;
use crate::ui::widgets::split::Split;

#[derive(Clone, Copy)]
pub struct TargetEntry {
    /// 0 for no target.
    pub score: u32,
    /// Until a key is pressed, a digit starts a new number.
    is_untouched: bool,
}

impl TargetEntry {
    pub fn new(score: u32) -> Self {
        Self { score, is_untouched: true }
    }

    pub fn change(&mut self, change: impl FnOnce(u32) -> u32) {
        let score = change(self.score);
        if score <= Preferences::HIGHEST_TARGET {
            *self = Self { score, is_untouched: false };
        }
    }

    pub fn type_digit(&mut self, digit: u32) {
        let kept = if self.is_untouched { 0 } else { self.score };
        self.change(|_| 10 * kept + digit);
    }

    pub fn render(self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let rows = [Length(area.height.saturating_sub(2).min(11)), Length(1)];
        let [big, words] = Split::rows(rows).centred().areas(area);
        let (figure, sentence) = match self.score {
            0 => ("?".into(), "No target. Type a score to aim for.".into()),
            score => (score.to_string(), format!("Target: a score of {score}.")),
        };
        Headline::new(&figure, [Tone::Cheer, Tone::Near], theme).render(big, buffer);
        Line::styled(sentence, theme.strong(Tone::Plain)).centered().render(words, buffer);
    }
}
