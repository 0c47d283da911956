//! What the player does to the storm: shots and bombs.

use super::state::Storm;
use super::waves::LaunchPoint;
use crate::engine::Millis;
use crate::games::storm::event::{Event, Refusal};
use crate::games::storm::gun::Shot;
use crate::games::storm::meteor::MeteorKind;
use crate::games::storm::points::{Streak, hit_points};
use crate::games::storm::sky::{FallingMeteor, TOP};
use crate::questions::{Reading, Verdict};

/// A hit is quick if it took at most a third of the gap between meteors.
const QUICK_HITS_PER_GAP: u64 = 3;

/// Shards are thrown up at least this high, so that a late hit isn't worse than none.
const LOWEST_SHARD: u32 = TOP * 2 / 3;

/// How long the sky stays clear after a bomb.
const BOMB_REST: Millis = Millis(700);

impl Storm {
    /// Fires `text` now, or when the jam clears.
    pub(super) fn shoot(&mut self, now: Millis, text: &str) -> Result<Vec<Event>, Refusal> {
        let reading = Reading::under(self.version, text, self.rules.asks_fractions())
            .ok_or(Refusal::NotANumber)?;
        let shot = Shot { typed: text.into(), reading, at: now };
        let grades = || self.sky.meteors().iter().map(|it| shot.grade(self.version, &it.question));
        if let Some(other_form) = grades().find_map(Result::err)
            && !grades().any(|grade| grade == Ok(Verdict::Correct))
        {
            return Err(other_form.into());
        }
        self.gun.load(shot)?;
        Ok(if self.jammed_until(now).is_some() { Vec::new() } else { self.fire(now) })
    }

    pub(super) fn fire(&mut self, now: Millis) -> Vec<Event> {
        let Some(shot) = self.gun.fire() else { return Vec::new() };
        let is_target = |falling: &FallingMeteor| {
            shot.grade(self.version, &falling.question) == Ok(Verdict::Correct)
                && self.log.was_in_sight(falling, &shot)
        };
        match self.sky.take(is_target) {
            Some(falling) => self.hit(now, &shot, &falling),
            None => self.miss(now, shot),
        }
    }

    fn miss(&mut self, now: Millis, shot: Shot) -> Vec<Event> {
        // Just after a landing, a shot may well have been meant for what landed.
        let suspects = if self.last_landed(now).is_some() { &[] } else { self.sky.meteors() };
        self.log.miss(&shot, suspects);
        self.wave.tally.misses += 1;
        self.streak = Streak::default();
        self.gun.jam(now);
        vec![Event::Missed { typed: shot.typed }]
    }

    fn hit(&mut self, now: Millis, shot: &Shot, falling: &FallingMeteor) -> Vec<Event> {
        let is_spare_life = falling.kind == MeteorKind::Life && self.lives == self.rules.lives;
        let bonus = if falling.kind.is_boss() || is_spare_life { 2 } else { 1 };
        let worth = hit_points(&falling.question, self.wave.number, self.sky.height(falling, now));
        let points = worth * bonus * self.streak.multiplier();
        self.points += points;
        self.wave.tally.points += points;
        self.wave.tally.hits += 1;
        self.gun.hit();
        if self.sky.meteors().first().is_some_and(|lowest| lowest.lands_at < falling.lands_at) {
            self.log.cap_at_usual_time(shot);
        }
        self.quick = self.log.hit(falling.turn, shot).0 * QUICK_HITS_PER_GAP <= self.wave.gap.0;
        let hit = Event::Hit { meteor: self.sky.meteor_at(falling, now).into(), points };
        [vec![hit], self.lengthen_streak(), self.apply_special(now, falling)].concat()
    }

    fn lengthen_streak(&mut self) -> Vec<Event> {
        let before = self.streak.multiplier();
        self.streak.0 += 1;
        let mut events = Vec::new();
        if self.streak.multiplier() > before {
            events.push(Event::MultiplierRose(self.streak.multiplier()));
        }
        if self.rules.bombs && self.streak.earns_a_bomb() && self.bombs < Self::MAX_BOMBS {
            self.bombs += 1;
            events.push(Event::BombEarned);
        }
        events
    }

    /// Does what hitting a special or a boss does.
    fn apply_special(&mut self, now: Millis, hit: &FallingMeteor) -> Vec<Event> {
        let (lane, height) = (hit.lane, self.sky.height(hit, now));
        match hit.kind {
            MeteorKind::Split => {
                let height = height.max(LOWEST_SHARD);
                let shard = |lane| {
                    self.launch(MeteorKind::Shard, LaunchPoint::At { lane, height }, None, now)
                };
                let shards = [lane.saturating_sub(1), lane + 1].map(shard);
                std::iter::once(Event::Split).chain(shards.into_iter().flatten()).collect()
            }
            MeteorKind::Slow => {
                self.sky.clock.slow(now, self.wave.fall);
                vec![Event::Slowed]
            }
            MeteorKind::Life if self.lives < self.rules.lives => {
                self.lives += 1;
                vec![Event::Rebuilt { lives: self.lives }]
            }
            MeteorKind::Boss { done, links } if done + 1 < links => {
                let kind = MeteorKind::Boss { done: done + 1, links };
                Vec::from_iter(self.launch(
                    kind,
                    LaunchPoint::At { lane, height },
                    Some(hit.id),
                    now,
                ))
            }
            MeteorKind::Boss { .. } => vec![Event::BossDown],
            MeteorKind::Plain | MeteorKind::Shard | MeteorKind::Life => Vec::new(),
        }
    }

    /// Clears the sky for no points, and keeps the streak.
    pub(super) fn bomb(&mut self, now: Millis, entry: &mut String) -> Result<Vec<Event>, Refusal> {
        let left = self.bombs.checked_sub(1).ok_or(Refusal::NoBomb)?;
        let meteors: Vec<_> = self.meteors(now).collect();
        if meteors.is_empty() {
            return Err(Refusal::EmptySky);
        }
        self.bombs = left;
        for falling in self.sky.clear() {
            self.log.forget(falling.turn, now);
            self.wave.release(falling.kind);
        }
        // Whatever was typed or waiting was meant for a meteor that has gone.
        entry.clear();
        self.gun.unload();
        self.sky.clock.hold(now, BOMB_REST);
        Ok(vec![Event::Bombed(meteors)])
    }
}
