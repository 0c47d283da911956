//! Watching a replay on the real play screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::engine::{Millis, Timed};
use crate::export::games::when;
use crate::games::Replay;
use crate::store::SavedRound;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::games::view;
use crate::ui::keys::Key;
use crate::ui::look::Look;
use crate::ui::route::{Go, Route};
use crate::ui::scene::Scene;
use crate::ui::screen::{Binding, Bindings, Screen, bind, leaving_keys};
use crate::ui::widgets::area::stepped;

/// Short enough to show each key of quick typing.
const FRAME: Millis = Millis(100);

const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const REAL_SPEED: usize = 1;

pub struct Watch {
    past: SavedRound,
    replay: Replay,
    scene: Scene,
    /// The place in the game when the speed last changed, and when that was.
    anchor: (Millis, Millis),
    speed: usize,
    paused: bool,
}

impl Watch {
    pub fn new(past: SavedRound, cx: &mut Context) -> Self {
        let round = past.replay.finished();
        cx.messages.show_on_exit(
            round,
            view(round).exit_lines(round, cx.config.ui.color_blind),
            None,
        );
        let (replay, scene) =
            (past.replay.clone(), Scene::new(past.replay.start().clone(), &cx.config.ui));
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
        self.speed = stepped(self.speed, faster, SPEEDS.len());
        self.paused = paused;
        Go::Stay
    }

    fn results(&mut self, _cx: &mut Context) -> Go {
        Go::Replace(Route::Watched(self.past.clone().into()))
    }
}

impl Bindings for Watch {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let speed = |key, by| {
            bind(key, "speed", move |watch: &mut Self, cx| watch.set_pace(watch.paused, by, cx.now))
        };
        let pause = if self.paused { "play" } else { "pause" };
        let own = [
            bind(Key::Char(' '), pause, |watch: &mut Self, cx| {
                watch.set_pace(!watch.paused, 0, cx.now)
            }),
            speed(Key::Left, -1),
            speed(Key::Right, 1),
            bind(Key::Enter, "results", Self::results),
        ];
        own.into_iter().chain(leaving_keys()).collect()
    }
}

impl Screen for Watch {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let pace =
            if self.paused { "paused".into() } else { format!("{}× speed", SPEEDS[self.speed]) };
        let details = vec![when(&self.past.played_at), self.past.player.clone(), pace];
        Heading::new("Replay", details)
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let look = self.scene.look(cx.look());
        view(&self.scene.round).render(
            &self.scene,
            area,
            buffer,
            if self.paused { Look { wake: None, ..look } } else { look },
        );
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        let position = self.position(cx.now);
        while let Some(Timed { at, input }) = self.replay.next_input(position) {
            self.scene.update(at, Some(input));
        }
        self.scene.update(position, None);
        if self.replay.is_done(position - view(&self.scene.round).lingers()) {
            self.results(cx)
        } else {
            Go::Stay
        }
    }

    fn deadline(&self, now: Millis) -> Option<Millis> {
        (!self.paused).then_some(now + FRAME)
    }

    fn interrupt(&mut self, cx: &Context) {
        self.set_pace(true, 0, cx.now);
    }

    fn least_rows(&self, width: u16) -> u16 {
        view(&self.scene.round).least_rows(width)
    }
}
