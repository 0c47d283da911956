//! Showing a room's client in lines: saying what changes, playing its rounds, and sleeping between.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::thread;
use std::time::Instant;

use itertools::Itertools;

use super::commands::{self, ReadWork};
use super::lines::{self, MemberChange};
use crate::games::Round;
use crate::games::race::Status;
use crate::plain::console::Console;
use crate::plain::play::play_watched;
use crate::room::{Client, Closed, GO_ON, RaceStart, Room, RoomEvent, RoomStatus, START, WebLink};
use crate::session::{Plan, SAVE_PATIENCE, Session};
use crate::stderr::{note, note_all};

/// How much the player has been told of the latest race.
#[derive(Default)]
struct Told {
    /// The finished results that were last printed, and how many lanes there were.
    results: Option<(Vec<String>, usize)>,
    /// How many were awaited, when that was last said.
    awaited: usize,
    /// The player's own round, once it is over.
    round: Option<Round>,
}

struct RoomView<'a> {
    client: Client,
    console: Console,
    session: &'a Session,
    read_work: ReadWork<'a>,
    told: Option<Told>,
    /// Whether the race starts by itself, and is the only one.
    is_single: bool,
    /// Whether a start has been asked for and has yet to come. Until it does, no more lines are
    /// read, since the next may be the first answer.
    wants_start: bool,
    is_closing: bool,
    /// Whether the player was last told that they are cut off.
    knows_of_cut: Cell<bool>,
    /// What they were last told that the host lacks.
    shortfall: Option<String>,
}

/// Stays in the room until it closes or the player leaves.
pub fn attend(
    session: &Session,
    room: &Room,
    is_single: bool,
    read_work: ReadWork,
) -> io::Result<ExitCode> {
    let (session, this_thread) = (&session.waiting(SAVE_PATIENCE), thread::current());
    room.wake_with(move || this_thread.unpark());
    let mut view = RoomView {
        client: Client::new(room.clone()),
        console: Console::open()?,
        session,
        read_work,
        told: None,
        is_single,
        wants_start: false,
        is_closing: false,
        knows_of_cut: Cell::new(false),
        shortfall: None,
    };
    let attended = view.run();
    room.close();
    note_all(session.profile.notes.take());
    attended.map(|()| view.console.status())
}

impl RoomView<'_> {
    fn run(&mut self) -> io::Result<()> {
        while !self.console.is_stopped() {
            let before = self.client.status.clone();
            let event = self.client.next_event();
            if self.client.is_host() {
                self.tell_host(&before)?;
            } else {
                self.tell_guest(&before)?;
            }
            match event {
                Some(RoomEvent::Race(start)) => self.race(*start)?,
                Some(RoomEvent::Begin) => self.play_alone()?,
                Some(RoomEvent::Work(_)) if before.work.is_some() => self.tell_work(),
                Some(RoomEvent::Work(_)) => {}
                Some(RoomEvent::Board) => self.tell_board()?,
                Some(RoomEvent::Closed) => break,
                None if self.is_done() && !self.client.is_host() => return Ok(()),
                None => self.wait(),
            }
        }
        let status = &self.client.status;
        if status.closed == Some(Closed::ByHost) && status.loss().is_none() {
            note("The room has closed.");
        }
        self.tell_shortfall("");
        Ok(())
    }

    fn tell_work(&self) {
        if let Some(work) = &self.client.status.work {
            note(format!("The work is {}.", self.session.profile.name_of_work(work)));
        }
    }

    fn awaits_podium(&self) -> bool {
        self.told.as_ref().is_some_and(|told| told.results.is_none())
    }

    /// A player whose input has run out still hears how the race ends.
    fn is_done(&self) -> bool {
        let has_no_more =
            if self.is_single { self.told.is_some() } else { self.console.is_closed() };
        has_no_more
            && !self.awaits_podium()
            && !self.wants_start
            && !self.client.room.has_unsent_rounds()
    }

    fn tell_guest(&mut self, before: &RoomStatus) -> io::Result<()> {
        let status = &self.client.status;
        if status.is_waiting && !before.is_waiting {
            note("Waiting for the host to let you in.");
        }
        if status.work.is_some() && before.work.is_none() {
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
        if status.lobby.options.is_lesson && !before.lobby.options.is_lesson {
            self.tell_work();
            note("Press Enter to start the work.");
        }
        if status.is_left_out() && !before.is_left_out() {
            note("A race is running. You will be in the next.");
        }
        // The host may have moved on from the test that was asked for.
        self.wants_start &= status.work == before.work;
        mention_cut(status, &self.knows_of_cut);
        Ok(())
    }

    /// Says once what the host lacks of the player's finished round.
    fn tell_shortfall(&mut self, advice: &str) {
        if self.client.trouble().is_some()
            && let Some(round) = self.told.as_ref().and_then(|told| told.round.as_ref())
            && let Some(shortfall) = self.client.shortfall(round).map(|words| words + advice)
            && self.shortfall.as_ref() != Some(&shortfall)
        {
            note(&shortfall);
            self.shortfall = Some(shortfall);
        }
    }

    fn tell_host(&mut self, before: &RoomStatus) -> io::Result<()> {
        let (status, old) = (&self.client.status, before.host.as_ref());
        let Some(host) = &status.host else { return Ok(()) };
        if old.map(|old| old.code) != Some(host.code) {
            for line in lines::invitation(host) {
                self.console.say(&line)?;
            }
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
            note("Press Enter to start, or type `help` for the commands.");
        }
        if host.warning.as_ref() != old.and_then(|old| old.warning.as_ref())
            && let Some(line) = &host.warning
        {
            note(line);
        }
        note_all(lines::option_changes(before.lobby.options, status.lobby.options));
        note_all(lines::activity_changes(before, &self.client));
        // Taking more players into a test is no new start for the host.
        if !before.lobby.sitters.is_empty() && before.lobby.sitters != status.lobby.sitters {
            self.wants_start = false;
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

    /// Takes a line if one has come, or else sleeps until there is a line, news or a signal. A
    /// pipe's lines are left for later whenever they may be answers.
    fn wait(&mut self) {
        self.tell_shortfall(" Stay, and the rest will be sent.");
        if self.is_done() && !self.is_closing {
            self.is_closing = true;
            self.client.room.close_when_heard();
        }
        let (is_host, is_typed) = (self.client.is_host(), io::stdin().is_terminal());
        let starts_by_itself =
            self.is_single && self.told.is_none() && self.client.status.seat.is_some();
        let takes_lines = match is_host {
            true => !self.wants_start && !starts_by_itself,
            false => !self.wants_start && self.client.can_begin(),
        };
        if self.console.is_closed() || !(takes_lines || is_typed) {
            return thread::park();
        }
        let Some(line) = self.console.line() else {
            if !self.console.is_closed() {
                thread::park();
            }
            return;
        };
        match commands::read(&line, &self.client) {
            None if line.is_empty() => self.press_enter(),
            Some((command, "")) if command.word == START.word => self.start(),
            Some(command) => {
                if let Err(why) =
                    commands::obey(command, &self.client, &mut self.console, self.read_work)
                {
                    note(format!("Can't do that: {why}."));
                }
            }
            None if line.eq_ignore_ascii_case("help") => note(commands::help(&self.client)),
            None if !is_host && !is_typed => {
                self.console.put_back(line);
                thread::park();
            }
            // Lines left over from a round.
            None if !is_host || (self.is_single && !is_typed) => {}
            None => note(format!("Can't do that: {}.", commands::unknown(&line))),
        }
    }

    /// In a race, the host's Enter goes on without the rest. A script may have sent it early, for
    /// the rematch, so from a pipe it does that only if someone is cut off.
    fn press_enter(&mut self) {
        let mut awaited = self.client.board.iter().flat_map(|board| board.standings.awaited());
        let has_cut = awaited.any(|lane| lane.status == Status::Dropped);
        let is_racing = self.awaits_podium()
            && !(self.client.status.lobby.is_racing() && self.client.can_start());
        if !self.client.is_host() {
            if self.client.can_begin() {
                self.client.begin();
                self.wants_start = true;
            }
        } else if is_racing && (has_cut || self.is_single || io::stdin().is_terminal()) {
            GO_ON.run(&self.client.room);
        } else if is_racing {
            self.wants_start = true;
        } else if !self.is_single {
            self.start();
        }
    }

    fn start(&mut self) {
        self.wants_start = self.client.can_start();
        if self.wants_start {
            START.run(&self.client.room);
        } else {
            note("There is nobody to start yet.");
        }
    }

    /// Plays a round of the work, until it ends or the host starts something else.
    fn play_alone(&mut self) -> io::Result<()> {
        self.wants_start = false;
        let (profile, status) = (&self.session.profile, &self.client.status);
        let (Some(work), Some(_)) = (status.work.clone(), status.seat) else {
            return self.console.say("Go!");
        };
        let plan = profile.plan_of_work(&work).map_err(io::Error::other)?;
        let round = profile.start(&plan).map_err(io::Error::other)?;
        let room = self.client.room.clone();
        self.console.is_called_away =
            Box::new(move || room.has_a_start() || room.status().work.as_ref() != Some(&work));
        let report = |round: &Round| self.client.room.report_alone(round);
        self.console.say("Go!")?;
        let played = play_watched(&mut self.console, profile, &plan, round, None, &report);
        self.console.is_called_away = Box::new(|| false);
        played.map(drop)
    }

    fn race(
        &mut self,
        RaceStart { round, go, plays, is_resumed, .. }: RaceStart,
    ) -> io::Result<()> {
        (self.told, self.wants_start) = (Some(Told::default()), false);
        let (room, lobby) = (&self.client.room, &self.client.status.lobby);
        if lobby.options.handicap && lobby.is_level {
            note("This race is level, and sets the targets for the handicap.");
        }
        if is_resumed {
            note("Carrying on with your round.");
        }
        while Instant::now() < go && !self.console.is_stopped() {
            // What is typed too soon is dropped, but a pipe's lines are kept as answers.
            if io::stdin().is_terminal() && !self.console.is_closed() {
                self.console.ask("", Some(go))?;
            } else {
                self.console.sit_out(go);
            }
        }
        if self.console.is_stopped() || !(plays || room.is_host()) {
            return Ok(());
        }
        self.console.say("Go!")?;
        if plays {
            let report = |round: &Round| {
                room.report(round);
                mention_cut(&room.status(), &self.knows_of_cut);
            };
            let (profile, plan) = (&self.session.profile, Plan::like(&round));
            let (round, _) =
                play_watched(&mut self.console, profile, &plan, round, Some(go), &report)?;
            self.told = Some(Told { round: Some(round), ..Told::default() });
        }
        Ok(())
    }

    /// Prints the standings once the podium has the player's own result, and again if it is amended.
    fn tell_board(&mut self) -> io::Result<()> {
        let (Some(told), Some(board)) = (&mut self.told, &self.client.board) else { return Ok(()) };
        let (standings, is_host) = (&board.standings, self.client.is_host());
        if board.own().is_some_and(|lane| lane.is_unfinished()) {
            return Ok(());
        }
        // A guest's mark in a test is theirs at once, and no other result concerns them.
        let is_private = board.is_test && !is_host;
        if is_private && told.results.is_some() {
            return Ok(());
        }
        if !board.has_podium && !is_private {
            let awaited = standings.awaited();
            let is_held_up = awaited.iter().all(|lane| lane.status == Status::Dropped)
                || awaited.len() * 2 <= standings.lanes().len();
            if is_held_up && told.awaited != awaited.len() {
                told.awaited = awaited.len();
                let hint = if is_host { " Type `go on` not to wait." } else { "" };
                if let Some(whom) = board.waiting_for() {
                    note(format!("{whom}{hint}"));
                }
            }
            return Ok(());
        }
        let finished = standings.lanes().iter().filter(|lane| !lane.is_unfinished());
        let results =
            finished.map(|it| format!("{} {}", it.player, it.result())).sorted().collect();
        let results = Some((results, standings.lanes().len()));
        if told.results == results {
            return Ok(());
        }
        let is_amended = told.results.is_some();
        told.results = results;
        if is_amended && !board.is_test {
            note("The standings have changed.");
        }
        for line in lines::standings(board, &self.client.status.lobby) {
            self.console.say(&line)?;
        }
        if !board.is_test
            && let Some(line) = board.waiting_for()
        {
            note(line);
        }
        if is_host && !is_amended {
            // Others may have yet to sit a test, so its answers wait to be asked for.
            if !board.is_test
                && let Some(missed) = self.client.most_missed().first()
            {
                note(lines::most_missed(missed));
            }
            if self.wants_start {
                self.start();
            } else if !self.is_single && !board.is_test {
                note("Press Enter for a rematch.");
            }
        }
        Ok(())
    }
}

fn mention_cut(status: &RoomStatus, is_known: &Cell<bool>) {
    match (is_known.replace(status.is_reconnecting), status.is_reconnecting) {
        (false, true) => {
            note("Cut off from the host. Reconnecting; answers count once it has them.")
        }
        (true, false) => note("Reconnected."),
        _ => {}
    }
}
