//! Beneath the question in Train: the streak, the part of the round, and what has been mastered.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::panels::{LEAST_ROWS, render_streak};
use crate::coach::{Aim, Part, Trainer};
use crate::games::sprint::Sprint;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text::{Centred, figures, fit};

pub struct TrainPanels<'a> {
    pub sprint: &'a Sprint,
    pub theme: Theme,
}

/// What the open question is for, in a few words.
fn purpose(trainer: &Trainer) -> String {
    match (trainer.aim(), trainer.asking().part) {
        (Aim::Skill(skill), _) => skill.title(),
        (Aim::Misses(..), _) => "your misses".into(),
        (Aim::Test(goal), Part::Due | Part::Weak | Part::New) => {
            format!("training for {}", goal.name)
        }
        (_, part) => part.words().into(),
    }
}

impl TrainPanels<'_> {
    /// The parts of a day's round, with the present one lit.
    fn parts(&self, trainer: &Trainer, width: u16) -> Line<'static> {
        let (now, theme) = (trainer.asking().part, self.theme);
        let part = |part: Part| match part.cmp(&now) {
            std::cmp::Ordering::Less => {
                Span::styled(format!(" {} ", part.words()), theme.ink(Tone::Good))
            }
            std::cmp::Ordering::Equal => {
                Span::styled(format!("▸{} ", part.words()), theme.fill(Tone::Accent))
            }
            std::cmp::Ordering::Greater => {
                Span::styled(format!(" {} ", part.words()), theme.ink(Tone::Muted))
            }
        };
        let all = Line::from_iter(Part::USUAL.map(part));
        match *trainer.aim() == Aim::Everything
            && now != Part::FindingLevel
            && all.width() <= width.into()
        {
            true => all,
            false => Line::styled(purpose(trainer), theme.strong(Tone::Accent)),
        }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let (closed, theme) = (self.sprint.closed(), self.theme);
        let right = closed.iter().filter(|turn| turn.is_first_try()).count();
        let count = figures(&[("Right first time", format!("{right} of {}", closed.len()))], theme);
        let Some(trainer) = self.sprint.trainer() else { return vec![count] };
        let mut lines = vec![self.parts(trainer, width), Line::default(), count];
        let mastered =
            trainer.mastered().iter().rev().map(|skill| format!("★ {}", skill.title())).join("  ");
        match trainer.first_forecast().filter(|_| mastered.is_empty()) {
            Some(forecast) => {
                let gain = forecast.best_gain.map(|(skill, _)| format!("Most to gain: {skill}"));
                lines.extend(
                    gain.map(|it| Line::styled(fit(&it, width.into()), theme.ink(Tone::Muted))),
                )
            }
            None => {
                lines.push(Line::styled(fit(&mastered, width.into()), theme.strong(Tone::Cheer)))
            }
        }
        lines
    }
}

impl Widget for TrainPanels<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (streak, theme) = (self.sprint.streak(), self.theme);
        if area.height < LEAST_ROWS {
            let mut line = figures(&[("Streak", streak.to_string())], theme);
            let room = usize::from(area.width).saturating_sub(line.width() + 3);
            let purpose = self.sprint.trainer().map(|trainer| fit(&purpose(trainer), room) + "   ");
            line.spans
                .insert(0, Span::styled(purpose.unwrap_or_default(), theme.ink(Tone::Accent)));
            return line.centered().render(area, buffer);
        }
        let [left, right] = Layout::horizontal([Fill(4), Fill(11)]).areas(area);
        render_streak(streak, left, buffer, theme);
        let inner = Panel::new("Today", theme).open(right, buffer);
        Centred(self.lines(inner.width)).render(inner, buffer);
    }
}
