//! What the place that shows the screens can draw.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// UTF-8 in a font of a few hundred characters, as on the Linux console.
    Console,
    /// ASCII for drawing, by the player's choice. Names and words keep their letters.
    AsciiLook,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub colors: Colors,
    pub charset: Charset,
}

impl Abilities {
    pub const FULL: Self = Self { colors: Colors::True, charset: Charset::Unicode };
}
