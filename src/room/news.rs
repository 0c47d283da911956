//! What a room tells its front end. A host hears what its guests hear, made from the same messages.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::limits::MAX_COUNT_IN;
use super::message::{Lobby, ToGuest};
use crate::games::race::{Lane, MAX_PLAYERS, RaceFormat, Standings};
use crate::games::{Player, Round};

#[derive(Clone, Debug)]
pub enum News {
    /// The first news, unless joining fails. The name may have gained a number, and a host who
    /// only watches has none.
    Entered {
        player: Option<Player>,
        format: RaceFormat,
    },
    /// Someone else has come, or was here first. The lobby that has them follows.
    Joined(Player),
    /// Someone else has dropped, left or been removed.
    Left(Player),
    Lobby(Lobby),
    Start(RaceStart),
    Lanes(Standings),
    /// For the host alone: a guest's round is over, and is to be kept under their name.
    Keep {
        player: Player,
        round: Round,
    },
    /// The race is over, even for a player whose own round is not. The lobby with the new tally
    /// has come just before.
    Podium(Standings),
    /// The last news. A round in play can still be finished, and the program can exit without
    /// losing anything that it sent.
    Closed(Closed),
}

#[derive(Clone, Debug)]
pub struct RaceStart {
    pub round: Round,
    /// When the count-in ends, and the round's clock starts.
    pub go: Instant,
    /// Which lane is the player's own. A host who only watches has none.
    pub seat: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Closed {
    #[error("you left the room")]
    Left,
    #[error("the host removed you from the room")]
    Removed,
    #[error("the host has gone, or the connection was lost")]
    HostGone,
    #[error("the host sent something that is no part of a race")]
    Garbled,
    #[error(transparent)]
    NotJoined(#[from] JoinError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    #[error("can't find `{address}`: {cause}; an address is HOST:PORT")]
    Address { address: String, cause: String },
    #[error(
        "can't reach a room at {address}: {cause}. Check that the room is still open and that you \
         are on the host's network. A firewall on the host may be in the way, and school or guest \
         Wi-Fi often keeps devices from reaching each other"
    )]
    Unreachable { address: String, cause: String },
    #[error("what answers at {0} is not a Reckon room")]
    NotARoom(String),
    #[error("that is the wrong code for this room; the host gets a new one each time")]
    WrongCode,
    #[error("the room has had too many wrong codes; try again in a minute")]
    TooManyGuesses,
    #[error("the room is full: it holds {MAX_PLAYERS} players")]
    Full,
    #[error("the host has an older version of Reckon, so the host should upgrade")]
    HostIsOlder,
    #[error("the host has a newer version of Reckon, so you should upgrade")]
    HostIsNewer,
    #[error("the host's rules can't be played here ({0}), so you should upgrade Reckon")]
    Rules(String),
}

pub type Tell = Box<dyn Fn(News) + Send>;

/// Turns the host's messages into news.
pub struct NewsBuilder {
    format: RaceFormat,
    player: Option<Player>,
    present: BTreeMap<String, Player>,
    lanes: BTreeMap<usize, Lane>,
}

impl NewsBuilder {
    pub fn enter(format: RaceFormat, player: Option<Player>, tell: &Tell) -> Self {
        tell(News::Entered { player: player.clone(), format: format.clone() });
        Self { format, player, present: BTreeMap::new(), lanes: BTreeMap::new() }
    }

    pub fn hear(&mut self, message: ToGuest, tell: &Tell) -> Result<(), Closed> {
        tell(match message {
            ToGuest::Lobby(lobby) if lobby.members.len() <= MAX_PLAYERS => {
                self.announce(&lobby, tell);
                News::Lobby(lobby)
            }
            ToGuest::Start { seed, count_in, seat } if Duration::from(count_in) <= MAX_COUNT_IN => {
                let go = Instant::now() + Duration::from(count_in);
                let round = self.format.deal(seed).map_err(|_| Closed::Garbled)?;
                self.lanes.clear();
                News::Start(RaceStart { round, go, seat })
            }
            ToGuest::Lanes(lanes) if lanes.iter().all(|lane| lane.seat < MAX_PLAYERS) => {
                self.lanes.extend(lanes.into_iter().map(|lane| (lane.seat, lane)));
                News::Lanes(self.standings())
            }
            ToGuest::Podium => News::Podium(self.standings()),
            ToGuest::Removed => return Err(Closed::Removed),
            _ => return Err(Closed::Garbled),
        });
        Ok(())
    }

    fn standings(&self) -> Standings {
        self.lanes.values().cloned().collect()
    }

    fn announce(&mut self, lobby: &Lobby, tell: &Tell) {
        let mut before = std::mem::take(&mut self.present);
        let present = lobby.members.iter().filter(|member| member.present);
        for player in present.map(|member| &member.player) {
            if before.remove(&player.key()).is_none() && self.player.as_ref() != Some(player) {
                tell(News::Joined(player.clone()));
            }
            self.present.insert(player.key(), player.clone());
        }
        before.into_values().for_each(|player| tell(News::Left(player)));
    }
}
