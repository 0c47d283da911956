//! A round from its count-in to its results.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::driver::RoundDriver;
use super::keys::playing_keys;
use super::sound_keys::{READ_ALOUD_KEY, SOUND_KEY, read_aloud_key, sound_key};
use crate::coach::Skill;
use crate::engine::{Input, Millis};
use crate::games::{AnyGame, Mode, Round};
use crate::session::Plan;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::games::view;
use crate::ui::keypad::Typing;
use crate::ui::keys::Key;
use crate::ui::route::{Go, HelpTopic, Route};
use crate::ui::screen::{
    Binding, Bindings, Keyed, Screen, back_key, bind, help_key, hints, quit_key,
};
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::menu::{Dialog, Menu};

/// Each line of the pause menu, the key that it stands for, and what a browser asks first.
const PAUSE_MENU: [(&str, Key, Option<&str>); 7] = [
    ("Resume", Key::Esc, None),
    ("Restart", Key::Char('r'), Some(RESTART)),
    ("End the round", Key::Char('e'), Some(GIVE_UP)),
    ("Sound", SOUND_KEY, None),
    ("Read to me", READ_ALOUD_KEY, None),
    ("Help", Key::Char('?'), None),
    ("Quit", Key::Char('q'), Some(GIVE_UP)),
];
const RESTART: &str = "Give up this round, and start another?";
const GIVE_UP: &str = "Give up this round?";

pub struct Play {
    driver: RoundDriver,
    /// When the results take over, once the round has ended.
    results_at: Option<Millis>,
    /// The line of the pause menu.
    picked: usize,
    /// The skills whose cards Train has shown, and whether the round is paused beneath the last.
    cards: Vec<Skill>,
    is_under_card: bool,
    has_voice: bool,
}

impl Play {
    pub fn new(plan: Plan, round: Round, cx: &Context) -> Self {
        let count_in = if round.kind().asks_questions() { cx.config.ui.count_in } else { 0 };
        let go = cx.now + Millis::from_seconds(count_in);
        let driver = RoundDriver::new(plan, round, go, cx);
        Self {
            driver,
            results_at: None,
            picked: 0,
            cards: Vec::new(),
            is_under_card: false,
            has_voice: cx.jobs.is_for_browser(),
        }
    }

    fn round(&self) -> &Round {
        self.driver.round()
    }

    fn start(&mut self, cx: &mut Context) -> Go {
        self.driver.start_at(cx.now);
        self.update(None, cx)
    }

    /// Brings the round up to now, with any `input`.
    fn update(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        let shows_ending = input != Some(Input::End) && cx.look().motion;
        self.driver.update(input, cx);
        self.tell_room(cx);
        let Some(finished) = &self.driver.finished else { return self.open_card(cx) };
        if finished.round.keeps_its_secret() {
            return Go::Back;
        }
        let ending = if shows_ending { view(&finished.round).lingers() } else { Millis::ZERO };
        match *self.results_at.get_or_insert(cx.now + ending) <= cx.now {
            true => Go::Replace(Route::Results(finished.clone().into())),
            false => Go::Stay,
        }
    }

    /// Stops the clock for a new skill's card, if the open question starts one.
    fn open_card(&mut self, cx: &Context) -> Go {
        let AnyGame::Sprint(sprint) = self.round().game() else { return Go::Stay };
        let Some(skill) = sprint.new_skill().filter(|skill| !self.cards.contains(skill)) else {
            return Go::Stay;
        };
        if !self.driver.has_started() || self.round().engine.is_paused() {
            return Go::Stay;
        }
        self.cards.push(skill);
        self.is_under_card = true;
        self.driver.pause(cx);
        Go::Open(Route::NewSkill(skill))
    }

    fn tell_room(&self, cx: &Context) {
        if self.driver.has_started()
            && let Some(room) = &cx.room
        {
            room.report_alone(self.round());
        }
    }

    fn make_move(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        let input = input.or_else(|| self.round().game().playable().hint());
        self.update(input, cx)
    }

    fn restart(&mut self, cx: &mut Context) -> Go {
        self.update(Some(Input::End), cx);
        cx.play(Go::Replace, Ok(self.driver.plan.clone()))
    }

    fn pause_menu(&self) -> Vec<(&'static str, Key, Option<&'static str>)> {
        PAUSE_MENU
            .into_iter()
            .filter(|&(_, key, _)| self.has_voice || key != READ_ALOUD_KEY)
            .collect()
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, self.pause_menu().len());
        Go::Stay
    }

    /// The menu is tapped, so none of them needs a button.
    fn paused_keys(&self) -> Vec<Binding<Self>> {
        let (_, key, question) = self.pause_menu()[self.picked];
        let mut choose = bind(Key::Enter, "choose", move |play: &mut Self, cx| {
            play.press(key, cx).unwrap_or(Go::Stay)
        });
        if let Some(question) = question {
            choose = choose.asking(question);
        }
        let end = |play: &mut Self, cx: &mut Context| play.update(Some(Input::End), cx);
        let keys = [
            choose,
            bind(Key::Up, "move", |play: &mut Self, _| play.step(-1)),
            bind(Key::Down, "move", |play: &mut Self, _| play.step(1)),
            bind(Key::Esc, "resume", |play: &mut Self, cx| play.update(Some(Input::Resume), cx)),
            bind(Key::Char('r'), "restart", Self::restart).asking(RESTART).minor(),
            bind(Key::Char('e'), "end", end).asking(GIVE_UP).minor(),
            sound_key(),
            help_key().minor(),
            quit_key().asking(GIVE_UP).minor(),
        ];
        keys.into_iter()
            .chain(read_aloud_key().when(self.has_voice))
            .map(Binding::keyboard_only)
            .collect()
    }

    fn playing_keys(&self) -> Vec<Binding<Self>> {
        let pause = bind(Key::Esc, "pause", |play: &mut Self, cx| {
            play.interrupt(cx);
            Go::Stay
        });
        playing_keys(self.round(), Self::make_move).into_iter().chain([pause]).collect()
    }
}

impl Bindings for Play {
    fn bindings(&self) -> Vec<Binding<Self>> {
        match (self.driver.has_started(), self.round().engine.is_paused()) {
            (false, _) => vec![bind(Key::Enter, "start now", Self::start), back_key()],
            (true, true) => self.paused_keys(),
            (true, false) => self.playing_keys(),
        }
    }
}

impl Screen for Play {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let (plan, origin, player) =
            (&self.driver.plan, &self.round().origin, cx.player().to_string());
        if let Some(stage) = plan.stage() {
            let title = if stage.is_boss { "Boss" } else { "Ladder" };
            Heading::of_player(title, &player, [stage.name.clone()])
        } else if origin.mode == Mode::Train {
            Heading::of_player("Train", &player, [self.driver.label.clone()])
        } else if plan.smaller_step_of().is_some() {
            Heading::of_player("Smaller step", &player, origin.preset.clone())
        } else {
            Heading::of_round(
                self.round().kind().about().title,
                &player,
                &self.driver.label,
                origin,
            )
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let place = self.driver.render(area, buffer, cx);
        if self.round().engine.is_paused() {
            let state = |is_on| if is_on { ": on" } else { ": off" };
            let line = |(name, key, _): (&str, Key, _)| {
                let name = name.to_string()
                    + match key {
                        SOUND_KEY => state(cx.config.ui.sound),
                        READ_ALOUD_KEY => state(cx.config.ui.read_aloud),
                        _ => "",
                    };
                format!("{name:<15}{:>3}", cx.taps.wording(key.name(), String::new()))
            };
            let items = self.pause_menu().into_iter().map(line).collect();
            let menu = Menu { items, picked: self.picked, width: 23, theme: cx.theme };
            Dialog { title: "Paused", menu, advice: Line::default(), taps: &cx.taps }
                .render(cx.taps.wording(place, area), buffer);
        }
    }

    fn help(&self, _cx: &Context) -> HelpTopic {
        HelpTopic { text: view(self.round()).how_to_play(), keys: hints(&self.playing_keys()) }
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        self.update(Some(Input::Type(c)), cx)
    }

    fn typing(&self, _cx: &Context) -> Option<Typing> {
        self.driver.typing()
    }

    fn spoken(&self, _cx: &Context) -> Vec<String> {
        self.driver.spoken()
    }

    fn paste(&mut self, _text: &str, _cx: &mut Context) -> Go {
        self.driver.refuse_paste();
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        // Alone, the clock starts when the question is shown, however late the loop has woken.
        let is_due = self.driver.deadline(None).is_some_and(|until| until <= cx.now);
        if is_due && !self.driver.has_started() { self.start(cx) } else { self.update(None, cx) }
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        match std::mem::take(&mut self.is_under_card) {
            true => self.update(Some(Input::Resume), cx),
            false => Go::Stay,
        }
    }

    fn deadline(&self, _now: Millis) -> Option<Millis> {
        self.results_at.or(self.driver.deadline(None))
    }

    fn interrupt(&mut self, cx: &Context) {
        if !self.round().engine.is_paused() {
            self.driver.pause(cx);
            self.picked = 0;
        }
    }

    fn quit(&mut self, cx: &mut Context) {
        if self.driver.has_started() {
            self.driver.leave(cx);
            self.tell_room(cx);
        }
    }

    fn least_rows(&self, width: u16) -> u16 {
        view(self.round()).least_rows(width)
    }

    #[cfg(test)]
    fn round_in_play(&self) -> Option<&Round> {
        (!self.driver.scene.is_covered).then_some(self.round())
    }
}
