//! What release 0.1.0 printed, which later releases must print too.
//!
//! Each file in `cases` is one test. A case runs its commands in order, in a scratch home of its
//! own. Lines ahead of a file's first case set up every case in it.
//!
//! | line | means |
//! | --- | --- |
//! | `=== NAME`, `# TEXT` | a new case; a comment |
//! | `file PATH` | writes the `\| TEXT` lines that follow; `~/` is the home |
//! | `bytes PATH HEX` | writes a file that is not plain text |
//! | `copy FIXTURE PATH` | copies from `tests/fixtures` |
//! | `history FIXTURE` | copies to where the history is kept |
//! | `env NAME VALUE` | sets a variable; `~/` is the home |
//! | `mask KIND…` | hides `times`, `seeds` or a `race`, for the rest of the case |
//! | `ignore FIELD…` | hides the values of JSON fields, for the rest of the case |
//! | `$ reckon …`, `$ cat PATH` | a command; double quotes hold a word together |
//! | `< TEXT` | a line of its input |
//! | `compare HOW` | for that command: `lines`, `fragments`, `json` or `replay` |
//! | `> TEXT`, `! TEXT`, `? N` | its output, its errors, and its status unless that is 0 |
//!
//! A line ends in `¶` to show a space before it, and in `∅` if it has no line break.
//!
//! The `>`, `!` and `?` lines are never written by hand. To add a case, write the rest of it, then
//! record from a build of the release, which rewrites those lines in every file that is run:
//!
//! ```sh
//! RECKON_RECORD_FROM=/path/to/released/reckon cargo test --test released
//! ```
//!
//! Where a release's result was wrong, record from the corrected build, and keep only that change.

#![cfg(test)]
// The messages quote the system's paths and errors.
#![cfg(unix)]

mod compare;
mod home;
mod mask;
mod run;
mod script;

macro_rules! case_files {
    ($($name:ident)*) => {
        $(#[test]
        fn $name() {
            run::file(stringify!($name));
        })*

        #[test]
        fn every_case_file_is_run() {
            for file in std::fs::read_dir(run::CASES).unwrap() {
                let name = file.unwrap().file_name().into_string().unwrap();
                assert!([$(concat!(stringify!($name), ".txt")),*].contains(&&*name), "{name}");
            }
        }
    };
}

case_files!(
    config errors exports guess_number guess_word history repeat replay_files replays reviews score
    setup sheets sprint stats training
);
