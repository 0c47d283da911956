//! The shape of the source: a pure core, and imports that point one way.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

/// A module may use those in later layers only.
const LAYERS: [&[&str]; 7] = [
    &["lib", "main"],
    &["cli"],
    &["tui", "plain"],
    &["report"],
    &["launch"],
    &["config", "history", "api"],
    &["game", "files", "signals"],
];

/// What the core may not name. Each entry is a run of segments, anywhere in a path.
const IMPURE: [(&str, &str); 5] = [
    ("the terminal", "crossterm ratatui std::io print! println! eprint! eprintln! dbg!"),
    ("the clock", "Instant SystemTime UNIX_EPOCH TimeZone::system"),
    ("files", "std::fs std::path std::net rusqlite etcetera"),
    ("the environment", "std::env std::os std::process std::thread rustix signal_hook libc"),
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

fn assert_no_faults(folder: &str, check: impl Fn(&Path, &str) -> Vec<String>) {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = sources(src.join(folder));
    assert!(!files.is_empty(), "there is no source in src/{folder}");
    let mut report = String::new();
    for path in files {
        let file = path.strip_prefix(&src).unwrap();
        for fault in check(file, &fs::read_to_string(&path).unwrap()) {
            report += &format!("\nsrc/{}: {fault}", file.display());
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn the_core_names_no_terminal_clock_file_environment_or_entropy() {
    assert_no_faults("game", |_, source| impurities(source));
}

#[test]
fn imports_point_one_way() {
    assert_no_faults("", wrong_way_imports);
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
        ("game/round.rs", "use crate::config::Config;", 1),
        ("game/round.rs", "use crate::files;", 1),
        ("game/round.rs", "use crate::run;", 1),
        ("game/math/mod.rs", "use super::super::history::History;", 1),
        ("config/mod.rs", "use crate::{game::Seed, history::{Entry, Player}};", 2),
        ("plain/mod.rs", "fn f() { crate::tui::run() }", 1),
        ("files.rs", "use super::launch;", 1),
        ("network/mod.rs", "", 1),
        ("launch/plan.rs", "use super::Arcade;\nuse crate::{config, files, launch::label};", 0),
    ] {
        assert_eq!(wrong_way_imports(Path::new(file), source).len(), faults, "{file}: {source}");
    }
}
