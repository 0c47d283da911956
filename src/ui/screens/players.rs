//! Switching to another player, and changing the players and their classes.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::scroll::page_keys;
use crate::class::{ClassList, ClassName, Member, Roster};
use crate::engine::text::counted;
use crate::export::players::{enrolment_line, enrolment_total, fuller_name};
use crate::games::Player;
use crate::session::{Later, PlayerList, SessionError};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::{Key, MAX_PASTE_BYTES};
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind, erasing_keys};
use crate::ui::theme::Tone;
use crate::ui::widgets::area::{cycled, stepped};
use crate::ui::widgets::menu::{Dialog, Menu};
use crate::ui::widgets::name::NameField;
use crate::ui::widgets::text::{fit, spread};

const LIST_WIDTH: u16 = 52;
/// How many of the namesakes in a pasted list are told of. The list itself shows the rest.
const NAMESAKES_TOLD: usize = 4;

#[derive(Clone)]
enum PlayersTask {
    Choosing,
    Renaming,
    /// The new name is another player's, so the two can become one.
    Merging {
        into: Player,
    },
    Removing,
    /// Naming the class that the picked player's whole class goes to.
    MovingClass(ClassName),
    RemovingClass(ClassName),
    /// Asking about the last change, once the history has said what it was.
    Undoing(Later<Option<String>>),
}

pub struct Players {
    list: PlayerList,
    roster: Roster,
    /// A place in the roster, or just past it for the new name.
    picked: usize,
    typed: NameField,
    task: PlayersTask,
}

impl Players {
    pub fn new(roster: Roster, picked: &Player, list: PlayerList) -> Self {
        let picked = roster.names().position(|player| player == picked).unwrap_or(0);
        Self { list, roster, picked, typed: NameField::default(), task: PlayersTask::Choosing }
    }

    fn member(&self) -> Option<&Member> {
        self.roster.members.get(self.picked)
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, self.roster.members.len() + 1);
        Go::Stay
    }

    fn turn_page(&mut self, by: isize) -> Go {
        self.picked = stepped(self.picked, by, self.roster.members.len() + 1);
        Go::Stay
    }

    fn begin(&mut self, task: PlayersTask) -> Go {
        (self.task, self.typed) = (task, NameField::default());
        Go::Stay
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        let name = self.member().map_or_else(|| self.typed.0.parse(), |it| Ok(it.name.clone()));
        let go = name.map(|name| {
            let known = self.roster.find(&name).cloned();
            let go = if known.is_some() { Go::Back } else { Go::Replace(Route::Welcome) };
            let list = self.list.clone();
            cx.jobs.store(move |_| list.switch_to(known.unwrap_or(name)));
            cx.preferences.reload(&cx.jobs);
            go
        });
        cx.attempt(go)
    }

    /// Makes `change`, and shows the list as it then is, with `picked` picked.
    fn change(
        &self,
        picked: Player,
        cx: &mut Context,
        change: impl FnOnce(&PlayerList) -> Result<Option<String>, SessionError> + Send + 'static,
    ) -> Go {
        let (changed, listed) = (self.list.clone(), self.list.clone());
        cx.jobs.store(move |profile| {
            let news =
                change(&changed).unwrap_or_else(|why| Some(format!("Can't do that: {why}.")));
            if let Some(news) = news {
                profile.notes.add(news);
            }
        });
        cx.preferences.reload(&cx.jobs);
        Go::Replace(cx.fetch(move |_| Ok(Route::Players(listed.all(), picked))))
    }

    fn rename(&mut self, cx: &mut Context) -> Go {
        let Some(old) = self.member().map(|member| member.name.clone()) else { return Go::Stay };
        let go = self.typed.0.parse::<Player>().map(|new| match self.roster.member(&new) {
            Some(other) if other.name != old => {
                self.task = PlayersTask::Merging { into: other.name.clone() };
                Go::Stay
            }
            _ => self.change(new.clone(), cx, move |list| list.rename(&old, &new).map(|()| None)),
        });
        cx.attempt(go)
    }

    fn move_class(&mut self, cx: &mut Context) -> Go {
        let (PlayersTask::MovingClass(from), Some(member)) = (self.task.clone(), self.member())
        else {
            return Go::Stay;
        };
        let go = self.typed.0.parse::<ClassName>().map(|to| {
            self.change(member.name.clone(), cx, move |list| list.move_class(&from, &to).map(Some))
        });
        cx.attempt(go)
    }

    fn ask_to_undo(&mut self, cx: &mut Context) -> Go {
        let list = self.list.clone();
        self.begin(PlayersTask::Undoing(cx.jobs.run(move |_| list.last_change())))
    }

    /// The picked player, or their whole class if that is what the task is about.
    fn concerned(&self) -> Vec<&Member> {
        match &self.task {
            PlayersTask::MovingClass(class) | PlayersTask::RemovingClass(class) => {
                self.roster.members.iter().filter(|it| it.class.as_ref() == Some(class)).collect()
            }
            _ => Vec::from_iter(self.member()),
        }
    }

    /// Carries out what is being asked about.
    fn confirm(&mut self, cx: &mut Context) -> Go {
        let names = self.concerned().iter().map(|member| member.name.clone()).collect_vec();
        let picked = names.first().cloned().unwrap_or_default();
        match self.task.clone() {
            PlayersTask::Undoing(_) => self.change(picked, cx, |list| list.undo().map(Some)),
            PlayersTask::Merging { into } => {
                self.change(into.clone(), cx, move |list| list.merge(&picked, &into).map(|_| None))
            }
            _ => {
                let next = self.roster.names().skip(self.picked).find(|it| !names.contains(it));
                self.change(next.cloned().unwrap_or_default(), cx, move |list| {
                    Ok(list.remove(&names)?.map(|warning| format!("Note: {warning}.")))
                })
            }
        }
    }

    fn add_list(&self, text: &str, cx: &mut Context) -> Go {
        let read = ClassList::read(text).map_err(|why| format!("that list {why}"));
        let go = read.map(|class_list| {
            self.change(cx.player(), cx, move |list| {
                let enrolments = list.enrol(&class_list.pupils, false)?;
                let left_out = enrolments.iter().filter(|it| it.was_left_out());
                let namesakes = left_out.chain(enrolments.iter().filter(|it| it.was_told_apart()));
                let lines = namesakes.take(NAMESAKES_TOLD).map(enrolment_line);
                let summary = [enrolment_total(&enrolments)].into_iter().chain(lines);
                Ok(Some(summary.chain([class_list.summary()]).join(" ")))
            })
        });
        cx.attempt(go)
    }

    /// The question above the list, and the line beneath it.
    fn prompt(&self) -> (String, String, Tone) {
        let concerned = self.concerned();
        let games = counted(concerned.iter().map(|member| member.games).sum(), "game");
        let pupils = counted(concerned.len(), "pupil");
        let said = |title: &str, line: &str, tone| (title.into(), line.into(), tone);
        match &self.task {
            PlayersTask::Choosing => {
                said("Who is playing?", "Type a name, or paste a class list.", Tone::Muted)
            }
            PlayersTask::Renaming => {
                said("Rename this player", "Another player's name merges the two.", Tone::Muted)
            }
            PlayersTask::Merging { into } => {
                said("Merge two players", &format!("Give their {games} to {into}?"), Tone::Near)
            }
            PlayersTask::Removing => said(
                "Remove this player for good",
                &format!("Remove them and their {games}?"),
                Tone::Bad,
            ),
            PlayersTask::MovingClass(class) => said(
                &format!("A new year for {class}"),
                &format!("Type the new class of its {pupils}."),
                Tone::Muted,
            ),
            PlayersTask::RemovingClass(class) => said(
                &format!("Remove all of {class} for good"),
                &format!("Remove {pupils} and their {games}?"),
                Tone::Bad,
            ),
            PlayersTask::Undoing(change) => match change.get() {
                Some(Some(change)) => said("Undo", &format!("Undo {change}?"), Tone::Near),
                Some(None) => said("Undo", "There is nothing to undo.", Tone::Muted),
                None => said("Undo", "", Tone::Muted),
            },
        }
    }
}

/// `Mia R (Mia Rossi)      3B   12 games`. The name has first call on the room.
fn row(member: &Member, width: u16) -> String {
    let games = if member.games > 0 { counted(member.games, "game") } else { String::new() };
    let class = member.class.as_ref().map(|class| fit(&class.to_string(), 8)).unwrap_or_default();
    let name = match fuller_name(member) {
        Some(full_name) if width + 4 >= LIST_WIDTH => format!("{} ({full_name})", member.name),
        _ => member.name.to_string(),
    };
    spread(name.into(), format!("{class} {games:>10}").trim_start().into(), width).to_string()
}

impl Bindings for Players {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let [erase, clear] = erasing_keys(|players: &mut Self, change, _| {
            change(&mut players.typed.0);
            Go::Stay
        });
        let begin = |key, label, task: PlayersTask| {
            bind(key, label, move |players: &mut Self, _| players.begin(task.clone()))
        };
        let keep = |key| begin(key, "keep", PlayersTask::Choosing);
        let confirm = |label| {
            vec![bind(Key::Char('y'), label, Self::confirm), keep(Key::Char('n')), keep(Key::Esc)]
        };
        match &self.task {
            PlayersTask::Renaming => {
                vec![bind(Key::Enter, "rename", Self::rename), erase, clear, keep(Key::Esc)]
            }
            PlayersTask::Merging { .. } => confirm("merge"),
            PlayersTask::Removing | PlayersTask::RemovingClass(_) => confirm("remove"),
            PlayersTask::MovingClass(class) => vec![
                bind(Key::Enter, "move", Self::move_class),
                begin(
                    Key::Ctrl('d'),
                    "remove the class",
                    PlayersTask::RemovingClass(class.clone()),
                ),
                erase,
                clear,
                keep(Key::Esc),
            ],
            PlayersTask::Undoing(change) if matches!(change.get(), Some(Some(_))) => {
                confirm("undo")
            }
            PlayersTask::Undoing(_) => vec![begin(Key::Esc, "back", PlayersTask::Choosing)],
            PlayersTask::Choosing => {
                let is_known = self.member().is_some();
                let class = self.member().and_then(|member| member.class.clone());
                let [page_up, page_down] = page_keys(|it: &mut Self, by, _| it.turn_page(by));
                let bindings = [
                    Some(bind(Key::Enter, "choose", Self::choose)),
                    Some(bind(Key::Up, "move", |players: &mut Self, _| players.step(-1))),
                    Some(bind(Key::Down, "move", |players: &mut Self, _| players.step(1))),
                    Some(page_up),
                    Some(page_down),
                    begin(Key::Tab, "rename or merge", PlayersTask::Renaming).when(is_known),
                    begin(Key::Ctrl('d'), "remove", PlayersTask::Removing).when(is_known),
                    Some(bind(Key::Ctrl('r'), "undo", Self::ask_to_undo)),
                    class.map(|it| begin(Key::Ctrl('n'), "new year", PlayersTask::MovingClass(it))),
                    Some(erase),
                    Some(clear),
                    Some(back_key()),
                ];
                bindings.into_iter().flatten().collect()
            }
        }
    }
}

impl Screen for Players {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let count = self.roster.members.len();
        Heading::new("Players", self.member().map(|_| format!("{} of {count}", self.picked + 1)))
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (theme, width) = (cx.theme, LIST_WIDTH.min(area.width));
        let room = width.saturating_sub(4);
        let mut items = self.roster.members.iter().map(|member| row(member, room)).collect_vec();
        match self.task {
            PlayersTask::Choosing => items.push(self.typed.after("New player: ", room)),
            PlayersTask::Renaming => items[self.picked] = self.typed.after("New name: ", room),
            PlayersTask::MovingClass(_) => {
                items[self.picked] = self.typed.after("New class: ", room)
            }
            PlayersTask::Merging { .. }
            | PlayersTask::Removing
            | PlayersTask::RemovingClass(_)
            | PlayersTask::Undoing(_) => {}
        }
        let menu = Menu { items, picked: self.picked, width, theme };
        let (title, advice, tone) = self.prompt();
        let advice = Line::styled(fit(&advice, area.width.into()), theme.ink(tone));
        Dialog { title: &fit(&title, area.width.into()), menu, advice, taps: &cx.taps }
            .render(area, buffer);
    }

    fn is_loading(&self) -> bool {
        matches!(&self.task, PlayersTask::Undoing(change) if change.get().is_none())
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        if matches!(self.task, PlayersTask::Choosing) {
            self.picked = self.roster.members.len();
        }
        self.typed.push(c);
        Go::Stay
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Go {
        if text.len() >= MAX_PASTE_BYTES {
            return cx
                .attempt(Err("that is too long to paste; give it to `reckon players import`"));
        }
        let text = text.trim_end();
        if matches!(self.task, PlayersTask::Choosing) && text.trim_start().contains(['\r', '\n']) {
            return self.add_list(text, cx);
        }
        let line = text.trim_start().chars().take_while(|c| !c.is_control());
        for c in line.take(Player::MAX_CHARS) {
            self.type_char(c, cx);
        }
        Go::Stay
    }
}
