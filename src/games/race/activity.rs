//! What a player who is playing alone in a room is doing, for the host to see.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::common::origin::Mode;
use crate::games::rounds::list::GameKind;
use crate::games::rounds::round::Round;

/// This many misses with no right answer since make a player stuck.
const MISSES_WHEN_STUCK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Playing {
    Game(GameKind),
    Train,
    Ladder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActivityState {
    Working,
    Stuck,
    Finished,
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloActivity {
    playing: Playing,
    /// Questions right first time, of those `tried`.
    right: usize,
    tried: usize,
    pub state: ActivityState,
}

impl SoloActivity {
    pub fn of(round: &Round) -> Self {
        let summary = round.summary();
        let playing = match (round.origin.mode, &round.origin.stage) {
            (Mode::Train, _) => Playing::Train,
            (_, Some(_)) => Playing::Ladder,
            (_, None) => Playing::Game(round.kind()),
        };
        let turns = round.turns();
        let since_right = turns.iter().rev().take_while(|turn| !turn.is_right());
        let misses: usize = since_right.map(|turn| turn.penalties()).sum();
        let state = match round.engine.is_over() {
            true if summary.ending.is_finished() => ActivityState::Finished,
            true => ActivityState::Stopped,
            false if misses >= MISSES_WHEN_STUCK => ActivityState::Stuck,
            false => ActivityState::Working,
        };
        Self { playing, right: summary.first_try, tried: summary.attempted, state }
    }

    /// In a guessing game a long think is no sign of trouble.
    pub fn asks_questions(&self) -> bool {
        match self.playing {
            Playing::Game(game) => game.asks_questions(),
            Playing::Train | Playing::Ladder => true,
        }
    }
}

/// `Train 12/14`, `stuck 3/9`, `done 18/20`.
impl fmt::Display for SoloActivity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.state, self.playing) {
            (ActivityState::Stuck, _) => "stuck",
            (ActivityState::Finished, _) => "done",
            (ActivityState::Stopped, _) => "stopped",
            (ActivityState::Working, Playing::Game(game)) => game.about().title,
            (ActivityState::Working, Playing::Train) => "Train",
            (ActivityState::Working, Playing::Ladder) => "Ladder",
        })?;
        if self.asks_questions() && self.tried > 0 {
            write!(f, " {}/{}", self.right, self.tried)?;
        }
        Ok(())
    }
}
