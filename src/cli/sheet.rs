//! `reckon sheet`.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::error::CommandError;
use super::flags::GameRequest;
use super::game_args::{GameCommand, MathFlags, PlayFlags};
use super::globals::Globals;
use crate::class::ClassName;
use crate::export::sheet;
use crate::games::ladder::Climb;
use crate::questions::{ListFile, Notation};
use crate::session::{Sheet, TrainRequest, read_ladder};
use crate::stderr::{note_all, show_progress};

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum SheetFormat {
    #[default]
    Text,
    Html,
}

// A sheet takes the flags of `math`, but for the two that are about playing.
#[derive(Debug, Args)]
#[command(mut_arg("plain", |flag| flag.hide(true)), mut_arg("no_save", |flag| flag.hide(true)))]
pub struct SheetFlags {
    #[command(flatten)]
    math: MathFlags,
    /// Print the questions of this stage of the ladder
    #[arg(long, value_name = "STAGE")]
    stage: Option<String>,
    /// With --stage: take it from the ladder in this file
    #[arg(long, value_name = "FILE", requires = "stage")]
    ladder: Option<PathBuf>,
    /// Print a sheet for each player, chosen by Train, and then the keys. It takes --table,
    /// --stage, --list or --preset as its aim
    #[arg(long)]
    everyone: bool,
    /// The same, for this class only
    #[arg(long, value_name = "NAME")]
    class: Option<ClassName>,
    /// Add the answer key
    #[arg(long)]
    answers: bool,
    /// Plain text, or a page to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: SheetFormat,
    /// Write × and ÷ in text, as the page does
    #[arg(long)]
    symbols: bool,
}

pub(super) fn print(
    out: &mut impl Write,
    globals: &Globals,
    flags: SheetFlags,
    before: PlayFlags,
) -> Result<(), CommandError> {
    let SheetFlags { math, stage, ladder, everyone, class, answers, format, symbols } = flags;
    let is_for_each = everyone || class.is_some();
    if is_for_each && globals.player.is_some() {
        return Err(CommandError::refused("--everyone can't be used with --player"));
    }
    let asked = GameRequest::of(GameCommand::Math(math), before)?.not_to_be_played()?;
    let session = asked.session(globals)?;
    let list = asked.request.list.as_ref().and_then(|list| ListFile::read(&list.text).ok());
    let sheets = match stage {
        stage if is_for_each => {
            session.profile.notes.watch_rebuilding(show_progress);
            let aim = TrainRequest { stage, ladder, ..TrainRequest::default() };
            Sheet::for_everyone(&session, class.as_ref(), asked.request, aim)?
        }
        Some(stage) => {
            let climb = Climb::new(read_ladder(ladder.as_deref())?, &[]);
            let place = climb.find(&stage).map_err(CommandError::refused)?;
            vec![Sheet::of_stage(&session, &climb.rungs[place].stage, asked.request)?]
        }
        None => vec![Sheet::new(&session, asked.request)?],
    };
    note_all(session.profile.notes.take().into_iter().chain(list.map(|list| list.sample())));
    let notation = if symbols { Notation::Typeset } else { Notation::Ascii };
    let written = match format {
        SheetFormat::Text => sheet::text(&sheets, answers || is_for_each, notation),
        SheetFormat::Html => sheet::html(&sheets, answers || is_for_each),
    };
    Ok(out.write_all(written.as_bytes())?)
}
