//! One player's way up a ladder: their stars, what is open, and where they are.

use itertools::Itertools;

use super::goal::{MOST_STARS, Stars};
use super::rank::LadderRank;
use super::stage::{Ladder, Stage};
use crate::coach::CourseRecord;
use crate::engine::Summary;
use crate::games::rounds::star_marks::FormatStars;
use crate::settings::SettingError;

/// A player who has failed a stage this often is offered a smaller step.
const FAILURES_WHEN_STUCK: usize = 2;
/// The built-in stage at which a player who has chosen the times tables starts.
const FIRST_TABLES_STAGE: &str = "tables-2-5-10";

/// A player's rounds of one stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct StageHistory {
    pub tries: usize,
    /// The fastest of those that earned a star.
    pub best: Option<Summary>,
    /// Whether a round of any game has won it a star, by making its skills secure.
    pub was_secured: bool,
}

impl StageHistory {
    pub fn stars(&self, stage: &Stage) -> Stars {
        self.best.map_or(0, |round| stage.stars(&round)).max(self.was_secured.into())
    }
}

/// A stage, as it stands for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Rung {
    pub stage: Stage,
    /// The most that one round has earned, and at least one if its skills have been secure.
    pub stars: Stars,
    /// Whether a round of the stage itself has earned one.
    pub has_played_for_a_star: bool,
    pub is_open: bool,
    pub tries: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Climb {
    /// The ladder's name.
    pub name: String,
    /// From the bottom up.
    pub rungs: Vec<Rung>,
    has_chosen_tables: bool,
    /// Whether the player is kept to a stage that was set as work, so that none leads to the next.
    pub is_held: bool,
    /// The stars won by score in each format. A teacher's own ladder has none.
    format_stars: Vec<Stars>,
}

impl Rung {
    /// Whether the player keeps trying the stage, and has no star for it.
    pub fn is_stuck(&self) -> bool {
        self.stars == 0 && self.tries >= FAILURES_WHEN_STUCK
    }
}

impl Climb {
    /// `history` has an entry for each stage in turn, or is empty if nothing has been played.
    pub fn new(ladder: Ladder, history: &[StageHistory]) -> Self {
        let rung = |(place, stage): (usize, Stage)| {
            let history = history.get(place).copied().unwrap_or_default();
            let (stars, tries) = (history.stars(&stage), history.tries);
            Rung {
                stage,
                stars,
                has_played_for_a_star: history.best.is_some(),
                is_open: false,
                tries,
            }
        };
        let rungs = ladder.stages.into_iter().enumerate().map(rung).collect();
        Self {
            name: ladder.name,
            rungs,
            has_chosen_tables: false,
            is_held: false,
            format_stars: Vec::new(),
        }
        .opened()
    }

    /// The same, with a star for each built-in stage whose skills have been secure on `course`.
    pub fn with_stars_of(mut self, course: &CourseRecord) -> Self {
        let secure = course.secure_stages();
        for Rung { stage, stars, .. } in &mut self.rungs {
            if !stage.id.is_own() && secure.contains(stage.id.word()) {
                *stars = (*stars).max(1);
            }
        }
        self.opened()
    }

    /// The same for a player who has or has not chosen to play the times tables.
    pub fn choosing_tables(self, has_chosen_tables: bool) -> Self {
        Self { has_chosen_tables, ..self }.opened()
    }

    /// The same with the stars that the player has won in `formats`, if this is the built-in ladder.
    pub fn counting(self, formats: &[FormatStars]) -> Self {
        if self.rungs.iter().any(|rung| rung.stage.id.is_own()) {
            return self;
        }
        Self { format_stars: formats.iter().map(|format| format.won).collect(), ..self }
    }

    /// Where the times tables start, if the player may start there. Having tried that stage keeps
    /// it open, whatever they choose afterwards.
    fn tables_start(&self) -> Option<usize> {
        self.rungs.iter().position(|Rung { stage, tries, .. }| {
            let is_first = !stage.id.is_own() && stage.id.word() == FIRST_TABLES_STAGE;
            is_first && (self.has_chosen_tables || *tries > 0)
        })
    }

    pub fn place_of(&self, stage: &Stage) -> Option<usize> {
        self.rungs.iter().position(|rung| rung.stage.id == stage.id)
    }

    /// The climb with one more round of `stage`.
    pub fn after(&self, stage: &Stage, round: &Summary) -> Self {
        let mut climb = self.clone();
        if let Some(rung) = climb.rungs.iter_mut().find(|rung| rung.stage.id == stage.id) {
            rung.stars = rung.stars.max(rung.stage.stars(round));
            rung.has_played_for_a_star |= rung.stage.stars(round) > 0;
            rung.tries += 1;
        }
        climb.opened()
    }

    /// Works out which stages are open. A star opens the next stage, and the one past that if the
    /// next is a storm. A boss is always open, and beating it opens its whole world.
    fn opened(mut self) -> Self {
        let mut is_reached = true;
        for world in self.rungs.split_inclusive_mut(|rung| rung.stage.is_boss) {
            let is_beaten = world.last().is_some_and(|boss| boss.stars > 0);
            for rung in world {
                rung.is_open = is_reached || is_beaten || rung.stage.is_boss || rung.stars > 0;
                is_reached = rung.stars > 0 || (is_reached && rung.stage.is_optional());
            }
        }
        if let Some(start) = self.tables_start() {
            self.rungs[start].is_open = true;
        }
        self
    }

    /// Each world's rungs, the boss last.
    pub fn worlds(&self) -> impl Iterator<Item = &[Rung]> {
        self.rungs.split_inclusive(|rung| rung.stage.is_boss)
    }

    /// Where in `rungs` the player is: the first open stage with no star, passing any storm that they
    /// have tried. The search starts above the highest stage in which they have won a star. With no
    /// such stage, it starts at the times tables if they chose those and have tried nothing lower.
    /// If it finds none, they go back to the highest of the open stages with the fewest stars.
    pub fn current(&self) -> usize {
        let is_new_below = |&start: &usize| self.rungs[..start].iter().all(|rung| rung.tries == 0);
        let past_stars =
            self.rungs.iter().rposition(|rung| rung.has_played_for_a_star).map(|top| top + 1);
        let start = past_stars.or(self.tables_start().filter(is_new_below)).unwrap_or(0);
        let open = || self.rungs.iter().enumerate().filter(|(_, rung)| rung.is_open);
        let is_passed_by =
            |rung: &Rung| rung.stars > 0 || (rung.stage.is_optional() && rung.tries > 0);
        let next = open().find(|&(place, rung)| place >= start && !is_passed_by(rung));
        let weakest = || open().rev().min_by_key(|(_, rung)| rung.stars);
        next.or_else(weakest).map_or(0, |(place, _)| place)
    }

    /// Where in `rungs` the stage above `stage` is, if that is open.
    pub fn next_after(&self, stage: &Stage) -> Option<usize> {
        let next = self.place_of(stage)? + 1;
        (self.rungs.get(next)?.is_open && !self.is_held).then_some(next)
    }

    /// The formats' stars count toward a rank, but only the stages say how many it needs.
    pub fn rank(&self) -> LadderRank {
        let stars = self.rungs.iter().map(|rung| &rung.stars).chain(&self.format_stars).sum();
        let rank = LadderRank::of(stars, self.rungs.len() * MOST_STARS);
        LadderRank { most: rank.most + self.format_stars.len() * MOST_STARS, ..rank }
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
        if self.rungs.get(place)?.is_open {
            return None;
        }
        let (below, above) = self.rungs.split_at(place);
        let before = below.iter().rfind(|rung| !rung.stage.is_optional())?;
        let boss = above.iter().find(|rung| rung.stage.is_boss)?;
        Some([&before.stage, &boss.stage])
    }
}
