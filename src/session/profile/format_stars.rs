//! The stars that the player has won by score, worked out from the history.

use super::record::Profile;
use crate::engine::Score;
use crate::games::{AnyRules, FormatStars, StarMarks};
use crate::store::{GameId, SaveResult};

impl Profile {
    /// `None` if no stars are won under `rules`. The round `except` is left out.
    pub fn format_stars(&self, rules: &AnyRules, except: Option<GameId>) -> Option<FormatStars> {
        self.stars_in(&[StarMarks::of(rules)?], except).pop()
    }

    /// The stars that the player had before the round that was `saved`, if it could win any.
    pub fn stars_before(&self, rules: &AnyRules, saved: SaveResult) -> Option<FormatStars> {
        if saved.standing.no_record().is_some() {
            return None;
        }
        self.format_stars(rules, Some(saved.id))
    }

    pub(super) fn all_format_stars(&self) -> Vec<FormatStars> {
        self.stars_in(&StarMarks::all(), None)
    }

    fn stars_in(&self, formats: &[StarMarks], except: Option<GameId>) -> Vec<FormatStars> {
        let best = self.read_or_default(|player| {
            self.history.best_scores(std::slice::from_ref(player), formats, except)
        });
        let best = best.into_iter().flatten().chain(std::iter::repeat(Score::default()));
        let stars = |(&marks, best): (&StarMarks, _)| FormatStars { marks, won: marks.stars(best) };
        formats.iter().zip(best).map(stars).collect()
    }

    /// The latest wave that they have reached under `rules`, from whichever first wave.
    pub fn furthest_wave(&self, rules: &AnyRules) -> Option<u32> {
        self.read_or_default(|player| self.history.furthest_wave(player, &rules.key()))
    }
}
