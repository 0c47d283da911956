//! The command for each game, and its flags.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::config::typed;
use crate::engine::Seed;
use crate::games::word::Word;
use crate::session::GameRef;
use crate::settings::Value;

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum GameCommand {
    /// Play an arithmetic sprint
    #[command(alias = "sprint")]
    Math(MathFlags),
    /// Shoot down the questions that fall on your city
    Storm(StormFlags),
    /// Guess the number
    #[command(alias = "number")]
    Guess(GuessFlags),
    /// Guess the word
    Word(WordFlags),
}

// A game and its flags, or just the flags of a sprint.
#[derive(Debug, Args)]
pub struct AnyGameFlags {
    #[command(subcommand)]
    pub named: Option<GameCommand>,
    #[command(flatten)]
    pub math: MathFlags,
}

// The flags of bare `reckon` and of every game. A doc comment here would replace their help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Args)]
pub struct PlayFlags {
    /// Play the round that this number always gives
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Play today's challenge, the same for everyone
    #[arg(long)]
    pub daily: bool,
    /// Play line by line, not full screen
    #[arg(long)]
    pub plain: bool,
    /// Save nothing to the history
    #[arg(long)]
    pub no_save: bool,
}

// The flags of every game.
#[derive(Debug, Default, PartialEq, Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub play: PlayFlags,
    /// Change any setting of this game, such as --set max=12
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    pub set: Vec<(String, Value)>,
    /// Ignore the config file's rules and presets
    #[arg(long)]
    pub defaults: bool,
}

// The flags of every game of questions.
#[derive(Debug, Default, PartialEq, Args)]
pub struct AskFlags {
    /// zetamac, 80in8, tables, starter, squares, percent, fractions, sequences, hard-sequences,
    /// tables-check, or your own
    #[arg(long, value_name = "NAME")]
    pub preset: Option<String>,
    /// Times tables to ask, such as 7,8 or 2-5
    #[arg(long, value_name = "LIST")]
    pub table: Option<String>,
    /// Ask your own questions, from a text or CSV file
    #[arg(long, value_name = "FILE")]
    pub list: Option<PathBuf>,
    /// Lean the questions toward your weak spots
    #[arg(long)]
    pub drill: bool,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(allow_negative_numbers = true)]
pub struct MathFlags {
    /// Length of the round: 1 to 3600
    #[arg(long, value_name = "N")]
    pub seconds: Option<String>,
    /// End after this many, 1 to 10000; with no --seconds or preset, there is no clock
    #[arg(long, value_name = "N")]
    pub questions: Option<String>,
    /// Operators in each equation: 0 to 20
    #[arg(long, value_name = "N")]
    pub operators: Option<String>,
    /// Any of + - * /, such as "+-*"; x stands for *
    #[arg(long, value_name = "OPS", allow_hyphen_values = true)]
    pub operations: Option<String>,
    /// Smallest operand
    #[arg(long, value_name = "N")]
    pub min: Option<String>,
    /// Largest operand
    #[arg(long, value_name = "N")]
    pub max: Option<String>,
    #[command(flatten)]
    pub ask: AskFlags,
    /// Race a past game: an id, `last`, `best` or a replay file
    #[arg(long, value_name = "GAME")]
    pub ghost: Option<GameRef>,
    /// Ask just the missed and slow questions of a past game
    #[arg(long, value_name = "GAME", alias = "practice")]
    pub practise: Option<GameRef>,
    #[command(flatten)]
    pub game: GameFlags,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct StormFlags {
    #[command(flatten)]
    pub ask: AskFlags,
    /// Start at this wave: 1 to 50
    #[arg(long, value_name = "N")]
    pub wave: Option<String>,
    #[command(flatten)]
    pub game: GameFlags,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct GuessFlags {
    /// Lose after this many guesses: 1 to 10000
    #[arg(long, value_name = "N")]
    pub max_guesses: Option<String>,
    #[command(flatten)]
    pub game: GameFlags,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct WordFlags {
    /// Letters in the word: 4 to 7, or 3 to 9 with your own words
    #[arg(long, value_name = "N")]
    pub length: Option<String>,
    /// Every guess must use what has been revealed
    #[arg(long)]
    pub hard: bool,
    /// Set the word, for a friend to guess
    #[arg(long, value_name = "WORD", value_parser = secret)]
    pub secret: Option<String>,
    /// Draw the secret from this list of words
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    #[command(flatten)]
    pub game: GameFlags,
}

/// A word as it was typed, since its capitals may tell which alphabet it is in.
fn secret(text: &str) -> Result<String, String> {
    text.parse::<Word>().map(|_| text.into()).map_err(|why| why.to_string())
}

fn setting(text: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = text.split_once('=').ok_or("a setting is written KEY=VALUE")?;
    Ok((name.trim().to_lowercase().replace('-', "_"), typed(value)))
}
