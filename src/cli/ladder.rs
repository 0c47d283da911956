//! `reckon ladder`: listing the stages, and playing one.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::LadderFlags;
use super::error::CommandError;
use super::flags::joined;
use super::game_args::PlayFlags;
use super::globals::{ConfigUse, Globals};
use super::play::{full_screen, is_plain};
use crate::games::ladder::Climb;
use crate::session::{Plan, read_ladder};
use crate::stderr::note_all;
use crate::ui::Route;
use crate::{export, plain};

/// `before` holds the flags that came ahead of the command's name.
pub(super) fn run(
    globals: &Globals,
    flags: &LadderFlags,
    before: PlayFlags,
) -> Result<ExitCode, CommandError> {
    if before.daily {
        return Err(CommandError::refused("the ladder has no daily challenge"));
    }
    let own =
        PlayFlags { seed: flags.seed, daily: false, plain: flags.plain, no_save: flags.no_save };
    let (PlayFlags { seed, plain, no_save, .. }, file) =
        (joined(before, own)?, flags.ladder.as_deref());
    if flags.json || flags.list {
        if seed.is_some() {
            return Err(CommandError::refused("--seed applies only to playing a stage"));
        }
        let climb =
            globals.session(ConfigUse::Nothing, false)?.profile.climb(read_ladder(file)?)?;
        match flags.json {
            true => writeln!(io::stdout(), "{:#}", export::ladder::json(&climb))?,
            false => writeln!(io::stdout(), "{}", export::ladder::text(&climb))?,
        }
        return Ok(ExitCode::SUCCESS);
    }
    let session = globals.session(ConfigUse::Appearance, !no_save)?;
    let climb = session.profile.climb_to_play(read_ladder(file)?);
    // A history that can't be read may be why a stage is locked.
    let place = chosen(&climb, flags.stage.as_deref());
    if place.is_err() {
        note_all(session.profile.notes.take());
    }
    let place = place?;
    if is_plain(plain) {
        let stage = &climb.rungs[place].stage;
        let (profile, plan) = (&session.profile, Plan::of_stage(stage, seed));
        return Ok(plain::stage(profile, &climb, stage, &plan, profile.start(&plan)?)?);
    }
    Ok(full_screen(session, Route::Ladder(climb.into(), Some((place, seed))))?)
}

/// The place of the stage that was `named`, if it is open, or else the one that the player is at.
fn chosen(climb: &Climb, named: Option<&str>) -> Result<usize, CommandError> {
    let place = named.map_or_else(|| Ok(climb.current()), |named| climb.find(named));
    let place = place.map_err(CommandError::refused)?;
    let stage = &climb.rungs[place].stage;
    let Some(keys) = climb.keys_to(place) else { return Ok(place) };
    let [before, boss] = keys.map(|key| format!("{} (`{}`)", key.name, key.id.word()));
    Err(CommandError::Refused(format!(
        "{} is locked; a star in {before} opens it, and so does beating the boss, {boss}",
        stage.name
    )))
}
