//! Sending a round that has ended to the history, and to the terminal on exit.

use crate::games::Round;
use crate::session::Launch;
use crate::tui::context::Context;
use crate::tui::games::view;
use crate::tui::route::Played;

pub fn save(launch: &Launch, round: &Round, cx: &mut Context) -> Played {
    let (kept, label) = (round.clone(), launch.label.clone());
    let saved = cx.store(move |session| session.save(&kept, &label, false));
    let played = Played { launch: launch.clone(), round: round.clone(), saved };
    let keepsake = view(round).keepsake(round, cx.session.config.ui.color_blind);
    cx.part_with(round, keepsake, Some(played.clone()));
    played
}
