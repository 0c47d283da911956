//! Sharing long work on many players or games among the processor's cores.

use std::num::NonZero;
use std::{panic, thread};

use itertools::Itertools;
use rusqlite::Connection;

use super::database::History;
use super::error::{HistoryError, HistoryFault};

impl History {
    /// What `query` finds for each of `items`, in order.
    pub(super) fn read_each<I: Sync, T: Default + Send>(
        &self,
        items: &[I],
        query: impl Fn(&Connection, &I) -> Result<T, HistoryFault> + Sync,
    ) -> Result<Vec<T>, HistoryError> {
        let read = |share: &[I]| {
            let mut found: Vec<T> =
                self.read(|connection| share.iter().map(|item| query(connection, item)).collect())?;
            found.resize_with(share.len(), T::default);
            Ok(found)
        };
        in_shares(items, read).into_iter().flatten_ok().collect()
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
