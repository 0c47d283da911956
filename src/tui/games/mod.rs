//! Each game's view.

use super::scene::Scene;
use super::view::View;
use crate::engine::{Input, Millis};
use crate::games::{AnyGame, Round};
mod number;
mod sprint;
mod storm;
mod word;

pub fn view(round: &Round) -> &dyn View {
    match round.game() {
        AnyGame::Sprint(game) => game.as_ref(),
        AnyGame::Storm(game) => game.as_ref(),
        AnyGame::Number(game) => game.as_ref(),
        AnyGame::Word(game) => game.as_ref(),
    }
}

/// Brings the scene's round up to `to`, and shows what happened.
pub fn update(scene: &mut Scene, to: Millis, input: Option<Input>) {
    for (at, event) in scene.round.engine.update(to, input) {
        let banner = view(&scene.round).banner(scene, &event);
        scene.banner = banner.map(|(banner, lasts)| (banner, lasts.map(|lasts| at + lasts)));
    }
}
