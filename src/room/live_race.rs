//! One of a room's races, tied to the host's clock.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::limits::INPUTS_A_MESSAGE;
use super::message::{StartOrder, ToGuest};
use crate::engine::{Millis, Seed};
use crate::games::race::{
    Lane, MAX_PLAYERS, Members, Presence, Race, RaceFormat, RoomMember, SeatId,
};
use crate::session::random_seed;

pub struct LiveRace {
    pub race: Race,
    pub format: RaceFormat,
    /// Whether the room's work is still what this is a race of.
    pub is_of_the_work: bool,
    pub seed: Seed,
    /// From 0, in this room.
    pub number: usize,
    pub has_podium: bool,
    has_handicap: bool,
    /// When the count-in began.
    opened: Instant,
    count_in: Millis,
    /// The shorter format of each player who came late.
    late_formats: BTreeMap<SeatId, RaceFormat>,
}

impl LiveRace {
    pub fn new(
        number: usize,
        format: RaceFormat,
        seed: Seed,
        count_in: Duration,
        has_handicap: bool,
    ) -> Self {
        Self {
            race: Race::default(),
            has_handicap: has_handicap && !format.is_test(),
            format,
            is_of_the_work: true,
            seed,
            number,
            has_podium: false,
            opened: Instant::now(),
            count_in: count_in.into(),
            late_formats: BTreeMap::new(),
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

    /// Seats a member for a whole round, however long ago the others began theirs.
    pub fn seat(&mut self, member: &RoomMember) {
        let now = self.now();
        let go = if now < self.count_in { self.count_in } else { now + self.count_in };
        let format = self.late_formats.get(&member.seat).unwrap_or(&self.format);
        if self.race.seat_ids().len() < MAX_PLAYERS
            && let Ok(round) = format.deal(self.seed)
        {
            self.race.add(member.seat, member.player.clone(), round, go);
        }
        if let Some(seat) = self.race.seat(member.seat) {
            seat.set_connected(member.presence == Presence::Here);
        }
    }

    /// Seats a member who has missed the start, for the time left if the game has a countdown.
    pub fn seat_late(&mut self, member: &RoomMember) {
        let now = self.now();
        if now >= self.count_in {
            // Their count-in is as long as everyone's was, so they have `now` less to play.
            let Some(shortened) = self.format.for_time_left(now) else { return };
            self.late_formats.insert(member.seat, shortened);
        }
        self.seat(member);
    }

    pub fn set_targets(&mut self, members: &Members) {
        if self.has_handicap {
            self.race.handicap(|seat| members.paces(seat));
        }
    }

    /// Counts the standings towards each member's wins and targets, in place of earlier ones.
    pub fn record(&mut self, members: &mut Members) {
        // A win would give a mark away.
        if self.format.is_test() {
            return;
        }
        for (seat, mut result) in self.race.results() {
            // A latecomer's few seconds say too little to set a target by.
            if self.late_formats.contains_key(&seat) || !self.is_of_the_work {
                result.pace = None;
            }
            members.record(self.number, seat, result);
        }
    }

    /// `lanes` as the player in `seat` may have them. In a test, no other mark leaves the host.
    pub fn lanes_for(&self, seat: Option<SeatId>, lanes: &[Lane]) -> Vec<Lane> {
        match self.format.is_test() {
            true => lanes.iter().map(|lane| lane.in_a_test_for(seat)).collect(),
            false => lanes.to_vec(),
        }
    }

    /// What starts a program that knows nothing of this race. A player who never got the start
    /// has seen no question, so they lose no time. One whose program died carries on.
    pub fn start_messages(&self, seat: Option<SeatId>) -> Vec<ToGuest> {
        let (now, seat) = (self.now(), seat.filter(|&seat| self.awaits(seat)));
        let resume_at = seat.and_then(|seat| self.race.clock(seat, now));
        let has_missed_count_in = now >= self.count_in && seat.is_some() && resume_at.is_none();
        let late_format = seat.and_then(|seat| self.late_formats.get(&seat));
        let order = StartOrder {
            format: late_format.unwrap_or(&self.format).clone(),
            seed: self.seed,
            plays: seat.is_some(),
            count_in: if has_missed_count_in { self.count_in } else { self.count_in - now },
            resume_at,
        };
        let round = seat.and_then(|seat| self.race.round(seat));
        let inputs = round.map_or(&[][..], |round| round.engine.log());
        let earlier = inputs.chunks(INPUTS_A_MESSAGE).map(|some| ToGuest::Earlier(some.into()));
        earlier.chain([ToGuest::Start(order)]).collect()
    }
}

/// A seed that nobody could have practised, and none of those `used`: a seed names its race.
pub fn unused_seed(used: &[Seed]) -> Seed {
    let mut seed = random_seed();
    while used.contains(&seed) {
        seed = Seed(seed.0.wrapping_add(1));
    }
    seed
}
