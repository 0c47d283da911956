//! The keys of a round in play, and its bell, for any screen that plays one.

use crate::engine::{Input, Millis};
use crate::games::Round;
use crate::ui::context::Context;
use crate::ui::games::view;
use crate::ui::keys::Key;
use crate::ui::route::Go;
use crate::ui::scene::Scene;
use crate::ui::screen::{Binding, bind};
use crate::ui::view::GameKey;

/// The bell rings once a second through this much of the end of a countdown.
const LAST_SECONDS: u64 = 5;

/// The game's own keys and those that edit the entry. `give` hands an input to the round.
pub fn playing<S: 'static>(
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

/// Brings `scene` up to `to`, and rings for a miss or one of the last seconds.
pub fn update(scene: &mut Scene, to: Millis, input: Option<Input>, cx: &mut Context) {
    let second =
        |round: &Round| view(round).time_left(round.engine.now()).map(|left| left.0.div_ceil(1000));
    let before = second(&scene.round);
    let events = scene.update(to, input);
    let is_counting =
        second(&scene.round).is_some_and(|left| left <= LAST_SECONDS && Some(left) != before);
    cx.bell |= is_counting || events.iter().any(|(_, event)| view(&scene.round).is_miss(event));
}
