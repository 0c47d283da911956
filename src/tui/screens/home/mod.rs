//! The home screen: pick a game, change its settings, and press Enter.

mod field;
mod form;

use field::{Field, Role};
use form::{DAILY, Form};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::games::Games;
use super::players::Players;
use super::stats::Stats;
use super::{Context, Go, Play, Screen, Topic, help_key, quit_key};
use crate::game::Game;
use crate::game::text::printable;
use crate::history::Player;
use crate::launch::Request;
use crate::tui::frame::Heading;
use crate::tui::keys::{Binding, Bindings, Key, Keyed, bind};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::scroll::cycled;
use crate::tui::widgets::text::{centred, entry, fit, stacked, tabs};
use crate::tui::widgets::{Rows, big, middle, panel};

const GAME_NAMES: [&str; Game::ALL.len()] = ["Sprint", "Number", "Word"];

const MOST_FIELDS: u16 = 5;
const NAME_COLUMNS: usize = 12;
const VALUE_COLUMNS: usize = 20;
const CARD_WIDTH: u16 = 48;
/// The games, the fields and the advice.
const BARE_ROWS: u16 = MOST_FIELDS + 2;
/// With a border, and gaps between those three.
const CARD_ROWS: u16 = BARE_ROWS + 4;

pub struct Home {
    form: Form,
    /// `None` for the row of games.
    focus: Option<Role>,
    /// Whose choices the form shows.
    player: Player,
}

impl Home {
    pub fn new(cx: &Context, request: &Request) -> Self {
        let seed =
            request.seed.map(|seed| seed.to_string()).or(request.daily.then(|| DAILY.into()));
        let form = Form::new(Game::Math, &cx.arcade.config, cx.arcade.choice(), seed);
        Self { form, focus: None, player: cx.arcade.player().clone() }
    }

    fn move_focus(&mut self, by: isize) -> Go {
        self.edit(|field| field.typing = false);
        let rows: Vec<_> =
            std::iter::once(None).chain(self.form.fields().map(|field| Some(field.role))).collect();
        let from = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        self.focus = rows[cycled(from, by, rows.len())];
        Go::Stay
    }

    fn edit(&mut self, change: impl FnOnce(&mut Field)) -> Go {
        self.focus.and_then(|role| self.form.field_mut(role)).map(change);
        Go::Stay
    }

    fn step(&mut self, by: isize, cx: &Context) -> Go {
        self.edit(|field| field.step(by));
        let config = &cx.arcade.config;
        match self.focus {
            None => self.change_game(by, cx),
            // Each format has fields of its own.
            Some(Role::Preset) => {
                self.form = Form::new(Game::Math, config, &self.form.choice(), self.form.seed())
            }
            Some(_) => {}
        }
        Go::Stay
    }

    fn change_game(&mut self, by: isize, cx: &Context) {
        let game = Game::ALL[cycled(self.form.game as usize, by, Game::ALL.len())];
        self.form = Form::new(game, &cx.arcade.config, cx.arcade.choice(), self.form.seed());
        self.focus = None;
    }

    fn start(&mut self, daily: bool, cx: &mut Context) -> Go {
        let request = self.form.request(daily);
        let launch =
            request.and_then(|request| cx.arcade.launch(&request).map_err(|why| why.to_string()));
        if launch.is_ok() {
            if self.form.game == Game::Math {
                cx.arcade.remember(self.form.choice());
            }
            // A seed is for one round.
            self.form
                .field_mut(Role::Seed)
                .into_iter()
                .for_each(|seed| seed.set(form::RANDOM.into()));
        }
        cx.attempt(launch.map(|launch| Go::open(Play::new(launch, cx))))
    }

    fn field_line(&self, field: &Field, theme: Theme) -> Line<'static> {
        let has_focus = self.focus == Some(field.role);
        let value = if field.typing {
            entry(&field.value, VALUE_COLUMNS)
        } else {
            fit(&printable(&field.value), VALUE_COLUMNS)
        };
        let ([pointer, left, right], name_style, value_style) = match has_focus {
            true => (['▸', '‹', '›'], theme.strong(Tone::Accent), theme.fill(Tone::Accent)),
            false => ([' '; 3], theme.ink(Tone::Muted), theme.strong(Tone::Plain)),
        };
        Line::from(vec![
            Span::styled(format!("{pointer} {:<NAME_COLUMNS$}", field.name), name_style),
            Span::styled(format!("{left}{value:^VALUE_COLUMNS$}{right}"), value_style),
        ])
    }

    fn advice(&self) -> &'static str {
        match (self.form.fields().find(|field| Some(field.role) == self.focus), self.form.game) {
            (Some(field), _) if field.role == Role::Seed && self.form.is_daily() => {
                "Today's game, the same for everyone."
            }
            (Some(field), _) => field.advice,
            (None, Game::Math) => "Quick-fire mental arithmetic.",
            (None, Game::Guess) => "Find the number in the fewest guesses.",
            (None, Game::Word) => "Find the word from its clues.",
        }
    }
}

impl Bindings for Home {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "play", |home, cx| home.start(home.form.is_daily(), cx)),
            bind(Key::Up, "change", |home, _| home.move_focus(-1)),
            bind(Key::Down, "change", |home, _| home.move_focus(1)),
            bind(Key::Left, "change", |home, cx| home.step(-1, cx)),
            bind(Key::Right, "change", |home, cx| home.step(1, cx)),
            bind(Key::Tab, "next game", |home: &mut Self, cx| {
                home.change_game(1, cx);
                Go::Stay
            })
            .minor(),
            bind(Key::Backspace, "erase", |home: &mut Self, _| home.edit(Field::erase)).minor(),
            bind(Key::Char('d'), "daily", |home, cx| home.start(true, cx)),
            bind(Key::Char('s'), "stats", |_, cx| Stats::open(cx)),
            bind(Key::Char('h'), "games", |_, cx| Games::open(cx)),
            bind(Key::Char('p'), "player", |_, cx| Go::open(Players::new(cx))),
            help_key(),
            quit_key(),
            bind(Key::Esc, "quit", |_, _| Go::Quit).minor(),
        ]
    }
}

impl Screen for Home {
    fn heading(&self, cx: &Context) -> Heading {
        Heading {
            title: "home".into(),
            details: vec![format!("playing as {}", cx.arcade.player())],
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let theme = cx.theme;
        let mut rows = Rows(area);
        let file = cx.arcade.config.path.as_ref().map(|path| printable(&path.to_string_lossy()));
        let file = file.map_or("Built-in settings".into(), |file| format!("Settings: {file}"));
        centred(
            vec![Line::styled(fit(&file, area.width.into()), theme.ink(Tone::Muted))],
            rows.bottom(1),
            buffer,
        );

        let is_boxed = rows.0.height >= CARD_ROWS && area.width >= CARD_WIDTH;
        let logo_rows = if rows.0.height > CARD_ROWS + big::ROWS + 1 { big::ROWS + 1 } else { 0 };
        let card_rows = if is_boxed { CARD_ROWS } else { BARE_ROWS };
        let mut rows = Rows(middle(rows.0, CARD_WIDTH, logo_rows + card_rows));
        big::word(
            "RECKON",
            theme.ink(Tone::Accent),
            Rows(rows.top(logo_rows)).top(big::ROWS),
            buffer,
        );
        if is_boxed {
            rows = Rows(panel("", rows.0, buffer, theme));
        }

        let mut games = tabs(&GAME_NAMES, self.form.game as usize, theme);
        let [left, right] = if self.focus.is_none() { ["‹ ", " ›"] } else { ["  "; 2] };
        games.spans.insert(0, Span::styled(left, theme.strong(Tone::Accent)));
        games.push_span(Span::styled(right, theme.strong(Tone::Accent)));
        centred(vec![games], rows.top(1), buffer);
        rows.top(is_boxed.into());
        centred(vec![Line::styled(self.advice(), theme.ink(Tone::Plain))], rows.bottom(1), buffer);
        stacked(
            self.form.fields().map(|field| self.field_line(field, theme).centered()),
            rows.0,
            buffer,
        );
    }

    fn help(&self) -> Topic {
        let text = "Press Enter to play. ← and → pick the game or change a setting, ↑ and ↓ move between them, and \
                    numbers can be typed.\nA seed gives the same round to anyone who uses it, and the daily is one \
                    round for everyone today. Records are kept for each player and each set of rules.\nFor every \
                    other setting, run `reckon config init` and edit the file that it writes.";
        Topic { text: text.into(), keys: self.hints() }
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        self.edit(|field| field.type_char(c))
    }

    fn come_back(&mut self, cx: &mut Context) {
        if self.player != *cx.arcade.player() {
            self.player = cx.arcade.player().clone();
            self.change_game(0, cx);
        }
    }
}
