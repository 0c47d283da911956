//! The high scores, as a table or as JSON.

use itertools::Itertools;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::games::{score_value, when};
use crate::store::HistoryRow;

const NONE: &str = "No high scores under these rules yet.
Each game and preset has its own: try `reckon top storm` or `reckon top --preset tables`.
";

pub fn text(title: &str, table: &[HistoryRow]) -> String {
    let widest = table.iter().map(|listed| listed.player.width()).max().unwrap_or(0);
    let rows = (1..).zip(table).map(
        |(rank, HistoryRow { id, player, played_at, game, summary, .. }): (usize, _)| {
            let padding = " ".repeat(widest - player.width());
            format!(
                "{rank:>3}  {player}{padding}  {:<22}{}  game {id}\n",
                game.result(summary),
                when(played_at)
            )
        },
    );
    let rows = rows.pad_using(1, |_| NONE.into());
    format!("High scores: {title}\n{}", rows.format(""))
}

pub fn json(table: &[HistoryRow]) -> Value {
    let row = |(rank, listed): (usize, &HistoryRow)| {
        json!({
            "rank": rank,
            "player": listed.player,
            "score": score_value(listed.summary.figure()),
            "id": listed.id,
            "elapsed_ms": listed.summary.elapsed,
            "played_at": listed.played_at,
        })
    };
    (1..).zip(table).map(row).collect()
}
