//! A bad network on loopback: it delays what it carries, splits it, and can go quiet or be cut.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Default)]
struct Shared {
    sockets: Mutex<Vec<TcpStream>>,
    muted: AtomicBool,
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
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(target) else { continue };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let [from, to] = [from, to].map(|socket| socket.try_clone().unwrap());
                    shared.sockets.lock().unwrap().push(from.try_clone().unwrap());
                    carry(from, to, delay, piece, Arc::clone(&shared));
                }
            }
        });
        relay
    }

    /// Closes every connection so far, at both ends.
    pub fn cut(&self) {
        for socket in self.shared.sockets.lock().unwrap().drain(..) {
            socket.shutdown(Shutdown::Both).ok();
        }
    }

    /// Loses everything from now on, and tells neither end, like Wi-Fi out of range.
    pub fn mute(&self) {
        self.shared.muted.store(true, Ordering::SeqCst);
    }
}

fn carry(
    mut from: TcpStream,
    mut to: TcpStream,
    delay: Duration,
    piece: usize,
    shared: Arc<Shared>,
) {
    let (post, in_flight) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            post.send((Instant::now() + delay, bytes[..count].to_vec())).ok();
        }
    });
    thread::spawn(move || {
        let is_heard = || !shared.muted.load(Ordering::SeqCst);
        to.set_nodelay(true).ok();
        for (due, bytes) in in_flight {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            if is_heard() && bytes.chunks(piece).any(|piece| to.write_all(piece).is_err()) {
                break;
            }
        }
        if is_heard() {
            to.shutdown(Shutdown::Write).ok();
        }
    });
}
