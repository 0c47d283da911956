//! How a storm is asked for, dealt and put in words.

use itertools::Itertools;

use super::climb;
use super::dealer::fits;
use super::event::lives;
use super::game::Storm;
use super::settings::{Rules, about_questions};
use crate::engine::text::counted;
use crate::games::common::origin::{Mode, Origin};
use crate::games::common::rules::{
    About, Asked, AskedError, Deal, GameRules, Overrides, Preset, in_words,
};
use crate::questions::{QuestionRules, Questions, Source};
use crate::settings::{Flag, Kind, SettingError, Settings};

impl GameRules for Rules {
    type Game = Storm;

    const ABOUT: About = About {
        name: "storm",
        title: "Storm",
        asks_questions: true,
        daily_mode: Mode::Seeded,
        flags: &[("wave", "wave"), ("tables", "table")],
        result: |summary| match summary.reached {
            Some(wave) => format!("{}, wave {wave}", summary.score),
            None => summary.score.to_string(),
        },
    };

    /// A storm takes only a preset's questions, and not its clock or its penalties.
    fn under_preset(self, preset: &Preset) -> Result<Self, SettingError> {
        Ok(Self { climb: false, ask: questions_of(preset)?, ..self })
    }

    fn with_overrides(
        self,
        overrides: &Overrides,
        notes: &mut Vec<String>,
    ) -> Result<Self, SettingError> {
        let changed = |base: Self| {
            let rules = base.with(&overrides.changes)?;
            Questions::check_regrouping(&rules.ask).map(|()| rules)
        };
        let Some(preset) = &overrides.preset else { return changed(self) };
        let rules = changed(self.under_preset(preset)?).map_err(|why| preset.blame(why))?;
        if rules.climb {
            let message = "the questions are fixed, so `climb` must be false";
            return Err(preset.blame(SettingError::new(&["climb"], message)));
        }
        if preset.changes.get("choices").and_then(|choices| Flag.read(choices)) == Some(true) {
            notes.push(format!(
                "A storm's answers are typed, so {} has no choices here.",
                preset.name
            ));
        }
        Ok(rules)
    }

    fn deal(&self, deal: Deal) -> Result<Storm, SettingError> {
        Storm::new(self.clone(), deal.seed, deal.source)
    }

    fn recorded(self, asked: &Asked) -> Result<Storm, AskedError> {
        let questions = asked.questions()?;
        if let Some(unfit) = questions.iter().find(|question| !fits(question)) {
            return Err(AskedError::Question(unfit.to_string()));
        }
        Ok(Storm::new(self, asked.seed, Source::Listed(questions))?.under(asked.version))
    }

    fn label(&self, origin: &Origin, preset: Option<&Preset>) -> String {
        let ask = match (&origin.preset, preset) {
            (None, _) => Some(QuestionRules::default()),
            (Some(_), preset) => preset.and_then(|preset| questions_of(preset).ok()),
        };
        let ask = self.ask.list_alone().or(ask).unwrap_or_else(|| self.ask.clone());
        // A preset or a question setting says already that the questions don't climb.
        let climb = origin.preset.is_none() && ask == self.ask && ask.list.is_none();
        let changes = self.changes_from(&Self { climb, ask, ..Self::default() });
        let changed = |name: &str| changes.iter().any(|(changed, _)| *changed == name);
        let tables = if changed("tables") { self.ask.tables.as_ref() } else { None };
        let headlines = [
            origin.preset.clone(),
            self.ask.list.as_ref().map(ToString::to_string),
            tables.map(|tables| tables.iter().join(", ")),
            (origin.preset.is_none() || changed("lives")).then(|| lives(self.lives)),
            changed("wave").then(|| format!("from wave {}", self.wave)),
            self.waves.map(|waves| counted(waves as usize, "wave")),
        ];
        let covered = ["tables", "lives", "wave", "waves"];
        headlines.into_iter().flatten().chain(in_words(changes, &covered)).join(" · ")
    }

    fn questions(&self) -> Option<&QuestionRules> {
        if self.climb { climb::LEVELS.last().map(|level| &level.ask) } else { Some(&self.ask) }
    }
}

fn questions_of(preset: &Preset) -> Result<QuestionRules, SettingError> {
    QuestionRules::default().with(&about_questions(&preset.changes))
}
