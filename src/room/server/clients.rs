//! Whom the server is talking to just now.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::Seed;
use crate::games::race::SeatId;
use crate::room::client_id::ClientId;
use crate::room::connection::MessageWriter;
use crate::room::limits::MAX_HOST_BYTES;
use crate::room::message::{Encoded, Goodbye, ToGuest};
use crate::room::news::{Inbox, News};
use crate::room::news_builder::NewsBuilder;

/// The way to a client's screen.
pub enum Outlet {
    Socket(MessageWriter),
    Local(Box<NewsBuilder>, Arc<Inbox>),
}

impl Outlet {
    pub fn local(inbox: Arc<Inbox>) -> Self {
        Self::Local(NewsBuilder::new(Arc::clone(&inbox), None).into(), inbox)
    }

    pub fn send(&mut self, message: &ToGuest) {
        self.send_shared(message, &OnceCell::new());
    }

    /// `encoded` is filled in by the first socket that needs it.
    fn send_shared(&mut self, message: &ToGuest, encoded: &OnceCell<Encoded>) {
        match self {
            Self::Socket(writer) => {
                let encoded = encoded.get_or_init(|| Encoded::of(message));
                // Only the host's own list of questions or words can be so long.
                if encoded.bytes().len() > MAX_HOST_BYTES {
                    return writer.send(&Encoded::of(&ToGuest::Goodbye(Goodbye::ListTooLong)));
                }
                writer.send(encoded);
            }
            Self::Local(news, inbox) => {
                if let Err(why) = news.hear(message.clone()) {
                    inbox.post(News::Closed(why));
                }
            }
        }
    }
}

pub struct Attendee {
    pub outlet: Outlet,
    /// A host who only watches has none.
    pub seat: Option<SeatId>,
    /// The race that it has been told to start, and whose lanes it gets.
    pub race: Option<Seed>,
    /// Whether it has been sent all of those lanes since it connected.
    pub has_lanes: bool,
    /// Whether it has been told that the room is closing.
    pub has_goodbye: bool,
    /// What has come so far of a round that it played alone.
    pub round_so_far: String,
}

impl Attendee {
    pub fn new(outlet: Outlet, seat: Option<SeatId>, race: Option<Seed>) -> Self {
        Self {
            outlet,
            seat,
            race,
            has_lanes: false,
            has_goodbye: false,
            round_so_far: String::new(),
        }
    }
}

pub type Clients = BTreeMap<ClientId, Attendee>;

/// Sends `message` to each client that it is `meant_for`.
pub fn broadcast(
    clients: &mut Clients,
    message: &ToGuest,
    meant_for: impl Fn(ClientId, &Attendee) -> bool,
) {
    let encoded = OnceCell::new();
    for (_, client) in clients.iter_mut().filter(|(id, client)| meant_for(**id, client)) {
        client.outlet.send_shared(message, &encoded);
    }
}
