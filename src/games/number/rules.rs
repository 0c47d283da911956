//! How the number game is dealt and put in words.

use itertools::Itertools;

use super::game::NumberGame;
use super::settings::Rules;
use crate::engine::text::counted;
use crate::games::common::origin::{Mode, Origin};
use crate::games::common::rules::{About, Asked, AskedError, Deal, GameRules, Preset};
use crate::settings::SettingError;

impl GameRules for Rules {
    type Game = NumberGame;

    const ABOUT: About = About {
        name: "guess",
        title: "Number",
        asks_questions: false,
        daily_mode: Mode::Seeded,
        flags: &[],
        result: |summary| counted(summary.answers, "guess"),
    };

    fn deal(&self, deal: Deal) -> Result<NumberGame, SettingError> {
        Ok(NumberGame::new(self.clone(), deal.seed))
    }

    fn recorded(self, asked: &Asked) -> Result<NumberGame, AskedError> {
        let game = asked.secret(|text| NumberGame::with_secret(self, text.parse().ok()?))?;
        Ok(game.under(asked.version))
    }

    fn label(&self, _origin: &Origin, _preset: Option<&Preset>) -> String {
        let limit = self.max_guesses.map(|most| counted(most.into(), "guess"));
        std::iter::once(format!("{} to {}", self.min, self.max)).chain(limit).join(" · ")
    }
}
