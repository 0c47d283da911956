//! Keeping the other end of a connection from being too slow, or too fast.

use std::io::ErrorKind::TimedOut;
use std::io::{self, Read};
use std::net::TcpStream;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

/// A socket whose reads share one deadline, so that a trickle of bytes can't stretch it.
pub struct TimedSocket {
    pub socket: Arc<TcpStream>,
    deadline: Instant,
}

impl TimedSocket {
    pub fn new(socket: Arc<TcpStream>, time: Duration) -> Self {
        Self { socket, deadline: Instant::now() + time }
    }

    /// Sets how long the reads that follow may take, all told.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = Instant::now() + time;
    }
}

impl Read for TimedSocket {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(TimedOut.into());
        }
        self.socket.set_read_timeout(Some(left))?;
        self.socket.as_ref().read(bytes)
    }
}

pub struct RateLimit {
    /// The time for one message, at the allowed rate.
    each: Duration,
    burst: u32,
    /// When the next message would be due, had all so far come at the allowed rate.
    next_due: Instant,
}

impl RateLimit {
    pub fn new(a_second: u32, burst: u32) -> Self {
        Self { each: Duration::from_secs(1) / a_second, burst, next_due: Instant::now() }
    }

    /// Sleeps if messages are coming too fast, so that a flood waits in its sender's own buffers.
    pub fn wait(&mut self) {
        let now = Instant::now();
        self.next_due = self.next_due.max(now) + self.each;
        thread::sleep(self.next_due.saturating_duration_since(now + self.each * self.burst));
    }
}
