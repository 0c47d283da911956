//! A room's work and its code, who is in it, and for the host, how each of them is getting on.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::short_names::short_names;
use crate::class::Roster;
use crate::games::race::{ActivityState, Presence, RoomMember, SeatId};
use crate::room::{Client, HostStatus, RoomStatus, WebLink, WorkKind};
use crate::ui::taps::Taps;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::area::{columns, middle, window};
use crate::ui::widgets::big::{Face, Headline};
use crate::ui::widgets::name::NameField;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::qr::Qr;
use crate::ui::widgets::split::Part::{Fill, Length};
use crate::ui::widgets::split::Split;
use crate::ui::widgets::text::{Centred, fit, wrapped};

/// With fewer rows, the names have no box around them.
const BOXED_ROWS: u16 = 14;
/// With more names than this, they get the rows that would be left blank.
const CROWD: usize = 15;
/// The pointer before a name, and the gaps after it and after its remark.
const PADDING: usize = 4;

/// About how many columns a name takes, with what its player is doing.
const BUSY_NAME: u16 = 24;
/// The columns that a QR code leaves for the rest of the lobby.
const BESIDE_A_QR_CODE: u16 = 40;

pub struct LobbyView<'a> {
    pub client: &'a Client,
    /// The work, in words.
    pub work: &'a str,
    /// The players in the host's history, once they have been read.
    pub roster: Option<&'a Roster>,
    pub picked: Option<SeatId>,
    /// The picked player's new name, while it is being typed.
    pub new_name: Option<&'a NameField>,
    pub taps: &'a Taps,
    pub theme: Theme,
}

impl LobbyView<'_> {
    fn next_step(&self) -> String {
        let RoomStatus { lobby, host, .. } = &self.client.status;
        match (host, lobby.options.starts_at) {
            _ if self.client.status.is_reconnecting => "Reconnecting…".into(),
            _ if self.client.can_begin() => {
                self.taps.wording("Enter starts.", "Start when you are ready.").into()
            }
            _ if self.client.status.is_left_out() => {
                "A race is running. You will be in the next.".into()
            }
            (None, _) if lobby.options.is_lesson => "You have had your go at this test.".into(),
            _ if lobby.is_racing() && self.client.board.as_ref().is_some_and(|it| it.is_test) => {
                "The test is running.".into()
            }
            _ if lobby.is_racing() => "A race is running.".into(),
            (Some(_), _) if lobby.waiting().next().is_some() => "a admits everyone waiting.".into(),
            (_, Some(count)) => format!("It starts when {count} are in."),
            (Some(_), None) if lobby.options.is_lesson => {
                "Each starts when ready, or Enter starts all.".into()
            }
            (Some(_), None) => "Enter starts, once everyone is in.".into(),
            (None, None) => "Waiting for the host.".into(),
        }
    }

    fn options(&self) -> String {
        let lobby = &self.client.status.lobby;
        let handicap = match lobby.is_level {
            true => "Handicap: this race is level, and sets the targets.",
            false => "Handicap: each races their own best.",
        };
        let options = [
            (lobby.options.handicap && lobby.kind == WorkKind::Race, handicap),
            (lobby.options.overtime && lobby.kind == WorkKind::Race, "With overtime."),
            (lobby.options.is_lesson && !lobby.options.work_only, "Free play is allowed."),
            (lobby.options.leaders_only, "Only the leaders show."),
            (lobby.options.silent, "Silent."),
            (lobby.options.locked, "Locked."),
        ];
        options.into_iter().filter_map(|(is_on, words)| is_on.then_some(words)).join(" ")
    }

    fn text(&self, width: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        let say = |text: &str, style| match text {
            "" => Vec::new(),
            text => wrapped(text, width, style),
        };
        if let Some(name) = self.new_name {
            let field = Line::styled(name.after("New name: ", width), theme.strong(Tone::Cheer));
            return [vec![field], say(&self.suggestions(), theme.ink(Tone::Muted))].concat();
        }
        let mut lines = Vec::new();
        if let Some(HostStatus { code, other_addresses, warning, web, .. }) =
            &self.client.status.host
        {
            let others = match other_addresses.iter().join(", ") {
                none if none.is_empty() => none,
                others => format!("Or n for {others}."),
            };
            let [join, small_print] = match web {
                Some(link) => {
                    lines.extend(say(&format!("Open {}", link.address), theme.strong(Tone::Cheer)));
                    lines.extend(say(
                        &format!("PIN {}", link.spaced_pin()),
                        theme.strong(Tone::Cheer),
                    ));
                    ["Or", WebLink::WARNING].map(String::from)
                }
                None => ["Join with".into(), format!("Listening on {}.", code.address)],
            };
            lines.extend(say(&format!("{join}: reckon join {code}"), theme.strong(Tone::Plain)));
            lines.extend(say(format!("{small_print} {others}").trim_end(), theme.ink(Tone::Muted)));
            lines.extend(say(warning.as_deref().unwrap_or(""), theme.strong(Tone::Near)));
        }
        if self.client.status.lobby.options.is_lesson {
            lines.extend(say(self.work, theme.strong(Tone::Good)));
        }
        lines.extend(say(&self.next_step(), theme.strong(Tone::Accent)));
        lines.extend(say(&self.options(), theme.ink(Tone::Cheer)));
        lines
    }

    fn suggestions(&self) -> String {
        let picked = self.picked.and_then(|seat| self.client.status.lobby.member(seat));
        let likely = self.roster.zip(picked).map(|(roster, it)| roster.suggest(&it.player));
        match likely.unwrap_or_default().iter().join(", ") {
            none if none.is_empty() => "Their rounds are saved under this name.".into(),
            names => format!("Tab for: {names}"),
        }
    }

    /// What the host should know of a member, or failing that, whom they match in the history.
    fn remark(&self, member: &RoomMember) -> (String, Tone) {
        let is_host = Some(member.seat) == self.client.status.seat;
        let matched = if is_host { None } else { self.roster.map(|it| it.find(&member.player)) };
        let has_finished_test = self.client.has_finished_test(member);
        match (member.presence, self.client.activity_of(member), matched) {
            (Presence::Waiting, ..) => ("waiting".into(), Tone::Near),
            (Presence::Reconnecting, ..) => ("cut off".into(), Tone::Muted),
            _ if has_finished_test == Some(true) => ("done".into(), Tone::Good),
            _ if has_finished_test == Some(false) => ("working".into(), Tone::Accent),
            (_, Some(activity), _) => match activity.state {
                ActivityState::Working => (activity.to_string(), Tone::Accent),
                ActivityState::Stuck => (activity.to_string(), Tone::Bad),
                ActivityState::Finished => (activity.to_string(), Tone::Good),
                ActivityState::Stopped => (activity.to_string(), Tone::Muted),
            },
            (.., None) => (String::new(), Tone::Muted),
            (.., Some(None)) => ("new".into(), Tone::Near),
            (.., Some(Some(known))) if *known == member.player => ("✓".into(), Tone::Good),
            (.., Some(Some(known))) => (format!("✓ {known}"), Tone::Good),
        }
    }

    /// Gives how many did not fit.
    fn render_names(&self, area: Rect, buffer: &mut Buffer) -> usize {
        let (theme, members) = (self.theme, self.client.listed());
        let remarks = members.iter().map(|member| self.remark(member)).collect_vec();
        let names = members.iter().map(|member| member.player.to_string()).collect_vec();
        let room = usize::from(area.width).saturating_sub(PADDING);
        let remarks =
            remarks.into_iter().map(|(it, tone)| (fit(&it, room / 2), tone)).collect_vec();
        let widest_remark = remarks.iter().map(|(remark, _)| remark.width()).max().unwrap_or(0);
        let names = short_names(&names, room - widest_remark);
        let widths = names.iter().zip(&remarks).map(|(name, (it, _))| name.width() + it.width());
        let count = (usize::from(area.width) / (widths.max().unwrap_or(0) + PADDING)).max(1);
        let spots = columns(area, count, 0).flat_map(Rect::rows).collect_vec();
        let picked = members.iter().position(|member| Some(member.seat) == self.picked);
        let own = members.iter().position(|member| Some(member.seat) == self.client.status.seat);
        let shown = window(picked.or(own).unwrap_or(0), members.len(), spots.len());
        for (index, spot) in shown.clone().zip(spots) {
            let style =
                if Some(index) == own { theme.strong(Tone::Cheer) } else { theme.ink(Tone::Plain) };
            let pointer = if Some(index) == picked { '▸' } else { ' ' };
            let name = format!("{pointer} {} ", names[index]);
            let remark = Span::styled(&remarks[index].0, theme.ink(remarks[index].1));
            Line::from(vec![Span::styled(name, style), remark]).render(spot, buffer);
        }
        members.len() - shown.len()
    }
}

impl Widget for LobbyView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, status) = (self.theme, &self.client.status);
        let say = |text: &str, tone| Centred(wrapped(text, area.width, theme.strong(tone)));
        if let Some(why) = &status.closed {
            return say(&format!("You are out of the room: {why}."), Tone::Near)
                .render(area, buffer);
        } else if status.is_waiting {
            return say("Waiting for the host to let you in.", Tone::Accent).render(area, buffer);
        } else if status.work.is_none() {
            return say("Joining…", Tone::Plain).render(area, buffer);
        }
        let link = status.host.as_ref().and_then(|host| host.web.as_ref());
        let room = Size::new(area.width.saturating_sub(BESIDE_A_QR_CODE), area.height);
        // Once a class is at work, seeing everyone matters more than the QR code.
        let beside = (area.width.saturating_sub(2 * area.height) / BUSY_NAME) * area.height / 2;
        let needs_room =
            self.client.progress().is_some() && self.client.listed().len() > beside.into();
        let qr = match link {
            Some(link) if !needs_room => Qr::fitting(&link.to_string(), room, theme),
            _ => None,
        };
        let size = qr.as_ref().map_or(Size::ZERO, Qr::size);
        let [left, area] = Split::columns([Length(size.width), Fill(1)])
            .spacing(u16::from(qr.is_some()))
            .areas(area);
        qr.render(middle(left, size.width, size.height), buffer);

        let code = status.host.as_ref().map_or("READY".into(), |host| host.code.to_string());
        let big = link.map_or(code, WebLink::spaced_pin);
        let (lines, is_boxed) = (self.text(area.width), area.height >= BOXED_ROWS);
        let face = Face::fitting(&big, Rect { height: area.height / 3, ..area }, theme);
        let shows_big = is_boxed && (link.is_none() || area.height >= 2 * BOXED_ROWS);
        let gap = u16::from(is_boxed && self.client.listed().len() <= CROWD);
        let rows = [
            Length(if shows_big { face.map_or(0, |face| face.rows() + 1 + gap) } else { 0 }),
            Length((lines.len() as u16 + gap).min(area.height.saturating_sub(2))),
            Fill(1),
        ];
        let [top, text, names] = Split::rows(rows).areas(area);
        Headline::new(&big, [Tone::Cheer, Tone::Bad], theme).render(top, buffer);
        Centred(lines).render(text, buffer);
        let count = status.lobby.members.iter().filter(|member| member.is_in()).count();
        let title =
            [format!("Players: {count}")].into_iter().chain(self.client.progress()).join(" · ");
        let inner = match is_boxed {
            true => Panel::new(&title, theme).open(names, buffer),
            false => names,
        };
        if let hidden @ 1.. = self.render_names(inner, buffer) {
            let [_, edge] = Split::rows([Fill(1), Length(1)]).areas(names);
            let more = Line::styled(format!(" {hidden} more "), theme.ink(Tone::Muted));
            more.right_aligned()
                .render(Rect { width: edge.width.saturating_sub(1), ..edge }, buffer);
        }
    }
}
