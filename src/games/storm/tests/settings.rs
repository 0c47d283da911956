//! Asking for a storm.

use super::players::Player;
use crate::games::storm::Rules;
use crate::games::{GameKind, GameRules, Origin, Overrides, Playable, Preset, sprint};
use crate::questions::QuestionRules;
use crate::settings::{SettingError, Settings, to_changes};
use crate::testing::{PRESETS, changes, preset, rules, try_rules};

fn built_in(name: &str) -> Preset {
    let changes = to_changes(preset(name).changes_from(&sprint::Rules::default()));
    Preset { name: name.into(), changes }
}

fn with_overrides(
    config: &str,
    preset: Preset,
    flags: &str,
) -> Result<(Rules, Vec<String>), SettingError> {
    let overrides =
        Overrides { changes: changes(flags), preset: Some(preset), ..Overrides::default() };
    let mut notes = Vec::new();
    rules::<Rules>(config).with_overrides(&overrides, &mut notes).map(|rules| (rules, notes))
}

#[test]
fn a_question_setting_stops_the_climb_and_the_key_says_so() {
    let key = |text| GameKind::Storm.defaults().with(&changes(text)).unwrap().key();
    assert_eq!([key(""), key("choices = false")], ["storm"; 2]);
    assert_eq!(key("wave = 5"), "storm wave=5");
    assert_eq!(key("operators = 2"), "storm climb=false");
    assert_eq!(key("max = 12"), "storm climb=false max=12");
    assert_eq!(rules::<Rules>("max = 12").with(&changes("climb = true")), Ok(Rules::default()));
    assert_eq!(Rules::default().with(&to_changes(Rules::default().values())), Ok(Rules::default()));
}

#[test]
fn a_preset_gives_only_its_questions_and_they_are_typed() {
    for name in PRESETS {
        let (rules, notes) =
            with_overrides("lives = 5\nmin = 3", built_in(name), "waves = 3").unwrap();
        let ask = QuestionRules { choices: false, ..preset(name).ask };
        assert_eq!(
            rules,
            Rules { lives: 5, waves: Some(3), climb: false, ask, ..Rules::default() }
        );
        assert_eq!(notes.len(), usize::from(name == "80in8"));
        let played = Player::INSTANT.play(&rules, 0);
        assert_eq!(played.engine.summary().first_try, played.storm().asked().len());
    }
}

#[test]
fn what_cannot_work_is_refused_with_the_cause() {
    let refusals = [
        ("choices = true", "answers are typed"),
        ("operators = 12", "a meteor has room for 30 characters"),
        ("climb = true\nmax = 12", "can't go with `max`"),
        ("wave = 50\nwaves = 2", "ends with wave 50"),
        ("lives = 0", "from 1 to 9"),
        ("min = 11", "`min` (11) is above `max`"),
        ("seconds = 5", "there is no setting `seconds`"),
    ];
    for (changes, cause) in refusals {
        let message = try_rules::<Rules>(changes).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
    let long = || Preset { name: "long".into(), changes: changes("operators = 12") };
    let message = |preset, flags| with_overrides("", preset, flags).unwrap_err().message;
    assert!(message(long(), "").starts_with("with the preset long, a meteor has room"));
    assert!(message(built_in("80in8"), "choices = true").contains("answers are typed"));
    assert!(message(built_in("tables"), "climb = true").contains("`climb` must be false"));
    assert!(with_overrides("", long(), "operators = 3").is_ok());
}

#[test]
fn a_label_names_what_sets_the_rules_apart() {
    let label = |changes| rules::<Rules>(changes).label(&Origin::default(), None);
    assert_eq!([label(""), label("wave = 5")], ["3 lives", "3 lives · from wave 5"]);
    assert_eq!(label("lives = 1\nwaves = 2\npace = 50"), "1 life · 2 waves · pace 50");
    assert_eq!(label("max = 12"), "3 lives · max 12");
    assert_eq!(label("climb = false"), "3 lives · no climb");
    let under = |name: &str, flags| {
        let origin = Origin { preset: Some(name.into()), ..Origin::default() };
        with_overrides("", built_in(name), flags).unwrap().0.label(&origin, Some(&built_in(name)))
    };
    assert_eq!(under("tables", "tables = [7, 8]"), "tables · 7, 8");
    assert_eq!([under("80in8", ""), under("starter", "lives = 5")], ["80in8", "starter · 5 lives"]);
}
