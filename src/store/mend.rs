//! Making a new history from all that can be read of a damaged one.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::any_row::{self, quoted};
use super::columns::{Day, SUMMARY};
use super::database::History;
use super::error::{HistoryError, HistoryFault};
use super::migrations::{self, LATEST_VERSION};
use super::rows::{GameId, RoundInfo};
use super::{games, save};
use crate::games::{NoRecord, Round};

/// The tables that every version has made first, in this order, so that they start on the same pages.
const FIRST_TABLES: [&str; 3] = ["players", "games", "recordings"];

/// After this many ids in a row that can't be read, the rest of a table is taken to be lost. One
/// damaged page hides fewer.
const LONGEST_GAP: usize = 20_000;

/// How the name of a damaged file that is kept begins.
const DAMAGED_PREFIX: &str = "history-damaged-";

pub struct Mended {
    pub games: usize,
    /// How many of those have kept their result, but lost their questions.
    pub without_replay: usize,
    /// Where the damaged file now is.
    pub old_file: PathBuf,
}

impl History {
    /// `None` if the history is whole. `label` gives a round's rules in words.
    pub fn mend(&self, label: impl Fn(&Round) -> String) -> Result<Option<Mended>, HistoryError> {
        if !self.is_damaged()? && self.read(garbled_games)?.is_empty() {
            return self.compact().map(|()| None);
        }
        self.with_path(|path| {
            let scratch = ["draft", "copy"].map(|ending| path.with_extension(ending));
            let clear = || {
                for file in &scratch {
                    let _ = fs::remove_file(file);
                }
            };
            clear();
            let mended = mend(path, &scratch, label);
            clear();
            mended.map(Some)
        })
    }

    /// The damaged files that [`Self::mend`] has kept, and that are still beside the history.
    pub fn damaged_files(&self) -> Vec<PathBuf> {
        let entries = self.folder().and_then(|folder| fs::read_dir(folder).ok());
        let mut files = Vec::new();
        for entry in entries.into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(DAMAGED_PREFIX) {
                files.push(entry.path());
            }
        }
        files.sort();
        files
    }
}

fn mend(
    path: &Path,
    [draft, copy]: &[PathBuf; 2],
    label: impl Fn(&Round) -> String,
) -> Result<Mended, HistoryFault> {
    let (old, version) = open_damaged(path, copy)?;
    let mut file = Connection::open(draft)?;
    file.pragma_update(None, "foreign_keys", false)?;
    let new = file.transaction()?;
    migrations::create(&new, version)?;
    // These three are left out, since they may refer to what is lost, and are soon made again.
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'
               AND name NOT IN ('models', 'last_change', 'devices')";
    for table in new.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<Vec<_>>() {
        copy_rows(&old, &new, table?)?;
    }
    migrations::migrate(&new, version)?;
    restore_games(&old, &new, label)?;
    restore_players(&old, &new)?;
    let sql = "SELECT count(*), count(*) - (SELECT count(*) FROM recordings) FROM games";
    let (games, without_replay) = new.query_row(sql, [], |row| row.try_into())?;
    new.commit()?;
    drop((old, file));

    let mut names = (1..).map(|number| path.with_file_name(format!("{DAMAGED_PREFIX}{number}.db")));
    let old_file = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &old_file)?;
    fs::rename(draft, path)?;
    Ok(Mended { games, without_replay, old_file })
}

fn open_leniently(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // This also has SQLite put up with a file that is cut short, or a damaged list of tables.
    connection.pragma_update(None, "writable_schema", true)?;
    Ok(connection)
}

/// The damaged file, and its version. If it has lost its list of tables, this is a `copy` of it
/// with a new first page that lists [`FIRST_TABLES`].
fn open_damaged(path: &Path, copy: &Path) -> Result<(Connection, usize), HistoryFault> {
    let old = open_leniently(path)?;
    let version = migrations::version(&old).ok().filter(|&it| it > 0).unwrap_or(LATEST_VERSION);
    if old.prepare(&format!("SELECT 1 FROM {}", FIRST_TABLES.join(", "))).is_ok() {
        return Ok((old, version));
    }
    let (model, empty) = (Connection::open_in_memory()?, Connection::open(copy)?);
    migrations::create(&model, version)?;
    for table in FIRST_TABLES {
        let sql = "SELECT sql FROM sqlite_schema WHERE name = ?1";
        empty.execute_batch(&model.query_row(sql, [table], |row| row.get::<_, String>(0))?)?;
    }
    let page_size: usize = empty.pragma_query_value(None, "page_size", |row| row.get(0))?;
    drop(empty);
    let mut first_page = fs::read(copy)?;
    first_page.truncate(page_size);
    // These bytes hold the number of pages. With none given, SQLite goes by the file's length.
    first_page[28..32].fill(0);
    fs::copy(path, copy)?;
    File::options().write(true).open(copy)?.write_all(&first_page)?;
    Ok((open_leniently(copy)?, version))
}

/// Copies each row that can be read. A read stops at a damaged page, so the next starts further on.
fn copy_rows(old: &Connection, new: &Connection, table: String) -> Result<(), HistoryFault> {
    let name = quoted(&table);
    let keep = |row: &any_row::AnyRow| match any_row::insert(new, &table, row) {
        // A garbled row has cells of the wrong type.
        Err(why) if why.sqlite_error_code() == Some(rusqlite::ErrorCode::ConstraintViolation) => {
            Ok(())
        }
        result => result,
    };
    let Ok(mut query) =
        old.prepare(&format!("SELECT rowid AS row_id, * FROM {name} WHERE rowid >= ?1"))
    else {
        // The table is lost, or is one of the small ones that have no ids.
        let rows = any_row::select(old, &format!("SELECT * FROM {name}")).unwrap_or_default();
        for row in &rows {
            keep(row)?;
        }
        return Ok(());
    };
    let (mut next, mut gap) = (0_i64, 0);
    while gap < LONGEST_GAP {
        let mut rows = query.query([next])?;
        loop {
            match rows.next() {
                Ok(None) => return Ok(()),
                Ok(Some(row)) => {
                    let (id, mut cells): (i64, _) = (row.get(0)?, any_row::read(row)?);
                    cells.remove("row_id");
                    keep(&cells)?;
                    if id >= next && id - next < LONGEST_GAP as i64 {
                        (next, gap) = (id, usize::from(id == next) * gap);
                    }
                }
                Err(_) => break,
            }
        }
        (next, gap) = (next + 1, gap + 1);
    }
    Ok(())
}

/// The games whose rows SQLite can read, but which make no sense.
fn garbled_games(connection: &Connection) -> Result<Vec<GameId>, HistoryFault> {
    let mut query = connection.prepare(&format!("SELECT {SUMMARY}, '' AS name, * FROM games"))?;
    let (mut rows, mut garbled) = (query.query([])?, Vec::new());
    while let Some(row) = rows.next()? {
        if games::history_row(row).is_err() || row.get::<_, Day>("played_at").is_err() {
            garbled.push(row.get("id")?);
        }
    }
    Ok(garbled)
}

/// Drops what is garbled. Then, for each recording whose summary is lost, makes that again, with
/// the player and the date that an index holds. Such a game sets no record, like an imported one.
fn restore_games(
    old: &Connection,
    new: &Connection,
    label: impl Fn(&Round) -> String,
) -> Result<(), HistoryFault> {
    new.execute_batch("DELETE FROM recordings WHERE NOT json_valid(recording)")?;
    for id in garbled_games(new)? {
        games::delete(new, id)?;
    }
    let mut indexed = HashMap::<GameId, (i64, String)>::new();
    if let Ok(mut query) = old.prepare("SELECT id, player, played_at FROM games INDEXED BY by_time")
    {
        let rows = query.query_map([], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?;
        indexed.extend(rows.map_while(Result::ok));
    }
    let sql =
        "SELECT game FROM recordings WHERE game NOT IN (SELECT id FROM games) ORDER BY game DESC";
    let orphans: Vec<GameId> =
        new.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for id in orphans {
        let replay = games::replay(new, id).ok().flatten();
        new.execute("DELETE FROM recordings WHERE game = ?1", [id])?;
        if let (Some(replay), Some((owner, played_at))) = (replay, indexed.remove(&id)) {
            let round = replay.finished();
            let info = RoundInfo { label: label(round), played_at, ..RoundInfo::default() };
            // Saving gives the round a new id, which must be past every recording's.
            new.execute_batch(
                "DELETE FROM sqlite_sequence WHERE name = 'games';
                 INSERT INTO sqlite_sequence SELECT 'games', ifnull(max(game), 0) FROM recordings",
            )?;
            let bar = if round.is_set_aside() { NoRecord::Unfinished } else { NoRecord::Imported };
            let given = save::insert(new, owner, round, &info, Some(bar), false)?;
            new.execute("UPDATE games SET id = ?2 WHERE id = ?1", [given, id])?;
            new.execute("UPDATE recordings SET game = ?2 WHERE game = ?1", [given, id])?;
        }
    }
    Ok(())
}

/// Gives a lost player the name that an index holds, which is in small letters, or else a number.
/// Then drops what belongs to no player or game.
fn restore_players(old: &Connection, new: &Connection) -> Result<(), HistoryFault> {
    if let Ok(mut query) = old.prepare("SELECT id, key, key AS name FROM players ORDER BY key") {
        for row in query.query_map([], any_row::read)?.map_while(Result::ok) {
            any_row::insert(new, "players", &row)?;
        }
    }
    new.execute_batch(
        "INSERT OR IGNORE INTO players (id, key, name)
         SELECT player, 'unknown ' || player, 'Unknown ' || player FROM games;
         DELETE FROM aliases WHERE player NOT IN (SELECT id FROM players);
         DELETE FROM stars WHERE game NOT IN (SELECT id FROM games)",
    )?;
    Ok(())
}
