//! A room between races: its code, and who is in.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::games::Player;
use crate::games::race::Member;
use crate::room::{Closed, Lobby, News, Room};
use crate::session::{Archive, label};
use crate::ui::context::Context;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{cycled, window};
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text::{Centred, cell, wrapped};

const NAME_WIDTH: u16 = 17;
/// With fewer rows, the names have no box around them.
const BOXED_ROWS: u16 = 14;

/// A room, as far as its news has told.
pub struct RoomState {
    pub room: Room,
    pub lobby: Lobby,
    /// The player's name here.
    pub player: Option<Player>,
    /// The game and its rules, in words. `None` until the player is in.
    pub label: Option<String>,
    pub closed: Option<Closed>,
    /// Which of those present the host has picked.
    picked: usize,
}

impl RoomState {
    pub fn new(room: Room, cx: &Context) -> Self {
        room.wake_with(cx.jobs.waker());
        let (lobby, player, label, closed, picked) = Default::default();
        Self { room, lobby, player, label, closed, picked }
    }

    /// Takes in the news, up to the next that is about a race.
    pub fn next_of_a_race(&mut self, archive: &Archive, cx: &mut Context) -> Option<News> {
        while self.closed.is_none() {
            match self.room.news()? {
                News::Entered { player, format } => {
                    let rules = format.rules().clone();
                    let label = label(&cx.config, &rules, &format.origin());
                    self.label = Some(format!("{} · {label}", rules.kind().about().title));
                    self.player = player;
                    let room = self.room.clone();
                    cx.jobs.run(move |profile| room.bring_pace(profile, &rules));
                }
                News::Lobby(lobby) => self.lobby = lobby,
                News::Keep { player, round } => {
                    let archive = archive.clone();
                    cx.jobs.store(move |_| archive.keep_visitor(&player, &round));
                }
                News::Closed(why) => self.closed = Some(why),
                News::Joined(_) | News::Left(_) => {}
                news @ (News::Start(_) | News::Lanes(_) | News::Podium(_)) => return Some(news),
            }
        }
        None
    }

    pub fn present(&self) -> Vec<&Member> {
        self.lobby.members.iter().filter(|member| member.present).collect()
    }

    fn picked(&self) -> usize {
        self.picked.min(self.present().len().saturating_sub(1))
    }

    pub fn step(&mut self, by: isize) {
        self.picked = cycled(self.picked(), by, self.present().len().max(1));
    }

    /// Whoever is picked, unless that is the host.
    pub fn picked_guest(&self) -> Option<Player> {
        let picked = self.present().get(self.picked())?.player.clone();
        Some(picked).filter(|picked| Some(picked) != self.player.as_ref())
    }

    fn state(&self) -> String {
        match (&self.room.host, self.lobby.starts_at) {
            _ if self.lobby.racing => "A race is on. You are in the next.".into(),
            (_, Some(count)) => format!("It starts when {count} are in."),
            (Some(_), None) => "Enter starts, once everyone is in.".into(),
            (None, None) => "Waiting for the host.".into(),
        }
    }

    pub fn render(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let say = |text: &str, tone| wrapped(text, area.width, theme.strong(tone));
        if let Some(why) = &self.closed {
            return Centred(say(&format!("No race: {why}."), Tone::Near)).render(area, buffer);
        } else if self.label.is_none() {
            return Centred(say("Joining…", Tone::Plain)).render(area, buffer);
        }
        let code = self.room.host.as_ref().map(|host| host.code());
        let mut lines = Vec::new();
        if let Some(code) = code {
            lines.extend(say(&format!("Join with: reckon join {code}"), Tone::Plain));
            lines.push(Line::styled(
                format!("Listening on {}.", code.address),
                theme.ink(Tone::Muted),
            ));
        }
        lines.extend(say(&self.state(), Tone::Accent));
        if self.lobby.handicap {
            lines.extend(say("Handicap: each races their own pace.", Tone::Cheer));
        }
        let big = code.map_or("READY".into(), |code| code.to_string());
        let is_boxed = area.height >= BOXED_ROWS;
        let face = Face::fitting(&big, Rect { height: area.height / 3, ..area }, theme)
            .filter(|_| is_boxed);
        let rows = [
            Length(face.map_or(0, |face| face.rows() + 2)),
            Length(lines.len() as u16 + u16::from(is_boxed)),
            Fill(1),
        ];
        let [top, text, names] = Layout::vertical(rows).areas(area);
        Headline::new(&big, [Tone::Cheer, Tone::Bad], theme).render(top, buffer);
        Centred(lines).render(text, buffer);
        let title = format!("Players: {}", self.present().len());
        let names = if is_boxed { Panel::new(&title, theme).open(names, buffer) } else { names };
        self.render_names(names, buffer, theme);
    }

    fn render_names(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let columns =
            Layout::horizontal(vec![Fill(1); (area.width / NAME_WIDTH).into()]).split(area);
        let spots: Vec<_> = columns.iter().flat_map(|column| column.rows()).collect();
        let present = self.present();
        for (index, spot) in window(self.picked(), present.len(), spots.len()).zip(spots) {
            let Some(member) = present.get(index) else { break };
            let is_picked = self.room.host.is_some() && index == self.picked();
            let style = match Some(&member.player) == self.player.as_ref() {
                true => theme.strong(Tone::Cheer),
                false => theme.ink(Tone::Plain),
            };
            let name = format!("{} {}", if is_picked { '▸' } else { ' ' }, member.player);
            Line::styled(cell(&name, spot.width.into()), style).render(spot, buffer);
        }
    }
}
