//! The screens. Each owns its data and its table of keys.

use super::access::Access;
use super::context::Context;
use super::route::Route;
use super::screen::Screen;

mod class;
mod format;
mod games;
mod hand_in;
mod help;
mod ladder;
mod options;
mod play;
mod players;
mod race;
mod results;
mod review;
mod scroll;
mod stats;
mod title;
mod waiting;
mod watch;
mod welcome;

pub fn open(route: Route, cx: &mut Context, access: &Access) -> Box<dyn Screen> {
    let (archive, players) = (access.archive.clone(), access.players.clone());
    match route {
        Route::Title(request) => Box::new(title::Title::new(&request, players, cx)),
        Route::Options(game) => Box::new(options::Options::new(game, cx)),
        Route::Welcome => Box::new(welcome::Welcome::default()),
        Route::Ladder(climb, stage) => Box::new(ladder::Map::new(*climb, stage, cx)),
        Route::Stage(place, seed) => Box::new(ladder::StageCard::new(place, seed, cx)),
        Route::Play(plan, round) => Box::new(play::Play::new(*plan, *round, cx)),
        Route::Races => Box::new(race::RaceMenu::new(archive, players)),
        Route::Room(room) => Box::new(race::RoomScreen::new(room, Some(archive), cx)),
        Route::Ghosts(plan, round, ghosts) => {
            Box::new(race::GhostRaceScreen::new(*plan, *round, ghosts, archive, cx))
        }
        Route::Results(played) => Box::new(results::Results::played(*played, archive, cx)),
        Route::Watch(past) => Box::new(watch::Watch::new(*past, cx)),
        Route::Watched(past) => Box::new(results::Results::watched(*past, archive, cx)),
        Route::Review(round) => Box::new(review::Review::new(*round)),
        Route::PastReview(past) => Box::new(review::Review::of_past(&past)),
        Route::Class(class, scope) => Box::new(class::ClassScreen::new(*class, scope, archive)),
        Route::Stats(stats, page) => Box::new(stats::Stats::new(*stats, page, Some(archive))),
        Route::Games(listed, picked) => Box::new(games::Games::new(listed, picked, archive)),
        Route::Players(roster, picked) => Box::new(players::Players::new(roster, &picked, players)),
        Route::HandIn => Box::new(hand_in::HandInMenu::new(archive)),
        Route::Help(topic) => Box::new(help::Help::new(topic)),
        Route::Waiting(route) => Box::new(waiting::Waiting(route)),
    }
}
