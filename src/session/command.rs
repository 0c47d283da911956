//! The command that plays a round's questions again.

use itertools::Itertools;

use super::rematch::can_race;
use crate::config::presets;
use crate::games::{AnyRules, GameKind, Mode, Overrides, Preset, Round};
use crate::settings::{Changes, OFF, Value, to_changes};
use crate::store::GameId;

/// A command that needs nothing from the config file. `None` if no command can repeat the round.
pub fn repeating(round: &Round, id: Option<GameId>) -> Option<String> {
    let (game, rules, origin) = (round.kind(), round.game().rules(), &round.origin);
    if let Some(stage) = origin.stage.as_ref().filter(|stage| !stage.is_own()) {
        return Some(format!("reckon ladder {stage} --seed {}", origin.seed));
    }
    let as_ghost =
        || if can_race(game) { Some(format!("reckon {game} --ghost {}", id?)) } else { None };
    match origin.mode {
        Mode::Drill | Mode::Practice => return as_ghost(),
        // A round doesn't know which file its list came from.
        Mode::Seeded if rules.questions().is_some_and(|ask| ask.list.is_some()) => {
            return as_ghost();
        }
        Mode::Seeded if !rules.has_own_words() => {}
        Mode::Seeded | Mode::Set | Mode::Train => return None,
    }
    let start = format!("reckon {game} --defaults --seed {}", origin.seed);
    with_rules(start, &rules, origin.preset.clone())
}

/// `start`, and then the flags that ask for `rules`.
fn with_rules(start: String, rules: &AnyRules, preset: Option<String>) -> Option<String> {
    let game = rules.kind();
    let built_in = preset.filter(|name| presets::BUILT_IN.contains(&name.as_str()));
    let preset =
        Preset::implied(built_in, rules.questions().is_some_and(|ask| ask.tables.is_some()));
    let mut flags =
        needed(rules, preset.as_deref().and_then(presets::built_in))?.into_iter().collect_vec();
    // A long list of settings reads best by name, and a short one in its own order.
    if rules.questions().is_none() {
        flags.sort_by_key(|(name, _)| rules.values().iter().position(|(listed, _)| listed == name));
    }
    let mut words = vec![start];
    words.extend(preset.map(|name| format!("--preset {name}")));
    words.extend(flags.iter().map(|(name, value)| flag(game, name, value)));
    Some(words.join(" "))
}

/// The changes that, asked for with `preset`, come to `rules`. They are found by applying the
/// preset and seeing which settings still differ.
fn needed(rules: &AnyRules, preset: Option<Preset>) -> Option<Changes> {
    let lacking = |changes: &Changes| {
        let overrides =
            Overrides { changes: changes.clone(), preset: preset.clone(), ..Overrides::default() };
        let got = rules.kind().defaults().with_overrides(&overrides, &mut Vec::new()).ok()?;
        Some(to_changes(rules.changes_from(&got)))
    };
    let mut changes = lacking(&Changes::new())?;
    // One setting can move others, as `max` moves a preset's ranges, so a second pass puts those back.
    changes.extend(lacking(&changes)?);
    let mut terse = changes.clone();
    terse.retain(|_, value| value.as_str() != Some(OFF));
    Some(if lacking(&terse).is_some_and(|lacking| lacking.is_empty()) { terse } else { changes })
}

fn flag(game: GameKind, name: &str, value: &Value) -> String {
    let own = game.about().flags.iter().find(|(setting, _)| *setting == name);
    let text = match value.as_list() {
        Some(items) if own.is_some() || items.iter().all(|item| item.as_str().is_some()) => {
            let are_signs =
                items.iter().all(|item| item.as_str().is_some_and(|text| text.len() == 1));
            items.iter().map(Value::compact).join(if are_signs { "" } else { "," })
        }
        _ => value.to_string().replace(['"', ' '], ""),
    };
    match own {
        Some((_, flag)) => format!("--{flag} {}", quoted(&text)),
        None => format!("--set {}", quoted(&format!("{name}={text}"))),
    }
}

/// Double quotes work in every shell, and no value holds anything that is special inside them.
fn quoted(argument: &str) -> String {
    if argument.contains(['*', '[']) { format!("\"{argument}\"") } else { argument.into() }
}
