//! Whom the server is talking to just now.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::Seed;
use crate::games::race::{RaceFormat, SeatId};
use crate::room::command::ClientId;
use crate::room::connection::MessageWriter;
use crate::room::message::{Encoded, ToGuest};
use crate::room::news::{Inbox, News};
use crate::room::news_builder::NewsBuilder;

/// The way to a client's screen.
pub enum Outlet {
    Socket(MessageWriter),
    Local(Box<NewsBuilder>, Arc<Inbox>),
}

impl Outlet {
    pub fn local(inbox: Arc<Inbox>, format: &RaceFormat) -> Self {
        Self::Local(NewsBuilder::new(Arc::clone(&inbox), Some(format.clone())).into(), inbox)
    }

    pub fn send(&mut self, message: &ToGuest) {
        self.send_encoded(message, &Encoded::of(message));
    }

    fn send_encoded(&mut self, message: &ToGuest, encoded: &Encoded) {
        match self {
            Self::Socket(writer) => writer.send(encoded),
            Self::Local(news, inbox) => {
                if let Err(why) = news.hear(message.clone()) {
                    inbox.post(News::Closed(why));
                }
            }
        }
    }
}

pub struct Client {
    pub outlet: Outlet,
    /// A host who only watches has none.
    pub seat: Option<SeatId>,
    /// The race that it has been told to start, and whose lanes it gets.
    pub race: Option<Seed>,
    /// Whether it has been sent all of those lanes since it connected.
    pub has_lanes: bool,
    /// Whether it has been told that the room is closing.
    pub has_goodbye: bool,
}

impl Client {
    pub fn new(outlet: Outlet, seat: Option<SeatId>, race: Option<Seed>) -> Self {
        Self { outlet, seat, race, has_lanes: false, has_goodbye: false }
    }
}

pub type Clients = BTreeMap<ClientId, Client>;

/// Sends `message` to each client that it is `meant_for`.
pub fn broadcast(
    clients: &mut Clients,
    message: &ToGuest,
    meant_for: impl Fn(ClientId, &Client) -> bool,
) {
    let encoded = Encoded::of(message);
    for (_, client) in clients.iter_mut().filter(|(id, client)| meant_for(**id, client)) {
        client.outlet.send_encoded(message, &encoded);
    }
}
