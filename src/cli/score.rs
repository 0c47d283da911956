//! `reckon score`.

use std::io::Write;

use super::error::CommandError;
use crate::games::word::score;
use crate::settings::{Kind, SettingError, Value};

pub fn print(
    out: &mut impl Write,
    rows: &[String],
    penalty: Option<String>,
) -> Result<(), CommandError> {
    let (penalty, kind) = (penalty.map_or(Value::Whole(0), Value::Text), score::PENALTY_RATE);
    let refusal =
        || CommandError::refused(SettingError::refused("--penalty", &kind.allowed(), &penalty));
    let rate = kind.read(&penalty).ok_or_else(refusal)?;
    let score = score::read_rows(rows).and_then(|rows| score::of_rows(&rows, rate));
    Ok(writeln!(out, "{}", score.map_err(CommandError::refused)?.with_decimal())?)
}
