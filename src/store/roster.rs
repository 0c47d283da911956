//! Listing, adding, renaming, merging, moving and removing players.

use itertools::Itertools;
use rusqlite::{Connection, OptionalExtension, params};

use super::columns::{Json, Shown};
use super::database::History;
use super::duplicates;
use super::error::{HistoryError, HistoryFault};
use super::last_change::{self, PlayersChange};
use super::players::{PLAYER, add_alias, find_or_add};
use super::rows::GameId;
use super::save::familiarity;
use crate::class::{ClassName, Enrolment, EnrolmentStatus, ListedPupil, Member, Roster, enrol};
use crate::games::{Player, RecordEligibility, Round};

/// Everyone, by name.
pub(super) fn roster(connection: &Connection) -> Result<Roster, HistoryFault> {
    let former_names: Vec<(i64, String)> = connection
        .prepare("SELECT player, key FROM aliases WHERE is_former_name")?
        .query_map([], |row| row.try_into())?
        .try_collect()?;
    let mut former_names = former_names.into_iter().into_group_map();
    let mut query = connection.prepare(
        "SELECT id, name, class, full_name, (SELECT count(*) FROM games WHERE player = players.id)
         FROM players ORDER BY key",
    )?;
    let mut members = Vec::new();
    for row in query.query_map([], |row| row.try_into())? {
        let (id, name, class, full_name, games): (i64, String, Option<String>, Option<Shown>, _) =
            row?;
        let former_names = former_names.remove(&id).into_iter().flatten();
        members.push(Member {
            name: Player::stored(&name),
            class: class.and_then(|class| class.parse().ok()),
            full_name: full_name.map(|Shown(name)| name),
            former_names: former_names.map(|name| Player::stored(&name)).collect(),
            games,
        });
    }
    Ok(Roster { members })
}

pub(super) fn id_of(connection: &Connection, player: &Player) -> Result<Option<i64>, HistoryFault> {
    let sql = "SELECT id FROM players WHERE key = ?1";
    Ok(connection.query_row(sql, [player.key()], |row| row.get(0)).optional()?)
}

/// Adds `player` if they are new, and sets whichever of their class and full name is given.
fn add_or_update(
    connection: &Connection,
    player: &Player,
    class: Option<&ClassName>,
    full_name: Option<String>,
) -> Result<(), HistoryFault> {
    let sql = "UPDATE players SET class = coalesce(?2, class), full_name = coalesce(?3, full_name)
               WHERE id = ?1";
    let id = find_or_add(connection, player)?;
    connection.execute(sql, params![id, class.map(ClassName::to_string), full_name])?;
    // Their tablet must not let them into the room of a class that they have left.
    let sql = "DELETE FROM devices WHERE player = ?1 AND class <> ?2";
    connection.execute(sql, params![id, class.map(ClassName::key)])?;
    Ok(())
}

/// Deletes the link of each class that has nobody left, so that next year's class of that name gets
/// a new one. Its devices go with it.
pub(super) fn forget_empty_classes(connection: &Connection) -> Result<(), HistoryFault> {
    let classes = roster(connection)?.classes().iter().map(ClassName::key).collect_vec();
    let sql = "DELETE FROM class_links WHERE class NOT IN (SELECT value FROM json_each(?1))";
    connection.execute(sql, [Json(classes)])?;
    Ok(())
}

/// Rounds that arrive under `name` will go to the player whose id is `owner`. Anyone may play as
/// `guest`, so that name leads to nobody.
fn add_former_name(connection: &Connection, owner: i64, name: &Player) -> Result<(), HistoryFault> {
    let sql = "INSERT OR REPLACE INTO aliases (key, player, is_former_name) VALUES (?1, ?2, ?3)";
    connection.execute(sql, params![name.key(), owner, !name.is_guest()])?;
    Ok(())
}

/// Gives `into` the games and names of `from`, who is then gone. They are two different players. A round that
/// both have is kept once. The devices of `from` are forgotten, so a wrong merge lets nobody in as
/// someone else.
pub(super) fn merge(
    connection: &Connection,
    from: &Player,
    into: &Player,
) -> Result<(), HistoryFault> {
    let ids = [find_or_add(connection, from)?, find_or_add(connection, into)?];
    duplicates::delete_shared(connection, ids)?;
    for sql in [
        "UPDATE games SET player = ?2 WHERE player = ?1",
        "UPDATE OR IGNORE aliases SET player = ?2 WHERE player = ?1",
        "UPDATE players SET chosen = players.chosen OR old.chosen,
             choice = coalesce(players.choice, old.choice),
             class = coalesce(players.class, old.class),
             full_name = coalesce(players.full_name, old.full_name)
         FROM players AS old WHERE old.id = ?1 AND players.id = ?2",
    ] {
        connection.execute(sql, ids)?;
    }
    connection.execute("DELETE FROM players WHERE id = ?1", [ids[0]])?;
    add_former_name(connection, ids[1], from)
}

impl History {
    pub fn roster(&self) -> Result<Roster, HistoryError> {
        self.read(roster)
    }

    /// Adds those of `players` who are new, and puts them all in any `class`. Says of each whether
    /// they were new.
    pub fn add_players(
        &self,
        players: &[Player],
        class: Option<&ClassName>,
    ) -> Result<Vec<bool>, HistoryError> {
        self.write(|connection| {
            let add = |player| {
                let is_new = id_of(connection, player)?.is_none();
                add_or_update(connection, player, class, None).map(|()| is_new)
            };
            let are_new = players.iter().map(add).try_collect()?;
            forget_empty_classes(connection)?;
            Ok(are_new)
        })
    }

    /// Carries out what [`enrol`] decides for a class list.
    pub fn enrol(
        &self,
        pupils: &[ListedPupil],
        may_move: bool,
    ) -> Result<Vec<Enrolment>, HistoryError> {
        self.write_undoably(&PlayersChange::ClassList, |connection| {
            let enrolments = enrol(&roster(connection)?, pupils, may_move);
            for Enrolment { pupil, player, status } in &enrolments {
                if !matches!(status, EnrolmentStatus::InAnotherClass(_)) {
                    // A list of first names must not blot out what a fuller one gave.
                    let is_fuller =
                        *status == EnrolmentStatus::Added || !pupil.last_name.is_empty();
                    let full_name = is_fuller.then(|| pupil.full_name());
                    add_or_update(connection, player, pupil.class.as_ref(), full_name)?;
                }
            }
            forget_empty_classes(connection)?;
            Ok(enrolments)
        })
    }

    /// False if another player has that name.
    pub fn rename(&self, player: &Player, name: &Player) -> Result<bool, HistoryError> {
        let change = PlayersChange::Rename { old: player.to_string(), new: name.to_string() };
        self.write_undoably(&change, |connection| {
            if name != player && id_of(connection, name)?.is_some() {
                return Ok(false);
            }
            let id = find_or_add(connection, player)?;
            add_former_name(connection, id, player)?;
            let sql = "UPDATE players SET key = ?2, name = ?3 WHERE id = ?1";
            connection.execute(sql, params![id, name.key(), name.to_string()])?;
            Ok(true)
        })
    }

    /// Gives how many games `into` then has.
    pub fn merge(&self, from: &Player, into: &Player) -> Result<usize, HistoryError> {
        let change = PlayersChange::Merge { from: from.to_string(), into: into.to_string() };
        self.write_undoably(&change, |connection| {
            merge(connection, from, into)?;
            let sql = format!("SELECT count(*) FROM games WHERE player = {PLAYER}");
            Ok(connection.query_row(&sql, [into.key()], |row| row.get(0))?)
        })
    }

    /// Puts everyone who is in the class `from` in the class `to`.
    pub fn move_class(&self, from: &ClassName, to: &ClassName) -> Result<(), HistoryError> {
        let change = PlayersChange::ClassMove { from: from.to_string(), to: to.to_string() };
        self.write_undoably(&change, |connection| {
            for member in roster(connection)?.members {
                if member.class.as_ref() == Some(from) {
                    add_or_update(connection, &member.name, Some(to), None)?;
                }
            }
            forget_empty_classes(connection)
        })
    }

    /// Removes all that belongs to `players`, and overwrites it. [`Self::compact`] should follow.
    pub fn remove(&self, players: &[Player]) -> Result<(), HistoryError> {
        self.write(|connection| {
            for player in players {
                let id = find_or_add(connection, player)?;
                for sql in [
                    "DELETE FROM games WHERE player = ?1",
                    // One of their rounds may have been filed under someone else, by any of their names.
                    "DELETE FROM aliases WHERE key = (SELECT key FROM players WHERE id = ?1)
                         OR (NOT is_former_name AND key <> 'guest'
                             AND key IN (SELECT key FROM aliases WHERE player = ?1))",
                    "DELETE FROM players WHERE id = ?1",
                ] {
                    connection.execute(sql, [id])?;
                }
            }
            forget_empty_classes(connection)?;
            // The record may name them. It would also have `undo` seem to take back the removal.
            last_change::forget(connection)
        })
    }

    /// Moves `round`, which is saved as `id`, to `player`. False, with nothing moved, if they have
    /// had its seed or secret, since it could then be no record of theirs.
    pub fn sign(&self, id: GameId, round: &Round, player: &Player) -> Result<bool, HistoryError> {
        self.write(|connection| {
            if RecordEligibility::of(round, familiarity(connection, player, round)?, false).familiar
            {
                return Ok(false);
            }
            let owner = find_or_add(connection, player)?;
            add_alias(connection, owner, &Player::default())?;
            Ok(connection.execute("UPDATE games SET player = ?2 WHERE id = ?1", [id, owner])? > 0)
        })
    }
}
