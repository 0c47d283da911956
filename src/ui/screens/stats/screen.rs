//! The pages of statistics, and moving between them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Tabs, Widget};

use super::{progress, skills};
use crate::session::{Archive, Request, SKILL_ROUNDS, Statistics};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keys::Key;
use crate::ui::route::{Go, Route};
use crate::ui::screen::{Binding, Bindings, Screen, back_key, bind, done_key, quit_key};
use crate::ui::screens::scroll::Scrolling;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{cycled, middle};

#[derive(Clone, Copy, PartialEq)]
enum StatsTab {
    Progress,
    Skills,
    Tables,
}

const PAGES: [StatsTab; 3] = [StatsTab::Progress, StatsTab::Skills, StatsTab::Tables];
const PAGE_NAMES: [&str; PAGES.len()] = ["Progress", "Skills", "Times tables"];

pub struct Stats {
    stats: Statistics,
    page: StatsTab,
    top: usize,
    archive: Archive,
}

impl Stats {
    pub fn new(stats: Statistics, page: usize, archive: Archive) -> Self {
        Self { stats, page: PAGES[page], top: 0, archive }
    }

    fn turn_page(&mut self, _cx: &mut Context) -> Go {
        (self.page, self.top) = (PAGES[cycled(self.page as usize, 1, PAGES.len())], 0);
        Go::Stay
    }

    /// Loads the set of rules `by` places along, or the last played if that one has gone.
    fn load(&mut self, by: isize, cx: &mut Context) -> Go {
        let Statistics { sets, shown, .. } = &self.stats;
        let (key, page) = (
            sets.get(cycled(*shown, by, sets.len())).map(|set| set.key.clone()),
            self.page as usize,
        );
        Go::Replace(cx.fetch(move |profile| {
            let stats = profile.statistics(key.as_deref()).or_else(|_| profile.statistics(None))?;
            Ok(Route::Stats(stats.into(), page))
        }))
    }
}

impl Scrolling for Stats {
    const FIXED_ROWS: u16 = 1;

    fn lines(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        match self.page {
            StatsTab::Progress => Vec::new(),
            StatsTab::Skills => skills::table(&self.stats.known, width, theme),
            StatsTab::Tables => skills::heat_map(&self.stats.known, width, theme),
        }
    }

    fn top(&mut self) -> &mut usize {
        &mut self.top
    }
}

impl Bindings for Stats {
    fn bindings(&self) -> Vec<Binding<Self>> {
        let mut bindings = vec![bind(Key::Tab, "page", Self::turn_page)];
        if self.page != StatsTab::Progress {
            bindings.extend(Self::scroll_keys());
        } else if self.stats.sets.len() > 1 {
            bindings.push(bind(Key::Left, "rules", |stats: &mut Self, cx| stats.load(-1, cx)));
            bindings.push(bind(Key::Right, "rules", |stats: &mut Self, cx| stats.load(1, cx)));
        }
        bindings.extend(self.stats.known.weak().next().map(|skill| {
            bind(Key::Char('w'), "drill", move |_, cx| {
                Go::Open(cx.fetch(move |profile| {
                    let usual = profile.plan(&Request::default())?;
                    Route::play(profile, profile.drill_plan(&usual, skill)?)
                }))
            })
        }));
        bindings.extend([
            bind(Key::Char('h'), "history", |_, cx| {
                Go::Open(cx.fetch(|profile| Route::games(profile, 0)))
            }),
            bind(Key::Char('e'), "everyone", |stats: &mut Self, cx| {
                let archive = stats.archive.clone();
                Go::Open(cx.fetch(move |_| Ok(Route::Class(archive.class()?.into()))))
            }),
            done_key().minor(),
            back_key(),
            quit_key().minor(),
        ]);
        bindings
    }
}

impl Screen for Stats {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let scope = (self.page != StatsTab::Progress)
            .then(|| format!("last {SKILL_ROUNDS} sprints, any rules"));
        Heading::new("Statistics", scope.into_iter().chain([self.stats.player.clone()]))
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let [tabs, page] = Layout::vertical([Length(Self::FIXED_ROWS), Fill(1)]).areas(area);
        let names = PAGE_NAMES.map(|name| format!(" {name} "));
        let tabs = middle(tabs, names.iter().map(String::len).sum::<usize>() as u16, 1);
        Tabs::new(names)
            .select(self.page as usize)
            .divider("")
            .padding("", "")
            .highlight_style(cx.theme.fill(Tone::Glow))
            .render(tabs, buffer);
        match self.page {
            StatsTab::Progress => {
                progress::ProgressPage { stats: &self.stats, theme: cx.theme }.render(page, buffer)
            }
            StatsTab::Skills | StatsTab::Tables => {
                self.scrolled(self.top, page.width, cx.theme).render(page, buffer)
            }
        }
    }

    fn come_back(&mut self, cx: &mut Context) -> Go {
        self.load(0, cx)
    }
}
