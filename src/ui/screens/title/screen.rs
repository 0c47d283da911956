//! Choosing what to play.

use itertools::{Itertools, chain};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::aims::Aims;
use super::card::{GameCard, dial};
use super::masthead::Masthead;
use super::menu_item::{MenuItem, RACE_IN_A_BROWSER, ladder_lines};
use super::train_card::{step_goal, train_lines, train_plan};
use crate::engine::Millis;
use crate::engine::text::printable;
use crate::games::{AnyRules, GameKind, Player};
use crate::session::Later;
use crate::session::{Overview, Profile, Request, read_ladder};
use crate::store::HistoryRow;
use crate::ui::access::Computer;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::menu_entry::MenuEntry;
use crate::ui::preferences::DAILY;
use crate::ui::route::{Go, HelpTopic, Route};
use crate::ui::screen::{Binding, Bindings, Keyed, Screen, bind, help_key, quit_key};
use crate::ui::screens::format;
use crate::ui::screens::play::sound_keys::{read_aloud_key, sound_key};
use crate::ui::taps::pick_or_open;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::{cycled, middle};
use crate::ui::widgets::big::Face;
use crate::ui::widgets::menu::Menu;
use crate::ui::widgets::scenery::{City, StarField};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{fit, wrapped};

/// In a larger window the rest is sky, with a city beneath.
const GRAND: Size = Size::new(124, 34);
/// With less, the name is not in big letters.
const ROOMY: Size = Size::new(72, 19);

pub struct Title {
    pub(super) items: Vec<MenuItem>,
    pub(super) picked: MenuItem,
    /// Whether it is picking a room's work. It then has no masthead, and no high scores, which
    /// would name the slowest pupils on a projector.
    pub(super) is_for_a_room: bool,
    /// The times tables that a host has typed, which Train takes in place of its goal.
    pub(super) tables: String,
    /// Whether the player moved before their last game was known.
    has_moved: bool,
    /// Whose last game has been picked.
    picked_for: Option<Player>,
    /// The score that they would get at the test that they train for.
    forecast: Later<Option<String>>,
    opened: Millis,
    /// `None` in a browser, which has one player and no files.
    computer: Option<Computer>,
    overview: Later<Overview>,
    /// The chosen format in words, or why it can't be played.
    label: Result<String, String>,
    /// Whether an answer in that format is typed and then entered.
    needs_enter: bool,
    scores: Later<Vec<HistoryRow>>,
    aims: Later<Aims>,
    /// Whether the card is from before the player's preferences arrived.
    is_stale: bool,
}

impl Title {
    pub fn new(request: &Request, computer: Option<Computer>, cx: &mut Context) -> Self {
        cx.preferences.seed =
            request.seed.map(|seed| seed.to_string()).or(request.daily.then(|| DAILY.into()));
        let mut title = Self {
            picked: MenuItem::Game(GameKind::default()),
            items: MenuItem::all(),
            is_for_a_room: false,
            tables: String::new(),
            has_moved: false,
            picked_for: None,
            forecast: Later::default(),
            opened: cx.now,
            computer,
            overview: Later::default(),
            label: Ok(String::new()),
            needs_enter: true,
            scores: Later::default(),
            aims: Later::default(),
            is_stale: true,
        };
        title.come_back(cx);
        title
    }

    fn menu_entry(&self) -> &'static MenuEntry {
        match (self.picked, &self.computer) {
            (MenuItem::Race, None) => &RACE_IN_A_BROWSER,
            (picked, _) => picked.menu_entry(),
        }
    }

    fn place(&self) -> usize {
        self.items.iter().position(|&item| item == self.picked).unwrap_or(0)
    }

    /// Opens on what the player last played, once that is known, unless they have moved already.
    fn pick_last_played(&mut self, cx: &Context) {
        let is_for_another =
            |overview: &&Overview| self.picked_for.as_ref() != Some(&overview.player);
        let Some(overview) = self.overview.get().filter(is_for_another) else { return };
        // A seed from the command line is for a game, and not for Train or the ladder.
        let last = if cx.preferences.seed.is_none() { overview.last_played.as_ref() } else { None };
        let sprint = MenuItem::Game(GameKind::default());
        let last = last.map_or(sprint, |(game, origin)| MenuItem::of_round(*game, origin));
        self.picked_for = Some(overview.player.clone());
        if !std::mem::take(&mut self.has_moved) && last != self.picked {
            self.picked = last;
            self.refresh(cx);
        }
    }

    pub(super) fn refresh(&mut self, cx: &Context) -> Go {
        let (rules, label) = match self.picked.game().map(|game| format::plan(game, cx)) {
            Some(Ok((rules, label))) => (Some(rules), Ok(label)),
            Some(Err(why)) => (None, Err(format!("Can't be played: {why}."))),
            None => (None, Ok(String::new())),
        };
        self.needs_enter =
            !matches!(&rules, Some(AnyRules::Sprint(it)) if it.auto_submit || it.ask.choices);
        let aimed = rules.clone();
        self.aims = cx
            .jobs
            .run(move |profile| aimed.map(|rules| Aims::read(profile, &rules)).unwrap_or_default());
        self.scores = cx.jobs.run(move |profile| {
            rules.and_then(|rules| profile.high_scores(&rules).ok()).unwrap_or_default()
        });
        let train = train_plan(cx)
            .ok()
            .filter(|plan| self.picked == MenuItem::Train && plan.preset.is_some());
        self.forecast = cx.jobs.run(move |profile| profile.forecast(&train?));
        (self.label, self.is_stale) = (label, cx.preferences.is_loading());
        Go::Stay
    }

    fn step(&mut self, by: isize, cx: &Context) -> Go {
        self.pick(self.items[cycled(self.place(), by, self.items.len())], cx)
    }

    pub(super) fn pick(&mut self, item: MenuItem, cx: &Context) -> Go {
        self.picked = item;
        self.has_moved = self.picked_for.is_none();
        self.refresh(cx)
    }

    fn step_format(&mut self, by: isize, cx: &mut Context) -> Go {
        match self.picked.game() {
            Some(game) => format::step_format(game, by, cx),
            None => step_goal(by, cx),
        }
        self.has_moved = self.picked_for.is_none();
        self.refresh(cx)
    }

    fn start(&mut self, daily: bool, cx: &mut Context) -> Go {
        let game = match self.picked {
            MenuItem::Game(game) => game,
            _ if daily => GameKind::default(),
            MenuItem::Train => return cx.play(Go::Open, train_plan(cx)),
            MenuItem::Race => return Go::Open(Route::Races),
            MenuItem::Ladder => {
                return Go::Open(cx.fetch(|profile| {
                    Ok(Route::Ladder(profile.climb_to_play(read_ladder(None)?).into(), None))
                }));
            }
        };
        let plan = format::request(game, daily, cx).and_then(|request| cx.jobs.plan(&request));
        let go = cx.play(Go::Open, plan);
        // A seed is for one round.
        if matches!(go, Go::Open(_)) {
            cx.preferences.seed = None;
        }
        go
    }

    /// The format, and then how it differs from the config file.
    fn card_lines(&self, width: u16, is_roomy: bool, cx: &Context) -> Vec<Line<'static>> {
        let mut lines = self.format_lines(width, cx);
        lines.extend(self.aims.get().into_iter().flat_map(|aims| aims.lines(width, cx)));
        if let Some([in_full, in_brief]) = format::differences(self.picked.options_of(), cx) {
            let in_lines = |text| wrapped(&printable(text), width, cx.theme.ink(Tone::Near));
            let fits = in_lines(&in_full).len() <= if is_roomy { 2 } else { 3 };
            lines.extend(in_lines(if fits { &in_full } else { &in_brief }));
        }
        lines
    }

    fn format_lines(&self, width: u16, cx: &Context) -> Vec<Line<'static>> {
        let theme = cx.theme;
        let game = match self.picked {
            MenuItem::Game(game) => game,
            MenuItem::Train => {
                let forecast = self.forecast.get().and_then(Option::as_deref);
                return train_lines(self.overview.get(), &self.tables, forecast, width, cx);
            }
            MenuItem::Race => return Vec::new(),
            MenuItem::Ladder => {
                return self
                    .overview
                    .get()
                    .and_then(|overview| Some(ladder_lines(overview.climb.as_ref()?, theme)))
                    .unwrap_or_default();
            }
        };
        let preset = cx.options().preset(self.picked.options_of());
        let label = match &self.label {
            Ok(label) => label.clone(),
            Err(why) => return wrapped(why, width, theme.ink(Tone::Bad)),
        };
        let in_file = cx.config.seed(game, preset).map(|seed| seed.to_string());
        let seed = cx.preferences.seed.clone().or(in_file);
        let seed = seed.map(|seed| if seed == DAILY { seed } else { format!("seed {seed}") });
        let (name, about) = format::about(preset);
        // A guessing game has no presets, so its dial shows its rules.
        let (name, rules) = if game.asks_questions() {
            (name, Some(label.clone()))
        } else {
            (label.as_str(), None)
        };
        let rules = fit(&chain(rules, seed).join(" · "), width.into());
        let rules = Span::styled(rules, theme.ink(Tone::Muted));
        let mut first = Line::from_iter(dial(name, theme));
        let beside = if about.is_empty() { rules.clone() } else { Span::from(about) };
        if first.width() + beside.width() <= width.into() {
            first.push_span(beside);
            if about.is_empty() {
                return vec![first];
            }
        }
        vec![first, rules.into()]
    }
}

impl Bindings for Title {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let label = if self.picked == MenuItem::Train { "goal" } else { "format" };
        let turn =
            |key, by| bind(key, label, move |title: &mut Self, cx| title.step_format(by, cx));
        let formats = self.picked.has_dial().then(|| [turn(Key::Left, -1), turn(Key::Right, 1)]);
        let choosing = [
            bind(Key::Enter, "play", |title: &mut Self, cx| title.start(false, cx)),
            bind(Key::Up, "game", |title: &mut Self, cx| title.step(-1, cx)).minor(),
            bind(Key::Down, "game", |title: &mut Self, cx| title.step(1, cx)).minor(),
        ];
        let others = [
            bind(Key::Char('o'), "options", |title: &mut Self, _| {
                Go::Open(Route::Options(title.picked.options_of()))
            }),
            bind(Key::Char('t'), "train", |_, cx| cx.play(Go::Open, train_plan(cx))).minor(),
            bind(Key::Char('d'), "daily", |title: &mut Self, cx| title.start(true, cx)).minor(),
            bind(Key::Char('s'), "stats", |_, cx| Go::Open(cx.fetch(Route::stats))),
            bind(Key::Char('h'), "history", |_, cx| {
                Go::Open(cx.fetch(|profile| Route::games(profile, 0)))
            }),
        ];
        let later = self.aims.get().and_then(Aims::later_start).map(|start| {
            bind(Key::Char('w'), "first wave", move |title: &mut Self, cx| {
                start.step(cx);
                title.refresh(cx)
            })
            .minor()
        });
        let sounds = chain([sound_key()], read_aloud_key().when(self.computer.is_none()));
        let last = match self.computer.clone() {
            Some(Computer { players, archive, .. }) => vec![
                bind(Key::Char('c'), "class", move |_, cx| {
                    let archive = archive.clone();
                    Go::Open(cx.fetch(move |_| Route::teach(&archive)))
                })
                .minor_unless(self.picked == MenuItem::Race),
                bind(Key::Char('p'), "player", move |_, cx| {
                    let players = players.clone();
                    Go::Open(cx.fetch(move |profile| {
                        Ok(Route::Players(
                            players.all(),
                            profile.known_player().unwrap_or_default(),
                        ))
                    }))
                }),
                bind(Key::Char('f'), "hand in", |_, _| Go::Open(Route::HandIn)).minor(),
                help_key(),
                quit_key(),
                bind(Key::Esc, "quit", |_, _| Go::Quit).minor(),
            ],
            None => vec![
                help_key(),
                bind(Key::Char('q'), "sign out", |_, _| Go::Quit).asking("Sign out?"),
            ],
        };
        chain!(choosing, formats.into_iter().flatten(), later, others, sounds, last).collect()
    }
}

impl Screen for Title {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        None
    }

    fn render(&self, window: Rect, buffer: &mut Buffer, cx: &Context) {
        let (theme, menu_entry) = (cx.theme, self.menu_entry());
        let is_roomy = window.width >= ROOMY.width && window.height >= ROOMY.height;
        let [sky, ground] =
            Split::rows([Fill(1), Length(window.height.saturating_sub(GRAND.height + 4).min(7))])
                .areas(window);
        let area = middle(sky, GRAND.width, GRAND.height);
        if is_roomy {
            StarField(theme).render(sky, buffer);
        }
        City { standing: 1.0, beat: 0, theme }.render(ground, buffer);
        let name_rows = match (is_roomy, area.as_size() == GRAND) {
            _ if self.is_for_a_room => 0,
            (false, _) => 1,
            (true, false) => Face::Bold.rows() + 1,
            (true, true) => Face::Huge.rows() + 1,
        };
        let [_, top, _, below] = Split::rows([
            Length(is_roomy.into()),
            Length(name_rows),
            Length((area.height > 12).into()),
            Fill(1),
        ])
        .areas(area);
        let player = cx.jobs.known_player().map(|player| player.to_string()).unwrap_or_default();
        Masthead {
            player,
            overview: self.overview.get(),
            opened: self.opened,
            has_sound: cx.config.ui.sound,
            look: cx.look(),
        }
        .render(top, buffer);

        let [list, card] =
            Split::columns([Length(if is_roomy { area.width / 5 } else { 10 }), Fill(1)])
                .spacing(1 + u16::from(is_roomy))
                .areas(below);
        let items = self.items.iter().map(|menu_item| menu_item.title().into()).collect();
        let menu = Menu { items, picked: self.place(), width: list.width, theme };
        let lines = menu.lines(list.height);
        // Where there is room, each item has a gap above it.
        let gap = usize::from(usize::from(list.height) > 2 * lines.len());
        let rows = list.rows().skip(gap).step_by(1 + gap);
        Clear.render(list, buffer);
        for ((row, line), item) in rows.zip(lines).zip(menu.shown(list.height)) {
            line.render(row, buffer);
            cx.taps.add(row, pick_or_open(menu.picked, item));
        }
        GameCard {
            title: self.picked.title(),
            pitch: menu_entry.pitch,
            format: self.card_lines(
                card.width.saturating_sub(4 * u16::from(is_roomy)),
                is_roomy,
                cx,
            ),
            how: self.picked.steps(menu_entry.how, self.needs_enter && !cx.taps.is_touch),
            art: menu_entry.art,
            taps: self.picked.has_dial().then_some(&cx.taps),
            is_new: self.overview.get().is_some_and(|overview| overview.last_played.is_none()),
            scores: if self.is_for_a_room {
                Some(&[])
            } else {
                self.scores.get().map(Vec::as_slice)
            },
            today: self.overview.get().map(|overview| overview.today).unwrap_or_default(),
            theme,
        }
        .render(card, buffer);
    }

    fn help(&self, cx: &Context) -> HelpTopic {
        let file = match (&self.computer, &cx.config.path) {
            (None, _) => String::new(),
            (Some(_), Some(path)) => format!(
                " So does {}, and the latest change wins.",
                printable(&path.to_string_lossy())
            ),
            (Some(_), None) => " There, w writes your changes to a config file.".into(),
        };
        let how = cx.taps.wording(
            "Pick a game with ↑ and ↓, and its format with ← and →. Enter plays.",
            "Tap a game to pick it, and ◂ or ▸ to change its format.",
        );
        let text = format!(
            "{how}\nThe daily is one \
             round for everyone today. High scores are kept for each game and set of rules.\nThe \
             options screen has every setting, and the themes.{file}"
        );
        HelpTopic { text, keys: self.hints() }
    }

    fn spoken(&self, _cx: &Context) -> Vec<String> {
        vec![format!("{}: {}", self.picked.title(), self.menu_entry().pitch)]
    }

    fn follows_config(&self) -> bool {
        true
    }

    fn is_loading(&self) -> bool {
        self.is_stale
            || self.scores.get().is_none()
            || self.forecast.get().is_none()
            || self.overview.get().is_none_or(|it| self.picked_for.as_ref() != Some(&it.player))
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        self.pick_last_played(cx);
        if self.is_stale && !cx.preferences.is_loading() { self.refresh(cx) } else { Go::Stay }
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        self.overview = cx.jobs.run(Profile::overview);
        self.refresh(cx)
    }
}
