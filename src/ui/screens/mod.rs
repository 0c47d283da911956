//! The screens. Each owns its data and its table of keys.

use super::context::Context;
use super::route::Route;
use super::screen::Screen;

mod class;
mod format;
mod games;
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

pub fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Title(request) => Box::new(title::Title::new(&request, cx)),
        Route::Options(game) => Box::new(options::Options::new(game, cx)),
        Route::Welcome => Box::new(welcome::Welcome::default()),
        Route::Ladder(climb, stage) => Box::new(ladder::Map::new(*climb, stage, cx)),
        Route::Stage(place, seed) => Box::new(ladder::StageCard { place, seed }),
        Route::Play(launch) => Box::new(play::Play::new(*launch, cx)),
        Route::Races => Box::new(race::RaceMenu::default()),
        Route::Room(place) => Box::new(race::RaceScreen::in_room(place, cx)),
        Route::Ghosts(haunting) => Box::new(race::RaceScreen::of_ghosts(*haunting, cx)),
        Route::Results(played) => Box::new(results::Results::played(*played, cx)),
        Route::Watch(past) => Box::new(watch::Watch::new(*past, cx)),
        Route::Watched(past) => Box::new(results::Results::watched(*past, cx)),
        Route::Review(round) => Box::new(review::Review::new(*round)),
        Route::PastReview(past) => Box::new(review::Review::of_past(&past)),
        Route::Class(class) => Box::new(class::Everyone::new(*class)),
        Route::Stats(stats, page) => Box::new(stats::Stats::new(*stats, page)),
        Route::Games(listed, picked) => Box::new(games::Games::new(listed, picked)),
        Route::Players(known) => Box::new(players::Players::new(known, cx)),
        Route::Help(topic) => Box::new(help::Help::new(topic)),
        Route::Waiting(route) => Box::new(waiting::Waiting(route)),
    }
}
