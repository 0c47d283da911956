//! Taking in the rounds of handed-in files, as one change that can be undone.

use rusqlite::Connection;

use super::database::History;
use super::duplicates::copies;
use super::error::{HistoryError, HistoryFault};
use super::games;
use super::import::insert_imported;
use super::last_change::PlayersChange;
use super::players::{add_alias, find_or_add};
use super::rows::{GameId, RoundInfo};
use crate::games::{Player, Round};

/// An import that is under way. The history keeps all of it or none.
pub struct HomeworkImport<'a>(&'a Connection);

/// Where a round is in the history.
#[derive(Debug)]
pub struct FiledRound {
    pub id: GameId,
    pub player: Player,
    /// Whether the history had a copy of it before.
    pub was_here: bool,
    /// Whether it has just been stored: it is new, or longer than that copy.
    pub is_added: bool,
}

impl HomeworkImport<'_> {
    /// Where `round` is, if the history has a copy. A less complete copy is replaced by it.
    pub fn find(
        &self,
        round: &Round,
        info: &RoundInfo,
    ) -> Result<Option<FiledRound>, HistoryFault> {
        let sql = "SELECT name, played_at, in_race FROM games JOIN players ON players.id = player
                   WHERE games.id = ?1";
        let mut stored = Vec::new();
        for (id, is_as_complete) in copies(self.0, round, info, true)? {
            let (name, played_at, in_race): (String, _, _) =
                self.0.prepare_cached(sql)?.query_row([id], |row| row.try_into())?;
            // A longer copy takes the place of the first, with its player, its date and its race.
            let info =
                RoundInfo { player: Player::stored(&name), played_at, in_race, ..info.clone() };
            stored.push((id, is_as_complete, info));
        }
        // Where two players have a copy, the one that counts is that of the player it is meant for.
        let Some((mut id, is_as_complete, info)) =
            stored.into_iter().min_by_key(|(.., copy)| copy.player != info.player)
        else {
            return Ok(None);
        };
        if !is_as_complete {
            games::delete(self.0, id)?;
            id = insert_imported(self.0, round, &info)?;
        }
        Ok(Some(FiledRound { id, player: info.player, was_here: true, is_added: !is_as_complete }))
    }

    pub fn add(&self, round: &Round, info: &RoundInfo) -> Result<FiledRound, HistoryFault> {
        let id = insert_imported(self.0, round, info)?;
        Ok(FiledRound { id, player: info.player.clone(), was_here: false, is_added: true })
    }

    /// Gives `player` a game that was played under the name `played_as`.
    pub fn give(
        &self,
        game: GameId,
        player: &Player,
        played_as: Option<&Player>,
    ) -> Result<(), HistoryFault> {
        let owner = find_or_add(self.0, player)?;
        if let Some(alias) = played_as.filter(|name| *name != player) {
            add_alias(self.0, owner, alias)?;
        }
        self.0.execute("UPDATE games SET player = ?2 WHERE id = ?1", [game, owner])?;
        Ok(())
    }

    /// Takes back all that has been done so far.
    pub fn cancel(&self) -> Result<(), HistoryFault> {
        Ok(self.0.execute_batch("ROLLBACK TO homework")?)
    }
}

impl History {
    pub fn import_homework<T>(
        &self,
        work: impl FnOnce(&HomeworkImport) -> Result<T, HistoryFault>,
    ) -> Result<T, HistoryError> {
        self.write_undoably(&PlayersChange::Homework, |connection| {
            connection.execute_batch("SAVEPOINT homework")?;
            work(&HomeworkImport(connection))
        })
    }
}
