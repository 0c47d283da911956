//! The player's past games, to watch, race, review or delete.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::{Row, Table, Widget};

use super::scroll::page_keys;
use crate::export::games;
use crate::games::Mode;
use crate::session::{Archive, GameRef, Plan, Profile, SessionError, can_race};
use crate::store::{HistoryRow, SavedRound};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, bind, leaving_keys};
use crate::ui::taps::pick_or_open;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::window;
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, fit};

/// A narrower list leaves the rules to the line beneath it.
const WIDE: u16 = 70;

pub struct Games {
    listed: Vec<HistoryRow>,
    picked: usize,
    confirming: bool,
    /// `None` for a player who may remove nothing.
    archive: Option<Archive>,
}

impl Games {
    pub fn new(listed: Vec<HistoryRow>, picked: usize, archive: Option<Archive>) -> Self {
        Self {
            picked: picked.min(listed.len().saturating_sub(1)),
            listed,
            confirming: false,
            archive,
        }
    }

    fn pick(picked: usize, cx: &Context) -> Go {
        Go::Replace(cx.fetch(move |profile| Route::games(profile, picked)))
    }

    fn step(&mut self, by: isize, cx: &Context) -> Go {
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
        open: fn(SavedRound, &Profile) -> Result<Route, SessionError>,
    ) -> Go {
        let Some(game) = self.listed.get(self.picked).cloned() else { return Go::Stay };
        Go::Open(cx.fetch(move |profile| open(profile.load(&game)?, profile)))
    }

    fn ask(&mut self, confirming: bool) -> Go {
        self.confirming = confirming;
        Go::Stay
    }

    fn delete(&mut self, cx: &mut Context) -> Go {
        let Some(game) = self.listed.get(self.picked) else { return Go::Stay };
        let (game, picked) = (GameRef::Id(game.id.unsigned_abs()), self.picked);
        let Some(archive) = self.archive.clone() else { return Go::Stay };
        Go::Replace(cx.fetch(move |profile| {
            archive.delete(&game).and_then(|_| Route::games(profile, picked))
        }))
    }
}

impl Bindings for Games {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let Some(game) = self.listed.get(self.picked) else {
            return leaving_keys().into();
        };
        if self.confirming {
            return vec![
                bind(Key::Char('y'), "delete", Self::delete),
                bind(Key::Char('n'), "keep", |games: &mut Self, _| games.ask(false)),
                bind(Key::Esc, "keep", |games: &mut Self, _| games.ask(false)),
            ];
        }
        let race = bind(Key::Char('g'), "ghost", |games: &mut Self, cx| {
            games.with_game(cx, |past, profile| {
                Route::play(profile, Plan::against(&past.replay, &past.player)?)
            })
        });
        let [page_up, page_down] = page_keys(Self::step);
        let mut bindings = vec![
            bind(Key::Up, "move", |games: &mut Self, cx| games.step(-1, cx)),
            bind(Key::Down, "move", |games: &mut Self, cx| games.step(1, cx)),
            page_up,
            page_down,
            bind(Key::Enter, "watch", |games: &mut Self, cx| {
                games.with_game(cx, |past, _| Ok(Route::Watch(past.into())))
            }),
        ];
        bindings.extend(race.when(can_race(game.game)));
        bindings.push(bind(Key::Char('v'), "review", |games: &mut Self, cx| {
            games.with_game(cx, |past, _| Ok(Route::Review(past.replay.finished().clone().into())))
        }));
        let delete = bind(Key::Char('d'), "delete", |games: &mut Self, _| games.ask(true));
        bindings.extend(delete.when(self.archive.is_some()));
        bindings.extend(leaving_keys());
        bindings
    }
}

/// When a game was played; with no room for more, just the month and day.
fn played(game: &HistoryRow, width: u16) -> String {
    const MONTH_AND_DAY: std::ops::Range<usize> = 5..10;
    let when = games::when(&game.played_at);
    if width < WIDE
        && let Some(short) = when.get(MONTH_AND_DAY)
    {
        short.into()
    } else {
        when
    }
}

impl Screen for Games {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Heading::new("History", [cx.player().to_string()])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (theme, is_wide) = (cx.theme, area.width >= WIDE);
        let Some(picked) = self.listed.get(self.picked) else {
            return Centred(vec!["No games yet. Go and play one!".into()]).render(area, buffer);
        };
        let rows = [Length(is_wide.into()), Fill(1), Length(1 + u16::from(is_wide))];
        let [_, list, foot] = Split::rows(rows).areas(area);
        if self.confirming {
            Banner::new(Tone::Bad, format!("Delete game {} for good?", picked.id), theme)
                .render(foot, buffer);
        } else {
            let why =
                picked.no_record.map(|it| format!("No record: {}.", it.reason(&picked.summary)));
            let lines = [games::rules(picked)].into_iter().chain(why);
            let text = Text::from_iter(lines.map(|line| fit(&line, area.width.into())));
            text.style(theme.ink(Tone::Accent)).render(foot, buffer);
        }
        let id = Length(self.listed[0].id.to_string().len().max(2) as u16 + 1);
        let widths = if is_wide {
            vec![id, Length(17), Length(7), Length(23), Fill(1)]
        } else {
            vec![id, Length(6), Length(6), Fill(1)]
        };
        let columns = Split::columns(widths).spacing(1).split(list);
        let shown = window(self.picked, self.listed.len(), list.height.saturating_sub(1).into());
        for (place, index) in list.rows().skip(1).zip(shown.clone()) {
            cx.taps.add(place, pick_or_open(self.picked, index));
        }
        let rows = shown.map(|index| {
            let game = &self.listed[index];
            let (pointer, style) = if index == self.picked {
                ('▸', theme.fill(Tone::Accent))
            } else {
                (' ', Style::new())
            };
            let is_train = game.origin.mode == Mode::Train;
            let title = if is_train { "Train" } else { game.game.about().title }.into();
            let cells = [
                format!("{pointer}{}", game.id),
                played(game, area.width),
                title,
                games::result(game),
                game.label.clone(),
            ];
            Row::new(cells.iter().zip(&columns).map(|(text, at)| fit(text, at.width.into())))
                .style(style)
        });
        let titles =
            Row::new([" id", "played", "game", "result", "rules"]).style(theme.ink(Tone::Muted));
        let widths = columns.iter().map(|column| column.width);
        Widget::render(Table::new(rows, widths).header(titles), list, buffer);
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        Self::pick(self.picked, cx)
    }
}
