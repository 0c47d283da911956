//! The player's past games, to watch, race, review or delete.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::review::Review;
use super::{Context, Go, Play, Screen, Watch, back_key, quit_key};
use crate::game::Game;
use crate::history::{Entry, Past};
use crate::launch::{Error, GameRef};
use crate::report::{games, lines};
use crate::tui::frame::Heading;
use crate::tui::keys::{Binding, Bindings, Key, bind};
use crate::tui::theme::Tone;
use crate::tui::widgets::Rows;
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::scroll::{page, window};
use crate::tui::widgets::text::{cell, centred, fit, item, stacked};

/// More games are fetched when the picked one is this near the end of those listed.
const LOOK_AHEAD: usize = 100;

/// A narrower list leaves the rules to the line beneath it.
const WIDE: u16 = 70;

#[derive(Default)]
pub struct Games {
    entries: Vec<Entry>,
    picked: usize,
    confirming: bool,
}

impl Games {
    pub fn open(cx: &mut Context) -> Go {
        let mut games = Self::default();
        let fetched = games.fetch(cx);
        cx.attempt(fetched.map(|()| Go::open(games)))
    }

    fn fetch(&mut self, cx: &Context) -> Result<(), Error> {
        while self.picked + LOOK_AHEAD >= self.entries.len() {
            let more = cx.arcade.more_games(&self.entries)?;
            if more.is_empty() {
                break;
            }
            self.entries.extend(more);
        }
        self.picked = self.picked.min(self.entries.len().saturating_sub(1));
        Ok(())
    }

    fn step(&mut self, by: isize, cx: &mut Context) -> Go {
        self.picked = self.picked.saturating_add_signed(by);
        self.confirming = false;
        let fetched = self.fetch(cx);
        cx.attempt(fetched.map(|()| Go::Stay))
    }

    fn with_game(&self, cx: &mut Context, open: fn(Past, &mut Context) -> Result<Go, Error>) -> Go {
        let Some(entry) = self.entries.get(self.picked) else { return Go::Stay };
        let go = cx.arcade.load(entry).and_then(|past| open(past, cx));
        cx.attempt(go)
    }

    fn ask(&mut self, confirming: bool) -> Go {
        self.confirming = confirming;
        Go::Stay
    }

    fn delete(&mut self, cx: &mut Context) -> Go {
        let deleted = self
            .entries
            .get(self.picked)
            .map(|entry| cx.arcade.delete(&GameRef::Id(entry.id.unsigned_abs())))
            .transpose();
        cx.attempt(deleted.map(|_| Go::Stay));
        self.come_back(cx);
        Go::Stay
    }
}

impl Bindings for Games {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let Some(entry) = self.entries.get(self.picked) else {
            return vec![back_key(), quit_key().minor()];
        };
        if self.confirming {
            return vec![
                bind(Key::Char('y'), "delete", Self::delete),
                bind(Key::Char('n'), "keep", |games, _| games.ask(false)),
                bind(Key::Esc, "keep", |games, _| games.ask(false)),
            ];
        }
        let race = bind(Key::Char('g'), "race", |games: &mut Self, cx| {
            games.with_game(cx, |past, cx| {
                Ok(Go::open(Play::new(cx.arcade.race(&past.replay, &past.player)?, cx)))
            })
        });
        let mut bindings = vec![
            bind(Key::Up, "move", |games: &mut Self, cx| games.step(-1, cx)),
            bind(Key::Down, "move", |games, cx| games.step(1, cx)),
            bind(Key::PageUp, "page", |games: &mut Self, cx| games.step(-page(cx.body), cx))
                .minor(),
            bind(Key::PageDown, "page", |games: &mut Self, cx| games.step(page(cx.body), cx))
                .minor(),
            bind(Key::Enter, "watch", |games, cx| {
                games.with_game(cx, |past, cx| Ok(Go::open(Watch::new(past, cx))))
            }),
        ];
        bindings.extend(race.when(entry.game == Game::Math));
        bindings.extend([
            bind(Key::Char('v'), "review", |games: &mut Self, cx| {
                games.with_game(cx, |past, _| {
                    Ok(Go::open(Review::new(past.replay.finished().clone())))
                })
            }),
            bind(Key::Char('d'), "delete", |games, _| games.ask(true)),
            back_key(),
            quit_key().minor(),
        ]);
        bindings
    }
}

/// The cells of one line, padded to `width`.
fn row([id, when, game, result, rules]: [&str; 5], width: u16) -> String {
    let line = match width >= WIDE {
        true => format!("{id:>4} {when:<17} {game:<6} {} {rules}", cell(result, 22)),
        false => format!("{id:>4} {when:<6} {game:<6} {result}"),
    };
    cell(&line, width.saturating_sub(1).into())
}

/// When a game was played; with no room for more, just the month and day.
fn played(entry: &Entry, width: u16) -> String {
    const MONTH_AND_DAY: std::ops::Range<usize> = 5..10;
    let when = games::when(&entry.played_at);
    when.get(MONTH_AND_DAY).filter(|_| width < WIDE).unwrap_or(&when).into()
}

impl Screen for Games {
    fn heading(&self, cx: &Context) -> Heading {
        Heading { title: "past games".into(), details: vec![cx.arcade.player().to_string()] }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let theme = cx.theme;
        let Some(picked) = self.entries.get(self.picked) else {
            return centred(vec!["No games yet. Go and play one!".into()], area, buffer);
        };
        let mut rows = Rows(area);
        rows.top((area.width >= WIDE).into());
        let titles = format!(" {}", row(["id", "played", "game", "result", "rules"], area.width));
        stacked([Line::styled(titles, theme.ink(Tone::Muted))], rows.top(1), buffer);
        let foot = rows.bottom(1);
        if self.confirming {
            Banner::new(Tone::Bad, format!("Delete game {} for good?", picked.id))
                .draw(foot, buffer, theme);
        } else {
            let bar = picked.bar.map(|bar| format!(" · no record: {bar}")).unwrap_or_default();
            let about = fit(&format!("{}{bar}", games::rules(picked)), area.width.into());
            stacked([Line::styled(about, theme.ink(Tone::Accent))], foot, buffer);
        }
        let listed = window(self.picked, self.entries.len(), rows.0.height.into()).map(|index| {
            let entry = &self.entries[index];
            let cells = [
                &entry.id.to_string(),
                &played(entry, area.width),
                lines::title(entry.game),
                &games::result(entry),
                &entry.label,
            ];
            item(&row(cells, area.width), index == self.picked, theme)
        });
        stacked(listed, rows.0, buffer);
    }

    fn come_back(&mut self, cx: &mut Context) {
        self.entries.clear();
        self.step(0, cx);
    }
}
