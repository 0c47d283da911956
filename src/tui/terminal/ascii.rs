//! The ASCII that stands in for each character that the screens draw with.

use unicode_normalization::UnicodeNormalization;

use super::abilities::Charset;
const STAND_INS: [(&str, char); 24] = [
    ("█▉▊▋▌▇▆▅■▰▙▟▛▜🟩🟦", '#'),
    ("▀▝▘", '"'),
    ("▄▃▂▁▗▖▏", '_'),
    ("▍▎│┃▐", '|'),
    ("░·…▱▪", '.'),
    ("─━−–➖", '-'),
    ("╭╮╰╯┼┣┫✓♥", '+'),
    ("×✗", 'x'),
    ("÷", '/'),
    ("²", '^'),
    ("√", 'V'),
    ("≈◷", '~'),
    ("≤◂←◀«‹", '<'),
    ("▸→▶»›", '>'),
    ("▲↑", '^'),
    ("▼↓", 'v'),
    ("★✦✸◆", '*'),
    ("☆♡○◇", '.'),
    ("●🟡🟠", 'o'),
    ("╱", '/'),
    ("╲", '\\'),
    ("’‘", '\''),
    ("“”", '"'),
    ("═", '='),
];

impl Charset {
    /// What to write for `c`, if it can't be written as it is.
    pub fn stand_in(self, c: char) -> Option<char> {
        if c.is_ascii() || self == Self::Unicode {
            return None;
        }
        let drawn = STAND_INS.iter().find(|(drawn, _)| drawn.contains(c)).map(|&(_, ascii)| ascii);
        // A letter goes without its accent.
        drawn
            .or((self == Self::Ascii).then(|| c.nfd().next().filter(char::is_ascii).unwrap_or('?')))
    }

    pub fn written(self, text: &str) -> String {
        text.chars().map(|c| self.stand_in(c).unwrap_or(c)).collect()
    }
}
