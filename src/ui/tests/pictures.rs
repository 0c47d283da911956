//! What each screen looks like, at any size and on any terminal.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Size;

use super::driver::{Driver, SMALLEST, USUAL};
use super::moments::{Moment, at_every_moment};
use crate::ui::abilities::Charset;
use crate::ui::look::FRAME;

at_every_moment!(looks_as_it_did);
at_every_moment!(survives_any_size);
at_every_moment!(has_ascii_for_all_that_it_draws);

fn at(size: Size, driver: &mut Driver) -> String {
    driver.app.resize(size);
    driver.text()
}

fn looks_as_it_did(moment: &Moment) {
    let mut driver = moment.reach("");
    let pictures = [USUAL, SMALLEST].map(|size| at(size, &mut driver));
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(moment.0, pictures.join("\n\n"));
    });
}

/// Each frame has another size. The tiny ones come last, since they pause the game.
fn survives_any_size(moment: &Moment) {
    const SCATTERED: usize = 14;
    let mut driver = moment.reach("");
    let mut rng = ChaCha8Rng::seed_from_u64(moment.0.bytes().map(u64::from).sum());
    let scattered = (0..SCATTERED).map(|_| (rng.random_range(40..140), rng.random_range(12..44)));
    let sizes = [(200, 56), (40, 200), (500, 12)].into_iter().chain(scattered);
    for (width, height) in sizes.chain([(500, 200), (39, 200), (500, 11), (1, 1), (0, 0)]) {
        driver.app.resize(Size { width, height });
        assert_eq!(driver.app.draw().cells.area.as_size(), Size { width, height });
        driver.wait(FRAME);
    }
}

/// Hebrew and Devanagari are the player's own words, and have no stand-ins.
fn has_ascii_for_all_that_it_draws(moment: &Moment) {
    let is_own = |c: &char| ('\u{590}'..'\u{980}').contains(c);
    let mut driver = moment.reach("ascii = true");
    for size in [USUAL, Size::new(160, 48), SMALLEST] {
        let picture = at(size, &mut driver);
        let drawn = picture.chars().filter(|c| !c.is_ascii() && !is_own(c));
        let lacking = drawn.filter(|&c| Charset::AsciiLook.stand_in(c).is_none()).unique().join("");
        assert_eq!(lacking, "", "{}\n{picture}", moment.0);
    }
}
