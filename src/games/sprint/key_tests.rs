//! What single keys do, on any keyboard.

use super::event::{Event, Refusal};
use super::game::Sprint;
use crate::coach::Close;
use crate::engine::{Engine, Input, Millis, PlayVersion};
use crate::questions::NeedsShift;
use crate::testing::sprint;

const CHOICE: &str = "7 * 8 | 54 | 56 | 63 | 48";

fn choosing() -> Sprint {
    sprint("choices = true\nretry = false", &[CHOICE; 5])
}

/// `game` after `keys`, which come `gap` milliseconds apart, and the last thing that happened.
fn typed(game: Sprint, keys: &str, gap: u64) -> (Engine<Sprint>, Option<Event>) {
    let (mut engine, mut last) = (Engine::new(game), None);
    for (count, key) in (1..).zip(keys.chars()) {
        let input = if key == '\n' { Input::Submit } else { Input::Type(key) };
        last = engine.input(Millis(count * gap), input);
    }
    (engine, last)
}

#[test]
fn answers_are_read_as_people_type_them_and_as_they_were_read_in_old_rounds() {
    for (question, keys, was_right) in [
        ("40 * 30", "1.200\n", false),
        ("40 * 30", "1,200\n", true),
        ("3 - 7", "(-4)\n", true),
        ("3 * 4", "١٢\n", false),
        ("3 * 4", "१२\n", false),
        ("7 / 2", "۳٫۵\n", false),
    ] {
        let is_right = |version| {
            let game = sprint("", &[question]).under(version);
            typed(game, keys, 100).0.summary().first_try == 1
        };
        assert_eq!([PlayVersion::V1, PlayVersion::V2].map(is_right), [was_right, true], "{keys}");
    }
}

#[test]
fn any_scripts_digits_are_shown_as_the_questions_are() {
    assert_eq!(typed(sprint("", &["3 * 4"]), "١٢", 100).0.entry(), "12");
}

#[test]
fn a_top_row_without_shift_is_told_why_it_types_nothing() {
    let why = Some(Event::Refused(NeedsShift.into()));
    let (mut engine, last) = typed(sprint("", &["3 * 4"]), "&é", 100);
    assert_eq!((&last, engine.entry(), engine.summary().answers), (&why, "", 0));
    assert_eq!(engine.input(Millis(900), Input::line("&é")), why);
}

#[test]
fn the_top_row_picks_a_choice_in_any_script_and_without_shift() {
    for row in ["abcd", "1234", "&é\"'", "&É\"'", "+ěšč", "+ľšč", "١٢٣٤"] {
        let (engine, _) = typed(choosing(), row, 600);
        let picks = engine.game().closed().iter().map(|turn| turn.misses.first());
        let picks: Vec<_> = picks.map(|miss| miss.map_or("right", |miss| &miss.typed)).collect();
        assert_eq!(picks, ["54", "right", "63", "48"], "{row}");
    }
}

#[test]
fn a_number_typed_among_choices_spends_at_most_one() {
    for (keys, spent) in [("54", 0), ("12", 1), ("1234", 1), ("-4", 0), ("0.25", 0), ("&é", 1)] {
        let (engine, last) = typed(choosing(), keys, 599);
        assert_eq!(engine.game().closed().len(), spent, "{keys}");
        assert_eq!(last, Some(Event::Refused(Refusal::NotAChoiceKey)), "{keys}");
    }
}

#[test]
fn letters_pick_choices_however_fast_as_digits_did_in_old_rounds() {
    assert_eq!(typed(choosing(), "abc", 1).0.game().closed().len(), 3);
    assert_eq!(typed(choosing().under(PlayVersion::V1), "123", 1).0.game().closed().len(), 3);
}

#[test]
fn a_line_of_one_unshifted_key_picks_a_choice_where_there_are_any() {
    assert_eq!(["é", "éé"].map(|line| choosing().unshifted_choice(line)), [Some('b'), None]);
    assert_eq!(sprint("", &["7 * 8"]).unshifted_choice("é"), None);
}

#[test]
fn a_pause_buys_no_time_for_a_question_with_a_limit() {
    let paused = |keys, version| {
        let game = sprint("question_seconds = 6", &["7 * 8", "6 * 9"]).under(version);
        let (mut engine, _) = typed(game, keys, 100);
        engine.input(Millis(1000), Input::Pause);
        engine.game().closed().first().map(|turn| turn.close)
    };
    assert_eq!(paused("", PlayVersion::V2), Some(Close::TimedOut));
    assert_eq!(paused("56", PlayVersion::V2), Some(Close::Right));
    assert_eq!(paused("", PlayVersion::V1), None);
}
