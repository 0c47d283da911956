//! What goes into the history, and what comes out.

use crate::engine::Summary;
use crate::games::{GameKind, NoRecord, Origin, Player, Replay, Standing};

pub type GameId = i64;

/// A game as the list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct HistoryRow {
    pub id: GameId,
    pub player: String,
    pub played_at: String,
    pub game: GameKind,
    pub rules_key: String,
    pub label: String,
    pub origin: Origin,
    pub no_record: Option<NoRecord>,
    pub summary: Summary,
}

/// A whole game, from the history or from a file.
#[derive(Clone, Debug)]
pub struct SavedRound {
    pub player: String,
    pub played_at: String,
    pub replay: Replay,
}

/// What is stored with a round, beyond the round itself.
#[derive(Clone, Debug, Default)]
pub struct RoundInfo {
    /// Whom to file it under.
    pub player: Player,
    /// The name that it was played under on another machine.
    pub played_as: Option<Player>,
    /// The rules in words.
    pub label: String,
    pub played_at: String,
    pub in_race: bool,
    /// The id of the autosave file that held it.
    pub autosave: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SaveResult {
    pub id: GameId,
    pub standing: Standing,
}

/// Whose games to list, and of which kind; `None` for any.
#[derive(Clone, Copy, Default)]
pub struct Filter<'a> {
    pub player: Option<&'a Player>,
    pub game: Option<GameKind>,
}
