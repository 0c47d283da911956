//! Staying in a room: taking its news, playing its races, and sleeping in between.

use std::cell::Cell;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::thread;
use std::time::Instant;

use itertools::Itertools;

use super::commands::{COMMANDS, read_command};
use super::lines::{self, MemberChange};
use crate::games::race::{Standings, Status};
use crate::games::{Player, Round};
use crate::plain::console::Console;
use crate::plain::play::play_watched;
use crate::room::{Closed, Control, News, RaceStart, Room, RoomStatus, WebLink};
use crate::session::{Plan, SAVE_PATIENCE, Session};
use crate::stderr::note;

/// Asks until the player gives a name. `None` if the input runs out first.
pub fn ask_name() -> io::Result<Option<Player>> {
    /// Far more than any name, in any alphabet.
    const LONGEST_LINE: u64 = 4096;
    loop {
        write!(io::stdout(), "What is your name? ")?;
        io::stdout().flush()?;
        let mut line = Vec::new();
        let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        if !io::stdin().is_terminal() || read == 0 {
            writeln!(io::stdout())?;
        }
        match encoding_rs::UTF_8.decode_with_bom_removal(&line).0.parse::<Player>() {
            _ if read == 0 => return Ok(None),
            Ok(name) if name.is_guest() => note("The others need to know who you are."),
            Ok(name) => return Ok(Some(name)),
            Err(why) => note(format!("Try again: {why}.")),
        }
    }
}

/// How far the latest race has come, as far as this player has been told.
#[derive(Default)]
struct RaceProgress {
    standings: Standings,
    has_podium: bool,
    /// The finished results that were last printed, and how many lanes there were.
    printed: Option<(Vec<String>, usize)>,
    /// How many were awaited, when that was last said.
    awaited: usize,
}

struct Attendance<'a> {
    console: Console,
    session: &'a Session,
    room: &'a Room,
    status: RoomStatus,
    race: Option<RaceProgress>,
    /// Whether the race starts by itself, and is the only one.
    is_single: bool,
    /// Whether the host has asked for a race that has yet to start. Until it does, no more lines
    /// are read, since the next may be the first answer.
    wants_start: bool,
    is_closing: bool,
    /// Whether the player was last told that they are cut off.
    knows_of_cut: Cell<bool>,
}

/// Stays in the room until it closes or the player leaves.
pub fn race(session: &Session, room: &Room, is_single: bool) -> io::Result<ExitCode> {
    let (session, this_thread) = (&session.waiting(SAVE_PATIENCE), thread::current());
    room.wake_with(move || this_thread.unpark());
    let mut attendance = Attendance {
        console: Console::open()?,
        session,
        room,
        status: RoomStatus::default(),
        race: None,
        is_single,
        wants_start: false,
        is_closing: false,
        knows_of_cut: Cell::new(false),
    };
    let attended = attendance.attend();
    room.close().into_iter().for_each(|round| round.save(&session.archive));
    session.profile.notes.take().iter().for_each(note);
    attended.map(|()| attendance.console.status())
}

impl Attendance<'_> {
    fn attend(&mut self) -> io::Result<()> {
        while !self.console.is_stopped() {
            // The news is taken first, so that the status is never the older of the two.
            let news = self.room.news();
            self.follow_status()?;
            match news {
                Some(News::Start(start)) => self.play(start)?,
                Some(News::Lanes(standings)) => self.follow_race(standings, false)?,
                Some(News::Podium(standings)) => self.follow_race(standings, true)?,
                Some(News::Keep(round)) => round.save(&self.session.archive),
                Some(News::Closed(why)) => {
                    if why == Closed::ByHost && self.status.loss().is_none() {
                        note("The room has closed.");
                    }
                    break;
                }
                None if self.is_done() && !self.room.is_host() => break,
                None => self.wait(),
            }
        }
        Ok(())
    }

    fn awaits_podium(&self) -> bool {
        self.race.as_ref().is_some_and(|race| race.printed.is_none())
    }

    /// A player whose input has run out still hears how the race ends.
    fn is_done(&self) -> bool {
        let has_no_more =
            if self.is_single { self.race.is_some() } else { self.console.is_closed() };
        has_no_more && !self.awaits_podium() && !self.wants_start
    }

    fn follow_status(&mut self) -> io::Result<()> {
        let before = std::mem::replace(&mut self.status, self.room.status());
        if let (None, Some(format)) = (&before.format, &self.status.format) {
            self.room.bring_pace(self.session.profile.pace(format.rules()));
        }
        if self.room.is_host() { self.tell_host(&before) } else { self.tell_guest(&before) }
    }

    fn tell_guest(&mut self, before: &RoomStatus) -> io::Result<()> {
        let status = &self.status;
        if status.is_waiting && !before.is_waiting {
            note("The room is locked. Waiting for the host to let you in.");
        }
        if status.format.is_some() && before.format.is_none() {
            self.console.say("Joined. Waiting for the host.")?;
        }
        match (before.me().map(|me| &me.player), status.me().map(|me| &me.player)) {
            (None, Some(name)) if self.session.profile.known_player().as_ref() != Some(name) => {
                note(format!("In this room you are {name}."));
            }
            (Some(old), Some(name)) if old != name => {
                note(format!("The host has named you {name}."))
            }
            _ => {}
        }
        if status.is_left_out() && !before.is_left_out() {
            note("A race is running. You will be in the next.");
        }
        mention_cut(status, &self.knows_of_cut);
        Ok(())
    }

    fn tell_host(&mut self, before: &RoomStatus) -> io::Result<()> {
        let (status, old) = (&self.status, before.host.as_ref());
        let Some(host) = &status.host else { return Ok(()) };
        if old.map(|old| old.code) != Some(host.code) {
            lines::invitation(host).iter().try_for_each(|line| self.console.say(line))?;
            if !host.other_addresses.is_empty() {
                let others = host.other_addresses.iter().join(", ");
                note(format!("If nobody can join, `address` switches to {others}."));
            }
        }
        let old_link = old.and_then(|old| old.web.as_ref());
        if let Some(link) = host.web.as_ref().filter(|&link| Some(link) != old_link) {
            self.console.say(&format!("Open: {link}"))?;
            note(WebLink::WARNING);
        }
        if old.is_none() && !self.is_single {
            note(format!("Press Enter to start. You can also type {COMMANDS}."));
        }
        if host.warning.as_ref() != old.and_then(|old| old.warning.as_ref()) {
            host.warning.iter().for_each(note);
        }
        let (options, old_options) = (status.lobby.options, before.lobby.options);
        if options.locked != old_options.locked {
            note(if options.locked { "The room is locked." } else { "The room is open." });
        }
        // During a race, standard output is the game's alone.
        let is_quiet = self.awaits_podium() || self.is_closing;
        for change in lines::member_changes(&before.lobby, &status.lobby) {
            match change {
                MemberChange::Joined(member) if Some(member.seat) == status.seat => {}
                MemberChange::Joined(member) => {
                    if !is_quiet {
                        self.console.say(&format!("{} joined.", member.player))?;
                    }
                    note(lines::matching(member, &self.session.archive.roster()));
                }
                MemberChange::Left(_) if is_quiet => {}
                MemberChange::Left(member) => {
                    self.console.say(&format!("{} left.", member.player))?
                }
                MemberChange::Other(words) => note(words),
            }
        }
        Ok(())
    }

    /// Sleeps until there is a line, news or a signal. A pipe's lines are left for later whenever
    /// they may be answers.
    fn wait(&mut self) {
        if self.is_done() && !std::mem::replace(&mut self.is_closing, true) {
            self.room.control(Control::CloseWhenHeard);
        }
        let starts_by_itself = self.is_single && self.race.is_none() && self.status.seat.is_some();
        let takes_commands = self.room.is_host() && !self.wants_start && !starts_by_itself;
        if self.console.is_closed() || !(takes_commands || io::stdin().is_terminal()) {
            return thread::park();
        }
        match self.console.line_or_wake().filter(|_| self.room.is_host()).as_deref() {
            Some("") => self.press_enter(),
            Some(line) => match read_command(line, &self.status.lobby) {
                Ok(control) => self.room.control(control),
                // Lines left over from the host's own round.
                Err(_) if self.is_single && !io::stdin().is_terminal() => {}
                Err(why) => note(format!("Can't do that: {why}.")),
            },
            None => {}
        }
    }

    /// In a race, Enter goes on without the rest. A script may have sent it early, for the rematch,
    /// so from a pipe it does that only if someone is cut off.
    fn press_enter(&mut self) {
        let awaited = self.race.as_ref().map(|race| race.standings.awaited()).unwrap_or_default();
        let has_cut = awaited.iter().any(|lane| lane.status == Status::Dropped);
        if self.awaits_podium() && (has_cut || self.is_single || io::stdin().is_terminal()) {
            self.room.control(Control::GoOn);
        } else if self.awaits_podium() {
            self.wants_start = true;
        } else if !self.is_single {
            self.start();
        }
    }

    fn start(&mut self) {
        let busy = self.race.as_ref().map(|race| race.standings.awaited()).unwrap_or_default();
        let mut members = self.status.lobby.members.iter();
        self.wants_start =
            members.any(|it| it.is_in() && busy.iter().all(|lane| lane.seat != it.seat));
        match self.wants_start {
            true => self.room.control(Control::Start),
            false => note("There is nobody to race yet."),
        }
    }

    fn play(&mut self, RaceStart { mut round, go, plays, resume }: RaceStart) -> io::Result<()> {
        (self.race, self.wants_start) = (Some(RaceProgress::default()), false);
        let (profile, lobby) = (&self.session.profile, &self.status.lobby);
        if lobby.options.handicap && lobby.is_level {
            note("This race is level, and sets the targets for the handicap.");
        }
        if let Some(resume) = resume {
            let stored = profile.latest_race(round.origin.seed);
            resume.apply(&mut round, stored.as_ref());
            note("Carrying on with your round.");
        }
        while Instant::now() < go && !self.console.is_stopped() {
            // What is typed too soon is dropped, but a pipe's lines are kept as answers.
            match io::stdin().is_terminal() && !self.console.is_closed() {
                true => drop(self.console.ask("", Some(go))?),
                false => self.console.sit_out(go),
            }
        }
        if self.console.is_stopped() || !(plays || self.room.is_host()) {
            return Ok(());
        }
        self.console.say("Go!")?;
        if plays {
            let (room, knows_of_cut) = (self.room, &self.knows_of_cut);
            let report = |round: &Round| {
                room.report(round);
                mention_cut(&room.status(), knows_of_cut);
            };
            play_watched(
                &mut self.console,
                profile,
                &Plan::like(&round),
                round,
                Some(go),
                &report,
            )?;
        }
        Ok(())
    }

    /// Prints the standings once the podium has the player's own result, and again if it is amended.
    fn follow_race(&mut self, standings: Standings, is_podium: bool) -> io::Result<()> {
        let Some(race) = &mut self.race else { return Ok(()) };
        (race.standings, race.has_podium) = (standings, race.has_podium || is_podium);
        let (standings, status) = (&race.standings, &self.status);
        let own = status.seat.and_then(|seat| standings.of_seat(seat));
        if own.is_some_and(|lane| lane.is_unfinished()) {
            return Ok(());
        }
        if !race.has_podium {
            let awaited = standings.awaited();
            let is_held_up = awaited.iter().all(|lane| lane.status == Status::Dropped)
                || awaited.len() * 2 <= standings.lanes().len();
            if is_held_up && std::mem::replace(&mut race.awaited, awaited.len()) != awaited.len() {
                let hint = if self.room.is_host() { " Type `go on` not to wait." } else { "" };
                standings.waiting_for().iter().for_each(|whom| note(format!("{whom}{hint}")));
            }
            return Ok(());
        }
        let finished = standings.lanes().iter().filter(|lane| !lane.is_unfinished());
        let results =
            finished.map(|it| format!("{} {}", it.player, it.result())).sorted().collect();
        let printed = Some((results, standings.lanes().len()));
        if race.printed == printed {
            return Ok(());
        }
        let is_amended = std::mem::replace(&mut race.printed, printed).is_some();
        if is_amended {
            note("The standings have changed.");
        }
        lines::standings(standings, status).iter().try_for_each(|line| self.console.say(line))?;
        standings.waiting_for().iter().for_each(note);
        if let Some(host) = status.host.as_ref().filter(|_| !is_amended) {
            host.most_missed.first().map(lines::most_missed).iter().for_each(note);
            if self.wants_start {
                self.start();
            } else if !self.is_single {
                note("Press Enter for a rematch.");
            }
        }
        Ok(())
    }
}

fn mention_cut(status: &RoomStatus, is_known: &Cell<bool>) {
    match (is_known.replace(status.is_reconnecting), status.is_reconnecting) {
        (false, true) => note("Cut off from the host. Reconnecting; every answer will count."),
        (true, false) => note("Reconnected."),
        _ => {}
    }
}
