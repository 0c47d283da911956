//! The host's side of a room: who is connected, the race in play, and who is told what.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::admission::Id;
use super::connection::Link;
use super::limits::Timing;
use super::live_race::{LiveRace, seed_after};
use super::message::{Encoded, JoinRefusal, Lobby, Reply, ToGuest, ToHost};
use super::news::{Closed, News, NewsBuilder, Tell};
use crate::engine::Seed;
use crate::games::race::{Race, RaceFormat, Roster};
use crate::games::{Player, Round};
use crate::settings::to_changes;

/// The host's own player.
pub const OWN: Id = 0;

/// How often a race is run on by the host's clock, within the time that an input may be late.
const SETTLINGS: u32 = 10;

struct Peer {
    player: Player,
    /// The host's own player has none.
    link: Option<Link>,
    seat: Option<usize>,
}

pub struct Server {
    format: RaceFormat,
    seed: Seed,
    timing: Timing,
    roster: Roster,
    peers: BTreeMap<Id, Peer>,
    live: Option<LiveRace>,
    /// As it was last sent, but for the host's choices.
    lobby: Lobby,
    lobby_changed: bool,
    next_batch: Instant,
    news_builder: NewsBuilder,
    tell: Tell,
}

impl Server {
    pub fn new(
        format: RaceFormat,
        seed: Seed,
        player: Option<Player>,
        lobby: Lobby,
        timing: Timing,
        tell: Tell,
    ) -> Self {
        let mut roster = Roster::default();
        let player = player.and_then(|player| roster.admit(player));
        let own = player.clone().map(|player| (OWN, Peer { player, link: None, seat: None }));
        Self {
            news_builder: NewsBuilder::enter(format.clone(), player, &tell),
            peers: own.into_iter().collect(),
            live: None,
            lobby_changed: true,
            next_batch: Instant::now(),
            format,
            seed,
            timing,
            roster,
            lobby,
            tell,
        }
    }

    pub fn admit(&mut self, id: Id, asked: Player, link: Link) {
        let Some(player) = self.roster.admit(asked) else {
            return link.send(&Encoded::of(&Reply::Refused(JoinRefusal::Full)));
        };
        let rules = self.format.rules();
        let (game, rules) = (rules.kind().to_string(), to_changes(rules.changes()));
        let preset = self.format.origin().preset;
        link.send(&Encoded::of(&Reply::Welcome { player: player.clone(), game, rules, preset }));
        self.peers.insert(id, Peer { player, link: Some(link), seat: None });
        self.lobby_changed = true;
    }

    pub fn hear(&mut self, id: Id, message: ToHost) {
        let Some(peer) = self.peers.get(&id) else { return };
        match (message, &mut self.live, peer.seat) {
            (ToHost::Pace(pace), live, _) => {
                self.roster.bring(&peer.player, pace);
                // The last to join learns the rules only as the count-in starts.
                if let Some(live) = live.as_mut().filter(|live| Instant::now() < live.go) {
                    live.aim(&self.roster);
                }
            }
            (ToHost::Move(seed, played), Some(live), Some(seat)) if seed == live.seed => {
                live.race.play(seat, played, live.now());
            }
            (ToHost::Move(..), ..) => {}
        }
    }

    pub fn lose(&mut self, id: Id) {
        let Some(peer) = self.peers.remove(&id) else { return };
        self.roster.lose(&peer.player);
        if let Some((live, seat)) = self.live.as_mut().zip(peer.seat) {
            live.race.lose(seat);
        }
        self.lobby_changed = true;
    }

    pub fn remove(&mut self, player: &Player) {
        if self.peers.get(&OWN).is_some_and(|own| own.player == *player) {
            return;
        }
        let removed = self.peers.extract_if(.., |_, peer| peer.player == *player);
        removed.filter_map(|(_, peer)| peer.link).for_each(|link| {
            link.send(&Encoded::of(&ToGuest::Removed));
        });
        self.roster.remove(player);
        if let Some(live) = &mut self.live {
            live.race.remove(player);
        }
        self.lobby_changed = true;
    }

    pub fn set_handicap(&mut self, on: bool) {
        (self.lobby.handicap, self.lobby_changed) = (on, true);
    }

    pub fn start(&mut self) {
        if self.live.is_some() || self.peers.is_empty() {
            return;
        }
        let (seed, handicap) = (self.seed, self.lobby.handicap);
        let Ok(round) = self.format.deal(seed) else { return };
        let players = self.peers.values().map(|peer| peer.player.clone()).collect();
        let race = Race::new(&round, players, self.timing.race);
        self.peers.values_mut().zip(0..).for_each(|(peer, seat)| peer.seat = Some(seat));
        let own_seat = self.peers.get(&OWN).and_then(|own| own.seat);
        // Before anyone is told, so that no player's clock starts ahead of the host's.
        let go = Instant::now() + self.timing.count_in;
        let mut live =
            LiveRace { race, seed, go, handicap, not_to_keep: own_seat.into_iter().collect() };
        live.aim(&self.roster);
        self.live = Some(live);
        (self.seed, self.lobby.starts_at) = (seed_after(seed), None);
        self.send_lobby();
        let start = |seat| ToGuest::Start { seed, count_in: self.timing.count_in.into(), seat };
        for Peer { link, seat, .. } in self.peers.values() {
            link.iter().for_each(|link| link.send(&Encoded::of(&start(*seat))));
        }
        self.news_builder.hear(start(own_seat), &self.tell).ok();
        self.send_lanes();
    }

    pub fn end_race(&mut self) {
        if let Some(live) = &mut self.live {
            live.race.end(live.now());
        }
    }

    /// Does what is due, and says when to be called again if nothing happens first. Changes go out
    /// at once after a quiet spell, and otherwise in batches.
    pub fn catch_up(&mut self) -> Option<Instant> {
        if self.lobby.starts_at.is_some_and(|count| self.peers.len() >= count) {
            self.start();
        }
        if let Some(live) = &mut self.live {
            live.race.settle(live.now());
        }
        self.finish_if_over();
        let now = Instant::now();
        if self.lobby_changed || self.live.as_ref().is_some_and(|live| live.race.has_changes()) {
            if now < self.next_batch {
                return Some(self.next_batch);
            }
            self.next_batch = now + self.timing.batch;
            if self.lobby_changed {
                self.send_lobby();
            }
            self.send_lanes();
        }
        self.live.as_ref().map(|_| now + Duration::from(self.timing.race.late) / SETTLINGS)
    }

    /// Hangs up on every guest, and lets `see_off` wait for them. They get no podium for a race
    /// that is still going, so that each can finish their round.
    pub fn close(mut self, see_off: impl FnOnce(Vec<Id>)) {
        let guests = std::mem::take(&mut self.peers).into_keys().filter(|&id| id != OWN).collect();
        self.end_race();
        self.send_lanes();
        see_off(guests);
        (self.tell)(News::Closed(Closed::Left));
    }

    fn finish_if_over(&mut self) {
        if !self.live.as_ref().is_some_and(|live| live.race.is_over()) {
            return;
        }
        self.send_lanes();
        if let Some(LiveRace { mut race, .. }) = self.live.take() {
            self.roster.record(&race.standings(), |seat| race.round(seat).map(Round::summary));
        }
        self.send_lobby();
        self.send(ToGuest::Podium, |peer| peer.seat.is_some());
        self.peers.values_mut().for_each(|peer| peer.seat = None);
    }

    fn send_lobby(&mut self) {
        self.lobby.members = self.roster.members().cloned().collect();
        (self.lobby.racing, self.lobby_changed) = (self.live.is_some(), false);
        self.send(ToGuest::Lobby(self.lobby.clone()), |_| true);
    }

    fn send_lanes(&mut self) {
        let Some(live) = self.live.as_mut().filter(|live| live.race.has_changes()) else { return };
        let lanes = live.race.changes();
        lanes.iter().filter_map(|lane| live.hand_over(lane)).for_each(&self.tell);
        self.send(ToGuest::Lanes(lanes), |peer| peer.seat.is_some());
    }

    /// To the guests that it is `meant_for`, and to the host's own screen.
    fn send(&mut self, message: ToGuest, meant_for: fn(&Peer) -> bool) {
        let (line, peers) = (Encoded::of(&message), self.peers.values());
        let links = peers.filter(|peer| meant_for(peer)).filter_map(|peer| peer.link.as_ref());
        links.for_each(|link| link.send(&line));
        self.news_builder.hear(message, &self.tell).ok();
    }
}
