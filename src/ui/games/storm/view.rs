//! A storm in play, and in its results.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::boss::DEATH;
use super::city::CityView;
use super::messages;
use super::messages::WaveSummary;
use super::sky::SkyView;
use super::status::StatusBar;
use crate::coach::Close;
use crate::engine::text::seconds;
use crate::engine::{Ending, Input, Millis, Summary};
use crate::games::storm::{Event, MAX_METEORS, MeteorKind, Storm, Streak};
use crate::games::{self, Round};
use crate::questions::{Notation, Question};
use crate::ui::keypad::Typing;
use crate::ui::keys::Key;
use crate::ui::look::Look;
use crate::ui::scene::Scene;
use crate::ui::sound::Sound;
use crate::ui::theme::{Theme, Tone};
use crate::ui::view::{GameKey, View};
use crate::ui::widgets::area::centre;
use crate::ui::widgets::chart::{Chart, ChartColumn};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scenery::StarField;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{figures, wrapped};

/// From this width, the fastest hits are listed beside the sky.
const WIDE: u16 = 100;
const PANEL: Size = Size::new(26, 8);

impl View for Storm {
    fn render(&self, scene: &Scene, area: Rect, buffer: &mut Buffer, look: Look) -> Rect {
        let (theme, is_tall) = (look.theme, area.height >= 16);
        let city_rows = if is_tall { (area.height / 7).clamp(3, 6) } else { 1 };
        // Each meteor keeps a row of the sky, even beside a race's lanes or a keypad.
        let has_bar = usize::from(area.height) >= MAX_METEORS + 4;
        let rows = [Length(1 + u16::from(has_bar)), Fill(1), Length(1), Length(city_rows)];
        let [status, heavens, line, ground] = Split::rows(rows).areas(area);
        let [sky, side] =
            Split::columns([Fill(1), Length(if area.width >= WIDE { PANEL.width } else { 0 })])
                .areas(heavens);
        StatusBar { storm: self, scene, look }.render(status, buffer);
        if is_tall && !scene.is_covered {
            StarField(theme).render(heavens, buffer);
        }
        if !side.is_empty() {
            let inner = Panel::new("Fastest", theme).open(
                Rect { y: side.y + 1, height: PANEL.height, ..side }.intersection(side),
                buffer,
            );
            let hit = |(time, question): (Millis, &Question)| {
                Line::from(format!("{:>7}  {}", time.shown(2), question.text(Notation::Typeset)))
            };
            let mut hits = self.fastest(inner.height.into()).map(hit).collect_vec();
            if hits.is_empty() {
                hits.push(Line::styled("Your quickest hits", theme.ink(Tone::Muted)));
            }
            Text::from(hits).render(inner, buffer);
        }
        if !scene.is_covered {
            SkyView { storm: self, scene, gun: Position::new(centre(ground).x, ground.y), look }
                .render(sky, buffer);
            let is_boss_bursting = scene.events().any(|(at, event)| {
                *event == games::Event::Storm(Event::BossDown) && look.effect(at, DEATH).is_some()
            });
            if let Some((_, tally)) = self.breather()
                && !is_boss_bursting
            {
                WaveSummary { wave: self.wave().number, tally, theme }.render(sky, buffer);
            }
            messages::banner(self, scene, look).render(line, buffer);
        }
        CityView { storm: self, scene, look }.render(ground, buffer);
        sky
    }

    fn moves(&self, _now: Millis) -> Vec<GameKey> {
        let mut moves = vec![GameKey::new(Key::Enter, "fire", Input::Submit)];
        if !self.rules().asks_fractions() {
            moves.push(GameKey::new(Key::Char(' '), "fire", Input::Type(' ')));
        }
        if self.rules().bombs {
            moves.push(GameKey::new(Key::Tab, "bomb", Input::Skip));
        }
        moves
    }

    fn typing(&self, now: Millis) -> Option<Typing> {
        let questions: Vec<_> = self.meteors(now).map(|meteor| meteor.question).collect();
        Some(Typing::of_answers(&self.rules().ask, questions.iter()))
    }

    fn asking(&self, now: Millis) -> Vec<String> {
        self.meteors(now).map(|meteor| meteor.question.lead_in(Notation::Typeset)).collect()
    }

    fn how_to_play(&self) -> String {
        let specials = [MeteorKind::Split, MeteorKind::Slow, MeteorKind::Life]
            .into_iter()
            .filter_map(messages::tag_meaning);
        format!(
            "Type the answer to any meteor, and fire. One that lands takes a life, and a shot that hits nothing \
             jams the gun.\nHigh hits score most. Every {} in a row raise the multiplier, and every {} earn a bomb, \
             which clears the sky.\n{}.",
            Streak::HITS_PER_MULTIPLIER,
            Streak::HITS_PER_BOMB,
            specials.format(". ")
        )
    }

    fn sound(&self, event: &games::Event) -> Option<Sound> {
        let games::Event::Storm(event) = event else { return None };
        Some(match event {
            Event::Hit { .. } => Sound::Shot(self.streak().0),
            Event::Missed { .. } => Sound::Miss,
            Event::Landed { .. } => Sound::Landing,
            Event::Bombed(_) => Sound::Bomb,
            Event::Sighted(MeteorKind::Boss { .. }) => Sound::Boss,
            Event::BossDown => Sound::BossDown,
            Event::Slowed | Event::Rebuilt { .. } | Event::BombEarned | Event::WaveEnded(_) => {
                Sound::Bonus
            }
            Event::WaveBegan(_)
            | Event::Sighted(_)
            | Event::Incoming(_)
            | Event::Split
            | Event::MultiplierRose(_)
            | Event::Survived
            | Event::Refused(_) => return None,
        })
    }

    /// A new meteor is among what is being asked, so it needs no other word, and it can't wait
    /// while a hit is told in full.
    fn spoken(&self, event: &games::Event) -> Option<String> {
        match event {
            games::Event::Storm(Event::Incoming(_)) => None,
            games::Event::Storm(Event::Hit { .. }) => Some("Hit!".into()),
            _ => event.reply(Notation::Typeset),
        }
    }

    fn lingers(&self) -> Millis {
        Millis(1500)
    }

    fn result_details(&self, summary: &Summary, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let hits = [("Hits", summary.correct.to_string()), ("Fastest", seconds(summary.fastest))];
        let mut lines = Vec::new();
        if self.rules().waves.is_some() && summary.ending == Ending::Completed {
            lines.push(Line::styled("The city stands!", theme.strong(Tone::Good)));
        }
        lines.push(figures(&hits, theme));
        if let Some((_, meteor)) = self.last_landed(summary.elapsed) {
            let last = format!("Last to land: {}", meteor.question.solved(Notation::Typeset));
            lines.extend(wrapped(&last, width, theme.ink(Tone::Near)));
        }
        lines
    }

    fn render_overview(&self, round: &Round, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let columns = round
            .turns()
            .iter()
            .filter(|turn| turn.close != Close::Open)
            .map(ChartColumn::of_turn)
            .collect_vec();
        Chart { columns: &columns, unit: Some(" s"), theme }.render(area, buffer);
    }
}
