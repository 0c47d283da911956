//! A game as it looks in play. Playing and watching a replay both show one.

mod fastest;
mod number;
mod question;
mod sprint;
mod word;

pub use fastest::pace;
pub use number::number_line;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::screens::Context;
use super::theme::{Theme, Tone};
use super::widgets::banner::Banner;
use super::widgets::panel;
use crate::game::math::{Ghost, Notation, Verdict};
use crate::game::record::Records;
use crate::game::word::Word;
use crate::game::{Engine, Feedback, Millis, Round, Spec};
use crate::report::lines;

/// Everything that moves does so on this one beat. Each paint wakes the terminal too, and often
/// costs a second context switch, so a faster beat would double what a waiting round costs.
const TICK: Millis = Millis(200);

const CORRECT_LASTS: Millis = Millis(1000);
const CHEER_LASTS: Millis = Millis(1500);

/// What stands in the question's place.
#[derive(Clone, Copy)]
pub enum Cover<'a> {
    /// The seconds left before the start.
    CountIn(u64),
    /// Something drawn by the caller, such as the pause menu.
    Other(&'a dyn Fn(Rect, &mut Buffer)),
}

pub struct Scene {
    pub engine: Engine,
    pub records: Records,
    pub ghost: Option<Ghost>,
    /// With the time on the game's clock at which it fades, if it does.
    banner: Option<(Banner, Option<Millis>)>,
}

impl Scene {
    pub fn new(spec: &Spec) -> Self {
        Self {
            engine: Engine::new(spec.clone()),
            records: Records::default(),
            ghost: None,
            banner: None,
        }
    }

    pub fn say(&mut self, banner: Banner) {
        self.banner = Some((banner, None));
    }

    /// Shows what the engine said to the last input.
    pub fn show(&mut self, feedback: &Feedback) {
        let message = lines::reply(feedback, Notation::Typeset).unwrap_or_default();
        let beside = |tone, sign: char, typed: &str| Banner {
            lead: format!("{sign} {typed}"),
            ..Banner::new(tone, format!("  {message}"))
        };
        // Of a long question, the answer is the part to keep.
        let revealing = |tone| {
            let (question, answer) = message.split_at(message.rfind(" = ").unwrap_or(0));
            Banner { lead: question.into(), ..Banner::new(tone, answer) }
        };
        self.say(match feedback {
            Feedback::Graded { verdict: Verdict::Correct, .. } => return self.praise(&message),
            Feedback::Graded { verdict: Verdict::Close, typed } => beside(Tone::Near, '≈', typed),
            Feedback::Graded { typed, .. } => beside(Tone::Bad, '✗', typed),
            Feedback::Missed(_) => revealing(Tone::Bad),
            Feedback::Skipped(_) => revealing(Tone::Accent),
            Feedback::Compared(guess) => {
                beside(Tone::Near, number::arrow(guess.side), &guess.number.to_string())
            }
            Feedback::Marked(_) => return self.banner = None,
            Feedback::Hint(Some(word)) if self.rules_out(word) => {
                Banner::new(Tone::Accent, format!("{message}, to narrow it down"))
            }
            Feedback::Hint(_) => Banner::new(Tone::Accent, message),
            Feedback::Refused(_) => Banner::new(Tone::Muted, message),
        });
    }

    fn rules_out(&self, word: &Word) -> bool {
        matches!(self.engine.round(), Round::Word(round) if round.rules_out(word))
    }

    fn praise(&mut self, message: &str) {
        let Some(sprint) = self.engine.round().as_sprint() else { return };
        let time = sprint.closed().last().map(|turn| turn.time).unwrap_or_default();
        let is_fastest = sprint.just_set_fastest();
        let is_record = self.records.just_beaten_in(sprint);
        let best = if is_record { Some("record") } else { is_fastest.then_some("fastest") };
        let (banner, lasts) = match best {
            Some(best) => (
                Banner::new(Tone::Cheer, format!("★ {message} New {best}: {} s", time.seconds(2))),
                CHEER_LASTS,
            ),
            None => (Banner::new(Tone::Good, format!("✓ {message}")), CORRECT_LASTS),
        };
        self.banner = Some((banner, Some(self.engine.now() + lasts)));
    }

    fn banner(&self) -> Option<&Banner> {
        let showing = self
            .banner
            .as_ref()
            .filter(|(_, fades)| fades.is_none_or(|fades| self.clock() < fades));
        showing.map(|(banner, _)| banner)
    }

    /// The game's clock at the last tick, so that a key between ticks changes only what it typed.
    fn clock(&self) -> Millis {
        let now = self.engine.now();
        now - Millis(now.0 % TICK.0)
    }

    /// How long until the picture changes with no input. Only a sprint shows time passing.
    pub fn next_change(&self) -> Option<Millis> {
        let moves = self.engine.is_running() && self.engine.round().as_sprint().is_some();
        moves.then(|| self.clock() + TICK - self.engine.now())
    }

    /// The fewest rows that show the game at this width.
    pub fn least_rows(&self, width: u16) -> u16 {
        self.engine.round().as_sprint().map_or(0, |round| sprint::least_rows(self, round, width))
    }

    pub fn draw(&self, cover: Option<Cover>, area: Rect, buffer: &mut Buffer, cx: &Context) {
        match (self.engine.round(), cover) {
            (Round::Math(round), _) => sprint::draw(self, round, cover, area, buffer, cx),
            (_, Some(Cover::Other(draw))) => draw(panel("", area, buffer, cx.theme), buffer),
            (Round::Guess(round), _) => number::draw(self, round, area, buffer, cx.theme),
            (Round::Word(round), _) => word::draw(self, round, area, buffer, cx.theme),
        }
    }

    fn draw_banner(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        if let Some(banner) = self.banner() {
            banner.draw(area, buffer, theme);
        }
    }
}

/// Whether there is room for boxes, with a panel at the side.
fn is_roomy(area: Rect) -> bool {
    area.width >= 64 && area.height >= 15
}

/// The width of the panel at the side.
fn side_width(area: Rect) -> u16 {
    (area.width / 4).max(24)
}
