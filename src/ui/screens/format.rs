//! A player's format for a game: reading it as a request, changing it, and putting it in words.

use itertools::{Itertools, chain};

use crate::games::{AnyRules, GameKind, Origin, daily};
use crate::session::{Plan, Request, SessionError, label};
use crate::settings::{OFF, Value};
use crate::store::{OptionsOf, OwnOption};
use crate::ui::context::Context;
use crate::ui::games::menu_entry;
use crate::ui::preferences::DAILY;
use crate::ui::widgets::area::cycled;

/// The options that a beginner starts with.
pub(super) const GENTLE: [(GameKind, &str, Value); 2] =
    [(GameKind::Sprint, "hints", Value::Flag(true)), (GameKind::Storm, "pace", Value::Whole(50))];

/// What the player's preferences for `game` come to.
pub fn request(game: GameKind, daily: bool, cx: &Context) -> Result<Request, SessionError> {
    let mut request = cx.options().request(game);
    if daily || cx.preferences.seed.as_deref() == Some(DAILY) {
        request.changes.retain(|name, _| daily::keeps(name));
        return Ok(Request { daily: true, ..request });
    }
    let seed = cx.preferences.seed.as_deref().map(str::parse).transpose();
    Ok(Request { seed: seed.map_err(SessionError::Refused)?, ..request })
}

/// The rules that they come to, and those in words.
pub fn plan(game: GameKind, cx: &Context) -> Result<(AnyRules, String), SessionError> {
    let Plan { rules, preset, .. } = cx.jobs.plan_quietly(&request(game, false, cx)?)?;
    let label = label(&cx.config, &rules, &Origin { preset, ..Origin::default() });
    Ok((rules, label))
}

/// `plan` with new questions, under the config file as it is now.
pub fn again(plan: &Plan, cx: &Context) -> Result<Plan, SessionError> {
    let latest = match plan.request.as_deref() {
        Some(asked) if asked.is_from_options => {
            cx.jobs.plan_quietly(&cx.options().request(asked.game))?
        }
        Some(asked) => cx.jobs.plan_quietly(asked)?,
        None => return Ok(plan.again()),
    };
    Ok(latest.again())
}

pub fn set_preset(game: GameKind, preset: Option<String>, cx: &mut Context) {
    cx.prefer(move |preferences| match preset.clone() {
        Some(preset) => _ = preferences.presets.insert(game, preset),
        None => _ = preferences.presets.remove(&game),
    });
}

/// Moves to another preset, or in a game that has none, to another value of its main setting.
pub fn step_format(game: GameKind, by: isize, cx: &mut Context) {
    let (menu_entry, of) = (menu_entry(game), OptionsOf::Game(game));
    if let Some(name) = menu_entry.dial {
        for row in cx.options().rows(of).into_iter().filter(|row| row.setting.name == name) {
            // A step is always a value that its setting takes.
            let _ = cx.set_option(of, name, row.setting.step(&row.value, &row.in_file, by));
        }
        return;
    }
    let names = cx.config.preset_names().into_iter().filter(|name| (menu_entry.takes)(name));
    let presets = chain([None], names.map(Some)).collect_vec();
    let place = presets.iter().position(|&preset| preset == cx.options().preset(of)).unwrap_or(0);
    set_preset(game, presets[cycled(place, by, presets.len())].map(String::from), cx);
}

/// Where the values come from that the player has not changed.
pub fn usual_is(cx: &Context) -> &'static str {
    if cx.config.path.is_some() { "the file" } else { "the defaults" }
}

/// How the player's options of `of`, and their look, differ from the config file, if they do. It is
/// said in full, and then in brief.
pub fn differences(of: OptionsOf, cx: &Context) -> Option<[String; 2]> {
    let all = [of, OptionsOf::Ui].into_iter().dedup();
    let mut options = all.flat_map(|of| cx.options().differing(of)).collect_vec();
    if cx.config.path.is_none() {
        // A beginner was given these, and has no file that they could be overriding.
        options
            .retain(|it| !GENTLE.iter().any(|(_, name, to)| it.name == *name && it.value == *to));
    }
    let in_full = |OwnOption { name, value, instead_of, .. }: &&OwnOption| {
        let usual = instead_of.as_ref().map(in_words).unwrap_or_default();
        format!("{name} {} (not {usual})", in_words(value))
    };
    let (usual, count) = (usual_is(cx), options.len());
    (count > 0).then(|| {
        [
            format!("• Unlike {usual}: {}", options.iter().map(in_full).join(", ")),
            format!("• {count} unlike {usual}"),
        ]
    })
}

/// A setting's value as the screens show it.
pub fn in_words(value: &Value) -> String {
    let items = match value {
        Value::Flag(on) => return if *on { "on" } else { OFF }.into(),
        Value::List(items) => items,
        other => return other.compact(),
    };
    match items.first() {
        Some(Value::Whole(_)) => runs(items),
        Some(Value::List(_)) => {
            items.iter().map(|range| range.as_list().unwrap_or_default().iter().join("-")).join(",")
        }
        Some(Value::Text(sign)) if sign.len() == 1 => {
            items.iter().map(Value::compact).join(" ").replace('*', "×").replace('/', "÷")
        }
        _ => items.iter().map(Value::compact).join(", "),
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
        Some("hard-sequences") => ("Hard sequences", "As in aptitude tests."),
        Some("fractions") => ("Fractions", "Of amounts, and as decimals."),
        Some("tables-check") => ("Tables check", "After England's Year 4 check."),
        Some(own) => (own, "From your config file."),
    }
}
