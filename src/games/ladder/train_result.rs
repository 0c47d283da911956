//! What a round of Train did on the map: the stars that it won, and those that are nearly won.

use itertools::Itertools;

use super::climb::Climb;
use super::rank::LadderRank;
use crate::coach::{CourseRecord, Skill, SkillStatus};

const MOST_NEARLY_WON: usize = 2;

#[derive(Clone, Debug)]
pub struct TrainResult {
    /// With the stars that the round won.
    pub climb: Climb,
    /// The places on the ladder of the stages that won their first star.
    pub won: Vec<usize>,
    /// The places of the stages being worked toward, each with how far along it is from 0 to 1, the
    /// nearest first.
    pub nearly: Vec<(usize, f64)>,
    /// The skills being learnt, each with how near it is to secure.
    pub learning: Vec<(Skill, f64)>,
    /// The player's rank, if this round raised it.
    pub promotion: Option<LadderRank>,
}

impl TrainResult {
    /// `climb` is on the built-in ladder, as it stood before the round or after it.
    pub fn of(climb: Climb, before: &CourseRecord, after: &CourseRecord) -> Self {
        let climb = climb.with_stars_of(after);
        let earlier = before.secure_stages();
        let learning = after.with_status(SkillStatus::Learning);
        let (mut won, mut nearly, mut without) = (Vec::new(), Vec::new(), climb.clone());
        for (place, rung) in climb.rungs.iter().enumerate() {
            let id = rung.stage.id.word();
            let skills = Skill::of_stage(id);
            if rung.stars > 0 && !rung.has_played_for_a_star && !earlier.contains(id) {
                // A star that was kept from before a rebuild of the model is no news.
                if after.secure_stages().contains(id) {
                    won.push(place);
                    without.rungs[place].stars = 0;
                }
            } else if rung.stars == 0
                && !rung.stage.is_optional()
                && skills.iter().any(|skill| learning.contains(skill))
            {
                let shares = skills.iter().map(|&skill| after.share_secured(skill));
                nearly.push((place, shares.sum::<f64>() / skills.len() as f64));
            }
        }
        // Of the stages that wait on one skill, only the first is worth naming.
        let first_unsecured = |&(place, _): &(usize, f64)| {
            Skill::of_stage(climb.rungs[place].stage.id.word())
                .into_iter()
                .find(|it| learning.contains(it))
        };
        let nearly =
            nearly.into_iter().unique_by(first_unsecured).sorted_by(|a, b| b.1.total_cmp(&a.1));
        Self {
            nearly: nearly.take(MOST_NEARLY_WON).collect(),
            learning: learning
                .iter()
                .take(MOST_NEARLY_WON)
                .map(|&it| (it, after.share_secured(it)))
                .collect(),
            promotion: Some(climb.rank()).filter(|rank| rank.name != without.rank().name),
            won,
            climb,
        }
    }

    pub fn name(&self, place: usize) -> &str {
        &self.climb.rungs[place].stage.name
    }

    /// Where on the map the eye should go: the stage that is nearly won, or the last that was.
    pub fn focus(&self) -> usize {
        let nearest = self.nearly.first().map(|&(place, _)| place);
        nearest.or(self.won.last().copied()).unwrap_or_else(|| self.climb.current())
    }

    /// `Won a star: Teen Trail.`, if it did.
    pub fn winnings(&self) -> Option<String> {
        let names = self.won.iter().map(|&place| self.name(place)).collect_vec();
        match names.as_slice() {
            [] => None,
            [only] => Some(format!("Won a star: {only}.")),
            [_, _] | [_, _, _] => Some(format!("Won {} stars: {}.", names.len(), names.join("; "))),
            [first, .., last] => {
                Some(format!("Won {} stars, from {first} to {last}.", names.len()))
            }
        }
    }

    /// What was won, and what is nearly won, a sentence for each.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.winnings());
        sentences.extend(self.promotion.map(|rank| format!("New rank: {}.", rank.name)));
        if !self.learning.is_empty() {
            sentences
                .push(format!("Learning: {}.", self.learning.iter().map(|it| it.0).join(", ")));
        }
        if let Some(&(place, _)) = self.nearly.first() {
            sentences.push(format!("Next star: {}.", self.name(place)));
        }
        sentences
    }
}
