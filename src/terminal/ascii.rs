//! The ASCII that stands in for each character that the screens draw with.

use unicode_normalization::UnicodeNormalization;

use crate::ui::Charset;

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

    /// The same for a cell's symbol, in which accents may follow a letter.
    pub fn stand_in_for(self, symbol: &str) -> Option<char> {
        let first = symbol.chars().next()?;
        self.stand_in(first).or((self == Self::Ascii && !symbol.is_ascii()).then_some(first))
    }

    pub fn written(self, text: &str) -> String {
        text.chars().map(|c| self.stand_in(c).unwrap_or(c)).collect()
    }
}
