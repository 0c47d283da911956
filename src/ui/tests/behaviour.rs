//! What keys and time do.

use ratatui::layout::Size;

use super::driver::{Driver, SMALLEST, app, history, seeded, title};
use crate::config::Config;
use crate::engine::Millis;
use crate::games::GameKind;
use crate::session::tests::session;
use crate::session::{GameRef, SAVE_PATIENCE, Session};
use crate::ui::keys::Key;

#[test]
fn the_count_in_hides_the_question_and_costs_no_time() {
    let mut driver = Driver::title("[math]\nseed = 42");
    driver.keys("enter 9").shows("Get ready: 3").hides("3 × 10");
    assert_eq!(driver.keys("+400").sleep(), Some(Millis(600)));
    driver.keys("+2599").shows("Get ready: 1").keys("+1").shows("3 × 10 × 2 = ▏").shows("60.0 s");
    Driver::title("[math]\nseed = 42").keys("enter enter").shows("3 × 10 × 2 = ▏");
}

#[test]
fn only_a_running_clock_needs_waking() {
    let mut driver = Driver::sprint("");
    assert_eq!(driver.keys("+1234").sleep(), Some(Millis(166)));
    assert_eq!(driver.keys("esc").sleep(), None);
    assert_eq!(driver.keys("e +600").sleep(), None);
    assert_eq!(Driver::sprint("questions = 5").sleep(), None);
    assert_eq!(Driver::playing(&seeded(GameKind::Word, None, "")).sleep(), None);
}

#[test]
fn typing_moves_nothing_else() {
    let mut driver = Driver::sprint("");
    let before = driver.keys("+210").app.draw().cells;
    let after = driver.keys("+80 6").app.draw().cells;
    // The big digit, and the small one with its caret, each on ground that was bare.
    let changed = before.diff(&after).into_iter().map(|(x, y, _)| before[(x, y)].symbol());
    assert_eq!(changed.collect::<String>().replace(' ', ""), "▏");
}

#[test]
fn praise_fades_but_a_miss_stays() {
    let mut driver = Driver::sprint("");
    driver.keys("+2000 60 enter").shows("✓ Correct!").keys("+1000").hides("Correct!");
    driver.keys("-24 enter").shows("New fastest: 1.00 s").shows("6 - 10 + 8 = ▏");
    driver.keys("99 enter +5000").shows("✗ 99 Keep trying.");
}

#[test]
fn pausing_hides_the_question_and_stops_the_clock() {
    let mut driver = Driver::sprint("");
    driver.keys("+1000 esc +9000").hides("3 × 10").shows("59.0 s");
    driver.keys("enter +600").shows("3 × 10").shows("58.4 s");
    driver.keys("esc ↓ ↓ enter").shows("Last question: 3 × 10 × 2 = 60");
}

#[test]
fn a_window_too_small_pauses_and_says_what_it_needs() {
    let mut driver = Driver::sprint("");
    driver.app.resize(Size::new(39, 12));
    driver.keys("+5000 esc").shows("Needs 40×12");
    driver.app.resize(SMALLEST);
    driver.shows("Resume").shows("60.0 s");

    let mut vast = Driver::sprint(
        "operators = 20\noperations = '+'\nmin = 999999999999999999\nmax = 999999999999999999",
    );
    vast.app.resize(SMALLEST);
    let text = vast.text();
    let rows = text.split_once("Needs 40×").unwrap().1.split_once(',').unwrap().0.parse().unwrap();
    vast.app.resize(Size::new(40, rows - 1));
    vast.shows("Needs").app.resize(Size::new(40, rows));
    vast.keys("enter").shows("= ▏");
}

#[test]
fn results_ignore_a_late_enter_and_then_offer_the_same_seed_or_a_new_one() {
    let mut driver = Driver::sprint("questions = 1");
    driver
        .keys("+1500 60 enter +599 enter")
        .shows("You got 1 correct in 1.500 seconds.")
        .shows("the score to beat");
    driver.keys("+1 r").shows("3 × 10 × 2").keys("+9 60 enter").hides("record");
    driver.keys("+600 enter").shows("1 of 1").hides("seed 42 ");
}

#[test]
fn quitting_mid_round_saves_it_and_leaves_its_lines() {
    let mut driver = Driver::sprint("max = 10\nseconds = 30");
    driver.keys("+1500 60 enter");
    let cx = driver.app.close(Millis(2000));
    assert!(cx.jobs.has_stored_all(SAVE_PATIENCE));
    let exit_text = cx.into_exit_text();
    assert_eq!(
        exit_text.results,
        ["You got 1 correct in 2.000 seconds.", "Fastest answer: 1.500 seconds."]
    );
    let repeat =
        "Seed 42. Play these questions again: reckon math --defaults --seed 42 --seconds 30";
    assert_eq!(exit_text.notes, ["No record: the round was abandoned.", repeat]);
}

#[test]
fn a_paste_fills_a_seed_but_never_an_answer() {
    let mut driver = Driver::sprint("");
    driver.app.paste("60\r");
    driver.shows("3 × 10 × 2 = ▏").shows("No pasting");

    let mut home = Driver::title("");
    home.keys("o").option("Seed").app.paste(" 1234\n99");
    home.keys("enter enter").shows("seed 1234 ");
}

#[test]
fn the_options_change_the_round_and_explain_a_bad_value() {
    let mut driver = Driver::title("");
    driver.keys("o 9999").shows("from 1 to 3600");
    driver.keys("backspace backspace ↓ → enter enter").shows("99 s · 3 operators");
}

#[test]
fn changing_the_tables_keeps_the_rest_of_the_config() {
    let mut driver = Driver::title("[math]\noperators = 1\noperations = '+'\ntables = [7]");
    driver.hides("all").keys("o 8 enter enter enter").shows("8 + ").shows("60.0 s");
}

#[test]
fn one_key_trains_the_misses() {
    let mut driver = Driver::sprint("questions = 2");
    driver.keys("60 enter 1 enter -24 enter +600").shows("You missed 1 question. t practises it.");
    driver.keys("t").shows("8 - 8 × 4 = ▏").shows("1 of 1").shows("practice");
}

#[test]
fn a_replay_shows_the_typing_and_ends_on_the_same_result() {
    let mut driver = Driver::title("[math]\nseed = 42\nquestions = 1\n[ui]\ncount_in = 0");
    driver.keys("enter +1000 6 +1000 0 +345 enter +600 esc h enter +1500").shows("3 × 10 × 2 = 6▏");
    driver.keys("space +9000").shows("paused").shows("= 6▏");
    driver.keys("space → +250").shows("2× speed").shows("= 60▏");
    driver.keys("+999").shows("You got 1 correct in 2.345 seconds.");
}

#[test]
fn the_help_leaves_the_picked_stage_picked() {
    let mut driver = Driver::title("");
    let first = driver.keys("↓ ↓ enter +2000").text();
    let picked = driver.keys("→ +2000").text();
    assert_ne!(first, picked);
    assert_eq!(driver.keys("? esc").text(), picked);
}

#[test]
fn a_replay_waits_while_the_help_covers_it() {
    let mut driver = Driver::title("[math]\nseed = 42\nquestions = 1\n[ui]\ncount_in = 0");
    driver.keys("enter +1000 6 +1000 0 +345 enter +600 esc h enter +1500");
    driver.keys("? +9000 esc").shows("paused").shows("3 × 10 × 2 = 6▏");
}

#[test]
fn a_guest_who_gives_a_name_to_join_a_room_gets_that_players_formats() {
    let mut host = Driver::title("[race]\nlisten = \"127.0.0.1:0\"");
    host.keys("↓ ↓ ↓ enter ↓ enter");
    let code = host.app.context().room.as_ref().unwrap().status().host.unwrap().code;
    let mut guest = Driver::title("");
    guest.sit_again(Some("Ada"), title).keys("→").shows("Zetamac");
    guest.sit_again(None, title).shows("Classic");
    guest.keys(&format!("↓ ↓ ↓ enter {code} enter")).shows("What is your name?").keys("Ada enter");
    let presets = &guest.app.context().preferences.in_force().presets;
    assert_eq!(presets.get(&GameKind::Sprint).map(String::as_str), Some("zetamac"));
    guest.quit();
    host.quit();
}

#[test]
fn deleting_a_game_needs_a_yes() {
    let mut driver = Driver::title("");
    driver.keys("↑ ↑ ↑ enter 1 enter esc e +600 esc h d n").shows("1 to 100");
    driver.keys("d y").shows("No games yet");
}

/// Leaves Ada as the last player, and locks the history.
fn behind_a_lock() -> (Driver, rusqlite::Connection) {
    let (earlier, folder) = session("[math]\nseed = 42\n[ui]\ncount_in = 0");
    earlier.players.switch_to("Ada".parse().unwrap());
    let lock = rusqlite::Connection::open(folder.path().join("history.db")).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let session =
        Session::new(Config::clone(&earlier.profile.config), history(&folder), None, true);
    let start = title(&session);
    let mut driver = Driver { app: app(&session, start), session, now: Millis(200), folder };
    driver.app.advance(driver.now);
    for key in [Key::Enter, Key::Char('6'), Key::Char('0'), Key::Enter] {
        driver.app.press(key);
    }
    driver.shows("Correct!");
    (driver, lock)
}

#[test]
fn a_locked_history_delays_no_key_and_the_round_goes_to_the_last_player() {
    let (driver, lock) = behind_a_lock();
    let cx = driver.app.close(driver.now);
    drop(lock);
    assert!(cx.jobs.has_stored_all(SAVE_PATIENCE));
    assert_eq!(driver.session.archive.listed(&GameRef::Last).unwrap().player, "Ada");
}

#[test]
fn quitting_says_so_if_the_history_is_still_locked() {
    let (driver, _lock) = behind_a_lock();
    assert!(driver.app.close(driver.now).into_exit_text().notes[0].contains("could not be saved"));
}

#[test]
fn help_and_quit_work_on_every_screen_that_takes_no_letters() {
    let played = "enter enter hit +99000 e +600";
    for opening in [
        "",
        "v",
        "s",
        "esc",
        "esc o",
        "esc s",
        "esc s e",
        "esc h",
        "esc h enter",
        "esc f",
        "esc c",
        "esc ↓ ↓ enter",
        "esc ↓ ↓ enter enter",
    ] {
        let mut driver = Driver::title("");
        driver.keys(played).keys(opening).keys("? pgdn").shows("ctrl-l redraw").shows("q quit");
        assert!(driver.keys("esc q").app.is_done(), "{opening}");
    }
}

#[test]
fn ctrl_u_clears_whatever_is_being_typed() {
    for opening in ["p", "o", "enter enter hit +99000 e +600 n"] {
        Driver::title("")
            .keys(opening)
            .keys("987")
            .shows("987▏")
            .keys("ctrl-u")
            .hides("987▏")
            .hides("98▏");
    }
}

#[test]
fn a_narrow_footer_leaves_to_the_help_what_would_need_a_third_row() {
    let mut driver = Driver::title("");
    driver.app.resize(SMALLEST);
    let text = driver.text();
    let footer: Vec<_> = text.lines().skip(10).map(str::trim).collect();
    assert_eq!(footer, ["enter play  ←→ format  o options", "s stats  h history  ? help  q quit"]);
}

#[test]
fn the_title_shows_the_files_seed_and_beside_race_the_key_for_a_class() {
    let mut driver = Driver::title("[math]\nseed = 42");
    driver.shows("2 operators · seed 42").hides("c class");
    driver.keys("→").hides("seed").keys("↓ ↓ ↓").shows("c class");
}

#[test]
fn the_statistics_after_a_sprint_open_on_its_scores() {
    let mut driver = Driver::sprint("questions = 1");
    driver.keys("+900 hit +900 s").shows("tab progress");
}
