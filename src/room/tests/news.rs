//! What each of the host's messages is news of, and where it stops being believed.

use std::sync::mpsc;
use std::time::Instant;

use itertools::Itertools;

use super::client::{hosting, player};
use crate::engine::{Millis, Seed};
use crate::games::race::{Allowances, Lane, MAX_PLAYERS, Member, Race};
use crate::room::limits::MAX_COUNT_IN;
use crate::room::message::{Lobby, ToGuest};
use crate::room::news::{Closed, News, NewsBuilder, Tell};

/// What `ME` is told of `messages`, after entering.
fn heard(messages: impl IntoIterator<Item = ToGuest>) -> Result<Vec<News>, Closed> {
    let (sender, news) = mpsc::channel();
    let tell: Tell = Box::new(move |news| sender.send(news).unwrap());
    let mut news_builder = NewsBuilder::enter(hosting().format, Some(player("ME")), &tell);
    messages.into_iter().try_for_each(|message| news_builder.hear(message, &tell))?;
    Ok(news.try_iter().skip(1).collect())
}

fn lobby(names: &[&str]) -> ToGuest {
    let member =
        |name: &&str| Member { player: player(name), present: true, tally: <_>::default() };
    ToGuest::Lobby(Lobby { members: names.iter().map(member).collect(), ..Lobby::default() })
}

fn start(count_in: u64) -> ToGuest {
    ToGuest::Start { seed: Seed(1), count_in: Millis(count_in), seat: None }
}

fn lane(seat: usize) -> ToGuest {
    let round = hosting().format.deal(Seed(1)).unwrap();
    let lane = Race::new(&round, vec![player("A")], Allowances::default()).changes().remove(0);
    ToGuest::Lanes(vec![Lane { seat, ..lane }])
}

#[test]
fn others_are_announced_once_as_they_come_and_go() {
    let news = heard([lobby(&["A", "ME"]), lobby(&["A", "ME", "B"]), lobby(&["ME", "B"])]);
    let told = news.unwrap().into_iter().filter_map(|news| match news {
        News::Joined(player) => Some(format!("{player} joined")),
        News::Left(player) => Some(format!("{player} left")),
        _ => None,
    });
    assert_eq!(told.collect_vec(), ["A joined", "B joined", "A left"]);
}

#[test]
fn a_race_starts_after_its_count_in() {
    let earliest = Instant::now() + MAX_COUNT_IN;
    let news = heard([start(10_000)]).unwrap();
    assert!(matches!(&news[..], [News::Start(start)] if start.go >= earliest), "{news:?}");
}

#[test]
fn the_podium_has_the_lanes_of_the_latest_race() {
    let news = heard([lane(2), start(0), lane(0), lane(1), ToGuest::Podium]).unwrap();
    let Some(News::Podium(standings)) = news.last() else { panic!("{news:?}") };
    assert_eq!(standings.lanes().iter().map(|lane| lane.seat).collect_vec(), [0, 1]);
}

#[test]
fn removal_or_a_message_past_a_limit_closes_the_room() {
    assert_eq!(heard([ToGuest::Removed]).err(), Some(Closed::Removed));
    for (last_allowed, too_much) in [
        (lobby(&["A"; MAX_PLAYERS]), lobby(&["A"; MAX_PLAYERS + 1])),
        (start(10_000), start(10_001)),
        (lane(MAX_PLAYERS - 1), lane(MAX_PLAYERS)),
    ] {
        assert_eq!(heard([last_allowed]).err(), None);
        assert_eq!(heard([too_much]).err(), Some(Closed::Garbled));
    }
}
