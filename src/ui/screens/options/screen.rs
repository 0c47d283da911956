//! The keys of the options screen, and where its parts go.

use itertools::chain;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::list::{Advice, OptionList, ROW_WIDTH, SEED};
use super::preview::Preview;
use crate::config::typed;
use crate::engine::Seed;
use crate::games::{GameKind, storm};
use crate::session::{Archive, Later, OptionRow, SessionError};
use crate::settings::{Description, SettingError, Value};
use crate::store::OptionsOf;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keypad::Typing;
use crate::ui::keys::Key;
use crate::ui::preferences::DAILY;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Bindings, Screen, bind, help_key, quit_key};
use crate::ui::screens::format;
use crate::ui::widgets::area::middle;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;

const RANDOM: &str = "random";
/// The seed comes after this many of a game's settings, which are those that are changed most.
const BEFORE_THE_SEED: usize = 7;
const MAX_TYPED_CHARS: usize = 200;
const PAGE: isize = 10;
/// With less, the preview is a few lines beneath the list.
const SIDE_BY_SIDE: Size = Size::new(72, 16);
const LARGEST: Size = Size::new(130, 38);

pub struct Options {
    of: OptionsOf,
    /// `None` for a player who may reach no file.
    archive: Option<Archive>,
    rows: Vec<OptionRow>,
    picked: usize,
    /// What has been typed into the picked row, and the value that the row had before.
    typing: Option<(String, Value)>,
    /// Why the picked row can't take the value that it was just given.
    refusal: Option<String>,
    /// What the rules ask, or why they can't be played.
    preview: Result<Later<Preview>, String>,
    /// Whether the rows are from before the player's preferences arrived.
    is_stale: bool,
    /// The file that is being written.
    writing: Option<Later<Result<String, SessionError>>>,
}

impl Options {
    pub fn new(of: OptionsOf, archive: Option<Archive>, cx: &Context) -> Self {
        let mut options = Self {
            of,
            archive,
            rows: Vec::new(),
            picked: 0,
            typing: None,
            refusal: None,
            preview: Ok(if of == OptionsOf::Train {
                Preview::of_train(cx)
            } else {
                Later::default()
            }),
            is_stale: true,
            writing: None,
        };
        options.refresh(cx);
        options
    }

    fn refresh(&mut self, cx: &Context) -> Go {
        let picked = self.rows.get(self.picked).map(|row| row.setting.name);
        self.rows = cx.options().rows(self.of);
        if self.of == OptionsOf::Game(GameKind::Storm) {
            drop_what_a_storm_ignores(&mut self.rows, picked);
        }
        if let OptionsOf::Game(game) = self.of {
            // In a preset of times tables, picking them is what the options are opened for.
            let is_picked_first =
                |row: &OptionRow| row.setting.name == "tables" && row.in_file.as_list().is_some();
            self.rows.sort_by_key(|row| !is_picked_first(row));
            self.rows.insert(BEFORE_THE_SEED.min(self.rows.len()), seed_row(game, cx));
        }
        if self.of != OptionsOf::Ui {
            self.rows.extend(cx.options().rows(OptionsOf::Ui));
        }
        self.rows.retain(|row| row.setting.name != "ascii" || !cx.jobs.is_for_browser());
        self.picked =
            self.rows.iter().position(|row| Some(row.setting.name) == picked).unwrap_or(0);
        let preview = |game| Preview::of(game, cx).map(|preview| Later::new(preview.into()));
        match self.of {
            OptionsOf::Game(game) => self.preview = preview(game).map_err(|why| why.to_string()),
            OptionsOf::Ui => self.preview = Ok(preview(GameKind::default()).unwrap_or_default()),
            // Its length changes none of its questions.
            OptionsOf::Train => {}
        }
        self.is_stale = cx.preferences.is_loading();
        Go::Stay
    }

    fn row(&self) -> &OptionRow {
        &self.rows[self.picked]
    }

    fn pick(&mut self, place: usize) -> Go {
        (self.picked, self.typing, self.refusal) = (place.min(self.rows.len() - 1), None, None);
        Go::Stay
    }

    /// Gives the picked row `value`, or says why it can't have it.
    fn set(&mut self, value: Value, cx: &mut Context) -> Go {
        self.typing = None;
        self.refusal = set(self.row(), value, cx).err().map(|why| why.message);
        self.refresh(cx)
    }

    fn turn(&mut self, by: isize, cx: &mut Context) -> Go {
        let OptionRow { setting, value, in_file, .. } = self.row();
        self.set(setting.step(value, in_file, by), cx)
    }

    fn reset(&mut self, cx: &mut Context) -> Go {
        self.set(self.row().in_file.clone(), cx)
    }

    /// Changes what is typed. Until that is a value that the row takes, it keeps the one that it had.
    fn edit(&mut self, change: impl FnOnce(&mut String), cx: &mut Context) -> Go {
        let (mut text, before) =
            self.typing.take().unwrap_or(("".into(), self.row().value.clone()));
        change(&mut text);
        if text.is_empty() {
            return self.set(before, cx);
        }
        let as_a_list = text.split(',').filter(|item| !item.is_empty()).map(Value::from).collect();
        let row = self.row();
        let taken = set(row, typed(&text), cx).or_else(|why| set(row, as_a_list, cx).or(Err(why)));
        if taken.is_err() {
            self.set(before.clone(), cx);
        }
        (self.typing, self.refusal) = (Some((text, before)), taken.err().map(|why| why.message));
        self.refresh(cx)
    }

    fn erase(&mut self, cx: &mut Context) -> Go {
        if self.typing.is_none() {
            return self.reset(cx);
        }
        self.edit(|text| _ = text.pop(), cx)
    }

    fn write(&mut self, cx: &mut Context) -> Go {
        let (Some(archive), preferences) =
            (self.archive.clone(), cx.preferences.in_force().clone())
        else {
            return Go::Stay;
        };
        if let Err(why) = &self.preview {
            return cx.attempt(Err(why));
        }
        self.typing = None;
        self.writing = Some(cx.jobs.store(move |_| archive.write_options(&preferences)));
        Go::Stay
    }

    fn advice<'a>(&'a self, width: u16, cx: &'a Context) -> Advice<'a> {
        let fault = self.refusal.as_ref().or(self.preview.as_ref().err()).map(String::as_str);
        let usual = format::usual_is(cx);
        Advice { row: self.row(), fault, usual, width, theme: cx.theme }
    }
}

/// A storm has no choices, and while it climbs it picks its own questions. A row that the player has
/// changed or is on stays.
fn drop_what_a_storm_ignores(rows: &mut Vec<OptionRow>, picked: Option<&str>) {
    let climbs =
        rows.iter().any(|row| row.setting.name == "climb" && row.value == Value::Flag(true));
    rows.retain(|row| match row.setting.name {
        "choices" => false,
        "climb" => true,
        name if climbs && storm::Rules::is_fixed_by_a_preset(name) => {
            row.value != row.in_file || picked == Some(name)
        }
        _ => true,
    });
}

fn seed_row(game: GameKind, cx: &Context) -> OptionRow {
    let of = OptionsOf::Game(game);
    let in_file = cx.config.seed(game, cx.options().preset(of)).map(|seed| seed.to_string());
    let in_file = Value::Text(in_file.unwrap_or(RANDOM.into()));
    let setting = Description {
        name: SEED,
        about: "Type a seed to share or repeat a round. It lasts for one round.",
        allowed: format!("{}, or \"{DAILY}\"", Seed::ALLOWED),
        steps: vec![DAILY.into()],
        ..Description::default()
    };
    let value = cx.preferences.seed.clone().map_or(in_file.clone(), Value::Text);
    OptionRow { of, setting, value, in_file }
}

fn set(row: &OptionRow, value: Value, cx: &mut Context) -> Result<(), SettingError> {
    if row.setting.name != SEED {
        return cx.set_option(row.of, row.setting.name, value);
    }
    let text = value.compact();
    cx.preferences.seed = match text.parse::<Seed>() {
        _ if value == row.in_file => None,
        Err(_) if text != DAILY => return Err(SettingError::refused(SEED, Seed::ALLOWED, &value)),
        _ => Some(text),
    };
    Ok(())
}

impl Bindings for Options {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let go = |key, label, by| {
            bind(key, label, move |options: &mut Self, _| {
                options.pick(options.picked.saturating_add_signed(by))
            })
        };
        let look = self.rows.iter().position(|row| row.of == OptionsOf::Ui).unwrap_or(0);
        let (jump, target) = if self.picked < look { ("theme", look) } else { ("top", 0) };
        let keys = [
            Some(bind(Key::Enter, "done", |_, _| Go::Back)),
            Some(bind(Key::Esc, "done", |_, _| Go::Back)),
            Some(go(Key::Up, "move", -1)),
            Some(go(Key::Down, "move", 1)),
            Some(bind(Key::Left, "change", |options: &mut Self, cx| options.turn(-1, cx))),
            Some(bind(Key::Right, "change", |options: &mut Self, cx| options.turn(1, cx))),
            Some(bind(Key::Char('r'), "reset", Self::reset)),
            bind(Key::Char('w'), "write file", Self::write).when(self.archive.is_some()),
            bind(Key::Tab, jump, move |options: &mut Self, _| options.pick(target)).when(look > 0),
            Some(go(Key::PageUp, "page", -PAGE).minor()),
            Some(go(Key::PageDown, "page", PAGE).minor()),
            Some(bind(Key::Backspace, "erase", Self::erase).minor()),
            Some(bind(Key::Clear, "clear", |it: &mut Self, cx| it.edit(String::clear, cx)).minor()),
            Some(help_key().keyboard_only()),
            Some(quit_key().minor().keyboard_only()),
        ];
        keys.into_iter().flatten().collect()
    }
}

impl Screen for Options {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let preset = cx.options().preset(self.of).map(|name| format::about(Some(name)).0);
        let title = match self.of {
            OptionsOf::Game(game) => Some(game.about().title),
            OptionsOf::Train => Some("Train"),
            OptionsOf::Ui => None,
        };
        Heading::new("Options", chain(preset, title).map(String::from))
    }

    fn render(&self, window: Rect, buffer: &mut Buffer, cx: &Context) {
        let (area, theme) = (middle(window, LARGEST.width, LARGEST.height), cx.theme);
        let is_roomy = area.width >= SIDE_BY_SIDE.width && area.height >= SIDE_BY_SIDE.height;
        let advice = self.advice(area.width, cx);
        let typed = self.typing.as_ref().map(|(text, _)| text.as_str());
        let (rows, picked, usual) = (&self.rows[..], self.picked, advice.usual);
        let list = OptionList { rows, picked, typed, usual, taps: &cx.taps, theme };
        let preview = self.preview.as_ref().ok().and_then(|preview| preview.get());
        if is_roomy {
            let [_, above, below] =
                Split::rows([Length(0), Fill(1), Length(4)]).spacing(1).areas(area);
            let [left, right] =
                Split::columns([Length(ROW_WIDTH), Fill(1)]).spacing(1).areas(above);
            list.render(left, buffer);
            preview.unwrap_or(&Preview::default()).render_panel(right, buffer, theme);
            return advice.render(below, buffer, &cx.taps);
        }
        // What is wrong matters more than the list, and takes rows from it.
        let advice_rows = (area.height / 3).clamp(3, 6).max(advice.needed_rows());
        let advice_rows = advice_rows.min(area.height.saturating_sub(3));
        let preview_rows = if preview.is_some() { (area.height / 6).clamp(1, 3) } else { 0 };
        let [top, centre, bottom] =
            Split::rows([Fill(1), Length(advice_rows), Length(preview_rows)]).areas(area);
        list.render(middle(top, ROW_WIDTH, top.height), buffer);
        advice.render(centre, buffer, &cx.taps);
        if let Some(preview) = preview {
            preview.render_lines(bottom, buffer, theme);
        }
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        let OptionRow { setting, value, .. } = self.row();
        let by_digit = c.to_digit(10).and_then(|n| setting.members.get(n.checked_sub(1)? as usize));
        let sign = Value::Text(c.to_string().replace(['x', '×'], "*").replace('÷', "/"));
        if let Some(member) = by_digit.or(setting.members.iter().find(|member| **member == sign)) {
            return self.set(setting.toggle(value, member), cx);
        }
        let is_full = self.typing.as_ref().is_some_and(|(text, _)| text.len() >= MAX_TYPED_CHARS);
        if self.typing(cx).is_none()
            || is_full
            || !(c.is_ascii_digit() || ",.+-*/x×÷^()".contains(c))
        {
            return Go::Stay;
        }
        self.edit(|text| text.push(c), cx)
    }

    fn typing(&self, _cx: &Context) -> Option<Typing> {
        let Description { name, steps, members, .. } = &self.row().setting;
        let is_word = |step: &Value| matches!(step, Value::Flag(_) | Value::Text(_));
        if !members.is_empty() || (steps.len() > 1 && steps.iter().all(is_word)) {
            return None;
        }
        let signs = match *name {
            "list" => ",+-x/",
            _ if steps.iter().any(|step| matches!(step, Value::Real(_))) => ".",
            _ => ",-",
        };
        Some(Typing::Number(signs.chars().collect()))
    }

    fn spoken(&self, cx: &Context) -> Vec<String> {
        let OptionRow { setting, value, .. } = self.row();
        let fault = self.advice(0, cx).fault.unwrap_or(setting.about);
        vec![format!("{}: {}", setting.title(), format::in_words(value)), fault.into()]
    }

    fn follows_config(&self) -> bool {
        true
    }

    fn is_loading(&self) -> bool {
        self.is_stale || self.writing.is_some()
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        if let Some(written) = self.writing.take_if(|writing| writing.get().is_some()) {
            cx.reread_config();
            cx.messages.show(match written.get() {
                Some(Ok(path)) => format!("Wrote your changes to {path}."),
                Some(Err(why)) => format!("Nothing was written: {why}."),
                None => String::new(),
            });
            return self.refresh(cx);
        }
        if self.is_stale && !cx.preferences.is_loading() { self.refresh(cx) } else { Go::Stay }
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        self.typing = None;
        self.refresh(cx)
    }
}
