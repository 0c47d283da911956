//! Looking for damage before a write, in a time that doesn't grow with the history.

use rusqlite::Connection;

/// How many games are looked up in every index: this many of the latest, and as many again from
/// anywhere, so that what one write misses a later one finds.
const SAMPLE: usize = 200;

/// With `all`, checks every page and index entry. Otherwise it checks the players in full, where
/// damage would make one person into two, and a sample of the games in each index of `schema`.
pub fn is_sound(connection: &Connection, schema: &[&str], all: bool) -> rusqlite::Result<bool> {
    let check = if all { "integrity_check(1)" } else { "integrity_check(players)" };
    let verdict: String = connection.query_row(&format!("PRAGMA {check}"), [], |row| row.get(0))?;
    Ok(verdict == "ok" && (all || is_sample_indexed(connection, schema)?))
}

fn is_sample_indexed(connection: &Connection, schema: &[&str]) -> rusqlite::Result<bool> {
    let mut indexes = connection.prepare(
        "SELECT name, sql, (SELECT group_concat(name || ' IS row.' || name, ' AND ')
                            FROM pragma_index_info(listed.name))
         FROM sqlite_schema AS listed WHERE type = 'index' AND tbl_name = 'games'",
    )?;
    for index in indexes.query_map([], |row| row.try_into())? {
        let (name, definition, same_keys): (String, String, Option<String>) = index?;
        let is_ours = schema.iter().any(|script| script.contains(&definition));
        let Some(same_keys) = same_keys.filter(|_| is_ours) else { continue };
        let covers = definition.split_once("WHERE").map_or("1", |(_, condition)| condition);
        let any_missing = format!(
            "WITH RECURSIVE places(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM places LIMIT {SAMPLE}),
                 latest(id) AS (SELECT max(id) FROM games)
             SELECT EXISTS (
                 SELECT 1 FROM games AS row NOT INDEXED
                 WHERE id IN (SELECT id - n FROM places, latest
                              UNION ALL SELECT abs(random() % id) FROM places, latest)
                 AND ({covers}) AND NOT EXISTS (
                     SELECT 1 FROM games INDEXED BY \"{name}\"
                     WHERE {same_keys} AND id = row.id AND ({covers})))"
        );
        if connection.query_row(&any_missing, [], |row| row.get(0))? {
            return Ok(false);
        }
    }
    Ok(true)
}
