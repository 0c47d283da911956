//! Showing a room's client on screen: its lobby, and one race after another. A race never pauses,
//! and nothing that comes over the network ends the player's round in it.
//!
//! Work that is played alone, and a browser's other games, are screens above this one. It goes on
//! following the room beneath them, and calls the player back when the host starts something.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::leaving::{LEAVE_A_ROUND, render_question};
use super::lobby::LobbyView;
use super::most_missed::MostMissed;
use super::view::{RaceView, RoomDetails};
use crate::class::Roster;
use crate::engine::{Input, Millis};
use crate::games::ladder::Climb;
use crate::games::race::{Board, Presence, RoomMember, SeatId};
use crate::room::{
    COMMANDS, Client, Closed, HostCommand, RaceStart, Room, RoomEvent, RoomPage, WorkKind,
};
use crate::session::{Archive, Later, Plan, Request, read_ladder};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::keypad::Typing;
use crate::ui::keys::Key;
use crate::ui::route::{Go, HelpTopic, Route};
use crate::ui::screen::{Keyed, Screen};
use crate::ui::screens::play::RoundDriver;
use crate::ui::widgets::name::NameField;

/// What the screen is waiting to be told.
pub(super) enum RoomQuestion {
    /// The picked player's new name.
    NewName(NameField),
    /// Whether the player means to leave.
    Leave,
    /// Whether the host is sure, and what to do if so.
    Confirm(String, Box<dyn FnOnce(&Room)>),
}

pub struct RoomScreen {
    pub(super) client: Client,
    pub(super) page: RoomPage,
    /// The player's round in the race that the client has the board of.
    pub(super) race: Option<RaceView>,
    /// The work, in words.
    work: String,
    /// What the work was when the latest race started.
    raced: String,
    /// Which of the most missed questions is on show.
    pub(super) missed: usize,
    pub(super) roster: Later<Roster>,
    /// The player's stars, on their way to the results of a stage that is the work.
    climb: Later<Option<Climb>>,
    pub(super) picked: Option<SeatId>,
    pub(super) asking: Option<RoomQuestion>,
    /// Whether a round of the work is to start as soon as this screen is on top.
    begins: bool,
    /// A browser's player stays in the room while they play other games.
    pub(super) is_browser: bool,
    /// Whether a browser has yet to be shown its first screen.
    is_arriving: bool,
    /// Whether the browser was last known to be kept to the work.
    was_work_only: bool,
}

impl RoomScreen {
    /// A browser has no `archive`.
    pub fn new(room: Room, archive: Option<Archive>, cx: &mut Context) -> Self {
        room.wake_with(cx.jobs.waker());
        cx.room = Some(room.clone());
        let is_browser = archive.is_none();
        let roster = match archive {
            Some(archive) if room.is_host() => cx.jobs.run(move |_| archive.roster()),
            _ => Later::default(),
        };
        Self {
            client: Client::new(room),
            page: RoomPage::Lobby,
            race: None,
            work: String::new(),
            raced: String::new(),
            missed: 0,
            roster,
            climb: Later::default(),
            picked: None,
            asking: None,
            begins: false,
            is_browser,
            is_arriving: is_browser,
            was_work_only: false,
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.race.as_ref().is_some_and(RaceView::is_playing)
    }

    /// The latest race, if its page is on show.
    pub(super) fn race_on_show(&self) -> Option<(&RaceView, &Board)> {
        let race = self.race.as_ref().zip(self.client.board.as_ref());
        if self.page == RoomPage::Standings { race } else { None }
    }

    /// Whoever the host has picked, or the first guest in the lobby if they have gone.
    pub(super) fn picked(&self) -> Option<&RoomMember> {
        let guests = self.pickable();
        let picked = guests.iter().find(|member| Some(member.seat) == self.picked);
        picked.or(guests.first()).copied()
    }

    pub(super) fn pickable(&self) -> Vec<&RoomMember> {
        let mut guests = if self.client.is_host() { self.client.listed() } else { Vec::new() };
        guests.retain(|member| Some(member.seat) != self.client.status.seat);
        guests
    }

    /// Brings the player's round up to now with any `input`, and lets the room know.
    pub(super) fn update(&mut self, input: Option<Input>, cx: &mut Context) -> Go {
        if let (Some(race), Some(board)) = (&mut self.race, &self.client.board) {
            if input.is_some() {
                self.asking = None;
            }
            race.update(input, board, cx);
            if let Some(round) = race.round_begun() {
                self.client.room.report(round);
            }
        }
        Go::Stay
    }

    /// Takes in all that has happened in the room, and gives whether the player is wanted here.
    fn follow(&mut self, cx: &mut Context) -> bool {
        let mut is_wanted = false;
        while let Some(event) = self.client.next_event() {
            let (status, is_host) = (&self.client.status, self.client.is_host());
            match event {
                RoomEvent::Race(start) => {
                    is_wanted |= start.plays;
                    self.start(*start, cx);
                }
                RoomEvent::Begin => {
                    self.begins = status.seat.is_some() && !self.is_playing();
                    is_wanted |= self.begins;
                }
                RoomEvent::Work(work) => {
                    self.work = cx.jobs.name_of_work(&work);
                    is_wanted |= !is_host && (status.lobby.options.work_only || !self.is_browser);
                    if !self.is_playing() {
                        self.page = RoomPage::Lobby;
                    }
                }
                RoomEvent::Board | RoomEvent::Closed => {}
            }
        }
        cx.messages.sounds.is_silenced = self.client.status.lobby.options.silent;
        let work_only = self.is_browser && self.client.status.lobby.options.work_only;
        is_wanted |= work_only && !self.was_work_only;
        self.was_work_only = work_only;
        // What was asked about one player must not go to whoever is picked next.
        let picked = self.picked().map(|member| member.seat);
        if std::mem::replace(&mut self.picked, picked) != picked {
            self.asking.take_if(|asking| !matches!(asking, RoomQuestion::Leave));
        }
        is_wanted
    }

    fn start(&mut self, RaceStart { round, go, plays, .. }: RaceStart, cx: &mut Context) {
        // A round is still in play only if the host has disqualified it.
        self.update(Some(Input::End), cx);
        // While pupils start a test one by one, the host's screen goes on showing how to join.
        let is_gathering = !plays
            && self.client.is_host()
            && self.client.status.lobby.options.is_lesson
            && self.client.can_start();
        let page = if is_gathering { self.page } else { RoomPage::Standings };
        let driver = RoundDriver::in_race(Plan::like(&round), round, cx.jobs.time_of(go), cx);
        self.race = self.client.board.as_ref().map(|board| RaceView::new(driver, plays, board, cx));
        self.raced.clone_from(&self.work);
        (self.page, self.asking, self.begins, self.missed) = (page, None, false, 0);
    }

    pub(super) fn leave(&mut self, cx: &mut Context) -> Go {
        if self.is_browser {
            return self.update(Some(Input::End), cx);
        }
        self.quit(cx);
        Go::Back
    }

    pub(super) fn results(&mut self, cx: &mut Context) -> Go {
        self.quit(cx);
        let played = self.race.take().and_then(|race| race.driver.finished);
        played.map_or(Go::Back, |played| Go::Replace(Route::Results(played.into())))
    }

    pub(super) fn question_on_leaving(&self) -> Option<&'static str> {
        match self.client.is_host() && self.client.has_guests() {
            false if self.is_playing() => Some(LEAVE_A_ROUND),
            _ => self.client.question_on_leaving(),
        }
    }

    /// What is wrong with the connection, and what to do about it.
    fn trouble(&self, race: &RaceView) -> Option<String> {
        let (what, is_closed) = (self.client.trouble()?, self.client.status.closed.is_some());
        Some(match (is_closed, race.is_playing()) {
            (true, true) => format!("{what}. You can still finish your round."),
            (false, true) => format!("{what}… Play on: answers count once the host has them."),
            (true, false) => format!("{what}."),
            (false, false) => {
                let shortfall = self.client.shortfall(race.round()).unwrap_or_default();
                format!("{shortfall}\n\n{what}… Stay, and the rest will be sent.")
            }
        })
    }

    /// The last thing in the heading, which is the last to be dropped from it.
    fn state(&self) -> Option<String> {
        let (status, race) = (&self.client.status, self.race_on_show());
        let waiting = status.lobby.waiting().count();
        if let Some(what) = self.client.trouble() {
            return race.is_some().then(|| what.into());
        } else if waiting > 0 {
            return Some(format!("{waiting} waiting to come in"));
        } else if self.page == RoomPage::MostMissed {
            let count = self.client.most_missed().len();
            return Some(format!("Most missed, {} of {count}", self.missed + 1));
        }
        let (race, board) = race?;
        if !race.shows_podium() || self.client.is_host() || board.is_test {
            return race.placing(board);
        }
        Some(
            if status.is_left_out() { "A race is running" } else { "Waiting for a rematch" }.into(),
        )
    }
}

impl Screen for RoomScreen {
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        let (status, race) = (&self.client.status, self.race_on_show());
        let title = match (race, status.lobby.kind) {
            (Some((_, board)), _) if board.is_test => "Test",
            (None, _) if status.lobby.options.is_lesson => "Lesson",
            (None, WorkKind::Test) => "Test",
            (None, WorkKind::Alone) => "Room",
            _ => "Race",
        };
        let class = status.host.as_ref().and_then(|host| Some(host.class.as_ref()?.to_string()));
        let player = status.me().map(|member| member.player.to_string());
        // A lesson's lobby has the work in its body.
        let work = match race {
            Some(_) => Some(self.raced.clone()),
            None if status.lobby.options.is_lesson || status.work.is_none() => None,
            None => Some(self.work.clone()),
        };
        Heading::new(title, [class, player, work, self.state()].into_iter().flatten())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, cx: &Context) {
        let (client, theme) = (&self.client, cx.theme);
        let missed = client.most_missed().get(self.missed);
        if let Some((race, board)) = self.race_on_show() {
            let (members, trouble) = (&client.status.lobby.members, self.trouble(race));
            let details = RoomDetails { members, trouble };
            race.render(board, details, area, buffer, cx);
        } else if let (RoomPage::MostMissed, Some(missed)) = (self.page, missed) {
            MostMissed { missed, theme }.render(area, buffer);
        } else {
            let new_name = match &self.asking {
                Some(RoomQuestion::NewName(name)) => Some(name),
                _ => None,
            };
            let (work, roster, picked) = (&self.work, self.roster.get(), self.picked);
            LobbyView { client, work, roster, picked, new_name, taps: &cx.taps, theme }
                .render(area, buffer);
        }
        let question = match &self.asking {
            Some(RoomQuestion::Leave) => self.question_on_leaving(),
            Some(RoomQuestion::Confirm(question, _)) => Some(question.as_str()),
            Some(RoomQuestion::NewName(_)) | None => None,
        };
        if let Some(question) = question {
            render_question(question, area, buffer, theme);
        }
    }

    fn help(&self, _cx: &Context) -> HelpTopic {
        let offered = COMMANDS.iter().filter(|it| (it.is_offered)(&self.client));
        let line = |command: &HostCommand| {
            let key = command.key.map_or(Key::Enter, Key::Char).name();
            format!("{key} ({}) {}.", command.word, command.help)
        };
        let mut keys = self.hints();
        keys.retain(|hint| COMMANDS.iter().all(|command| command.word != hint.label));
        HelpTopic { text: offered.map(line).collect::<Vec<_>>().join("\n"), keys }
    }

    fn type_char(&mut self, c: char, cx: &mut Context) -> Go {
        let is_racing = self.page == RoomPage::Standings && self.is_playing();
        match &mut self.asking {
            Some(RoomQuestion::NewName(name)) => name.push(c),
            Some(RoomQuestion::Confirm(..)) => {}
            _ if is_racing => return self.update(Some(Input::Type(c)), cx),
            _ => {}
        }
        Go::Stay
    }

    fn typing(&self, _cx: &Context) -> Option<Typing> {
        let (race, _) = self.race_on_show()?;
        if race.is_playing() && self.asking.is_none() { race.driver.typing() } else { None }
    }

    fn spoken(&self, _cx: &Context) -> Vec<String> {
        match self.race_on_show() {
            Some((race, board)) => race.spoken(board),
            None if self.client.can_begin() => vec![format!("Ready to start {}.", self.work)],
            None if self.client.status.lobby.options.is_lesson && !self.client.is_host() => {
                vec!["You have had your go at this test.".into()]
            }
            None => vec!["Waiting for the host to start.".into()],
        }
    }

    fn paste(&mut self, text: &str, _cx: &mut Context) -> Go {
        match (&mut self.asking, &mut self.race) {
            (Some(RoomQuestion::NewName(name)), _) => {
                for c in text.lines().take(1).flat_map(str::chars) {
                    name.push(c);
                }
            }
            (_, Some(race)) => race.driver.refuse_paste(),
            (_, None) => {}
        }
        Go::Stay
    }

    fn advance(&mut self, cx: &mut Context) -> Go {
        self.follow(cx);
        // A race that a browser never finished would keep its player's name from another device.
        let has_gone = self.client.status.me().is_some_and(|me| me.presence == Presence::Gone);
        self.update((has_gone && self.is_browser).then_some(Input::End), cx);
        if matches!(self.asking, Some(RoomQuestion::Leave)) && self.question_on_leaving().is_none()
        {
            self.asking = None;
        }
        let status = &self.client.status;
        let is_arriving = std::mem::take(&mut self.is_arriving);
        if std::mem::take(&mut self.begins)
            && let Some(work) = &status.work
        {
            let plan = cx.jobs.plan_of_work(work);
            (self.page, cx.climb) = (RoomPage::Lobby, None);
            if plan.as_ref().is_ok_and(|plan| plan.stage().is_some()) {
                self.climb = cx.jobs.run(|profile| {
                    let mut climb = profile.climb_to_play(read_ladder(None).ok()?);
                    climb.is_held = true;
                    Some(climb)
                });
            }
            return cx.play(Go::Open, plan);
        }
        if is_arriving && !status.lobby.options.is_lesson && self.race.is_none() {
            return Go::Open(Route::Title(Request::default()));
        }
        let Some(why) = &status.closed else { return Go::Stay };
        // The menu that the player came from asks which.
        if matches!(why, Closed::WhichName(_)) {
            return self.leave(cx);
        }
        // A finished round that will never reach a podium goes to its own results.
        if let Some(finished) = self.race.as_ref().and_then(|race| race.driver.finished.as_ref())
            && !status.has_standings
        {
            let shortfall = self.client.shortfall(&finished.round).unwrap_or_default();
            cx.messages.show(format!("There is no podium: {why}. {shortfall}"));
            return self.results(cx);
        }
        if !self.is_playing() && (*why == Closed::Removed || !status.has_standings) {
            self.page = RoomPage::Lobby;
        }
        Go::Stay
    }

    fn advance_beneath(&mut self, cx: &mut Context) -> bool {
        if let Some(climb) = self.climb.get().cloned() {
            (cx.climb, self.climb) = (climb, Later::default());
        }
        let is_wanted = self.follow(cx);
        if is_wanted && self.page == RoomPage::Lobby && !self.begins {
            cx.messages.show("The host has set the work. Your answers so far are kept.".into());
        }
        is_wanted
    }

    fn deadline(&self, _now: Millis) -> Option<Millis> {
        self.race.as_ref()?.deadline(None)
    }

    fn can_pause(&self) -> bool {
        self.is_browser && !self.is_playing()
    }

    fn quit(&mut self, cx: &mut Context) {
        self.update(Some(Input::End), cx);
        (cx.room, cx.messages.sounds.is_silenced) = (None, false);
        if !self.is_browser {
            let room = self.client.room.clone();
            room.leave();
            cx.jobs.store(move |_| room.close());
        }
    }

    #[cfg(test)]
    fn round_in_play(&self) -> Option<&crate::games::Round> {
        self.race.as_ref().filter(|race| race.is_playing()).map(RaceView::round)
    }

    fn least_rows(&self, width: u16) -> u16 {
        self.race.as_ref().map_or(0, |race| race.least_rows(width))
    }
}
