//! The bar at the top of a sprint. It shows the time left, or the questions done if there is no
//! clock, with a marker for the pace of the best round.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::Millis;
use crate::games::sprint::{Position, Sprint};
use crate::ui::games::star_clock::star_clock;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;

/// Each paint wakes the terminal too, so a faster tick would double what a waiting round costs.
pub const TICK: Millis = Millis(200);

/// With more time left than this, tenths of a second mean nothing.
const TENTHS_BELOW: Millis = Millis::from_seconds(120);

/// `59.8 s`, or `7:58`.
fn clock_text(left: Millis) -> String {
    let seconds = left.0.div_ceil(1000);
    if left > TENTHS_BELOW {
        format!("{}:{:02}", seconds / 60, seconds % 60)
    } else {
        left.seconds(1) + " s"
    }
}

/// Takes one row, or two with the marker beneath the bar.
pub struct Countdown<'a> {
    pub sprint: &'a Sprint,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

/// Where the best round was, as a share of the bar, and the player's lead.
struct PaceMarker {
    share: f32,
    lead: i64,
    name: &'static str,
}

impl Countdown<'_> {
    /// The time left and the time allowed: for the round, or else for the open question.
    fn times(&self) -> Option<(Millis, Millis)> {
        let (sprint, rules) = (self.sprint, self.sprint.rules());
        let allowed = rules.countdown().or(rules.question_limit())?;
        let now = self.look.ticked(TICK).max(sprint.asked_at());
        Some((sprint.time_left(now).or(sprint.question_time_left(now)).unwrap_or(allowed), allowed))
    }

    fn count(&self) -> Option<String> {
        let rules = self.sprint.rules();
        let own_time = rules.seconds.and(self.sprint.question_time_left(self.look.now));
        let own_time = own_time.map(|left| format!("({} s)", left.0.div_ceil(1000)));
        let place = match (self.sprint.position(), rules.questions) {
            (Position::WarmUp(number), _) => {
                Some(format!("practice {number} of {}", rules.warm_up))
            }
            (Position::Counted(number), count) => {
                count.map(|count| format!("{number:>0$} of {count}", count.to_string().len()))
            }
        };
        place.into_iter().chain(own_time).reduce(|a, b| format!("{a} {b}"))
    }

    fn marker(&self) -> Option<PaceMarker> {
        let (sprint, rules) = (self.sprint, self.sprint.rules());
        let (ghost, name) = match &self.scene.ghost {
            Some(ghost) => (ghost, "ghost"),
            None => (self.scene.targets.get()?.pace.as_ref()?, "best"),
        };
        // The marker moves, so the picture must be drawn again at the next tick.
        self.look.ticked(TICK);
        let (now, (correct, latest)) = (self.scene.round.engine.elapsed(), sprint.progress());
        let share = match (rules.countdown(), rules.questions) {
            // The time that the ghost had left at the player's point in the round:
            // allowed - (ghost's time at this score + time since the player's last right answer),
            // stopping at the ghost's next answer. If it had 5 right at 20 s of 60, and the player
            // got their fifth 2 s ago, the marker is at 38 s of 60.
            (Some(allowed), _) => {
                let had_next =
                    if ghost.total() > correct { ghost.reached(correct + 1) } else { allowed };
                (allowed - (ghost.reached(correct) + (now - latest)).min(had_next)).0 as f32
                    / allowed.0 as f32
            }
            (None, count) => ghost.correct(now) as f32 / f32::from(count?),
        };
        let lead = ghost.margin(&self.scene.round.summary());
        let is_shown = sprint.shows_verdicts() && rules.question_seconds.is_none();
        is_shown.then_some(PaceMarker { share, lead, name })
    }
}

impl Widget for Countdown<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.look.theme;
        let [row, beneath] = Split::rows([Length(1), Fill(1)]).areas(area);
        if self.sprint.is_out_of_time(self.look.now) {
            let for_keys = [
                "Time's up! Last chance: answer this one, or press e to end",
                "Time's up! Last chance, or e to end",
            ];
            let [long, short] = self.look.taps.wording(for_keys, ["Time's up! One last answer"; 2]);
            let text = if long.len() <= row.width.into() { long } else { short };
            buffer.set_style(row, theme.fill(Tone::Bad));
            return Line::from(text).centered().render(row, buffer);
        }
        let (share, tones, time) = match self.times() {
            None => {
                let count = self.sprint.rules().questions.unwrap_or(1);
                (
                    self.sprint.closed().len() as f32 / f32::from(count),
                    [Tone::Accent, Tone::Good],
                    None,
                )
            }
            Some((left, allowed)) => {
                // In a round little longer than the warning, only the last third is low.
                let low = self.scene.low_time.min(Millis(allowed.0 / 3));
                let (tones, style, sign) = match left {
                    _ if left <= low => ([Tone::Bad; 2], theme.fill(Tone::Bad), '!'),
                    _ if left <= low + low => ([Tone::Near; 2], theme.strong(Tone::Near), ' '),
                    _ => ([Tone::Glow, Tone::Accent], theme.strong(Tone::Plain), ' '),
                };
                let text = format!(
                    " {:>1$}{sign}",
                    clock_text(left),
                    clock_text(allowed.min(TENTHS_BELOW)).len()
                );
                (left.0 as f32 / allowed.0 as f32, tones, Some(Span::styled(text, style)))
            }
        };
        let marker = self.marker();
        let tone = |marker: &PaceMarker| match marker.lead {
            ..0 => Tone::Bad,
            0 => Tone::Muted,
            1.. => Tone::Good,
        };
        let marker_on_bar = if beneath.is_empty() { marker.as_ref() } else { None };
        let lead = marker_on_bar.map(|marker| {
            Span::styled(format!(" {:>+3}", marker.lead), theme.strong(tone(marker)))
        });
        let count =
            self.count().map(|count| Span::styled(format!(" {count} "), theme.strong(Tone::Plain)));
        let stars = star_clock(self.scene, self.sprint.shows_verdicts(), self.look);
        let label = Line::from_iter([lead, count, time].into_iter().flatten().chain(stars));
        let [bar, end] = Split::columns([Fill(1), Length(label.width() as u16)]).areas(row);
        Bar { share, tones, theme }.render(bar, buffer);
        label.render(end, buffer);
        if !bar.is_empty()
            && let Some(marker) = marker
        {
            let x = bar.x + ((marker.share * f32::from(bar.width)) as u16).min(bar.width - 1);
            if beneath.is_empty() {
                let is_on_filled = buffer[(x, bar.y)].symbol() == "█";
                let ground = is_on_filled.then(|| theme.filled(buffer[(x, bar.y)].fg));
                buffer[(x, bar.y)]
                    .set_char('┃')
                    .set_style(ground.unwrap_or(theme.ink(Tone::Plain)));
            } else {
                let words = format!("{:+} vs {}", marker.lead, marker.name);
                let left = x.checked_sub(words.len() as u16 + 1).filter(|&left| left >= bar.x);
                let text =
                    if left.is_some() { format!("{words} ▲") } else { format!("▲ {words}") };
                buffer.set_string(left.unwrap_or(x), beneath.y, text, theme.strong(tone(&marker)));
            }
        }
    }
}
