//! Good manners in a shell: colour, pipes and completions.

use std::process::{Command, Output};

use crate::workshop::Workshop;

fn sandtable(line: &str, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Output {
    let workshop = Workshop::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sandtable"));
    command.args(line.split(' ')).current_dir(workshop.path("")).env("SANDTABLE_HOME", workshop.path("home"));
    prepare(command.env_remove("NO_COLOR")).output().unwrap()
}

#[test]
fn no_color_takes_the_colour_out_of_errors_and_help() {
    for line in ["show hulls.nothing", "run --help", "run --nonsense"] {
        let is_coloured = |output: Output| [output.stdout, output.stderr].concat().contains(&0x1b);
        assert!(is_coloured(sandtable(line, |command| command.env("CLICOLOR_FORCE", "1"))), "{line}");
        assert!(!is_coloured(sandtable(line, |command| command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1"))));
    }
}

#[test]
fn a_reader_that_has_gone_is_no_fault() {
    for line in [
        "run distant-sectors:first-command",
        "run distant-sectors:first-command --json",
        "play distant-sectors:first-command",
        "sweep distant-sectors:first-command --battles 2",
        "completions zsh",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandtable(line, |command| command.stdout(writer));
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_and_flags() {
    let script = String::from_utf8(sandtable("completions bash", |command| command).stdout).unwrap();
    for (before, typed, whole) in [("", "swe", "sweep"), ("sweep", "--sha", "--shard"), ("modset", "exp", "export")] {
        let ask = format!(
            "COMP_WORDS=(sandtable {before} {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _sandtable sandtable {typed} '{before}'; echo \"${{COMPREPLY[@]}}\""
        );
        let output = Command::new("bash").args(["-c", &format!("{script}\n{ask}")]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), whole);
    }
}
