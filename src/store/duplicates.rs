//! Knowing a round when it comes a second time: from a file, from a race, or from its autosave.

use rusqlite::{Connection, named_params, params};

use super::columns::NameColumn;
use super::error::HistoryFault;
use super::games;
use super::rows::{GameId, RoundInfo};
use crate::engine::{Input, Millis, Timed};
use crate::games::{NoRecord, Player, Round};

/// The games of the same player, rules and seed that may be the same playing. A copy has the same
/// time, unless it came by a race, where the host goes by its own clock, or by an autosave.
const CANDIDATES: &str = "
    WITH namesakes (id) AS (
        SELECT id FROM players WHERE key IN (:player, :played_as)
        UNION SELECT player FROM aliases WHERE key = :played_as AND :is_imported
    )
    SELECT id, bar IS :imported FROM games NOT INDEXED
    WHERE seed = :seed AND rules_key = :rules_key AND id IN (
        SELECT id FROM games INDEXED BY by_time
        WHERE :is_imported AND player IN namesakes AND played_at = :played_at
        UNION SELECT id FROM games INDEXED BY by_race
        WHERE :is_imported AND player IN namesakes AND seed = :seed AND in_race
        UNION SELECT id FROM games INDEXED BY by_seed
        WHERE (:in_race OR :autosave IS NOT NULL) AND player IN namesakes AND seed = :seed
            AND (:in_race OR autosave = :autosave)
    )";

/// One copy of a round.
struct RoundCopy<'a> {
    round: &'a Round,
    is_imported: bool,
}

impl RoundCopy<'_> {
    /// The inputs without a last `End`, which is how a round that was cut off is closed.
    fn moves(&self) -> &[Timed] {
        match self.round.engine.log() {
            [moves @ .., Timed { input: Input::End, .. }] => moves,
            moves => moves,
        }
    }

    /// Whether one of the two is the other, or the start of it. Inputs are timed to the millisecond,
    /// so two playings never agree by chance.
    fn is_same_playing(&self, other: &Self) -> bool {
        fn agree<T: PartialEq>(a: &[T], b: &[T]) -> bool {
            a.starts_with(b) || b.starts_with(a)
        }
        let asked = |copy: &Self| copy.round.game().playable().asked();
        agree(self.moves(), other.moves()) && agree(&asked(self), &asked(other))
    }

    /// Of two copies, the greater is kept: the one that got further, and then the player's own.
    fn completeness(&self) -> (usize, bool, bool, Millis) {
        let summary = self.round.summary();
        (self.moves().len(), summary.ending.is_finished(), !self.is_imported, summary.elapsed)
    }
}

/// The stored copies of `round`, and whether each is at least as complete as it.
pub(super) fn copies(
    connection: &Connection,
    round: &Round,
    info: &RoundInfo,
    is_imported: bool,
) -> Result<Vec<(GameId, bool)>, HistoryFault> {
    let values = named_params! {
        ":player": info.player.key(),
        ":played_as": Player::key(info.played_as.as_ref().unwrap_or(&info.player)),
        ":played_at": info.played_at,
        ":in_race": info.in_race,
        ":autosave": info.autosave,
        ":is_imported": is_imported,
        ":imported": NameColumn(NoRecord::Imported),
        ":seed": NameColumn(round.origin.seed),
        ":rules_key": round.game().rules().key(),
    };
    let candidates: Vec<(GameId, bool)> = connection
        .prepare_cached(CANDIDATES)?
        .query_map(values, |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    let new = RoundCopy { round, is_imported };
    let compare = |(id, is_imported)| {
        let replay = games::replay(connection, id).ok()??;
        let stored = RoundCopy { round: replay.finished(), is_imported };
        stored.is_same_playing(&new).then(|| (id, stored.completeness() >= new.completeness()))
    };
    Ok(candidates.into_iter().filter_map(compare).collect())
}

/// The stored game that makes `round` needless, if there is one. A copy that is less complete than
/// `round` is deleted to make way for it.
pub(super) fn keep_best_copy(
    connection: &Connection,
    round: &Round,
    info: &RoundInfo,
    is_imported: bool,
) -> Result<Option<GameId>, HistoryFault> {
    for (id, is_as_complete) in copies(connection, round, info, is_imported)? {
        if is_as_complete {
            return Ok(Some(id));
        }
        games::delete(connection, id)?;
    }
    Ok(None)
}

/// Of each round that two players both have, deletes the less complete copy, so that they can be
/// merged.
pub(super) fn delete_shared(
    connection: &Connection,
    players: [i64; 2],
) -> Result<(), HistoryFault> {
    let mut pairs = connection.prepare(
        "SELECT a.id, a.bar IS ?3, b.id, b.bar IS ?3
         FROM games AS a JOIN games AS b INDEXED BY by_seed
             ON b.player = ?2 AND b.seed = a.seed AND b.rules_key = a.rules_key
         WHERE a.player = ?1 AND (a.in_race OR b.in_race OR a.played_at = b.played_at)",
    )?;
    let values = params![players[0], players[1], NameColumn(NoRecord::Imported)];
    let pairs: Vec<(GameId, bool, GameId, bool)> =
        pairs.query_map(values, |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (a_id, is_a_imported, b_id, is_b_imported) in pairs {
        let load = |id| games::replay(connection, id).ok().flatten();
        let (Some(a), Some(b)) = (load(a_id), load(b_id)) else { continue };
        let a = RoundCopy { round: a.finished(), is_imported: is_a_imported };
        let b = RoundCopy { round: b.finished(), is_imported: is_b_imported };
        if a.is_same_playing(&b) {
            let ids = if a.completeness() > b.completeness() { [a_id, b_id] } else { [b_id, a_id] };
            // If either came by a race, the one that is kept has the pupil's mark for it.
            let sql = "UPDATE games SET in_race = 1
                       WHERE id = ?1 AND (SELECT in_race FROM games WHERE id = ?2)";
            connection.execute(sql, ids)?;
            games::delete(connection, ids[1])?;
        }
    }
    Ok(())
}
