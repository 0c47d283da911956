//! Opening a room for a class: which class, and what the host's screen shows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::class::ClassName;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, NewRoom, Route, WorkFor};
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind, help_key, quit_key};
use crate::ui::theme::Tone;
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::menu::{Dialog, Menu};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, fit, wrapped};

const MENU_WIDTH: u16 = 34;

struct HostView {
    name: &'static str,
    plays: bool,
    leaders_only: bool,
}

const VIEWS: [HostView; 3] = [
    HostView { name: "Projector: everyone", plays: false, leaders_only: false },
    HostView { name: "Projector: leaders only", plays: false, leaders_only: true },
    HostView { name: "No projector: I play too", plays: true, leaders_only: false },
];

pub struct TeachMenu {
    classes: Vec<ClassName>,
    /// One past the classes is a room for anyone.
    picked: usize,
    view: usize,
}

impl TeachMenu {
    pub fn new(classes: Vec<ClassName>) -> Self {
        Self { classes, picked: 0, view: 0 }
    }

    fn choose(&mut self, _cx: &mut Context) -> Go {
        let HostView { plays, leaders_only, .. } = VIEWS[self.view];
        let room = NewRoom { class: self.classes.get(self.picked).cloned(), plays, leaders_only };
        Go::Replace(Route::PickWork(WorkFor::NewRoom(room)))
    }

    fn step(&mut self, by: isize) -> Go {
        self.picked = cycled(self.picked, by, self.classes.len() + 1);
        Go::Stay
    }

    fn turn(&mut self, by: isize) -> Go {
        self.view = cycled(self.view, by, VIEWS.len());
        Go::Stay
    }
}

impl Bindings for TeachMenu {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "choose", Self::choose),
            bind(Key::Up, "class", |menu: &mut Self, _| menu.step(-1)),
            bind(Key::Down, "class", |menu: &mut Self, _| menu.step(1)),
            bind(Key::Left, "view", |menu: &mut Self, _| menu.turn(-1)),
            bind(Key::Right, "view", |menu: &mut Self, _| menu.turn(1)),
            back_key(),
            help_key().minor().keyboard_only(),
            quit_key().minor(),
        ]
    }
}

impl Screen for TeachMenu {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        Heading::new("Lesson", [])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let theme = cx.theme;
        let names = self.classes.iter().map(ToString::to_string).chain(["Anyone".into()]);
        let items = (1..).zip(names).map(|(number, name)| match number {
            ..10 => format!("{number}  {name}"),
            _ => format!("   {name}"),
        });
        let menu = Menu { items: items.collect(), picked: self.picked, width: MENU_WIDTH, theme };
        let view = fit(&format!("◂ {} ▸", VIEWS[self.view].name), area.width.into());
        let advice = Line::styled(view, theme.strong(Tone::Accent));
        let how = match self.classes[..] {
            [] => wrapped(
                "To add a class, paste its list under p on the title screen.",
                area.width,
                theme.ink(Tone::Muted),
            ),
            _ => Vec::new(),
        };
        let [top, bottom] = Split::rows([Fill(1), Length(how.len() as u16)]).areas(area);
        Dialog { title: "Which class?", menu, advice, taps: &cx.taps }.render(top, buffer);
        Centred(how).render(bottom, buffer);
    }

    /// A class's number chooses it at once.
    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        match c.to_digit(10).map(|number| number as usize) {
            Some(number @ 1..) if number <= self.classes.len() + 1 => {
                self.picked = number - 1;
                self.choose(cx)
            }
            _ => Go::Stay,
        }
    }
}
