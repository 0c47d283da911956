//! One player's way up a ladder: their stars, what is open, and where they are.

use itertools::Itertools;

use super::goal::{MOST_STARS, Stars};
use super::rank::LadderRank;
use super::stage::{Ladder, Stage};
use crate::engine::Summary;
use crate::settings::SettingError;

/// A stage, as it stands for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Rung {
    pub stage: Stage,
    /// The most that one round has earned.
    pub stars: Stars,
    pub is_open: bool,
    was_played: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Climb {
    /// The ladder's name.
    pub name: String,
    /// From the bottom up.
    pub rungs: Vec<Rung>,
}

impl Rung {
    fn add(&mut self, round: &Summary) {
        self.stars = self.stars.max(self.stage.stars(round));
        self.was_played = true;
    }
}

impl Climb {
    /// `best` has the best round of each stage in turn, or `None` if it has not been played.
    pub fn new(ladder: Ladder, best: &[Option<Summary>]) -> Self {
        let fresh = |stage| Rung { stage, stars: 0, is_open: false, was_played: false };
        let mut rungs = ladder.stages.into_iter().map(fresh).collect_vec();
        for (rung, best) in rungs.iter_mut().zip(best) {
            best.iter().for_each(|round| rung.add(round));
        }
        Self { name: ladder.name, rungs }.opened()
    }

    /// The climb with one more round of `stage`.
    pub fn after(&self, stage: &Stage, round: &Summary) -> Self {
        let mut climb = self.clone();
        let rung = climb.rungs.iter_mut().find(|rung| rung.stage.id == stage.id);
        rung.into_iter().for_each(|rung| rung.add(round));
        climb.opened()
    }

    fn opened(mut self) -> Self {
        let mut is_reached = true;
        for world in self.rungs.split_inclusive_mut(|rung| rung.stage.is_boss) {
            let is_beaten = world.last().is_some_and(|boss| boss.stars > 0);
            for rung in world {
                rung.is_open = is_reached || is_beaten || rung.stage.is_boss || rung.stars > 0;
                is_reached = rung.stars > 0 || (is_reached && rung.stage.is_optional());
            }
        }
        self
    }

    /// Each world's rungs, the boss last.
    pub fn worlds(&self) -> impl Iterator<Item = &[Rung]> {
        self.rungs.split_inclusive(|rung| rung.stage.is_boss)
    }

    /// Where in `rungs` the player is: past their highest star, and past any storm that they have
    /// tried. From the top, they go back to the highest of the open stages with the fewest stars.
    pub fn current(&self) -> usize {
        let start = self.rungs.iter().rposition(|rung| rung.stars > 0).map_or(0, |top| top + 1);
        let open = || self.rungs.iter().enumerate().filter(|(_, rung)| rung.is_open);
        let is_passed_by = |rung: &Rung| rung.stage.is_optional() && rung.was_played;
        let next = open().find(|&(place, rung)| place >= start && !is_passed_by(rung));
        let weakest = || open().rev().min_by_key(|(_, rung)| rung.stars);
        next.or_else(weakest).map_or(0, |(place, _)| place)
    }

    /// Where in `rungs` the stage above `stage` is, if that is open.
    pub fn next_after(&self, stage: &Stage) -> Option<usize> {
        let next = self.rungs.iter().position(|rung| rung.stage.id == stage.id)? + 1;
        self.rungs.get(next)?.is_open.then_some(next)
    }

    pub fn rank(&self) -> LadderRank {
        LadderRank::of(
            self.rungs.iter().map(|rung| rung.stars).sum(),
            self.rungs.len() * MOST_STARS,
        )
    }

    /// Where in `rungs` the stage with this id or name is, in any letter case. A part of a name will
    /// do, if only one has it.
    pub fn find(&self, typed: &str) -> Result<usize, SettingError> {
        let typed = typed.trim().to_lowercase();
        let ids = self.rungs.iter().map(|rung| rung.stage.id.word()).collect_vec();
        let names = || self.rungs.iter().map(|rung| rung.stage.name.to_lowercase());
        let place = (ids.iter().position(|id| *id == typed))
            .or_else(|| names().position(|name| name == typed))
            .or_else(|| names().positions(|name| name.contains(&typed)).exactly_one().ok());
        place
            .ok_or_else(|| SettingError::unknown_or("stage", &typed, &ids, "--list shows them all"))
    }

    /// The two stages that each open the one at `place` with a star: the nearest below it that
    /// can't be passed by, and its world's boss. `None` if it is open.
    pub fn keys_to(&self, place: usize) -> Option<[&Stage; 2]> {
        self.rungs.get(place).filter(|rung| !rung.is_open)?;
        let (below, above) = self.rungs.split_at(place);
        let before = below.iter().rfind(|rung| !rung.stage.is_optional())?;
        let boss = above.iter().find(|rung| rung.stage.is_boss)?;
        Some([&before.stage, &boss.stage])
    }
}
