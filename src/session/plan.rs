//! Settled rules, and a round dealt under them.

use jiff::ZonedDateTime;
use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::coach::Drilling;
use crate::engine::Seed;
use crate::games::ladder::Stage;
use crate::games::{AnyRules, Ghost, Mode, Origin, Round};

/// Rules that need only a seed to become a round.
#[derive(Clone, Debug)]
pub struct Plan {
    pub rules: AnyRules,
    pub preset: Option<String>,
    pub drill: bool,
    /// The stage of a ladder that these rules are.
    pub stage: Option<Box<Stage>>,
}

/// A round that is ready to play.
#[derive(Clone, Debug)]
pub struct Launch {
    pub round: Round,
    /// The rules in words.
    pub label: String,
    /// The recorded player to race.
    pub ghost: Option<Ghost>,
    /// What came of asking for a drill.
    pub drilling: Option<Drilling>,
    /// Whether the questions were drawn for this round. Those that were asked for stay on a restart.
    pub drawn: bool,
    /// What "again" plays.
    pub plan: Plan,
}

impl Launch {
    /// The stage of a ladder that the round counts for.
    pub fn stage(&self) -> Option<&Stage> {
        self.plan.stage.as_deref().filter(|_| self.round.origin.stage.is_some())
    }
}

impl Plan {
    /// More rounds like one that has been played.
    pub(super) fn like(round: &Round) -> Self {
        let Origin { preset, mode, .. } = round.origin.clone();
        Self { rules: round.game().rules(), preset, drill: mode == Mode::Drill, stage: None }
    }
}

pub fn fresh_seed() -> Seed {
    // The clock is random enough for a game, should the system have no entropy to give.
    let clock = |_| jiff::Timestamp::now().as_nanosecond() as u64;
    Seed::short(SysRng.try_next_u64().unwrap_or_else(clock))
}

pub fn today() -> Date {
    ZonedDateTime::now().date()
}
