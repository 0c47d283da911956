//! The stack of screens. It is handed the time and the keys, so tests can drive it with neither a
//! clock nor a terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::frame::{self, Frame};
use super::screens::{self, Context, Go, Help, Parting, Screen};
use super::{Key, Start, Theme};
use crate::game::Millis;
use crate::launch::Arcade;

/// A notice outlasts any key this soon, which may have been on its way already.
const NOTICE_TIME: Millis = Millis(1500);

pub struct App {
    stack: Vec<Box<dyn Screen>>,
    cx: Context,
    size: Size,
    /// A message over the screen, and when it appeared.
    notice: Option<(String, Millis)>,
}

impl App {
    pub fn new(arcade: Arcade, start: Start, theme: Theme, size: Size) -> Self {
        let mut cx = Context::new(arcade, theme);
        let first: Box<dyn Screen> = match start {
            Start::Home(request) => Box::new(screens::Home::new(&cx, &request)),
            Start::Play(launch) => Box::new(screens::Play::new(*launch, &cx)),
            Start::Watch(past) => Box::new(screens::Watch::new(*past, &mut cx)),
        };
        let mut app = Self { stack: vec![first], cx, size, notice: None };
        app.catch_up();
        app
    }

    pub fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn advance(&mut self, to: Millis) {
        self.cx.now = self.cx.now.max(to);
        self.with_screen(|screen, cx| screen.advance(cx));
    }

    /// When the picture will next change with no input.
    pub fn next_change(&self) -> Option<Millis> {
        self.stack.last()?.next_change(self.cx.now)
    }

    /// Lets the screen do what could wait until it had been painted, and says if there was any.
    pub fn settle(&mut self) -> bool {
        let changed = self.stack.last_mut().is_some_and(|screen| screen.settle(&mut self.cx));
        self.catch_up();
        changed
    }

    pub fn press(&mut self, key: Key) {
        // Tests of the real binary need some way to make it panic.
        #[cfg(debug_assertions)]
        assert!(std::env::var_os("RECKON_PANIC_ON_KEY").is_none(), "asked to panic");

        if key == Key::Ctrl('c') {
            return self.go(Go::Quit);
        }
        self.notice.take_if(|(_, since)| self.cx.now - *since >= NOTICE_TIME);
        let Some(frame) = self.frame().filter(|_| self.lacking().is_none()) else { return };
        self.cx.body = frame.body.as_size();
        self.with_screen(|screen, cx| match (screen.press(key, cx), key) {
            (Some(go), _) => go,
            (None, Key::Char(c)) => screen.type_char(c, cx),
            (None, _) => Go::Stay,
        });
    }

    pub fn paste(&mut self, text: &str) {
        self.with_screen(|screen, cx| screen.paste(text, cx));
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.catch_up();
    }

    /// Pauses whatever is running.
    pub fn interrupt(&mut self) {
        if let Some(screen) = self.stack.last_mut() {
            screen.interrupt(&self.cx);
        }
    }

    /// Ends any game in play, and gives what is to be left in the terminal.
    pub fn close(mut self, at: Millis) -> Parting {
        self.advance(at);
        self.go(Go::Quit);
        self.cx.into_parting()
    }

    fn with_screen(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) {
        if let Some(screen) = self.stack.last_mut() {
            let go = act(screen.as_mut(), &mut self.cx);
            self.go(go);
        }
    }

    fn go(&mut self, go: Go) {
        if !matches!(go, Go::Stay) {
            self.notice = None;
        }
        match go {
            Go::Stay => {}
            Go::Open(screen) => self.stack.push(screen),
            Go::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Go::Help => {
                let help = self.stack.last().map(|screen| Help::new(screen.help()));
                self.stack.extend(help.map(|help| Box::new(help) as Box<dyn Screen>));
            }
            Go::Back => {
                self.stack.pop();
                if let Some(screen) = self.stack.last_mut() {
                    screen.come_back(&mut self.cx);
                }
            }
            Go::Quit => self.stack.drain(..).rev().for_each(|mut screen| screen.quit(&mut self.cx)),
        }
        self.catch_up();
    }

    /// Shows any new notice, and pauses if the screen doesn't fit.
    fn catch_up(&mut self) {
        if let Some(notice) = self.cx.take_notice() {
            self.notice = Some((notice, self.cx.now));
        }
        if self.lacking().is_some() {
            self.interrupt();
        }
    }

    fn frame(&self) -> Option<Frame> {
        Some(Frame::new(self.size, &self.stack.last()?.hints()))
    }

    /// The size that the screen needs, if the terminal is smaller.
    fn lacking(&self) -> Option<Size> {
        frame::needed(self.size, |width| {
            self.stack.last().map_or(0, |screen| screen.least_rows(width))
        })
    }

    pub fn draw(&self) -> Buffer {
        let mut buffer = Buffer::empty(frame::area(self.size));
        match (self.lacking(), self.stack.last().zip(self.frame())) {
            (Some(needed), _) => frame::draw_too_small(needed, self.size, &mut buffer),
            (None, Some((screen, frame))) => {
                screen.draw(frame.body, &mut buffer, &self.cx);
                let notice = self.notice.as_ref().map(|(text, _)| text.as_str());
                frame.draw(&screen.heading(&self.cx), notice, &mut buffer, self.cx.theme);
            }
            (None, None) => {}
        }
        buffer
    }
}
