//! What the terminal says that it can show.

use crate::ui::{Abilities, Charset, Colors};

impl Abilities {
    /// `variable` reads the environment.
    pub fn read(variable: impl Fn(&str) -> Option<String>, wants_ascii: bool) -> Self {
        let variable = |name: &str| {
            variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
        };
        let colors = match (variable("COLORTERM").as_deref(), variable("TERM")) {
            _ if variable("NO_COLOR").is_some() => Colors::None,
            (Some("truecolor" | "24bit"), _) => Colors::True,
            (None, Some(term)) if !term.contains("256") => Colors::Sixteen,
            // Windows sets neither, and has 256 wherever it has a full screen at all.
            _ => Colors::Indexed,
        };
        // With no locale set, as in many containers, the terminal is all but always UTF-8.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let charset = match locale.is_none_or(|locale| locale.contains("utf")) {
            false => Charset::Ascii,
            true if wants_ascii => Charset::AsciiLook,
            true => Charset::Unicode,
        };
        Self { colors, charset }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_says_what_can_be_shown() {
        for (environment, colors, charset) in [
            ("TERM=xterm-256color LANG=en_GB.UTF-8", Colors::Indexed, Charset::Unicode),
            ("TERM=xterm COLORTERM=truecolor NO_COLOR=", Colors::True, Charset::Unicode),
            ("TERM=linux LANG=de_DE.utf8 LC_ALL=C", Colors::Sixteen, Charset::Ascii),
            ("COLORTERM=24bit NO_COLOR=1 LC_CTYPE=en_US.ISO-8859-1", Colors::None, Charset::Ascii),
        ] {
            let variable = |name: &str| {
                environment
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
            };
            assert_eq!(Abilities::read(variable, false), Abilities { colors, charset });
        }
    }
}
