//! The home screen: pick a game, change its settings, and press Enter.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::field::{Field, Role};
use super::form::{DAILY, Form, RANDOM};
use crate::engine::text::printable;
use crate::games::{GameKind, Player};
use crate::session::{Request, Session};
use crate::store::Choice;
use crate::tui::context::Context;
use crate::tui::errands::Later;
use crate::tui::frame::Heading;
use crate::tui::keys::Key;
use crate::tui::route::{Go, Route, Topic};
use crate::tui::screen::{Binding, Bindings, Keyed, Screen, bind, help_key, quit_key};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::area::{Rows, cycled, middle, panel};
use crate::tui::widgets::big;
use crate::tui::widgets::text::{centred, entry, fit, stacked, tabs};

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
    player: Option<Player>,
    choice: Choice,
    loading: Option<Later<Choice>>,
}

impl Home {
    pub fn new(request: &Request, cx: &Context) -> Self {
        let seed =
            request.seed.map(|seed| seed.to_string()).or(request.daily.then(|| DAILY.into()));
        let form = Form::new(GameKind::Sprint, &cx.session.config, &Choice::default(), seed);
        Self {
            form,
            focus: None,
            player: None,
            choice: Choice::default(),
            loading: Some(cx.errands.run(Session::choice)),
        }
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
        let config = &cx.session.config;
        match self.focus {
            None => self.change_game(by, cx),
            // Each format has fields of its own.
            Some(Role::Preset) => {
                self.form =
                    Form::new(GameKind::Sprint, config, &self.form.choice(), self.form.seed())
            }
            Some(_) => {}
        }
        Go::Stay
    }

    fn change_game(&mut self, by: isize, cx: &Context) {
        let game = GameKind::ALL[cycled(self.form.game as usize, by, GameKind::ALL.len())];
        self.form = Form::new(game, &cx.session.config, &self.choice, self.form.seed());
        self.focus = None;
    }

    fn start(&mut self, daily: bool, cx: &mut Context) -> Go {
        let request = self.form.request(daily).and_then(|request| {
            cx.session.plan(&request).map(|_| request).map_err(|why| why.to_string())
        });
        if request.is_ok() {
            if self.form.game == GameKind::Sprint && self.choice != self.form.choice() {
                self.choice = self.form.choice();
                let choice = self.choice.clone();
                cx.store(move |session| session.remember(&choice));
            }
            // A seed is for one round.
            self.form.field_mut(Role::Seed).into_iter().for_each(|seed| seed.set(RANDOM.into()));
        }
        let go = request.map(|request| {
            cx.play(Go::Open, request.drill, move |session| session.launch(&request))
        });
        cx.attempt(go)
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
            (None, GameKind::Sprint) => "Quick-fire mental arithmetic.",
            (None, GameKind::Storm) => "Shoot the questions down.",
            (None, GameKind::Number) => "Find the number in the fewest guesses.",
            (None, GameKind::Word) => "Find the word from its clues.",
        }
    }
}

impl Bindings for Home {
    fn bindings(&self) -> Vec<Binding<Self>> {
        vec![
            bind(Key::Enter, "play", |home: &mut Self, cx| home.start(home.form.is_daily(), cx)),
            bind(Key::Up, "change", |home: &mut Self, _| home.move_focus(-1)),
            bind(Key::Down, "change", |home: &mut Self, _| home.move_focus(1)),
            bind(Key::Left, "change", |home: &mut Self, cx| home.step(-1, cx)),
            bind(Key::Right, "change", |home: &mut Self, cx| home.step(1, cx)),
            bind(Key::Tab, "next game", |home: &mut Self, cx| {
                home.change_game(1, cx);
                Go::Stay
            })
            .minor(),
            bind(Key::Backspace, "erase", |home: &mut Self, _| home.edit(Field::erase)).minor(),
            bind(Key::Char('d'), "daily", |home: &mut Self, cx| home.start(true, cx)),
            bind(Key::Char('s'), "stats", |_, cx| Go::Open(cx.fetch(Route::stats))),
            bind(Key::Char('h'), "games", |_, cx| {
                Go::Open(cx.fetch(|session| Route::games(session, 0)))
            }),
            bind(Key::Char('p'), "player", |_, cx| {
                Go::Open(cx.fetch(|session| Ok(Route::Players(session.players()))))
            }),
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
            details: vec![format!("playing as {}", cx.session.known_player().unwrap_or_default())],
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let theme = cx.theme;
        let mut rows = Rows(area);
        let file = cx.session.config.path.as_ref().map(|path| printable(&path.to_string_lossy()));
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

        let mut games = tabs(
            &GameKind::ALL.iter().map(|game| game.about().title).collect::<Vec<_>>(),
            self.form.game as usize,
            theme,
        );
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

    fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        let loaded = self.loading.take_if(|choice| choice.get().is_some());
        if let Some(choice) = loaded.as_ref().and_then(|choice| choice.get())
            && self.player != cx.session.known_player()
        {
            (self.player, self.choice) = (cx.session.known_player(), choice.clone());
            self.change_game(0, cx);
        }
        Go::Stay
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        self.loading = Some(cx.errands.run(Session::choice));
        Go::Stay
    }
}
