//! Switching to another player, and adding, renaming or removing one.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::session::{PlayerList, SessionError};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind};
use crate::ui::theme::Tone;
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::menu::{Dialog, Menu};
use crate::ui::widgets::name::NameField;

const LIST_WIDTH: u16 = 36;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Choosing,
    Renaming,
    Removing,
}

pub struct Players {
    list: PlayerList,
    known: Vec<Player>,
    /// An index into `known`, or just past it for the new name.
    picked: usize,
    typed: NameField,
    task: Task,
}

impl Players {
    pub fn new(known: Vec<Player>, list: PlayerList, cx: &Context) -> Self {
        let picked = known.iter().position(|player| *player == cx.player()).unwrap_or(0);
        Self { list, known, picked, typed: NameField::default(), task: Task::Choosing }
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, self.known.len() + 1);
        Go::Stay
    }

    fn begin(&mut self, task: Task) -> Go {
        (self.task, self.typed) = (task, NameField::default());
        Go::Stay
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        let go = self.known.get(self.picked).cloned().map_or_else(|| self.typed.0.parse(), Ok).map(
            |player| {
                let is_new = !self.known.contains(&player);
                let list = self.list.clone();
                cx.jobs.store(move |_| list.switch_to(player));
                cx.choices.reload(&cx.jobs);
                if is_new { Go::Replace(Route::Welcome) } else { Go::Back }
            },
        );
        cx.attempt(go)
    }

    /// Changes the picked player, and shows the list as it then is.
    fn change(
        &self,
        cx: &mut Context,
        change: impl FnOnce(&PlayerList, &Player) -> Result<(), SessionError> + Send + 'static,
    ) -> Go {
        let Some(player) = self.known.get(self.picked).cloned() else { return Go::Stay };
        let (changed, listed) = (self.list.clone(), self.list.clone());
        cx.jobs.store(move |profile| {
            change(&changed, &player)
                .unwrap_or_else(|why| profile.notes.add(format!("Can't do that: {why}.")))
        });
        cx.choices.reload(&cx.jobs);
        Go::Replace(cx.fetch(move |_| Ok(Route::Players(listed.all()))))
    }

    fn rename(&mut self, cx: &mut Context) -> Go {
        let go = self
            .typed
            .0
            .parse()
            .map(|name| self.change(cx, move |list, player| list.rename(player, &name)));
        cx.attempt(go)
    }
}

impl Bindings for Players {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let erase = bind(Key::Backspace, "erase", |players: &mut Self, _| {
            players.typed.0.pop();
            Go::Stay
        })
        .minor();
        let keep = |key| bind(key, "keep", |players: &mut Self, _| players.begin(Task::Choosing));
        match self.task {
            Task::Renaming => vec![bind(Key::Enter, "rename", Self::rename), erase, keep(Key::Esc)],
            Task::Removing => {
                let remove = bind(Key::Char('y'), "remove", |players: &mut Self, cx| {
                    players.change(cx, PlayerList::remove)
                });
                vec![remove, keep(Key::Char('n')), keep(Key::Esc)]
            }
            Task::Choosing => {
                let is_known = self.picked < self.known.len();
                let bindings = [
                    Some(bind(Key::Enter, "choose", Self::choose)),
                    Some(bind(Key::Up, "move", |players: &mut Self, _| players.step(-1))),
                    Some(bind(Key::Down, "move", |players: &mut Self, _| players.step(1))),
                    bind(Key::Tab, "rename", |players: &mut Self, _| players.begin(Task::Renaming))
                        .when(is_known),
                    bind(Key::Ctrl('d'), "remove", |players: &mut Self, _| {
                        players.begin(Task::Removing)
                    })
                    .when(is_known),
                    Some(erase),
                    Some(back_key()),
                ];
                bindings.into_iter().flatten().collect()
            }
        }
    }
}

impl Screen for Players {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        Heading::new("Players", [])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (theme, room) = (cx.theme, LIST_WIDTH - 3);
        let mut items = self.known.iter().map(Player::to_string).collect_vec();
        let (advice, tone) = match self.task {
            Task::Choosing => ("Type a name to add a player.", Tone::Muted),
            Task::Renaming => ("Their games stay theirs.", Tone::Muted),
            Task::Removing => ("Remove them and all their games?", Tone::Bad),
        };
        match self.task {
            Task::Choosing => items.push(self.typed.after("New player: ", room)),
            Task::Renaming => items[self.picked] = self.typed.after("New name: ", room),
            Task::Removing => {}
        }
        let menu = Menu { items, picked: self.picked, width: LIST_WIDTH, theme };
        let title = match self.task {
            Task::Choosing => "Who is playing?",
            Task::Renaming => "Rename this player",
            Task::Removing => "Remove this player",
        };
        Dialog { title, menu, advice: Line::styled(advice, theme.ink(tone)) }.render(area, buffer);
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        if self.task == Task::Choosing {
            self.picked = self.known.len();
        }
        self.typed.push(c);
        Go::Stay
    }
}
