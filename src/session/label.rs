//! A set of rules in words.

use std::fmt::Display;

use crate::config::{Config, presets};
use crate::games::{AnyRules, Origin, Round};

/// Such as `zetamac · 120 s`. A built-in preset that the config file has changed shows how.
pub fn label(config: &Config, rules: &AnyRules, origin: &Origin) -> String {
    if let Some(stage) = &origin.stage {
        return stage_label(stage);
    }
    let base = |name| presets::built_in(name).or_else(|| config.preset(name).ok());
    rules.label(origin, origin.preset.as_deref().and_then(base).as_ref())
}

/// A round is stored with its stage's id, which never changes. People know the stage by its name.
pub(super) fn stage_label(id_or_name: impl Display) -> String {
    format!("ladder · {id_or_name}")
}

pub fn round_label(config: &Config, round: &Round) -> String {
    label(config, &round.game().rules(), &round.origin)
}
