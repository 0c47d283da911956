//! A game as it looks in play. Playing and watching a replay both show one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::errands::Later;
use super::theme::Theme;
use super::widgets::banner::Banner;
use crate::engine::Millis;
use crate::games::{Ghost, Records, Round};

/// Everything that moves does so on this one beat. Each paint wakes the terminal too, and often
/// costs a second context switch, so a faster beat would double what a waiting round costs.
const TICK: Millis = Millis(200);

/// What stands in the question's place.
#[derive(Clone, Copy)]
pub enum Cover<'a> {
    /// The seconds left before the start.
    CountIn(u64),
    /// Something drawn by the caller, such as the pause menu.
    Other(&'a dyn Fn(Rect, &mut Buffer)),
}

pub struct Scene {
    pub round: Round,
    pub records: Later<Records>,
    pub ghost: Option<Ghost>,
    /// With the time on the game's clock at which it fades, if it does.
    pub banner: Option<(Banner, Option<Millis>)>,
}

impl Scene {
    pub fn new(round: Round) -> Self {
        Self { round, records: Later::default(), ghost: None, banner: None }
    }

    pub fn say(&mut self, banner: Banner) {
        self.banner = Some((banner, None));
    }

    pub fn records(&self) -> Records {
        self.records.get().copied().unwrap_or_default()
    }

    pub fn banner(&self) -> Option<&Banner> {
        let showing = self
            .banner
            .as_ref()
            .filter(|(_, fades)| fades.is_none_or(|fades| self.clock() < fades));
        showing.map(|(banner, _)| banner)
    }

    /// The game's clock at the last tick, so that a key between ticks changes only what it typed.
    pub fn clock(&self) -> Millis {
        let now = self.round.engine.now();
        now - Millis(now.0 % TICK.0)
    }

    /// How long until the picture changes with no input. A guessing game shows no time passing.
    pub fn next_change(&self) -> Option<Millis> {
        let (engine, is_timed) = (&self.round.engine, !self.round.kind().about().is_guessing);
        (is_timed && engine.is_running()).then(|| self.clock() + TICK - engine.now())
    }

    pub fn draw_banner(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        if let Some(banner) = self.banner() {
            banner.draw(area, buffer, theme);
        }
    }
}

/// Whether there is room for boxes, with a panel at the side.
pub fn is_roomy(area: Rect) -> bool {
    area.width >= 64 && area.height >= 15
}

/// The width of the panel at the side.
pub fn side_width(area: Rect) -> u16 {
    (area.width / 4).max(24)
}
