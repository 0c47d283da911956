//! Whatever comes down the wire, nothing panics and nothing unprintable gets through.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::client::{hosting, player};
use crate::engine::text::printable;
use crate::engine::{Millis, Seed, Timed};
use crate::games::race::{Allowances, Move, Race};
use crate::room::message::{Encoded, Handshake, Hello, Reply, ToGuest, ToHost, decode};
use crate::room::news::{News, NewsBuilder, Tell};
use crate::testing::{any_input, seeded};

const SAMPLES: [&str; 11] = [
    r#"{"version":1,"secret":12345}"#,
    r#"{"player":"ACE"}"#,
    r#"{"pace":{"merit":12.5,"time":60000}}"#,
    r#"{"move":["42",{"input":"840 line 19"}]}"#,
    r#"{"move":["42",{"clock":900}]}"#,
    r#"{"welcome":{"player":"ACE 2","game":"math","rules":{"max":12,"tables":[7,8]}}}"#,
    r#"{"refused":{"version":1}}"#,
    r#"{"lobby":{"members":[{"player":"ACE","present":true,"tally":{"races":1,"wins":1,"points":3}}],"handicap":false,"racing":true,"starts_at":null}}"#,
    r#"{"start":{"seed":"42","count_in":3000,"seat":1}}"#,
    r#"{"lanes":[{"seat":0,"player":"ACE","status":{"disqualified":"ahead"},"figure":2.0,"merit":2.0,"time":900,"target":null,"percent":null}]}"#,
    r#""podium""#,
];

/// A real message with a few bytes swapped for awkward ones.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let awkward = ["\\u001b", "\\u202e", "\u{9b}", "-", "e308", "99999999999999999", "[", "\"", ""];
    let patch = prop_oneof![
        4 => select(awkward.to_vec()).prop_map(Vec::from),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, patch), 1..3);
    (select(&SAMPLES[..]), edits).prop_map(|(sample, edits)| {
        let mut line = Vec::from(sample);
        for (place, length, patch) in edits {
            let at = place.index(line.len());
            line.splice(at..line.len().min(at + length), patch);
        }
        line
    })
}

fn rewritten<M: Serialize + DeserializeOwned>(line: &[u8]) -> Option<Encoded> {
    decode::<M>(line).map(|message| Encoded::of(&message))
}

fn assert_printable(text: String) {
    assert_eq!(printable(&text), text);
}

#[test]
fn each_kind_of_message_is_written_as_it_always_was() {
    let kinds = [
        rewritten::<Handshake>,
        rewritten::<Hello>,
        rewritten::<ToHost>,
        rewritten::<Reply>,
        rewritten::<ToGuest>,
    ];
    for sample in SAMPLES {
        let line = kinds.iter().find_map(|kind| kind(sample.as_bytes())).expect(sample);
        assert_eq!(line.bytes(), format!("{sample}\n").as_bytes());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn moves_are_read_back_as_written(seed: u64, at: u64, input in any_input()) {
        let message = ToHost::Move(Seed(seed), Move::Input(Timed { at: Millis(at), input }));
        prop_assert_eq!(decode(Encoded::of(&message).bytes()), Some(message));
    }

    #[test]
    fn a_damaged_line_is_refused_or_harmless(line in damaged()) {
        if let Some(Hello { player }) = decode(&line) {
            assert_printable(player.to_string());
        }
        if let Some(Reply::Welcome { player, rules, .. }) = decode(&line) {
            let refusal = hosting().format.rules().clone().with(&rules).err();
            assert_printable(format!("{player}{}", refusal.map(|it| it.message).unwrap_or_default()));
        }
        if let Some(message) = decode::<ToHost>(&line) {
            let round = hosting().format.deal(Seed(42)).unwrap();
            let mut race = Race::new(&round, vec![player("ACE")], Allowances::default());
            match message {
                ToHost::Pace(pace) => race.handicap(|_| pace),
                ToHost::Move(_, played) => race.play(0, played, Millis(1000)),
            }
            race.round(0).unwrap().engine.log().iter().map(Timed::to_string).for_each(assert_printable);
            let lanes = ToGuest::Lanes(race.changes());
            prop_assert!(decode::<ToGuest>(Encoded::of(&lanes).bytes()).is_some());
        }
        if let Some(message) = decode(&line) {
            let tell: Tell = Box::new(|news| match news {
                News::Joined(player) => assert_printable(player.to_string()),
                News::Lanes(lanes) => lanes.lanes().iter().for_each(|it| assert_printable(it.player.to_string())),
                _ => {}
            });
            NewsBuilder::enter(hosting().format, None, &tell).hear(message, &tell).ok();
        }
    }
}
