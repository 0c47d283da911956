//! Which config file is in force.

use std::path::{Path, PathBuf};

use super::file::{Config, FILE_NAME, RACE, TRAIN, UI, game_headers, table_name, user_file};
use super::presets::PRESETS;
use super::themes::ThemeName;
use super::train::Train;
use super::ui::Ui;
use crate::files;
use crate::files::Limit;
use crate::games::GameKind;
use crate::settings::Settings;

/// A file is looked through this far to see whose it is, so that one of ours which is merely too
/// large is refused and not passed over.
const SEARCH_LIMIT: Limit = Limit { mib: 16 };

#[derive(Debug, Default)]
pub struct FoundConfig {
    pub path: Option<PathBuf>,
    /// Why `./config.toml` was passed over, if that may surprise the player.
    pub note: Option<String>,
}

/// The first of `named`, `./config.toml` if it is ours, and the user's own file.
pub fn find(named: Option<&Path>) -> FoundConfig {
    if let Some(path) = named {
        return FoundConfig { path: Some(path.into()), note: None };
    }
    let local = Path::new(".").join(FILE_NAME);
    let why_not = match local.is_file().then(|| files::read_text(&local, SEARCH_LIMIT)) {
        Some(Ok(text)) if is_ours(&text) => return FoundConfig { path: Some(local), note: None },
        Some(Ok(text)) => has_our_setting(&text)
            .then(|| format!("no line in it opens {} or [{PRESETS}]", game_headers())),
        Some(Err(cause)) => Some(cause.to_string()),
        None => None,
    };
    FoundConfig {
        path: user_file().filter(|path| path.exists()),
        note: why_not.map(|why| format!("{} is not used: {why}.", local.display())),
    }
}

/// The name of the table that `line` opens.
fn header(line: &str) -> Option<String> {
    let header = line.trim().strip_prefix('[')?.to_lowercase();
    Some(table_name(header.split(']').next()?.trim()).into())
}

/// Other programs use the name `config.toml` too, and some have a `[ui]` or a `[train]`.
/// So a file with none of
/// the tables that only we have must hold one of our settings, and no other program's table.
fn is_ours(text: &str) -> bool {
    let ours = || GameKind::ALL.iter().map(|game| game.name()).chain([PRESETS, RACE]);
    let headers: Vec<_> = text.lines().filter_map(header).collect();
    let has_no_other = matches!(&headers[..], [only] if only.starts_with(UI) || only == TRAIN);
    headers.iter().any(|header| ours().any(|name| header.starts_with(name)))
        || (has_our_setting(text) && (has_no_other || Config::parse(text).is_ok()))
}

/// Whether one of our settings stands at the top of the file, or under `[ui]` or `[train]`.
fn has_our_setting(text: &str) -> bool {
    let mut table = None;
    text.lines().any(|line| {
        table = header(line).or(table.take());
        let key = line.split('=').next().unwrap_or_default().trim().to_lowercase();
        // At the top, `ui.motion` names its own table.
        let (table, key) = match &table {
            Some(table) => (table.as_str(), key.as_str()),
            None => key.split_once('.').unwrap_or(("", &key)),
        };
        let table = table_name(table);
        let is_ours = |game: &GameKind| ["", game.name()].contains(&table) && game.has_setting(key);
        match table.starts_with(UI) {
            // Many programs have a theme, so it must be one of ours.
            true if key == "theme" => names_a_theme(line),
            true => Ui::all().iter().any(|setting| setting.name == key),
            false if table == TRAIN => Train::all().iter().any(|setting| setting.name == key),
            false => GameKind::ALL.iter().any(is_ours),
        }
    })
}

fn names_a_theme(line: &str) -> bool {
    ThemeName::all().any(|theme| line.to_lowercase().contains(theme.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_ours_when_a_line_opens_one_of_our_tables() {
        for text in [
            "[math]",
            "x = 1\r\n  [ Word ]",
            "[presets.mine]",
            "[race]",
            "[maths",
            "[Sprint]",
            "[number] # x",
        ] {
            assert!(is_ours(text), "{text}");
        }
        for text in
            ["", "# [math]", "[build]\nmath = true", "[ui]", "[numbers]", "[train]\nepochs = 3"]
        {
            assert!(!is_ours(text), "{text}");
        }
    }

    #[test]
    fn a_file_of_just_our_looks_is_ours() {
        for text in [
            "[ui]\nmotion = false",
            "[ UI ]\nMotion = flase",
            "ui.motion = false",
            "math.max = 5",
            "sprint.max = 5",
            "[train]\nminutes = 5",
        ] {
            assert!(is_ours(text), "{text}");
        }
        for text in
            ["[ui]\ntheme = 'dark'", "[server]\nport = 1\n[ui]\nbell = true", "seconds = 30"]
        {
            assert!(!is_ours(text), "{text}");
        }
    }

    #[test]
    fn a_bare_setting_looks_meant_for_us() {
        for text in [
            "Seconds = 30",
            "math.operators = 1",
            "hard = true",
            "[ui]\ncount_in = 0",
            "[ui]\ntheme = 'Paper'",
        ] {
            assert!(has_our_setting(text), "{text}");
        }
        for text in ["title = 'blog'", "[cache]\nseconds = 30", "[ui]\ntheme = 'dark'"] {
            assert!(!has_our_setting(text), "{text}");
        }
    }
}
