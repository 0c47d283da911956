//! Choosing how to race, and typing a code and a name.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::games::{GameKind, Player};
use crate::room::{Closed, Code, Hosting, Joining, Room};
use crate::session::{Plan, Request, SessionError, Work};
use crate::ui::access::Computer;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind, erasing_keys};
use crate::ui::screens::format;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::menu::{Dialog, Menu};
use crate::ui::widgets::name::NameField;
use crate::ui::widgets::text::{Centred, entry, fit};

const MENU_WIDTH: u16 = 34;
const JOIN: &str = "Join with code: ";
/// Room for the longest code, with its dashes.
const MAX_TYPED: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum RaceChoice {
    Join,
    Host(GameKind),
    Teach,
    Ghosts(GameKind),
}

fn choices() -> Vec<RaceChoice> {
    let games = || GameKind::with_questions();
    [RaceChoice::Join]
        .into_iter()
        .chain(games().map(RaceChoice::Host))
        .chain([RaceChoice::Teach])
        .chain(games().map(RaceChoice::Ghosts))
        .collect()
}

/// The player's format for `game`.
fn plan(game: GameKind, cx: &Context) -> Result<(Request, Plan), SessionError> {
    let request = format::request(game, false, cx)?;
    let plan = cx.jobs.plan(&request)?;
    Ok((request, plan))
}

pub struct RaceMenu {
    computer: Computer,
    picked: usize,
    code: String,
    /// The name of a guest who had none, while it is being typed.
    name: Option<NameField>,
    /// The room that was last joined, and how, in case it asks which pupil the player is.
    joined: Option<(Room, Joining)>,
    /// The pupils who share the player's first name, while the player is picking one.
    namesakes: Vec<Player>,
}

impl RaceMenu {
    pub fn new(computer: Computer) -> Self {
        Self {
            computer,
            picked: 0,
            code: String::new(),
            name: None,
            joined: None,
            namesakes: Vec::new(),
        }
    }

    fn step(&mut self, by: isize) -> Go {
        let count = if self.namesakes.is_empty() { choices().len() } else { self.namesakes.len() };
        self.picked = cycled(self.picked, by, count);
        Go::Stay
    }

    fn edit(&mut self, edit: impl FnOnce(&mut String)) -> Go {
        edit(self.name.as_mut().map_or(&mut self.code, |name| &mut name.0));
        self.picked = 0;
        Go::Stay
    }

    /// Joins the room, but first asks a player with no name for one, and makes them that player.
    fn join(&mut self, code: Code, cx: &mut Context) -> Go {
        let typed = self.name.as_ref().and_then(|name| name.0.parse::<Player>().ok());
        let player = typed.unwrap_or_else(|| cx.player());
        if player.is_guest() {
            self.name.get_or_insert_default();
            return Go::Stay;
        }
        if self.name.take().is_some() {
            let (players, player) = (self.computer.players.clone(), player.clone());
            cx.jobs.store(move |_| players.switch_to(player));
            cx.preferences.reload(&cx.jobs);
        }
        self.enter(Joining::new(code, player, &self.computer.archive))
    }

    fn enter(&mut self, joining: Joining) -> Go {
        let room = Room::join(joining.clone());
        self.joined = Some((room.clone(), joining));
        Go::Open(Route::Room(room))
    }

    /// Stops asking which pupil the player is, and gives the one who was picked.
    fn take_namesake(&mut self) -> Option<Player> {
        std::mem::take(&mut self.namesakes).into_iter().nth(std::mem::take(&mut self.picked))
    }

    fn namesake_keys() -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "join", |menu: &mut Self, _| {
                match menu.take_namesake().zip(menu.joined.take()) {
                    Some((player, (_, joining))) => menu.enter(Joining { player, ..joining }),
                    None => Go::Stay,
                }
            }),
            bind(Key::Up, "move", |menu: &mut Self, _| menu.step(-1)),
            bind(Key::Down, "move", |menu: &mut Self, _| menu.step(1)),
            bind(Key::Esc, "back", |menu: &mut Self, _| {
                menu.take_namesake();
                menu.joined = None;
                Go::Stay
            }),
        ]
    }

    fn go(&mut self, cx: &mut Context) -> Result<Go, Box<dyn std::error::Error>> {
        Ok(Go::Open(match choices()[self.picked] {
            RaceChoice::Join => return Ok(self.join(self.code.parse()?, cx)),
            RaceChoice::Host(game) => {
                let (request, plan) = plan(game, cx)?;
                let (work, archive) =
                    (Work::of_game(&request, &plan)?, self.computer.archive.clone());
                let hosting = Hosting::new(&cx.config, archive, work, Some(cx.player()));
                Route::Room(Room::host(hosting, Some((self.computer.make_web)(None)))?)
            }
            RaceChoice::Teach => {
                let archive = self.computer.archive.clone();
                cx.fetch(move |_| Route::teach(&archive))
            }
            RaceChoice::Ghosts(game) => {
                let ((_, plan), archive) = (plan(game, cx)?, self.computer.archive.clone());
                cx.fetch(move |profile| Route::ghosts(profile, &archive, plan))
            }
        }))
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        let go = self.go(cx);
        // A seed is for one round.
        if go.is_ok() {
            cx.preferences.seed = None;
        }
        cx.attempt(go)
    }
}

impl Bindings for RaceMenu {
    fn bindings(&self) -> Vec<Binding<Self>> {
        if !self.namesakes.is_empty() {
            return Self::namesake_keys();
        }
        let mut keys = match self.name {
            Some(_) => vec![
                bind(Key::Enter, "join", Self::choose),
                bind(Key::Esc, "back", |menu: &mut Self, _| {
                    menu.name = None;
                    Go::Stay
                }),
            ],
            None => vec![
                bind(Key::Enter, "choose", Self::choose),
                bind(Key::Up, "move", |menu: &mut Self, _| menu.step(-1)),
                bind(Key::Down, "move", |menu: &mut Self, _| menu.step(1)),
                back_key(),
            ],
        };
        keys.extend(erasing_keys(|menu: &mut Self, change, _| menu.edit(change)));
        keys
    }
}

impl Screen for RaceMenu {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Heading::new("Race", [cx.player().to_string()])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        if let Some(name) = &self.name {
            let question = Line::styled("What is your name?", cx.theme.strong(Tone::Cheer));
            let field = Line::from(name.after("", area.width));
            return Centred(vec![question, Line::default(), field]).render(area, buffer);
        }
        if !self.namesakes.is_empty() {
            let items = self.namesakes.iter().map(ToString::to_string).collect();
            let menu = Menu { items, picked: self.picked, width: MENU_WIDTH, theme: cx.theme };
            let (title, advice) = ("Which are you?", Line::default());
            return Dialog { title, menu, advice, taps: &cx.taps }.render(area, buffer);
        }
        let room = usize::from(MENU_WIDTH) - JOIN.len() - 4;
        let item = |choice| match choice {
            RaceChoice::Join => format!("{JOIN}{}", entry(&self.code, room)),
            RaceChoice::Host(game) => format!("Host a {}", game.about().title),
            RaceChoice::Teach => "Set a class work".into(),
            RaceChoice::Ghosts(game) => format!("Race the {}'s ghosts", game.about().title),
        };
        let advice = match choices()[self.picked] {
            RaceChoice::Join => "Type the code that the host shows.".into(),
            RaceChoice::Teach => "Pick a class, a view and the work.".into(),
            RaceChoice::Host(game) | RaceChoice::Ghosts(game) => {
                format::plan(game, cx).map_or_else(|why| why.to_string(), |(_, label)| label)
            }
        };
        let items = choices().into_iter().map(item).collect();
        let menu = Menu { items, picked: self.picked, width: MENU_WIDTH, theme: cx.theme };
        let advice = Line::styled(fit(&advice, area.width.into()), cx.theme.ink(Tone::Muted));
        Dialog { title: "Who will you race?", menu, advice, taps: &cx.taps }.render(area, buffer);
    }

    fn come_back(&mut self, _cx: &mut Context) -> Go {
        match self.joined.as_ref().and_then(|(room, _)| room.status().closed) {
            Some(Closed::WhichName(names)) => self.namesakes = names,
            _ => self.joined = None,
        }
        Go::Stay
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        if !self.namesakes.is_empty() {
            return Go::Stay;
        }
        if let Some(name) = &mut self.name {
            name.push(c);
            return Go::Stay;
        }
        let fits = self.code.len() < MAX_TYPED && (c.is_ascii_alphanumeric() || c == '-');
        if fits {
            self.code.push(c.to_ascii_uppercase());
        }
        self.picked = 0;
        Go::Stay
    }
}
