//! The screens as a browser has them: what they can reach, and playing by touch.

use std::fs;

use itertools::Itertools;
use ratatui::layout::{Position, Size};

use super::driver::{AT_ONCE, Driver, NAMED, seeded};
use crate::engine::{Millis, Rng, Seed, Stream};
use crate::games::GameKind;
use crate::room::{News, RaceStart, Room, RoomStatus};
use crate::session::{BrowserProfiles, Jobs, Request};
use crate::ui::{Abilities, Access, App, ButtonLook, Context, Key, Route};

const PHONE: Size = Size::new(40, 22);

/// Mia's browser, on a computer where Zebedee has set a high score.
fn browser() -> Driver {
    let mut driver = Driver::title(AT_ONCE);
    driver.keys("p Zebedee enter esc enter +900 hit +60000 hit +3000").shows("1st place");
    driver.quit();
    driver.lend_to_mia();
    driver
}

impl Driver {
    pub fn lend_to_mia(&mut self) {
        self.lend_in(Room::scripted(RoomStatus::default(), Vec::new()));
    }

    fn lend_in(&mut self, room: Room) {
        let profile = BrowserProfiles::new(&self.session, None).profile_of("Mia".parse().unwrap());
        let cx = Context::new(Jobs::start(profile, || ()).unwrap(), Abilities::FULL);
        self.app = App::new(cx, Access::Browser, Route::Room(room), PHONE);
        self.now = Millis::ZERO;
        self.wait(Millis::ZERO);
    }

    /// Taps the last character of `words`.
    #[track_caller]
    fn tap(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        let (row, line) = text.lines().find_position(|line| line.contains(words)).expect(&text);
        let column = line.split(words).next().unwrap().chars().count() + words.chars().count() - 1;
        self.tap_at(Position::new(column as u16, row as u16));
        self.keys("+0")
    }

    fn tap_at(&mut self, spot: Position) {
        let places = self.app.places(&self.app.draw());
        if let Some((_, button)) = places.iter().rfind(|(place, _)| place.contains(spot)) {
            self.app.tap(&button.id);
        }
    }

    /// The id of the keypad's button with this label.
    #[track_caller]
    fn button(&self, label: &str) -> String {
        let (text, mut keypad) = (self.text(), self.app.keypad());
        let button = keypad.buttons_mut().find(|button| button.label == label);
        button.unwrap_or_else(|| panic!("no {label} in\n{text}")).id.clone()
    }

    /// Taps each of the keypad's buttons with these labels, which are parted by commas.
    #[track_caller]
    fn touch(&mut self, labels: &str) -> &mut Self {
        self.app.use_touch(true);
        for label in labels.split(", ") {
            self.app.tap(&self.button(label));
            self.keys("+0");
        }
        self
    }

    /// The labels of the keypad, a row to a line.
    fn keypad(&mut self) -> String {
        self.app.use_touch(true);
        self.app.draw();
        let keypad = self.app.keypad();
        let rows = keypad.rows.iter().map(|row| row.iter().flatten().map(|it| &it.label).join(" "));
        [keypad.actions.iter().map(|it| &it.label).join(", ")].into_iter().chain(rows).join("\n")
    }
}

#[test]
fn no_keys_reach_another_player_a_file_or_a_way_to_remove_anything() {
    let mut driver = browser();
    let mut rng = Rng::new(Seed(1), Stream(1));
    let keys = NAMED.into_iter().chain("?adefghnoprstvy12".chars().map(Key::Char)).collect_vec();
    let mut seen = String::new();
    for step in 0..600 {
        match rng.within(0..=9) {
            0 => driver.hit(),
            1 => driver.tap_at(Position::new(rng.within(0..=39) as u16, rng.within(0..=18) as u16)),
            _ => driver.app.press(keys[rng.within(0..=keys.len() as i64 - 1) as usize]),
        }
        driver.wait(Millis(700));
        // Random keys would stay in a round for ever.
        if step % 12 == 0 {
            driver.keys(["esc e y +700", "esc q y"][step / 12 % 2]);
        }
        if driver.app.is_done() {
            driver.lend_to_mia();
        }
        seen += &(driver.text() + &driver.keypad());
        driver.app.use_touch(step % 2 == 0);
    }
    for reached in ["Statistics", "History", "Results", "Options", "Help"] {
        assert!(seen.contains(reached), "{reached}");
    }
    let folder = driver.folder.path().to_str().unwrap();
    for hidden in ["Zebedee", folder, "delete", "e everyone", "hand in", "as a file", "Host a"] {
        assert!(!seen.contains(hidden), "{hidden}");
    }
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(files.filter(|path| path.extension().is_some_and(|it| it == "json")).count(), 0);
    let games = driver.session.archive.games().map(|game| game.unwrap().player).unique();
    assert_eq!(games.collect_vec(), ["Mia", "Zebedee"]);
}

#[test]
fn quitting_a_game_leads_to_the_title_and_only_that_signs_out() {
    let mut driver = browser();
    driver.keys("enter +900 hit esc q y").shows("Ladder").keys("esc h").shows("Sprint").keys("q");
    assert!(!driver.app.is_done());
    driver.keys("q").shows("Sign out?").keys("esc").shows("Ladder");
    assert!(driver.keys("q y").app.is_done());
}

#[test]
fn menus_stages_formats_and_the_footer_can_be_tapped() {
    let mut driver = browser();
    driver.tap("Classic").hides("Classic").tap("◂").shows("Classic");
    driver.tap("Ladder").shows("Next").tap("Ladder").shows("Bond Beach");
    driver.tap("▸☆").shows("count on").tap("esc map").tap("esc back").tap("s stats");
    driver.tap("Scores").shows("No finished rounds").tap("esc back").tap("Sprint").tap("Sprint");
    driver
        .tap("esc pause")
        .tap("Restart")
        .shows("Give up")
        .tap("y yes")
        .hides("Paused")
        .shows("enter answer");
}

#[test]
fn a_browser_that_is_cut_off_in_a_race_gets_up_to_a_minute_back_unless_it_is_a_test() {
    for (is_test, cut, clock) in
        [(false, 9000, 1000), (false, 70_000, 11_000), (true, 9000, 10_000)]
    {
        let mut driver = Driver::title(AT_ONCE);
        let plan = driver.session.plan(&seeded(GameKind::Sprint, None, "")).unwrap();
        let (round, go) = (driver.session.profile.start(&plan).unwrap(), std::time::Instant::now());
        let start = RaceStart { round, go, plays: true, is_test, is_resumed: false };
        driver.lend_in(Room::scripted(RoomStatus::default(), vec![News::Start(start)]));
        driver.keys("+1000").shows("3 × 10 × 2").app.set_cut_off(true);
        driver.wait(Millis(cut));
        driver.hides("3 × 10 × 2").app.set_cut_off(false);
        assert_eq!(driver.shows("3 × 10 × 2").round().engine.now(), Millis(clock));
    }
}

#[test]
fn a_choice_can_be_tapped() {
    for (size, choice, verdict) in [(PHONE, "1/4", "Correct"), (Size::new(80, 24), "1/5", "No")] {
        let request =
            Request { seed: Some(Seed(1)), ..seeded(GameKind::Sprint, Some("80in8"), "") };
        let mut driver = Driver::playing(&request);
        driver.app.resize(size);
        driver.keys("+900").tap(choice).shows(verdict);
    }
}

#[test]
fn the_keypad_has_just_the_keys_that_the_game_needs() {
    let keypad = |game, preset| Driver::playing(&seeded(game, preset, "")).keypad();
    assert_eq!(keypad(GameKind::Sprint, None), "pause\n1 2 3 ⌫\n4 5 6 -\n7 8 9\n0 answer");
    assert_eq!(
        keypad(GameKind::Sprint, Some("tables")),
        "skip, pause\n1 2 3 ⌫\n4 5 6\n7 8 9\n0 answer"
    );
    assert!(keypad(GameKind::Sprint, Some("fractions")).ends_with("7 8 9 /\n. 0 space answer"));
    assert!(keypad(GameKind::Word, None).starts_with("hint, pause\nq w e r t y u i o p\n"));
    assert_eq!(
        browser().keypad(),
        "play, options, train, daily, stats, history, sound, read to me, help, sign out"
    );
}

#[test]
fn quick_taps_on_choices_all_count() {
    let mut driver = Driver::playing(&seeded(GameKind::Sprint, None, "choices = true"));
    driver.keys("+900");
    for _ in 0..5 {
        let answer = driver.questions()[0].answer_text();
        driver.touch(&answer).keys("+250");
    }
    assert_eq!(driver.round().summary().first_try, 5);
}

#[test]
fn a_tap_that_arrives_after_its_button_has_gone_does_nothing() {
    let mut driver = browser();
    let pause = driver.touch("play").button("pause");
    driver.app.tap(&pause);
    driver.app.tap(&pause);
    driver.shows("Paused").tap("End the round").shows("Give up this round?").touch("yes");
    let back = driver.keys("+3000").touch("review").button("back");
    driver.app.tap(&back);
    driver.app.tap(&back);
    driver.shows("Results");
}

#[test]
fn the_word_game_has_one_keyboard_and_it_shows_the_marks() {
    let mut driver = Driver::playing(&seeded(GameKind::Word, None, ""));
    driver.shows("Q W E").touch("a, r, r, a, y, guess").hides("Q W E");
    let mut keypad = driver.app.keypad();
    let marked =
        keypad.buttons_mut().filter(|it| it.label.len() == 1 && it.look != ButtonLook::Key);
    let marked = marked.map(|it| format!("{} {:?}", it.label, it.look)).join(", ");
    assert_eq!(marked, "r MisplacedLetter, y AbsentLetter, a RightLetter");
}

#[test]
fn the_question_the_verdict_and_the_result_are_spoken() {
    let mut driver = Driver::sprint("questions = 2");
    assert_eq!(driver.app.spoken(), ["3 × 10 × 2 = "]);
    assert_eq!(driver.keys("+900 60 enter").app.spoken(), ["Correct!", "8 - 8 × 4 = "]);
    assert_eq!(driver.keys("esc").app.spoken(), ["Correct!", "Paused."]);
    assert!(driver.keys("esc -24 enter +3000").app.spoken()[0].starts_with("You got 2 correct"));
}

#[test]
fn a_device_that_asks_for_no_motion_gets_no_effects() {
    let frames = |is_reduced| {
        let mut driver = Driver::sprint("seconds = 'off'\nquestions = 5");
        driver.app.reduce_motion(is_reduced);
        driver.keys("+900 hit").frames(Millis(400)).concat()
    };
    assert_eq!([false, true].map(|is_reduced| frames(is_reduced).contains('✦')), [true, false]);
}

#[test]
fn a_browser_that_sees_only_its_own_scores_is_given_no_place_among_others() {
    let mut driver = browser();
    driver
        .keys("enter +900 hit +60000 hit +3000")
        .shows("This is your score to beat")
        .hides("place");
    driver.keys("enter +900 hit +900 hit +900 hit").hides("high score");
    driver.keys("+60000 hit +3000").shows("Your best yet!").hides("place").hides("high score");
    driver.keys("enter +60900 hit +3000").shows("Your 3rd best.");
}

/// Everything on the screen and its buttons, after each of a long run of taps and swipes.
fn wander_by_touch(seed: u64, size: Size) -> Vec<String> {
    let (mut driver, mut rng) = (browser(), Rng::new(Seed(seed), Stream(1)));
    let mut seen = Vec::new();
    for _ in 0..200 {
        driver.app.use_touch(true);
        driver.app.resize(size);
        let places = driver.app.places(&driver.app.draw());
        let actions = driver.app.keypad().actions;
        let buttons = places.into_iter().map(|(_, button)| button).chain(actions).collect_vec();
        seen.push(format!("{}\n{}", driver.text(), driver.keypad()));
        assert!(!buttons.is_empty(), "no way on from\n{}", driver.text());
        match rng.within(0..=9) {
            0 | 1 => driver.hit(),
            2 => driver.app.swipe([Key::Up, Key::Down][rng.within(0..=1) as usize], 3, true),
            _ => driver.app.tap(&buttons[rng.within(0..=buttons.len() as i64 - 1) as usize].id),
        }
        driver.wait(Millis(2000));
        if driver.app.is_done() {
            driver.lend_to_mia();
        }
    }
    seen
}

#[test]
fn a_touch_player_always_has_a_way_on_and_never_reads_of_a_key() {
    let keys = ["Enter", "enter ", "Esc", "esc ", "Tab ", "ress ", "←", "↑↓", " t trains", "arrow"];
    for (seed, size) in [(1, PHONE), (2, Size::new(80, 24))] {
        for screen in wander_by_touch(seed, size) {
            let text = screen.replace("Progress", "").split_whitespace().join(" ");
            assert!(!keys.iter().any(|key| text.contains(key)), "{screen}");
        }
    }
}

#[test]
fn the_switches_show_how_they_stand() {
    let look = |driver: &Driver, label: &str| {
        driver.app.keypad().actions.iter().find(|button| button.label == label).unwrap().look
    };
    let mut driver = browser();
    driver.touch("read to me");
    assert_eq!(look(&driver, "sound"), ButtonLook::SwitchOff);
    assert_eq!(look(&driver, "read to me"), ButtonLook::SwitchOn);
}

#[test]
fn the_options_are_two_rows_apart_for_a_finger() {
    let mut driver = browser();
    let text = driver.touch("options").text();
    let row = |words| text.lines().position(|line| line.contains(words)).expect(&text);
    assert_eq!(row("Operators") - row("Seconds"), 2, "{text}");
    driver.tap("Operators").shows("▸ Operators");
}
