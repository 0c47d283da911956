//! Turning the host's messages into news. Every player has one of these, the host too, so every
//! screen is made from the same messages.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::closed::{Closed, JoinError};
use super::limits::MAX_COUNT_IN;
use super::message::{StartOrder, ToGuest, Welcome};
use super::news::{Inbox, News, RaceStart};
use crate::config::presets;
use crate::engine::Timed;
use crate::engine::text::printable;
use crate::games::race::{Lane, MAX_KEYS, MAX_PLAYERS, RaceFormat, Resume, SeatId, Standings};
use crate::games::{GameKind, Mode};

pub struct NewsBuilder {
    inbox: Arc<Inbox>,
    format: Option<RaceFormat>,
    earlier: Vec<Timed>,
    lanes: BTreeMap<SeatId, Lane>,
    has_podium: bool,
}

impl NewsBuilder {
    /// A player in the host's process is given the `format`. A guest reads it from the welcome.
    pub fn new(inbox: Arc<Inbox>, format: Option<RaceFormat>) -> Self {
        Self { inbox, format, earlier: Vec::new(), lanes: BTreeMap::new(), has_podium: false }
    }

    /// How many inputs have come for the round that is about to be resumed.
    pub fn earlier_inputs(&self) -> usize {
        self.earlier.len()
    }

    /// An error means that the player is no longer in the room.
    pub fn hear(&mut self, message: ToGuest) -> Result<(), Closed> {
        match message {
            ToGuest::Wait => self.inbox.update(|status| status.is_waiting = true),
            ToGuest::Welcome(welcome) => self.enter(welcome)?,
            ToGuest::Lobby(lobby) if lobby.members.len() <= MAX_PLAYERS => {
                self.inbox.update(|status| status.lobby = lobby);
            }
            ToGuest::Earlier(inputs) if self.earlier.len() <= MAX_KEYS => {
                self.earlier.extend(inputs);
            }
            ToGuest::Lobby(_) | ToGuest::Earlier(_) => return Err(Closed::Garbled),
            ToGuest::Start(order) => {
                let start = self.start(order).ok_or(Closed::Garbled)?;
                self.post(News::Start(start));
            }
            ToGuest::AllLanes(lanes) => {
                self.lanes.clear();
                self.hear(ToGuest::Lanes(lanes))?;
            }
            ToGuest::Lanes(lanes) => {
                self.lanes.extend(lanes.into_iter().map(|lane| (lane.seat, lane)));
                if self.lanes.len() > MAX_PLAYERS {
                    return Err(Closed::Garbled);
                }
                self.post(News::Lanes(self.standings()));
            }
            // A guest who reconnects is told again.
            ToGuest::Podium if self.has_podium => {}
            ToGuest::Podium => {
                self.has_podium = true;
                self.post(News::Podium(self.standings()));
            }
            ToGuest::Goodbye(why) => return Err(why.into()),
        }
        Ok(())
    }

    fn post(&self, news: News) {
        self.inbox.post(news);
        self.inbox.update(|status| {
            let own = status.seat.and_then(|seat| self.lanes.get(&seat));
            status.has_standings = self.has_podium && !own.is_some_and(Lane::is_unfinished);
        });
    }

    fn enter(&mut self, welcome: Welcome) -> Result<(), JoinError> {
        let format = self.format.take().map_or_else(|| read_format(&welcome), Ok)?;
        self.format = Some(format.clone());
        self.earlier.clear();
        self.inbox.update(|status| {
            (status.format, status.seat) = (Some(format), welcome.seat);
            (status.is_waiting, status.is_reconnecting) = (false, false);
        });
        Ok(())
    }

    fn start(&mut self, order: StartOrder) -> Option<RaceStart> {
        let count_in = Some(Duration::from(order.count_in)).filter(|it| *it <= MAX_COUNT_IN)?;
        let format = self.format.as_ref()?;
        let round = match order.seconds {
            Some(seconds) => format.lasting(seconds).ok()?.deal(order.seed).ok()?,
            None => format.deal(order.seed).ok()?,
        };
        let inputs = std::mem::take(&mut self.earlier);
        let resume = order.resume_at.map(|clock| Resume { inputs, clock });
        self.lanes.clear();
        self.has_podium = false;
        Some(RaceStart { round, go: Instant::now() + count_in, plays: order.plays, resume })
    }

    fn standings(&self) -> Standings {
        self.lanes.values().cloned().collect()
    }
}

/// The host's rules, checked like any others.
fn read_format(Welcome { game, rules, preset, .. }: &Welcome) -> Result<RaceFormat, JoinError> {
    let unplayable = |error: &dyn ToString| JoinError::Rules(printable(&error.to_string()));
    let defaults = game.parse::<GameKind>().map_err(|error| unplayable(&error))?.defaults();
    let rules = defaults.with(rules).map_err(|error| unplayable(&error))?;
    // Any other name means something only in the host's config file.
    let preset = preset.clone().filter(|name| presets::BUILT_IN.contains(&name.as_str()));
    Ok(RaceFormat::new(rules, Mode::Seeded).map_err(|error| unplayable(&error))?.called(preset))
}
