//! A host or a guest, driven as a front end would drive it.

use std::cell::Cell;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::relay::Relay;
use crate::config::Config;
use crate::engine::{Input, Seed};
use crate::games::race::{Lane, Presence, SeatId, Standings};
use crate::games::{GameKind, Player, Round};
use crate::room::client_id::{Admission, LocalPlayer};
use crate::room::limits::Timing;
use crate::room::*;
use crate::session::tests::{request, session};
use crate::session::{Request, Session, Work};
use crate::store::History;

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub const LOOPBACK: (Ipv4Addr, u16) = (Ipv4Addr::LOCALHOST, 0);

/// Tests share one process, and macOS gives it 256 open files. So those that open dozens of sockets
/// take turns.
pub fn many_sockets() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn player(name: &str) -> Player {
    name.parse().unwrap()
}

/// Nothing times out, and nothing waits long.
pub fn timing() -> Timing {
    Timing {
        count_in: Duration::ZERO,
        joining: PATIENCE,
        retry: Duration::from_millis(10),
        batch: Duration::from_millis(5),
        silence: 2 * PATIENCE,
        patience: 2 * PATIENCE,
        ..Timing::default()
    }
}

/// A computer with no history.
fn homeless() -> Session {
    Session::new(Config::default(), History::in_folder(None), None, false)
}

pub fn work(game: GameKind, rules: &str) -> Work {
    let request = Request { seed: Some(Seed(42)), ..request(game, None, rules) };
    Work::of_game(&request, &homeless().plan(&request).unwrap()).unwrap()
}

pub fn joining(code: Code, name: &str) -> Joining {
    Joining { timing: timing(), ..Joining::new(code, player(name), &homeless().archive) }
}

/// A host who watches a race of two questions, with no countdown.
pub fn hosting() -> Hosting {
    Hosting {
        work: work(GameKind::Sprint, "questions = 2\nseconds = 'off'\nmax = 12"),
        class: None,
        archive: homeless().archive,
        player: None,
        listen: Some(LOOPBACK.into()),
        options: RoomOptions::default(),
        timing: timing(),
    }
}

pub fn starting_at(count: usize) -> Hosting {
    Hosting {
        options: RoomOptions { starts_at: Some(count), ..RoomOptions::default() },
        ..hosting()
    }
}

pub fn via(relay: &Relay, joining: Joining) -> Joining {
    Joining { address: Some(relay.address.to_string()), ..joining }
}

pub fn board(standings: &Standings) -> Vec<String> {
    let row = |lane: &Lane| format!("{} {} {}", lane.player, lane.figure, lane.status);
    standings.lanes().iter().map(row).collect()
}

pub struct TestClient {
    pub room: Room,
    woken: Receiver<()>,
    /// A host's history.
    pub home: Option<(Session, TempDir)>,
    /// How many of the rounds in it have been looked at.
    seen: Cell<usize>,
}

/// A round in the host's history.
#[derive(Debug)]
pub struct Kept {
    pub player: Player,
    pub round: Round,
}

impl TestClient {
    fn new(room: Room) -> Self {
        let (wake, woken) = mpsc::channel();
        room.wake_with(move || _ = wake.send(()));
        Self { room, woken, home: None, seen: Cell::new(0) }
    }

    pub fn host(hosting: Hosting) -> Self {
        let home = session("");
        let room =
            Room::host(Hosting { archive: home.0.archive.clone(), ..hosting }, None).unwrap();
        Self { home: Some(home), ..Self::new(room) }
    }

    /// Gives one of the host's commands.
    pub fn say(&self, word: &str) {
        HostCommand::read(word).unwrap().0.run(&self.room);
    }

    /// Oldest first.
    pub fn history(&self) -> Vec<Kept> {
        let archive = &self.home.as_ref().unwrap().0.archive;
        let mut kept = Vec::new();
        for row in archive.games().map(Result::unwrap) {
            let round = archive.load(&row).unwrap().replay.finished().clone();
            kept.insert(0, Kept { player: player(&row.player), round });
        }
        kept
    }

    /// Closes the room, and gives the rounds that were kept and have not been looked at.
    pub fn close(&self) -> Vec<Kept> {
        self.room.close();
        self.history().split_off(self.seen.get())
    }

    pub fn join(joining: Joining) -> Self {
        Self::new(Room::join(joining))
    }

    /// A guest who has been let in.
    pub fn enter(joining: Joining) -> Self {
        let guest = Self::join(joining);
        guest.name();
        guest
    }

    pub fn code(&self) -> Code {
        self.room.status().host.unwrap().code
    }

    pub fn address(&self) -> SocketAddr {
        self.code().address
    }

    pub fn relay(&self) -> Relay {
        Relay::to(self.address(), Duration::ZERO, 4096)
    }

    pub fn joining(&self, name: &str) -> Joining {
        joining(self.code(), name)
    }

    pub fn guest(&self, name: &str) -> Self {
        Self::enter(self.joining(name))
    }

    pub fn local(&self, name: &str, needs_admitting: bool) -> Self {
        let admission = if needs_admitting { Admission::ByHost } else { Admission::UnlessLocked };
        let local = LocalPlayer { player: player(name), admission };
        Self::new(self.room.join_locally(local).unwrap())
    }

    #[track_caller]
    pub fn wait<T>(&self, mut look: impl FnMut(&Room) -> Option<T>) -> T {
        loop {
            if let Some(found) = look(&self.room) {
                return found;
            }
            assert!(self.woken.recv_timeout(PATIENCE).is_ok(), "{:?}", self.room.status());
        }
    }

    #[track_caller]
    pub fn status(&self, wanted: impl Fn(&RoomStatus) -> bool) -> RoomStatus {
        self.wait(|room| Some(room.status()).filter(&wanted))
    }

    #[track_caller]
    pub fn until<T>(&self, mut wanted: impl FnMut(News) -> Option<T>) -> T {
        self.wait(|room| std::iter::from_fn(|| room.news()).find_map(&mut wanted))
    }

    #[track_caller]
    pub fn name(&self) -> String {
        self.wait(|room| Some(room.status().me()?.player.to_string()))
    }

    /// The seat of the member called `name`, once they are as `wanted`.
    #[track_caller]
    pub fn finds(&self, name: &str, wanted: Presence) -> SeatId {
        self.wait(|room| {
            let mut members = room.status().lobby.members.clone().into_iter();
            Some(members.find(|it| it.player == player(name) && it.presence == wanted)?.seat)
        })
    }

    #[track_caller]
    pub fn start(&self) -> RaceStart {
        self.until(|news| if let News::Start(start) = news { Some(start) } else { None })
    }

    /// Waits for the lanes to have `row` among them.
    #[track_caller]
    pub fn sees(&self, row: &str) -> Standings {
        self.until(|news| match news {
            News::Lanes(lanes) if board(&lanes).iter().any(|it| it == row) => Some(lanes),
            _ => None,
        })
    }

    #[track_caller]
    pub fn podium(&self) -> Standings {
        self.until(|news| if let News::Podium(podium) = news { Some(podium) } else { None })
    }

    #[track_caller]
    pub fn kept(&self) -> Kept {
        let (archive, deadline) =
            (&self.home.as_ref().unwrap().0.archive, Instant::now() + PATIENCE);
        let index = self.seen.replace(self.seen.get() + 1);
        while archive.games().count() <= index {
            assert!(Instant::now() < deadline);
            std::thread::sleep(Duration::from_millis(5));
        }
        self.history().swap_remove(index)
    }

    #[track_caller]
    pub fn closed(&self) -> Closed {
        self.wait(|room| room.status().closed)
    }

    /// Types the right answer to each of the next `count` questions.
    pub fn answer(&self, RaceStart { round, go, .. }: &mut RaceStart, count: usize) {
        for _ in 0..count {
            let answer = round.turns().pop().unwrap().question.answer_text();
            for input in answer.chars().map(Input::Type).chain([Input::Submit]) {
                round.engine.update(go.elapsed().into(), Some(input));
                self.room.report(round);
            }
        }
    }

    /// Plays the next race through, with `misses` wrong answers first.
    #[track_caller]
    pub fn race(&self, misses: usize) -> Round {
        let mut start = self.start();
        for _ in 0..misses {
            start.round.engine.update(start.go.elapsed().into(), Some(Input::line("99999")));
        }
        self.answer(&mut start, 2);
        start.round
    }
}
