//! What the release stored opens whole.

use std::fs;

use serde_json::Value;

use super::{fixtures, home_with_history};
use crate::harness::Home;

fn cells(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

/// New columns may follow the released ones, which keep their places.
#[test]
fn a_history_lists_the_same_games_and_questions() {
    let home = home_with_history();
    for (command, released) in [
        ("history --csv", include_str!("history.csv")),
        ("history --csv --detail", include_str!("history-detail.csv")),
    ] {
        let (released, listed) = (cells(released), cells(&home.run(command).out));
        assert_eq!(listed.len(), released.len(), "{command}");
        for (released, listed) in released.iter().zip(&listed) {
            assert_eq!(&listed[..released.len()], released, "{command}");
        }
    }
}

#[test]
fn a_replay_file_comes_to_its_recorded_result() {
    let names = fs::read_dir(fixtures()).unwrap().map(|file| file.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name.starts_with("replay-v1-")).collect();
    assert!(names.len() >= 21);
    for name in names {
        let (home, text) = (Home::new(), fs::read_to_string(fixtures().join(&name)).unwrap());
        home.write("old.json", &text);
        home.run("import old.json");
        let recorded = &serde_json::from_str::<Value>(&text).unwrap()["recording"];
        let imported = &home.json("history")[0];
        assert_eq!(imported["seed"], recorded["seed"], "{name}");
        assert_eq!(imported["score"].as_f64(), recorded["result"]["score"].as_f64(), "{name}");
        for field in ["ending", "elapsed_ms"] {
            assert_eq!(imported[field], recorded["result"][field], "{name}");
        }
    }
}
