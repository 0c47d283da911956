//! Hosting and joining a race, a line at a time.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::console::Console;
use super::play::play_watched;
use crate::games::Round;
use crate::games::race::Standings;
use crate::room::{Closed, Lobby, News, RaceStart, Room};
use crate::session::{Plan, SAVE_PATIENCE, Session};
use crate::stderr::note;

/// How often the news is looked at while a line is awaited.
const GLANCE: Duration = Duration::from_millis(25);

struct Attendance<'a> {
    console: Console,
    session: &'a Session,
    room: &'a Room,
    lobby: Lobby,
    /// Whether the race starts by itself, and is the only one.
    is_single: bool,
    plays: bool,
    has_raced: bool,
    is_racing: bool,
}

/// Stays in the room until it closes or the player leaves.
pub fn race(session: &Session, room: &Room, is_single: bool) -> io::Result<ExitCode> {
    let (console, (lobby, plays, has_raced, is_racing)) = (Console::open()?, Default::default());
    let mut attendance =
        Attendance { console, session, room, lobby, is_single, plays, has_raced, is_racing };
    let attended = attendance.attend();
    room.close(&session.waiting(SAVE_PATIENCE).archive);
    session.profile.notes.take().iter().for_each(note);
    attended.map(|()| attendance.console.status())
}

impl Attendance<'_> {
    fn attend(&mut self) -> io::Result<()> {
        // A player whose input has run out still hears how the race ends.
        while !self.console.is_stopped() && (self.is_racing || !self.console.is_closed()) {
            match self.room.news() {
                Some(News::Closed(why)) => return self.part(why),
                Some(News::Podium(standings)) => {
                    self.announce(&standings)?;
                    if self.is_single {
                        break;
                    }
                }
                Some(news) => self.hear(news)?,
                None => self.wait(Instant::now() + GLANCE)?,
            }
        }
        Ok(())
    }

    fn hear(&mut self, news: News) -> io::Result<()> {
        match news {
            News::Entered { player, format } => {
                self.greet()?;
                self.plays = player.is_some();
                let asked = self.session.profile.known_player();
                if let Some(player) = player {
                    self.room.bring_pace(&self.session.profile, format.rules());
                    if asked.is_some_and(|asked| asked != player) {
                        note(format!("That name is taken here, so you are {player}."));
                    }
                }
            }
            News::Joined(player) => self.mention(&format!("{player} joined."))?,
            News::Left(player) => self.mention(&format!("{player} left."))?,
            News::Lobby(lobby) => self.lobby = lobby,
            News::Start(start) => self.run(start)?,
            News::Keep { player, round } => {
                self.session.waiting(SAVE_PATIENCE).archive.keep_visitor(&player, &round)
            }
            News::Lanes(_) | News::Podium(_) | News::Closed(_) => {}
        }
        Ok(())
    }

    fn greet(&mut self) -> io::Result<()> {
        let Some(code) = self.room.host.as_ref().map(|host| host.code()) else {
            return self.console.say("Joined. Waiting for the host.");
        };
        self.console.say(&format!("Listening on {}.", code.address))?;
        self.console.say(&format!("Join with: reckon join {code}"))?;
        if !self.is_single {
            note("Press Enter to start.");
        }
        Ok(())
    }

    /// Comings and goings are the host's business, and the standings mark whoever drops in a race.
    fn mention(&mut self, line: &str) -> io::Result<()> {
        if self.room.host.is_some() && !self.is_racing { self.console.say(line) } else { Ok(()) }
    }

    /// A host's Enter starts a race. Other typing is dropped, but a pipe's lines are kept as answers.
    fn wait(&mut self, until: Instant) -> io::Result<()> {
        let starter = self.room.host.as_ref().filter(|_| !self.is_single && !self.is_racing);
        if self.console.is_closed() || (starter.is_none() && !io::stdin().is_terminal()) {
            self.console.sit_out(until);
        } else if let Some((_, host)) = self.console.ask("", Some(until))?.zip(starter) {
            host.start();
            // The next line may be the first answer, so it must not be taken for another Enter.
            self.is_racing = self.lobby.members.iter().any(|member| member.present) || self.plays;
        }
        Ok(())
    }

    fn run(&mut self, RaceStart { round, go, seat }: RaceStart) -> io::Result<()> {
        (self.is_racing, self.has_raced) = (true, true);
        while Instant::now() < go && !self.console.is_stopped() {
            self.wait(go)?;
        }
        if self.console.is_stopped() {
            return Ok(());
        }
        self.console.say("Go!")?;
        if seat.is_some() {
            let room = self.room;
            let report = |round: &Round| {
                room.report(round);
                if room.has_podium() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            play_watched(
                &mut self.console,
                &self.session.profile,
                &Plan::like(&round),
                round,
                Some(go),
                &report,
            )?;
        }
        Ok(())
    }

    fn announce(&mut self, standings: &Standings) -> io::Result<()> {
        self.is_racing = false;
        for lane in standings.lanes() {
            self.console.say(&format!("{}. {}: {}", lane.place, lane.player, lane.result()))?;
        }
        let members = &self.lobby.members;
        if members.iter().any(|member| member.tally.races > 1) {
            let mut wins =
                members.iter().map(|member| format!("{} {}", member.player, member.tally.wins));
            self.console.say(&format!("Wins: {}", wins.join(", ")))?;
        }
        if self.room.host.is_some() && !self.is_single {
            note("Press Enter for a rematch.");
        }
        Ok(())
    }

    fn part(&self, why: Closed) -> io::Result<()> {
        match why {
            Closed::HostGone if self.is_racing => {
                note("The host has gone, so there are no standings.")
            }
            Closed::HostGone if self.has_raced => note("The room has closed."),
            why => return Err(io::Error::other(why)),
        }
        Ok(())
    }
}
