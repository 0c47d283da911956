//! `reckon sheet`.

use std::io::Write;

use super::args::{MathFlags, PlayFlags, SheetFormat};
use super::{Failure, Globals, Order, play, print_notes};
use crate::game::setting::{Fault, Kind};
use crate::game::{Mode, math};
use crate::report::sheet::Sheet;
use crate::report::{self, lines};

const USUAL_QUESTIONS: u16 = 20;

pub(super) fn print(
    out: &mut impl Write,
    globals: &Globals,
    mut flags: MathFlags,
    before: PlayFlags,
    with_key: bool,
    format: SheetFormat,
) -> Result<(), Failure> {
    // The count is the sheet's own, so that it goes with a daily or a past game too.
    let count = flags.questions.take().map(toml::Value::String).map(|count| {
        let kind = math::Rules::QUESTIONS;
        kind.read(&count)
            .ok_or_else(|| Failure::refused(Fault::refused("questions", &kind.allowed(), &count)))
    });
    let count = count.transpose()?;
    let order = Order::math(flags, before)?;
    let mut arcade = play::arcade_for(globals, &order)?;
    let launch = arcade.launch(&order.request)?;
    print_notes(&mut arcade);
    launch.drilling.iter().for_each(|drilling| report::note(&lines::drilling(drilling)));

    let origin = &launch.spec.origin;
    let questions = launch.spec.round.as_sprint().into_iter().flat_map(|sprint| {
        let listed = sprint.rules().round.questions.filter(|_| origin.mode == Mode::Practice);
        let count = count.unwrap_or(USUAL_QUESTIONS).min(listed.unwrap_or(u16::MAX));
        sprint.upcoming().take(count.into())
    });
    // The round's length and count say nothing about a sheet.
    let rules = launch
        .label
        .split(" · ")
        .filter(|part| !part.ends_with(" s") && !part.contains(" question"));
    let source = lines::source(origin);
    let subtitle = rules.chain([source.as_str()]).collect::<Vec<_>>().join(" · ");
    let sheet = Sheet { subtitle, questions: questions.collect(), with_key };
    let text = match format {
        SheetFormat::Text => sheet.text(),
        SheetFormat::Html => sheet.html(),
    };
    Ok(out.write_all(text.as_bytes())?)
}
