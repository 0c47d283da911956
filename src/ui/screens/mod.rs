//! The screens. Each owns its data and its table of keys.

use super::access::Access;
use super::context::Context;
use super::route::Route;
use super::screen::Screen;
use crate::session::Later;

mod class;
mod format;
mod games;
mod hand_in;
mod help;
mod ladder;
mod marks;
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
    let archive = access.computer().map(|computer| computer.archive.clone());
    let players = access.computer().map(|computer| computer.players.clone());
    match route {
        Route::Title(request) => {
            Box::new(title::Title::new(&request, access.computer().cloned(), cx))
        }
        Route::Options(of) => Box::new(options::Options::new(of, archive, cx)),
        Route::Welcome => Box::new(welcome::WelcomeScreen::default()),
        Route::Ladder(climb, stage) => Box::new(ladder::Map::new(*climb, stage, cx)),
        Route::Stage(place, seed) => Box::new(ladder::LessonCard::of_stage(place, seed, cx)),
        Route::NewSkill(skill) => Box::new(ladder::LessonCard::of_skill(skill, cx)),
        Route::Play(plan, round) => Box::new(play::Play::new(*plan, *round, cx)),
        Route::Room(room) => Box::new(race::RoomScreen::new(room, archive, cx)),
        Route::Results(played) => Box::new(results::Results::played(*played, archive, cx)),
        Route::Watch(past) => Box::new(watch::Watch::new(*past, cx)),
        Route::Watched(past) => Box::new(results::Results::watched(*past, archive, cx)),
        Route::Review(round) => Box::new(review::Review::new(*round)),
        Route::PastReview(past) => Box::new(review::Review::of_past(&past)),
        Route::Stats(stats, page) => Box::new(stats::Stats::new(*stats, page, archive)),
        Route::Games(listed, picked) => Box::new(games::Games::new(listed, picked, archive)),
        Route::Help(topic) => Box::new(help::Help::new(topic, archive.is_some())),
        Route::Waiting(route) => Box::new(waiting::Waiting(route)),
        Route::Teach(classes) => Box::new(race::TeachMenu::new(classes)),
        Route::Races if let Some(computer) = access.computer() => {
            Box::new(race::RaceMenu::new(computer.clone()))
        }
        Route::PickWork(work_for) if let Some(computer) = access.computer() => {
            Box::new(title::WorkPicker::new(work_for, computer.clone(), cx))
        }
        Route::Ghosts(plan, round, ghosts) if let Some(archive) = archive => {
            Box::new(race::GhostRaceScreen::new(*plan, *round, ghosts, archive, cx))
        }
        Route::Class(class, scope) if let Some(archive) = archive => {
            Box::new(class::ClassScreen::new(*class, scope, archive))
        }
        Route::Marks(marks, scope) if let Some(archive) = archive => {
            Box::new(marks::MarksScreen::new(*marks, scope, archive))
        }
        Route::Players(roster, picked) if let Some(players) = players => {
            Box::new(players::Players::new(roster, &picked, players))
        }
        Route::HandIn if let Some(archive) = archive => Box::new(hand_in::HandInMenu::new(archive)),
        Route::Races
        | Route::PickWork(_)
        | Route::Ghosts(..)
        | Route::Class(..)
        | Route::Marks(..)
        | Route::Players(..)
        | Route::HandIn => {
            let refusal = Err("it is only for the host's computer".into());
            Box::new(waiting::Waiting(Later::new(refusal.into())))
        }
    }
}
