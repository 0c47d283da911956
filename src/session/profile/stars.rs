//! The stars that are won by making a stage's skills secure, in any game.

use itertools::Itertools;

use super::record::Profile;
use crate::coach::CourseRecord;
use crate::games::Round;
use crate::games::ladder::TrainResult;
use crate::session::request::read_ladder;
use crate::store::{GameId, HistoryError};

impl Profile {
    /// Where the player stands on the course. Any star that this shows for the first time is stored
    /// with their latest round, so that it outlasts a rebuild of the model.
    pub(super) fn course_keeping_stars(&self) -> Result<CourseRecord, HistoryError> {
        let player = self.player()?;
        let course = self.model(&player)?.course().clone();
        if self.saving {
            // A file that is locked or read-only only means storing them next time.
            let _ = self.history.keep_stars(&player, &course.secure_stages());
        }
        Ok(course)
    }

    /// Says if the round that has just been saved as `id` won any of the ladder's stars. Someone
    /// who has never tried a stage wins them too, but is not told.
    pub fn stars_won(&self, id: GameId) -> Option<String> {
        self.course_keeping_stars().ok()?;
        let ids = self.history.stars_won_by(id).ok().filter(|ids| !ids.is_empty())?;
        let climb = self.climb(read_ladder(None).ok()?).ok()?;
        if climb.rungs.iter().all(|rung| rung.tries == 0) {
            return None;
        }
        let rungs = climb.rungs.iter().filter(|rung| !rung.has_played_for_a_star);
        let won = rungs.filter(|rung| ids.contains(&rung.stage.id));
        match won.collect_vec()[..] {
            [] => None,
            [only] => Some(format!("You also win a star on the ladder: {}.", only.stage.name)),
            ref all => Some(format!("You also win {} stars on the ladder.", all.len())),
        }
    }

    /// What a round of Train that has just been played did on the map. `None` for any other round,
    /// and for a candidate's, whose interest is in the test.
    pub fn train_result(&self, round: &Round) -> Option<TrainResult> {
        let trainer = round.game().playable().trainer().filter(|it| !it.is_for_a_timed_test())?;
        let climb = self.climb_to_play(read_ladder(None).ok()?);
        Some(TrainResult::of(climb, trainer.course_before(), trainer.course()))
    }
}
