//! Which colours and characters the terminal can show, going by the environment.

use std::collections::HashMap;
use std::process::Command;

use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::ui::{Abilities, Charset, Colors};

/// How `TERM` starts on a system's own text console, which has 16 colours and a small font.
const CONSOLES: [&str; 3] = ["linux", "cons25", "vt"];

/// How `TERM` ends when a terminal says outright that it has few colours.
const FEW_COLORS: [&str; 5] = ["ansi", "rxvt", "-8color", "-16color", "-88color"];

impl Abilities {
    /// `variable` reads the environment.
    pub fn read(variable: impl Fn(&str) -> Option<String>, wants_ascii: bool) -> Self {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        // With no locale set, as in many containers, the terminal is all but always UTF-8.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let charset = if locale.is_some_and(|locale| !is_utf8(&locale, system_encoding)) {
            Charset::Ascii
        } else if wants_ascii {
            Charset::AsciiLook
        } else if variable("TERM").is_some_and(|term| is_console(&term)) {
            Charset::Console
        } else {
            Charset::Unicode
        };
        Self { colors: colors(variable), charset }
    }
}

fn is_console(term: &str) -> bool {
    // GNU screen puts its own name before that of the terminal outside.
    let term = term.trim_start_matches("screen.");
    // The terminals built on GNOME's library may call themselves `vte`.
    CONSOLES.iter().any(|start| term.starts_with(start)) && !term.starts_with("vte")
}

fn colors(variable: impl Fn(&str) -> Option<String>) -> Colors {
    let term = variable("TERM").unwrap_or_default();
    let says_true_color = variable("COLORTERM")
        .is_some_and(|value| matches!(value.to_lowercase().as_str(), "truecolor" | "24bit"));
    // tmux may call itself `screen` too, but unlike GNU screen it understands true colour.
    let is_gnu_screen =
        variable("STY").is_some() || (term.starts_with("screen") && variable("TMUX").is_none());

    if variable("NO_COLOR").is_some() {
        Colors::None
    } else if is_console(&term) {
        Colors::Sixteen
    } else if is_gnu_screen {
        // Whatever `COLORTERM` says was inherited from the terminal outside.
        Colors::Indexed
    } else if says_true_color || is_known_for_true_color(&term) {
        Colors::True
    } else if FEW_COLORS.iter().any(|ending| term.ends_with(ending)) {
        Colors::Sixteen
    } else {
        // Every terminal that calls itself plain `xterm` today has 256, and so has Windows.
        Colors::Indexed
    }
}

/// ssh passes on `TERM` but not `COLORTERM`, so the terminal's name may be all that there is.
fn is_known_for_true_color(term: &str) -> bool {
    let settings = DetectorSettings::new().enable_tmux_info(false);
    let environment = HashMap::from([("TERM", term), ("TTY_FORCE", "1")]);
    let variables = TermVars::from_source(&environment, &std::io::stdout(), settings);
    TermProfile::detect_with_vars(variables) == TermProfile::TrueColor
}

/// A name such as `en_GB.UTF-8` has its encoding in it. A bare one doesn't: `en_IN` is UTF-8 and
/// `en_US` is Latin-1, so `encoding_of` is asked. A locale that it doesn't know has most likely come
/// over ssh, from a terminal that is UTF-8.
fn is_utf8(locale: &str, encoding_of: impl Fn(&str) -> Option<String>) -> bool {
    let names_utf8 = |text: &str| text.to_lowercase().contains("utf");
    if names_utf8(locale) {
        true
    } else if locale.contains('.') || matches!(locale, "C" | "POSIX") {
        false
    } else {
        encoding_of(locale).is_none_or(|encoding| names_utf8(&encoding))
    }
}

/// `locale` complains, and answers for the C locale, if the one asked about isn't installed.
fn system_encoding(locale: &str) -> Option<String> {
    let answer = Command::new("locale").arg("charmap").env("LC_ALL", locale).output().ok()?;
    let is_known = answer.status.success() && answer.stderr.is_empty();
    is_known.then(|| String::from_utf8_lossy(&answer.stdout).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn abilities(environment: &str) -> Abilities {
        let variable = |name: &str| {
            let mut pairs = environment.split(' ');
            pairs.find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
        };
        Abilities::read(variable, false)
    }

    #[test]
    fn colours_are_those_that_the_terminal_can_show() {
        for (environment, colors) in [
            ("TERM=xterm-256color", Colors::Indexed),
            ("TERM=xterm COLORTERM=truecolor NO_COLOR=", Colors::True),
            ("COLORTERM=24bit NO_COLOR=0", Colors::None),
            ("", Colors::Indexed),
            // Inside GNU screen.
            ("TERM=screen COLORTERM=truecolor STY=1.pts-0", Colors::Indexed),
            ("TERM=screen.xterm-kitty COLORTERM=truecolor", Colors::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor STY=1.pts-0 TMUX=a", Colors::Indexed),
            // Inside tmux.
            ("TERM=screen-256color COLORTERM=truecolor TMUX=a", Colors::True),
            ("TERM=tmux-256color", Colors::Indexed),
            // Over ssh.
            ("TERM=xterm", Colors::Indexed),
            ("TERM=xterm-kitty", Colors::True),
            ("TERM=alacritty", Colors::True),
            ("TERM=vte-256color", Colors::Indexed),
            // With few colours.
            ("TERM=linux COLORTERM=truecolor", Colors::Sixteen),
            ("TERM=vt220", Colors::Sixteen),
            ("TERM=xterm-16color", Colors::Sixteen),
        ] {
            assert_eq!(abilities(environment).colors, colors, "{environment}");
        }
    }

    #[test]
    fn characters_are_those_that_the_terminal_can_draw() {
        for (environment, charset) in [
            ("", Charset::Unicode),
            ("LANG=en_GB.UTF-8", Charset::Unicode),
            ("LC_CTYPE=UTF-8", Charset::Unicode),
            ("LANG=en_IN", Charset::Unicode),
            ("LC_CTYPE=en_US.ISO-8859-1", Charset::Ascii),
            ("TERM=linux LANG=de_DE.utf8", Charset::Console),
            ("TERM=screen.linux LANG=de_DE.utf8", Charset::Console),
            ("TERM=linux LANG=de_DE.utf8 LC_ALL=C", Charset::Ascii),
        ] {
            assert_eq!(abilities(environment).charset, charset, "{environment}");
        }
    }

    #[test]
    fn the_system_is_asked_about_a_locale_whose_name_has_no_encoding() {
        assert!(is_utf8("sr_RS@latin", |_| Some("UTF-8\n".into())));
        assert!(!is_utf8("de_DE@euro", |_| Some("ISO-8859-15\n".into())));
        assert!(is_utf8("hi_IN", |_| None));
    }
}
