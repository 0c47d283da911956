//! `reckon score`.

use std::io::Write;

use super::error::CommandError;
use super::globals::{ConfigUse, Globals};
use crate::config::Config;
use crate::games::word::score;
use crate::games::{AnyRules, GameKind};
use crate::settings::{Kind, SettingError, Value};
use crate::stderr;

pub fn print(
    out: &mut impl Write,
    globals: &Globals,
    rows: &[String],
    penalty: Option<String>,
) -> Result<(), CommandError> {
    // A file with a fault is passed over with a note, as it is by every command that plays nothing.
    let (config, note) =
        globals.config(ConfigUse::Everything).or_else(|_| globals.config(ConfigUse::Appearance))?;
    if penalty.is_none()
        && let Some(note) = note
    {
        stderr::note(note);
    }
    let penalty = penalty.map_or(Value::Real(configured_rate(&config)), Value::Text);
    let kind = score::PENALTY_RATE;
    let refusal =
        || CommandError::refused(SettingError::refused("--penalty", &kind.allowed(), &penalty));
    let rate = kind.read(&penalty).ok_or_else(refusal)?;
    let score = score::read_rows(rows).and_then(|rows| score::of_rows(&rows, rate));
    Ok(writeln!(out, "{}", score.map_err(CommandError::refused)?.with_decimal())?)
}

/// The rate that the config file gives the word game, or 0 if it gives none.
fn configured_rate(config: &Config) -> f64 {
    match config.rules(GameKind::Word) {
        AnyRules::Word(rules) if rules.penalty && config.gives_penalty_rate => rules.penalty_rate,
        _ => 0.0,
    }
}
