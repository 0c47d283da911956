//! What a room puts in the host's history, and reads from it. Nothing here waits on the disk.
//!
//! Only guests' rounds are saved here. Players in the host's process save their own.

use itertools::Itertools;

use super::state::{Server, ServerCommand};
use crate::games::race::{Lane, SeatId};
use crate::games::{Player, Recording, Round};
use crate::room::client_id::ClientId;
use crate::room::limits::MAX_ROUND_BYTES;
use crate::room::message::{ToGuest, decode};
use crate::session::GuestAutosave;

impl Server {
    fn is_guest(&self, seat: SeatId) -> bool {
        self.tokens.values().contains(&seat)
    }

    fn start_autosave(&self, seat: SeatId, round: &Round, in_race: bool) -> Option<GuestAutosave> {
        let (name, own_name) = (&self.members.get(seat)?.player, self.members.own_name(seat)?);
        self.is_guest(seat).then(|| self.history.autosave(name, own_name, round, in_race))
    }

    /// Keeps a file of the round that a guest has just been dealt in the latest race.
    pub(super) fn start_keeping(&mut self, seat: SeatId) {
        if let Some(live) = self.races.last()
            && let Some(round) = live.race.round(seat)
            && let Some(autosave) = self.start_autosave(seat, round, true)
        {
            self.autosaves.insert((live.number, seat), autosave);
        }
    }

    /// Saves a guest's finished round, once, unless it was disqualified.
    pub(super) fn finish_keeping(&mut self, index: usize, lane: &Lane) {
        let live = &self.races[index];
        let Some(autosave) = self.autosaves.remove(&(live.number, lane.seat)) else { return };
        match live.race.round(lane.seat) {
            Some(round) if lane.counts() => self.history.save(autosave, round.clone()),
            _ => self.history.discard(autosave),
        }
    }

    /// Saves a round that a guest played alone, once its last part has come.
    pub(super) fn receive_round_part(&mut self, id: ClientId, text: &str, is_last: bool) {
        let Some(client) = self.clients.get_mut(&id) else { return };
        if client.round_so_far.len() <= MAX_ROUND_BYTES {
            client.round_so_far.push_str(text);
        }
        let (Some(seat), true) = (client.seat, is_last) else { return };
        let text = std::mem::take(&mut client.round_so_far);
        client.outlet.send(&ToGuest::RoundReceived);
        if self.handed_in.get(&seat) != Some(&text)
            && self.members.get(seat).is_some_and(|member| member.is_in())
            && let Some(recording) = decode::<Recording>(text.as_bytes())
            && let Ok(replay) = recording.replay()
            && let Some(autosave) = self.start_autosave(seat, replay.finished(), false)
        {
            self.history.save(autosave, replay.finished().clone());
            self.handed_in.insert(seat, text);
        }
    }

    /// Sends for the best that the history has under a member's name.
    pub(super) fn look_up_pace(&mut self, seat: SeatId) {
        if let (Some(member), Some(format)) = (self.members.get(seat), &self.format) {
            let commands = self.commands.clone();
            self.history.pace(&member.player, format.clone(), move |pace| {
                commands.send(ServerCommand::PaceOnRecord(seat, pace)).ok();
            });
        }
    }

    /// Gives a member who has been renamed the rounds that they played here, and their new record.
    pub(super) fn follow_renaming(&mut self, seat: SeatId, old: &Player, new: &Player) {
        for ((_, owner), autosave) in &self.autosaves {
            if *owner == seat {
                autosave.rename(new.clone());
            }
        }
        let is_guest = self.is_guest(seat);
        self.history.move_rounds(seat, old, new, is_guest);
        self.look_up_pace(seat);
    }
}
