//! The player's past games, to watch, race, review or delete.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::scroll::page;
use crate::export::games;
use crate::session::{GameRef, Session, SessionError, can_race};
use crate::store::{Listed, Past};
use crate::tui::context::Context;
use crate::tui::frame::Heading;
use crate::tui::keys::Key;
use crate::tui::route::{Go, Route};
use crate::tui::screen::{Binding, Bindings, Screen, back_key, bind, quit_key};
use crate::tui::theme::Tone;
use crate::tui::widgets::area::{Rows, window};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::text::{cell, centred, fit, item, stacked};

/// A narrower list leaves the rules to the line beneath it.
const WIDE: u16 = 70;

pub struct Games {
    listed: Vec<Listed>,
    picked: usize,
    confirming: bool,
}

impl Games {
    pub fn new(listed: Vec<Listed>, picked: usize) -> Self {
        Self { picked: picked.min(listed.len().saturating_sub(1)), listed, confirming: false }
    }

    fn pick(picked: usize, cx: &Context) -> Go {
        Go::Replace(cx.fetch(move |session| Route::games(session, picked)))
    }

    fn step(&mut self, by: isize, cx: &mut Context) -> Go {
        let picked = self.picked.saturating_add_signed(by);
        if picked >= self.listed.len() {
            return Self::pick(picked, cx);
        }
        self.picked = picked;
        Go::Stay
    }

    fn with_game(
        &self,
        cx: &Context,
        open: fn(Past, &Session) -> Result<Route, SessionError>,
    ) -> Go {
        let Some(game) = self.listed.get(self.picked).cloned() else { return Go::Stay };
        Go::Open(cx.fetch(move |session| open(session.load(&game)?, session)))
    }

    fn ask(&mut self, confirming: bool) -> Go {
        self.confirming = confirming;
        Go::Stay
    }

    fn delete(&mut self, cx: &mut Context) -> Go {
        let Some(game) = self.listed.get(self.picked) else { return Go::Stay };
        let (game, picked) = (GameRef::Id(game.id.unsigned_abs()), self.picked);
        Go::Replace(cx.fetch(move |session| {
            session.delete(&game).and_then(|_| Route::games(session, picked))
        }))
    }
}

impl Bindings for Games {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let Some(game) = self.listed.get(self.picked) else {
            return vec![back_key(), quit_key().minor()];
        };
        if self.confirming {
            return vec![
                bind(Key::Char('y'), "delete", Self::delete),
                bind(Key::Char('n'), "keep", |games: &mut Self, _| games.ask(false)),
                bind(Key::Esc, "keep", |games: &mut Self, _| games.ask(false)),
            ];
        }
        let race = bind(Key::Char('g'), "race", |games: &mut Self, cx| {
            games.with_game(cx, |past, session| {
                session.race(&past.replay, &past.player).map(Route::play)
            })
        });
        let mut bindings = vec![
            bind(Key::Up, "move", |games: &mut Self, cx| games.step(-1, cx)),
            bind(Key::Down, "move", |games: &mut Self, cx| games.step(1, cx)),
            bind(Key::PageUp, "page", |games: &mut Self, cx| games.step(-page(cx.body), cx))
                .minor(),
            bind(Key::PageDown, "page", |games: &mut Self, cx| games.step(page(cx.body), cx))
                .minor(),
            bind(Key::Enter, "watch", |games: &mut Self, cx| {
                games.with_game(cx, |past, _| Ok(Route::Watch(past.into())))
            }),
        ];
        bindings.extend(race.when(can_race(game.game)));
        bindings.extend([
            bind(Key::Char('v'), "review", |games: &mut Self, cx| {
                games.with_game(cx, |past, _| {
                    Ok(Route::Review(past.replay.finished().clone().into()))
                })
            }),
            bind(Key::Char('d'), "delete", |games: &mut Self, _| games.ask(true)),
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
fn played(game: &Listed, width: u16) -> String {
    const MONTH_AND_DAY: std::ops::Range<usize> = 5..10;
    let when = games::when(&game.played_at);
    when.get(MONTH_AND_DAY).filter(|_| width < WIDE).unwrap_or(&when).into()
}

impl Screen for Games {
    fn heading(&self, cx: &Context) -> Heading {
        Heading {
            title: "past games".into(),
            details: vec![cx.session.known_player().unwrap_or_default().to_string()],
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let theme = cx.theme;
        let Some(picked) = self.listed.get(self.picked) else {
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
            let bar = picked
                .no_record
                .map(|why| format!(" · no record: {}", why.reason(&picked.summary)))
                .unwrap_or_default();
            let about = fit(&format!("{}{bar}", games::rules(picked)), area.width.into());
            stacked([Line::styled(about, theme.ink(Tone::Accent))], foot, buffer);
        }
        let listed = window(self.picked, self.listed.len(), rows.0.height.into()).map(|index| {
            let game = &self.listed[index];
            let cells: [&str; 5] = [
                &game.id.to_string(),
                &played(game, area.width),
                &game.game.about().title.to_lowercase(),
                &games::result(game),
                &game.label,
            ];
            item(&row(cells, area.width), index == self.picked, theme)
        });
        stacked(listed, rows.0, buffer);
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        Self::pick(self.picked, cx)
    }
}
