//! Sharing long work on many players among the processor's cores.

use std::num::NonZero;
use std::{panic, thread};

use itertools::Itertools;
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
        in_shares(players, read).into_iter().flatten_ok().collect()
    }
}

/// Gives each core a share of `items`, and returns what `work` made of each share, in order.
pub fn in_shares<I: Sync, T: Send>(items: &[I], work: impl Fn(&[I]) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut shares = items.chunks(items.len().div_ceil(cores).max(1));
    let first = shares.next().unwrap_or_default();
    thread::scope(|scope| {
        let others = shares.map(|share| scope.spawn(|| work(share))).collect_vec();
        let mut done = vec![work(first)];
        for other in others {
            done.push(other.join().unwrap_or_else(|why| panic::resume_unwind(why)));
        }
        done
    })
}
