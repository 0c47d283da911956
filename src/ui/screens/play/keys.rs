//! The keys of a round in play, for any screen that plays one.

use crate::engine::Input;
use crate::games::Round;
use crate::ui::context::Context;
use crate::ui::games::view;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::screen::{Binding, bind};
use crate::ui::view::GameKey;

/// The game's own keys and those that edit the entry. `give` hands an input to the round.
pub fn playing_keys<S: 'static>(
    round: &Round,
    give: fn(&mut S, Option<Input>, &mut Context) -> Go,
) -> Vec<Binding<S>> {
    let bound = |GameKey { key, label, input }| {
        bind(key, label, move |screen, cx| give(screen, input.clone(), cx))
    };
    let editing = [
        GameKey::new(Key::Backspace, "erase", Input::Erase),
        GameKey::new(Key::Clear, "clear", Input::Clear),
    ];
    let own = view(round).moves(round.engine.now()).into_iter().map(bound);
    own.chain(editing.map(bound).map(Binding::minor)).collect()
}
