//! Playing on when there is nothing to play sounds on.

use std::os::unix::net::UnixListener;

use crate::game::{MATH, SEED};
use crate::pty::Pty;
use crate::sandbox::Sandbox;
use crate::words::PLAYING;

const BELL: u8 = 7;

#[test]
fn with_no_sound_server_it_says_so_and_rings_the_bell() {
    let sandbox = Sandbox::with_config("sound = true\nbell = true");
    let mut pty = MATH.start(&sandbox, SEED);
    pty.wait_for("No sound device");
    MATH.miss_once(&mut pty);
    pty.wait_until("the bell", |pty| pty.output.contains(&BELL));
}

#[test]
fn a_server_that_never_answers_holds_up_nothing_and_a_silent_game_never_calls_it() {
    for is_on in [false, true] {
        let sandbox = Sandbox::with_config(&format!("sound = {is_on}"));
        let (path, game) = (sandbox.path("pulse"), MATH);
        let server = UnixListener::bind(&path).unwrap();
        let mut command = sandbox.reckon(&game.arguments(SEED));
        let mut pty = Pty::spawn(command.env("PULSE_SERVER", format!("unix:{}", path.display())));
        pty.wait_for(PLAYING);
        game.miss_once(&mut pty);
        server.set_nonblocking(!is_on).unwrap();
        let call = server.accept();
        assert_eq!(call.is_ok(), is_on);
        game.assert_only_missed(&sandbox, &mut pty);
    }
}
