//! A host or a guest, driven as a front end would drive it.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use itertools::Itertools;

use crate::engine::{Input, Seed};
use crate::games::race::{Lane, RaceFormat, Standings};
use crate::games::{GameKind, Mode, Player, Round};
use crate::room::*;
use crate::testing::changes;

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(20);

pub const LOOPBACK: (Ipv4Addr, u16) = (Ipv4Addr::LOCALHOST, 0);

pub fn player(name: &str) -> Player {
    name.parse().unwrap()
}

pub fn timing() -> Timing {
    Timing {
        count_in: Duration::ZERO,
        joining: PATIENCE,
        wrong_guess: Duration::from_millis(10),
        batch: Duration::from_millis(5),
        ..Timing::default()
    }
}

/// A host who watches a race of two questions.
pub fn hosting() -> Hosting {
    let rules = GameKind::Sprint.defaults().with(&changes("questions = 2\nmax = 12")).unwrap();
    Hosting {
        format: RaceFormat::new(rules, Mode::Seeded).unwrap(),
        seed: Seed(42),
        player: None,
        listen: Some(LOOPBACK.into()),
        starts_at: None,
        handicap: false,
        timing: timing(),
    }
}

pub fn joining(host: &Host, name: &str) -> Joining {
    Joining { code: host.code(), address: None, player: player(name), timing: timing() }
}

pub fn via(address: SocketAddr, joining: Joining) -> Joining {
    Joining { address: Some(address.to_string()), ..joining }
}

pub fn board(standings: &Standings) -> Vec<String> {
    let row = |lane: &Lane| format!("{} {} {}", lane.player, lane.figure, lane.status);
    standings.lanes().iter().map(row).collect()
}

pub struct TestClient {
    pub outbox: Outbox,
    pub news: Receiver<News>,
}

impl TestClient {
    pub fn host(hosting: Hosting) -> (Self, Host) {
        let (post, news) = mpsc::channel();
        let (outbox, host) = host(hosting, move |news| drop(post.send(news))).unwrap();
        (Self { outbox, news }, host)
    }

    pub fn join(joining: Joining) -> Self {
        let (post, news) = mpsc::channel();
        Self { outbox: join(joining, move |news| drop(post.send(news))), news }
    }

    /// A guest who has been let in.
    pub fn guest(joining: Joining) -> Self {
        let guest = Self::join(joining);
        guest.name();
        guest
    }

    pub fn until<T>(&self, mut wanted: impl FnMut(News) -> Option<T>) -> T {
        std::iter::repeat_with(|| self.news.recv_timeout(PATIENCE).unwrap())
            .find_map(&mut wanted)
            .unwrap()
    }

    pub fn name(&self) -> String {
        match self.until(Some) {
            News::Entered { player, .. } => player.unwrap().to_string(),
            other => panic!("{other:?}"),
        }
    }

    pub fn lobby(&self, wanted: impl Fn(&Lobby) -> bool) -> Lobby {
        self.until(|news| if let News::Lobby(it) = news { Some(it).filter(&wanted) } else { None })
    }

    pub fn start(&self) -> RaceStart {
        self.until(|news| if let News::Start(start) = news { Some(start) } else { None })
    }

    /// Waits for the lanes to have `row` among them.
    pub fn sees(&self, row: &str) {
        let has_row = |lanes: &Standings| board(lanes).iter().contains(&row.to_owned());
        self.until(|news| matches!(news, News::Lanes(lanes) if has_row(&lanes)).then_some(()));
    }

    pub fn podium(&self) -> Standings {
        self.until(|news| if let News::Podium(podium) = news { Some(podium) } else { None })
    }

    pub fn kept(&self) -> (Player, Round) {
        self.until(|news| match news {
            News::Keep { player, round } => Some((player, round)),
            _ => None,
        })
    }

    pub fn closed(&self) -> Closed {
        self.until(|news| if let News::Closed(why) = news { Some(why) } else { None })
    }

    /// Types the right answer to each of the next `count` questions.
    pub fn answer(&mut self, RaceStart { round, go, .. }: &mut RaceStart, count: usize) {
        for _ in 0..count {
            let answer = round.turns().pop().unwrap().question.answer_text();
            for input in answer.chars().map(Input::Type).chain([Input::Submit]) {
                round.engine.update(go.elapsed().into(), Some(input));
                self.outbox.report(round);
            }
        }
    }

    /// Plays the next race through, with `misses` wrong answers first.
    pub fn race(&mut self, misses: usize) -> Round {
        let mut start = self.start();
        for _ in 0..misses {
            start.round.engine.update(start.go.elapsed().into(), Some(Input::line("99999")));
        }
        self.answer(&mut start, 2);
        start.round
    }
}
