//! The command that plays a round's questions again.

use itertools::Itertools;
use toml::{Table, Value};

use crate::config::presets;
use crate::game::setting::Settings;
use crate::game::{Mode, Origin, Round, math};
use crate::launch::Outcome;

/// A command that needs nothing from the config file. `None` if no command can repeat the round.
pub fn repeating(outcome: &Outcome) -> Option<String> {
    let (round, origin) = (outcome.engine.round(), outcome.engine.origin());
    let flags = match (origin.mode, round) {
        (Mode::Drill | Mode::Practice, _) => {
            return Some(format!("reckon math --ghost {}", outcome.saved?.id));
        }
        (Mode::Set, _) => return None,
        _ if round.has_own_words() => return None,
        (Mode::Seeded, Round::Math(sprint)) => sprint_flags(sprint.rules(), origin)?,
        (Mode::Seeded, _) => round.changes().iter().map(|(name, value)| set(name, value)).collect(),
    };
    let start = format!("reckon {} --defaults --seed {}", round.game(), origin.seed);
    Some(std::iter::once(start).chain(flags).join(" "))
}

fn sprint_flags(rules: &math::Rules, origin: &Origin) -> Option<Vec<String>> {
    let implied = rules.ask.tables.as_ref().map(|_| presets::TABLES);
    let preset =
        origin.preset.as_deref().filter(|name| presets::BUILT_IN.contains(name)).or(implied);
    let base = preset.and_then(presets::built_in).unwrap_or_default();
    let named = |changes: Vec<(&str, Value)>| {
        changes.into_iter().map(|(name, value)| (name.to_string(), value)).collect_vec()
    };
    let mut settings: Table = named(rules.changes_from(&base)).into_iter().collect();

    // Some flags reach beyond their own setting, and what they would disturb is spelt out too.
    settings.extend(named(rules.changes_from(&base.with(&settings).ok()?)));
    match (preset, rules.round.questions, rules.round.seconds) {
        (None, Some(_), Some(seconds)) => settings.insert("seconds".into(), seconds.into()),
        (None, Some(_), None) => settings.remove("seconds"),
        _ => None,
    };
    let flags = settings.iter().map(|(name, value)| match name.as_str() {
        "seconds" | "questions" | "operators" | "min" | "max" => {
            format!("--{name} {}", bare(value))
        }
        "operations" => {
            format!("--operations {}", quoted(&bare(value).replace(['[', ']', ','], "")))
        }
        "tables" => format!("--table {}", bare(value).replace(['[', ']'], "")),
        _ => set(name, value),
    });
    Some(preset.map(|name| format!("--preset {name}")).into_iter().chain(flags).collect())
}

fn set(name: &str, value: &Value) -> String {
    let is_words = value.get(0).is_some_and(Value::is_str);
    let text = if is_words { bare(value).replace(['[', ']'], "") } else { bare(value) };
    format!("--set {}", quoted(&format!("{name}={text}")))
}

fn bare(value: &Value) -> String {
    value.to_string().replace(['"', ' '], "")
}

/// Double quotes work in every shell, and no value holds anything that is special inside them.
fn quoted(argument: &str) -> String {
    if argument.contains(['*', '[']) { format!("\"{argument}\"") } else { argument.into() }
}
