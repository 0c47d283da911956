//! Taking in games that were played elsewhere, each only once.

use rusqlite::{Connection, params};

use super::columns::{Json, NameColumn};
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::players::{add_alias, find_or_add};
use super::rows::{GameId, RoundInfo};
use super::save::{familiarity, insert};
use super::visitors;
use crate::games::{NoRecord, Player, Recording, Round};

/// A game from a file, checked and ready to be stored.
pub struct Arrival {
    pub round: Round,
    /// The name in the file.
    pub author: Player,
    /// Whom to file it under. With `None`, the author is kept as a visitor.
    pub owner: Option<Player>,
    pub label: String,
    pub played_at: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taken {
    Added(GameId),
    /// The history had it before, as this game.
    Already(GameId),
}

/// The stored game with the same time and recording, if its player goes or has gone by either name.
fn twin(connection: &Connection, arrival: &Arrival) -> Result<Option<GameId>, HistoryFault> {
    let Arrival { round, author, owner, played_at, .. } = arrival;
    let mut query = connection.prepare(
        "SELECT id, recording FROM games INDEXED BY by_time JOIN recordings ON recordings.game = id
         WHERE player IN (SELECT id FROM players WHERE key IN (?1, ?2, ?3)
                          UNION SELECT player FROM aliases WHERE key = ?1)
         AND played_at = ?4 AND seed = ?5 AND elapsed_ms = ?6",
    )?;
    let (owner, seed) = (owner.as_ref().map(Player::key), NameColumn(round.origin.seed));
    let elapsed = round.summary().elapsed.0;
    let values = params![author.key(), visitors::key(author), owner, played_at, seed, elapsed];
    let recording = Recording::of(round);
    for alike in query.query_map(values, |row| Ok((row.get(0)?, row.get(1).ok())))? {
        let (id, Some(Json::<Recording>(stored))) = alike? else { continue };
        // An earlier release wrote the same game in other words, so it is played and written afresh.
        if stored.replay().is_ok_and(|replay| Recording::of(replay.finished()) == recording) {
            return Ok(Some(id));
        }
    }
    Ok(None)
}

fn add(connection: &Connection, arrival: &Arrival) -> Result<GameId, HistoryFault> {
    let Arrival { round, author, owner, label, played_at } = arrival;
    let Some(player) = owner else {
        return visitors::keep(connection, round, RoundInfo { player: author, label, played_at });
    };
    let known = familiarity(connection, player, round)?.gives_away(round);
    let (owner, info) = (find_or_add(connection, player)?, RoundInfo { player, label, played_at });
    if player != author {
        add_alias(connection, owner, author)?;
    }
    insert(connection, owner, round, info, Some(NoRecord::Imported), known)
}

impl History {
    /// Stores all of `arrivals` that are new, or none of them.
    pub fn import(&self, arrivals: &[&Arrival]) -> Result<Vec<Taken>, HistoryError> {
        self.write(|connection| {
            let take = |arrival: &&Arrival| match twin(connection, arrival)? {
                Some(id) => Ok(Taken::Already(id)),
                None => add(connection, arrival).map(Taken::Added),
            };
            arrivals.iter().map(take).collect()
        })
    }
}
