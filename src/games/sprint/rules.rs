//! How a sprint is asked for, dealt and put in words.

use itertools::Itertools;

use super::game::Sprint;
use super::settings::Rules;
use crate::coach::{Trainer, Turn, to_practise};
use crate::engine::text::counted;
use crate::engine::{Contest, Seed};
use crate::games::common::origin::{Mode, Origin};
use crate::games::common::rules::{
    About, Asked, AskedError, Deal, GameRules, Overrides, Preset, in_words,
};
use crate::questions::{Form, Notation, Operator, QuestionRules, Questions, Source, Topic};
use crate::settings::{Kind, SettingError, Settings, Values, to_changes};

impl GameRules for Rules {
    type Game = Sprint;

    const ABOUT: About = About {
        name: "math",
        title: "Sprint",
        asks_questions: true,
        daily_mode: Mode::Seeded,
        flags: &[
            ("seconds", "seconds"),
            ("questions", "questions"),
            ("operators", "operators"),
            ("operations", "operations"),
            ("min", "min"),
            ("max", "max"),
            ("tables", "table"),
        ],
        result: |summary| match summary.contest {
            Contest::FirstTries => format!(
                "{} of {} in {}",
                summary.ranking_score,
                summary.attempted,
                summary.elapsed.shown(1)
            ),
            _ => format!("{} in {}", summary.score, summary.elapsed.shown(1)),
        },
    };

    fn under_preset(self, preset: &Preset) -> Result<Self, SettingError> {
        Self::default().overlaid(&preset.changes)
    }

    /// Without a preset, `questions` with no `seconds` turns the clock off.
    fn with_overrides(
        mut self,
        overrides: &Overrides,
        _notes: &mut Vec<String>,
    ) -> Result<Self, SettingError> {
        let changes = &overrides.changes;
        let changed = |base: Self| {
            let rules = base.with(changes)?;
            Questions::check_regrouping(&rules.ask).map(|()| rules)
        };
        if let Some(preset) = &overrides.preset {
            return changed(self.under_preset(preset)?).map_err(|error| preset.blame(error));
        }
        if changes.get("questions").and_then(|count| Self::QUESTIONS.read(count)).is_some() {
            self.seconds = None;
        }
        changed(self)
    }

    fn deal(&self, deal: Deal) -> Result<Sprint, SettingError> {
        Ok(Sprint::new(self.clone(), deal.seed, deal.source)?.taught_by(deal.teaching))
    }

    fn recorded(self, asked: &Asked) -> Result<Sprint, AskedError> {
        let sprint = Sprint::new(self, asked.seed, Source::Listed(asked.questions()?))?;
        Ok(sprint.under(asked.version).taught_by(asked.teaching.clone()))
    }

    fn label(&self, origin: &Origin, preset: Option<&Preset>) -> String {
        let count = self.questions.map(|count| counted(count.into(), "question"));
        if matches!(origin.mode, Mode::Practice | Mode::Train) {
            let minutes = self.seconds.map(|seconds| format!("{} min", seconds / 60));
            return origin.preset.clone().into_iter().chain(minutes).chain(count).join(" · ");
        }
        let base = match (&origin.preset, preset) {
            (None, _) => Some(Self::default()),
            (Some(_), preset) => {
                preset.and_then(|preset| Self::default().overlaid(&preset.changes).ok())
            }
        };
        let base = base.map(|base| match self.ask.list_alone() {
            Some(list) => Self { ask: QuestionRules { choices: base.ask.choices, ..list }, ..base },
            None => base,
        });
        let changes = base.map(|base| self.changes_to_name(base)).unwrap_or_default();
        let changed = |name: &str| changes.iter().any(|(changed, _)| *changed == name);
        let ask = &self.ask;
        let symbols = ask.operations.iter().map(|operator| operator.symbol(Notation::Typeset));
        // `min` and `max` don't bound fractions.
        let names_range = (changed("min") || changed("max"))
            && (ask.topics != [Topic::Equations] || ask.numbers != [Form::Fraction]);
        let is_outside = |&table: &u8| !(ask.min..=ask.max).contains(&table.into());
        // 32 ÷ 4 is built from 8 and 4, and so is outside their range itself.
        let undoes = |operator: &Operator| match operator {
            Operator::Subtract => ask.reverse || ask.tables.is_some(),
            other => *other == Operator::Divide,
        };
        let is_built = ask.asks_equations() && ask.operations.iter().any(undoes);
        let built = if is_built { "built from " } else { "" };
        let headlines = [
            origin.preset.clone(),
            ask.list.as_ref().map(ToString::to_string),
            ask.tables
                .as_ref()
                .filter(|tables| {
                    changed("tables") || (names_range && tables.iter().any(is_outside))
                })
                .map(|tables| tables.iter().join(", ")),
            self.seconds.map(|seconds| format!("{seconds} s")),
            count,
            (ask.asks_equations() && (origin.preset.is_none() || changed("operators")))
                .then(|| counted(ask.operators.into(), "operator")),
            (ask.asks_equations() && changed("operations"))
                .then(|| symbols.format(" ").to_string()),
            names_range.then(|| format!("{built}{} to {}", ask.min, ask.max)),
        ];
        let covered = ["tables", "seconds", "questions", "operators", "operations", "min", "max"];
        headlines.into_iter().flatten().chain(in_words(changes, &covered)).join(" · ")
    }

    fn questions(&self) -> Option<&QuestionRules> {
        Some(&self.ask)
    }
}

impl Rules {
    /// The settings that differ from `base`, less those that only followed a new `min` or `max`.
    fn changes_to_name(&self, base: Self) -> Values {
        let mut bounds = self.changes_from(&base);
        bounds.retain(|(name, _)| ["min", "max"].contains(name));
        let moved = base.overlaid(&to_changes(bounds.clone()));
        bounds.extend(moved.iter().flat_map(|moved| self.changes_from(moved)));
        bounds
    }

    /// A sprint of just the missed and slow questions among `turns`: with no clock, and with as
    /// many tries as they take. `None` if there is nothing to practise.
    pub fn practice(self, seed: Seed, turns: Vec<Turn>) -> Option<Sprint> {
        let mut questions = to_practise(turns);
        questions.truncate(Self::QUESTIONS.1.into());
        let questions = Trainer::practice(&questions);
        let count = u16::try_from(questions.len()).ok().filter(|&count| count > 0)?;
        let rules = Self {
            questions: Some(count),
            seconds: None,
            question_seconds: None,
            gap_seconds: 0,
            warm_up: 0,
            feedback: true,
            retry: true,
            skip: true,
            ..self
        };
        Sprint::new(rules, seed, Source::Listed(questions)).ok()
    }
}
