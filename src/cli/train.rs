//! `reckon train`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::error::CommandError;
use super::flags::joined;
use super::game_args::PlayFlags;
use super::globals::{ConfigUse, Globals};
use super::play::start;
use crate::config::typed;
use crate::engine::Seed;
use crate::session::{TrainRequest, read_list};
use crate::store::Preferences;

#[derive(Debug, Args)]
pub struct TrainFlags {
    /// Train for this many minutes, from 1 to 60, and not 10
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=60))]
    minutes: Option<u32>,
    /// Train for this many questions, from 1 to 10000, with no clock
    #[arg(long, value_name = "N", conflicts_with = "minutes", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    questions: Option<u16>,
    /// Train for this test, such as 80in8, zetamac or tables-check
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// With --preset: remember that test, and this score to aim for; 0 removes it
    #[arg(long, value_name = "SCORE", requires = "preset", value_parser = clap::value_parser!(u32).range(0..=i64::from(Preferences::HIGHEST_TARGET)))]
    target: Option<u32>,
    /// Train these times tables, such as 7,8 or 2-5
    #[arg(long, value_name = "LIST")]
    table: Option<String>,
    /// Train the questions of this stage of the ladder, open or not
    #[arg(long, value_name = "STAGE")]
    stage: Option<String>,
    /// With --stage: take it from the ladder in this file
    #[arg(long, value_name = "FILE", requires = "stage")]
    ladder: Option<PathBuf>,
    /// Train your own questions, from a file
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    /// Train one skill, such as carrying or "dividing by 7"
    #[arg(long, value_name = "NAME")]
    skill: Option<String>,
    /// Give the same questions again, for the same history and the same answers
    #[arg(long, value_name = "S")]
    seed: Option<Seed>,
    /// Play line by line, not full screen
    #[arg(long)]
    plain: bool,
    /// Save nothing to the history
    #[arg(long)]
    no_save: bool,
}

impl TrainFlags {
    /// What they ask for, and how it is to be played. `before` holds the flags that came ahead of the
    /// command's name.
    pub(super) fn read(self, before: PlayFlags) -> Result<(TrainRequest, PlayFlags), CommandError> {
        let Self { minutes, questions, stage, ladder, skill, seed, plain, no_save, .. } = self;
        let play = joined(before, PlayFlags { seed, plain, no_save, daily: false })?;
        if play.daily {
            return Err(CommandError::refused(
                "--daily is the same for everyone, so it can't go with train",
            ));
        }
        if self.target.is_some() {
            return Err(CommandError::refused(
                "--target is one player's, so it can't be set for a room",
            ));
        }
        let list = self.list.as_deref().map(read_list).transpose()?;
        let request = TrainRequest {
            minutes,
            questions,
            seed: play.seed,
            preset: self.preset.map(|name| name.trim().to_lowercase()),
            tables: self.table.as_deref().map(typed),
            list: list.map(|list| (list.name, list.text.to_string())),
            stage,
            ladder,
            skill,
        };
        Ok((request, play))
    }
}

pub(super) fn train(
    globals: &Globals,
    mut flags: TrainFlags,
    before: PlayFlags,
) -> Result<ExitCode, CommandError> {
    let target = flags.target.take();
    let (request, play) = flags.read(before)?;
    let has_rules = request.preset.is_some() || request.tables.is_some();
    let config_use = if has_rules { ConfigUse::Everything } else { ConfigUse::Appearance };
    let session = globals.session(config_use, !play.no_save)?;
    let plan = session.profile.train_plan(&request)?;
    if let Some(score) = target {
        session.profile.set_target(&plan, score)?;
    }
    start(session, plan, play.plain)
}
