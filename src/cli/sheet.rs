//! `reckon sheet`.

use std::io::Write;

use itertools::Itertools;

use super::args::{MathFlags, PlayFlags, SheetFormat};
use super::{Failure, Globals, Order, play, print_notes};
use crate::game::setting::{Fault, Kind, typed};
use crate::game::{Mode, Round, Spec, math};
use crate::launch::sprint_label;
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
    let set = flags.game.set.extract_if(.., |(name, _)| name == "questions").last();
    let count = flags.questions.take().as_deref().map(typed).or(set.map(|(_, count)| count));
    let count = count.map(|count| {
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

    let Spec { origin, round: Round::Math(sprint) } = &launch.spec else {
        return Err(Failure::refused("only a sprint makes a worksheet"));
    };
    // A sheet names a time only if it was asked to, and a practice has no more than its list to ask.
    let mut rules = sprint.rules().clone();
    let listed = rules.round.questions.take().filter(|_| origin.mode == Mode::Practice);
    rules.round.seconds.take_if(|_| !order.request.settings.contains_key("seconds"));
    let count = count.unwrap_or(USUAL_QUESTIONS).min(listed.unwrap_or(u16::MAX));
    let about = [sprint_label(&rules, origin, &arcade.config), lines::source(origin)];
    let subtitle = about.iter().filter(|part| !part.is_empty()).join(" · ");
    let sheet =
        Sheet { subtitle, questions: sprint.upcoming().take(count.into()).collect(), with_key };
    let text = match format {
        SheetFormat::Text => sheet.text(),
        SheetFormat::Html => sheet.html(),
    };
    Ok(out.write_all(text.as_bytes())?)
}
