//! What the storm does by itself: waves begin and end, and meteors come and land.

use super::state::{Storm, WavePhase};
use crate::engine::{Ending, Millis};
use crate::games::storm::clock::ticks;
use crate::games::storm::event::Event;
use crate::games::storm::meteor::{LANES, MeteorKind};
use crate::games::storm::points::Streak;
use crate::games::storm::sky::{FallingMeteor, TOP};
use crate::games::storm::wave::Wave;

const BREATHER: Millis = Millis(2500);

/// After a landing every meteor goes back up by a third of the sky.
const PUSH_BACK_PARTS: u64 = 3;
/// They then wait this long, while the player reads the answer.
const LANDING_REST: Millis = Millis(1500);

/// From this streak on, a quick player is kept supplied with a second meteor to read ahead to.
const READ_AHEAD_STREAK: usize = 3;

/// Where a meteor starts.
#[derive(Clone, Copy)]
pub enum LaunchPoint {
    Top,
    At { lane: usize, height: u32 },
}

impl Storm {
    pub(super) fn begin_wave(&mut self) -> Vec<Event> {
        if self.phase != WavePhase::Opening {
            let number = self.wave.number + 1;
            self.wave = Wave::new(&self.rules, self.seed, number, || self.dealer.deal(number));
        }
        self.phase = WavePhase::Falling;
        vec![Event::WaveBegan(self.wave.number)]
    }

    pub(super) fn is_wave_over(&self) -> bool {
        self.wave.to_come() == 0 && self.sky.meteors().is_empty()
    }

    pub(super) fn end_wave(&mut self, now: Millis) -> Vec<Event> {
        let ended = Event::WaveEnded(self.wave.tally);
        if self.wave.number >= self.rules.last_wave() {
            self.phase = WavePhase::Over(Ending::Completed);
            return vec![ended, Event::Survived];
        }
        self.phase = WavePhase::Breather { until: now + BREATHER };
        vec![ended]
    }

    /// When the next meteor comes: after the gap, or sooner if the player has too few to work on.
    pub(super) fn arrival(&self) -> Option<Millis> {
        self.wave.next_kind().filter(|&kind| self.sky.has_room_for(kind))?;
        let wanted = if self.quick && self.streak.0 >= READ_AHEAD_STREAK { 2 } else { 1 };
        let (clock, is_short) = (&self.sky.clock, self.sky.meteors().len() < wanted);
        Some(if is_short { clock.runs_from() } else { clock.when(self.next_arrival) })
    }

    pub(super) fn arrive(&mut self, now: Millis) -> Vec<Event> {
        let Some(kind) = self.wave.take_kind() else { return Vec::new() };
        self.next_arrival = self.sky.clock.read(now) + ticks(self.wave.gap);
        let start = if kind.is_boss() {
            LaunchPoint::At { lane: LANES / 2, height: TOP }
        } else {
            LaunchPoint::Top
        };
        let sighted = (kind != MeteorKind::Plain).then_some(Event::Sighted(kind));
        sighted.into_iter().chain(self.launch(kind, start, None, now)).collect()
    }

    /// Puts the wave's next question in the sky, on a meteor with a new id unless one is given.
    pub(super) fn launch(
        &mut self,
        kind: MeteorKind,
        start: LaunchPoint,
        id: Option<usize>,
        now: Millis,
    ) -> Option<Event> {
        let (question, its_lane) = self.wave.take_question()?;
        let (lane, height) = match start {
            LaunchPoint::Top => (its_lane, TOP),
            LaunchPoint::At { lane, height } => (lane, height),
        };
        let (turn, fall) = (self.log.ask(question.clone(), now), self.wave.fall_of(kind));
        let falling = FallingMeteor {
            id: id.unwrap_or(turn),
            kind,
            question,
            turn,
            lane: self.sky.free_lane_near(lane),
            lands_at: self.sky.landing_from(height, fall, now),
            fall,
        };
        let incoming = Event::Incoming(self.sky.meteor_at(&falling, now).into());
        self.sky.add(falling);
        Some(incoming)
    }

    pub(super) fn land(&mut self, now: Millis, entry: &mut String) -> Vec<Event> {
        let Some(falling) = self.sky.take(|_| true) else { return Vec::new() };
        let meteor = self.sky.meteor_at(&falling, now);
        self.log.land(falling.turn, now);
        self.wave.release(falling.kind);
        self.wave.tally.landed += 1;
        self.streak = Streak::default();
        self.lives = self.lives.saturating_sub(1);
        self.last_landed = Some((now, meteor.clone()));
        // Half an answer to what has landed would spoil the next shot.
        let begun =
            |other: &FallingMeteor| other.question.answer_text().starts_with(entry.as_str());
        if !self.sky.meteors().iter().any(begun) {
            entry.clear();
        }
        let distance = ticks(Millis(self.wave.fall.0 / PUSH_BACK_PARTS));
        self.sky.clock.push_back(now, distance, LANDING_REST);
        if self.lives == 0 {
            // An endless storm always ends this way, so only one with a number of waves is lost.
            let has_goal = self.rules.waves.is_some();
            self.phase = WavePhase::Over(if has_goal { Ending::Lost } else { Ending::Completed });
        }
        vec![Event::Landed { meteor: meteor.into(), lives: self.lives }]
    }
}
