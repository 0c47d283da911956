//! A room: its lobby, and one race after another. Nothing pauses, and nothing that comes over the
//! network ends the player's round.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::leaving::{LEAVE_A_ROUND, render_question};
use super::lobby::{LobbyView, listed};
use super::most_missed::MostMissed;
use super::view::{RaceView, RoomDetails};
use crate::class::Roster;
use crate::engine::{Input, Millis};
use crate::games::Round;
use crate::games::race::{MissedQuestion, RoomMember, SeatId};
use crate::room::{Closed, GuestRound, News, RaceStart, Room, RoomStatus};
use crate::session::{Archive, Later, Plan, label};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keypad::Typing;
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;
use crate::ui::screens::play::RoundDriver;
use crate::ui::widgets::name::NameField;

/// What is on show. Only the host chooses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RoomPage {
    Lobby,
    Race,
    /// One of the most missed questions, by its place among them.
    MostMissed(usize),
}

pub struct RoomScreen {
    pub(super) room: Room,
    pub(super) status: RoomStatus,
    pub(super) page: RoomPage,
    /// The latest race.
    pub(super) race: Option<RaceView>,
    /// A round to carry on, while the player's own copy of it is read from the history.
    resuming: Option<(RaceStart, Later<Option<Round>>)>,
    /// Where guests' rounds are kept. Only the host needs it.
    archive: Option<Archive>,
    pub(super) roster: Later<Roster>,
    pub(super) picked: Option<SeatId>,
    pub(super) new_name: Option<NameField>,
    /// Whether Esc has asked if the player means to leave.
    pub(super) is_leaving: bool,
    /// A browser's player stays in the room while they play other games.
    pub(super) keeps_seat: bool,
}

impl RoomScreen {
    pub fn new(room: Room, archive: Option<Archive>, cx: &Context) -> Self {
        room.wake_with(cx.jobs.waker());
        let archive = archive.filter(|_| room.is_host());
        let read_roster = |archive: Archive| cx.jobs.run(move |_| archive.roster());
        Self {
            room,
            status: RoomStatus::default(),
            page: RoomPage::Lobby,
            race: None,
            resuming: None,
            roster: archive.clone().map(read_roster).unwrap_or_default(),
            archive,
            picked: None,
            new_name: None,
            is_leaving: false,
            keeps_seat: false,
        }
    }

    pub fn of_a_browser(room: Room, cx: &Context) -> Self {
        Self { keeps_seat: true, ..Self::new(room, None, cx) }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.race.as_ref().is_some_and(RaceView::is_playing)
    }

    /// Whoever the host has picked, or the first in the lobby if they have gone.
    pub(super) fn picked(&self) -> Option<&RoomMember> {
        let listed = listed(&self.status);
        let picked = listed.iter().find(|member| Some(member.seat) == self.picked);
        picked.or(listed.first()).copied().filter(|_| self.room.is_host())
    }

    pub(super) fn most_missed(&self) -> &[MissedQuestion] {
        self.status.host.as_ref().map_or(&[], |host| &host.most_missed)
    }

    /// Brings the player's round up to now with any `input`, and lets the room know.
    pub(super) fn update(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        self.is_leaving &= input.is_none();
        if let Some(race) = &mut self.race {
            race.update(input, cx);
            race.round_begun().inspect(|round| self.room.report(round));
        }
        Go::Stay
    }

    fn refresh_status(&mut self, cx: &Context) {
        let before = std::mem::replace(&mut self.status, self.room.status());
        if let (None, Some(format)) = (before.format, self.status.format.clone()) {
            let room = self.room.clone();
            cx.jobs.run(move |profile| room.bring_pace(profile.pace(format.rules())));
        }
        // A name that is half typed must not go to whoever is picked next.
        if self.picked().map(|member| member.seat) != self.picked {
            (self.picked, self.new_name) = (self.picked().map(|member| member.seat), None);
        }
    }

    fn take_news(&mut self, cx: &mut Context) {
        loop {
            if let Some((mut start, stored)) = self.resuming.take_if(|(_, it)| it.get().is_some()) {
                let stored = stored.get().and_then(Option::as_ref);
                start.resume.take().into_iter().for_each(|it| it.apply(&mut start.round, stored));
                self.start(start, cx);
            }
            let Some(news) = self.resuming.is_none().then(|| self.room.news()).flatten() else {
                return;
            };
            match (news, &mut self.race) {
                (News::Start(start), _) if start.resume.is_some() => {
                    let seed = start.round.origin.seed;
                    let stored = cx.jobs.run(move |profile| profile.latest_race(seed));
                    self.resuming = Some((start, stored));
                }
                (News::Start(start), _) => self.start(start, cx),
                (News::Lanes(standings), Some(race)) => race.standings = standings,
                (News::Podium(standings), Some(race)) => {
                    (race.standings, race.has_podium) = (standings, true);
                }
                (News::Keep(round), _) => self.keep(round, cx),
                (News::Lanes(_) | News::Podium(_) | News::Closed(_), _) => {}
            }
        }
    }

    fn start(&mut self, RaceStart { round, go, plays, .. }: RaceStart, cx: &mut Context) {
        // A round is still in play only if the host has disqualified it.
        self.update(Some(Input::End), cx);
        let driver = RoundDriver::in_race(Plan::like(&round), round, cx.jobs.time_of(go), cx);
        self.race = Some(RaceView::new(driver, self.room.status().seat, plays));
        (self.page, self.new_name) = (RoomPage::Race, None);
    }

    fn keep(&self, round: GuestRound, cx: &mut Context) {
        if let Some(archive) = self.archive.clone() {
            cx.jobs.store(move |_| round.save(&archive));
        }
    }

    pub(super) fn leave(&mut self, cx: &mut Context) -> Go {
        self.quit(cx);
        Go::Back
    }

    pub(super) fn results(&mut self, cx: &mut Context) -> Go {
        self.quit(cx);
        let played = self.race.take().and_then(|race| race.driver.finished);
        played.map_or(Go::Back, |played| Go::Replace(Route::Results(played.into())))
    }

    /// What to ask before leaving, if that would cost the player or anyone else something.
    pub(super) fn question_on_leaving(&self) -> Option<&'static str> {
        let has_guests = listed(&self.status).iter().any(|it| Some(it.seat) != self.status.seat);
        let is_unsent = self.race.as_ref().is_some_and(|race| !race.has_own_result());
        if self.room.is_host() && has_guests {
            Some("Close the room for everyone?")
        } else if self.is_playing() {
            Some(LEAVE_A_ROUND)
        } else if is_unsent && self.status.is_reconnecting && self.status.closed.is_none() {
            Some("Leave? The host doesn't have your result yet.")
        } else {
            None
        }
    }

    /// What is wrong with the connection: in a few words, and then with what to do.
    fn trouble(&self) -> Option<(&'static str, String)> {
        let what = match &self.status.closed {
            Some(Closed::ByHost) => "The room has closed",
            Some(Closed::Removed) => "The host removed you",
            Some(_) => "The host has gone",
            None if self.status.is_reconnecting => "Reconnecting",
            None => return None,
        };
        let advice = match (self.status.closed.is_some(), self.is_playing()) {
            (true, _) => ". You can still finish your round.",
            (false, true) => "… Play on: every answer will count.",
            (false, false) => ", to give it to the host…",
        };
        Some((what, format!("{what}{advice}")))
    }

    /// The last thing in the heading, which is the last to be dropped from it.
    fn state(&self) -> Option<String> {
        let waiting = self.status.lobby.waiting().count();
        let race = self.race.as_ref().filter(|_| self.page == RoomPage::Race);
        match (self.trouble(), self.page) {
            (Some((what, _)), _) => race.map(|_| what.into()),
            _ if waiting > 0 => Some(format!("{waiting} waiting to come in")),
            (_, RoomPage::MostMissed(index)) => {
                Some(format!("Most missed, {} of {}", index + 1, self.most_missed().len()))
            }
            _ if race?.shows_podium() && !self.room.is_host() => {
                Some(match self.status.is_left_out() {
                    true => "A race is running".into(),
                    false => "Waiting for a rematch".into(),
                })
            }
            _ => race?.placing(),
        }
    }
}

impl Screen for RoomScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let player = self.status.me().map(|member| member.player.to_string());
        let game = self.status.format.as_ref().map(|format| {
            let (rules, origin) = (format.rules(), format.origin());
            format!("{} · {}", rules.kind().about().title, label(&cx.config, rules, &origin))
        });
        Heading::new("Race", [player, game, self.state()].into_iter().flatten())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (status, theme) = (&self.status, cx.theme);
        match (self.page, &self.race) {
            (RoomPage::MostMissed(index), _) => {
                let missed = self.most_missed().get(index);
                missed.map(|missed| MostMissed { missed, theme }).render(area, buffer);
            }
            (RoomPage::Race, Some(race)) => {
                let details = RoomDetails {
                    members: &status.lobby.members,
                    leaders_only: status.lobby.options.leaders_only,
                    trouble: self.trouble().map(|(_, in_full)| in_full),
                };
                race.render(details, area, buffer, cx);
            }
            _ => {
                let (roster, new_name) = (self.roster.get(), self.new_name.as_ref());
                LobbyView { status, roster, picked: self.picked, new_name, theme }
                    .render(area, buffer);
            }
        }
        if let Some(question) = self.question_on_leaving().filter(|_| self.is_leaving) {
            render_question(question, area, buffer, theme);
        }
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        match &mut self.new_name {
            Some(name) => name.push(c),
            None if self.page == RoomPage::Race => return self.update(Some(Input::Type(c)), cx),
            None => {}
        }
        Go::Stay
    }

    fn typing(&self, _cx: &Context) -> Option<Typing> {
        self.race.as_ref().filter(|race| race.is_playing() && !self.is_leaving)?.driver.typing()
    }

    fn spoken(&self, _cx: &Context) -> Vec<String> {
        match &self.race {
            Some(race) => race.spoken(),
            None => vec!["Waiting for the host to start a race.".into()],
        }
    }

    fn paste(&mut self, text: &str, _cx: &mut Context) -> Go {
        match (&mut self.new_name, &mut self.race) {
            (Some(name), _) => text.lines().take(1).flat_map(str::chars).for_each(|c| name.push(c)),
            (None, Some(race)) => race.driver.refuse_paste(),
            (None, None) => {}
        }
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        self.refresh_status(cx);
        self.take_news(cx);
        self.update(None, cx);
        self.is_leaving &= self.question_on_leaving().is_some();
        // A finished round that will never reach a podium goes to its own results.
        let is_finished = self.race.as_ref().is_some_and(|race| race.driver.finished.is_some());
        match &self.status.closed {
            Some(why) if is_finished && !self.status.has_standings => {
                cx.messages.show(format!("There is no podium: {why}."));
                self.results(cx)
            }
            Some(why)
                if !self.is_playing()
                    && (*why == Closed::Removed || !self.status.has_standings) =>
            {
                self.page = RoomPage::Lobby;
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn deadline(&self, _now: Millis) -> Option<Millis> {
        self.race.as_ref()?.deadline(None)
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn quit(&mut self, cx: &mut Context) {
        self.update(Some(Input::End), cx);
        if self.keeps_seat {
            return;
        }
        self.room.leave();
        let (room, archive) = (self.room.clone(), self.archive.clone());
        cx.jobs.store(move |_| {
            for round in room.close() {
                archive.iter().for_each(|archive| round.save(archive));
            }
        });
    }

    #[cfg(test)]
    fn round_in_play(&self) -> Option<&Round> {
        self.race.as_ref().filter(|race| race.is_playing()).map(RaceView::round)
    }

    fn least_rows(&self, width: u16) -> u16 {
        self.race.as_ref().map_or(0, |race| race.least_rows(width))
    }
}
