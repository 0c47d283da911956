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

impl HistoryRow {
    /// Whether a visitor played it, who is not the player of that name here.
    pub fn is_visitors(&self) -> bool {
        self.no_record == Some(NoRecord::Visitor)
    }
}

/// A whole game, from the history or from a file.
#[derive(Clone, Debug)]
pub struct SavedRound {
    pub player: String,
    pub played_at: String,
    pub replay: Replay,
}

/// What is stored with a round, beyond the round itself.
#[derive(Clone, Copy)]
pub struct RoundInfo<'a> {
    pub player: &'a Player,
    /// The rules in words.
    pub label: &'a str,
    pub played_at: &'a str,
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
