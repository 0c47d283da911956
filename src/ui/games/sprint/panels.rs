//! The score, the streak and the live fastest times.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::reaction::{FIRST_MILESTONE, next_milestone};
use crate::engine::text::seconds;
use crate::engine::{Contest, Millis};
use crate::games::sprint::Sprint;
use crate::questions::Notation;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::big::Headline;
use crate::ui::widgets::effects::eased;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::Fill;
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, figures, fit};

const SLIDE: Millis = Millis(300);
/// A shorter area has the panels as one line.
pub const LEAST_ROWS: u16 = 6;

pub struct Panels<'a> {
    pub sprint: &'a Sprint,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

impl Panels<'_> {
    /// The number that ranks.
    fn count(&self) -> (&'static str, String) {
        let rules = self.sprint.rules();
        let name = match rules.contest() {
            Contest::FirstTries => "First try",
            _ if rules.has_penalty() => "Score",
            _ => "Correct",
        };
        (name, self.scene.round.summary().figure().to_string())
    }

    fn render_fastest(&self, area: Rect, buffer: &mut Buffer) {
        let Self { sprint, scene, look } = *self;
        let theme = look.theme;
        let record = scene.records().fastest.map(|time| format!("record {}", time.shown(2)));
        let inner = Panel::new("Fastest", theme).noting(record, theme).open(area, buffer);
        for ((rank, turn), row) in sprint.fastest(inner.height.into()).enumerate().zip(inner.rows())
        {
            let is_latest = sprint.closed().last().is_some_and(|last| std::ptr::eq(last, turn));
            let sliding = if is_latest { look.effect(sprint.asked_at(), SLIDE) } else { None };
            let indent = sliding
                .map_or(0.0, |progress| (1.0 - eased(progress)) * f32::from(row.width))
                as usize;
            let (time, text) = if rank == 0 {
                (theme.strong(Tone::Cheer), Style::new())
            } else {
                (Style::new(), theme.ink(Tone::Muted))
            };
            let time = Span::styled(format!("{:indent$}{:>7}  ", "", turn.time.shown(2)), time);
            let question = fit(
                &turn.question.text(Notation::Typeset),
                usize::from(row.width).saturating_sub(time.width() - indent),
            );
            Line::from(vec![time, Span::styled(question, text)]).render(row, buffer);
        }
        if sprint.progress().0 == 0 {
            Centred(vec![Line::styled("Your quickest answers go here", theme.ink(Tone::Muted))])
                .render(inner, buffer);
        }
    }
}

impl Widget for Panels<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (sprint, theme, streak, (name, count)) =
            (self.sprint, self.look.theme, self.sprint.streak(), self.count());
        if !sprint.shows_verdicts() {
            return Centred(vec![Line::styled(
                "Your score is shown at the end",
                theme.ink(Tone::Muted),
            )])
            .render(area, buffer);
        }
        if area.height < LEAST_ROWS {
            let fastest = seconds(sprint.fastest(1).next().map(|turn| turn.time));
            let named = [("Fastest", fastest), (name, count), ("Streak", streak.to_string())];
            let line = figures(&named, theme);
            let fits = line.width() <= area.width.into();
            return Centred(vec![if fits { line } else { figures(&named[1..], theme) }])
                .render(area, buffer);
        }
        let [left, centre, right] = Split::columns([Fill(4), Fill(4), Fill(7)]).areas(area);
        let best = self.scene.records().best.map(|best| format!("best {}", best.figure()));
        let (border, tones) = match self.scene.feat {
            Some(_) => (Tone::Cheer, [Tone::Cheer, Tone::Near]),
            None => (Tone::Faint, [Tone::Good, Tone::Accent]),
        };
        let inner = Panel::toned(&format!("{name} {count}"), border, theme)
            .noting(best, theme)
            .open(left, buffer);
        Headline::new(&count, tones, theme).render(inner, buffer);
        render_streak(streak, centre, buffer, theme);
        self.render_fastest(right, buffer);
    }
}

pub fn render_streak(streak: usize, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let (border, tones) = match streak {
        FIRST_MILESTONE.. => (Tone::Near, [Tone::Cheer, Tone::Bad]),
        0 => (Tone::Faint, [Tone::Faint; 2]),
        _ => (Tone::Faint, [Tone::Plain, Tone::Muted]),
    };
    let next = Some(format!("aim for {}", next_milestone(streak)));
    let inner = Panel::toned(&format!("Streak {streak}"), border, theme)
        .noting(next, theme)
        .open(area, buffer);
    Headline::new(&streak.to_string(), tones, theme).render(inner, buffer);
}
