//! What the screens give out to be heard.

use super::driver::{AT_ONCE, Driver, play, seeded, title};
use crate::games::GameKind;
use crate::session::tests::request;
use crate::ui::sound::Sound::{
    Bonus, Boss, BossDown, Count, Finish, Go, Hello, Hit, Landing, LastSecond, Miss, Shot, Taken,
};
use crate::ui::sound::{Audio, Sound};

fn playing(ui: &str, game: GameKind, settings: &str) -> Driver {
    let request = seeded(game, None, settings);
    Driver::new(ui, |session, _| play(&request)(session))
}

/// A round that has begun with sound on, and has said so.
fn with_sound(game: GameKind, settings: &str) -> Driver {
    let mut driver = playing(&format!("{AT_ONCE}sound = true\nbell = true"), game, settings);
    hears(&mut driver, &[("", &[Hello])]);
    driver
}

/// After each run of keys, just those sounds are heard.
#[track_caller]
pub fn hears(driver: &mut Driver, steps: &[(&str, &[Sound])]) {
    for (keys, sounds) in steps {
        let expected = (!sounds.is_empty()).then(|| Audio::Notes(Sound::notes(sounds)));
        assert_eq!(driver.keys(keys).app.take_audio(), expected, "after {keys:?}");
    }
}

#[test]
fn a_sprint_is_heard_from_its_count_in_to_its_last_seconds() {
    let mut driver = playing("[ui]\nsound = true", GameKind::Sprint, "overtime = false");
    hears(&mut driver, &[("", &[Count]), ("+999", &[]), ("+1", &[Count]), ("+1000", &[Count])]);
    hears(&mut driver, &[("+1000", &[Go]), ("hit", &[Hit(1)]), ("hit", &[Hit(2)]), ("9", &[])]);
    hears(&mut driver, &[("99 enter", &[Miss]), ("+54999", &[]), ("+1", &[LastSecond])]);
    hears(&mut driver, &[("+999", &[]), ("+1", &[LastSecond]), ("+4000", &[LastSecond, Finish])]);
}

#[test]
fn a_storm_has_its_shots_its_landings_and_its_boss() {
    let mut driver = with_sound(GameKind::Storm, "wave = 5\nspecials = false");
    hears(&mut driver, &[("hit", &[Shot(1)]), ("999 enter", &[Miss]), ("+16000", &[Landing])]);
    driver.keys("+2000 hit hit").app.take_audio();
    hears(&mut driver, &[("hit", &[Shot(3), Boss]), ("hit hit hit", &[Shot(4), Shot(5), Shot(6)])]);
    hears(&mut driver, &[("hit", &[Shot(7), BossDown, Bonus])]);
}

#[test]
fn with_no_feedback_right_and_wrong_answers_sound_alike_even_past_a_record() {
    let rules = "feedback = false\nseconds = 10\novertime = false";
    let mut driver = with_sound(GameKind::Sprint, rules);
    driver.keys("hit +10000 +1000");
    driver.sit_again(None, play(&request(GameKind::Sprint, None, rules))).app.take_audio();
    for keys in ["hit", "9999 enter", "hit", "hit"] {
        hears(&mut driver, &[(keys, &[Taken])]);
    }
}

#[test]
fn the_bell_rings_for_a_miss_and_the_last_five_seconds_if_it_is_wanted() {
    let rings = |bell: bool, game, settings, steps: &[&str]| {
        let mut driver = playing(&format!("{AT_ONCE}bell = {bell}"), game, settings);
        let heard = steps.iter().map(|keys| driver.keys(keys).app.take_audio());
        heard.map(|audio| u8::from(audio.is_some())).collect::<Vec<_>>()
    };
    let steps = ["hit", "999 enter", "+54999", "+1", "+999", "+1", "+4000", "+5000"];
    assert_eq!(rings(true, GameKind::Sprint, "", &steps), [0, 1, 0, 1, 0, 1, 1, 0]);
    assert_eq!(rings(false, GameKind::Sprint, "", &steps), [0; 8]);
    assert_eq!(rings(true, GameKind::Sprint, "feedback = false", &steps[..2]), [0, 0]);
    assert_eq!(rings(true, GameKind::Storm, "", &["hit", "999 enter", "+40000"]), [0, 1, 1]);
    assert_eq!(rings(true, GameKind::Word, "", &["react enter", "zzzzz enter"]), [0, 1]);
}

#[test]
fn with_no_device_it_says_so_once_and_the_bell_takes_over() {
    let mut driver = with_sound(GameKind::Sprint, "");
    driver.app.lose_speaker();
    driver.shows("No sound device");
    hears(&mut driver, &[("+2000 hit", &[])]);
    driver.app.lose_speaker();
    assert_eq!(driver.keys("999 enter").hides("No sound").app.take_audio(), Some(Audio::Bell));
}

#[test]
fn the_title_screen_and_the_pause_menu_turn_sound_on_and_off() {
    let mut driver = Driver::title(AT_ONCE);
    hears(
        driver.shows("m turns sound on"),
        &[("", &[]), ("m", &[Hello]), ("enter hit", &[Hit(1)])],
    );
    driver
        .keys("esc")
        .shows("Sound: on")
        .hides("Read to me")
        .keys("↓ ↓ ↓ enter")
        .shows("Sound: off");
    hears(&mut driver, &[("esc hit", &[]), ("esc m", &[Hello])]);
    driver.sit_again(None, title).shows("m turns sound off");
}

#[test]
fn a_question_a_hint_and_a_card_are_read_aloud_in_words() {
    let mut driver = playing(
        &format!("{AT_ONCE}read_aloud = true"),
        GameKind::Sprint,
        "hints = true\noperators = 1\noperations = '+'\nmin = 7\nmax = 7",
    );
    assert_eq!(driver.app.aloud(), ["seven plus seven"]);
    assert_eq!(
        driver.keys("?").app.aloud()[0],
        "Hint: Fill up to the next ten, then add what is left. seven plus three equals ten"
    );
    driver.sit_again(None, title).keys("↓ ↓ enter enter");
    let card = [
        "To add, start at the bigger number and count on.",
        "two plus three",
        "three plus one equals four",
    ];
    assert_eq!(driver.app.aloud()[..3], card);
    assert_eq!(Driver::sprint("").app.aloud(), [""; 0]);
}
