//! What the engine needs from a game.

use super::input::MAX_ENTRY_CHARS;
use super::millis::Millis;
use super::summary::{Ending, Summary};

/// An answer past the limit on entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is too long: the limit is {MAX_ENTRY_CHARS} characters.")]
pub struct TooLong;

/// An input as a game sees it, once the engine has dealt with the typing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    /// What was handed in, which is never empty.
    Answer(Result<&'a str, TooLong>),
    /// A key that the game deals with itself, and that is not added to the entry.
    Key(char),
    /// The player has begun to erase what they typed.
    TakeBack,
    Skip,
    Hint(Option<&'a str>),
    Pause,
    /// Any key or line, even an empty one. It comes only while the game offers it.
    Proceed,
}

/// The part of a game that is its own. The engine keeps the clock, the entry and the log.
pub trait Game {
    /// Something that happened. Banners, plain lines and effects are all made from these.
    type Event;

    /// The character that the key `c` adds to `entry`, if any.
    fn key(&self, entry: &str, c: char) -> Option<char>;

    /// Whether `entry` is handed in without Enter.
    fn takes_at_once(&self, _entry: &str) -> bool {
        false
    }

    /// Whether this game has a move, such as a skip or a hint, that not all games have.
    fn offers(&self, _action: Action) -> bool {
        false
    }

    fn apply(&mut self, now: Millis, action: Action, entry: &mut String) -> Vec<Self::Event>;

    /// When it next changes by itself.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// Makes that change. Afterwards the game must be over, or have moved its deadline on.
    fn expire(&mut self, _now: Millis, _entry: &mut String) -> Vec<Self::Event> {
        Vec::new()
    }

    /// How much of the time up to `now` counts as the round's.
    fn elapsed(&self, now: Millis) -> Millis {
        now
    }

    /// How it ended, if play has ended it.
    fn ending(&self) -> Option<Ending>;

    /// What it counts as if the player stops at `now`.
    fn ending_if_stopped(&self, _now: Millis) -> Ending {
        Ending::Abandoned
    }

    /// The figures that are the game's to know; the engine adds the ending and the time.
    fn summary(&self) -> Summary;
}
