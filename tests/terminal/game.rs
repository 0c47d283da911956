//! What a test must know to play any of the games.

use std::time::Duration;

use crate::pty::Pty;
use crate::sandbox::{Sandbox, entered, last_word};
use crate::words::{CTRL_C, ENTER, FINISHED, PLAYING};

pub const SEED: u64 = 42;

/// A little longer than the results ignore keys for.
const RESULTS_DELAY: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq)]
pub struct Game {
    pub name: &'static str,
    /// Flags that keep a round short.
    pub flags: &'static str,
    /// A valid answer that is wrong for the seeds that the tests use.
    pub miss: &'static str,
    /// What the screen says after that miss.
    pub after_miss: &'static str,
    /// Part of each prompt in plain mode.
    pub prompt: &'static str,
}

pub const MATH: Game = Game {
    name: "math",
    flags: "--questions 2",
    miss: "987",
    after_miss: "Keep trying.",
    prompt: " = ",
};
pub const GUESS: Game =
    Game { name: "guess", flags: "", miss: "1", after_miss: "Too low!", prompt: "your guess: " };
pub const WORD: Game =
    Game { name: "word", flags: "", miss: "react", after_miss: "2 of 6", prompt: "Guess " };
/// Nothing lands for two minutes.
pub const STORM: Game = Game {
    name: "storm",
    flags: "--set pace=25",
    miss: "987",
    after_miss: "Miss.",
    prompt: "Incoming: ",
};

/// Makes a test of one function for each of some games.
macro_rules! in_games {
    ($test:ident: $($name:ident = $game:ident),+) => {
        mod $test {$(
            #[test]
            fn $name() {
                super::$test(crate::game::$game);
            }
        )+}
    };
}

macro_rules! in_every_game {
    ($($test:ident),+ $(,)?) => {$(
        crate::game::in_games!($test: math = MATH, storm = STORM, guess = GUESS, word = WORD);
    )+};
}

/// A storm can't be won by typing ahead, since its questions come in their own time.
macro_rules! in_every_game_with_a_solution {
    ($($test:ident),+ $(,)?) => {$(
        crate::game::in_games!($test: math = MATH, guess = GUESS, word = WORD);
    )+};
}
pub(crate) use {in_every_game, in_every_game_with_a_solution, in_games};

impl Game {
    pub fn arguments(self, seed: u64) -> String {
        format!("{} {} --seed {seed}", self.name, self.flags)
    }

    pub fn start(self, sandbox: &Sandbox, seed: u64) -> Pty {
        let mut pty = sandbox.spawn(&self.arguments(seed));
        pty.wait_for(PLAYING);
        pty
    }

    /// A round in a home of its own.
    pub fn begin(self) -> (Sandbox, Pty) {
        let sandbox = Sandbox::new();
        let pty = self.start(&sandbox, SEED);
        (sandbox, pty)
    }

    #[track_caller]
    pub fn miss_once(self, pty: &mut Pty) {
        pty.exchange(format!("{}{ENTER}", self.miss), self.after_miss);
    }

    /// The answers that win with no miss.
    pub fn solution(self, sandbox: &Sandbox, seed: u64) -> Vec<String> {
        if self.name == MATH.name {
            return sandbox.answer_key(&format!("{} --seed {seed}", self.flags));
        }
        // A round that is given up after a guess reveals its secret.
        let dialogue = sandbox.reply(&format!("{} --no-save", self.arguments(seed)), self.miss);
        let (_, reveal) = dialogue.split_once(" was ").unwrap();
        vec![reveal.split_once('.').unwrap().0.into()]
    }

    #[track_caller]
    pub fn win(self, sandbox: &Sandbox, pty: &mut Pty, seed: u64) {
        pty.exchange(entered(&self.solution(sandbox, seed)), FINISHED);
    }

    /// What was handed in during the last saved round.
    pub fn saved_answers(self, sandbox: &Sandbox) -> Vec<String> {
        let transcript = sandbox.stdout("replay last --plain");
        // A storm has no prompt, so each shot is a line of its own.
        let is_typed = |line: &&str| match self {
            STORM => line.parse::<i64>().is_ok(),
            _ => line.contains(self.prompt),
        };
        transcript.lines().filter(is_typed).filter_map(last_word).collect()
    }

    /// Quits, and checks that the miss was handed in and nothing else.
    #[track_caller]
    pub fn assert_only_missed(self, sandbox: &Sandbox, pty: &mut Pty) {
        quit(pty);
        assert_eq!(self.saved_answers(sandbox), [self.miss]);
    }
}

#[track_caller]
pub fn quit(pty: &mut Pty) {
    pty.send(CTRL_C);
    assert_eq!(pty.wait_for_exit(), 0, "{}", pty.text());
}

/// Presses `key` on a results screen that has just appeared.
pub fn leave_results(pty: &mut Pty, key: &str) {
    pty.listen(RESULTS_DELAY);
    pty.send(key);
}
