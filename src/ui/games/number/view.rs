//! The number game in play, and in its results.

use std::cmp::Ordering;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::range_bar::RangeBar;
use crate::engine::{Input, Millis, Summary};
use crate::games::number::{Event, Guess, NumberGame};
use crate::games::{self, Round};
use crate::questions::Notation;
use crate::ui::keypad::Typing;
use crate::ui::keys::Key;
use crate::ui::look::Look;
use crate::ui::menu_entry::MenuEntry;
use crate::ui::scene::Scene;
use crate::ui::sound::Sound;
use crate::ui::theme::{Theme, Tone};
use crate::ui::view::{GameKey, View};
use crate::ui::widgets::area::plot;
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::big::Face;
use crate::ui::widgets::effects::shake;
use crate::ui::widgets::split::Split;
use crate::ui::widgets::sum::BigSum;
use crate::ui::widgets::text::{Centred, cell, entry, figures, fit};

pub const MENU_ENTRY: MenuEntry = MenuEntry {
    pitch: "Find the secret number in the fewest guesses.",
    how: &["Type a guess, and press Enter.", "You are told: too high, or too low."],
    art: "1≤?≤100",
    takes: |_| false,
    dial: Some("max"),
};

const PROMPT: &str = "Your guess: ";
const SHAKE: Millis = Millis(300);

/// Each guess with an arrow toward the secret, as many of the latest as fit.
fn guess_list(game: &NumberGame, width: u16, theme: Theme) -> Line<'static> {
    let chip = |guess: &Guess| {
        let (arrow, tone) = arrow_to_secret(guess);
        Span::styled(format!(" {}{arrow} ", guess.number), theme.strong(tone))
    };
    let mut line = Line::default();
    for chip in game.guesses().iter().rev().map(chip) {
        if line.width() + chip.width() > width.into() {
            break;
        }
        line.spans.insert(0, chip);
    }
    line
}

fn arrow_to_secret(guess: &Guess) -> (char, Tone) {
    match guess.side {
        Ordering::Less => ('▲', Tone::Accent),
        Ordering::Equal => ('★', Tone::Good),
        Ordering::Greater => ('▼', Tone::Glow),
    }
}

fn banner(game: &NumberGame, scene: &Scene, theme: Theme) -> Option<Banner> {
    if game.rules_out(scene.entry()) {
        return Some(Banner::new(Tone::Near, "That is already ruled out", theme));
    }
    if let Some(remark) = &scene.remark {
        return Some(Banner::new(Tone::Accent, remark, theme));
    }
    let (_, event) = scene.events().next()?;
    let message = event.reply(Notation::Typeset)?;
    let games::Event::Number(Event::Compared(guess)) = event else {
        return Some(Banner::new(Tone::Faint, message, theme));
    };
    let was_possible = game.possible_after(game.guesses().len() - 1).contains(&guess.number);
    let (arrow, tone) = arrow_to_secret(guess);
    let (tone, message) =
        if was_possible { (tone, message) } else { (Tone::Near, message + " Already ruled out.") };
    Some(Banner::new(tone, message, theme).after(format!("{arrow} {}  ", guess.number)))
}

impl View for NumberGame {
    fn render(&self, scene: &Scene, area: Rect, buffer: &mut Buffer, look: Look) -> Rect {
        if scene.is_covered {
            return area;
        }
        let (theme, rules, possible, made) =
            (look.theme, self.rules(), self.possible(), self.guesses().len());
        let big_rows =
            Face::within(area.height * 2 / 5, theme).next().map_or(0, |face| face.rows() + 1);
        let gap = u16::from(area.height >= 19);
        let rows = [big_rows, gap, 1, 1, gap, 2 + gap + area.height / 30, gap, 1, gap, gap];
        let [big, _, text, line, _, track, _, tally, _, guesses] =
            Split::rows(rows).centred().areas(area);
        let (low, high, digits) = (
            possible.start(),
            possible.end(),
            rules.max.to_string().len().max(rules.min.to_string().len()),
        );
        let tone = if self.rules_out(scene.entry()) { Tone::Near } else { Tone::Cheer };
        let refused = scene
            .events()
            .next()
            .filter(|(_, event)| matches!(event, games::Event::Number(Event::Refused(_))));
        if let Some(sum) =
            BigSum::fit([format!("{low} ≤ "), format!(" ≤ {high}")], digits, big, theme)
        {
            sum.showing(
                scene.entry(),
                tone,
                shake(refused.and_then(|(at, _)| look.effect(at, SHAKE))),
                theme,
            )
            .render(area, buffer);
        }
        let range = if low == high {
            format!("It can only be {low}. ")
        } else {
            format!("From {low} to {high}. ")
        };
        let typed =
            Span::styled(cell(&entry(scene.entry(), digits + 2), digits + 2), theme.strong(tone));
        let room = usize::from(area.width).saturating_sub(PROMPT.len() + typed.width());
        Line::from(vec![
            Span::styled(fit(&range, room), theme.ink(Tone::Accent)),
            PROMPT.into(),
            typed,
        ])
        .centered()
        .render(text, buffer);
        banner(self, scene, theme).render(line, buffer);
        RangeBar { game: self, look }.render(track, buffer);
        let used = rules.max_guesses.map_or(made.to_string(), |most| format!("{made} of {most}"));
        let record = scene.records().best.map(|best| ("Record", best.score.to_string()));
        let named = [("Guesses", used), ("Par", rules.par().to_string())]
            .into_iter()
            .chain(record)
            .collect_vec();
        Centred(vec![figures(&named, theme)]).render(tally, buffer);
        guess_list(self, area.width, theme).centered().render(guesses, buffer);
        area
    }

    fn moves(&self, _now: Millis) -> Vec<GameKey> {
        vec![GameKey::new(Key::Enter, "guess", Input::Submit)]
    }

    fn typing(&self, _now: Millis) -> Option<Typing> {
        Some(Typing::Number(Vec::from_iter((self.rules().min < 0).then_some('-'))))
    }

    fn asking(&self, _now: Millis) -> Vec<String> {
        vec![format!("Guess a number from {} to {}.", self.rules().min, self.rules().max)]
    }

    fn how_to_play(&self) -> String {
        "Find the secret number in as few guesses as you can. The track shows what is still \
         possible.\nPar is the most that you need if each guess halves it."
            .into()
    }

    fn sound(&self, event: &games::Event) -> Option<Sound> {
        let games::Event::Number(event) = event else { return None };
        Some(match event {
            Event::Compared(Guess { side: Ordering::Equal, .. }) => Sound::Bonus,
            Event::Compared(_) => Sound::Taken,
            Event::Refused(_) => Sound::Miss,
        })
    }

    fn result_details(&self, _summary: &Summary, width: u16, theme: Theme) -> Vec<Line<'static>> {
        vec![
            figures(&[("Par", self.rules().par().to_string())], theme),
            guess_list(self, width, theme),
        ]
    }

    /// What was still possible after each guess, as a funnel.
    fn render_overview(&self, _round: &Round, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let (rules, steps) = (self.rules(), self.guesses().len());
        let column = |number: i64| {
            ((number - rules.min) * i64::from(area.width) / (rules.max - rules.min + 1)) as u16
        };
        let thickness = (2 * usize::from(area.height) / (steps + 1)).clamp(1, 4);
        for (step, y) in (0..=steps)
            .flat_map(|step| std::iter::repeat_n(step, thickness))
            .zip(2 * area.top()..2 * area.bottom())
        {
            let (possible, color) = (
                self.possible_after(step),
                theme.between(Tone::Accent, Tone::Glow, step as f32 / steps.max(1) as f32),
            );
            let left = column(*possible.start());
            for x in left..column(possible.end() + 1).max(left + 1) {
                plot(buffer, area.x + x, y, color);
            }
        }
    }
}
