//! Reading and writing a row of any table, for the jobs that copy rows without knowing their meaning.

use itertools::Itertools;
use rusqlite::types::{Value as SqlValue, ValueRef};
use rusqlite::{Connection, Row, params_from_iter};
use serde_json::{Map, Value, json};

/// Each cell by its column's name. A blob is a list of bytes.
pub(super) type AnyRow = Map<String, Value>;

pub(super) fn read(row: &Row) -> rusqlite::Result<AnyRow> {
    let mut cells = AnyRow::new();
    for (index, column) in row.as_ref().column_names().enumerate() {
        let cell = match row.get_ref(index)? {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(number) => json!(number),
            ValueRef::Real(number) => json!(number),
            ValueRef::Text(text) => json!(String::from_utf8_lossy(text)),
            ValueRef::Blob(bytes) => json!(bytes),
        };
        cells.insert(column.into(), cell);
    }
    Ok(cells)
}

pub(super) fn select(connection: &Connection, sql: &str) -> rusqlite::Result<Vec<AnyRow>> {
    connection.prepare(sql)?.query_map([], read)?.collect()
}

pub(super) fn sql_value(cell: &Value) -> SqlValue {
    match cell {
        Value::Number(number) if number.is_i64() => number.as_i64().into(),
        Value::Number(number) => number.as_f64().into(),
        Value::String(text) => text.clone().into(),
        Value::Array(_) => serde_json::from_value::<Vec<u8>>(cell.clone()).ok().into(),
        Value::Null | Value::Bool(_) | Value::Object(_) => SqlValue::Null,
    }
}

/// The name of a table or a column, as it goes into SQL.
pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// Adds `row`, unless it would clash with one that is there.
pub(super) fn insert(connection: &Connection, table: &str, row: &AnyRow) -> rusqlite::Result<()> {
    let sql = format!(
        "INSERT OR IGNORE INTO {} ({}) VALUES ({})",
        quoted(table),
        row.keys().map(|column| quoted(column)).join(", "),
        row.keys().map(|_| "?").join(", "),
    );
    connection.prepare_cached(&sql)?.execute(params_from_iter(row.values().map(sql_value)))?;
    Ok(())
}
