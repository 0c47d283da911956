//! The pages of statistics, and moving between them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::progress::ProgressPage;
use super::scores::ScoresPage;
use super::tables::TablesPage;
use super::target::TargetEntry;
use crate::coach::{LARGEST_TABLE, Skill};
use crate::export::progress::{Outlook, SkillRow};
use crate::session::{Archive, Plan, Statistics};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keypad::Typing;
use crate::ui::keys::Key;
use crate::ui::route::{ClassScope, Go, Route, StatsTab};
use crate::ui::screen::{Binding, Bindings, Screen, bind, done_key, leaving_keys};
use crate::ui::widgets::area::cycled;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::tabs::TabRow;

const TABS: [StatsTab; 3] = [StatsTab::Progress, StatsTab::Tables, StatsTab::Scores];
const TAB_NAMES: [&str; TABS.len()] = ["Progress", "Times tables", "Scores"];

pub struct Stats {
    stats: Statistics,
    outlook: Outlook,
    tab: StatsTab,
    picked_row: usize,
    picked_table: u8,
    table_row: SkillRow,
    /// While a target is being typed.
    target_entry: Option<TargetEntry>,
    /// `None` for a player who may see only their own record.
    archive: Option<Archive>,
}

impl Stats {
    /// It opens with the skill and the table that most need training picked.
    pub fn new(stats: Statistics, tab: StatsTab, archive: Option<Archive>) -> Self {
        let outlook = Outlook::of(&stats.person);
        let skills = outlook.needs.iter().map(|need| need.skill);
        let mut skills = skills.chain(outlook.learning.iter().map(|row| row.skill));
        let picked_table = skills.find_map(Skill::table).unwrap_or(2).clamp(1, LARGEST_TABLE);
        Self {
            table_row: SkillRow::of(
                Skill::times_table(picked_table),
                &outlook.needs,
                &stats.person,
            ),
            picked_row: 0,
            target_entry: None,
            picked_table,
            tab: if stats.is_for_a_goal { StatsTab::Scores } else { tab },
            stats,
            outlook,
            archive,
        }
    }

    fn next_tab(&self) -> StatsTab {
        TABS[cycled(self.tab as usize, 1, TABS.len())]
    }

    fn pick(&mut self, by: isize) -> Go {
        match self.tab {
            StatsTab::Progress => {
                self.picked_row = cycled(self.picked_row, by, self.outlook.learning.len());
            }
            StatsTab::Tables => {
                let place = cycled(usize::from(self.picked_table) - 1, by, LARGEST_TABLE.into());
                self.picked_table = place as u8 + 1;
                let table = Skill::times_table(self.picked_table);
                self.table_row = SkillRow::of(table, &self.outlook.needs, &self.stats.person);
            }
            StatsTab::Scores => {}
        }
        Go::Stay
    }

    fn picked(&self) -> Option<Skill> {
        match self.tab {
            StatsTab::Progress => {
                let picked = self.outlook.learning.get(self.picked_row).map(|row| row.skill);
                picked.or(self.outlook.up_next.first().copied())
            }
            StatsTab::Tables => Some(Skill::times_table(self.picked_table)),
            StatsTab::Scores => None,
        }
    }

    fn open_target(&mut self, _cx: &mut Context) -> Go {
        let target = self.stats.test.as_ref().and_then(|test| test.target);
        self.target_entry = Some(TargetEntry::new(target.unwrap_or(0)));
        Go::Stay
    }

    fn keep_target(&mut self, cx: &mut Context) -> Go {
        let key = self.stats.set().map(|set| set.key.clone());
        if let (Some(entry), Some(key), Some(test)) =
            (self.target_entry.take(), key, &mut self.stats.test)
        {
            test.target = (entry.score > 0).then_some(entry.score);
            let preset = test.preset.clone();
            cx.prefer(move |it| it.set_target(&key, preset.as_deref(), entry.score));
        }
        Go::Stay
    }

    fn target_keys() -> Vec<Binding<Self>> {
        let change = |key, label, change: fn(u32) -> u32| {
            bind(key, label, move |stats: &mut Self, _| {
                if let Some(entry) = &mut stats.target_entry {
                    entry.change(change);
                }
                Go::Stay
            })
        };
        vec![
            bind(Key::Enter, "set", Self::keep_target),
            change(Key::Up, "more", |score| score + 1),
            change(Key::Down, "less", |score| score.saturating_sub(1)),
            change(Key::Backspace, "erase", |score| score / 10).minor(),
            change(Key::Clear, "clear", |_| 0).minor(),
            bind(Key::Esc, "cancel", |stats: &mut Self, _| {
                stats.target_entry = None;
                Go::Stay
            }),
        ]
    }

    /// Loads the set of rules `by` places along.
    fn load(&mut self, by: isize, cx: &mut Context) -> Go {
        let Statistics { sets, shown, .. } = &self.stats;
        let key = sets.get(cycled(*shown, by, sets.len())).map(|set| set.key.clone());
        let tab = self.tab;
        Go::Replace(cx.fetch(move |profile| Route::stats_under(profile, key.as_deref(), tab)))
    }
}

impl Bindings for Stats {
    fn bindings(&self) -> Vec<Binding<Self>> {
        if self.target_entry.is_some() {
            return Self::target_keys();
        }
        let (is_own, is_list) = (self.stats.is_own, self.tab != StatsTab::Scores);
        let has_other_rules = is_own && !is_list && self.stats.sets.len() > 1;
        let next_tab = ["progress", "tables", "scores"][self.next_tab() as usize];
        let archive = if is_own { self.archive.clone() } else { None };
        let train = |key| {
            if !is_own {
                return None;
            }
            let skill = self.picked()?;
            let is_listed = self.tab == StatsTab::Tables || !self.outlook.learning.is_empty();
            Some(bind(key, if is_listed { "train this" } else { "train next" }, move |_, cx| {
                cx.play(Go::Open, Ok(Plan::train_skill(skill)))
            }))
        };
        let has_test = is_own && !is_list && self.stats.test.is_some();
        let bindings = [
            train(Key::Enter),
            bind(Key::Enter, "target", Self::open_target).when(has_test),
            Some(bind(Key::Tab, next_tab, |stats: &mut Self, _| {
                stats.tab = stats.next_tab();
                Go::Stay
            })),
            bind(Key::Up, "pick", |stats: &mut Self, _| stats.pick(-1)).minor().when(is_list),
            bind(Key::Down, "pick", |stats: &mut Self, _| stats.pick(1)).minor().when(is_list),
            bind(Key::Left, "rules", |stats: &mut Self, cx| stats.load(-1, cx))
                .when(has_other_rules),
            bind(Key::Right, "rules", |stats: &mut Self, cx| stats.load(1, cx))
                .when(has_other_rules),
            bind(Key::Char('h'), "history", |_, cx| {
                Go::Open(cx.fetch(|profile| Route::games(profile, 0)))
            })
            .when(is_own),
            archive.map(|archive| {
                bind(Key::Char('e'), "everyone", move |_, cx| {
                    let archive = archive.clone();
                    Go::Open(cx.fetch(move |_| Route::class(&archive, ClassScope::default())))
                })
            }),
            train(Key::Char('t')).map(Binding::minor),
            done_key().minor().when(!is_own),
        ];
        bindings.into_iter().flatten().chain(leaving_keys()).collect()
    }
}

impl Screen for Stats {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        Heading::new("Statistics", [self.stats.player.clone()])
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (stats, theme) = (&self.stats, cx.theme);
        if let Some(entry) = self.target_entry {
            return entry.render(area, buffer, theme);
        }
        let [tabs, page] = Split::rows([Length(1), Fill(1)]).areas(area);
        TabRow { names: &TAB_NAMES, picked: self.tab as usize, taps: &cx.taps, theme }
            .render(tabs, buffer);
        match self.tab {
            StatsTab::Progress => ProgressPage {
                progress: &stats.person,
                outlook: &self.outlook,
                picked: self.picked_row,
                taps: &cx.taps,
                theme,
            }
            .render(page, buffer),
            StatsTab::Tables => TablesPage {
                model: &stats.person.model,
                needs: &self.outlook.needs,
                picked: self.picked_table,
                row: &self.table_row,
                taps: &cx.taps,
                theme,
            }
            .render(page, buffer),
            StatsTab::Scores => {
                let target = stats.test.as_ref().and_then(|test| test.target);
                ScoresPage { stats, target, theme }.render(page, buffer)
            }
        }
    }

    fn type_char(&mut self, c: char, _cx: &mut Context) -> Go {
        if let (Some(entry), Some(digit)) = (&mut self.target_entry, c.to_digit(10)) {
            entry.type_digit(digit);
        }
        Go::Stay
    }

    fn typing(&self, _cx: &Context) -> Option<Typing> {
        self.target_entry.map(|_| Typing::Number(Vec::new()))
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        if self.stats.is_own { self.load(0, cx) } else { Go::Stay }
    }
}
