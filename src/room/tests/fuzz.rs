//! Whatever comes down the wire, nothing panics, nothing unprintable gets through, and nothing
//! changed on its way is believed. `PROPTEST_CASES` makes a longer run.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::client::{LOOPBACK, PATIENCE, hosting, joining, player, timing};
use crate::engine::text::printable;
use crate::engine::{Millis, Seed, Timed};
use crate::games::race::{Move, Race, SeatId};
use crate::room::code::Secret;
use crate::room::connection::Connection;
use crate::room::handshake::{self, HandshakeRefusal, HandshakeReply, Opening, Proof};
use crate::room::message::{Encoded, Hello, ToGuest, ToHost, decode};
use crate::room::news::{Inbox, News};
use crate::room::news_builder::NewsBuilder;
use crate::room::token::SeatToken;
use crate::testing::{any_input, seeded};

const SAMPLES: [&str; 21] = [
    r#"{"version":3,"share":[65,7]}"#,
    r#"{"share":[66,7]}"#,
    r#"{"refused":{"version":2}}"#,
    r#"{"player":"ACE","token":[1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6],"is_reconnecting":true,"race":"42"}"#,
    r#"{"pace":{"ranking_score":12.5,"time":60000}}"#,
    r#"{"move":["42",{"input":"840 line 19"}]}"#,
    r#"{"move":["42",{"clock":900}]}"#,
    r#"{"welcome":{"seat":1,"inputs":3}}"#,
    r#"{"lobby":{"members":[{"seat":1,"player":"ACE","presence":"here","races":1,"wins":1}],"options":{"handicap":false,"locked":true,"leaders_only":false,"starts_at":null,"overtime":false,"is_lesson":true,"work_only":true,"silent":false},"kind":"test","sitters":[1],"is_level":true,"racers":[1]}}"#,
    r#"{"earlier":["840 type 7","900 submit"]}"#,
    r#"{"start":{"format":{"game":"math","rules":{"seconds":40},"preset":null},"seed":"42","plays":true,"count_in":3000,"resume_at":1200}}"#,
    r#"{"lanes":[{"seat":0,"player":"ACE","status":{"disqualified":"paused"},"figure":2.0,"ranking_score":2.0,"time":900,"target":null,"percent":null}]}"#,
    r#"{"all_lanes":[]}"#,
    r#""podium""#,
    r#"{"work":{"task":{"game":{"game":"math","rules":{"max":12,"tables":[7,8]},"preset":"tables","drill":false,"secret":null,"words":null}},"seed":null}}"#,
    r#"{"work":{"task":{"stage":"first-sums"},"seed":"7"}}"#,
    r#""begin""#,
    r#""sit_test""#,
    r#"{"activity":{"playing":{"game":"storm"},"right":3,"tried":4,"state":"stuck"}}"#,
    r#"{"round_part":{"text":"{}","is_last":true}}"#,
    r#"{"goodbye":"removed"}"#,
];

/// Where to change some bytes, how many to take out, and what to put in.
type Edit = (Index, usize, Vec<u8>);

fn any_edit() -> impl Strategy<Value = Edit> {
    let awkward = ["\\u001b", "\\u202e", "\u{9b}", "-", "e308", "99999999999999999", "[", "\"", ""];
    let patch = prop_oneof![
        3 => select(awkward.to_vec()).prop_map(Vec::from),
        1 => "[0-9]".prop_map(Vec::from),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    (any::<Index>(), 0..3_usize, patch)
}

fn edited(bytes: &[u8], (place, length, patch): &Edit) -> Vec<u8> {
    let at = place.index(bytes.len());
    [&bytes[..at], patch, &bytes[bytes.len().min(at + length)..]].concat()
}

fn rewritten<M: Serialize + DeserializeOwned>(bytes: &[u8]) -> Option<Encoded> {
    decode::<M>(bytes).map(|message| Encoded::of(&message))
}

fn assert_printable(text: impl ToString) {
    assert_eq!(printable(&text.to_string()), text.to_string());
}

fn cases(usual: u32) -> ProptestConfig {
    let asked = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok());
    ProptestConfig { cases: asked.unwrap_or(usual), ..seeded() }
}

fn socket_pair() -> (TcpStream, TcpStream) {
    let listener = TcpListener::bind(LOOPBACK).unwrap();
    (TcpStream::connect(listener.local_addr().unwrap()).unwrap(), listener.accept().unwrap().0)
}

/// Passes on what `from` sends, with the `edit` made to its `nth` write, after which it hangs up.
fn tamper(mut from: &TcpStream, mut to: &TcpStream, nth: usize, edit: &Edit) {
    let mut bytes = [0; 4096];
    for write in 0..=nth {
        let Ok(count @ 1..) = from.read(&mut bytes) else { break };
        let bytes =
            if write == nth { edited(&bytes[..count], edit) } else { bytes[..count].into() };
        to.write_all(&bytes).ok();
    }
    to.shutdown(Shutdown::Write).ok();
}

#[test]
fn each_kind_of_message_is_written_as_it_always_was() {
    let kinds = [
        rewritten::<Opening>,
        rewritten::<HandshakeReply>,
        rewritten::<Hello>,
        rewritten::<ToHost>,
        rewritten::<ToGuest>,
    ];
    for sample in SAMPLES {
        let encoded = kinds.iter().find_map(|kind| kind(sample.as_bytes())).expect(sample);
        assert_eq!(encoded.bytes(), sample.as_bytes());
    }
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn moves_are_read_back_as_written(seed: u64, at: u64, input in any_input()) {
        let message = ToHost::Move(Seed(seed), Move::Input(Timed { at: Millis(at), input }));
        prop_assert_eq!(decode(Encoded::of(&message).bytes()), Some(message));
    }

    #[test]
    fn a_damaged_message_is_refused_or_harmless(
        sample in select(&SAMPLES[..]),
        edits in prop::collection::vec(any_edit(), 1..3),
    ) {
        let bytes = edits.iter().fold(Vec::from(sample), |bytes, edit| edited(&bytes, edit));
        if let Some(Hello { player, .. }) = decode(&bytes) {
            assert_printable(player);
        }
        if let Some(message) = decode::<ToHost>(&bytes) {
            let (mut race, seat) = (Race::default(), SeatId(0));
            race.add(seat, player("ACE"), hosting().work.race_format().unwrap().deal(Seed(42)).unwrap(), Millis::ZERO);
            match message {
                ToHost::Pace(pace) => race.handicap(|_| pace.into_iter().collect()),
                ToHost::Move(_, played) => race.play(seat, played, Millis(1000)),
                ToHost::Activity(activity) => assert_printable(activity),
                ToHost::SitTest | ToHost::RoundPart { .. } | ToHost::Leave => {}
            }
            for item in race.round(seat).unwrap().engine.log().iter() { assert_printable(item); }
            let lanes = Encoded::of(&ToGuest::Lanes(race.changes()));
            prop_assert!(decode::<ToGuest>(lanes.bytes()).is_some());
        }
        if let Some(message) = decode::<ToGuest>(&bytes) {
            let inbox = Arc::<Inbox>::default();
            let guest = joining("FDEQ-Q22B-2X".parse().unwrap(), "ACE").profile;
            let mut news = NewsBuilder::new(Arc::clone(&inbox), Some(guest.clone()));
            let resume = decode(SAMPLES[10].as_bytes()).unwrap();
            for item in [message, resume].into_iter().filter_map(|it| news.hear(it).err()) { assert_printable(item); }
            for it in inbox.status().lobby.members.iter() { assert_printable(&it.player); }
            for work in inbox.status().work.iter() { assert_printable(guest.name_of_work(work)); }
            for news in std::iter::from_fn(|| inbox.take_news()) {
                match news {
                    News::Lanes(lanes) => {
                        for lane in lanes.lanes() {
                            assert_printable(&lane.player);
                        }
                    }
                    News::Start(start) => {
                        for item in start.round.engine.log().iter() { assert_printable(item); }
                    }
                    _ => {}
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn what_is_changed_on_its_way_is_never_believed(
        is_from_guest: bool,
        nth in 0..3_usize,
        edit in any_edit(),
    ) {
        let ((guest, near), (far, host)) = (socket_pair(), socket_pair());
        let token = SeatToken::random().unwrap();
        let hello = Hello { player: player("Ada"), token, is_reconnecting: false, race: None };
        let (secret, said) = (Secret::new(7), "7 x 8 = 56".to_owned());
        let [guests_nth, hosts_nth] = if is_from_guest { [nth, 99] } else { [99, nth] };
        let heard = thread::scope(|scope| {
            scope.spawn(|| tamper(&near, &far, guests_nth, &edit));
            scope.spawn(|| tamper(&far, &near, hosts_nth, &edit));
            let by_host = scope.spawn(|| {
                let judge = |proof: Proof| proof.check().ok_or(HandshakeRefusal::WrongKey);
                let (greeting, mut reader, writer) =
                    handshake::as_host(Connection::new(host.into()), secret, timing(), judge).ok()?;
                assert_eq!(greeting, hello);
                let heard = reader.read::<String>().ok()?;
                writer.send(&Encoded::of(&said));
                Some(heard)
            });
            let ends = handshake::as_guest(Connection::new(guest.into()), secret, &hello, PATIENCE, timing());
            let by_guest = ends.ok().and_then(|(mut reader, writer)| {
                writer.send(&Encoded::of(&said));
                reader.read::<String>().ok()
            });
            [by_guest, by_host.join().unwrap()]
        });
        prop_assert!(heard.iter().flatten().all(|heard| *heard == said), "{:?}", heard);
    }
}
