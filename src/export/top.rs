//! The high scores, as a table or as JSON.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::columns::padded;
use super::games::{score_value, when};
use crate::store::HistoryRow;

const NONE: &str = "No high scores under these rules yet.
Each game and preset has its own: try `reckon top storm` or `reckon top --preset tables`.
";

pub fn text(title: &str, table: &[HistoryRow]) -> String {
    let widest = table.iter().map(|listed| listed.player.width()).max().unwrap_or(0);
    let mut text = format!("High scores: {title}\n");
    if table.is_empty() {
        text += NONE;
    }
    for (rank, HistoryRow { id, player, played_at, game, summary, .. }) in (1..).zip(table) {
        let (player, result) = (padded(player, widest), game.result(summary));
        text += &format!("{rank:>3}  {player}  {result:<22}{}  game {id}\n", when(played_at));
    }
    text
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
