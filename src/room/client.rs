//! One player's part in a room, which plain mode and the screens each show in their own way.

use std::sync::Arc;

use super::closed::Closed;
use super::handle::Room;
use super::message::WorkKind;
use super::news::{News, RaceStart, RoomStatus};
use crate::games::race::{ActivityState, Board, MissedQuestion, RoomMember, SoloActivity};
use crate::games::{Player, Round};
use crate::session::Work;

/// What a view must act on.
pub enum RoomEvent {
    /// A race has started. The view plays its round, and reports it to the room.
    Race(Box<RaceStart>),
    /// The view is to start the work, as a round that the player plays alone.
    Begin,
    /// The work has been set, or changed.
    Work(Arc<Work>),
    /// The board has changed.
    Board,
    /// The last event.
    Closed,
}

pub struct Client {
    pub room: Room,
    pub status: RoomStatus,
    /// The latest race that the player was in, or watched.
    pub board: Option<Board>,
    /// The work that the view was last told of.
    work: Option<Arc<Work>>,
    /// Whether the player has asked to start the work.
    wants_to_begin: bool,
}

impl Client {
    pub fn new(room: Room) -> Self {
        Self { room, status: RoomStatus::default(), board: None, work: None, wants_to_begin: false }
    }

    /// Catches up with the room as far as the next thing that the view must act on.
    pub fn next_event(&mut self) -> Option<RoomEvent> {
        self.status = self.room.status();
        if let Some(work) = &self.status.work
            && !self.work.as_ref().is_some_and(|known| Arc::ptr_eq(known, work))
        {
            self.work = Some(Arc::clone(work));
            return Some(RoomEvent::Work(Arc::clone(work)));
        }
        if std::mem::take(&mut self.wants_to_begin) {
            return Some(RoomEvent::Begin);
        }
        let event = self.room.news().map(|news| self.hear(news));
        if event.is_some() {
            // The status must never be older than the news.
            self.status = self.room.status();
        }
        if let Some(board) = &mut self.board {
            board.seat = self.status.seat;
            board.leaders_only = self.status.lobby.options.leaders_only;
        }
        event
    }

    fn hear(&mut self, news: News) -> RoomEvent {
        let is_podium = matches!(news, News::Podium(_));
        match news {
            News::Start(start) => {
                self.board = Some(Board { is_test: start.is_test, ..Board::default() });
                RoomEvent::Race(start.into())
            }
            News::Lanes(standings) | News::Podium(standings) => {
                if let Some(board) = &mut self.board {
                    board.standings = standings;
                    board.has_podium |= is_podium;
                }
                RoomEvent::Board
            }
            News::Begin => RoomEvent::Begin,
            News::Closed(_) => RoomEvent::Closed,
        }
    }

    pub fn is_host(&self) -> bool {
        self.room.is_host()
    }

    /// Those who are in the room, with any who are waiting first.
    pub fn listed(&self) -> Vec<&RoomMember> {
        let lobby = &self.status.lobby;
        lobby.waiting().chain(lobby.members.iter().filter(|member| member.is_in())).collect()
    }

    pub fn has_guests(&self) -> bool {
        self.listed().iter().any(|member| Some(member.seat) != self.status.seat)
    }

    pub fn most_missed(&self) -> &[MissedQuestion] {
        self.status.host.as_ref().map_or(&[], |host| &host.most_missed)
    }

    /// Whether the host's start would start anyone.
    pub fn can_start(&self) -> bool {
        let lobby = &self.status.lobby;
        let lane = |seat| self.board.as_ref()?.standings.of_seat(seat);
        let is_playing = |seat| lane(seat).is_some_and(|lane| lane.is_unfinished());
        // A test that is running takes those who have not sat it. A race takes nobody.
        let is_too_late =
            |seat| lobby.is_racing() && (lobby.sitters.is_empty() || lobby.sitters.contains(&seat));
        lobby.members.iter().any(|it| it.is_in() && !is_playing(it.seat) && !is_too_late(it.seat))
    }

    /// Whether a guest may start the work for themselves.
    pub fn can_begin(&self) -> bool {
        let RoomStatus { lobby, seat, closed, .. } = &self.status;
        let has_sat = seat.is_some_and(|seat| lobby.sitters.contains(&seat));
        lobby.options.is_lesson && !has_sat && closed.is_none() && !self.is_host()
    }

    /// Asks to start the work, which then comes as an event.
    pub fn begin(&mut self) {
        match self.status.lobby.kind {
            WorkKind::Test => self.room.sit_test(),
            WorkKind::Race | WorkKind::Alone => self.wants_to_begin = true,
        }
    }

    /// For the host: what a member is doing, unless no screen may say who is still playing.
    pub fn activity_of(&self, member: &RoomMember) -> Option<SoloActivity> {
        if self.status.lobby.options.leaders_only {
            return None;
        }
        self.status.host.as_ref()?.activities.get(&member.seat).copied()
    }

    /// For the host: whether a member has finished the test that is set. `None` if they have not
    /// started it, or no screen may say.
    pub fn has_finished_test(&self, member: &RoomMember) -> Option<bool> {
        let lobby = &self.status.lobby;
        if !self.is_host() || lobby.options.leaders_only || !lobby.sitters.contains(&member.seat) {
            return None;
        }
        Some(!self.board.as_ref()?.standings.of_player(&member.player)?.is_unfinished())
    }

    /// For the host: `12 working, 1 stuck, 3 done`, once anyone has begun.
    pub fn progress(&self) -> Option<String> {
        let activities = &self.status.host.as_ref()?.activities;
        if !self.status.lobby.sitters.is_empty() {
            return Some(self.board.as_ref()?.finished().0);
        }
        let states: Vec<_> =
            self.listed().iter().filter_map(|it| activities.get(&it.seat)).collect();
        let mut counts = Vec::new();
        for (state, word) in [
            (ActivityState::Working, "working"),
            (ActivityState::Stuck, "stuck"),
            (ActivityState::Finished, "done"),
        ] {
            match states.iter().filter(|activity| activity.state == state).count() {
                0 => {}
                count => counts.push(format!("{count} {word}")),
            }
        }
        (!counts.is_empty()).then(|| counts.join(", "))
    }

    /// What is wrong with the connection, in a few words.
    pub fn trouble(&self) -> Option<&'static str> {
        match &self.status.closed {
            Some(Closed::ByHost) => Some("The room has closed"),
            Some(Closed::Removed) => Some("The host removed you"),
            Some(_) => Some("The host has gone"),
            None => self.status.is_reconnecting.then_some("Reconnecting"),
        }
    }

    /// What the host was last known to have of the player's finished `round`, if that is not all.
    pub fn shortfall(&self, round: &Round) -> Option<String> {
        let board = self.board.as_ref().filter(|board| !board.has_own_result())?;
        let (heard, scored) = (board.own()?.figure, round.summary().figure());
        Some(match heard == scored {
            true => format!("You scored {scored}, but the host has not heard that you finished."),
            false => format!("You scored {scored}, but when last heard the host had {heard}."),
        })
    }

    /// What to ask before leaving, if that would cost anyone else something, or cost the player
    /// a result.
    pub fn question_on_leaving(&self) -> Option<&'static str> {
        let own = self.board.as_ref().and_then(Board::own);
        let is_unsent =
            own.is_some_and(|lane| lane.is_unfinished()) || self.room.has_unsent_rounds();
        if self.is_host() && self.has_guests() {
            Some("Close the room for everyone?")
        } else if is_unsent && self.status.is_reconnecting && self.status.closed.is_none() {
            Some("Leave? The host doesn't have your result yet.")
        } else {
            None
        }
    }
}

pub fn question_on_removing(name: &Player) -> String {
    format!("Remove {name}, and lock the room?")
}
