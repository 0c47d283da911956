//! Watching a replay on the real play screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::results::Results;
use super::{Context, Go, Screen, back_key, quit_key};
use crate::game::{Millis, Replay};
use crate::history::Past;
use crate::report::games;
use crate::tui::frame::Heading;
use crate::tui::keys::{Binding, Bindings, Key, bind};
use crate::tui::scene::Scene;

/// Short enough to show each key of quick typing.
const FRAME: Millis = Millis(100);

const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const REAL_SPEED: usize = 1;

pub struct Watch {
    past: Past,
    replay: Replay,
    scene: Scene,
    /// The place in the game when the speed last changed, and when that was.
    anchor: (Millis, Millis),
    speed: usize,
    paused: bool,
}

impl Watch {
    pub fn new(past: Past, cx: &mut Context) -> Self {
        cx.part_with(past.replay.finished(), Vec::new());
        let (replay, scene) = (past.replay.clone(), Scene::new(past.replay.spec()));
        Self {
            past,
            replay,
            scene,
            anchor: (Millis::ZERO, cx.now),
            speed: REAL_SPEED,
            paused: false,
        }
    }

    fn position(&self, now: Millis) -> Millis {
        let (position, since) = self.anchor;
        let speed = if self.paused { 0.0 } else { SPEEDS[self.speed] };
        position + Millis(((now - since).0 as f64 * speed) as u64)
    }

    fn set_pace(&mut self, paused: bool, faster: isize, now: Millis) -> Go {
        self.anchor = (self.position(now), now);
        self.speed = self.speed.saturating_add_signed(faster).min(SPEEDS.len() - 1);
        self.paused = paused;
        Go::Stay
    }

    fn results(&mut self, cx: &mut Context) -> Go {
        Go::replace(Results::watched(self.past.clone(), cx))
    }
}

impl Bindings for Watch {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let faster: fn(&mut Self, &mut Context) -> Go =
            |watch, cx| watch.set_pace(watch.paused, 1, cx.now);
        let slower: fn(&mut Self, &mut Context) -> Go =
            |watch, cx| watch.set_pace(watch.paused, -1, cx.now);
        let pause = if self.paused { "play" } else { "pause" };
        vec![
            bind(Key::Char(' '), pause, |watch, cx| watch.set_pace(!watch.paused, 0, cx.now)),
            bind(Key::Left, "speed", slower),
            bind(Key::Right, "speed", faster),
            bind(Key::Char('-'), "speed", slower).minor(),
            bind(Key::Char('+'), "speed", faster).minor(),
            bind(Key::Enter, "results", Self::results),
            back_key(),
            quit_key().minor(),
        ]
    }
}

impl Screen for Watch {
    fn heading(&self, _cx: &Context) -> Heading {
        let pace =
            if self.paused { "paused".into() } else { format!("{}× speed", SPEEDS[self.speed]) };
        let details = vec![games::when(&self.past.played_at), self.past.player.clone(), pace];
        Heading { title: "replay".into(), details }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        self.scene.draw(None, area, buffer, cx);
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        let position = self.position(cx.now);
        while self.replay.upcoming().is_some_and(|(at, _)| at <= position) {
            if let Some(feedback) = self.replay.step(&mut self.scene.engine) {
                self.scene.show(&feedback);
            }
        }
        self.scene.engine.advance(position);
        if self.scene.engine.is_over() { self.results(cx) } else { Go::Stay }
    }

    fn next_change(&self, now: Millis) -> Option<Millis> {
        (!self.paused).then_some(now + FRAME)
    }

    fn interrupt(&mut self, cx: &Context) {
        self.set_pace(true, 0, cx.now);
    }

    fn least_rows(&self, width: u16) -> u16 {
        self.scene.least_rows(width)
    }
}
