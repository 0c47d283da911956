//! A bad network on loopback: it delays what it carries, splits it, overhears it, and can stall or
//! be cut.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Link {
    #[default]
    Up,
    /// Everything is held back, and neither end is told, like Wi-Fi out of range.
    Stalled,
    /// Every connection is closed, and what was on its way is lost.
    Cut,
}

#[derive(Default)]
struct State {
    link: Link,
    sockets: Vec<Weak<TcpStream>>,
    overheard: Vec<u8>,
    is_dropped: bool,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn when_not_stalled(&self) -> MutexGuard<'_, State> {
        self.changed.wait_while(self.state.lock().unwrap(), |it| it.link == Link::Stalled).unwrap()
    }
}

pub struct Relay {
    pub address: SocketAddr,
    shared: Arc<Shared>,
}

impl Relay {
    /// Carries connections to `target`, `delay` late each way and `piece` bytes at a time.
    pub fn to(target: SocketAddr, delay: Duration, piece: usize) -> Self {
        assert!(target.ip().is_loopback());
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let relay = Self { address: listener.local_addr().unwrap(), shared: Arc::default() };
        let shared = Arc::clone(&relay.shared);
        thread::spawn(move || {
            for near in listener.incoming().flatten().map(Arc::new) {
                let mut state = shared.when_not_stalled();
                if state.is_dropped {
                    return;
                }
                if state.link == Link::Up
                    && let Ok(far) = TcpStream::connect(target).map(Arc::new)
                {
                    state.sockets.extend([&near, &far].map(Arc::downgrade));
                    carry(Arc::clone(&near), Arc::clone(&far), delay, piece, Arc::clone(&shared));
                    carry(far, near, delay, piece, Arc::clone(&shared));
                }
            }
        });
        relay
    }

    pub fn set(&self, link: Link) {
        let mut state = self.shared.state.lock().unwrap();
        state.link = link;
        if link == Link::Cut {
            for socket in state.sockets.drain(..).filter_map(|socket| socket.upgrade()) {
                socket.shutdown(Shutdown::Both).ok();
            }
        }
        self.shared.changed.notify_all();
    }

    /// All that it has carried, either way.
    pub fn overheard(&self) -> String {
        String::from_utf8_lossy(&self.shared.state.lock().unwrap().overheard).into()
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.state.lock().unwrap().is_dropped = true;
        self.set(Link::Cut);
        // Only a connection wakes the thread that listens.
        TcpStream::connect_timeout(&self.address, Duration::from_secs(1)).ok();
    }
}

fn carry(
    from: Arc<TcpStream>,
    to: Arc<TcpStream>,
    delay: Duration,
    piece: usize,
    shared: Arc<Shared>,
) {
    let (post, in_flight) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.as_ref().read(&mut bytes) {
            post.send((Instant::now() + delay, bytes[..count].to_vec())).ok();
        }
    });
    thread::spawn(move || {
        to.set_nodelay(true).ok();
        for (due, bytes) in in_flight {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            shared.when_not_stalled().overheard.extend(&bytes);
            if bytes.chunks(piece).any(|piece| to.as_ref().write_all(piece).is_err()) {
                break;
            }
        }
        drop(shared.when_not_stalled());
        to.shutdown(Shutdown::Write).ok();
    });
}
