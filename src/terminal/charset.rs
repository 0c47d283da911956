//! What is written in place of a character that the terminal can't draw.

use unicode_normalization::UnicodeNormalization;

use crate::ui::Charset;

/// The signs that the Linux kernel's own font and Debian's console fonts all have. Half blocks are
/// not among them.
const CONSOLE_SIGNS: &str = "█░▒■─│┌┐└┘├┤┬┴┼═║←↑→↓▲▼◀▶«»·•÷±°≈≤≥";

/// Other signs, and the one of [`CONSOLE_SIGNS`] that looks most like them.
const CONSOLE_STAND_INS: [(&str, char); 11] = [
    ("▉▊▋▌▇▆▅▙▟▛▜", '█'),
    ("▓", '▒'),
    ("▰▀▄", '■'),
    ("━", '─'),
    ("┃", '│'),
    ("╭┏", '┌'),
    ("╮┓", '┐'),
    ("╰┗", '└'),
    ("╯┛", '┘'),
    ("┣", '├'),
    ("┫", '┤'),
];

/// Every sign that a screen draws must be here. A test of all the screens names any that isn't.
const ASCII_STAND_INS: [(&str, char); 26] = [
    ("█▉▊▋▌▇▆▅■▰▙▟▛▜▚▞🟩🟦", '#'),
    ("▒▓", '%'),
    ("▀▝▘▔", '"'),
    ("▄▃▂▁▗▖▏", '_'),
    ("▍▎│┃▐▕║┊┆╎", '|'),
    ("░·…▱▪▫", '.'),
    ("─━−–—➖┄┈╌", '-'),
    ("╭╮╰╯┌┐└┘┏┓┗┛├┤┬┴┼┣┫✓✔♥±", '+'),
    ("×✗✘✕", 'x'),
    ("÷", '/'),
    ("²³", '^'),
    ("√", 'V'),
    ("≈◷", '~'),
    ("≤◂←◀«‹⌫", '<'),
    ("≥▸→▶»›", '>'),
    ("▲↑", '^'),
    ("▼↓", 'v'),
    ("★✦✸◆•", '*'),
    ("☆♡○◇", '.'),
    ("●°🟡🟠", 'o'),
    ("□", '?'),
    ("╱", '/'),
    ("╲", '\\'),
    ("’‘", '\''),
    ("“”", '"'),
    ("═", '='),
];

impl Charset {
    /// What is used where this is the most that can be shown.
    pub fn as_wanted(self, wants_ascii: bool) -> Self {
        if wants_ascii && self != Self::Ascii { Self::AsciiLook } else { self }
    }

    /// What to write for `c`, if it can't be written as it is.
    pub fn stand_in(self, c: char) -> Option<char> {
        let look_up = |stand_ins: &[(&str, char)]| {
            stand_ins.iter().find(|(signs, _)| signs.contains(c)).map(|&(_, stand_in)| stand_in)
        };
        let without_accent = || c.nfd().next().filter(char::is_ascii);
        match self {
            _ if c.is_ascii() => None,
            Self::Unicode => None,
            Self::Console if CONSOLE_SIGNS.contains(c) => None,
            Self::Console => look_up(&CONSOLE_STAND_INS).or_else(|| look_up(&ASCII_STAND_INS)),
            Self::AsciiLook => look_up(&ASCII_STAND_INS),
            Self::Ascii => look_up(&ASCII_STAND_INS).or_else(without_accent).or(Some('?')),
        }
    }

    /// The same for a cell's symbol, in which accents may follow a letter.
    pub fn stand_in_for(self, symbol: &str) -> Option<char> {
        let first = symbol.chars().next()?;
        self.stand_in(first).or((self == Self::Ascii && !symbol.is_ascii()).then_some(first))
    }

    pub fn written(self, text: &str) -> String {
        text.chars().map(|c| self.stand_in(c).unwrap_or(c)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The screens draw only signs that have an ASCII stand-in, so this covers all that they draw.
    #[test]
    fn the_console_gets_a_sign_of_its_font_for_every_sign_of_ours() {
        let ours: String = ASCII_STAND_INS.iter().map(|(signs, _)| *signs).collect();
        for sign in Charset::Console.written(&ours).chars() {
            assert!(sign.is_ascii() || CONSOLE_SIGNS.contains(sign), "{sign}");
        }
    }

    #[test]
    fn letters_are_kept_wherever_the_terminal_is_utf8() {
        let written = [Charset::Console, Charset::AsciiLook, Charset::Ascii]
            .map(|charset| charset.written("╭─ Zoë 太 7 × 8 ÷ 2 ✓"));
        assert_eq!(
            written,
            ["┌─ Zoë 太 7 x 8 ÷ 2 +", "+- Zoë 太 7 x 8 / 2 +", "+- Zoe ? 7 x 8 / 2 +"]
        );
    }
}
