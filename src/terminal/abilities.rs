//! Which colours and characters the terminal can show, going by the environment.

use crate::ui::{Abilities, Charset, Colors};

/// How `TERM` starts on a system's own text console, which has 16 colours and a small font.
const CONSOLES: [&str; 5] = ["linux", "screen.linux", "cons25", "vt1", "vt2"];
/// How `TERM` ends when a terminal says that it has few colours.
const FEW_COLORS: [&str; 4] = ["ansi", "rxvt", "8color", "16color"];
/// How it ends for true colour. ssh passes on `TERM` but not `COLORTERM`.
const TRUE_COLOR: [&str; 6] = ["kitty", "ghostty", "alacritty", "wezterm", "foot", "direct"];

impl Abilities {
    /// `variable` reads the environment.
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let text = |name: &str| variable(name).unwrap_or_default().to_lowercase();
        let is_set = |name: &str| !text(name).is_empty();
        let term = text("TERM");
        let term_ends_with = |endings: &[&str]| endings.iter().any(|end| term.ends_with(end));
        let is_console = CONSOLES.iter().any(|start| term.starts_with(start));
        // tmux may call itself `screen` too, but unlike GNU screen it understands true colour.
        let is_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
        let has_true_color =
            matches!(&*text("COLORTERM"), "truecolor" | "24bit") || term_ends_with(&TRUE_COLOR);
        let colors = if is_set("NO_COLOR") {
            Colors::None
        } else if has_true_color && !is_console && !is_gnu_screen {
            Colors::True
        } else if is_console || term_ends_with(&FEW_COLORS) {
            Colors::Sixteen
        } else {
            Colors::Indexed
        };

        // A locale that names no encoding, or none at all, is all but always on a UTF-8 terminal.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find(|name| is_set(name));
        let locale = locale.map(text).unwrap_or_default();
        let names_another = locale.contains('.') && !locale.contains("utf");
        let charset = if names_another || locale == "c" || locale == "posix" {
            Charset::Ascii
        } else if is_console {
            Charset::Console
        } else {
            Charset::Unicode
        };
        Self { colors, charset }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn abilities(environment: &str) -> Abilities {
        let variable = |name: &str| {
            let mut pairs = environment.split(' ');
            pairs.find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
        };
        Abilities::read(variable)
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
}
