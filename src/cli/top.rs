//! `reckon top`.

use std::io::Write;

use super::error::CommandError;
use super::flags::GameRequest;
use super::globals::Globals;
use crate::export::top;
use crate::games::Origin;
use crate::session::label;

pub fn print(
    out: &mut impl Write,
    globals: &Globals,
    asked: GameRequest,
    json: bool,
) -> Result<(), CommandError> {
    let asked = asked.not_to_be_played()?;
    if asked.play.seed.is_some() {
        return Err(CommandError::refused("high scores cover every seed, so leave out --seed"));
    }
    let session = asked.session(globals)?;
    if asked.request.is_of_a_past_game() || asked.request.drill {
        return Err(CommandError::refused(
            "--ghost, --practise and --drill have no high scores of their own",
        ));
    }
    let plan = session.plan(&asked.request)?;
    let table = session.profile.high_scores(&plan.rules)?;
    if json {
        return Ok(writeln!(out, "{:#}", top::json(&table))?);
    }
    let label = label(
        &session.profile.config,
        &plan.rules,
        &Origin { preset: plan.preset, ..Origin::default() },
    );
    let title = format!("{} · {label}", plan.rules.kind().about().title);
    Ok(write!(out, "{}", top::text(&title, &table))?)
}
