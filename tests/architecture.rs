//! The shape of the source: a pure core, and imports that point one way. The compiler can't hold
//! these rules within one crate, so they are checked on the text.

#![cfg(test)]

use std::collections::{BTreeMap, HashSet};
use std::fs;

use itertools::Itertools;
use walkdir::WalkDir;

/// A module may use those in later layers only. The core is `class` and all that follows it.
const LAYERS: &str = "lib main, cli, terminal web plain, ui, export, room, session, config, \
    store api, files signals stderr, class, games, coach, questions, settings table, engine";

/// The terminal, the clock, files, the environment and entropy.
const IMPURE: &str = "crossterm std::io print! println! eprint! eprintln! dbg! \
    Instant SystemTime UNIX_EPOCH Timestamp::now ZonedDateTime::now TimeZone::system \
    std::fs std::path std::net rusqlite etcetera \
    std::env std::os std::process std::thread mpsc rustix signal_hook libc \
    SysRng OsRng ThreadRng getrandom rand::rng rand::random rand::make_rng";

/// The code of each module but the tests, without comments, by a path such as `crate::ui::app`.
fn modules() -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for file in WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = file.with_extension("").iter().skip(1).map(|it| it.display()).join("::");
        let is_test = name.contains("tests") || name == "testing";
        if file.extension().is_some_and(|ending| ending == "rs") && !is_test {
            let source = fs::read_to_string(file).unwrap().replace("pub(in crate", "pub(in ");
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code = code.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
            found.insert(format!("crate::{}", name.trim_end_matches("::mod")), code);
        }
    }
    assert!(found.contains_key("crate::engine::rng"));
    found
}

/// The paths in `code`, with `a::{b, c}` as `a::b` and `a::c`, and `super` spelt out.
fn paths(module: &str, code: &str) -> Vec<String> {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|c: char| !c.is_alphanumeric() && !"_:!$".contains(c));
        words.filter(|word| !word.is_empty()).map(String::from).collect()
    };
    let mut found = words(code);
    for (before, after) in code.split("::{").tuple_windows() {
        let start = words(before).pop().unwrap();
        let group = words(after.split('}').next().unwrap());
        found.extend(group.iter().map(|name| format!("{start}::{name}")));
    }
    let parent = module.rsplit_once("::").unwrap().0;
    found.retain(|path| !path.ends_with("::"));
    found.iter().map(|path| path.replacen("super::", &format!("{parent}::"), 1)).collect()
}

/// The layer of a path that starts with `crate`.
fn layer(path: &str) -> Option<usize> {
    let top = path.strip_prefix("crate::")?.split("::").next()?;
    LAYERS.split(',').position(|layer| layer.split(' ').contains(&top))
}

fn names(path: &str, part: &str) -> bool {
    format!("::{path}::").contains(&format!("::{part}::"))
}

#[test]
fn each_module_names_only_what_its_layer_may() {
    for (module, code) in modules() {
        let own = layer(&module).unwrap_or_else(|| panic!("{module} is in no layer"));
        let top = module.split("::").take(2).join("::");
        let is_core = Some(own) >= layer("crate::class");
        for path in paths(&module, &code) {
            let is_allowed = if let Some(used) = layer(&path) {
                used > own || names(&path, &top)
            } else if IMPURE.split(' ').any(|part| names(&path, part)) {
                !is_core && top != "crate::ui"
            } else if path.starts_with("toml_edit::") {
                top == "crate::config"
            } else {
                !(is_core && names(&path, "ratatui"))
            };
            assert!(is_allowed, "{module} names {path}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules = modules();
    let mut imports = Vec::new();
    for (module, code) in &modules {
        for path in paths(module, code).into_iter().filter(|path| path.contains("::")) {
            let is_whole = path.starts_with("crate::");
            let mut path = &*if is_whole { path } else { format!("{module}::{path}") };
            while !modules.contains_key(path)
                && let Some((outer, _)) = path.rsplit_once("::")
            {
                path = outer;
            }
            if path != module {
                imports.push((module.clone(), path.to_owned()));
            }
        }
    }
    // An import lies on a circle only if its file is imported, and what it imports has imports.
    loop {
        let (from, to) = (imports.iter().cloned()).unzip::<_, _, HashSet<_>, HashSet<_>>();
        let count = imports.len();
        imports.retain(|(file, imported)| to.contains(file) && from.contains(imported));
        if imports.len() == count {
            break;
        }
    }
    assert_eq!(imports.into_iter().unique().collect_vec(), []);
}

#[test]
fn no_two_types_share_a_name_unless_each_game_has_one() {
    let mut modules = modules();
    // The library's public types wrap inner ones of the same names.
    modules.remove("crate::api");
    let mut types = Vec::new();
    for line in modules.values().flat_map(|code| code.lines()) {
        let mut words = line.split(|c: char| !c.is_alphanumeric());
        if !line.starts_with([' ', '#'])
            && words.any(|it| ["struct", "enum", "trait", "type"].contains(&it))
        {
            types.extend(words.next());
        }
    }
    assert_eq!(
        types.into_iter().duplicates().sorted().collect_vec(),
        ["Event", "Refusal", "Rules"]
    );
}
