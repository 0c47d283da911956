//! Sending a round that has ended to the history, and to the terminal on exit.

use crate::games::Round;
use crate::session::Launch;
use crate::ui::context::Context;
use crate::ui::games::view;
use crate::ui::route::FinishedRound;

pub fn save(launch: &Launch, round: &Round, cx: &mut Context) -> FinishedRound {
    let (kept, label) = (round.clone(), launch.label.clone());
    let saved = cx.store(move |session| session.save(&kept, &label, false));
    let played = FinishedRound { launch: launch.clone(), round: round.clone(), saved };
    let exit_lines = view(round).exit_lines(round, cx.session.config.ui.color_blind);
    cx.show_on_exit(round, exit_lines, Some(played.clone()));
    played
}
