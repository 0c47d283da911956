//! Guess the number in play.

use std::cmp::Ordering;

use itertools::Itertools;
use number::{Guess, NumberGame};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::{Input, Millis, Summary};
use crate::games::{Event, number};
use crate::questions::Notation;
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::scene::{Cover, Scene, is_roomy, side_width};
use crate::tui::theme::{Theme, Tone};
use crate::tui::view::{Move, View};
use crate::tui::widgets::area::{Rows, panel, split_right};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::big::Digits;
use crate::tui::widgets::page::Page;
use crate::tui::widgets::question::lay_out;
use crate::tui::widgets::text::{cell, centred, entry, figure, figures, fit, spread, stacked};

const PROMPT: &str = "Your guess: ";

/// Points from a guess toward the secret.
pub fn arrow(side: Ordering) -> char {
    match side {
        Ordering::Less => '▲',
        Ordering::Equal => '★',
        Ordering::Greater => '▼',
    }
}

/// The whole range with what is still possible picked out, and its two ends beneath.
pub fn number_line(round: &NumberGame, width: u16, theme: Theme) -> [Line<'static>; 2] {
    let (rules, possible) = (round.rules(), round.possible());
    let column =
        |number: i64| (number - rules.min) * i64::from(width) / (rules.max - rules.min + 1);
    let start = column(*possible.start());
    let end = column(possible.end() + 1).max(start + 1);
    let guessed = round.guesses().iter().map(|guess| column(guess.number)).collect_vec();
    let line = (0..i64::from(width)).map(|x| match (start..end).contains(&x) {
        true => Span::styled("█", theme.ink(Tone::Accent)),
        false if guessed.contains(&x) => Span::styled("┼", theme.ink(Tone::Near)),
        false => Span::styled("─", theme.ink(Tone::Muted)),
    });
    let [min, max] =
        [rules.min, rules.max].map(|end| Span::styled(end.to_string(), theme.ink(Tone::Muted)));
    [line.collect(), spread(min, max, width)]
}

pub fn draw(scene: &Scene, round: &NumberGame, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let made = round.guesses().len();
    let used =
        round.rules().max_guesses.map_or(made.to_string(), |most| format!("{made} of {most}"));
    let tally = [("Guesses", used), ("Par", round.rules().par().to_string())];
    let mut rows = Rows(area);
    if is_roomy(area) {
        let [main, side] = split_right(area, side_width(area));
        draw_guesses(scene, round, &tally, side, buffer, theme);
        rows = Rows(panel("", main, buffer, theme));
    } else {
        let latest = round.guesses().iter().rev().take(area.width.into());
        let latest = latest.map(|guess| format!("{}{}", arrow(guess.side), guess.number)).join(" ");
        let latest = Line::styled(fit(&latest, area.width.into()), theme.ink(Tone::Muted));
        centred(vec![latest, figures(&tally, theme)], rows.bottom(2), buffer);
    }
    scene.draw_banner(rows.bottom(1), buffer, theme);

    let (possible, typed, width) = (round.possible(), scene.round.engine.entry(), rows.0.width);
    let (low, high) = (possible.start(), possible.end());
    let range = if low == high {
        format!("It can only be {low}")
    } else {
        format!("It is from {low} to {high}")
    };
    let room = round.rules().max.to_string().len().max(round.rules().min.to_string().len()) + 3;
    let [line, ends] = number_line(round, width, theme);
    let lines = vec![
        Line::styled(
            format!("{PROMPT}{}", cell(&entry(typed, room), room)),
            theme.strong(Tone::Plain),
        ),
        Line::default(),
        Line::styled(range, theme.strong(Tone::Accent)),
        line,
        ends,
    ];
    let [bounds, widest] = [(low, high), (&round.rules().min, &round.rules().max)]
        .map(|(low, high)| format!("{low} ≤ ? ≤ {high}"));
    let digits = Digits {
        widest: &widest,
        sign_style: theme.ink(Tone::Accent),
        ..Digits::new(&bounds, theme.ink(Tone::Plain))
    };
    let text = lay_out(rows.0, lines.len() as u16, &digits, buffer);
    centred(lines, text, buffer);
}

fn draw_guesses(
    scene: &Scene,
    round: &NumberGame,
    tally: &[(&str, String)],
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let mut rows = Rows(panel("So far", area, buffer, theme));
    let width = rows.0.width;
    let record = scene.records().best.map(|best| ("Record", best.score.to_string()));
    let figures = tally
        .iter()
        .chain(&record)
        .map(|(name, value)| figure(name, value, width, theme))
        .collect_vec();
    let below = rows.bottom(figures.len() as u16);
    stacked(figures, below, buffer);
    rows.bottom(1);
    let line = |guess: &Guess| {
        let side = guess.verdict();
        let side = Span::styled(format!("{side} {}", arrow(guess.side)), theme.ink(Tone::Near));
        spread(Span::styled(guess.number.to_string(), theme.strong(Tone::Plain)), side, width)
    };
    stacked(round.guesses().iter().tail(rows.0.height.into()).map(line), rows.0, buffer);
}

impl View for NumberGame {
    fn draw(
        &self,
        scene: &Scene,
        cover: Option<Cover>,
        area: Rect,
        buffer: &mut Buffer,
        cx: &Context,
    ) {
        match cover {
            Some(Cover::Other(draw)) => draw(panel("", area, buffer, cx.theme), buffer),
            _ => draw(scene, self, area, buffer, cx.theme),
        }
    }

    fn banner(&self, _scene: &Scene, event: &Event) -> Option<(Banner, Option<Millis>)> {
        let message = event.reply(Notation::Typeset)?;
        let Event::Number(number::Event::Compared(guess)) = event else {
            return Some((Banner::new(Tone::Muted, message), None));
        };
        let lead = format!("{} {}  ", arrow(guess.side), guess.number);
        Some((Banner { lead, ..Banner::new(Tone::Near, message) }, None))
    }

    fn moves(&self) -> Vec<(Key, &'static str, Move)> {
        vec![(Key::Enter, "guess", Move::Input(Input::Submit))]
    }

    fn how_to_play(&self) -> String {
        "Find the secret number in as few guesses as you can. The line shows what is still \
         possible.\nPar is the most that you need if each guess halves it."
            .into()
    }

    fn results(&self, _summary: &Summary, _width: u16, theme: Theme) -> Page<'_> {
        let picture = Box::new(move |area, buffer: &mut Buffer| {
            centred(guesses(self, area, theme), area, buffer)
        });
        Page {
            headline: self.secret().to_string(),
            text: Vec::new(),
            picture_rows: (4, 4),
            picture,
        }
    }
}

fn guesses(round: &NumberGame, area: Rect, theme: Theme) -> Vec<Line<'static>> {
    let path = round.guesses().iter().take(area.width.into()).map(|guess| guess.number).join(" → ");
    let mut lines = number_line(round, area.width, theme).to_vec();
    lines.push(fit(&path, area.width.into()).into());
    lines.push(figures(&[("Par", round.rules().par().to_string())], theme));
    lines
}
