//! One of a room's races, tied to the host's clock.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use rand::TryRng;
use rand::rngs::SysRng;

use super::limits::INPUTS_A_MESSAGE;
use super::message::{StartOrder, ToGuest};
use crate::engine::{Millis, Seed};
use crate::games::race::{MAX_PLAYERS, Members, Race, RaceFormat, RoomMember, SeatId};

pub struct LiveRace {
    pub race: Race,
    pub seed: Seed,
    /// From 0, in this room.
    pub number: usize,
    pub has_podium: bool,
    /// The seats whose rounds have gone to the host's history.
    pub kept: BTreeSet<SeatId>,
    has_handicap: bool,
    /// When the count-in began.
    opened: Instant,
    count_in: Millis,
    /// The countdown of each player who came late.
    late_seconds: BTreeMap<SeatId, u32>,
}

impl LiveRace {
    pub fn new(number: usize, seed: Seed, count_in: Duration, has_handicap: bool) -> Self {
        Self {
            race: Race::default(),
            seed,
            number,
            has_podium: false,
            kept: BTreeSet::new(),
            has_handicap,
            opened: Instant::now(),
            count_in: count_in.into(),
            late_seconds: BTreeMap::new(),
        }
    }

    pub fn now(&self) -> Millis {
        self.opened.elapsed().into()
    }

    pub fn has(&self, seat: SeatId) -> bool {
        self.race.round(seat).is_some()
    }

    pub fn awaits(&self, seat: SeatId) -> bool {
        self.race.round(seat).is_some_and(|round| !round.engine.is_over())
    }

    /// When to stop waiting for those still racing, or `None` if nobody is.
    pub fn waits_until(&self, patience: Duration) -> Option<Instant> {
        Some(self.opened + Duration::from(self.race.waits_until(patience.into())?))
    }

    /// Seats a member for the whole race.
    pub fn seat(&mut self, member: &RoomMember, format: &RaceFormat) {
        self.deal(member, format, self.count_in);
    }

    /// Seats a member who has missed the start, for the time left if the game has a countdown.
    pub fn seat_late(&mut self, member: &RoomMember, format: &RaceFormat) {
        let now = self.now();
        if now < self.count_in {
            self.seat(member, format);
        } else if let Some((seconds, shortened)) = format.for_time_left(now) {
            // Their count-in is as long as everyone's was, so they have `now` less to play.
            self.late_seconds.insert(member.seat, seconds);
            self.deal(member, &shortened, now + self.count_in);
        }
    }

    fn deal(&mut self, member: &RoomMember, format: &RaceFormat, go: Millis) {
        if self.race.seat_ids().len() < MAX_PLAYERS
            && let Ok(round) = format.deal(self.seed)
        {
            self.race.add(member.seat, member.player.clone(), round, go);
        }
    }

    pub fn set_targets(&mut self, members: &Members) {
        if self.has_handicap {
            self.race.handicap(|seat| members.paces(seat));
        }
    }

    /// Counts the standings towards each member's wins and targets, in place of earlier ones.
    pub fn record(&mut self, members: &mut Members) {
        for (seat, mut result) in self.race.results() {
            // A few seconds' play says too little to set a target by.
            result.pace = result.pace.filter(|_| !self.late_seconds.contains_key(&seat));
            members.record(self.number, seat, result);
        }
    }

    /// What starts a program that knows nothing of this race. A player who never got the start
    /// has seen no question, so they lose no time. One whose program died carries on.
    pub fn start_messages(&self, seat: Option<SeatId>) -> Vec<ToGuest> {
        let (now, seat) = (self.now(), seat.filter(|&seat| self.awaits(seat)));
        let resume_at = seat.and_then(|seat| self.race.clock(seat, now));
        let has_missed_count_in = now >= self.count_in && seat.is_some() && resume_at.is_none();
        let order = StartOrder {
            seed: self.seed,
            plays: seat.is_some(),
            count_in: if has_missed_count_in { self.count_in } else { self.count_in - now },
            seconds: seat.and_then(|seat| self.late_seconds.get(&seat).copied()),
            resume_at,
        };
        let round = seat.and_then(|seat| self.race.round(seat));
        let inputs = round.map_or(&[][..], |round| round.engine.log());
        let earlier = inputs.chunks(INPUTS_A_MESSAGE).map(|some| ToGuest::Earlier(some.into()));
        earlier.chain([ToGuest::Start(order)]).collect()
    }
}

/// A seed that nobody could have practised, and never the last one: a seed names its race.
pub fn seed_after(last: Seed) -> Seed {
    let drawn = SysRng.try_next_u64().map(Seed::short).ok();
    drawn.filter(|&seed| seed != last).unwrap_or(Seed(last.0.wrapping_add(1)))
}
