//! Beneath the question in Train: the streak, what the question is for, and what has been mastered.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::panels::{LEAST_ROWS, render_streak};
use crate::coach::{Aim, Purpose, Trainer};
use crate::games::sprint::Sprint;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::Fill;
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, figures, fit};

const BEADS: usize = 8;

/// The way to a star: `●●●○○○○○☆`, for a `share` from 0 to 1.
fn beads(share: f64, theme: Theme) -> [Span<'static>; 2] {
    let lit = ((share * BEADS as f64) as usize).min(BEADS);
    let rest = "○".repeat(BEADS - lit) + "☆";
    [
        Span::styled("●".repeat(lit), theme.ink(Tone::Good)),
        Span::styled(rest, theme.ink(Tone::Muted)),
    ]
}

pub struct TrainPanels<'a> {
    pub sprint: &'a Sprint,
    pub theme: Theme,
}

/// What the open question is for, in a few words.
fn purpose(trainer: &Trainer) -> String {
    let (asking, aim) = (trainer.asking(), trainer.aim());
    let skill = asking.skill.map(|skill| skill.to_string()).unwrap_or_default();
    match (asking.purpose, aim) {
        (Purpose::Placing, _) => "finding your level".into(),
        (Purpose::Learning, _) | (Purpose::Aim, Aim::Course) => format!("learning: {skill}"),
        (Purpose::GoingOver, _) => format!("going over: {skill}"),
        (Purpose::ComingBack, _) => "another go".into(),
        (Purpose::Easier, _) => "an easier one".into(),
        (Purpose::Aim, Aim::Skill(skill)) => skill.to_string(),
        (Purpose::Aim, Aim::Set(name, _)) => name.clone(),
        (Purpose::Aim, Aim::Test(goal)) => format!("training for {}", goal.name),
    }
}

impl TrainPanels<'_> {
    /// What the open question is for, and how near its skill is to secure if it is being learnt.
    fn heading(&self, trainer: &Trainer, width: u16) -> Line<'static> {
        let (asking, theme) = (trainer.asking(), self.theme);
        let mut line =
            Line::styled(fit(&purpose(trainer), width.into()), theme.strong(Tone::Accent));
        if let (Purpose::Learning, Some(skill)) = (asking.purpose, asking.skill)
            && line.width() + BEADS + 3 <= width.into()
        {
            line.push_span(" ");
            line.extend(beads(trainer.course().share_secured(skill), theme));
        }
        line
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let (closed, theme) = (self.sprint.closed(), self.theme);
        let right = closed.iter().filter(|turn| turn.is_first_try()).count();
        let count = figures(&[("Right first time", format!("{right} of {}", closed.len()))], theme);
        let Some(trainer) = self.sprint.trainer() else { return vec![count] };
        let mut lines = vec![self.heading(trainer, width), Line::default(), count];
        let mastered = trainer.mastered().iter().rev().map(|skill| format!("★ {skill}")).join("  ");
        let forecast = if mastered.is_empty() { trainer.first_forecast() } else { None };
        match forecast {
            Some(forecast) => {
                let gain = forecast.weak.first().map(|skill| format!("Most to gain: {skill}"));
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
        let [left, right] = Split::columns([Fill(4), Fill(11)]).areas(area);
        render_streak(streak, left, buffer, theme);
        let inner = Panel::new("Today", theme).open(right, buffer);
        Centred(self.lines(inner.width)).render(inner, buffer);
    }
}
