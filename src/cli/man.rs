//! Makes the man page from the same source as `--help`. It is a test, so the program carries none
//! of it. `UPDATE_EXPECT=1 cargo test --lib man_page` rewrites docs/reckon.1.

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::Roff;

use super::args::{Cli, described};

type ManSection = fn(&Man, &mut dyn std::io::Write) -> std::io::Result<()>;

/// One of clap_mangen's sections, without the preamble and heading that it gives each.
fn body(command: &Command, section: ManSection) -> String {
    let mut bytes = Vec::new();
    section(&Man::new(command.clone()), &mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes).replace(&Roff::new().render(), "");
    text.split_inclusive('\n').filter(|line| !line.starts_with(".SH")).collect()
}

/// A subsection for each command below `parent`, without the flags that all of them take.
fn commands(parent: &Command) -> String {
    let describe = |command: &Command| {
        let own = command.clone().mut_args(|arg| {
            let is_hidden = arg.is_hide_set() || arg.is_global_set() || arg.get_id() == "help";
            arg.hide(is_hidden)
        });
        let title = own.get_bin_name().unwrap_or_default();
        let sections: [ManSection; 3] = [
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
        ];
        let [synopsis, about, options] = sections.map(|section| body(&own, section));
        format!(".SS \"{title}\"\n{synopsis}.PP\n{about}{options}{}", commands(command))
    };
    parent.get_subcommands().filter(|command| !command.is_hide_set()).map(describe).collect()
}

fn page() -> String {
    let cli = described(Cli::command().disable_help_subcommand(true));
    [
        Roff::new().render(),
        body(&cli, Man::render_title),
        ".SH NAME\n".to_owned() + &body(&cli, Man::render_name_section),
        ".SH SYNOPSIS\n".to_owned() + &body(&cli, Man::render_synopsis_section),
        ".SH DESCRIPTION\n".to_owned() + &body(&cli, Man::render_description_section),
        ".SH OPTIONS\n".to_owned() + &body(&cli, Man::render_options_section),
        ".SH COMMANDS\n".to_owned() + &commands(&cli),
    ]
    .concat()
}

#[test]
fn the_man_page_says_what_the_help_does() {
    expect_test::expect_file!["../../docs/reckon.1"].assert_eq(&page());
}
