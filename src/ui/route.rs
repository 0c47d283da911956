//! Where the player can go, as data, so that no screen needs to know another.

use super::jobs::Later;
use super::keys::KeyHint;
use crate::coach::Class;
use crate::engine::Seed;
use crate::games::ladder::Climb;
use crate::games::{GameKind, Player, Round};
use crate::room::Place;
use crate::session::{Haunting, Launch, Request, Session, SessionError, Statistics};
use crate::store::{HistoryRow, SaveResult, SavedRound};

/// A screen, and what it opens with.
#[derive(Clone)]
pub enum Route {
    Title(Request),
    Options(GameKind),
    /// Asks a new player where to start.
    Welcome,
    /// The map, and perhaps at once the card of the stage at a place on it.
    Ladder(Box<Climb>, Option<(usize, Option<Seed>)>),
    /// The card of the stage at this place on the open ladder.
    Stage(usize, Option<Seed>),
    Play(Box<Launch>),
    /// The ways to race.
    Races,
    Room(Place),
    Ghosts(Box<Haunting>),
    Results(Box<FinishedRound>),
    Watch(Box<SavedRound>),
    Watched(Box<SavedRound>),
    Review(Box<Round>),
    /// The review of a game that may be someone else's.
    PastReview(Box<SavedRound>),
    Class(Box<Class>),
    Stats(Box<Statistics>, usize),
    Games(Vec<HistoryRow>, usize),
    Players(Vec<Player>),
    Help(HelpTopic),
    /// Wherever a job leads, or else why it can't.
    Waiting(Later<Result<Route, String>>),
}

/// A round that is over, and on its way to the history.
#[derive(Clone)]
pub struct FinishedRound {
    pub launch: Launch,
    pub round: Round,
    pub saved: Later<Option<SaveResult>>,
}

#[derive(Clone)]
pub struct HelpTopic {
    pub text: String,
    pub keys: Vec<KeyHint>,
}

impl Route {
    pub fn play(launch: Launch) -> Self {
        Self::Play(Box::new(launch))
    }

    /// The statistics under the rules last played.
    pub fn stats(session: &Session) -> Result<Self, SessionError> {
        Ok(Self::Stats(session.statistics(None)?.into(), 0))
    }

    /// The player's past games, with the one at `picked` picked.
    pub fn games(session: &Session, picked: usize) -> Result<Self, SessionError> {
        Ok(Self::Games(session.own_games(picked)?, picked))
    }
}

/// Where to go after an action.
pub enum Go {
    Stay,
    Open(Route),
    Replace(Route),
    Help,
    /// To the screen beneath, or out of the game if there is none.
    Back,
    Quit,
}
