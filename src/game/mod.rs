//! The rules of every game. Nothing here touches a clock, a terminal, a file or entropy: a game is
//! a function of its [`Spec`] and its timed [`Input`]s, and [`Engine`] is that function.

/// Lets serde store a type as the text that its `Display` writes and its `FromStr` reads. The type
/// also needs `#[serde(try_from = "String", into = "String")]`.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl TryFrom<String> for $type {
            type Error = <$type as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }
    };
}

pub mod daily;
mod engine;
mod feedback;
pub mod guess;
mod input;
pub mod math;
mod millis;
mod number;
pub mod progress;
mod reading;
pub mod record;
mod recording;
mod replay;
mod rng;
mod round;
mod score;
pub mod setting;
mod spec;
mod summary;
#[cfg(test)]
pub mod testing;
pub mod text;
pub mod word;

pub use engine::Engine;
pub use feedback::{Feedback, Refusal};
pub use input::{Input, MAX_ENTRY_CHARS};
pub use millis::Millis;
pub use number::{Form, Number};
pub use reading::Reading;
pub use recording::Recording;
pub use replay::Replay;
pub use rng::Seed;
pub use round::{Game, Round};
pub use score::Score;
pub use spec::{Mode, Origin, Spec};
pub use summary::{Ending, Summary};
