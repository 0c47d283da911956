//! Secrets that were known, and dailies that were set aside.

use jiff::civil::date;

use super::tests::{self, request, session, start};
use super::*;
use crate::engine::{Input, Millis};
use crate::games::{GameKind, NoRecord, Round};

/// The word is `skirt` on the 25th.
fn daily(session: &Session, day: i8) -> Round {
    let plan = tests::daily(session, GameKind::Word, None, date(2026, 12, day));
    session.profile.start(&plan).unwrap()
}

/// Makes an input each second, leaves, and says why that set no record.
fn play(session: &Session, mut round: Round, inputs: &[Input]) -> Option<NoRecord> {
    let mut now = Millis::ZERO;
    for input in inputs {
        now = now + Millis(1000);
        round.engine.update(now, Some(input.clone()));
    }
    round.leave(now + Millis(500));
    session.profile.save(&round, false).unwrap().standing.no_record()
}

fn guess(word: &str) -> [Input; 1] {
    [Input::line(word)]
}

#[test]
fn a_daily_played_in_three_sittings_is_one_game_on_one_clock() {
    let (session, _folder) = session("");
    let paused = [Input::line("react"), Input::Pause, Input::Resume, Input::Type('s')];
    assert_eq!(play(&session, daily(&session, 25), &paused), Some(NoRecord::Unfinished));
    assert!(!daily(&session, 26).was_played());
    assert_eq!(daily(&session, 25).engine.entry(), "s");
    play(&session, daily(&session, 25), &[Input::Clear, Input::line("short"), Input::Pause]);
    assert_eq!(play(&session, daily(&session, 25), &guess("skirt")), None);

    let games: Vec<_> = session.archive.games().map(Result::unwrap).collect();
    let [game] = &games[..] else { panic!("{games:?}") };
    assert_eq!((game.summary.answers, game.summary.elapsed), (3, Millis(3500 + 3000 + 1000)));
    assert_eq!(session.archive.load(game).unwrap().replay.finished().summary(), game.summary);
    assert_eq!(session.profile.statistics(None).unwrap().progress.win_rate, Some(1.0));
}

#[test]
fn giving_up_shows_the_word_and_so_it_counts_no_more() {
    let (session, _folder) = session("");
    play(&session, daily(&session, 25), &guess("react"));
    assert_eq!(play(&session, daily(&session, 25), &[Input::End]), Some(NoRecord::Abandoned));
    assert_eq!(
        session.archive.find(&GameRef::Last).unwrap().replay.finished().closing()[0],
        "The word was skirt."
    );
    assert_eq!(play(&session, daily(&session, 25), &guess("skirt")), Some(NoRecord::Familiar));
    assert_eq!(session.profile.statistics(None).unwrap().sets, []);
}

#[test]
fn a_second_terminal_neither_loses_nor_gains_by_the_firsts_guesses() {
    let (session, _folder) = session("");
    let other_terminal = daily(&session, 25);
    play(&session, daily(&session, 25), &guess("shirt"));
    assert_eq!(play(&session, other_terminal, &guess("skirt")), Some(NoRecord::Familiar));
    assert_eq!(session.archive.games().count(), 1);
}

#[test]
fn a_secret_set_by_hand_counts_for_nothing() {
    let (session, _folder) = session("");
    let request = Request { secret: Some("crane".into()), ..request(GameKind::Word, None, "") };
    let round = start(&session, &request);
    assert_eq!(play(&session, round.clone(), &guess("crane")), Some(NoRecord::Known));
    assert_eq!(session.profile.targets(&round).records.best, None);
    assert_eq!(session.profile.statistics(None).unwrap().sets, []);
}
