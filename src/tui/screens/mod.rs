//! The screens. Each owns its data and its table of keys.

use super::context::Context;
use super::route::Route;
use super::screen::Screen;
mod games;
mod help;
mod home;
mod play;
mod players;
mod results;
mod review;
mod scroll;
mod stats;
mod waiting;
mod watch;

pub fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Home(request) => Box::new(home::Home::new(&request, cx)),
        Route::Play(launch) => Box::new(play::Play::new(*launch, cx)),
        Route::Results(played) => Box::new(results::Results::played(*played, cx)),
        Route::Watch(past) => Box::new(watch::Watch::new(*past, cx)),
        Route::Watched(past) => Box::new(results::Results::watched(*past, cx)),
        Route::Review(round) => Box::new(review::Review::new(*round)),
        Route::Stats(stats, page) => Box::new(stats::Stats::new(*stats, page)),
        Route::Games(listed, picked) => Box::new(games::Games::new(listed, picked)),
        Route::Players(known) => Box::new(players::Players::new(known, cx)),
        Route::Help(topic) => Box::new(help::Help::new(topic)),
        Route::Waiting(route) => Box::new(waiting::Waiting(route)),
    }
}
