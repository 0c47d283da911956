//! A round's rules in a few words.

use itertools::Itertools;
use toml::Value;

use crate::config::{Config, presets};
use crate::game::math::Notation;
use crate::game::setting::Settings;
use crate::game::text::counted;
use crate::game::{Mode, Origin, Round, math};

/// Such as `60 s · 2 operators`, or `tables · 7, 8 · 20 questions`. What sets these rules apart
/// from their preset or the defaults is always named.
pub fn label(round: &Round, origin: &Origin, config: &Config) -> String {
    match round {
        Round::Math(sprint) => sprint_label(sprint.rules(), origin, config),
        Round::Guess(game) => {
            let rules = game.rules();
            let limit = rules.max_guesses.map(|most| counted(most.into(), "guess"));
            [format!("{} to {}", rules.min, rules.max)].into_iter().chain(limit).join(" · ")
        }
        Round::Word(game) => {
            let letters = counted(game.rules().length.into(), "letter");
            let own_words = round.has_own_words().then(|| "own words".into());
            let parts = [letters].into_iter().chain(own_words);
            parts.chain(others(round.changes(), &["length"])).join(" · ")
        }
    }
}

pub fn sprint_label(rules: &math::Rules, origin: &Origin, config: &Config) -> String {
    let math::Rules { round, ask } = rules;
    let count = round.questions.map(|count| counted(count.into(), "question"));
    if origin.mode == Mode::Practice {
        return origin.preset.clone().into_iter().chain(count).join(" · ");
    }
    let base = match &origin.preset {
        Some(name) => presets::built_in(name).or_else(|| config.preset(name).ok()),
        None => Some(math::Rules::default()),
    };
    let changes = base.map(|base| rules.changes_from(&base)).unwrap_or_default();
    let changed = |name: &str| changes.iter().any(|(changed, _)| *changed == name);
    let symbols = ask.operations.iter().map(|operator| operator.symbol(Notation::Typeset));
    let headlines = [
        origin.preset.clone(),
        ask.tables.as_ref().filter(|_| changed("tables")).map(|tables| tables.iter().join(", ")),
        round.seconds.map(|seconds| format!("{seconds} s")),
        count,
        (origin.preset.is_none() || changed("operators"))
            .then(|| counted(ask.operators.into(), "operator")),
        changed("operations").then(|| symbols.format(" ").to_string()),
        (changed("min") || changed("max")).then(|| format!("{} to {}", ask.min, ask.max)),
    ];
    let covered = ["tables", "seconds", "questions", "operators", "operations", "min", "max"];
    headlines.into_iter().flatten().chain(others(changes, &covered)).join(" · ")
}

fn others(changes: Vec<(&str, Value)>, covered: &[&str]) -> impl Iterator<Item = String> {
    changes.into_iter().filter(|(name, _)| !covered.contains(name)).map(|(name, value)| {
        let name = name.replace('_', " ");
        match value {
            Value::Boolean(true) => name,
            Value::Boolean(false) => format!("no {name}"),
            value => format!("{name} {}", value.to_string().replace('"', "")),
        }
    })
}
