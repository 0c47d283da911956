//! `reckon train`.

use std::process::ExitCode;

use clap::Args;

use super::error::CommandError;
use super::flags::joined;
use super::game_args::PlayFlags;
use super::globals::{ConfigUse, Globals};
use super::play::start;
use crate::coach::TrainLength;
use crate::engine::Seed;
use crate::session::{Plan, Request};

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

/// `before` holds the flags that came ahead of the command's name.
pub(super) fn train(
    globals: &Globals,
    flags: TrainFlags,
    before: PlayFlags,
) -> Result<ExitCode, CommandError> {
    let TrainFlags { minutes, questions, preset, seed, plain, no_save } = flags;
    let play = joined(before, PlayFlags { seed, plain, no_save, daily: false })?;
    if play.daily {
        return Err(CommandError::refused(
            "--daily is the same for everyone, so it can't go with train",
        ));
    }
    let config_use = if preset.is_some() { ConfigUse::Everything } else { ConfigUse::Appearance };
    let session = globals.session(config_use, !play.no_save)?;
    let goal = preset
        .map(|name| Request { preset: Some(name.trim().to_lowercase()), ..Request::default() });
    let goal = goal.map(|request| session.plan(&request)).transpose()?;
    let length = minutes.map(TrainLength::Minutes).or(questions.map(TrainLength::Questions));
    let plan =
        Plan::train(length.unwrap_or(session.profile.config.train.length()), goal, play.seed)?;
    start(session, plan, play.plain)
}
