//! How the game's types go into columns and come out again.

use jiff::civil::Date;
use rusqlite::Row;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::{Error as NameError, StrDeserializer};

use crate::engine::text::printable;
use crate::engine::{Millis, Score, Summary};

/// The columns that [`summary`] reads, which must come first in a row.
pub const SUMMARY: &str = "ending, score, merit, elapsed_ms, answers, attempted, correct, \
                           first_try, fastest_ms, hinted, paused, contest, reached";

pub fn summary(row: &Row) -> rusqlite::Result<Summary> {
    Ok(Summary {
        ending: row.get::<_, NameColumn<_>>(0)?.0,
        score: Score { hundredths: row.get(1)? },
        ranking_score: Score { hundredths: row.get(2)? },
        elapsed: Millis(row.get(3)?),
        answers: row.get::<_, u32>(4)? as usize,
        attempted: row.get::<_, u32>(5)? as usize,
        correct: row.get::<_, u32>(6)? as usize,
        first_try: row.get::<_, u32>(7)? as usize,
        fastest: row.get::<_, Option<u64>>(8)?.map(Millis),
        hinted: row.get(9)?,
        paused: row.get(10)?,
        contest: row.get::<_, NameColumn<_>>(11)?.0,
        reached: row.get(12)?,
    })
}

/// A value that serde writes as a string, stored as that string.
pub struct NameColumn<T>(pub T);

impl<T: Serialize> ToSql for NameColumn<T> {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        let value = serde_json::to_value(&self.0).map_err(unwritable)?;
        value.as_str().to_sql(assign)
    }
}

impl<T: DeserializeOwned> FromSql for NameColumn<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = StrDeserializer::<NameError>::new(value.as_str()?);
        T::deserialize(name).map(Self).map_err(FromSqlError::other)
    }
}

pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        serde_json::to_string(&self.0).map_err(unwritable)?.to_sql(assign)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

fn unwritable(error: serde_json::Error) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(error.into())
}

/// Text that is safe to show, even if another program has edited the file.
pub struct Shown(pub String);

impl FromSql for Shown {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str().map(printable).map(Self)
    }
}

/// The local date at the start of an RFC 3339 time.
pub struct Day(pub Date);

impl FromSql for Day {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let date = value.as_str()?.split('T').next().unwrap_or_default();
        date.parse().map(Self).map_err(FromSqlError::other)
    }
}
