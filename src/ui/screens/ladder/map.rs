//! The map of the open ladder.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::worlds::{Worlds, world_ranges};
use crate::engine::Seed;
use crate::engine::text::counted;
use crate::games::ladder::{Climb, Rung};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, HelpTopic, Route};
use crate::ui::screen::{Binding, Bindings, Keyed, Screen, back_key, bind, help_key, quit_key};
use crate::ui::theme::Tone;
use crate::ui::widgets::area::{middle, stepped};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{stars, wrapped};

pub struct Map {
    picked: usize,
    /// A card to open at once.
    wanted: Option<(usize, Option<Seed>)>,
}

impl Map {
    pub fn new(climb: Climb, wanted: Option<(usize, Option<Seed>)>, cx: &mut Context) -> Self {
        let picked = wanted.map_or(climb.current(), |(place, _)| place);
        cx.climb = Some(climb);
        Self { picked, wanted }
    }

    fn step(&mut self, by: isize, cx: &Context) -> Go {
        let stages = cx.climb.as_ref().map_or(0, |climb| climb.rungs.len());
        self.picked = stepped(self.picked, by, stages);
        Go::Stay
    }

    fn step_world(&mut self, by: isize, cx: &Context) -> Go {
        let worlds = cx.climb.as_ref().map(world_ranges).unwrap_or_default();
        if let Some((index, from)) =
            worlds.iter().find_position(|world| world.contains(&self.picked))
            && let Some(to) = index.checked_add_signed(by).and_then(|index| worlds.get(index))
        {
            // From a boss to a boss, since those are always open.
            let along =
                if self.picked + 1 == from.end { to.len() } else { self.picked - from.start };
            self.picked = (to.start + along).min(to.end - 1);
        }
        Go::Stay
    }

    fn open(&mut self, cx: &mut Context) -> Go {
        let is_open = cx.climb.as_ref().is_some_and(|climb| climb.rungs[self.picked].is_open);
        if is_open { Go::Open(Route::Stage(self.picked, None)) } else { Go::Stay }
    }

    /// The picked stage's name, and its idea or else what opens it.
    fn about(&self, climb: &Climb) -> (String, String, Tone) {
        let Rung { stage, stars: won, .. } = &climb.rungs[self.picked];
        let kind = stage.tags().map(|mark| format!(" ({mark})")).join("");
        let title = format!("{}{kind} {}", stage.name, stars(*won));
        match climb.keys_to(self.picked) {
            Some([before, boss]) => (
                title,
                format!("Locked. Win a star in {}, or beat {}.", before.name, boss.name),
                Tone::Near,
            ),
            None => (title, stage.lesson.idea.clone(), Tone::Plain),
        }
    }
}

impl Bindings for Map {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "play", Self::open),
            bind(Key::Left, "move", |map: &mut Self, cx| map.step(-1, cx)),
            bind(Key::Right, "move", |map: &mut Self, cx| map.step(1, cx)),
            bind(Key::Up, "move", |map: &mut Self, cx| map.step_world(1, cx)),
            bind(Key::Down, "move", |map: &mut Self, cx| map.step_world(-1, cx)),
            back_key(),
            help_key(),
            quit_key().minor(),
        ]
    }
}

impl Screen for Map {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let (climb, rank) = cx.climb.as_ref().map(|climb| (climb, climb.rank()))?;
        let next = rank.next.map(|(name, stars)| format!("{} to {name}", counted(stars, "star")));
        Heading::new(&climb.name, next.into_iter().chain([rank.to_string()]))
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (Some(climb), theme) = (&cx.climb, cx.theme) else { return };
        let (is_boxed, (title, text, tone)) = (area.height >= 16, self.about(climb));
        let [_, worlds, below] =
            Split::rows([Length(is_boxed.into()), Fill(1), Length(3 + u16::from(is_boxed))])
                .areas(area);
        Worlds { climb, picked: self.picked, won: &[], theme, taps: Some(&cx.taps) }
            .render(worlds, buffer);
        let inner = if is_boxed {
            let legend = Some("◆ boss  ≈ storm  ○ locked".into());
            let panel = Panel::toned(&title, Tone::Accent, theme).noting(legend, theme);
            panel.open(middle(below, 100, below.height), buffer)
        } else {
            below
        };
        let title = (!is_boxed).then(|| Line::styled(title, theme.strong(Tone::Cheer)));
        Text::from_iter(title.into_iter().chain(wrapped(&text, inner.width, theme.ink(tone))))
            .render(inner, buffer);
    }

    fn help(&self, _cx: &Context) -> HelpTopic {
        let text = "Climb from the bottom; ○ is locked. One star needs only right answers, however slow, and opens the next stage. Train wins it too. \
            Two and three need speed.\n◆ is a world's boss. Every boss is always open, and beating one opens its whole \
            world, so you can skip ahead.\n≈ is a storm, which you may pass by.";
        HelpTopic { text: text.into(), keys: self.hints() }
    }

    fn advance(&mut self, _cx: &mut Context) -> Go {
        self.wanted.take().map_or(Go::Stay, |(place, seed)| Go::Open(Route::Stage(place, seed)))
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        self.picked = cx.climb.as_ref().map_or(0, Climb::current);
        Go::Stay
    }
}
