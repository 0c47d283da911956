//! The options and the config file are one thing: the latest change wins, and applies at once.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;

use super::driver::{AT_ONCE, Driver, SMALLEST, USUAL, app, history, play, title};
use crate::config::{Config, TEMPLATE, presets};
use crate::engine::Millis;
use crate::games::{AnyRules, GameKind};
use crate::session::{Request, Session};
use crate::settings::Value;
use crate::store::OptionsOf;
use crate::testing::changes;

impl Driver {
    /// The title screen, following a config file that has `text`.
    fn following(text: &str) -> Self {
        let mut driver = Self::title("");
        driver.save(text).restart();
        driver
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("live.toml")
    }

    fn save(&mut self, text: &str) -> &mut Self {
        fs::write(self.file(), text).unwrap();
        self
    }

    fn saved(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    fn restart(&mut self) -> &mut Self {
        self.restart_with(self.file())
    }

    fn restart_with(&mut self, file: PathBuf) -> &mut Self {
        self.quit();
        let config = Config::read(&file).unwrap();
        let session = Session::new(config, history(&self.folder), None, true);
        self.session = session.following_config(Some(file));
        (self.app, self.now) = (app(&self.session, title(&self.session)), Millis::ZERO);
        self.keys("+0")
    }

    /// Moves down the options to the row with this title.
    #[track_caller]
    pub fn option(&mut self, title: &str) -> &mut Self {
        self.keys(&"pgup ".repeat(6));
        for _ in 0..60 {
            if self.app.spoken().iter().any(|line| line.starts_with(&format!("{title}:"))) {
                return self;
            }
            self.keys("↓");
        }
        panic!("no option {title}");
    }

    /// The rules that the title screen would play.
    fn rules(&self, game: GameKind) -> AnyRules {
        let cx = self.app.context();
        cx.jobs.plan(&cx.options().request(game)).unwrap().rules
    }
}

#[test]
fn an_option_holds_until_the_files_value_for_its_key_changes() {
    let mut driver = Driver::following("[math]\nseconds = 8");
    driver.keys("o 15 enter").shows("15 s").shows("Unlike the file: seconds 15 (not 8)");
    driver.save("[math]\nseconds = 8\nmax = 12").restart().shows("15 s").shows("1 to 12");
    driver.save("[math]\nseconds = 20").restart().shows("20 s").hides("Unlike");
    driver.save("[math]\nseconds = 8").restart().shows("8 s").hides("15 s");
}

#[test]
fn another_file_wins_only_while_it_is_in_force() {
    let mut driver = Driver::following("[math]\nseconds = 8");
    let other = driver.folder.path().join("other.toml");
    fs::write(&other, "[math]\nseconds = 20").unwrap();
    driver.keys("o 15 ↓ 3 enter").restart_with(other.clone()).shows("20 s · 3 operators");
    driver.restart().shows("15 s · 3 operators");
    driver.restart_with(other.clone()).keys("o w").shows("Wrote");
    assert_eq!(fs::read_to_string(&other).unwrap(), "[math]\nseconds = 20\noperators = 3\n");
    driver.restart().shows("15 s");

    // Editing either file is a later change than the option.
    fs::write(&other, "[math]\nseconds = 8").unwrap();
    driver.restart_with(other).shows("8 s").hides("15 s");
}

#[test]
fn a_storms_options_leave_out_what_it_would_ignore() {
    let mut driver = Driver::title("");
    driver.keys("↓ o").option("Climb").hides("Operators").keys("→").shows("Operators 2");
    driver.option("Operators").keys("1").option("Climb").keys("→").shows("Operators 1");
    driver.hides("Operations").option("Operators").keys("r").option("Climb").keys("→");
    driver.option("Missing numbers").keys("↓ ↓").shows("Topics").hides("Choices");
    driver.keys("esc ↑ o").option("Choices");
}

#[test]
fn the_card_says_to_press_enter_only_where_an_answer_needs_it() {
    Driver::title("").shows("press Enter").keys("→").shows("Zetamac").hides("press Enter");
    Driver::title("[math]\nchoices = true").shows("build a fire").hides("press Enter");
}

#[test]
fn the_look_and_a_presets_keys_follow_the_same_rule() {
    let mut driver = Driver::following("");
    let usual = driver.app.draw().background;
    driver.keys("→ o 45 tab → enter").shows("zetamac · 45 s").shows("theme sunset");
    driver.keys("→ ←").shows("zetamac · 45 s");
    driver.save("[math]\nseconds = 5\n[ui]\ntheme = 'paper'").keys("z").shows("zetamac · 45 s");
    driver
        .save("[presets.zetamac]\nseconds = 30")
        .keys("z")
        .shows("zetamac · 30 s")
        .hides("Unlike");
    assert_eq!(driver.app.draw().background, usual);
}

#[test]
fn one_key_goes_back_to_the_files_value() {
    let mut driver = Driver::following("[math]\nseconds = 8");
    driver.keys("o →").shows("◂ 15 ▸•").shows("In the file: 8").shows("1 unlike the file");
    driver.keys("r").shows("◂ 8 ▸").hides("unlike").keys("enter").restart().shows("8 s");
}

#[test]
fn options_of_an_earlier_release_come_back_and_then_give_way_to_the_file() {
    let mut driver = Driver::following("[math]\nseconds = 8");
    let released = include_bytes!("../../../tests/fixtures/history-v3-options.db");
    fs::write(driver.folder.path().join("history.db"), released).unwrap();
    driver.restart().shows("15 s · 3 operators").shows("theme ocean");
    let keys = |driver: &Driver| GameKind::ALL.iter().map(|&it| driver.rules(it).key()).join("; ");
    assert_eq!(
        keys(&driver),
        "math operators=3 seconds=15; storm; guess max=1000; word hard=true length=6"
    );
    driver.keys("p Bo enter").shows("2, 3, 4, 5, 7").keys("↓").shows("tables · 9");
    driver.keys("p Ada enter");

    // Mia has not played since the upgrade.
    driver.save("[math]\nseconds = 20\n[storm]\npace = 150").restart().shows("20 s · 3 operators");
    driver.keys("p Mia enter").shows("First sums").keys("↓").shows("tables · 8 · pace 150");
}

#[test]
fn a_saved_file_applies_at_the_next_key_on_the_title_screen_and_the_options() {
    let mut driver = Driver::following(&format!("[math]\nseconds = 8\n{AT_ONCE}"));
    driver.save(&format!("[sprint]\nseconds = 20\nmax = 3\n{AT_ONCE}")).keys("+5000").shows("8 s");
    assert_eq!(driver.sleep(), None);
    assert_eq!(driver.keys("enter").round().game().rules().key(), "math max=3 seconds=20");

    driver.save("[math]\nseconds = 30").keys("+900 hit");
    assert_eq!(driver.round().game().rules().key(), "math max=3 seconds=20");
    driver.restart().keys("o").save("[math]\nseconds = 44").keys("↓").shows("Seconds 44");
}

#[test]
fn a_fault_shows_its_line_and_the_last_good_settings_stay() {
    let mut driver = Driver::following(AT_ONCE);
    driver.save(&format!("[math]\nseconds = 8\n{AT_ONCE}")).keys("z");
    driver.save("[math]\n\nseconds = 0").keys("z").shows("line 3: in [math], `seconds` must be");
    assert_eq!(driver.text().matches("last good").count(), 1);
    driver.keys("+9000 z").shows("line 3").shows("8 s");
    driver.keys("o").shows("line 3").keys("9 w").shows("Nothing was written").keys("r esc enter");
    assert_eq!(driver.round().game().rules().key(), "math seconds=8");
    driver.keys("+900 esc e +900 esc").save("[math]\nseconds = 9").keys("+9000 z").hides("line 3");
    driver.shows("9 s");
}

#[test]
fn writing_changes_only_the_values_and_the_file_then_gives_the_same_rules() {
    let mut driver = Driver::following(TEMPLATE);
    driver.keys("o 120").option("Largest number").keys("9 w").shows("Wrote your changes to");
    let expected = TEMPLATE.replacen("seconds = 60 ", "seconds = 120", 1);
    assert_eq!(driver.saved(), expected.replacen("max = 10 ", "max = 9  ", 1));
    driver.option("Seed").keys("+2000 42").hides("unlike").keys("r w").shows("no changes");

    // Changes that move other settings, in a preset and beside the template's `climb = true`.
    driver.keys("esc → o").option("Largest number").keys("50").option("Feedback").keys("→ esc ↓ o");
    driver.option("Climb").keys("→").option("Largest number").keys("20").option("Theme").keys("→");
    let before = [GameKind::Sprint, GameKind::Storm].map(|game| driver.rules(game));
    driver.keys("w").shows("Wrote");
    let after = [GameKind::Sprint, GameKind::Storm].map(|game| driver.rules(game));
    assert_eq!(before, after);
    assert_eq!(driver.app.context().preferences.in_force().own_options, []);
    assert!(driver.saved().contains("theme = \"sunset\""));
}

#[test]
fn a_file_is_written_however_it_was_laid_out() {
    for (before, after) in [
        ("[Sprint]\r\nSeconds=8 # mine\r\n", "[Sprint]\r\nSeconds=15 # mine\r\n"),
        ("[math]\nseconds = 8\nskip = on\n", "[math]\nseconds = 15\nskip = \"on\"\n"),
        (
            "math.seconds = 8\nmath.seed = 18446744073709551615\n",
            "math.seconds = 15\nmath.seed = \"18446744073709551615\"\n",
        ),
        ("math.seconds = 8\n", "math.seconds = 15\n"),
        ("math = { seconds = 8 }\n", "math = { seconds = 15 }\n"),
        ("[math]\nmax = 5\n\n# Looks\n[ui]\n", "[math]\nmax = 5\nseconds = 15\n\n# Looks\n[ui]\n"),
        ("[ui]\nbell = true", "[ui]\nbell = true\n\n[math]\nseconds = 15\n"),
    ] {
        assert_eq!(Driver::following(before).keys("o 15 w").saved(), after);
    }
}

#[test]
fn two_games_options_for_one_key_of_a_preset_are_written_only_if_they_agree() {
    let mut driver = Driver::following("");
    driver.keys("→ → → o 7 esc ↓");
    while !driver.text().contains("◂ Tables ▸") {
        driver.keys("→");
    }
    driver.keys("o 8 w").shows("Sprint's and Storm's options differ on `tables`");
    assert_eq!(driver.saved(), "");
    let tables = |driver: &Driver, game| driver.rules(game).questions().unwrap().tables.clone();
    assert_ne!(tables(&driver, GameKind::Sprint), tables(&driver, GameKind::Storm));
    driver.keys("+2000 7 w").shows("Wrote");
    assert_eq!(driver.saved(), "[presets.tables]\ntables = [7]\n");
}

#[test]
fn a_write_that_fails_leaves_the_file_and_the_option() {
    let mut driver = Driver::following("[math]\nseconds = 8");
    driver
        .keys("↓ ↓ ↓ ↓ o 500 esc ↑ ↑ ↑ ↑ o 15 w")
        .shows("in Number's options, `min` (500) is above");
    driver.keys("esc ↓ ↓ ↓ ↓ o r");
    let mut permissions = fs::metadata(driver.file()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(driver.file(), permissions).unwrap();
    driver.keys("+2000 w").shows("read-only");
    assert_eq!(driver.saved(), "[math]\nseconds = 8");
    assert_eq!(driver.rules(GameKind::Sprint).key(), "math seconds=15");
}

#[test]
fn every_setting_is_on_screen_with_its_help_and_steps_that_it_takes() {
    let driver = Driver::title("");
    let options = driver.app.context().options();
    let games = GameKind::ALL.iter().map(|&game| OptionsOf::Game(game));
    for row in games.chain([OptionsOf::Train, OptionsOf::Ui]).flat_map(|of| options.rows(of)) {
        let setting = &row.setting;
        assert!(setting.about.ends_with('.'), "{} has no help", setting.name);
        assert!(setting.title().chars().count() <= 17, "{} is too long", setting.name);
        assert!(setting.members.len() <= 9, "{} has more members than digits", setting.name);
        for step in setting.steps.iter().chain([&row.in_file]) {
            assert!(options.setting(row.of, setting.name, step.clone()).is_ok(), "{step}");
        }
    }
    let first = options.rows(OptionsOf::Game(GameKind::Sprint));
    assert_eq!(
        first.iter().take(6).map(|row| row.setting.name).join(" "),
        "seconds operators operations min max close_within"
    );
}

#[test]
fn every_kind_of_value_can_be_given() {
    let mut driver = Driver::title("");
    driver.keys("o ↓ 1 ↓ / 2").shows("+ × ÷").option("Smallest number").keys("-3");
    driver.option("Questions").keys("7").option("Wrong penalty").keys("0.5");
    driver.option("Add range").keys("-5--1,2-9").shows("-5--1,2-9").option("Topics").keys("2");
    assert_eq!(
        driver.rules(GameKind::Sprint).key(),
        "math add_range=[[-5,-1],[2,9]] min=-3 operations=[+,*,/] operators=1 questions=7 \
         topics=[equations,squares] wrong_penalty=0.5"
    );
    let mut driver = Driver::title("");
    driver.keys("o").option("Own list").keys("7x8,6+9").shows("6 + 9 = 15").shows("7 × 8 = 56");
}

#[test]
fn a_bad_value_is_not_kept_and_a_bad_combination_says_why_there_and_then() {
    for size in [USUAL, SMALLEST] {
        let mut driver = Driver::title("");
        driver.app.resize(size);
        driver.keys("o 9999").shows("from 1 to 3600").keys("↓").shows("Seconds 60");
        driver.option("Smallest number").keys("50").shows("`min` (50) is above `max` (10)");
        driver.keys("↓ 99").hides("is above");
        assert_eq!(driver.rules(GameKind::Sprint).key(), "math max=99 min=50");
    }
}

#[test]
fn the_preview_asks_what_the_rules_do() {
    for size in [USUAL, SMALLEST] {
        let mut driver = Driver::title("[math]\noperators = 1\noperations = '+'\nmin = 7\nmax = 7");
        driver.app.resize(size);
        driver.keys("o").shows("7 + 7 = 14").keys("↓ ↓ → →").shows("7 × 7 = 49").hides("7 + 7");
    }
}

#[test]
fn train_has_options_of_its_own() {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("↑ o").shows("Minutes ◂ 10 ▸").hides("Operators").shows(" = ");
    driver.keys("tab").shows("Neon on a night sky").keys("tab ← enter enter +0");
    assert!(driver.round().game().rules().values().contains(&("seconds", Value::Whole(300))));

    let mut driver = Driver::following(&format!("[train]\nminutes = 3\n{AT_ONCE}"));
    driver.keys("t +900 hit esc e +900").save("[train]\nminutes = 2").keys("enter +0");
    driver.shows("2 min");
}

#[test]
fn only_a_preset_of_the_players_own_is_said_to_come_from_a_file() {
    let mut driver = Driver::title("[presets.mine]");
    for _ in presets::BUILT_IN {
        driver.keys("→").hides("config file");
    }
    driver.keys("→").shows("From your config file");
}

#[test]
fn a_saved_file_applies_to_the_next_round_from_the_results() {
    let file = |keys: &str| format!("[math]\nquestions = 1\n{keys}\n{AT_ONCE}");
    let key = |driver: &Driver| driver.round().game().rules().key();
    let mut driver = Driver::following(&file("seconds = 8"));
    driver.keys("o 15 ↓ 1 enter enter +900 hit +900").save(&file("seconds = 20\nmax = 3"));
    assert_eq!(key(driver.keys("r")), "math operators=1 questions=1 seconds=15");
    assert_eq!(
        key(driver.keys("+900 hit +900 enter")),
        "math max=3 operators=1 questions=1 seconds=20"
    );

    // A command's flags stay, and it takes no options.
    driver.save(&file("max = 4")).keys("+900 hit +900 z").quit();
    let session = driver.session.clone();
    let request = Request { changes: changes("max = 7"), ..Request::default() };
    (driver.app, driver.now) = (app(&session, play(&request)(&session)), Millis::ZERO);
    driver.keys("+900 hit +900").save(&file("min = 2")).keys("enter");
    assert_eq!(key(&driver), "math max=7 min=2 questions=1");
}

#[test]
fn a_browser_follows_the_hosts_file_but_learns_nothing_of_it_and_cannot_write_it() {
    let mut driver = Driver::following("[math]\nseconds = 8");
    driver.lend_to_mia();
    driver.save("[math]\nseconds = 20").keys("z").shows("20 s");
    driver.save("[math]\nseconds = 0").keys("z").shows("20 s").hides("line").hides("toml");
    driver.save("").keys("o 15").hides("write").keys("w esc").shows("15 s");
    assert_eq!(driver.saved(), "");
}
