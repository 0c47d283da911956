//! Players, and the preferences that are kept for each.

use super::driver::{Driver, app, history, title};
use crate::games::GameKind;
use crate::store::Preferences;
use crate::ui::keys::MAX_PASTE_BYTES;

const ASKED: &str = "Where would you like to start?";

/// What is in the history for the player last chosen.
fn stored(driver: &Driver) -> Preferences {
    history(&driver.folder).find_player(None).unwrap().unwrap().1
}

/// Ada is playing, and has one game.
fn with_ada() -> Driver {
    let mut driver = Driver::title("[ui]\ncount_in = 0");
    driver.keys("p Ada enter esc enter +900 hit esc e +600 esc");
    driver
}

#[test]
fn a_new_player_is_asked_once_where_to_start() {
    let mut driver = Driver::title("");
    driver.hides(ASKED).keys("p Ada enter").shows(ASKED).keys("enter").shows("First sums");
    driver.keys("p Bo enter").shows(ASKED).keys("esc").shows("Classic");
    driver.keys("p ada enter").hides(ASKED).shows("First sums");
    driver.sit_again(None, title).keys("p Bo enter").hides(ASKED).shows("Classic");
}

#[test]
fn a_player_named_by_the_flag_is_never_asked() {
    let mut driver = Driver::title("");
    driver.sit_again(Some("Cy"), title).shows("Cy").hides(ASKED);
    driver.keys("p enter").hides(ASKED).keys("enter").shows("Get ready");
}

#[test]
fn each_player_finds_what_they_chose_last() {
    let mut driver = Driver::title("");
    driver.keys("→ → → o 7 enter").shows("tables · 7 ·");
    driver.keys("p Ada enter esc").shows("Ada").shows("Classic");
    driver.keys("p guest enter").shows("guest").keys("enter").shows("tables · 7 ·");
}

#[test]
fn choices_and_the_theme_are_kept_at_once_and_come_back() {
    let mut driver = with_ada();
    let usual = driver.app.draw().background;
    driver.keys("→");
    assert_eq!(stored(&driver).presets[&GameKind::Sprint], "zetamac");
    let chosen = driver.keys("o 45 tab →").app.draw().background;
    assert!(stored(&driver).own_options.len() == 2 && chosen != usual);

    driver.sit_again(None, title).shows("Ada").shows("zetamac · 45 s");
    assert_eq!(driver.app.draw().background, chosen);
    assert_eq!(driver.keys("p guest enter esc").app.draw().background, usual);
}

#[test]
fn a_choice_stored_by_the_first_release_comes_back() {
    let mut driver = Driver::new("", |session, folder| {
        let released = include_bytes!("../../../tests/fixtures/history-v1-rounds.db");
        std::fs::write(folder.path().join("history.db"), released).unwrap();
        title(session)
    });
    driver.shows("Ada").shows("Classic").keys("p Zoë enter").shows("╭ Word");
    driver.keys("↓ ↓").shows("Zetamac");
    driver.sit_again(Some("zoë"), title).shows("Zoë").keys("↓ ↓ enter").shows("zetamac · 120 s");
}

#[test]
fn a_renamed_player_keeps_their_games() {
    let mut driver = with_ada();
    driver.keys("p tab Eve esc").hides("Eve").keys("tab Eve enter").shows("Eve").hides("Ada");
    driver.sit_again(None, title).shows("Eve").keys("h").shows("Sprint");
}

#[test]
fn an_empty_name_is_refused_and_a_taken_one_merges_only_after_a_yes() {
    let mut driver = with_ada();
    driver.keys("p Bo enter esc p tab enter").shows("1 to 40 printable");
    driver.keys("+2000 ada enter").shows("Give their 0 games to Ada?").keys("n");
    driver.sit_again(None, title).keys("p").shows("Ada").shows("Bo");
    driver.keys("↑ tab bo enter y").hides("Ada").shows("1 game").keys("esc h").shows("Sprint");
}

#[test]
fn removing_a_player_needs_a_yes_and_takes_their_games() {
    let mut driver = with_ada();
    driver.keys("p ctrl-d n").shows("Ada").keys("ctrl-d y").hides("Ada").keys("esc").shows("guest");
    driver.sit_again(Some("Ada"), title).keys("h").shows("No games yet");
}

#[test]
fn first_sums_come_with_hints_and_a_slow_storm() {
    let mut driver = Driver::title("");
    driver
        .keys("p Ada enter enter o")
        .option("Hints")
        .shows("◂ on ▸")
        .keys("esc ↓ o")
        .shows("Speed 50");
    driver.keys("esc p Bo enter ↓ enter ↓ o").shows("Speed 100");
}

#[test]
fn the_daily_storm_keeps_a_childs_pace() {
    let mut driver = Driver::title("");
    driver.keys("p Mia enter enter ↓ d enter").shows("daily").shows("pace 50");
}

#[test]
fn pasting_a_list_adds_everyone_and_pasting_one_name_types_it() {
    let mut driver = Driver::title("");
    driver.keys("p").app.paste("Surname\tForename\tClass\rRossi\tMia\t3B\rKhan\tMia\t3B\r");
    driver.keys("+1").shows("2 players added").keys("+60000 ↓").shows("Mia R (Mia Rossi)");
    driver.app.paste("Mia,Rossi\rSam,Lee");
    driver.keys("+1").shows("no header");
    driver.app.paste(&"Bo\n".repeat(MAX_PASTE_BYTES));
    driver.keys("+1").shows("too long to paste");
    driver.app.paste("Zoë\n");
    driver.keys("+60000 backspace").shows("New player: Zo");
}

#[test]
fn a_merge_or_a_renaming_is_undone_after_a_yes_and_the_same_person_plays_on() {
    let mut driver = with_ada();
    driver.keys("p ctrl-r").shows("There is nothing to undo.").keys("y esc");
    driver
        .keys("Bo enter esc p ada enter p tab Bo enter y")
        .hides("Ada")
        .keys("ctrl-r n")
        .hides("Ada");
    driver.keys("ctrl-r").shows("Undo the merge of Ada into Bo?").keys("y");
    driver.shows("1 game given back").keys("esc +9000").shows("Ada");
    driver.keys("p tab Eve enter ctrl-r y esc").shows("Ada · ").hides("Eve · ");
    driver.sit_again(None, title).shows("Ada").keys("h").shows("Sprint");
}

#[test]
fn a_whole_class_is_moved_or_removed() {
    let mut driver = Driver::new("", |session, folder| {
        let released = include_bytes!("../../../tests/fixtures/history-v3.db");
        std::fs::write(folder.path().join("history.db"), released).unwrap();
        title(session)
    });
    driver.keys("p ↓ ctrl-n").shows("Type the new class of its 5 pupils.");
    driver.keys("5B enter").shows("Moved 5 pupils from 4B to 5B.").shows("5B 9 games");
    driver
        .keys("ctrl-n ctrl-d")
        .shows("Remove 5 pupils and their 20 games?")
        .keys("n")
        .shows("Zoë");
    driver.keys("ctrl-n ctrl-d y").hides("Zoë").hides("Bob").shows("Sam");
}

#[test]
fn a_beginner_with_no_config_file_is_not_warned_of_her_own_hints() {
    let mut driver = Driver::title("");
    std::sync::Arc::make_mut(&mut driver.session.profile.config).path = None;
    driver.app = app(&driver.session, title(&driver.session));
    driver.keys("p Mia enter enter").shows("First sums").shows("hints").hides("Unlike");
}
