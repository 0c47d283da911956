//! Playing any game: the count-in, the round and the pause menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::menu::Menu;
use crate::engine::{Input, Millis};
use crate::session::Launch;
use crate::tui::context::Context;
use crate::tui::frame::{Heading, round_details};
use crate::tui::games::{update, view};
use crate::tui::keys::Key;
use crate::tui::route::{Go, Played, Route, Topic};
use crate::tui::scene::{Cover, Scene};
use crate::tui::screen::{
    Binding, Bindings, Keyed, Screen, back_key, bind, help_key, hints, quit_key,
};
use crate::tui::theme::Tone;
use crate::tui::view::Move;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::text::centred;

const SECOND: Millis = Millis::from_seconds(1);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The count-in was interrupted, and waits for Enter.
    Waiting,
    CountIn {
        until: Millis,
    },
    Started {
        at: Millis,
    },
}

pub struct Play {
    launch: Launch,
    scene: Scene,
    phase: Phase,
    menu: Menu,
}

impl Play {
    pub fn new(launch: Launch, cx: &Context) -> Self {
        let rules = launch.round.game().rules();
        let records = cx.errands.run(move |session| session.records(&rules));
        let mut scene =
            Scene { records, ghost: launch.ghost.clone(), ..Scene::new(launch.round.clone()) };
        let racing = launch.ghost.as_ref().map(|ghost| format!("Racing {}'s ghost.", ghost.name));
        if let Some(news) = launch.drilling.as_ref().map(ToString::to_string).or(racing) {
            scene.say(Banner::new(Tone::Accent, news));
        }
        let phase = match (launch.round.kind().about().is_guessing, cx.session.config.ui.count_in) {
            (false, seconds @ 1..) => {
                Phase::CountIn { until: cx.now + Millis::from_seconds(seconds) }
            }
            _ => Phase::Started { at: cx.now },
        };
        Self { launch, scene, phase, menu: Menu::default() }
    }

    fn start(&mut self, cx: &mut Context) -> Go {
        self.phase = Phase::Started { at: cx.now };
        Go::Stay
    }

    fn apply(&mut self, input: Input, cx: &Context) {
        if let Phase::Started { at } = self.phase {
            update(&mut self.scene, cx.now - at, Some(input));
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Go {
        self.apply(input, cx);
        self.advance(cx)
    }

    /// Ends the round if it has begun, and sends it to be saved.
    fn finish(&mut self, cx: &mut Context) -> Option<Played> {
        let Phase::Started { at } = std::mem::replace(&mut self.phase, Phase::Waiting) else {
            return None;
        };
        self.scene.round.engine.update(cx.now - at, Some(Input::End));
        let (round, label) = (self.scene.round.clone(), self.launch.label.clone());
        let saved = cx.store(move |session| session.save(&round, &label, false));
        let round = &self.scene.round;
        let played = Played { launch: self.launch.clone(), round: round.clone(), saved };
        let keepsake = view(round).keepsake(round, cx.session.config.ui.color_blind);
        cx.part_with(round, keepsake, Some(played.clone()));
        Some(played)
    }

    fn restart(&mut self, cx: &mut Context) -> Go {
        self.finish(cx);
        let launch = self.launch.clone();
        cx.play(Go::Replace, launch.plan.drill, move |session| {
            if launch.drawn { session.again(&launch.plan) } else { Ok(launch) }
        })
    }

    fn playing_keys(&self) -> Vec<Binding<Self>> {
        let moves = view(&self.scene.round).moves().into_iter().map(|(key, label, made)| {
            bind(key, label, move |play: &mut Self, cx| match &made {
                Move::Input(input) => play.input(input.clone(), cx),
                Move::Hint => play
                    .scene
                    .round
                    .game()
                    .playable()
                    .hint()
                    .map_or(Go::Stay, |hint| play.input(hint, cx)),
            })
        });
        let shared = [
            bind(Key::Backspace, "erase", |play: &mut Self, cx| play.input(Input::Erase, cx))
                .minor(),
            bind(Key::Ctrl('u'), "clear", |play: &mut Self, cx| play.input(Input::Clear, cx))
                .minor(),
            bind(Key::Esc, "pause", |play: &mut Self, cx| {
                play.interrupt(cx);
                Go::Stay
            }),
        ];
        moves.chain(shared).collect()
    }
}

impl Bindings for Play {
    fn bindings(&self) -> Vec<Binding<Self>> {
        match self.phase {
            Phase::Waiting | Phase::CountIn { .. } => {
                vec![bind(Key::Enter, "start now", Self::start), back_key()]
            }
            Phase::Started { .. } if self.scene.round.engine.is_paused() => vec![
                bind(Key::Enter, "choose", |play: &mut Self, cx| {
                    play.press(play.menu.key(), cx).unwrap_or(Go::Stay)
                }),
                bind(Key::Up, "move", |play: &mut Self, _| play.menu.step(-1)),
                bind(Key::Down, "move", |play: &mut Self, _| play.menu.step(1)),
                bind(Key::Esc, "resume", |play: &mut Self, cx| play.input(Input::Resume, cx)),
                bind(Key::Char('r'), "restart", Self::restart).minor(),
                bind(Key::Char('e'), "end", |play: &mut Self, cx| play.input(Input::End, cx))
                    .minor(),
                help_key().minor(),
                quit_key(),
            ],
            Phase::Started { .. } => self.playing_keys(),
        }
    }
}

impl Screen for Play {
    fn heading(&self, cx: &Context) -> Heading {
        let Launch { round, label, .. } = &self.launch;
        let player = cx.session.known_player().unwrap_or_default().to_string();
        Heading {
            title: round.kind().about().title.to_lowercase(),
            details: round_details(&player, label, &round.origin),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let menu = |area, buffer: &mut Buffer| self.menu.draw(area, buffer, cx.theme);
        let ready = |area, buffer: &mut Buffer| {
            centred(vec!["Paused. Press Enter to start.".into()], area, buffer)
        };
        let cover = match self.phase {
            Phase::Waiting => Some(Cover::Other(&ready)),
            Phase::CountIn { until } => Some(Cover::CountIn((until - cx.now).0.div_ceil(SECOND.0))),
            Phase::Started { .. } => {
                self.scene.round.engine.is_paused().then_some(Cover::Other(&menu))
            }
        };
        view(&self.scene.round).draw(&self.scene, cover, area, buffer, cx);
    }

    fn help(&self) -> Topic {
        Topic { text: view(&self.launch.round).how_to_play(), keys: hints(&self.playing_keys()) }
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        self.input(Input::Type(c), cx)
    }

    fn paste(&mut self, _text: &str, _cx: &mut Context) -> Go {
        self.scene.say(Banner::new(Tone::Muted, "No pasting: please type it."));
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        match self.phase {
            Phase::CountIn { until } if until <= cx.now => self.start(cx),
            Phase::Started { at } => {
                update(&mut self.scene, cx.now - at, None);
                match self.scene.round.engine.is_over().then(|| self.finish(cx)).flatten() {
                    None => Go::Stay,
                    Some(played) if played.round.keeps_its_secret() => Go::Back,
                    Some(played) => Go::Replace(Route::Results(played.into())),
                }
            }
            _ => Go::Stay,
        }
    }

    fn next_change(&self, now: Millis) -> Option<Millis> {
        match self.phase {
            Phase::Waiting => None,
            Phase::CountIn { until } => {
                Some(now + Millis(((until - now).0 + SECOND.0 - 1) % SECOND.0 + 1))
            }
            Phase::Started { at } => {
                let deadline = self.scene.round.engine.deadline().map(|due| at + due);
                self.scene.next_change().map(|wait| now + wait).into_iter().chain(deadline).min()
            }
        }
    }

    fn interrupt(&mut self, cx: &Context) {
        if let Phase::CountIn { .. } = self.phase {
            self.phase = Phase::Waiting;
        }
        self.apply(Input::Pause, cx);
        self.menu = Menu::default();
    }

    fn quit(&mut self, cx: &mut Context) {
        self.finish(cx);
    }

    fn least_rows(&self, width: u16) -> u16 {
        view(&self.scene.round).least_rows(&self.scene, width)
    }
}
