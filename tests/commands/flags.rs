//! Help, completions, and flags that are refused.

use crate::harness::{Home, assert_has};

const COMMANDS: &str = "math storm ladder host join guess word top stats history replay review explain \
    sheet import score config completions licences";

#[test]
fn the_version_is_the_packages() {
    assert_eq!(Home::new().run("--version").out, format!("reckon {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_help_fits_a_screen_and_names_every_command_with_the_games_first() {
    let home = Home::new();
    let help = home.run("--help").out;
    assert!(help.lines().count() < 24 && help.lines().all(|line| line.len() <= 80), "{help}");
    let mut words = help.split([' ', ',', '.', '\n']);
    for command in COMMANDS.split(' ') {
        assert!(words.any(|word| word == command), "{command}");
        assert_has(&home.run(&format!("{command} --help")).out, "Usage: reckon");
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Home::new().run(&format!("completions {shell}")).out;
        for word in COMMANDS.split(' ').chain(["max-guesses"]) {
            assert_has(&script, word);
        }
    }
}

#[test]
fn the_limits_themselves_are_accepted() {
    for flags in [
        "--seconds 3600 --questions 10000 --operators 20",
        "--seconds 1 --questions 1 --operators 0 --seed 0",
        "--seed 18446744073709551615",
        "--operations x÷ --min -9 --max -1",
    ] {
        assert_has(&Home::new().run(&format!("math {flags}")).out, " = ");
    }
}

#[test]
fn a_bad_value_is_refused_with_what_is_allowed() {
    let home = Home::new();
    for (arguments, cause) in [
        ("math --seconds 0", "from 1 to 3600"),
        ("math --seconds 3601", "from 1 to 3600"),
        ("math --seconds ten", "from 1 to 3600"),
        ("math --operators 21", "from 0 to 20"),
        ("math --operators -1", "from 0 to 20"),
        ("math --questions 10001", "from 1 to 10000"),
        ("sheet --questions 0", "from 1 to 10000"),
        ("math --operations ^", "one or more of"),
        ("math --min 5 --max 2", "`min` (5) is above `max` (2)"),
        ("math --operations / --min 0 --max 0", "only 0 to divide by"),
        ("math --operators 20 --max 1000", "10^30"),
        ("math --operations + --set max_answer=0", "raise `max_answer`"),
        ("math --set secnods=3", "did you mean `seconds`?"),
        ("math --preset zetamax", "did you mean `zetamac`?"),
        ("math --seed 18446744073709551616", "from 0 to 18446744073709551615"),
        ("guess --max-guesses 0", "from 1 to 10000"),
        ("word --length 3", "from 4 to 7"),
        ("word --length 8", "from 4 to 7"),
        ("word --secret cr4ne", "letters only"),
        ("history --player \"\"", "1 to 40"),
        ("sheet --format pdf", "text, html"),
        ("completions dos", "bash"),
        ("maths", "math"),
    ] {
        home.refuses(arguments, cause);
    }
}

#[test]
fn a_flag_that_cannot_apply_is_refused() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--daily --seed 1", "can't go with --seed"),
        ("math --daily --seconds 5", "can't go with a change to `seconds`"),
        ("math --daily --drill", "can't go with --drill"),
        ("math --ghost 1 --preset tables", "can't go with --preset"),
        ("math --practise 1 --seed 1", "can't go with --seed"),
        ("word --secret crane --seed 1", "can't go with --seed"),
        ("word --secret crane --length 6", "the secret has 5 letters"),
        ("math --seconds 5 --set seconds=6", "given twice"),
        ("--seed 1 math --seed 2", "given twice"),
        ("--seed 1 history", "only to games"),
        ("guess --hard", "--hard"),
        ("history --json --csv", "--csv"),
        ("history --delete 1 --json", "--json"),
        ("replay 1 --export game.json --plain", "--plain"),
    ] {
        home.refuses(arguments, cause);
    }
}
