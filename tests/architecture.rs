//! The shape of the source: a pure core, and imports that point one way.

#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

/// A module may use those in later layers only.
const LAYERS: [&[&str]; 16] = [
    &["lib", "main", "testing"],
    &["cli"],
    &["terminal", "web", "plain"],
    &["ui"],
    &["export"],
    &["room"],
    &["session"],
    &["config"],
    &["store", "api"],
    &["files", "signals", "stderr"],
    &["class"],
    &["games"],
    &["coach"],
    &["questions"],
    &["settings", "table"],
    &["engine"],
];
const CORE: [&str; 7] = ["class", "games", "coach", "questions", "settings", "table.rs", "engine"];
/// Each game's folder, and its variant.
const GAMES: &[(&str, &str)] =
    &[("sprint", "Sprint"), ("storm", "Storm"), ("number", "Number"), ("word", "Word")];
const MOST_FILES_NAMING_A_GAME: usize = 7;

/// What the core may not name. Each entry is a run of segments, anywhere in a path.
const IMPURE: [(&str, &str); 5] = [
    ("the terminal", "crossterm ratatui std::io print! println! eprint! eprintln! dbg!"),
    ("the clock", "Instant SystemTime UNIX_EPOCH TimeZone::system"),
    ("files", "std::fs std::path std::net rusqlite etcetera"),
    ("the environment", "std::env std::os std::process std::thread mpsc rustix signal_hook libc"),
    ("entropy", "SysRng OsRng ThreadRng getrandom rand::rng rand::random rand::make_rng"),
];

/// Every path that `source` names outside comment lines, with `a::{b, c}` spelt out in full.
fn paths(source: &str) -> Vec<String> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let (mut found, mut groups, mut path) = (Vec::new(), Vec::<String>::new(), String::new());
    for c in code.flat_map(|line| line.chars().chain(['\n'])) {
        if c.is_alphanumeric() || "_:!".contains(c) {
            path.push(c);
            continue;
        }
        let named = std::mem::take(&mut path);
        let full =
            groups.last().cloned().unwrap_or_default() + named.trim_start_matches([':', '!']);
        match c {
            '{' => groups.push(if named.ends_with("::") { full.clone() } else { String::new() }),
            '}' => drop(groups.pop()),
            _ => {}
        }
        if !named.is_empty() && c != '{' {
            found.push(full);
        }
    }
    found
}

fn impurities(source: &str) -> Vec<String> {
    let touched = |path: &str| {
        // `Engine::now` is the game's own time, as its caller last gave it.
        let reads_clock = path.ends_with("::now") && !path.ends_with("Engine::now");
        let names = |name| format!("::{path}::").contains(&format!("::{name}::"));
        let listed = IMPURE.iter().find(|(_, list)| list.split(' ').any(names));
        listed.map(|(what, _)| *what).or(reads_clock.then_some("the clock"))
    };
    let fault = |path: String| Some(format!("`{path}` touches {}", touched(&path)?));
    paths(source).into_iter().filter_map(fault).collect()
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// `file` is relative to `src`.
fn wrong_way_imports(file: &Path, source: &str) -> Vec<String> {
    let top = file.with_extension("");
    let own = top.iter().next().unwrap().to_str().unwrap();
    let Some(own_layer) = layer(own) else { return vec![format!("`{own}` is in no layer")] };
    let depth = file.iter().count() - usize::from(file.ends_with("mod.rs"));
    let to_root = "super::".repeat(depth);
    let is_wrong = |path: &String| {
        let rest = path.strip_prefix("crate::").or(path.strip_prefix(&to_root));
        let Some(used) = rest.and_then(|rest| rest.split("::").next()) else { return false };
        // Within an inline module `super` is the file itself, so only a layer's name counts.
        used != own && layer(used).map_or(path.starts_with("crate"), |used| used <= own_layer)
    };
    paths(source).into_iter().filter(is_wrong).map(|path| format!("{own} uses `{path}`")).collect()
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => vec![path],
        Err(_) => Vec::new(),
    }
}

/// Every source file but the tests, by its path within `src`, without the tests at its end.
fn product() -> BTreeMap<PathBuf, String> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_test = |file: &Path| {
        let named = |part: &str| part.ends_with("tests") || part == "testing";
        file.with_extension("").iter().any(|part| named(part.to_str().unwrap()))
    };
    let files = sources(src.clone()).into_iter().map(|path| {
        let source = fs::read_to_string(&path).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        // A visibility imports nothing, and what a macro names is imported by whoever calls it.
        let code = code.replace("pub(in crate::", "pub(in ");
        (path.strip_prefix(&src).unwrap().to_owned(), code.replace("$crate", "caller"))
    });
    files.filter(|(file, _)| !is_test(file)).collect()
}

fn assert_no_faults(check: impl Fn(&Path, &str) -> Vec<String>) {
    let located = |(file, source): (PathBuf, String)| {
        check(&file, &source)
            .into_iter()
            .map(move |fault| format!("src/{}: {fault}", file.display()))
    };
    assert_eq!(product().into_iter().flat_map(located).join("\n"), "");
}

/// The files among `all` that `file` imports from.
fn imports<'a>(file: &Path, all: &'a BTreeMap<PathBuf, String>) -> BTreeSet<&'a PathBuf> {
    let file_of = |module: &Path| {
        [module.with_extension("rs"), module.join("mod.rs")]
            .iter()
            .find_map(|file| all.get_key_value(file))
            .map(|(file, _)| file)
    };
    let own = if file.ends_with("mod.rs") {
        file.parent().unwrap().into()
    } else {
        file.with_extension("")
    };
    let imported = |path: String| {
        let mut module = own.clone();
        for segment in path.split("::") {
            match segment {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ if file_of(&module.join(segment)).is_some() => module.push(segment),
                _ => break,
            }
        }
        file_of(&module).filter(|imported| *imported != file)
    };
    paths(&all[file]).into_iter().filter(|path| path.contains("::")).filter_map(imported).collect()
}

/// The files that lie on a circle of imports, or between two.
fn circles(all: &BTreeMap<PathBuf, String>) -> Vec<&PathBuf> {
    let mut left: BTreeMap<_, _> = all.keys().map(|file| (file, imports(file, all))).collect();
    let is_loose = |left: &BTreeMap<&PathBuf, BTreeSet<&PathBuf>>, file| {
        !left[file].iter().any(|used| left.contains_key(used))
            || !left.values().any(|used| used.contains(file))
    };
    while let Some(loose) = left.keys().copied().find(|file| is_loose(&left, *file)) {
        left.remove(loose);
    }
    left.into_keys().collect()
}

#[test]
fn the_core_names_no_terminal_clock_file_environment_or_entropy() {
    let is_core = |file: &Path| CORE.iter().any(|folder| file.starts_with(folder));
    assert!(product().keys().filter(|file| is_core(file)).count() > CORE.len());
    assert_no_faults(|file, source| if is_core(file) { impurities(source) } else { Vec::new() });
}

#[test]
fn the_screens_name_no_clock_thread_file_socket_or_crossterm() {
    assert!(product().keys().any(|file| file.starts_with("ui")));
    assert_no_faults(|file, source| {
        let drawing =
            |fault: &String| fault.starts_with("`ratatui") && !fault.contains("crossterm");
        let faults = if file.starts_with("ui") { impurities(source) } else { Vec::new() };
        faults.into_iter().filter(|fault| !drawing(fault)).collect()
    });
}

#[test]
fn imports_point_one_way() {
    assert_no_faults(wrong_way_imports);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&product()), Vec::<&PathBuf>::new());
    let files = [
        ("a/mod.rs", "pub use b::B;"),
        ("a/b.rs", "use super::c::C;"),
        ("a/c.rs", "use crate::a::B;"),
        ("d.rs", "use crate::a::B;"),
    ];
    assert_eq!(circles(&files.map(|(file, code)| (file.into(), code.into())).into()).len(), 3);
}

#[test]
fn no_two_types_share_a_name_unless_each_game_has_one() {
    let name = |line: &str| {
        let mut words = line.split(|c: char| !c.is_alphanumeric());
        words.find(|word| ["struct", "enum", "trait", "type"].contains(word))?;
        words.next().map(String::from).filter(|_| !line.starts_with([' ', '/', '#']))
    };
    // The library's public types wrap inner ones of the same names.
    let inner = product().into_iter().filter(|(file, _)| !file.ends_with("api.rs"));
    let names = inner.flat_map(|(_, source)| source.lines().filter_map(name).collect_vec());
    assert_eq!(names.duplicates().sorted().collect_vec(), ["Event", "Refusal", "Rules"]);
}

#[test]
fn only_config_knows_toml() {
    assert_no_faults(|file, source| {
        paths(source)
            .into_iter()
            .filter(|path| path.starts_with("toml::") && !file.starts_with("config"))
            .collect()
    });
}

#[test]
fn few_files_outside_a_games_own_folders_name_its_types() {
    for &(folder, game) in GAMES {
        let names_it = |path: &String| {
            let is_variant = path.ends_with(&format!("AnyGame::{game}"));
            path.contains(&format!("games::{folder}")) || is_variant
        };
        let is_own = |file: &Path| file.with_extension("").iter().any(|part| part == folder);
        let naming = product()
            .into_iter()
            .filter(|(file, source)| !is_own(file) && paths(source).iter().any(names_it));
        let naming = naming.map(|(file, _)| file).collect_vec();
        assert!((2..=MOST_FILES_NAMING_A_GAME).contains(&naming.len()), "{folder}: {naming:?}");
    }
}

#[test]
fn an_impurity_is_found_however_it_is_written() {
    for source in [
        "use crossterm::event::KeyCode;",
        "use std::{fmt, io::{self}};",
        "use std::{\n    fs as disk,\n};",
        "use std::env::*;",
        "use std::time::{Duration, Instant};",
        "fn f() { ::std::env::var(name); }",
        "fn f() { jiff::ZonedDateTime::now().date() }",
        "fn f() { println!(\"{}\", 1) }",
        "use rand::rngs::SysRng;",
    ] {
        assert_eq!(impurities(source).len(), 1, "{source}");
    }
    let pure = "// Not an Instant.\nuse std::time::Duration;\nfn f() { engine.now() }";
    assert_eq!(impurities(pure), [""; 0]);
}

#[test]
fn an_import_that_points_up_or_sideways_is_found() {
    for (file, source, faults) in [
        ("games/round.rs", "use crate::config::Config;", 1),
        ("games/round.rs", "use crate::files;", 1),
        ("games/round.rs", "use crate::run;", 1),
        ("games/sprint/mod.rs", "use super::super::store::History;", 1),
        ("config/mod.rs", "use crate::{engine::Seed, session::{Launch, Plan}};", 2),
        ("plain/mod.rs", "fn f() { crate::terminal::run() }", 1),
        ("files.rs", "use super::session;", 1),
        ("network/mod.rs", "", 1),
        (
            "session/plan.rs",
            "use super::sitting::Session;\nuse crate::{config, files, session::label};",
            0,
        ),
    ] {
        assert_eq!(wrong_way_imports(Path::new(file), source).len(), faults, "{file}: {source}");
    }
}
