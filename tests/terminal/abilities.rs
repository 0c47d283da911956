//! Only the colours, characters and sounds that the terminal has, and that the player wants.

use std::collections::BTreeSet;

use crate::game::{Game, MATH, SEED, in_every_game, quit};
use crate::pty::Pty;
use crate::sandbox::Sandbox;
use crate::words::{AT_HOME, ENTER, ESC, FINISHED, PAUSED, PLAYING};

in_every_game!(no_color_is_obeyed, the_c_locale_gets_only_ascii);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Palette {
    Sixteen,
    Indexed,
    True,
}

/// The palettes that any "select graphic rendition" sequence picks from. 39 and 49 only reset.
fn palettes(output: &[u8]) -> Vec<Palette> {
    let mut found = BTreeSet::new();
    for sequence in String::from_utf8_lossy(output).split("\x1b[").skip(1) {
        let end = sequence.find(|c: char| c.is_ascii_alphabetic());
        let Some(end) = end.filter(|&end| sequence[end..].starts_with('m')) else { continue };
        let mut codes = sequence[..end].split([';', ':']).map(|code| code.parse().unwrap_or(0));
        while let Some(code) = codes.next() {
            found.extend(match code {
                38 | 48 | 58 if codes.next() == Some(5) => codes.next().map(|_| Palette::Indexed),
                38 | 48 | 58 => codes.nth(2).map(|_| Palette::True),
                30..=37 | 40..=47 | 90..=107 => Some(Palette::Sixteen),
                _ => None,
            });
        }
    }
    Vec::from_iter(found)
}

/// All that is written for a miss, the pause menu, the results and the exit.
fn output(game: Game, ui: &str, variables: &[(&str, &str)]) -> Vec<u8> {
    let sandbox = Sandbox::with_config(ui);
    let mut pty = Pty::spawn(sandbox.reckon(&game.arguments(SEED)).envs(variables.iter().copied()));
    pty.wait_for(PLAYING);
    game.miss_once(&mut pty);
    pty.exchange(ESC, PAUSED);
    pty.exchange("e", FINISHED);
    quit(&mut pty);
    std::mem::take(&mut pty.output)
}

fn no_color_is_obeyed(game: Game) {
    // An empty value counts as none, and shows that the colours would be noticed.
    for (no_color, expected) in [("1", &[][..]), ("", &[Palette::True])] {
        let variables = [("NO_COLOR", no_color), ("COLORTERM", "truecolor")];
        assert_eq!(palettes(&output(game, "", &variables)), expected, "NO_COLOR={no_color}");
    }
}

#[test]
fn true_colour_is_used_only_where_the_terminal_has_it_and_the_theme_wants_it() {
    for (ui, variable, expected) in [
        ("", ("COLORTERM", ""), Palette::Indexed),
        ("", ("COLORTERM", "yes"), Palette::Indexed),
        ("", ("COLORTERM", "24bit"), Palette::True),
        ("", ("TERM", "linux"), Palette::Sixteen),
        ("", ("TERM", "xterm"), Palette::Indexed),
        ("", ("TERM", "xterm-kitty"), Palette::True),
        ("theme = 'terminal'", ("COLORTERM", "truecolor"), Palette::Sixteen),
        ("theme = 'terminal'\ncolor_blind = true", ("COLORTERM", ""), Palette::Sixteen),
    ] {
        assert_eq!(palettes(&output(MATH, ui, &[variable])), [expected], "{ui} {variable:?}");
    }
}

#[test]
fn gnu_screen_gets_256_colours_whatever_it_has_inherited() {
    let variables = [("TERM", "screen"), ("STY", "1.pts-0.host"), ("COLORTERM", "truecolor")];
    assert_eq!(palettes(&output(MATH, "", &variables)), [Palette::Indexed]);
}

#[test]
fn a_utf8_locale_gets_the_full_look_whatever_its_name() {
    assert!(String::from_utf8_lossy(&output(MATH, "", &[("LANG", "en_IN")])).contains('▀'));
}

#[test]
fn the_linux_console_gets_no_sign_that_its_fonts_lack() {
    let output = String::from_utf8(output(MATH, "", &[("TERM", "linux")])).unwrap();
    assert!(output.contains('█') && !output.contains(['▀', '▄', '╭', '▏', '×']), "{output}");
}

fn the_c_locale_gets_only_ascii(game: Game) {
    let output = output(game, "", &[("LANG", "C")]);
    assert!(output.is_ascii(), "{}", String::from_utf8_lossy(&output));
}

#[test]
fn the_c_locale_gets_ascii_even_for_a_name_and_in_the_notes_left_on_exit() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(sandbox.reckon("").env("LANG", "C"));
    pty.wait_for(AT_HOME);
    pty.exchange("p", "New player");
    // The accent comes as a character of its own, as it does on a Mac.
    pty.exchange("Zoe\u{308}!", "!");
    pty.exchange(ENTER, "to start?");
    pty.exchange(ESC, AT_HOME);
    pty.exchange("p", "New player");
    pty.exchange(format!("Bo{ENTER}"), "to start?");
    pty.exchange(ESC, AT_HOME);
    pty.exchange(format!("p\tZoë!{ENTER}"), "Merge two");
    pty.exchange(format!("y{ENTER}"), AT_HOME);
    pty.exchange(format!("f{ENTER}"), "no rounds");
    quit(&mut pty);
    assert!(pty.shows("Zoe! has played no rounds") && pty.output.is_ascii(), "{}", pty.text());
}

#[test]
fn the_bell_rings_only_if_it_is_wanted() {
    for (ui, rings) in [("", 0), ("bell = true", 1)] {
        assert_eq!(output(MATH, ui, &[]).iter().filter(|&&byte| byte == 0x07).count(), rings);
    }
}
