//! Between the front ends and everything else: turns a request, the settings, the history, today's
//! date and entropy into a game to play, and puts a finished game away.

mod label;
mod past;
mod plan;
mod request;
mod statistics;

use std::cell::OnceCell;

use jiff::ZonedDateTime;
pub use label::{label, sprint_label};
pub use past::GameRef;
pub use plan::{Drilling, Launch, fresh_seed};
pub use request::Request;
pub use statistics::{SKILL_ROUNDS, Statistics};

use crate::config::Config;
use crate::game::record::{self, Records};
use crate::game::setting::Fault;
use crate::game::{Engine, Input, Millis, Round};
use crate::history::{Choice, History, Player, Saved, Trouble};

const RFC_3339: &str = "%Y-%m-%dT%H:%M:%S%:z";

/// Why a command can't be carried out.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The flags, settings or input files are at fault.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    History(#[from] Trouble),
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault.message)
    }
}

/// One player's sitting.
pub struct Arcade {
    pub config: Config,
    history: History,
    /// The player that `--player` named, if it did.
    named: Option<Player>,
    /// Looked up when first needed, so that a game can paint before the history is opened.
    seat: OnceCell<Seat>,
    saving: bool,
    notes: Vec<String>,
    warned: bool,
}

/// Who is playing.
struct Seat {
    player: Player,
    choice: Choice,
    /// Why the history couldn't say, until the player has been told.
    trouble: Option<Trouble>,
}

impl Seat {
    fn find(history: &History, named: Option<&Player>) -> Self {
        let (known, trouble) = match history.find_player(named) {
            Ok(known) => (known, None),
            Err(trouble) => (None, Some(trouble)),
        };
        let newcomer = || (named.cloned().unwrap_or_default(), Choice::default());
        let (player, choice) = known.unwrap_or_else(newcomer);
        Self { player, choice, trouble }
    }
}

/// A game that is over and put away.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub launch: Launch,
    pub engine: Engine,
    /// `None` if it had no answers, saving is off, or saving failed.
    pub saved: Option<Saved>,
}

impl Arcade {
    pub fn new(config: Config, history: History, named: Option<Player>, saving: bool) -> Self {
        Self {
            config,
            history,
            named,
            seat: OnceCell::new(),
            saving,
            notes: Vec::new(),
            warned: false,
        }
    }

    fn seat(&self) -> &Seat {
        self.seat.get_or_init(|| Seat::find(&self.history, self.named.as_ref()))
    }

    /// Play goes on without history, and the player is told once.
    fn tolerate<T: Default>(&mut self, result: Result<T, Trouble>) -> T {
        result.unwrap_or_else(|trouble| {
            if !std::mem::replace(&mut self.warned, true) {
                self.note(format!("Games may not be saved: {trouble}."));
            }
            T::default()
        })
    }

    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// What the player has yet to be told.
    pub fn take_notes(&mut self) -> Vec<String> {
        let trouble = self.seat.get_mut().and_then(|seat| seat.trouble.take());
        self.tolerate(trouble.map_or(Ok(()), Err));
        std::mem::take(&mut self.notes)
    }

    pub fn player(&self) -> &Player {
        &self.seat().player
    }

    /// Everyone who has played here, and whoever is playing now.
    pub fn players(&mut self) -> Vec<Player> {
        let mut players = self.tolerate(self.history.players());
        if !players.contains(self.player()) {
            players.insert(0, self.player().clone());
        }
        players
    }

    pub fn switch_player(&mut self, player: Player) {
        if self.saving {
            self.tolerate(self.history.choose_player(&player));
        }
        self.seat = Seat::find(&self.history, Some(&player)).into();
        self.named = self.named.take().and(Some(player));
    }

    /// The sprint that this player last chose on the home screen.
    pub fn choice(&self) -> &Choice {
        &self.seat().choice
    }

    pub fn remember(&mut self, choice: Choice) {
        if choice != *self.choice() && self.saving {
            self.tolerate(self.history.remember_choice(self.player(), &choice));
        }
        if let Some(seat) = self.seat.get_mut() {
            seat.choice = choice;
        }
    }

    /// The records that `round` would have to beat.
    pub fn records(&mut self, round: &Round) -> Records {
        self.tolerate(self.history.records(self.player(), &record::rules_key(round)))
    }

    /// Ends a game at `at` if it is still going, and saves it. Every ending comes through here,
    /// ahead of any output, which might fail.
    pub fn finish(
        &mut self,
        launch: Launch,
        mut engine: Engine,
        at: Millis,
        piped: bool,
    ) -> Outcome {
        engine.apply(at, Input::End);
        if engine.is_full() {
            self.note("The round was ended at the limit of a million inputs.".into());
        }
        let saved = (self.saving && engine.summary().answers > 0).then(|| {
            let played_at = ZonedDateTime::now().strftime(RFC_3339).to_string();
            self.history.save(&engine, self.player(), &launch.label, &played_at, piped)
        });
        Outcome { saved: self.tolerate(saved.transpose()), launch, engine }
    }
}

#[cfg(test)]
pub mod tests;
