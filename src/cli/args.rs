//! The commands and their flags.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::class::ClassFlags;
use super::game_args::{AnyGameFlags, GameCommand, PlayFlags};
use super::homework::HandInFlags;
use super::players::PlayersFlags;
use super::sheet::SheetFlags;
use super::train::TrainFlags;
use super::work::WorkFlags;
use super::workbook_path::workbook_path;
use crate::class::ClassName;
use crate::engine::Seed;
use crate::games::Player;
use crate::session::GameRef;

/// Clap's own list of the commands would not fit on one screen.
const HELP: &str = "\
{about}
{usage-heading} {usage}

  math     Play a timed sprint; or run reckon alone, and press Enter
  storm    Shoot down the questions that fall on your city
  train    Do today's ten minutes, chosen for you
  ladder   Climb from 2 + 3 to 80 in 8, a stage at a time
  host     Open a room on your network: a race, or a class's work
  join     Join a race with its code
  guess    Guess the number
  word     Guess the word

More: top, stats, history, replay, review, explain, sheet, players, hand-in,
import, score, config, completions, licences. Each has its own --help.

{options}";

/// A terminal arcade of mental arithmetic
#[derive(Debug, Parser)]
#[command(name = "reckon", version, help_template = HELP, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play: PlayFlags,

    /// Read settings from this file
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    pub config: Option<PathBuf>,

    /// Keep this player's games and records apart
    #[arg(long, global = true, value_name = "NAME", display_order = 100)]
    pub player: Option<Player>,
}

// Deferred, so that starting up skips the flags of commands that were not asked for.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(flatten)]
    Game(GameCommand),
    /// Show the high scores for a game and its rules
    Top(TopFlags),
    /// Do today's ten minutes, chosen for you
    Train(TrainFlags),
    /// Climb from 2 + 3 to 80 in 8, a stage at a time
    Ladder(LadderFlags),
    /// Open a room on your network, to race or to set a class work
    Host(HostFlags),
    /// Join a race with its code
    Join(JoinFlags),
    /// Score rows of word marks, such as 01122 02222 22222
    Score {
        /// A mark for each letter: 2 right place, 1 wrong place, 0 not in the word
        #[arg(value_name = "ROW")]
        rows: Vec<String>,
        /// Lose this share, from 0 to 1, for each extra row [default: the config file's penalty_rate]
        #[arg(long, value_name = "RATE", allow_hyphen_values = true)]
        penalty: Option<String>,
    },
    /// Show your progress, skills and times-table map
    Stats {
        /// Show the rules of this game: a name such as `word`, an id, `last` or `best`
        game: Option<GameRef>,
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        class: ClassFlags,
    },
    /// List, add, rename, merge or remove players, or take in a class list
    Players(PlayersFlags),
    /// Save your rounds since a date as one file, for a teacher
    HandIn(HandInFlags),
    /// Take in rounds that were played elsewhere
    Import {
        /// Hand-in or replay files, or folders of them; with --player, all are filed under that name
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// List past games, newest first
    History(HistoryFlags),
    /// Watch or share a past game
    Replay {
        /// An id, `last`, `best` or a replay file
        #[arg(default_value = "last")]
        game: GameRef,
        /// Write a replay file to give to a friend
        #[arg(long, value_name = "FILE", conflicts_with = "plain")]
        export: Option<PathBuf>,
        /// Print the transcript at once
        #[arg(long)]
        plain: bool,
    },
    /// Go over a past game: its misses, their likely slips, and the working
    Review {
        /// An id, `last`, `best` or a replay file
        #[arg(default_value = "last")]
        game: GameRef,
    },
    /// Show how to do a question in your head
    Explain {
        /// Such as "48 * 25", "16% of 25", "sqrt 169", "7 * ? = 56" or "3, 7, 11, 15"
        #[arg(allow_hyphen_values = true)]
        question: Vec<String>,
    },
    /// Print a worksheet of the questions that `math` would ask
    Sheet(SheetFlags),
    /// Find, show or create the config file
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print a script that completes commands in your shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the licences of Reckon, its word lists and its libraries
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Clone, Copy, Debug, Subcommand)]
pub enum ConfigCommand {
    /// Print which file is in force
    Path,
    /// Print the values in force, as TOML
    Show,
    /// Write a commented file to your config folder
    Init,
}

#[derive(Debug, Args)]
pub struct TopFlags {
    #[command(flatten)]
    pub game: Box<AnyGameFlags>,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct LadderFlags {
    /// The stage to play; with none, go on from where you are
    #[arg(conflicts_with_all = ["list", "json"])]
    pub stage: Option<String>,
    /// Print the map
    #[arg(long, conflicts_with = "json")]
    pub list: bool,
    /// Print the stages as JSON
    #[arg(long)]
    pub json: bool,
    /// Climb the ladder in this file
    #[arg(long, value_name = "FILE")]
    pub ladder: Option<PathBuf>,
    /// Play the round that this number always gives
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Play line by line, not full screen
    #[arg(long)]
    pub plain: bool,
    /// Save nothing to the history
    #[arg(long)]
    pub no_save: bool,
}

#[derive(Debug, Args)]
pub struct HostFlags {
    /// Listen here, and not on the local network's address; port 0 picks a free one
    #[arg(long, global = true, value_name = "ADDRESS:PORT")]
    pub listen: Option<SocketAddr>,
    /// Let tablets, phones and other browsers in too
    #[arg(long, global = true)]
    pub web: bool,
    /// The same, for this class; with a game, `train` or a stage, they play only that
    #[arg(long, global = true, value_name = "NAME")]
    pub class: Option<ClassName>,
    /// Start once this many are in: 1 to 64
    #[arg(long, global = true, value_name = "N")]
    pub players: Option<usize>,
    /// Don't play; show a board for a projector
    #[arg(long, global = true)]
    pub watch: bool,
    /// Set each player's target from their own best
    #[arg(long, global = true)]
    pub handicap: bool,
    /// Show only the leaders, so that nobody is last in public
    #[arg(long, global = true)]
    pub leaders: bool,
    #[command(flatten)]
    pub work: Box<WorkFlags>,
}

#[derive(Debug, Args)]
pub struct JoinFlags {
    /// As the host shows it; case, dashes and spaces don't matter
    #[arg(required = true)]
    pub code: Vec<String>,
    /// Connect here, as through a tunnel or a VPN, and not to the address in the code
    #[arg(long, value_name = "HOST:PORT")]
    pub address: Option<String>,
    /// Play line by line, not full screen
    #[arg(long)]
    pub plain: bool,
    /// Save nothing to the history
    #[arg(long)]
    pub no_save: bool,
}

#[derive(Debug, Args)]
pub struct HistoryFlags {
    /// Print JSON
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    /// Print CSV
    #[arg(long)]
    pub csv: bool,
    /// Write a workbook for a spreadsheet
    #[arg(long, value_name = "FILE", value_parser = workbook_path())]
    #[arg(conflicts_with_all = ["json", "csv", "delete"])]
    pub xlsx: Option<PathBuf>,
    /// Give a row for each question
    #[arg(long)]
    pub detail: bool,
    /// Delete a game: an id, `last` or `best`
    #[arg(long, value_name = "GAME", conflicts_with_all = ["json", "csv", "detail"])]
    pub delete: Option<GameRef>,
    /// Make a new history of every game that can be read from a damaged one
    #[arg(long, conflicts_with_all = ["json", "csv", "xlsx", "detail", "delete"])]
    pub mend: bool,
}

/// Builds every command's flags, for help and completions. `top` and `host` take a game's flags but
/// refuse some, which are hidden here.
pub fn described(mut cli: clap::Command) -> clap::Command {
    cli.build();
    cli.mut_subcommands(|command| match command.get_name() {
        "top" => hiding(command, &["seed", "plain", "no_save", "ghost", "practise", "drill"]),
        "host" => hiding(command, &["daily", "ghost", "practise"]),
        _ => command,
    })
}

fn hiding(command: clap::Command, ids: &[&str]) -> clap::Command {
    command
        .mut_args(|flag| if ids.contains(&flag.get_id().as_str()) { flag.hide(true) } else { flag })
        .mut_subcommands(|game| hiding(game, ids))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_commands_are_well_formed() {
        super::Cli::command().debug_assert();
    }
}
