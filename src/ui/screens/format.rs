//! A player's format for a game: reading it as a request, and changing it.

use itertools::Itertools;

use crate::config::typed;
use crate::games::{AnyRules, GameKind, Origin, daily};
use crate::session::{Plan, Request, SessionError, label};
use crate::settings::{Changes, OFF, Value};
use crate::store::Format;
use crate::ui::context::Context;
use crate::ui::games::menu_entry;
use crate::ui::menu_entry::OptionField;
use crate::ui::preferences::DAILY;
use crate::ui::widgets::area::cycled;

/// What the player's preferences for `game` come to.
pub fn request(game: GameKind, daily: bool, cx: &Context) -> Result<Request, SessionError> {
    let Format { options, .. } = cx.preferences.format(game);
    let mut changes: Changes =
        options.into_iter().map(|(name, text)| (name, typed(&text))).collect();
    if daily || cx.preferences.seed.as_deref() == Some(DAILY) {
        changes.retain(|name, _| daily::keeps(name));
        return Ok(Request { daily: true, changes, ..preset_request(game, cx) });
    }
    let seed = cx
        .preferences
        .seed
        .as_deref()
        .map(str::parse)
        .transpose()
        .map_err(SessionError::Refused)?;
    Ok(Request { seed, changes, ..preset_request(game, cx) })
}

/// The player's preset for `game`, with none of their options.
fn preset_request(game: GameKind, cx: &Context) -> Request {
    // A preset may have gone from the config file since it was chosen.
    let exists = |name: &String| cx.config.preset_names().contains(&name.as_str());
    Request {
        game,
        preset: cx.preferences.format(game).preset.filter(exists),
        ..Request::default()
    }
}

/// The rules that they come to, and those in words.
pub fn plan(game: GameKind, cx: &Context) -> Result<(AnyRules, String), SessionError> {
    let Plan { rules, preset, .. } = cx.jobs.plan(&request(game, false, cx)?)?;
    let label = label(&cx.config, &rules, &Origin { preset, ..Origin::default() });
    Ok((rules, label))
}

/// The value of `field` in the player's preset, as it would be typed.
pub fn usual(game: GameKind, field: &OptionField, cx: &Context) -> String {
    let rules = cx.jobs.plan(&preset_request(game, cx)).map_or(game.defaults(), |plan| plan.rules);
    match rules
        .values()
        .into_iter()
        .find(|(name, _)| *name == field.setting)
        .map(|(_, value)| value)
    {
        Some(Value::Flag(on)) => if on { "on" } else { OFF }.into(),
        Some(Value::List(tables)) => runs(&tables),
        value => value.as_ref().map(Value::compact).unwrap_or_default(),
    }
}

/// `2-5,7`.
fn runs(numbers: &[Value]) -> String {
    let runs = numbers
        .chunk_by(|a, b| matches!((a, b), (Value::Whole(a), Value::Whole(b)) if a + 1 == *b));
    runs.map(|run| {
        if let [first, _, .., last] = run {
            format!("{first}-{last}")
        } else {
            run.iter().join(",")
        }
    })
    .join(",")
}

pub fn value(game: GameKind, field: &OptionField, cx: &Context) -> String {
    cx.preferences
        .format(game)
        .options
        .remove(field.setting)
        .unwrap_or_else(|| usual(game, field, cx))
}

pub fn change(game: GameKind, cx: &mut Context, change: impl Fn(&mut Format) + Send + 'static) {
    cx.prefer(move |preferences| change(preferences.formats.entry(game).or_default()));
}

/// Sets `field` to `text`, or with none, back to the usual.
pub fn set(game: GameKind, field: &OptionField, text: Option<String>, cx: &mut Context) {
    let (setting, text) = (field.setting, text.filter(|text| *text != usual(game, field, cx)));
    change(game, cx, move |format| {
        format.options.remove(setting);
        format.options.extend(text.clone().map(|text| (setting.into(), text)));
    });
}

pub fn step(game: GameKind, field: &OptionField, by: isize, cx: &mut Context) {
    let (value, usual) = (value(game, field, cx), usual(game, field, cx));
    let mut steps = field.steps.split(' ').collect_vec();
    if !steps.contains(&usual.as_str()) {
        let is_after = |step: &&str| step.parse::<u32>().ok() > usual.parse().ok();
        steps.insert(steps.iter().position(is_after).unwrap_or(steps.len()), &usual);
    }
    let place = |text: &str| steps.iter().position(|step| *step == text);
    let next = steps[cycled(place(&value).or(place(&usual)).unwrap_or(0), by, steps.len())];
    set(game, field, Some(next.into()), cx);
}

/// Moves to another preset, or in a game that has none, to another value of its first option.
pub fn step_format(game: GameKind, by: isize, cx: &mut Context) {
    let (menu_entry, current) = (menu_entry(game), cx.preferences.format(game).preset);
    let names = cx.config.preset_names().into_iter().filter(|name| (menu_entry.takes)(name));
    let presets = [None].into_iter().chain(names.map(|name| Some(name.to_string()))).collect_vec();
    if let ([_], Some(first)) = (&presets[..], menu_entry.options.first()) {
        return step(game, first, by, cx);
    }
    let next = presets[cycled(
        presets.iter().position(|preset| *preset == current).unwrap_or(0),
        by,
        presets.len(),
    )]
    .clone();
    // Each preset has options of its own.
    change(game, cx, move |format| {
        (format.preset, format.options) = (next.clone(), Default::default())
    });
}

/// A preset's name on screen, and what it is.
pub fn about(preset: Option<&str>) -> (&str, &'static str) {
    match preset {
        None => ("Classic", ""),
        Some("zetamac") => ("Zetamac", "Four operations, up to 100."),
        Some("80in8") => ("80 in 8", "A traders' test: one try, +1 or -1."),
        Some("tables") => ("Tables", "Times tables. Pick yours in options."),
        Some("starter") => ("First sums", "Adding and subtracting within 20."),
        Some("squares") => ("Squares", "Squares and their roots."),
        Some("percent") => ("Percent", "Percentages to do in your head."),
        Some("sequences") => ("Sequences", "Find the next term."),
        Some("tables-check") => ("Tables check", "After England's Year 4 check."),
        Some(own) => (own, "From your config file."),
    }
}
