//! What `reckon host`, or a host's `set`, asks a room to play.

use clap::{Args, Parser, Subcommand};

use super::error::CommandError;
use super::flags::{GameRequest, joined};
use super::game_args::{AnyGameFlags, GameCommand, MathFlags, PlayFlags};
use super::globals::{ConfigUse, Globals};
use super::train::TrainFlags;
use crate::games::ladder::Climb;
use crate::session::{Session, Work, read_ladder};
use crate::stderr::note_all;

// A game, Train or a stage, with its flags; or just the flags of a sprint.
#[derive(Debug, Args)]
pub struct WorkFlags {
    #[command(subcommand)]
    named: Option<WorkCommand>,
    #[command(flatten)]
    math: MathFlags,
}

#[derive(Debug, Subcommand)]
enum WorkCommand {
    #[command(flatten)]
    Game(Box<GameCommand>),
    /// Set Train, which suits the questions to each player
    Train(Box<TrainFlags>),
    /// Set one stage of the ladder
    Ladder {
        /// Its id or name, as `reckon ladder --list` shows them
        stage: String,
        #[command(flatten)]
        play: PlayFlags,
    },
}

/// The work, the session whose config file it was settled against, and how it is to be played.
pub struct AskedWork {
    pub work: Work,
    pub session: Session,
    pub play: PlayFlags,
}

impl WorkFlags {
    /// Whether they say what to play, and don't just leave it to the config file.
    pub fn are_given(&self) -> bool {
        let mut bare = MathFlags::default();
        bare.game.play = self.math.game.play;
        self.named.is_some() || self.math != bare
    }

    /// `before` holds the flags that came ahead of the command's name.
    pub fn read(self, globals: &Globals, before: PlayFlags) -> Result<AskedWork, CommandError> {
        let Self { named, mut math } = self;
        let mut joined_with = |after| {
            let between = std::mem::take(&mut math.game.play);
            let play = joined(joined(before, between)?, after)?;
            match (math == MathFlags::default(), play.daily) {
                (true, false) => Ok(play),
                (true, true) => Err(CommandError::refused("a room has no daily challenge")),
                (false, _) => Err(CommandError::refused("a game's flags go after its name")),
            }
        };
        let named = match named {
            None => None,
            Some(WorkCommand::Game(game)) => Some(*game),
            Some(WorkCommand::Train(flags)) => {
                let (request, play) = flags.read(joined_with(PlayFlags::default())?)?;
                let session = globals.session(ConfigUse::Everything, !play.no_save)?;
                session.profile.train_plan(&request)?;
                let work = Work::of_train(request, &session.profile.config)?;
                return Ok(AskedWork { work, session, play });
            }
            Some(WorkCommand::Ladder { stage, play }) => {
                let play = joined_with(play)?;
                let climb = Climb::new(read_ladder(None)?, &[]);
                let place = climb.find(&stage).map_err(CommandError::refused)?;
                let work = Work::of_stage(climb.rungs[place].stage.id.clone(), play.seed);
                let session = globals.session(ConfigUse::Everything, !play.no_save)?;
                return Ok(AskedWork { work, session, play });
            }
        };
        let asked = GameRequest::of_any(AnyGameFlags { named, math }, before)?;
        let session = asked.session(globals)?;
        Work::check(&asked.request)?;
        let work = Work::of_game(&asked.request, &session.plan(&asked.request)?)?;
        Ok(AskedWork { work, session, play: asked.play })
    }
}

#[derive(Parser)]
#[command(
    name = "set",
    no_binary_name = true,
    disable_help_flag = true,
    disable_help_subcommand = true
)]
struct SetLine {
    #[command(flatten)]
    work: WorkFlags,
}

/// The work that a host has typed after `set`, under the config file as it is now.
pub fn read_typed(globals: &Globals, line: &str) -> Result<Work, String> {
    let flags = SetLine::try_parse_from(words(line)).map_err(CommandError::Usage);
    match flags.and_then(|flags| flags.work.read(globals, PlayFlags::default())) {
        Ok(AskedWork { work, session, .. }) => {
            note_all(session.profile.notes.take());
            Ok(work)
        }
        Err(CommandError::Usage(error)) => {
            let text = error.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            Err(cause.split_whitespace().collect::<Vec<_>>().join(" "))
        }
        Err(CommandError::Refused(why) | CommandError::Failed(why)) => Err(why),
        Err(CommandError::ClosedPipe) => Err("the output has closed".into()),
    }
}

/// Splits at spaces that are not between double quotes. A backslash is left alone, since it may be
/// part of a path.
fn words(line: &str) -> Vec<String> {
    let mut is_quoted = false;
    let is_gap = |c: char| {
        is_quoted ^= c == '"';
        c.is_whitespace() && !is_quoted
    };
    line.split(is_gap).filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect()
}
