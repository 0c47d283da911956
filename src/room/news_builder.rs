//! Turning the host's messages into news. Every player has one of these, the host too, so every
//! screen is made from the same messages.

use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::closed::{Closed, JoinError};
use super::limits::MAX_COUNT_IN;
use super::message::{StartOrder, ToGuest};
use super::news::{Inbox, News, RaceStart};
use crate::config::presets;
use crate::engine::Timed;
use crate::engine::text::printable;
use crate::games::race::{Lane, MAX_KEYS, MAX_PLAYERS, Resume, Standings};
use crate::session::{Profile, Work};

pub struct NewsBuilder {
    inbox: Arc<Inbox>,
    /// The record of a guest on another computer. A player in the host's process has none here,
    /// and can trust what they are sent.
    guest: Option<Profile>,
    earlier: Vec<Timed>,
    standings: Standings,
    has_podium: bool,
}

impl NewsBuilder {
    pub fn new(inbox: Arc<Inbox>, guest: Option<Profile>) -> Self {
        Self {
            inbox,
            guest,
            earlier: Vec::new(),
            standings: Standings::default(),
            has_podium: false,
        }
    }

    /// How many inputs have come for the round that is about to be resumed.
    pub fn earlier_inputs(&self) -> usize {
        self.earlier.len()
    }

    /// An error means that the player is no longer in the room.
    pub fn hear(&mut self, message: ToGuest) -> Result<(), Closed> {
        match message {
            ToGuest::Wait => self.inbox.update(|status| status.is_waiting = true),
            ToGuest::Welcome(welcome) => {
                self.earlier.clear();
                self.inbox.update(|status| {
                    (status.seat, status.is_reconnecting) = (welcome.seat, false);
                });
            }
            ToGuest::Work(work) => self.set_work(work)?,
            ToGuest::Begin => self.inbox.post(News::Begin),
            // A front end may be waiting to leave until the host has its rounds.
            ToGuest::RoundReceived => self.inbox.update(|_| ()),
            ToGuest::Lobby(lobby) if lobby.members.len() <= MAX_PLAYERS => {
                self.inbox.update(|status| status.lobby = lobby.into());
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
                self.standings = Standings::default();
                self.hear(ToGuest::Lanes(lanes))?;
            }
            ToGuest::Lanes(changed) => {
                let all = changed.into_iter().chain(self.standings.lanes().iter().cloned());
                let standings: Standings = all.unique_by(|lane| lane.seat).collect();
                if standings.lanes().len() > MAX_PLAYERS {
                    return Err(Closed::Garbled);
                }
                self.set_standings(standings);
            }
            // A guest who reconnects is told again.
            ToGuest::Podium if self.has_podium => {}
            ToGuest::Podium => {
                self.has_podium = true;
                self.post(News::Podium(self.standings.clone()));
            }
            ToGuest::Goodbye(why) => return Err(why.into()),
        }
        Ok(())
    }

    /// Players in the host's process share one copy, and so are spared ranking the lanes.
    pub fn set_standings(&mut self, standings: Standings) {
        self.standings = standings.clone();
        self.post(News::Lanes(standings));
    }

    fn post(&self, news: News) {
        let is_lanes = matches!(news, News::Lanes(_));
        self.inbox.post(news);
        if self.has_podium || !is_lanes {
            self.inbox.update(|status| {
                let own = status.seat.and_then(|seat| self.standings.of_seat(seat));
                status.has_standings = self.has_podium && !own.is_some_and(Lane::is_unfinished);
            });
        }
    }

    fn set_work(&mut self, mut work: Work) -> Result<(), JoinError> {
        if let Some(profile) = &self.guest {
            work.keep_preset_if(is_built_in);
            let plan = profile.plan_of_work(&work);
            plan.map_err(|why| JoinError::Rules(printable(&why.to_string())))?;
        }
        self.inbox.update(|status| {
            // A guest who reconnects is told again, and that is no change.
            if status.work.as_deref() != Some(&work) {
                status.work = Some(work.into());
            }
            status.is_waiting = false;
        });
        Ok(())
    }

    fn start(&mut self, order: StartOrder) -> Option<RaceStart> {
        let StartOrder { mut format, seed, plays, count_in, resume_at } = order;
        let count_in = Duration::from(count_in);
        if count_in > MAX_COUNT_IN {
            return None;
        }
        if self.guest.is_some() {
            let preset = format.origin().preset.filter(|name| is_built_in(name));
            format = format.called(preset);
        }
        let (mut round, go) = (format.deal(seed).ok()?, Instant::now() + count_in);
        let inputs = std::mem::take(&mut self.earlier);
        if let Some(clock) = resume_at {
            let stored = self.guest.as_ref().and_then(|profile| profile.latest_race(seed));
            Resume { inputs, clock }.apply(&mut round, stored.as_ref());
        }
        (self.standings, self.has_podium) = (Standings::default(), false);
        let (is_test, is_resumed) = (format.is_test(), resume_at.is_some());
        Some(RaceStart { round, go, plays, is_test, is_resumed })
    }
}

/// Any other name of a preset means something only in the host's config file.
fn is_built_in(preset: &str) -> bool {
    presets::BUILT_IN.contains(&preset)
}
