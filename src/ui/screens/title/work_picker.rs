//! Picking a room's work. It is the title screen, but Enter sets what is picked and doesn't play it.

use std::error::Error;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::menu_item::MenuItem;
use super::screen::Title;
use crate::config::typed;
use crate::games::ladder::Stage;
use crate::games::{GameKind, Preset};
use crate::questions::QuestionRules;
use crate::room::{Hosting, Room, RoomOptions};
use crate::session::{Request, SessionError, TrainRequest, Work, read_ladder};
use crate::settings::SettingError;
use crate::store::OptionsOf;
use crate::ui::access::Computer;
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, NewRoom, Route, WorkFor};
use crate::ui::screen::{Binding, Bindings, Keyed, Screen, bind, erasing_keys};
use crate::ui::screens::format;
use crate::ui::theme::Tone;
use crate::ui::widgets::area::stepped;
use crate::ui::widgets::menu::{Dialog, Menu};
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, entry, fit};

const MAX_TYPED: usize = 20;
const TYPED_COLUMNS: usize = 14;
const STAGE_WIDTH: u16 = 38;

pub struct WorkPicker {
    title: Title,
    work_for: WorkFor,
    computer: Computer,
    /// Why what has been typed is no times tables, such as `7` or `2-5`.
    fault: Option<SettingError>,
    /// The ladder's stages and which is picked, once the ladder has been chosen.
    stages: Option<(Vec<Stage>, usize)>,
}

impl WorkPicker {
    pub fn new(work_for: WorkFor, computer: Computer, cx: &mut Context) -> Self {
        cx.set_picking_work(true);
        let mut title = Title::new(&Request::default(), Some(computer.clone()), cx);
        title.items.retain(|&item| item != MenuItem::Race);
        title.is_for_a_room = true;
        if let WorkFor::Room(room) = &work_for
            && let Some(work) = room.status().work
        {
            let alone = if work.is_train() { MenuItem::Train } else { MenuItem::Ladder };
            title.pick(work.game().map_or(alone, MenuItem::Game), cx);
        }
        Self { title, work_for, computer, fault: None, stages: None }
    }

    fn game_work(game: GameKind, cx: &Context) -> Result<Work, SessionError> {
        let request = format::request(game, false, cx)?;
        Work::of_game(&request, &cx.jobs.plan_quietly(&request)?)
    }

    /// A typed table takes the place of the goal.
    fn train_work(&self, cx: &Context) -> Result<Work, SessionError> {
        let mut request = TrainRequest::default();
        match self.title.tables.is_empty() {
            true => request.preset = cx.preferences.goal().map(String::from),
            false => request.tables = Some(typed(&self.title.tables)),
        }
        let work = Work::of_train(request, &cx.config)?;
        cx.jobs.plan_of_work(&work)?;
        Ok(work)
    }

    /// Makes the typed tables those of the picked game, or of a sprint if that asks no sums.
    fn take_tables(&mut self, cx: &mut Context) -> Go {
        if self.title.tables.is_empty() || self.title.picked == MenuItem::Train {
            return Go::Stay;
        }
        let game =
            self.title.picked.game().filter(|game| game.asks_questions()).unwrap_or_default();
        let rules = format::plan(game, cx).map(|(rules, _)| rules);
        // Quotas, as in a tables check, need every table.
        let takes_a_table = |ask: &QuestionRules| ask.tables.is_some() && !ask.quotas;
        if !rules.is_ok_and(|rules| rules.questions().is_some_and(takes_a_table)) {
            format::set_preset(game, Some(Preset::TABLES.into()), cx);
        }
        self.fault =
            cx.set_option(OptionsOf::Game(game), "tables", typed(&self.title.tables)).err();
        self.title.picked = MenuItem::Game(game);
        self.title.refresh(cx)
    }

    /// `None` for the ladder, until a stage is picked.
    fn work(&self, cx: &Context) -> Option<Result<Work, SessionError>> {
        if let Some(fault) = &self.fault {
            return Some(Err(fault.clone().into()));
        }
        match (self.title.picked, &self.stages) {
            (_, Some((stages, picked))) => {
                Some(Ok(Work::of_stage(stages[*picked].id.clone(), None)))
            }
            (MenuItem::Game(game), _) => Some(Self::game_work(game, cx)),
            (MenuItem::Train, _) => Some(self.train_work(cx)),
            (MenuItem::Ladder | MenuItem::Race, _) => None,
        }
    }

    fn open_room(&self, new: &NewRoom, work: Work, cx: &Context) -> Result<Room, Box<dyn Error>> {
        let (class, archive) = (new.class.clone(), self.computer.archive.clone());
        let usual = Hosting::new(&cx.config, archive, work, new.plays.then(|| cx.player()));
        let leaders_only = new.leaders_only;
        let options =
            RoomOptions { is_lesson: true, work_only: true, leaders_only, ..usual.options };
        let web = (self.computer.make_web)(class.clone());
        let room = Room::host(Hosting { class, options, ..usual }, Some(web))?;
        room.open_to_browsers();
        Ok(room)
    }

    fn set(&mut self, cx: &mut Context) -> Result<Go, Box<dyn Error>> {
        let Some(work) = self.work(cx).transpose()? else {
            self.stages = Some((read_ladder(None)?.stages, 0));
            return Ok(Go::Stay);
        };
        let go = match &self.work_for {
            WorkFor::Room(room) => {
                room.set_work(work);
                Go::Back
            }
            WorkFor::NewRoom(new) => Go::Replace(Route::Room(self.open_room(new, work, cx)?)),
        };
        self.quit(cx);
        Ok(go)
    }

    fn step_stage(&mut self, by: isize) -> Go {
        if let Some((stages, picked)) = &mut self.stages {
            *picked = stepped(*picked, by, stages.len());
        }
        Go::Stay
    }

    fn render_stages(
        stages: &[Stage],
        picked: usize,
        area: Rect,
        buffer: &mut Buffer,
        cx: &Context,
    ) {
        let items = stages.iter().map(|stage| stage.name.clone()).collect();
        let menu = Menu { items, picked, width: STAGE_WIDTH, theme: cx.theme };
        let Stage { world, lesson, .. } = &stages[picked];
        let advice = Line::styled(fit(&lesson.idea, area.width.into()), cx.theme.ink(Tone::Muted));
        let title = format!("{world} · stage {} of {}", picked + 1, stages.len());
        Dialog { title: &title, menu, advice, taps: &cx.taps }.render(area, buffer);
    }
}

impl Bindings for WorkPicker {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let mut keys = vec![bind(Key::Enter, "set", |picker: &mut Self, cx| {
            let go = picker.set(cx);
            cx.attempt(go)
        })];
        if self.stages.is_some() {
            for (key, by) in
                [(Key::Up, -1_isize), (Key::Down, 1), (Key::PageUp, -10), (Key::PageDown, 10)]
            {
                let step = bind(key, "stage", move |picker: &mut Self, _| picker.step_stage(by));
                keys.push(step.minor_unless(by.abs() == 1));
            }
            keys.push(bind(Key::Esc, "back", |picker: &mut Self, _| {
                picker.stages = None;
                Go::Stay
            }));
            return keys;
        }
        // The title screen's own keys for picking.
        let picking = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Char('o')];
        for hint in self.title.hints() {
            for key in hint.keys.into_iter().filter(|key| picking.contains(key)) {
                keys.push(bind(key, hint.label, move |picker: &mut Self, cx| {
                    let go = picker.title.press(key, cx).unwrap_or(Go::Stay);
                    // A table that was typed a moment ago holds for Train too.
                    if picker.title.picked != MenuItem::Train || key != Key::Up {
                        picker.title.tables.clear();
                    }
                    picker.fault = None;
                    go
                }));
            }
        }
        let [erase, clear] = erasing_keys(|picker: &mut Self, change, cx| {
            change(&mut picker.title.tables);
            picker.fault = None;
            picker.take_tables(cx)
        });
        let back = bind(Key::Esc, "back", |picker: &mut Self, cx| {
            picker.quit(cx);
            Go::Back
        });
        keys.extend([erase, clear, back]);
        keys
    }
}

impl Screen for WorkPicker {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let class = match &self.work_for {
            WorkFor::NewRoom(new) => new.class.clone(),
            WorkFor::Room(room) => room.status().host.and_then(|host| host.class),
        };
        Heading::new("Set the work", class.map(|class| class.to_string()))
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        if let Some((stages, picked)) = &self.stages {
            return Self::render_stages(stages, *picked, area, buffer, cx);
        }
        let [prompt, top, bottom] = Split::rows([Length(1), Fill(1), Length(1)]).areas(area);
        let typed = format!("Pick, or type a table: {}", entry(&self.title.tables, TYPED_COLUMNS));
        Line::styled(typed, cx.theme.strong(Tone::Cheer)).render(prompt, buffer);
        self.title.render(top, buffer, cx);
        let (words, tone) = match self.work(cx) {
            Some(Ok(work)) => (cx.jobs.name_of_work(&work), Tone::Good),
            Some(Err(why)) => (why.to_string(), Tone::Bad),
            None => ("Enter lists the stages.".into(), Tone::Good),
        };
        buffer.set_style(bottom, cx.theme.fill(tone));
        Centred(vec![fit(&words, area.width.into()).into()]).render(bottom, buffer);
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        if (c.is_ascii_digit() || ",-".contains(c)) && self.title.tables.len() < MAX_TYPED {
            self.title.tables.push(c);
        }
        self.take_tables(cx)
    }

    fn is_loading(&self) -> bool {
        self.title.is_loading()
    }

    fn quit(&mut self, cx: &mut Context) {
        cx.set_picking_work(false);
    }

    fn follows_config(&self) -> bool {
        true
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        self.title.advance(cx)
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        self.title.come_back(cx)
    }
}
