//! JSON and CSV keep their fields and the fields' types. New fields may be added.

use serde_json::{Value, json};

use super::home_with_history;

/// Asserts that `actual` has every field of `example`, with a value of the same type. A list is
/// judged by its first item, and a null in the example stands for a field of any type.
#[track_caller]
fn assert_shaped_like(actual: &Value, example: &Value, path: &str) {
    match (actual, example) {
        (Value::Object(fields), Value::Object(examples)) => {
            for (name, example) in examples {
                let path = format!("{path}.{name}");
                assert_shaped_like(fields.get(name).expect(&path), example, &path);
            }
        }
        (Value::Array(items), Value::Array(examples)) => {
            if let Some(example) = examples.first() {
                assert_shaped_like(items.first().expect(path), example, path);
            }
        }
        (_, Value::Null)
        | (Value::Bool(_), Value::Bool(_))
        | (Value::Number(_), Value::Number(_))
        | (Value::String(_), Value::String(_)) => {}
        _ => panic!("{path} is {actual}, which is not like {example}"),
    }
}

#[test]
fn json_keeps_its_fields() {
    let game = json!({
        "id": 1, "game": "math", "player": "Ada", "played_at": "2025-03-10T17:03:34+01:00",
        "seed": "42", "score": 4, "elapsed_ms": 2778, "finished": true, "preset": null,
        "rules": "math", "mode": "seeded", "daily": null, "ending": "completed",
        "fastest_ms": 185, "no_record": null,
    });
    let question = json!({
        "id": 1, "number": 4, "question": "10 - 7 - 8 = ?", "answer": "-5", "typed": ["-5"],
        "result": "right", "time_ms": 185,
    });
    let skill = json!({
        "skill": "adding", "asked": 16, "missed": 2, "slow": 3, "accuracy": 0.875, "step_ms": null,
        "verdict": "fine",
    });
    // The first fact is 1 × 1, which has not been asked.
    let mut fact = skill.clone();
    fact["accuracy"] = Value::Null;
    let statistics = json!({
        "player": "Ada", "game": "math", "rules": "math", "rounds": 1, "best_score": 2,
        "best_elapsed_ms": 2403, "fastest_ms": 403, "recent_average": 2.0, "accuracy": 1.0,
        "day_streak": 0, "win_rate": null, "guess_spread": null, "scores": [2.0],
        "skills": [skill], "facts": [fact], "weak": [],
        "all_rules": [{"game": "math", "rules": "math", "label": "", "rounds": 1, "latest_id": 1}],
    });
    let everyone = json!({
        "players": [{
            "player": "Ada", "last_played": "2025-03-12", "rounds": 1, "asked": 1,
            "missed": 0, "accuracy": null, "pace_ms": null, "weakest_facts": [], "weakest_skills": [],
        }],
        "class": {
            "rounds": 1, "asked": 1, "missed": 0, "accuracy": 1.0, "pace_ms": 306,
            "missed_facts": [], "missed_skills": [],
        },
    });
    let place = json!({"rank": 1, "player": "Ada", "score": 90, "id": 33});
    let stage = json!({
        "id": "first-sums", "name": "First Footprints", "world": "Bond Beach", "game": "math",
        "open": true, "stars": 0, "boss": false,
    });

    let home = home_with_history();
    for (command, example) in [
        ("history", json!([game])),
        ("history --detail", json!([game])),
        ("history --detail", json!([question])),
        ("stats 35 --player Ada", statistics),
        ("stats --everyone", everyone),
        ("top word", json!([place])),
        ("ladder", json!([stage])),
    ] {
        assert_shaped_like(&home.json(command), &example, command);
    }
}

/// The history's columns are in `stored.rs`, with their values.
#[test]
fn the_class_csv_keeps_its_columns() {
    let csv = home_with_history().run("stats --everyone --csv").out;
    let released = "player,last_played,rounds,asked,missed,accuracy,pace_ms,weakest_facts,\
                    weakest_skills,class_missed_facts,class_missed_skills";
    assert!(csv.starts_with(released), "{csv}");
}
