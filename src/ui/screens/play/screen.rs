//! A round from its count-in to its results.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::count_in::CountIn;
use super::keys;
use super::saving::save;
use crate::engine::{Input, Millis};
use crate::session::Launch;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::games::view;
use crate::ui::keys::Key;
use crate::ui::route::{FinishedRound, Go, HelpTopic, Route};
use crate::ui::scene::Scene;
use crate::ui::screen::{
    Binding, Bindings, Keyed, Screen, back_key, bind, help_key, hints, quit_key,
};
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::menu::{Dialog, Menu};
use crate::ui::widgets::text::Centred;

/// Each line of the pause menu, and the key that it stands for.
const PAUSE_MENU: [(&str, Key); 5] = [
    ("Resume", Key::Esc),
    ("Restart", Key::Char('r')),
    ("End the round", Key::Char('e')),
    ("Help", Key::Char('?')),
    ("Quit", Key::Char('q')),
];

enum PlayPhase {
    /// The count-in was interrupted, and waits for Enter.
    Waiting,
    CountIn {
        until: Millis,
    },
    Started {
        at: Millis,
    },
    /// Saved, and showing its last moment.
    Over {
        started: Millis,
        until: Millis,
        played: Box<FinishedRound>,
    },
}

pub struct Play {
    launch: Launch,
    scene: Scene,
    phase: PlayPhase,
    /// The line of the pause menu.
    picked: usize,
}

impl Play {
    pub fn new(launch: Launch, cx: &Context) -> Self {
        let (ui, round) = (&cx.session.config.ui, launch.round.clone());
        let mut scene = Scene::new(launch.round.clone(), ui);
        scene.targets = cx.jobs.run(move |session| session.targets(&round));
        scene.ghost.clone_from(&launch.ghost);
        scene.stage = launch.stage().cloned();
        let racing = launch.ghost.as_ref().map(|ghost| format!("Racing {}'s ghost.", ghost.name));
        scene.remark = launch.drilling.as_ref().map(ToString::to_string).or(racing);
        scene.is_covered = ui.count_in > 0 && !launch.round.kind().about().is_guessing;
        let phase = match scene.is_covered {
            true => PlayPhase::CountIn { until: cx.now + Millis::from_seconds(ui.count_in) },
            false => PlayPhase::Started { at: cx.now },
        };
        Self { launch, scene, phase, picked: 0 }
    }

    fn start(&mut self, cx: &mut Context) -> Go {
        self.phase = PlayPhase::Started { at: cx.now };
        self.advance(cx)
    }

    /// Brings the round up to now, with any `input`.
    fn update(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        let (PlayPhase::Started { at } | PlayPhase::Over { started: at, .. }) = self.phase else {
            return Go::Stay;
        };
        let was_played_out = input != Some(Input::End) && cx.look().motion;
        keys::update(&mut self.scene, cx.now - at, input, cx);
        self.scene.is_covered = self.scene.round.engine.is_paused();
        if self.scene.round.engine.is_over()
            && let Some(played) = self.finish(cx)
        {
            let lingers = if was_played_out { view(&played.round).lingers() } else { Millis::ZERO };
            self.phase =
                PlayPhase::Over { started: at, until: cx.now + lingers, played: played.into() };
        }
        match &self.phase {
            PlayPhase::Over { played, .. } if played.round.keeps_its_secret() => Go::Back,
            PlayPhase::Over { until, played, .. } if *until <= cx.now => {
                Go::Replace(Route::Results(played.clone()))
            }
            _ => Go::Stay,
        }
    }

    fn make_move(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        let input = input.or_else(|| self.scene.round.game().playable().hint());
        self.update(input, cx)
    }

    /// Ends the round if it is in play, and sends it to be saved.
    fn finish(&mut self, cx: &mut Context) -> Option<FinishedRound> {
        let PlayPhase::Started { at } = self.phase else { return None };
        self.phase = PlayPhase::Waiting;
        self.scene.round.leave(cx.now - at);
        Some(save(&self.launch, &self.scene.round, cx))
    }

    fn restart(&mut self, cx: &mut Context) -> Go {
        self.update(Some(Input::End), cx);
        let launch = self.launch.clone();
        cx.play(Go::Replace, launch.plan.drill, move |session| {
            if launch.drawn { session.again(&launch.plan) } else { Ok(launch) }
        })
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, PAUSE_MENU.len());
        Go::Stay
    }

    fn playing_keys(&self) -> Vec<Binding<Self>> {
        let pause = bind(Key::Esc, "pause", |play: &mut Self, cx| {
            play.interrupt(cx);
            Go::Stay
        });
        keys::playing(&self.scene.round, Self::make_move).into_iter().chain([pause]).collect()
    }
}

impl Bindings for Play {
    fn bindings(&self) -> Vec<Binding<Self>> {
        match self.phase {
            PlayPhase::Waiting | PlayPhase::CountIn { .. } => {
                vec![bind(Key::Enter, "start now", Self::start), back_key()]
            }
            _ if self.scene.round.engine.is_paused() => vec![
                bind(Key::Enter, "choose", |play: &mut Self, cx| {
                    play.press(PAUSE_MENU[play.picked].1, cx).unwrap_or(Go::Stay)
                }),
                bind(Key::Up, "move", |play: &mut Self, _| play.step(-1)),
                bind(Key::Down, "move", |play: &mut Self, _| play.step(1)),
                bind(Key::Esc, "resume", |play: &mut Self, cx| {
                    play.update(Some(Input::Resume), cx)
                }),
                bind(Key::Char('r'), "restart", Self::restart).minor(),
                bind(Key::Char('e'), "end", |play: &mut Self, cx| {
                    play.update(Some(Input::End), cx)
                })
                .minor(),
                help_key().minor(),
                quit_key().minor(),
            ],
            _ => self.playing_keys(),
        }
    }
}

impl Screen for Play {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let Launch { round, label, .. } = &self.launch;
        let (title, label) = match &self.scene.stage {
            Some(stage) => (if stage.is_boss { "Boss" } else { "Ladder" }, &stage.name),
            None => (round.kind().about().title, label),
        };
        Heading::of_round(title, &cx.player().to_string(), label, &round.origin)
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let stage =
            view(&self.scene.round).render(&self.scene, area, buffer, self.scene.look(cx.look()));
        match self.phase {
            PlayPhase::Waiting => {
                Centred(vec!["Paused. Press Enter to start.".into()]).render(stage, buffer)
            }
            PlayPhase::CountIn { until } => {
                CountIn { until, remark: self.scene.remark.as_deref(), look: cx.look() }
                    .render(stage, buffer)
            }
            _ if self.scene.is_covered => {
                let items = PAUSE_MENU
                    .iter()
                    .map(|(name, key)| format!("{name:<15}{:>3}", key.name()))
                    .collect();
                let menu = Menu { items, picked: self.picked, width: 23, theme: cx.theme };
                Dialog { title: "Paused", menu, advice: Line::default() }.render(stage, buffer);
            }
            _ => {}
        }
    }

    fn help(&self, _cx: &Context) -> HelpTopic {
        HelpTopic {
            text: view(&self.launch.round).how_to_play(),
            keys: hints(&self.playing_keys()),
        }
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        self.update(Some(Input::Type(c)), cx)
    }

    fn paste(&mut self, _text: &str, _cx: &mut Context) -> Go {
        self.scene.remark = Some("No pasting: please type it.".into());
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        match self.phase {
            PlayPhase::CountIn { until } if until <= cx.now => self.start(cx),
            _ => self.update(None, cx),
        }
    }

    fn deadline(&self, _now: Millis) -> Option<Millis> {
        match self.phase {
            PlayPhase::Waiting => None,
            PlayPhase::CountIn { until } | PlayPhase::Over { until, .. } => Some(until),
            PlayPhase::Started { at } => self.scene.round.engine.deadline().map(|due| at + due),
        }
    }

    fn interrupt(&mut self, cx: &Context) {
        match self.phase {
            PlayPhase::CountIn { .. } => self.phase = PlayPhase::Waiting,
            PlayPhase::Started { at } => {
                self.scene.update(cx.now - at, Some(Input::Pause));
                (self.scene.is_covered, self.picked) = (true, 0);
            }
            PlayPhase::Waiting | PlayPhase::Over { .. } => {}
        }
    }

    fn quit(&mut self, cx: &mut Context) {
        self.finish(cx);
    }

    fn least_rows(&self, width: u16) -> u16 {
        view(&self.scene.round).least_rows(width)
    }

    #[cfg(test)]
    fn round_in_play(&self) -> Option<&crate::games::Round> {
        (!self.scene.is_covered).then_some(&self.scene.round)
    }
}
