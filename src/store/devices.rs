//! A class's link for browsers, and the devices that have been admitted through it.

use std::net::SocketAddr;

use jiff::ToSpan;
use jiff::civil::Date;
use rusqlite::{OptionalExtension, params};
use sha2::{Digest, Sha256};

use super::database::History;
use super::error::HistoryError;
use super::players::{PLAYER, find_or_add};
use crate::class::ClassName;
use crate::games::Player;

/// A device that has not been used for this long is forgotten.
const UNUSED_DAYS: i32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct ClassLink {
    pub address: SocketAddr,
    pub pin: String,
}

/// Only this is stored, so a copy of the history lets no device in.
fn hash(token: &str) -> [u8; 32] {
    Sha256::digest(token).into()
}

/// A device that was last used on this day or before it is forgotten.
fn too_long_ago(today: Date) -> String {
    today.saturating_sub(UNUSED_DAYS.days()).to_string()
}

impl History {
    pub fn class_link(&self, class: &ClassName) -> Result<Option<ClassLink>, HistoryError> {
        self.read(|connection| {
            let sql = "SELECT address, pin FROM class_links WHERE class = ?1";
            let found: Option<(String, String)> =
                connection.query_row(sql, [class.key()], |row| row.try_into()).optional()?;
            Ok(found
                .and_then(|(address, pin)| Some(ClassLink { address: address.parse().ok()?, pin })))
        })
    }

    /// A new PIN ends every device that came in with the old one.
    pub fn keep_class_link(
        &self,
        class: &ClassName,
        link: &ClassLink,
        today: Date,
    ) -> Result<(), HistoryError> {
        self.write(|connection| {
            connection
                .execute("DELETE FROM devices WHERE last_used <= ?1", [too_long_ago(today)])?;
            let sql = "DELETE FROM class_links WHERE class = ?1 AND pin <> ?2";
            connection.execute(sql, [&class.key(), &link.pin])?;
            let sql = "INSERT INTO class_links (class, address, pin) VALUES (?1, ?2, ?3)
                       ON CONFLICT DO UPDATE SET address = excluded.address";
            connection.execute(sql, [&class.key(), &link.address.to_string(), &link.pin])?;
            Ok(())
        })
    }

    pub fn device_owner(
        &self,
        class: &ClassName,
        token: &str,
        today: Date,
    ) -> Result<Option<Player>, HistoryError> {
        self.read(|connection| {
            let sql = "SELECT name FROM devices JOIN players ON players.id = devices.player
                       WHERE token_hash = ?1 AND devices.class = ?2 AND last_used > ?3";
            let asked = params![hash(token), class.key(), too_long_ago(today)];
            let name: Option<String> =
                connection.query_row(sql, asked, |row| row.get(0)).optional()?;
            Ok(name.map(|name| Player::stored(&name)))
        })
    }

    /// The device has `token` from now on, in place of any `old` one. Nothing is kept unless the
    /// `pin` that it came in with is still the class's, so this can't undo a renewal by coming late.
    pub fn remember_device(
        &self,
        class: &ClassName,
        pin: &str,
        token: &str,
        old: Option<&str>,
        player: &Player,
        today: Date,
    ) -> Result<(), HistoryError> {
        self.write(|connection| {
            connection.execute("DELETE FROM devices WHERE token_hash = ?1", [old.map(hash)])?;
            let sql = "INSERT INTO devices (token_hash, player, class, last_used)
                       SELECT ?1, ?2, class, ?4 FROM class_links WHERE class = ?3 AND pin = ?5";
            let player = find_or_add(connection, player)?;
            connection
                .execute(sql, params![hash(token), player, class.key(), today.to_string(), pin])?;
            Ok(())
        })
    }

    /// Gives a device to `player`, if it is still remembered.
    pub fn pass_device(&self, token: &str, player: &Player) -> Result<(), HistoryError> {
        self.write(|connection| {
            let sql = "UPDATE devices SET player = ?2 WHERE token_hash = ?1";
            connection.execute(sql, params![hash(token), find_or_add(connection, player)?])?;
            Ok(())
        })
    }

    pub fn forget_device(&self, token: &str) -> Result<(), HistoryError> {
        self.write(|connection| {
            connection.execute("DELETE FROM devices WHERE token_hash = ?1", [hash(token)])?;
            Ok(())
        })
    }

    pub fn forget_devices_of(
        &self,
        player: &Player,
        class: &ClassName,
    ) -> Result<(), HistoryError> {
        self.write(|connection| {
            let sql = format!("DELETE FROM devices WHERE player = {PLAYER} AND class = ?2");
            connection.execute(&sql, [player.key(), class.key()])?;
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_device_lasts_until_it_is_unused_for_30_days_or_the_pin_or_its_player_goes() {
        let folder = tempfile::tempdir().unwrap();
        let history = History::in_folder(Some(folder.path().into()));
        let [class, other]: [ClassName; 2] = ["4B", "5A"].map(|name| name.parse().unwrap());
        let (mia, monday) = ("Mia".parse().unwrap(), date(2027, 1, 4));
        let keep = |address: &str, pin: &str| {
            let link = ClassLink { address: address.parse().unwrap(), pin: pin.into() };
            history.keep_class_link(&class, &link, monday).unwrap();
            assert_eq!(history.class_link(&class).unwrap(), Some(link));
        };
        let remember = |pin, token, old| {
            history.remember_device(&class, pin, token, old, &mia, monday).unwrap()
        };
        let is_known = |token, days: i32| {
            history.device_owner(&class, token, monday + days.days()).unwrap().is_some()
        };
        keep("127.0.0.1:1", "11");
        remember("11", "first-token", None);
        assert_eq!([0, 29, 30].map(|days| is_known("first-token", days)), [true, true, false]);
        assert_eq!(history.device_owner(&other, "first-token", monday).unwrap(), None);
        let stored = std::fs::read(folder.path().join("history.db")).unwrap();
        assert!(!String::from_utf8_lossy(&stored).contains("first-token"));

        remember("11", "second", Some("first-token"));
        keep("127.0.0.1:2", "11");
        assert_eq!(["first-token", "second"].map(|token| is_known(token, 0)), [false, true]);
        keep("127.0.0.1:2", "22");
        assert!(!is_known("second", 0));

        remember("11", "late", None);
        remember("22", "third", None);
        assert_eq!(["late", "third"].map(|token| is_known(token, 0)), [false, true]);
        history.remove(std::slice::from_ref(&mia)).unwrap();
        let count = |connection: &rusqlite::Connection| {
            Ok(connection
                .query_row("SELECT count(*) FROM devices", [], |row| row.get::<_, i64>(0))?)
        };
        assert_eq!(history.read(count).unwrap(), 0);
    }
}
