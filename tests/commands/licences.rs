//! The notices that the program carries.

use std::process::Command;

use crate::harness::{Home, assert_has};

#[test]
fn the_licences_are_ours_the_word_lists_and_the_libraries() {
    let home = Home::new();
    let printed = home.run("licences").out;
    assert_has(&printed, include_str!("../../LICENSE"));
    assert_has(&printed, include_str!("../../assets/words/NOTICE"));
    assert_has(&printed, "May you do good and not evil.");
    assert_eq!(home.run("licenses").out, printed);
}

/// Only this system's crates are sure to be at hand. `scripts/release` checks those of the others.
#[test]
fn every_crate_in_the_program_has_its_notice() {
    let tree = Command::new(env!("CARGO"))
        .args("tree --frozen --edges normal,no-proc-macro --prefix none".split(' '))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let crates = String::from_utf8(tree.stdout).unwrap();
    assert!(crates.contains("rusqlite"), "{}", String::from_utf8_lossy(&tree.stderr));
    let printed = Home::new().run("licences").out;
    let headings = printed.lines().filter_map(|line| line.strip_prefix("* "));
    let listed: Vec<_> = headings.flat_map(|names| names.split(", ")).collect();
    let names = crates.lines().skip(1).filter_map(|line| line.split(' ').next());
    let missing: Vec<_> = names.filter(|name| !listed.contains(name)).collect();
    assert_eq!(missing, [""; 0], "run scripts/licences");
}
