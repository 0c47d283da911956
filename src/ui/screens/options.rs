//! A game's usual settings, and the theme. Each change is kept as it is made.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Offset, Rect, Size};
use ratatui::widgets::Widget;

use super::format;
use crate::config::ThemeName;
use crate::engine::text::printable;
use crate::games::GameKind;
use crate::settings::{OFF, Value};
use crate::store::ChosenTheme;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::games::menu_entry;
use crate::ui::keys::Key;
use crate::ui::menu_entry::{Offered, OptionField};
use crate::ui::preferences::DAILY;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, Screen, bind, quit_key};
use crate::ui::taps::{UP_DOWN, moves};
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{cycled, middle};
use crate::ui::widgets::banner::Banner;
use crate::ui::widgets::bar::Bar;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::sum::BigSum;
use crate::ui::widgets::text::{Centred, entry, fit, wrapped};

const RANDOM: &str = "random";
const MAX_TYPED_CHARS: usize = 30;
const NAME_COLUMNS: usize = 12;
const VALUE_COLUMNS: usize = 16;
const PREVIEW: Size = Size::new(60, 12);

#[derive(Clone, Copy)]
enum OptionRow {
    OptionField(&'static OptionField),
    Seed,
    Theme,
}

pub struct Options {
    game: GameKind,
    rows: Vec<OptionRow>,
    picked: usize,
    /// The digits typed into the picked row so far.
    typed: String,
}

impl Options {
    pub fn new(game: GameKind, cx: &Context) -> Self {
        let is_offered = |field: &&OptionField| match field.offered {
            Offered::Always => true,
            Offered::UnlessOff => format::usual(game, field, cx) != OFF,
            Offered::WithNoPreset => cx.preferences.format(game).preset.is_none(),
        };
        let fields = menu_entry(game).options.iter().filter(is_offered).map(OptionRow::OptionField);
        Self {
            game,
            rows: fields.chain([OptionRow::Seed, OptionRow::Theme]).collect(),
            picked: 0,
            typed: String::new(),
        }
    }

    fn step(&mut self, by: isize) -> Go {
        (self.picked, self.typed) = (cycled(self.picked, by, self.rows.len()), String::new());
        Go::Stay
    }

    fn turn(&mut self, by: isize, cx: &mut Context) -> Go {
        self.typed.clear();
        match self.rows[self.picked] {
            OptionRow::OptionField(field) => format::step(self.game, field, by, cx),
            OptionRow::Seed => {
                cx.preferences.seed = cx.preferences.seed.is_none().then(|| DAILY.into())
            }
            OptionRow::Theme => {
                let all = ThemeName::all().collect_vec();
                let next = all[cycled(
                    all.iter()
                        .position(|&name| name == cx.preferences.theme_name(&cx.config.ui))
                        .unwrap_or(0),
                    by,
                    all.len(),
                )];
                let chosen = ChosenTheme {
                    name: next.name().into(),
                    instead_of: cx.config.ui.theme.name().into(),
                };
                cx.prefer(move |preferences| preferences.theme = Some(chosen.clone()));
            }
        }
        Go::Stay
    }

    /// Takes what has been typed as the picked row's value. With nothing typed, that is the usual one.
    fn take_typed(&mut self, cx: &mut Context) -> Go {
        let text = Some(self.typed.clone()).filter(|typed| !typed.is_empty());
        match self.rows[self.picked] {
            OptionRow::OptionField(field) => format::set(self.game, field, text, cx),
            OptionRow::Seed => cx.preferences.seed = text,
            OptionRow::Theme => self.typed.clear(),
        }
        Go::Stay
    }

    /// Its name, its value and advice.
    fn describe(&self, row: OptionRow, cx: &Context) -> (&'static str, String, String) {
        match row {
            OptionRow::OptionField(field) => {
                (field.name, format::value(self.game, field, cx), field.advice.into())
            }
            OptionRow::Seed => (
                "Seed",
                cx.preferences.seed.clone().unwrap_or(RANDOM.into()),
                "Type a seed to share or repeat a round.".into(),
            ),
            OptionRow::Theme => (
                "Theme",
                cx.preferences.theme_name(&cx.config.ui).name().into(),
                cx.preferences
                    .theme_name(&cx.config.ui)
                    .data()
                    .get("about")
                    .map(Value::compact)
                    .unwrap_or_default(),
            ),
        }
    }
}

impl Bindings for Options {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "done", |_, _| Go::Back),
            bind(Key::Esc, "done", |_, _| Go::Back),
            bind(Key::Up, "move", |options: &mut Self, _| options.step(-1)),
            bind(Key::Down, "move", |options: &mut Self, _| options.step(1)),
            bind(Key::Left, "change", |options: &mut Self, cx| options.turn(-1, cx)),
            bind(Key::Right, "change", |options: &mut Self, cx| options.turn(1, cx)),
            bind(Key::Backspace, "erase", |options: &mut Self, cx| {
                options.typed.pop();
                options.take_typed(cx)
            })
            .minor(),
            quit_key().minor(),
        ]
    }
}

impl Screen for Options {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let preset =
            cx.preferences.format(self.game).preset.map(|name| format::about(Some(&name)).0.into());
        Heading::new("Options", preset.into_iter().chain([self.game.about().title.into()]))
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let theme = cx.theme;
        let item = |(index, &row): (usize, &OptionRow)| {
            let (name, value, _) = self.describe(row, cx);
            let is_picked = index == self.picked;
            let value = if is_picked && !self.typed.is_empty() {
                entry(&self.typed, VALUE_COLUMNS)
            } else {
                fit(&printable(&value), VALUE_COLUMNS)
            };
            let [left, right] = if is_picked { ['◂', '▸'] } else { [' '; 2] };
            format!("{name:<NAME_COLUMNS$}{left}{value:^VALUE_COLUMNS$}{right}")
        };
        let menu = Menu {
            items: self.rows.iter().enumerate().map(item).collect(),
            picked: self.picked,
            width: 34,
            theme,
        };
        let advice = match format::plan(self.game, cx) {
            Ok(_) => wrapped(
                &self.describe(self.rows[self.picked], cx).2,
                area.width,
                theme.ink(Tone::Muted),
            ),
            Err(why) => wrapped(&why.to_string(), area.width, theme.ink(Tone::Bad)),
        };
        let list_rows = self.rows.len() as u16;
        let preview_rows =
            if area.height >= list_rows + 3 + PREVIEW.height { PREVIEW.height } else { 0 };
        let [list, below, preview] = Layout::vertical([list_rows, 3, preview_rows].map(Length))
            .flex(Flex::Center)
            .areas(area);
        for (place, row) in
            middle(list, menu.width, list.height).rows().zip(menu.shown(list.height))
        {
            // The picked row's value is turned by a tap on either side of it.
            let [left, right] =
                Layout::horizontal([Fill(1), Length(VALUE_COLUMNS as u16 / 2)]).areas(place);
            for (side, turn) in [(left, Key::Left), (right, Key::Right)] {
                let turn = (row == self.picked).then_some(turn);
                cx.taps.add(side, moves(self.picked, row, UP_DOWN).chain(turn));
            }
        }
        Centred(menu.lines(list.height)).render(list, buffer);
        Centred(advice).render(below, buffer);
        Preview(theme).render(middle(preview, PREVIEW.width, PREVIEW.height), buffer);
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        if !(c.is_ascii_digit() || ",-".contains(c)) || self.typed.len() >= MAX_TYPED_CHARS {
            return Go::Stay;
        }
        self.typed.push(c);
        self.take_typed(cx)
    }
}

/// A little of everything, in a theme.
struct Preview(Theme);

impl Widget for Preview {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.0;
        let inner = Panel::new("Preview", theme).open(area, buffer);
        let [bar, big, verdicts] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).spacing(1).areas(inner);
        Bar { share: 0.7, tones: [Tone::Glow, Tone::Accent], theme }.render(bar, buffer);
        if let Some(sum) = BigSum::fit(["7 × 8 = ".into(), String::new()], 2, big, theme) {
            sum.showing("56", Tone::Cheer, Offset::ZERO, theme).render(big, buffer);
        }
        let places: [Rect; 3] = Layout::horizontal([Fill(1); 3]).areas(verdicts);
        for ((tone, text), place) in
            [(Tone::Good, "✓ Correct!"), (Tone::Near, "≈ Close"), (Tone::Bad, "✗ Missed")]
                .into_iter()
                .zip(places)
        {
            Banner::new(tone, text, theme).render(place, buffer);
        }
    }
}
