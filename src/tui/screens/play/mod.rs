//! Playing any game: the count-in, the round and the pause menu.

mod menu;

use menu::Menu;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::results::Results;
use super::{Context, Go, Screen, Topic, back_key, help, help_key, quit_key, round_details};
use crate::game::{Game, Input, Millis};
use crate::launch::{Launch, Outcome};
use crate::report::lines;
use crate::tui::frame::Heading;
use crate::tui::keys::{self, Binding, Bindings, Key, Keyed, bind};
use crate::tui::scene::{Cover, Scene};
use crate::tui::theme::Tone;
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
    /// Looked up with the records, after the first paint.
    player: Option<String>,
    menu: Menu,
}

impl Play {
    pub fn new(launch: Launch, cx: &Context) -> Self {
        let mut scene = Scene::new(&launch.spec);
        scene.ghost = launch.ghost.as_ref().map(|(ghost, _)| ghost.clone());
        let racing = launch.ghost.as_ref().map(|(_, name)| format!("Racing {name}'s ghost."));
        if let Some(news) = launch.drilling.as_ref().map(lines::drilling).or(racing) {
            scene.say(Banner::new(Tone::Accent, news));
        }
        let phase = match (launch.spec.round.game(), cx.arcade.config.ui.count_in) {
            (Game::Math, seconds @ 1..) => {
                Phase::CountIn { until: cx.now + Millis::from_seconds(seconds) }
            }
            _ => Phase::Started { at: cx.now },
        };
        Self { launch, scene, phase, player: None, menu: Menu::default() }
    }

    fn start(&mut self, cx: &mut Context) -> Go {
        self.phase = Phase::Started { at: cx.now };
        Go::Stay
    }

    fn apply(&mut self, input: Input, cx: &Context) {
        if let Phase::Started { at } = self.phase
            && let Some(feedback) = self.scene.engine.apply(cx.now - at, input)
        {
            self.scene.show(&feedback);
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Go {
        self.apply(input, cx);
        self.advance(cx)
    }

    fn hint(&mut self, cx: &mut Context) -> Go {
        self.scene.engine.hint().map_or(Go::Stay, |hint| self.input(hint, cx))
    }

    /// Ends the round if it has begun, and saves it.
    fn finish(&mut self, cx: &mut Context) -> Option<Outcome> {
        let Phase::Started { at } = std::mem::replace(&mut self.phase, Phase::Waiting) else {
            return None;
        };
        let played = std::mem::replace(&mut self.scene, Scene::new(&self.launch.spec)).engine;
        let outcome = cx.arcade.finish(self.launch.clone(), played, cx.now - at, false);
        let standing = lines::standing(&outcome).map(|(line, _)| line);
        cx.part_with(
            &outcome.engine,
            standing.into_iter().chain(lines::repeat(&outcome)).collect(),
        );
        Some(outcome)
    }

    fn restart(&mut self, cx: &mut Context) -> Go {
        self.finish(cx);
        let launch = cx.arcade.restart(&self.launch);
        cx.attempt(launch.map(|launch| Go::replace(Self::new(launch, cx))))
    }

    fn playing_keys(&self) -> Vec<Binding<Self>> {
        let round = self.scene.engine.round();
        let rules = round.as_sprint().map(|sprint| sprint.rules());
        let has_choices = rules.is_some_and(|rules| rules.ask.choices);
        let choose = |key, action| bind(Key::Char(key), "choose", action).when(has_choices);
        let label = if rules.is_some() { "answer" } else { "guess" };
        [
            choose('1', |play: &mut Self, cx| play.type_char('1', cx)),
            choose('2', |play, cx| play.type_char('2', cx)),
            choose('3', |play, cx| play.type_char('3', cx)),
            choose('4', |play, cx| play.type_char('4', cx)),
            bind(Key::Enter, label, |play: &mut Self, cx| play.input(Input::Submit, cx))
                .when(!has_choices),
            bind(Key::Tab, "skip", |play: &mut Self, cx| play.input(Input::Skip, cx))
                .when(rules.is_some_and(|rules| rules.round.skip)),
            bind(Key::Tab, "hint", Self::hint).when(round.game() == Game::Word),
            bind(Key::Backspace, "erase", |play: &mut Self, cx| play.input(Input::Erase, cx))
                .minor()
                .when(!has_choices),
            bind(Key::Ctrl('u'), "clear", |play: &mut Self, cx| play.input(Input::Clear, cx))
                .minor()
                .when(!has_choices),
            Some(bind(Key::Esc, "pause", |play, cx| {
                play.interrupt(cx);
                Go::Stay
            })),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Bindings for Play {
    fn bindings(&self) -> Vec<Binding<Self>> {
        match self.phase {
            Phase::Waiting | Phase::CountIn { .. } => {
                vec![bind(Key::Enter, "start now", Self::start), back_key()]
            }
            Phase::Started { .. } if self.scene.engine.is_paused() => vec![
                bind(Key::Enter, "choose", |play, cx| {
                    play.press(play.menu.key(), cx).unwrap_or(Go::Stay)
                }),
                bind(Key::Up, "move", |play, _| play.menu.step(-1)),
                bind(Key::Down, "move", |play, _| play.menu.step(1)),
                bind(Key::Esc, "resume", |play, cx| play.input(Input::Resume, cx)),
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
    fn heading(&self, _cx: &Context) -> Heading {
        let Launch { spec, label, .. } = &self.launch;
        let details =
            round_details(self.player.as_deref().unwrap_or_default(), label, &spec.origin);
        Heading { title: lines::title(spec.round.game()).into(), details }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let menu = |area, buffer: &mut Buffer| self.menu.draw(area, buffer, cx.theme);
        let ready = |area, buffer: &mut Buffer| {
            centred(vec!["Paused. Press Enter to start.".into()], area, buffer)
        };
        let cover = match self.phase {
            Phase::Waiting => Some(Cover::Other(&ready)),
            Phase::CountIn { until } => Some(Cover::CountIn((until - cx.now).0.div_ceil(SECOND.0))),
            Phase::Started { .. } => self.scene.engine.is_paused().then_some(Cover::Other(&menu)),
        };
        self.scene.draw(cover, area, buffer, cx);
    }

    fn help(&self) -> Topic {
        Topic {
            text: help::how_to_play(&self.launch.spec.round),
            keys: keys::hints(&self.playing_keys()),
        }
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
                self.scene.engine.advance(cx.now - at);
                let outcome = self.scene.engine.is_over().then(|| self.finish(cx)).flatten();
                match outcome {
                    None => Go::Stay,
                    Some(outcome) if outcome.engine.keeps_its_secret() => Go::Back,
                    Some(outcome) => Go::replace(Results::played(outcome, cx)),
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
            // The buzzer falls on a whole second of the game's clock, and so on a tick.
            Phase::Started { .. } => self.scene.next_change().map(|wait| now + wait),
        }
    }

    fn settle(&mut self, cx: &mut Context) -> bool {
        let is_first_paint = self.player.is_none();
        if is_first_paint {
            self.player = Some(cx.arcade.player().to_string());
            self.scene.records = cx.arcade.records(&self.launch.spec.round);
        }
        is_first_paint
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
        self.scene.least_rows(width)
    }
}
