//! Setting the work, starting it, and following those who play it alone.

use std::time::Instant;

use itertools::Itertools;

use super::state::Server;
use crate::games::race::{ActivityState, SeatId, SoloActivity};
use crate::room::message::{ToGuest, WorkKind};
use crate::session::Work;

impl Server {
    /// A race that is running keeps its rules.
    pub(super) fn set_work(&mut self, mut work: Work) {
        self.format = work.race_format();
        self.next_seed = work.seed;
        // Guests must not learn a race's seed before it starts. In a lesson they may play it alone.
        if self.format.as_ref().is_some_and(|it| it.is_test() || !self.options.is_lesson) {
            work.seed = None;
        }
        self.options.overtime |= work.asks_for_overtime;
        self.work = work;
        for live in &mut self.races {
            live.is_of_the_work = false;
        }
        self.clear_activities();
        self.members.forget_paces();
        for seat in self.members.iter().map(|member| member.seat).collect_vec() {
            self.look_up_pace(seat);
        }
    }

    /// In a class's room, work that the host sets is all that there is to play.
    pub(in crate::room) fn change_work(&mut self, work: Work) {
        if self.inbox.status().host.is_some_and(|host| host.class.is_some()) {
            self.keep_to_the_work();
        }
        self.set_work(work);
        self.send_lobby();
        self.tell_everyone(&ToGuest::Work(self.work.clone()));
    }

    pub(in crate::room) fn keep_to_the_work(&mut self) {
        (self.options.is_lesson, self.options.work_only) = (true, true);
    }

    /// Starts everyone together. A test that some have started takes in the rest, and is sat again
    /// only when there are none.
    pub(in crate::room) fn start(&mut self) {
        let mut seats = self.free_seats();
        if self.kind() == WorkKind::Alone {
            if !self.is_racing() {
                self.clear_activities();
                self.tell_everyone(&ToGuest::Begin);
            }
        } else if self.sitting().is_some() && seats.iter().any(|&seat| !self.has_sat(seat)) {
            seats.retain(|&seat| !self.has_sat(seat));
            self.seat_in_latest_race(&seats);
        } else {
            self.start_race(&seats);
        }
    }

    /// Starts the test for one player, unless they have had their go.
    pub(super) fn sit_test(&mut self, seat: SeatId) {
        let is_open = self.kind() == WorkKind::Test && self.options.is_lesson;
        if is_open && self.free_seats().contains(&seat) && !self.has_sat(seat) {
            match self.sitting() {
                Some(_) => self.seat_in_latest_race(&[seat]),
                None => self.start_race(&[seat]),
            }
        }
    }

    pub(super) fn note_activity(&mut self, seat: SeatId, activity: SoloActivity) {
        // A round that was stopped to make way for new work says nothing of that work.
        if activity.state != ActivityState::Stopped || self.activities.contains_key(&seat) {
            self.activities.insert(seat, (activity, Instant::now()));
            self.activities_changed = true;
        }
    }

    pub(super) fn clear_activities(&mut self) {
        self.activities.clear();
        self.activities_changed = true;
    }

    /// Marks those who have long given no answer as stuck, and says when next to look.
    pub(super) fn find_the_stuck(&mut self, now: Instant) -> Option<Instant> {
        let mut next = Vec::new();
        for (activity, since) in self.activities.values_mut() {
            if activity.state == ActivityState::Working && activity.asks_questions() {
                let due = *since + self.timing.stuck;
                if due <= now {
                    (activity.state, self.activities_changed) = (ActivityState::Stuck, true);
                } else {
                    next.push(due);
                }
            }
        }
        next.into_iter().min()
    }

    pub(super) fn send_activities(&mut self) {
        self.activities_changed = false;
        let activities = self.activities.iter().map(|(&seat, &(it, _))| (seat, it)).collect();
        self.inbox.update_host(|host| host.activities = activities);
    }
}
