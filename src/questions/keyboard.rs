//! The keys that people press for digits and signs, in any script and on any keyboard.

/// The zero of each script's digits. Unicode puts 1 to 9 straight after it.
const ZEROS: [u32; 40] = [
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66,
    0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    0x10d30, 0x11136, 0x1e950,
];

/// What the top row gives without Shift on French, Belgian, Czech, Slovak and Lithuanian keyboards,
/// less the signs that can be part of a number.
const UNSHIFTED_DIGITS: &str = "&é\"èçà§!ěščřžýáíľťąęėįųū";

/// The key can't be taken for its digit, since layouts disagree: `é` is 2 in France and 0 in Prague.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Hold Shift to type digits.")]
pub struct NeedsShift;

impl NeedsShift {
    /// Whether `key` would have been a digit with Shift held.
    pub fn applies_to(key: char) -> bool {
        key.to_lowercase().all(|lower| UNSHIFTED_DIGITS.contains(lower))
    }
}

/// The ASCII digit or sign that `c` stands for, or else `c` itself: `١` is `1`, and `−` is `-`.
pub fn to_ascii(c: char) -> char {
    let digit = |&zero: &u32| char::from_digit(u32::from(c).checked_sub(zero)?, 10);
    match c {
        '‐'..='—' | '−' | 'ー' => '-',
        '٫' | '。' => '.',
        '،' | '、' => ',',
        '٬' | '’' => '\'',
        '⁄' => '/',
        _ => ZEROS.iter().find_map(digit).unwrap_or_else(|| narrowed(c)),
    }
}

/// The ASCII form of a full-width character, or else `c` itself.
pub(super) fn narrowed(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_zero_starts_a_run_of_ten_digits() {
        for zero in ZEROS {
            let run: Vec<char> = (zero..zero + 10).filter_map(char::from_u32).collect();
            assert!(run.iter().all(|c| c.is_numeric()), "{zero:#x}");
            assert_eq!(run.into_iter().map(to_ascii).collect::<String>(), "0123456789");
        }
    }

    #[test]
    fn caps_lock_is_not_shift() {
        assert_eq!(
            ['é', 'É', '&', 'e', '-'].map(NeedsShift::applies_to),
            [true, true, true, false, false]
        );
    }
}
