//! A class's report to print: the class on one page, and a page for each pupil to take home.

use std::cmp::Ordering;

use itertools::{Itertools, chain};

use super::class::{self, FIGURE_TITLES};
use super::html::{document, escape};
use super::progress::{Outlook, SkillRow, latest_answers, troubles};
use crate::class::{AccuracyChange, Class, Pupil};
use crate::coach::{LARGEST_TABLE, Mastery, Need, PlayerModel, Skill};
use crate::engine::text::counted;
use crate::session::PlayerProgress;

const STYLE: &str = include_str!("../../assets/report.css");

/// `progress` has each pupil's.
pub fn html(class: &Class, progress: &[PlayerProgress]) -> String {
    let pupils = class.pupils.iter().zip(progress);
    let pages = pupils.map(|(pupil, progress)| pupil_page(pupil, progress, class));
    let body: String = chain([class_page(class)], pages).collect();
    document(&format!("Reckon report: {}", class::title(class)), STYLE, &body)
}

/// Just the page that goes home.
pub fn pupil_html(pupil: &Pupil, progress: &PlayerProgress, class: &Class) -> String {
    document(&format!("Reckon report: {}", pupil.name), STYLE, &pupil_page(pupil, progress, class))
}

/// `text` as markup, in which no line breaks within a sum that would fit on one.
fn with_whole_sums(text: &str) -> String {
    let is_sign = |word: &str| ["+", "-", "×", "÷", "=", "of"].contains(&word);
    let words = text.split(' ').collect_vec();
    let pieces = words.chunk_by(|one, next| is_sign(one) || is_sign(next));
    let mut pieces = pieces.map(|piece| match piece {
        [word] => escape(word),
        _ => format!("<span class=\"sum\">{}</span>", escape(&piece.join(" "))),
    });
    pieces.join(" ")
}

/// A row of a table, with each of `cells` in a `tag`.
fn row(tag: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cells = cells.into_iter().map(|cell| format!("<{tag}>{}</{tag}>", with_whole_sums(&cell)));
    format!("<tr>{}</tr>\n", cells.format(""))
}

fn list(title: &str, items: Vec<String>) -> String {
    let lines = items.iter().map(|item| format!("<li>{item}</li>\n")).join("");
    if items.is_empty() { lines } else { format!("<h2>{title}</h2>\n<ul>\n{lines}</ul>\n") }
}

fn class_page(class: &Class) -> String {
    let titles = chain!(["pupil"], FIGURE_TITLES, ["played", "needs work"]).map(String::from);
    let rows = class.pupils.iter().map(|pupil| {
        let lists = [class::played(pupil), class::needs_work(pupil)].map(|list| list.join(", "));
        row("td", chain!([pupil.name.to_string()], class::figures(pupil), lists))
    });
    let advice = class::advice(class).into_iter();
    let advice = advice.map(|(what, who)| {
        format!("<b>{}:</b> {}", escape(&what), with_whole_sums(&who.join(", ")))
    });
    format!(
        "<section class=\"class\">\n<h1>{}</h1>\n<p class=\"note\">Reckon · {}</p>\n{}\
         <table>\n<thead>{}</thead>\n{}</table>\n<p class=\"note\">{}</p>\n</section>\n",
        escape(&class::title(class)),
        class::period(class),
        list("Teach next", advice.collect()),
        row("th", titles),
        rows.format(""),
        class::key(class),
    )
}

/// The end of a sentence about counts of answers, for a pupil whose older rounds are not in them.
fn within_reach(pupil: &Pupil) -> String {
    match pupil.is_cut_short {
        true => format!(", going back at most {} rounds", PlayerModel::ROUNDS_LOGGED),
        false => String::new(),
    }
}

/// What they have done, in sentences. It names no other pupil, since it goes home.
fn summary(pupil: &Pupil, class: &Class) -> String {
    let activity = &pupil.activity;
    if activity.rounds == 0 {
        return "No rounds were played or handed in.".into();
    }
    let change = pupil.change.map(|AccuracyChange { earlier, later, direction }| {
        let verdict = match direction {
            Ordering::Greater => "Getting better",
            Ordering::Equal => "Holding steady",
            Ordering::Less => "Missing more than before",
        };
        format!(
            "{verdict}: {later} right first time since {}, and {earlier} at the same skills in as \
             many days before{}.",
            class.period.later,
            within_reach(pupil),
        )
    });
    let done = format!(
        "{} of practice, and {} finished: {}.",
        counted(activity.minutes() as usize, "minute"),
        counted(activity.finished, "round"),
        class::played(pupil).join(", "),
    );
    let stars =
        (pupil.stars > 0).then(|| format!("{} on the ladder.", counted(pupil.stars, "star")));
    chain!([done], stars, change).join(" ")
}

fn learning(rows: &[SkillRow], pupil: &Pupil) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let titles = ["", "right first time", "each", ""].map(String::from);
    let rows = rows.iter().map(|it| {
        let notes = chain(it.verdict().map(String::from), it.notes()).join(" ");
        row("td", [it.skill.to_string(), it.count(), it.time(), notes])
    });
    format!(
        "<h2>Learning now</h2>\n<table class=\"skills\">\n{}{}</table>\n\
         <p class=\"note\">These count the {}, within the period{}.</p>\n",
        row("th", titles),
        rows.format(""),
        latest_answers(),
        within_reach(pupil),
    )
}

fn named(title: &str, names: Vec<String>) -> String {
    let text = escape(&names.join(", "));
    if names.is_empty() { text } else { format!("<h2>{title}</h2>\n<p>{text}</p>\n") }
}

/// Each product, shaded by how well it is known. It is empty for one who has not begun the tables.
fn times_tables(model: &PlayerModel, needs: &[Need]) -> String {
    if !Skill::table_facts().any(|fact| model.has_started(fact)) {
        return String::new();
    }
    let shaded = |tag: &str, mastery: Mastery, text: &str| {
        format!("<{tag} data-verdict=\"{}\">{text}</{tag}>", mastery.id())
    };
    let tables = || 1..=LARGEST_TABLE;
    let rows = tables().map(|a| {
        let cells = tables()
            .map(|b| shaded("td", model.mastery(Skill::fact(a, b), needs), &(a * b).to_string()));
        format!("<tr><th>{a}</th>{}</tr>\n", cells.format(""))
    });
    format!(
        "<h2>Times tables</h2>\n<table class=\"tables\">\n{}{}</table>\n<p class=\"shades\">{}</p>\n",
        row("th", chain(["×".into()], tables().map(|table| table.to_string()))),
        rows.format(""),
        Mastery::ALL.map(|mastery| shaded("span", mastery, mastery.words())).join(" "),
    )
}

fn pupil_page(pupil: &Pupil, progress: &PlayerProgress, class: &Class) -> String {
    let outlook = Outlook::over(class.period.answers(&progress.model), progress);
    let at_home = troubles(progress).into_iter().map(|sentence| with_whole_sums(&sentence));
    let train = "Ten minutes of <b>Train</b> a day picks the right questions by itself.".into();
    let parts = [
        learning(&outlook.learning, pupil),
        named("Secure", outlook.secure_names()),
        named("Up next", outlook.up_next.iter().map(Skill::to_string).collect()),
        list("At home", at_home.chain([train]).collect()),
        times_tables(&progress.model, &outlook.needs),
    ];
    format!(
        "<section class=\"pupil\">\n<h1>{}</h1>\n<p class=\"note\">Reckon · {}</p>\n<p>{}</p>\n{}\
         </section>\n",
        escape(&pupil.name.to_string()),
        class::period(class),
        escape(&summary(pupil, class)),
        parts.concat(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sum_is_kept_together_and_text_stays_text() {
        assert_eq!(
            with_whole_sums("<b> missed 47 - 8 × 2, ? + 1 = 3 and 15% of 80."),
            "&lt;b&gt; missed <span class=\"sum\">47 - 8 × 2,</span> <span class=\"sum\">? + 1 = 3</span> \
             and <span class=\"sum\">15% of 80.</span>"
        );
    }
}
