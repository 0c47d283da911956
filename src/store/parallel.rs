//! Sharing a long read of many players' games among the processor's cores.

use std::num::NonZero;
use std::{panic, thread};

use rusqlite::Connection;

use super::database::History;
use super::error::{HistoryError, HistoryFault};
use crate::games::Player;

impl History {
    /// What `query` finds for each of `players`, given their key, in order.
    pub(super) fn read_each<T: Default + Send>(
        &self,
        players: &[Player],
        query: impl Fn(&Connection, &str) -> Result<T, HistoryFault> + Sync,
    ) -> Result<Vec<T>, HistoryError> {
        let read = |share: &[Player]| {
            let mut found: Vec<T> = self.read(|connection| {
                share.iter().map(|player| query(connection, &player.key())).collect()
            })?;
            found.resize_with(share.len(), T::default);
            Ok(found)
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let mut shares = players.chunks(players.len().div_ceil(cores).max(1));
        let first = shares.next().unwrap_or_default();
        thread::scope(|scope| {
            let others: Vec<_> = shares.map(|share| scope.spawn(move || read(share))).collect();
            let mut found = read(first)?;
            for other in others {
                found.extend(other.join().unwrap_or_else(|why| panic::resume_unwind(why))?);
            }
            Ok(found)
        })
    }
}
