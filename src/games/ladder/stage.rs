//! A ladder and its stages, which are the same for every player.

use super::goal::{Goal, StageLength, Stars};
use super::lesson::Lesson;
use crate::engine::Summary;
use crate::games::common::stage_id::StageId;
use crate::games::rounds::list::{AnyRules, GameKind};
use crate::settings::{Changes, OFF, SettingError, Value, to_changes};

#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    pub name: String,
    /// From the bottom up. Each world's stages stand together, and end in its boss.
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub id: StageId,
    pub name: String,
    /// The name of its world.
    pub world: String,
    pub is_boss: bool,
    pub rules: AnyRules,
    pub goal: Goal,
    pub lesson: Lesson,
}

impl Stage {
    /// The rules of a stage that gives `changes`. Unless those say otherwise, it has ten questions,
    /// no clock, and hints. Whether they can be played is left to [`Self::check`], which is slower.
    pub fn rules(game: GameKind, changes: &Changes) -> Result<AnyRules, SettingError> {
        let mut usual = to_changes(vec![
            ("seconds", OFF.into()),
            ("questions", Value::Whole(10)),
            ("waves", Value::Whole(3)),
            ("skip", Value::Flag(true)),
            ("hints", Value::Flag(true)),
            ("no_repeats", Value::Flag(true)),
        ]);
        let (defaults, known) = (game.defaults(), game.defaults().values());
        usual.retain(|name, _| known.iter().any(|(setting, _)| setting == name));
        defaults.overlaid(&usual)?.overlaid(changes)
    }

    pub fn check(&self) -> Result<(), SettingError> {
        self.rules.clone().with(&Changes::new())?;
        self.lesson.check()
    }

    pub fn game(&self) -> GameKind {
        self.rules.kind()
    }

    /// A storm won't wait for a slow player, so it may be passed by.
    pub fn is_optional(&self) -> bool {
        matches!(self.goal.length, StageLength::Waves(_))
    }

    /// `storm` or `boss`, if it is either.
    pub fn tags(&self) -> impl Iterator<Item = &'static str> {
        [self.is_optional().then_some("storm"), self.is_boss.then_some("boss")]
            .into_iter()
            .flatten()
    }

    pub fn stars(&self, round: &Summary) -> Stars {
        self.goal.stars(round)
    }
}
