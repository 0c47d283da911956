//! The settings for hosting a race.

use std::net::SocketAddr;

use crate::settings::{Kind, Setting, Settings, Value, settings};

const AUTO: &str = "auto";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Network {
    /// `None` for the address of this machine's default route.
    pub listen: Option<SocketAddr>,
}

impl Settings for Network {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            "listen" => listen: Address,
        }
    }
}

struct Address;

impl Kind for Address {
    type Item = Option<SocketAddr>;

    fn allowed(&self) -> String {
        format!("an address and a port, such as \"192.168.1.23:7325\", or \"{AUTO}\"")
    }

    fn read(&self, value: &Value) -> Option<Self::Item> {
        let text = value.as_str()?.trim();
        if text.eq_ignore_ascii_case(AUTO) { Some(None) } else { text.parse().ok().map(Some) }
    }

    fn write(&self, item: &Self::Item) -> Value {
        item.map_or_else(|| AUTO.into(), |address| Value::Text(address.to_string()))
    }
}
