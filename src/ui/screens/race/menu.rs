//! Choosing how to race, and typing a code.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::games::GameKind;
use crate::room::{Code, Hosting, Room};
use crate::session::{Archive, Plan, Request, SessionError};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind};
use crate::ui::screens::format;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::menu::{Dialog, Menu};
use crate::ui::widgets::text::{entry, fit};

const MENU_WIDTH: u16 = 34;
const JOIN: &str = "Join with code: ";
/// Room for the longest code, with its dashes.
const MAX_TYPED: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum RaceChoice {
    Join,
    Host(GameKind),
    Ghosts(GameKind),
}

fn choices() -> Vec<RaceChoice> {
    let games = || GameKind::with_questions();
    [RaceChoice::Join]
        .into_iter()
        .chain(games().map(RaceChoice::Host))
        .chain(games().map(RaceChoice::Ghosts))
        .collect()
}

/// The player's format for `game`. A drill is one player's own, so it is left out.
fn plan(game: GameKind, cx: &Context) -> Result<(Request, Plan), SessionError> {
    let request = Request { drill: false, ..format::request(game, false, cx)? };
    let plan = cx.jobs.plan(&request)?;
    Ok((request, plan))
}

pub struct RaceMenu {
    archive: Archive,
    picked: usize,
    code: String,
}

impl RaceMenu {
    pub fn new(archive: Archive) -> Self {
        Self { archive, picked: 0, code: String::new() }
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, choices().len());
        Go::Stay
    }

    fn edit(&mut self, edit: impl FnOnce(&mut String)) -> Go {
        edit(&mut self.code);
        self.picked = 0;
        Go::Stay
    }

    fn route(&self, cx: &Context) -> Result<Route, Box<dyn std::error::Error>> {
        Ok(match choices()[self.picked] {
            RaceChoice::Join => {
                Route::Room(Room::join(self.code.parse::<Code>()?, None, cx.player()))
            }
            RaceChoice::Host(game) => {
                let (request, plan) = plan(game, cx)?;
                request.check_for_a_race()?;
                let hosting = Hosting::new(&cx.config, &plan, Some(cx.player()))?;
                Route::Room(Room::host(hosting)?)
            }
            RaceChoice::Ghosts(game) => {
                let ((_, plan), archive) = (plan(game, cx)?, self.archive.clone());
                cx.fetch(move |profile| Route::ghosts(profile, &archive, plan))
            }
        })
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        let go = self.route(cx).map(Go::Open);
        // A seed is for one round.
        cx.choices.seed.take_if(|_| go.is_ok());
        cx.attempt(go)
    }
}

impl Bindings for RaceMenu {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "choose", Self::choose),
            bind(Key::Up, "move", |menu: &mut Self, _| menu.step(-1)),
            bind(Key::Down, "move", |menu: &mut Self, _| menu.step(1)),
            bind(Key::Backspace, "erase", |menu: &mut Self, _| menu.edit(|code| _ = code.pop()))
                .minor(),
            bind(Key::Clear, "clear", |menu: &mut Self, _| menu.edit(String::clear)).minor(),
            back_key(),
        ]
    }
}

impl Screen for RaceMenu {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Heading::new("Race", [cx.player().to_string()])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let room = usize::from(MENU_WIDTH) - JOIN.len() - 4;
        let item = |choice| match choice {
            RaceChoice::Join => format!("{JOIN}{}", entry(&self.code, room)),
            RaceChoice::Host(game) => format!("Host a {}", game.about().title),
            RaceChoice::Ghosts(game) => format!("Race the {}'s ghosts", game.about().title),
        };
        let advice = match choices()[self.picked] {
            RaceChoice::Join => "Type the code that the host shows.".into(),
            RaceChoice::Host(game) | RaceChoice::Ghosts(game) => {
                format::plan(game, cx).map_or_else(|why| why.to_string(), |(_, label)| label)
            }
        };
        let items = choices().into_iter().map(item).collect();
        let menu = Menu { items, picked: self.picked, width: MENU_WIDTH, theme: cx.theme };
        let advice = Line::styled(fit(&advice, area.width.into()), cx.theme.ink(Tone::Muted));
        Dialog { title: "Who will you race?", menu, advice }.render(area, buffer);
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        let fits = self.code.len() < MAX_TYPED && (c.is_ascii_alphanumeric() || c == '-');
        self.edit(|code| code.extend(fits.then(|| c.to_ascii_uppercase())))
    }
}
