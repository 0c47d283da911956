//! The keys that turn sound and reading aloud on and off, on the title screen, in a pause and in a lobby.

use crate::settings::Value;
use crate::store::OptionsOf;
use crate::ui::context::Context;
use crate::ui::keys::{Key, KeyRole};
use crate::ui::route::Go;
use crate::ui::screen::{Binding, bind};

pub const SOUND_KEY: Key = Key::Char('m');
pub const READ_ALOUD_KEY: Key = Key::Char('a');

pub fn sound_key<S>() -> Binding<S> {
    bind(SOUND_KEY, "sound", |_, cx| turn("sound", !cx.config.ui.sound, cx))
        .with_role(KeyRole::SoundSwitch)
        .minor()
}

/// Only a browser has a voice.
pub fn read_aloud_key<S>() -> Binding<S> {
    bind(READ_ALOUD_KEY, "read to me", |_, cx| turn("read_aloud", !cx.config.ui.read_aloud, cx))
        .with_role(KeyRole::ReadAloudSwitch)
        .minor()
}

fn turn(setting: &str, is_on: bool, cx: &mut Context) -> Go {
    if is_on && cx.messages.sounds.is_silenced {
        cx.messages.show("The host has asked for silence just now.".into());
    }
    let set = cx.set_option(OptionsOf::Ui, setting, Value::Flag(is_on));
    cx.attempt(set.map(|()| Go::Stay))
}
