//! Counts a round in, keeps it up to the time and saves it, alone or in a race.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::count_in::CountIn;
use super::sounds::RoundSounds;
use crate::engine::{Input, Millis};
use crate::games::Round;
use crate::session::{Autosave, HowPlayed, Plan, round_label};
use crate::ui::context::Context;
use crate::ui::games::view;
use crate::ui::keypad::Typing;
use crate::ui::route::FinishedRound;
use crate::ui::scene::Scene;
use crate::ui::widgets::text::Centred;

#[derive(Clone, Copy)]
enum RoundClock {
    /// The count-in was interrupted, and waits for the player.
    Held,
    CountingIn {
        until: Millis,
    },
    Running {
        since: Millis,
    },
}

pub struct RoundDriver {
    pub plan: Plan,
    /// The rules in words.
    pub label: String,
    pub scene: Scene,
    /// The round once it has ended and been sent to be saved.
    pub finished: Option<FinishedRound>,
    clock: RoundClock,
    autosave: Autosave,
    sounds: RoundSounds,
}

impl RoundDriver {
    /// The round's clock starts at `go`.
    pub fn new(plan: Plan, round: Round, go: Millis, cx: &Context) -> Self {
        Self::under(HowPlayed::default(), plan, round, go, cx)
    }

    /// As [`Self::new`], for a round that a room has dealt.
    pub fn in_race(plan: Plan, round: Round, go: Millis, cx: &Context) -> Self {
        Self::under(HowPlayed { in_race: true, piped: false }, plan, round, go, cx)
    }

    fn under(how_played: HowPlayed, plan: Plan, round: Round, go: Millis, cx: &Context) -> Self {
        let label = round_label(&cx.config, &round);
        let autosave = cx.jobs.autosave(&round, how_played);
        let mut scene = Scene::new(round.clone(), &cx.config.ui);
        let racing = plan.ghost.as_ref().map(|ghost| format!("Racing {}'s ghost.", ghost.name));
        scene.remark = round.remark.clone().or(racing);
        let rules = round.game().rules();
        scene.stars_before = cx.jobs.run(move |profile| profile.format_stars(&rules, None));
        scene.targets = cx.jobs.run(move |profile| profile.targets(&round));
        scene.ghost.clone_from(&plan.ghost);
        scene.stage = plan.stage().cloned();
        scene.is_covered = true;
        let clock = RoundClock::CountingIn { until: go };
        let mut driver = Self {
            plan,
            label,
            scene,
            finished: None,
            clock,
            autosave,
            sounds: RoundSounds::default(),
        };
        driver.start_if_due(cx.now);
        driver
    }

    pub fn round(&self) -> &Round {
        &self.scene.round
    }

    pub fn has_started(&self) -> bool {
        matches!(self.clock, RoundClock::Running { .. })
    }

    /// Sounds the count-in, and starts the round's clock if that has run out.
    pub fn count_in(&mut self, cx: &mut Context) {
        self.start_if_due(cx.now);
        let sounds = &mut cx.messages.sounds;
        match self.clock {
            RoundClock::Held => {}
            RoundClock::CountingIn { until } => self.sounds.count_in(until - cx.now, sounds),
            RoundClock::Running { .. } => self.sounds.start(&self.scene, sounds),
        }
    }

    fn start_if_due(&mut self, now: Millis) {
        if let RoundClock::CountingIn { until } = self.clock
            && until <= now
        {
            self.start_at(until);
        }
    }

    /// Cuts the count-in short, or ends the wait after one was interrupted.
    pub fn start_at(&mut self, since: Millis) {
        (self.clock, self.scene.is_covered) = (RoundClock::Running { since }, false);
    }

    /// Makes as if `time` had not passed.
    pub fn postpone(&mut self, time: Millis) {
        if let RoundClock::CountingIn { until: start } | RoundClock::Running { since: start } =
            &mut self.clock
        {
            *start = *start + time;
        }
    }

    /// Brings the round up to now with any `input`, and saves it once it is over. Input during the
    /// count-in is dropped.
    pub fn update(&mut self, input: Option<Input>, cx: &mut Context) {
        self.count_in(cx);
        let RoundClock::Running { since } = self.clock else { return };
        let events = self.scene.update(cx.now - since, input);
        self.autosave.update(&self.scene.round);
        self.sounds.follow(&self.scene, &events, &mut cx.messages.sounds);
        self.scene.is_covered = self.round().engine.is_paused();
        if self.round().engine.is_over() {
            self.leave(cx);
        }
    }

    pub fn pause(&mut self, cx: &Context) {
        match self.clock {
            RoundClock::Running { since } if self.finished.is_none() => {
                self.scene.update(cx.now - since, Some(Input::Pause));
                self.scene.is_covered = self.round().engine.is_paused();
            }
            RoundClock::Running { .. } => {}
            RoundClock::Held | RoundClock::CountingIn { .. } => self.clock = RoundClock::Held,
        }
    }

    /// Stops play, and sends the round to the history and to the text that is left on exit. This
    /// happens once.
    pub fn leave(&mut self, cx: &mut Context) {
        if self.finished.is_some() {
            return;
        }
        let at = match self.clock {
            RoundClock::Running { since } => cx.now - since,
            RoundClock::Held | RoundClock::CountingIn { .. } => Millis::ZERO,
        };
        self.scene.round.leave(at);
        let (round, kept) = (self.round().clone(), self.round().clone());
        // The job may have to wait behind others, and the file must not.
        self.autosave.stop(&round);
        let autosave = std::mem::take(&mut self.autosave);
        let saved = cx.jobs.store(move |profile| profile.save_round(&kept, autosave));
        let extra = view(&round).exit_lines(&round, cx.config.ui.color_blind);
        self.finished = Some(FinishedRound { plan: self.plan.clone(), round, saved });
        cx.messages.show_on_exit(self.round(), extra, self.finished.clone());
    }

    /// The keypad is up during the count-in too, so that fingers can get ready, and through the
    /// round's last moment, so that nothing moves.
    pub fn typing(&self) -> Option<Typing> {
        match view(self.round()).typing(self.round().engine.now()) {
            _ if self.round().engine.is_paused() => None,
            Some(Typing::Choice(_)) if self.scene.is_covered => Some(Typing::Choice(Vec::new())),
            typing => typing,
        }
    }

    /// The latest verdict, and then what is being asked or how the round ended.
    pub fn spoken(&self) -> Vec<String> {
        let round = self.round();
        let verdict = self.scene.events().find_map(|(_, event)| view(round).spoken(event));
        let now = match self.clock {
            _ if self.finished.is_some() => round.closing(),
            RoundClock::CountingIn { .. } => vec!["Get ready.".into()],
            _ if self.scene.is_covered => vec!["Paused.".into()],
            _ => view(round).asking(round.engine.now()),
        };
        verdict.into_iter().chain(now).collect()
    }

    pub fn refuse_paste(&mut self) {
        self.scene.remark = Some("No pasting: please type it.".into());
    }

    /// When the count-in ends, or else the round's next deadline or `other`, which is on the round's
    /// clock.
    pub fn deadline(&self, other: Option<Millis>) -> Option<Millis> {
        match self.clock {
            RoundClock::Held => None,
            RoundClock::CountingIn { until } => Some(until),
            RoundClock::Running { since } => {
                let due = self.round().engine.deadline().into_iter().chain(other).min();
                if self.finished.is_none() { Some(since + due?) } else { None }
            }
        }
    }

    /// Draws the game, with any count-in over it, and gives the place where its questions go.
    pub fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) -> Rect {
        let place =
            view(self.round()).render(&self.scene, area, buffer, self.scene.look(cx.look()));
        self.render_count_in(place, buffer, cx);
        place
    }

    pub fn render_count_in(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        match self.clock {
            RoundClock::Held => {
                let text = cx.taps.wording("Paused. Press Enter to start.", "Paused.");
                Centred(vec![text.into()]).render(area, buffer)
            }
            RoundClock::CountingIn { until } => {
                let remark = self.scene.remark.as_deref();
                CountIn { until, remark, look: cx.look() }.render(area, buffer)
            }
            RoundClock::Running { .. } => {}
        }
    }
}
