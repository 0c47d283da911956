//! The code that a guest copies: a secret, the host's address, perhaps a port, and a check.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use itertools::Itertools;

use crate::engine::text::{counted, excerpt};

/// A code leaves this port out.
pub const DEFAULT_PORT: u16 = 7325;

/// With no 0, O, 1, I or L there are 31, and a prime base lets one digit check all the rest.
const ALPHABET: &str = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const BASE: u32 = 31;
/// Each digit weighs this many times the next in the check, so that order matters.
const WEIGHT: u32 = 3;

const SECRET_DIGITS: usize = 5;
const PORT_DIGITS: usize = 4;
const IPV6_DIGITS: usize = 26;
const GROUP: usize = 4;

/// The digits for the address and for the port, shortest first. Every total is even, so a digit
/// left out or added never makes another code.
const FORMS: [(usize, usize); 6] =
    [(4, 0), (6, 0), (4, PORT_DIGITS), (6, PORT_DIGITS), (8, PORT_DIGITS), LONGEST];
const LONGEST: (usize, usize) = (IPV6_DIGITS, PORT_DIGITS);

/// IPv4 addresses are numbered through these networks in turn, so the usual ones come out small.
const NETWORKS: [(Ipv4Addr, u32); 8] = [
    (Ipv4Addr::new(192, 168, 0, 0), 16),
    (Ipv4Addr::new(10, 0, 0, 0), 13),
    (Ipv4Addr::new(172, 16, 0, 0), 14),
    (Ipv4Addr::new(172, 20, 0, 0), 16),
    (Ipv4Addr::new(127, 0, 0, 0), 24),
    (Ipv4Addr::new(10, 0, 0, 0), 8),
    (Ipv4Addr::new(172, 16, 0, 0), 12),
    (Ipv4Addr::UNSPECIFIED, 0),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Secret(u32);

impl Secret {
    pub const COUNT: u32 = BASE.pow(SECRET_DIGITS as u32);

    pub fn new(entropy: u64) -> Self {
        Self((entropy % u64::from(Self::COUNT)) as u32)
    }

    pub fn to_bytes(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pub address: SocketAddr,
    pub(super) secret: Secret,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a code never has `{0}` in it: it is letters and digits, with no 0, O, 1, I or L")]
    Character(String),
    #[error("that code has {}, so one is missing or extra", counted(*.0, "character"))]
    Length(usize),
    #[error("that code is mistyped: check each character, and their order")]
    Typo,
}

/// Each network's first address and size.
fn networks() -> impl Iterator<Item = (u128, u128)> {
    NETWORKS.into_iter().map(|(first, bits)| (first.to_bits().into(), 1 << (Ipv4Addr::BITS - bits)))
}

fn number_of(address: Ipv4Addr) -> u128 {
    let (address, mut passed) = (u128::from(address.to_bits()), 0);
    for (first, size) in networks() {
        if (first..first + size).contains(&address) {
            return passed + address - first;
        }
        passed += size;
    }
    passed
}

fn address_of(mut number: u128) -> Option<Ipv4Addr> {
    for (first, size) in networks() {
        if number < size {
            return u32::try_from(first + number).ok().map(Ipv4Addr::from_bits);
        }
        number -= size;
    }
    None
}

fn digits_of(number: u128, count: usize) -> impl Iterator<Item = u32> {
    let base = u128::from(BASE);
    (0..count as u32).rev().map(move |place| (number / base.pow(place) % base) as u32)
}

fn value_of(digits: &[u32]) -> Option<u128> {
    digits
        .iter()
        .try_fold(0_u128, |value, &digit| value.checked_mul(BASE.into())?.checked_add(digit.into()))
}

fn check_of(digits: &[u32]) -> u32 {
    digits.iter().fold(0, |sum, digit| (sum + digit) * WEIGHT % BASE)
}

impl Code {
    fn digits(self) -> Vec<u32> {
        let port = self.address.port();
        let (address, (address_digits, port_digits)) = match self.address.ip() {
            IpAddr::V6(address) => (address.to_bits(), LONGEST),
            IpAddr::V4(address) => {
                let number = number_of(address);
                let fits = |&(address_digits, port_digits): &(usize, usize)| {
                    (port_digits > 0 || port == DEFAULT_PORT)
                        && number < u128::from(BASE).pow(address_digits as u32)
                };
                (number, FORMS.into_iter().find(fits).unwrap_or(LONGEST))
            }
        };
        let mut digits = digits_of(self.secret.0.into(), SECRET_DIGITS).collect_vec();
        digits.extend(digits_of(address, address_digits));
        digits.extend(digits_of(port.into(), port_digits));
        digits.push(check_of(&digits));
        digits
    }

    fn read(digits: &[u32], address_digits: usize) -> Option<Self> {
        let (check, digits) = digits.split_last()?;
        let (secret, rest) = digits.split_at_checked(SECRET_DIGITS)?;
        let (address, port) = rest.split_at_checked(address_digits)?;
        let address: IpAddr = match address_digits {
            IPV6_DIGITS => Ipv6Addr::from_bits(value_of(address)?).into(),
            _ => address_of(value_of(address)?)?.into(),
        };
        let port = if port.is_empty() { DEFAULT_PORT } else { value_of(port)?.try_into().ok()? };
        let secret = Secret(value_of(secret)?.try_into().ok()?);
        (*check == check_of(digits)).then_some(Self { address: (address, port).into(), secret })
    }
}

/// `7KQ2-M9XD-4B`.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&digit: &u32| ALPHABET.chars().nth(digit as usize);
        let group = |digits: &[u32]| digits.iter().filter_map(symbol).collect::<String>();
        f.pad(&self.digits().chunks(GROUP).map(group).join("-"))
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        // A word processor turns hyphens into dashes of its own, and a file may start with a BOM.
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '‐'..='―' | '−' | '\u{feff}');
        let digit = |c: char| {
            let digit = ALPHABET.find(c.to_ascii_uppercase()).map(|digit| digit as u32);
            digit.ok_or_else(|| CodeError::Character(excerpt(&c.to_string())))
        };
        let digits: Vec<u32> = text.chars().filter(|&c| !is_gap(c)).map(digit).try_collect()?;
        let fits =
            |(address, port): &(usize, usize)| SECRET_DIGITS + address + port + 1 == digits.len();
        let (address_digits, _) =
            FORMS.into_iter().find(fits).ok_or(CodeError::Length(digits.len()))?;
        Self::read(&digits, address_digits).ok_or(CodeError::Typo)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn code(address: &str) -> Code {
        Code { address: address.parse().unwrap(), secret: Secret::new(12_345_678) }
    }

    fn any_code() -> impl Strategy<Value = Code> {
        let near = |(first, _): (Ipv4Addr, u32), offset: u32| first.to_bits() + offset;
        let usual = (prop::sample::select(&NETWORKS[..]), 0..1_u32 << 17)
            .prop_map(move |(network, offset)| Ipv4Addr::from_bits(near(network, offset)).into());
        let port = prop_oneof![Just(DEFAULT_PORT), any::<u16>()];
        (prop_oneof![usual, any::<IpAddr>()], port, any::<u64>()).prop_map(|(ip, port, entropy)| {
            Code { address: SocketAddr::new(ip, port), secret: Secret::new(entropy) }
        })
    }

    #[test]
    fn usual_addresses_make_short_codes() {
        for (address, length) in [
            ("192.168.255.255:7325", 10),
            ("10.7.255.255:7325", 10),
            ("172.20.255.255:7325", 10),
            ("10.255.255.255:7325", 12),
            ("172.31.255.255:7325", 12),
            ("127.0.0.1:65535", 14),
            ("10.200.0.1:80", 16),
            ("255.255.255.255:7325", 18),
            ("[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]:7325", 36),
        ] {
            assert_eq!(code(address).digits().len(), length, "{address}");
            assert_eq!(code(address).to_string().parse(), Ok(code(address)));
        }
    }

    #[test]
    fn a_code_never_changes_and_is_read_however_it_is_typed() {
        let home = code("192.168.1.23:7325");
        assert_eq!(home.to_string(), "FDEQ-Q22B-2X");
        for typed in ["fdeqq22b2x", " FDE qq22 – B2X\r\n"] {
            assert_eq!(typed.parse(), Ok(home));
        }
    }

    #[test]
    fn a_bad_code_gets_its_cause() {
        let cause = |text: &str| text.parse::<Code>().unwrap_err();
        assert_eq!(cause("7KQ2-M9XD-4O"), CodeError::Character("O".into()));
        assert_eq!(cause("7KQ2\x1b"), CodeError::Character("\u{fffd}".into()));
        assert_eq!(cause("7KQ2-M9XD-4"), CodeError::Length(9));
        assert_eq!(cause(&"Z".repeat(36)), CodeError::Typo);
    }

    #[test]
    fn the_first_address_too_large_for_a_form_takes_the_next() {
        let address = address_of(u128::from(BASE).pow(6)).unwrap();
        let code = code(&format!("{address}:{DEFAULT_PORT}"));
        assert_eq!((code.digits().len(), code.to_string().parse()), (18, Ok(code)));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn codes_are_read_back_as_written(code in any_code()) {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }

        #[test]
        fn one_slip_of_any_kind_is_caught(code in any_code(), place: prop::sample::Index) {
            let right = code.to_string().replace('-', "");
            let (before, after) = right.split_at(place.index(right.len()));
            let (here, rest) = after.split_at(1);
            let (next, last) = rest.split_at(rest.len().min(1));
            let changed = ALPHABET.chars().map(|c| format!("{before}{c}{rest}"));
            let added = ALPHABET.chars().map(|c| format!("{before}{c}{after}"));
            let others = [format!("{before}{rest}"), format!("{before}{next}{here}{last}")];
            for typed in changed.chain(added).chain(others).filter(|typed| *typed != right) {
                prop_assert!(typed.parse::<Code>().is_err(), "{} for {}", typed, right);
            }
        }

        #[test]
        fn any_text_is_a_code_or_a_printable_error(text in "(?s).{0,40}|[2-9A-HJKM-Z]{8,38}") {
            match text.parse::<Code>() {
                Ok(code) => prop_assert_eq!(code.to_string().parse(), Ok(code)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
