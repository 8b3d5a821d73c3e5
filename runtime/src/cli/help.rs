//! What the command says of itself: `--help`, completions and the reference page.

use clap::{Arg, Command, CommandFactory, FromArgMatches};
use clap_complete::Shell;

use super::arguments::Cli;
use super::output::{Done, Output};

/// Paragraphs, each of a command's words and then its examples. They run in order, in an empty folder.
const EXAMPLES: &str = include_str!("examples.txt");

/// The arguments of this process. On a mistake, or `--help`, it says its piece and exits.
pub fn parse() -> Cli {
    Cli::from_arg_matches(&documented().get_matches()).unwrap_or_else(|mistake| mistake.exit())
}

fn examples(words: &str) -> Vec<&'static str> {
    let paragraph = EXAMPLES.lines().skip_while(|line| *line != words).skip(1);
    paragraph.take_while(|line| !line.is_empty()).collect()
}

fn documented() -> Command {
    fn illustrated(command: Command, parent: &str) -> Command {
        let words = format!("{parent}{}", command.get_name());
        let help = format!("Examples:\n  {}", examples(&words).join("\n  "));
        command.after_help(help).mut_subcommands(|inner| illustrated(inner, &format!("{words} ")))
    }
    Cli::command().mut_subcommands(|command| illustrated(command, ""))
}

pub fn completions(output: &mut Output, shell: Shell) -> Done {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sandtable", &mut script);
    let script = String::from_utf8_lossy(&script);
    output.line(script.trim_end());
    output.result(|| serde_json::json!({"script": script}));
    Ok(())
}

/// The manual's page of every command and flag.
pub fn command_reference() -> String {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let mut page = "<!-- Generated from the command's own help. -->\n# Commands and flags\n\n".to_owned();
    page += "[Commands](../commands.md) explains paths, exit status and JSON. Every command takes these:\n\n";
    page += &table(program.get_arguments().filter(|argument| argument.is_global_set()));
    program.get_subcommands().for_each(|command| describe(&mut page, command, ""));
    page
}

fn describe(page: &mut String, command: &Command, parent: &str) {
    let words = format!("{parent}{}", command.get_name());
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    *page += &format!("\n## {words}\n\n{about}.\n\n```sh\n{}\n```\n", examples(&words).join("\n"));
    let is_own = |argument: &&Arg| !argument.is_global_set() && argument.get_id() != "help";
    if command.get_arguments().any(|argument| is_own(&argument)) {
        *page += &format!("\n{}", table(command.get_arguments().filter(is_own)));
    }
    let inner = command.get_subcommands().filter(|inner| inner.get_name() != "help");
    inner.for_each(|inner| describe(page, inner, &format!("{words} ")));
}

fn table<'a>(arguments: impl Iterator<Item = &'a Arg>) -> String {
    let row = |argument: &Arg| {
        let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();
        if argument.get_action().takes_values() {
            let choices: Vec<_> = argument.get_possible_values().iter().map(|one| one.get_name().to_owned()).collect();
            help.extend((!choices.is_empty()).then(|| format!(": {}", choices.join(", "))));
            help.extend(argument.get_default_values().first().map(|value| format!(" [default: {}]", value.display())));
        }
        let short = argument.get_short().map(|letter| format!("-{letter}, ")).unwrap_or_default();
        format!("| `{short}{}` | {} |\n", argument.to_string().replace('|', "\\|"), help.replace('|', "\\|"))
    };
    format!("| Argument | Means |\n|---|---|\n{}", arguments.map(row).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_an_example_and_every_argument_its_help() {
        fn check(command: &Command, words: &str) {
            let help = command.get_after_help().unwrap().to_string();
            assert!(help.contains(&format!("  {words}")), "{words}: {help}");
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{words}: {}", argument.get_id());
            }
            command.get_subcommands().for_each(|inner| check(inner, &format!("{words} {}", inner.get_name())));
        }
        documented().get_subcommands().for_each(|command| check(command, &format!("sandtable {}", command.get_name())));
    }
}
