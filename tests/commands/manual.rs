//! The manual's examples run as written.

use std::fs;
use std::path::Path;

use crate::harness::Home;

#[cfg(unix)]
const PAGES: &[&str] = &[
    "README.md",
    "docs/playing.md",
    "docs/teaching.md",
    "docs/plain.md",
    "docs/lists.md",
    "docs/class.md",
    "docs/storm.md",
    "docs/training.md",
    "docs/history.md",
    "docs/settings.md",
];

/// The contents of each block fenced as `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
    let fenced = text.split("```").filter_map(|block| block.strip_prefix(&format!("{language}\n")));
    fenced.map(String::from).collect()
}

#[test]
#[cfg(unix)]
fn every_command_runs() {
    let binary = Path::new(env!("CARGO_BIN_EXE_reckon"));
    for page in PAGES {
        let home = Home::new();
        home.play("math --seed 42 --questions 1", "61\n60\n");
        let lines = blocks(page, "sh").concat();
        let lines: Vec<_> = lines.lines().filter(|line| !line.starts_with("cargo ")).collect();
        assert!(!lines.is_empty(), "{page}");
        for line in lines {
            let mut shell = home.program("/bin/sh");
            let output =
                shell.args(["-c", line]).env("PATH", binary.parent().unwrap()).output().unwrap();
            assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        }
    }
}

#[test]
fn the_sample_files_open() {
    let home = Home::with_config(&blocks("docs/settings.md", "toml")[0]);
    assert!(home.run("sheet --preset halves").out.contains(" / 2 = "));
    home.write("sample.json", &blocks("docs/formats.md", "json")[0]);
    assert!(home.run("replay sample.json").out.contains("You got 1 correct in 1.840 seconds."));
}

#[test]
fn every_setting_is_described() {
    let page = concat!(include_str!("../../docs/settings.md"), include_str!("../../docs/storm.md"));
    for (key, _) in
        Home::new().run("config show").out.lines().filter_map(|line| line.split_once(" = "))
    {
        assert!(page.contains(&format!("`{key}`")), "{key}");
    }
}
