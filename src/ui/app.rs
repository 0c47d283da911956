//! The stack of screens. It is handed the time and the keys, so tests can drive it with neither a
//! clock nor a terminal.

use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::access::Access;
use super::button::Button;
use super::canvas::Canvas;
use super::context::Context;
use super::frame::{Confirmation, Frame, TooSmall};
use super::keypad::Keypad;
use super::keys::{Key, KeyHint};
use super::route::{Go, Route};
use super::screen::Screen;
use super::sound::Audio;
use super::theme::Tone;
use super::{frame, screens};
use crate::engine::Millis;
use crate::questions::in_words;
use crate::session::Jobs;

/// A notice outlasts any key this soon, which may have been on its way already.
const NOTICE_TIME: Millis = Millis(1500);

/// A job usually takes a millisecond. For this long, keys and paints wait for one that the
/// screen needs, so that no half-filled screen flickers by.
const LOADING_TIME: Millis = Millis(150);

pub struct App {
    stack: Vec<Box<dyn Screen>>,
    cx: Context,
    access: Access,
    size: Size,
    /// A message over the screen, and when it appeared.
    notice: Option<(String, Millis)>,
    loading_since: Option<Millis>,
    held: VecDeque<Key>,
    /// How many screens there are up to the latest title screen or room. Quitting anything above
    /// that takes a browser back to it.
    home_depth: usize,
    confirmation: Option<Confirmation>,
    /// Counts the changes of screen, so that a tap meant for one never acts on the next.
    screens_shown: u32,
}

impl App {
    pub fn new(cx: Context, access: Access, start: Route, size: Size) -> Self {
        let mut app = Self {
            stack: Vec::new(),
            cx,
            access,
            size,
            notice: None,
            loading_since: None,
            home_depth: 0,
            held: VecDeque::new(),
            confirmation: None,
            screens_shown: 0,
        };
        app.go(Go::Open(start));
        app.advance(Millis::ZERO);
        app
    }

    pub fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn advance(&mut self, to: Millis) {
        self.cx.advance(to);
        self.with_screen(|screen, cx| screen.advance(cx));
        let beneath = self.stack.len().saturating_sub(1);
        let mut screens = self.stack.iter_mut().take(beneath);
        if let Some(index) = screens.position(|screen| screen.advance_beneath(&mut self.cx)) {
            self.held.clear();
            self.go_back_to(index + 1);
            self.with_screen(|screen, cx| screen.advance(cx));
        }
        while !self.is_loading()
            && let Some(key) = self.held.pop_front()
        {
            self.press(key);
        }
    }

    /// When, with no input, the screen next has something to do.
    pub fn next_deadline(&self) -> Option<Millis> {
        match self.loading_since {
            Some(since) if self.is_loading() => Some(since + LOADING_TIME),
            _ => self.stack.last()?.deadline(self.cx.now),
        }
    }

    /// The same, or when the last picture drawn will change, if that is sooner.
    pub fn next_change(&self) -> Option<Millis> {
        let picture = if self.is_loading() { None } else { self.cx.animation.next_picture() };
        self.next_deadline().into_iter().chain(picture).min()
    }

    pub fn is_loading(&self) -> bool {
        self.loading_since.is_some_and(|since| self.cx.now < since + LOADING_TIME)
    }

    /// What is to be heard now.
    pub fn take_audio(&mut self) -> Option<Audio> {
        // The player may have turned off what the config file turns on.
        if self.cx.preferences.is_loading() {
            return None;
        }
        self.cx.messages.sounds.take(&self.cx.config.ui)
    }

    /// The front end has found nothing to play notes on.
    pub fn lose_speaker(&mut self) {
        if self.cx.messages.sounds.lose_speaker() {
            self.show_notice("No sound device was found, so the game is silent.");
        }
    }

    pub fn show_notice(&mut self, text: &str) {
        self.cx.messages.show(text.into());
        self.catch_up();
    }

    /// What a voice is to read, if the player wants to be read to.
    pub fn aloud(&self) -> Vec<String> {
        if !self.cx.config.ui.read_aloud || self.cx.messages.sounds.is_silenced {
            return Vec::new();
        }
        self.spoken().iter().map(|line| in_words(line)).collect()
    }

    pub fn calm_down(&mut self) {
        self.cx.animation.calm_down(self.cx.now);
    }

    pub fn press(&mut self, key: Key) {
        if key == Key::Ctrl('c') {
            return self.go(Go::Quit);
        }
        if self.is_loading() {
            return self.held.push_back(key);
        }
        self.notice.take_if(|(_, since)| self.cx.now - *since >= NOTICE_TIME);
        let (None, Some(frame)) = (self.lacking(), self.frame()) else { return };
        self.cx.body = frame.body.as_size();
        let Some(key) = self.confirmed(key) else { return };
        if self.stack.last().is_some_and(|it| it.follows_config()) && self.cx.reread_config() {
            self.with_screen(|screen, cx| screen.come_back(cx));
        }
        self.with_screen(|screen, cx| match (screen.press(key, cx), key) {
            (Some(go), _) => go,
            (None, Key::Char(c)) => screen.type_char(c, cx),
            (None, _) => Go::Stay,
        });
    }

    /// The key to act on. In a browser, one whose binding has a question waits for a yes.
    fn confirmed(&mut self, key: Key) -> Option<Key> {
        let lower_case = key.to_lowercase();
        if let Some(asked) = self.confirmation.take() {
            return (lower_case == Confirmation::YES).then_some(asked.key);
        }
        if self.access.computer().is_none() {
            let hint = self.hints().into_iter().find(|hint| hint.keys.contains(&lower_case));
            self.confirmation =
                hint.and_then(|it| Some(Confirmation { question: it.question?, key }));
        }
        self.confirmation.is_none().then_some(key)
    }

    fn hints(&self) -> Vec<KeyHint> {
        match self.confirmation {
            Some(_) => Confirmation::hints(),
            None => self.stack.last().map(|screen| screen.hints()).unwrap_or_default(),
        }
    }

    /// Presses the keys of the button with this `id`, unless it has gone since it was shown.
    pub fn tap(&mut self, id: &str) {
        let on_keypad = self.keypad().buttons_mut().find(|it| it.id == id).cloned();
        let in_picture =
            || self.places(&self.draw()).into_iter().map(|(_, it)| it).find(|it| it.id == id);
        for key in on_keypad.or_else(in_picture).map(|button| button.keys).unwrap_or_default() {
            self.press(key);
        }
    }

    /// Part of a swipe, which stands for an arrow `key`. A list long enough to have pages follows the
    /// finger row by row. Anything else moves one step as the swipe starts.
    pub fn swipe(&mut self, key: Key, rows: u16, is_start: bool) {
        let hints = self.hints();
        let is_bound = |key| hints.iter().any(|hint| hint.keys.contains(&key));
        if is_bound(key) {
            let steps = if is_bound(Key::PageDown) { rows } else { is_start.into() };
            for _ in 0..steps {
                self.press(key);
            }
        }
    }

    /// The buttons to go beside the picture that was last drawn.
    pub fn keypad(&self) -> Keypad {
        let typing = match (self.confirmation, self.stack.last()) {
            (None, Some(screen)) => screen.typing(&self.cx),
            _ => None,
        };
        let mut keypad = Keypad::new(&self.hints(), typing, &self.cx);
        for button in keypad.buttons_mut() {
            self.tie_to_screen(button);
        }
        keypad
    }

    /// The buttons in `picture`, which is the one that was last drawn.
    pub fn places(&self, picture: &Canvas) -> Vec<(Rect, Button)> {
        let mut places = self.cx.taps.buttons(&picture.cells);
        for (_, button) in &mut places {
            self.tie_to_screen(button);
        }
        places
    }

    fn tie_to_screen(&self, button: &mut Button) {
        button.id = format!("{} {}", self.screens_shown, button.id);
    }

    /// What matters most on the screen, as lines for a screen reader.
    pub fn spoken(&self) -> Vec<String> {
        if let Some(asked) = self.confirmation {
            return vec![asked.question.into()];
        }
        let screen = self.stack.last().into_iter().flat_map(|screen| screen.spoken(&self.cx));
        self.notice.iter().map(|(text, _)| text.clone()).chain(screen).collect()
    }

    /// Says that a browser's page has stopped answering, or is back.
    pub fn set_cut_off(&mut self, is_cut_off: bool) {
        self.cx.is_cut_off = is_cut_off;
        self.advance(self.cx.now);
    }

    /// A touch screen has buttons in place of the footer, and reads of no keys.
    pub fn use_touch(&mut self, is_touch: bool) {
        self.cx.taps.is_touch = is_touch;
    }

    pub fn reduce_motion(&mut self, is_reduced: bool) {
        self.cx.animation.is_unwanted = is_reduced;
    }

    pub fn jobs(&mut self) -> &mut Jobs {
        &mut self.cx.jobs
    }

    /// The profile now belongs to another name.
    pub fn follow_renaming(&mut self) {
        self.cx.preferences.reload(&self.cx.jobs);
        self.cx.messages.show(format!("The host has named you {}.", self.cx.player()));
        if self.stack.len() == self.home_depth {
            self.with_screen(|screen, cx| screen.come_back(cx));
        }
        self.catch_up();
    }

    pub fn paste(&mut self, text: &str) {
        self.with_screen(|screen, cx| screen.paste(text, cx));
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.catch_up();
    }

    pub fn can_pause(&self) -> bool {
        self.stack.iter().all(|screen| screen.can_pause())
    }

    /// Pauses whatever is running.
    pub fn interrupt(&mut self) {
        if let Some(screen) = self.stack.last_mut() {
            screen.interrupt(&self.cx);
        }
    }

    /// Ends any game in play, and gives back the jobs still to finish and the text for the exit.
    pub fn close(mut self, at: Millis) -> Context {
        self.advance(at);
        self.quit_screens(0);
        self.cx
    }

    #[cfg(test)]
    pub fn context(&self) -> &Context {
        &self.cx
    }

    #[cfg(test)]
    pub fn round_in_play(&self) -> Option<&crate::games::Round> {
        self.stack.last()?.round_in_play()
    }

    fn with_screen(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) {
        if let Some(screen) = self.stack.last_mut() {
            let go = act(screen.as_mut(), &mut self.cx);
            self.go(go);
        }
    }

    fn go(&mut self, go: Go) {
        if !matches!(go, Go::Stay) {
            (self.confirmation, self.screens_shown) = (None, self.screens_shown.wrapping_add(1));
            // A notice that was never seen stays.
            self.notice.take_if(|(_, since)| *since + LOADING_TIME < self.cx.now);
        }
        let is_browser = self.access.computer().is_none();
        match go {
            Go::Stay => {}
            // A browser's room is always its first screen.
            Go::Open(Route::Races) if is_browser => self.go_back_to(1),
            Go::Open(route) => {
                if matches!(route, Route::Title(_) | Route::Room(_)) {
                    self.home_depth = self.stack.len() + 1;
                }
                self.stack.push(screens::open(route, &mut self.cx, &self.access));
            }
            Go::Replace(route) => {
                self.stack.pop();
                self.go(Go::Open(route));
            }
            Go::Help => self.with_screen(|screen, cx| {
                screen.interrupt(cx);
                let mut topic = screen.help(cx);
                topic.keys = cx.taps.wording(topic.keys, Vec::new());
                Go::Open(Route::Help(topic))
            }),
            Go::Back => {
                if !self.stack.pop().is_some_and(|screen| screen.changes_nothing()) {
                    self.with_screen(|screen, cx| screen.come_back(cx));
                }
            }
            // A browser has no shell to go back to, so only its title screen or its room ends it.
            Go::Quit if is_browser && self.stack.len() > self.home_depth => {
                self.go_back_to(self.home_depth)
            }
            Go::Quit => self.quit_screens(0),
        }
        self.catch_up();
    }

    /// Ends any game in play, and goes back to the screen at this `depth`.
    fn go_back_to(&mut self, depth: usize) {
        self.quit_screens(depth);
        self.home_depth = self.home_depth.min(depth);
        self.with_screen(|screen, cx| screen.come_back(cx));
    }

    /// Ends all but the lowest `kept` screens.
    fn quit_screens(&mut self, kept: usize) {
        (self.confirmation, self.screens_shown) = (None, self.screens_shown.wrapping_add(1));
        for mut screen in self.stack.drain(kept..).rev() {
            screen.quit(&mut self.cx);
        }
    }

    /// Shows any new notice, and pauses if the screen doesn't fit.
    fn catch_up(&mut self) {
        let is_loading = self.stack.last().is_some_and(|screen| screen.is_loading());
        self.loading_since = is_loading.then(|| self.loading_since.unwrap_or(self.cx.now));
        if let Some(notice) = self.cx.messages.take_notice() {
            self.notice = Some((notice, self.cx.now));
        }
        if self.lacking().is_some() {
            self.interrupt();
        }
    }

    fn frame(&self) -> Option<Frame<'_>> {
        let screen = self.stack.last()?;
        let notice = match &self.notice {
            Some((text, _)) => Some(text.as_str()),
            None if screen.follows_config() => self.cx.config_fault.as_deref(),
            None => None,
        };
        let footer = if self.cx.taps.is_touch { Vec::new() } else { self.hints() };
        Some(Frame::new(self.size, screen.heading(&self.cx), footer, notice, self.cx.theme))
    }

    /// The size that the screen needs, if the terminal is smaller.
    fn lacking(&self) -> Option<Size> {
        frame::needed(self.size, |width| {
            self.stack.last().map_or(0, |screen| screen.least_rows(width))
        })
    }

    pub fn draw(&self) -> Canvas {
        self.draw_over(Buffer::default())
    }

    /// Draws in the memory of `cells`, whatever they held. Fresh memory would fault page by page.
    pub fn draw_over(&self, mut cells: Buffer) -> Canvas {
        cells.reset();
        cells.resize(frame::canvas(self.size));
        self.cx.animation.begin_picture(self.cx.now);
        self.cx.taps.clear();
        match (self.lacking(), self.stack.last().zip(self.frame())) {
            (Some(needed), _) => {
                let is_paused = self.can_pause();
                TooSmall { needed, window: self.size, is_paused }.render(cells.area, &mut cells)
            }
            (None, Some((screen, frame))) => {
                match self.confirmation {
                    Some(asked) => asked.render(frame.body, &mut cells, self.cx.theme),
                    None => screen.render(frame.body, &mut cells, &self.cx),
                }
                frame.add_taps(&self.cx.taps);
                frame.render(cells.area, &mut cells);
            }
            (None, None) => {}
        }
        Canvas {
            cells,
            text: self.cx.theme.color(Tone::Plain),
            background: self.cx.theme.background,
            wants_ascii: self.cx.config.ui.ascii,
        }
    }
}
