//! The stars at the end of the bar: those that a stage of the ladder can still earn and for how
//! long, or the score for a format's next one.

use ratatui::text::Span;

use crate::engine::{Millis, Summary};
use crate::games::FormatStars;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::text::stars;

const SECOND: Millis = Millis::from_seconds(1);

/// `★★☆ 23 s`, padded so that its width never changes, or outside the ladder `★★ at 12`. Where
/// the rules hide verdicts, no answer changes what is shown, as that would give them away.
pub fn star_clock(scene: &Scene, shows_misses: bool, look: Look) -> Vec<Span<'static>> {
    let Some(stage) = &scene.stage else { return next_mark(scene, shows_misses, look) };
    let round = scene.round.summary();
    let by_time = Summary { elapsed: round.elapsed, paused: round.paused, ..Summary::default() };
    let (count, until) = stage.goal.in_reach(if shows_misses { &round } else { &by_time });
    let mut clock = String::new();
    if let Some(until) = until {
        let left = until - round.elapsed;
        // This asks for a new picture when the figure next changes.
        look.lasts(look.now, Millis(left.0 % SECOND.0 + 1));
        clock = format!("{} s", left.0 / SECOND.0);
    }
    let width = format!("{} s", stage.goal.seconds[0]).len();
    vec![
        Span::styled(format!(" {} ", stars(count)), look.theme.ink(Tone::Cheer)),
        Span::styled(format!("{clock:>width$}"), look.theme.ink(Tone::Muted)),
    ]
}

fn next_mark(scene: &Scene, shows_score: bool, look: Look) -> Vec<Span<'static>> {
    let stars =
        if shows_score { scene.stars() } else { scene.stars_before.get().copied().flatten() };
    let Some(FormatStars { marks, won }) = stars else { return Vec::new() };
    let text = match marks.next(won) {
        Some(mark) => format!("{} at {mark}", "★".repeat(won + 1)),
        None => "★".repeat(won),
    };
    let width = format!("*** at {}", marks.scores[2]).len();
    vec![Span::styled(format!(" {text:>width$}"), look.theme.ink(Tone::Cheer))]
}
