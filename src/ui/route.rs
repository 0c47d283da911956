//! Where the player can go, as data, so that no screen needs to know another.

use super::keys::KeyHint;
use crate::class::{Class, ClassName, Marks, Roster, Since};
use crate::coach::Skill;
use crate::engine::Seed;
use crate::games::ladder::Climb;
use crate::games::{Player, Replay, Round};
use crate::room::Room;
use crate::session::{Archive, Later, Plan, Profile, Request, SessionError, Statistics};
use crate::store::{HistoryRow, OptionsOf, SaveResult, SavedRound};

/// A screen, and what it opens with.
#[derive(Clone)]
pub enum Route {
    Title(Request),
    Options(OptionsOf),
    /// Asks a new player where to start.
    Welcome,
    /// The map, and perhaps at once the card of the stage at a place on it.
    Ladder(Box<Climb>, Option<(usize, Option<Seed>)>),
    /// The card of the stage at this place on the open ladder.
    Stage(usize, Option<Seed>),
    /// The card of a skill that Train is starting.
    NewSkill(Skill),
    Play(Box<Plan>, Box<Round>),
    /// The ways to race.
    Races,
    Room(Room),
    /// Which of these classes to open a room for.
    Teach(Vec<ClassName>),
    PickWork(WorkFor),
    /// A round, and the recorded players to race in it.
    Ghosts(Box<Plan>, Box<Round>, Vec<(Player, Replay)>),
    Results(Box<FinishedRound>),
    Watch(Box<SavedRound>),
    Watched(Box<SavedRound>),
    Review(Box<Round>),
    /// The review of a game that may be someone else's.
    PastReview(Box<SavedRound>),
    Class(Box<Class>, ClassScope),
    Marks(Box<Marks>, ClassScope),
    Stats(Box<Statistics>, StatsTab),
    Games(Vec<HistoryRow>, usize),
    /// The list, and who is picked in it.
    Players(Roster, Player),
    HandIn,
    Help(HelpTopic),
    /// Wherever a job leads, or else why it can't.
    Waiting(Later<Result<Route, String>>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum StatsTab {
    Progress,
    Tables,
    Scores,
}

/// Where the work that a host picks is to go.
#[derive(Clone)]
pub enum WorkFor {
    Room(Room),
    NewRoom(NewRoom),
}

/// A room for a lesson, before it is opened.
#[derive(Clone)]
pub struct NewRoom {
    pub class: Option<ClassName>,
    /// Whether the host plays too.
    pub plays: bool,
    pub leaders_only: bool,
}

/// A round that is over, and on its way to the history.
#[derive(Clone)]
pub struct FinishedRound {
    pub plan: Plan,
    pub round: Round,
    pub saved: Later<Option<SaveResult>>,
}

/// Which pupils and days a class's screen shows.
#[derive(Clone, Default)]
pub struct ClassScope {
    pub class: Option<ClassName>,
    /// A place in [`Self::PERIODS`].
    pub period: usize,
    /// Every class on this computer.
    pub classes: Vec<ClassName>,
}

impl ClassScope {
    pub const PERIODS: [Option<Since>; 3] = [Some(Since::Days(7)), Some(Since::Days(28)), None];
}

#[derive(Clone)]
pub struct HelpTopic {
    pub text: String,
    pub keys: Vec<KeyHint>,
}

impl Route {
    pub fn play(profile: &Profile, plan: Plan) -> Result<Self, SessionError> {
        let round = profile.start(&plan)?;
        Ok(Self::Play(plan.into(), round.into()))
    }

    /// A round of `plan` against the high scores under its rules.
    pub fn ghosts(profile: &Profile, archive: &Archive, plan: Plan) -> Result<Self, SessionError> {
        let (round, ghosts) = (profile.start(&plan)?, archive.ghosts(&plan.rules)?);
        Ok(Self::Ghosts(plan.into(), round.into(), ghosts))
    }

    pub fn teach(archive: &Archive) -> Result<Self, SessionError> {
        Ok(Self::Teach(archive.classes()?))
    }

    pub fn class(archive: &Archive, scope: ClassScope) -> Result<Self, SessionError> {
        let class = archive.class(scope.class.as_ref(), ClassScope::PERIODS[scope.period])?;
        Ok(Self::Class(class.into(), ClassScope { classes: archive.classes()?, ..scope }))
    }

    /// Every mark that the class has had, whatever days `scope` has.
    pub fn marks(archive: &Archive, scope: ClassScope) -> Result<Self, SessionError> {
        Ok(Self::Marks(archive.marks(scope.class.as_ref(), None)?.into(), scope))
    }

    /// The statistics under the rules last played.
    pub fn stats(profile: &Profile) -> Result<Self, SessionError> {
        Self::stats_under(profile, None, StatsTab::Progress)
    }

    /// Those under the rules with this `key`, or the last played if no round of them is left.
    pub fn stats_under(
        profile: &Profile,
        key: Option<&str>,
        tab: StatsTab,
    ) -> Result<Self, SessionError> {
        let stats = profile.statistics(key).or_else(|_| profile.statistics(None))?;
        Ok(Self::Stats(stats.into(), tab))
    }

    /// The player's past games, with the one at `picked` picked.
    pub fn games(profile: &Profile, picked: usize) -> Result<Self, SessionError> {
        Ok(Self::Games(profile.games(picked)?, picked))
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
