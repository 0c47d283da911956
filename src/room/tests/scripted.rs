//! What a [`Client`] makes of a room at a chosen moment, with no network behind it.

use super::client::player;
use crate::games::race::{
    ActivityState, Board, Lane, Presence, RoomMember, SeatId, SoloActivity, Status,
};
use crate::room::*;
use crate::testing::{round, sprint};

const NAMES: [&str; 3] = ["Ada", "Bea", "Cy"];

/// A guest's, or the host's, in a room of three. The first of them have `lanes` in a test.
fn client(is_host: bool, lanes: &[Status], change: impl FnOnce(&mut Lobby)) -> Client {
    let seats = || (0..).map(SeatId).zip(NAMES.map(player));
    let member =
        |(seat, player)| RoomMember { seat, player, presence: Presence::Here, races: 0, wins: 0 };
    let lane = |((seat, player), &status)| Lane { status, ..Lane::new(seat, player) };
    let sitters: Vec<_> = seats().take(lanes.len()).map(|(seat, _)| seat).collect();
    let mut lobby = Lobby {
        members: seats().map(member).collect(),
        racers: lanes.contains(&Status::Racing).then(|| sitters.clone()),
        sitters,
        ..Lobby::default()
    };
    change(&mut lobby);
    let host = is_host.then(|| HostStatus {
        code: "FDEQ-Q22B-2X".parse().unwrap(),
        class: None,
        other_addresses: Vec::new(),
        web: None,
        warning: None,
        most_missed: Vec::new(),
        activities: Default::default(),
    });
    let seat = (!is_host).then_some(SeatId(0));
    let status = RoomStatus { seat, lobby: lobby.into(), host, ..RoomStatus::default() };
    let mut client = Client::new(Room::scripted(status, Vec::new()));
    client.board =
        Some(Board { standings: seats().zip(lanes).map(lane).collect(), ..Board::default() });
    client.next_event();
    client
}

#[test]
fn the_host_can_start_only_those_who_are_in_and_have_not_sat_the_test() {
    use Status::{Finished, Racing};
    assert!(client(true, &[Racing], |_| {}).can_start());
    assert!(!client(true, &[Racing, Finished, Finished], |_| {}).can_start());
    let cy_goes = |lobby: &mut Lobby| lobby.members[2].presence = Presence::Gone;
    assert!(!client(true, &[Racing, Racing], cy_goes).can_start());
    // A race takes no latecomers.
    assert!(!client(true, &[Racing], |lobby| lobby.sitters.clear()).can_start());
}

#[test]
fn a_guest_may_begin_in_a_lesson_that_is_open_unless_they_have_sat_its_test() {
    let lesson = |is_host, lanes| client(is_host, lanes, |lobby| lobby.options.is_lesson = true);
    let mut guest = lesson(false, &[]);
    assert!(guest.can_begin());
    guest.status.closed = Some(Closed::ByHost);
    assert!(!guest.can_begin());
    assert!(!lesson(false, &[Status::Finished]).can_begin());
    assert!(!lesson(true, &[]).can_begin());
    assert!(!client(false, &[], |_| {}).can_begin());
}

#[test]
fn only_the_host_sees_who_has_finished_a_test_and_not_with_leaders_only() {
    let marks = |is_host, change: fn(&mut Lobby)| {
        let client = client(is_host, &[Status::Racing, Status::Finished], change);
        client.listed().into_iter().map(|it| client.has_finished_test(it)).collect::<Vec<_>>()
    };
    assert_eq!(marks(true, |_| {}), [Some(false), Some(true), None]);
    assert_eq!(marks(false, |_| {}), [None; 3]);
    assert_eq!(marks(true, |lobby| lobby.options.leaders_only = true), [None; 3]);
    assert_eq!(marks(true, |lobby| lobby.sitters.clear()), [None; 3]);
}

#[test]
fn the_host_is_told_how_many_are_working_stuck_and_done() {
    use ActivityState::{Stuck, Working};
    let sitting = client(true, &[Status::Racing, Status::Finished], |_| {});
    assert_eq!(sitting.progress().unwrap(), "Finished: 1 of 2");

    let mut lesson = client(true, &[], |_| {});
    assert_eq!(lesson.progress(), None);
    for (seat, state) in (0..).zip([Working, Stuck, Working]) {
        let mut activity = SoloActivity::of(&round(sprint("", &[])));
        activity.state = state;
        lesson.status.host.as_mut().unwrap().activities.insert(SeatId(seat), activity);
    }
    assert_eq!(lesson.progress().unwrap(), "2 working, 1 stuck");
}

#[test]
fn leaving_is_questioned_only_if_it_closes_the_room_or_loses_a_result() {
    let question = |status, is_reconnecting, closed| {
        let mut guest = client(false, &[status], |_| {});
        (guest.status.is_reconnecting, guest.status.closed) = (is_reconnecting, closed);
        guest.question_on_leaving()
    };
    let unsent = Some("Leave? The host doesn't have your result yet.");
    assert_eq!(question(Status::Racing, true, None), unsent);
    assert_eq!(question(Status::Racing, false, None), None);
    assert_eq!(question(Status::Finished, true, None), None);
    assert_eq!(question(Status::Racing, true, Some(Closed::HostGone)), None);

    let closing = Some("Close the room for everyone?");
    assert_eq!(client(true, &[], |_| {}).question_on_leaving(), closing);
    assert_eq!(client(true, &[], |lobby| lobby.members.clear()).question_on_leaving(), None);
}
