//! What the host can do.

use std::net::Ipv4Addr;

use itertools::Itertools;

use super::client::*;
use super::relay::Link;
use crate::games::race::Presence;
use crate::room::host::show_next_address;
use crate::room::listener::Listener;
use crate::room::news::Inbox;
use crate::room::*;

fn wins(status: &RoomStatus) -> Vec<usize> {
    status.lobby.members.iter().map(|member| member.wins).collect()
}

#[test]
fn a_guest_removed_in_mid_race_leaves_the_lanes_and_can_come_back_only_if_admitted() {
    let mum = TestClient::host(Hosting { player: Some(player("Mum")), ..starting_at(3) });
    let (ada, rude) = (mum.guest("Ada"), mum.guest("Rude"));
    rude.answer(&mut rude.start(), 1);
    mum.room.remove(mum.finds("Mum", Presence::Here));
    mum.room.remove(mum.finds("Rude", Presence::Here));
    assert_eq!(rude.closed(), Closed::Removed);

    let ruder = TestClient::join(mum.joining("Ruder"));
    let seat = mum.finds("Ruder", Presence::Waiting);
    mum.race(0);
    ada.race(1);
    assert_eq!(board(&ada.podium()), ["Mum 2 finished", "Ada 1 finished"]);
    let lobby = ada.room.status().lobby;
    assert!(lobby.options.locked && lobby.members.len() == 2);
    assert!(ruder.status(|status| status.is_waiting).lobby.members.is_empty());
    mum.room.remove(seat);
    assert_eq!(ruder.closed(), Closed::NotAdmitted);

    let sorry = TestClient::join(mum.joining("Sorry"));
    mum.finds("Sorry", Presence::Waiting);
    mum.say("admit");
    assert_eq!(sorry.name(), "Sorry");
}

#[test]
fn a_guest_removed_while_cut_off_stops_reconnecting_but_any_other_passes_the_lock() {
    let teacher = TestClient::host(hosting());
    let relay = teacher.relay();
    let [ada, rude] = ["Ada", "Rude"].map(|it| TestClient::enter(via(&relay, teacher.joining(it))));
    relay.set(Link::Cut);
    teacher.room.remove(teacher.finds("Rude", Presence::Reconnecting));
    ada.status(|status| status.is_reconnecting);
    relay.set(Link::Up);
    assert_eq!(rude.closed(), Closed::Removed);
    ada.status(|status| !status.is_reconnecting && status.lobby.options.locked);
}

#[test]
fn removing_the_winner_amends_the_podium_and_the_wins() {
    let teacher = TestClient::host(starting_at(2));
    let (ada, rude) = (teacher.guest("Ada"), teacher.guest("Rude"));
    ada.race(1);
    rude.race(0);
    ada.podium();
    teacher.room.remove(teacher.finds("Rude", Presence::Here));
    assert_eq!(board(&ada.sees("Ada 1 finished")), ["Ada 1 finished"]);
    assert_eq!(wins(&ada.room.status()), [1]);
}

#[test]
fn a_new_name_shows_everywhere_and_is_the_one_that_the_round_is_kept_under() {
    let teacher = TestClient::host(starting_at(2));
    let (ada, _bea) = (teacher.guest("xX_ada_Xx"), teacher.guest("Bea"));
    let (mut start, seat) = (ada.start(), teacher.finds("xX_ada_Xx", Presence::Here));
    teacher.room.rename(seat, player("bea"));
    let warning = teacher.wait(|room| room.status().host?.warning);
    assert_eq!(warning, "Someone in the room is already called bea.");
    teacher.room.rename(seat, player("Ada L"));
    ada.sees("Ada L 0 racing");
    ada.finds("Ada L", Presence::Here);
    ada.answer(&mut start, 2);
    assert_eq!(teacher.kept().player, player("Ada L"));
}

#[test]
fn the_host_goes_on_without_a_player_whose_late_result_amends_the_podium() {
    let teacher = TestClient::host(starting_at(2));
    let relay = teacher.relay();
    let (ada, bea) = (TestClient::enter(via(&relay, teacher.joining("Ada"))), teacher.guest("Bea"));
    let mut start = ada.start();
    relay.set(Link::Cut);
    ada.answer(&mut start, 2);
    bea.race(1);
    bea.sees("Bea 1 finished");
    teacher.finds("Ada", Presence::Reconnecting);
    teacher.say("go on");
    let podium = bea.podium();
    assert_eq!(podium.awaited().iter().map(|it| &it.player).collect_vec(), [&player("Ada")]);
    assert_eq!(wins(&bea.room.status()), [0, 1]);

    relay.set(Link::Up);
    for screen in [&teacher, &ada, &bea] {
        assert_eq!(board(&screen.sees("Ada 2 finished")), ["Ada 2 finished", "Bea 1 finished"]);
        assert_eq!(wins(&screen.room.status()), [1, 0]);
    }
    let missed = &teacher.room.status().host.unwrap().most_missed[0];
    assert_eq!((missed.missed_by, missed.tried_by), (1, 2));
}

#[test]
fn a_rematch_leaves_a_round_in_play_alone_and_its_result_still_counts() {
    let teacher = TestClient::host(starting_at(2));
    let (slow, quick) = (teacher.guest("Slow"), teacher.guest("Quick"));
    let mut start = slow.start();
    quick.race(1);
    teacher.kept();
    teacher.say("go on");
    teacher.say("start");
    quick.race(0);
    assert_eq!(board(&quick.podium()), ["Quick 2 finished"]);
    teacher.kept();
    slow.answer(&mut start, 2);
    assert_eq!(teacher.kept().player, player("Slow"));
    teacher.status(|status| wins(status) == [1, 1]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_host_goes_round_its_addresses_and_keeps_listening_on_each() {
    let status = TestClient::host(hosting()).room.status();
    let inbox = Inbox::default();
    inbox.update(|own| *own = RoomStatus { closed: None, ..status });
    let mut listener = Listener::new(1, |_| ());
    // Only on Linux is all of 127.x.x.x this machine's.
    let addresses = [2, 3].map(|last| Ipv4Addr::new(127, 0, 0, last).into());
    let shown = [(); 3].map(|()| {
        show_next_address(&mut listener, &inbox, addresses.into());
        let host = inbox.status().host.unwrap();
        (host.code, host.other_addresses)
    });
    assert_eq!([shown[0].0, shown[1].0].map(|code| code.address.ip()), addresses);
    assert_eq!((&shown[2], &shown[0].1[..]), (&shown[0], &addresses[1..]));
    assert!(shown.iter().all(|(it, _)| std::net::TcpStream::connect(it.address).is_ok()));
    listener.shut();
}
