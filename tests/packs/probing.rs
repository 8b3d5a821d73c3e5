//! The console, the state of specials and the trace of hooks, which the editor shows.

use battle::probe::traced;
use sandtable::{Battle, Code, Loader, Selection};

use crate::workshop::{Workshop, play_turn};

fn counter() -> Battle {
    let script = "return { turn_started = function(self) self.state.n = self.state.n + 1 end }";
    Workshop::with_special("state: {n: 0}", script).game().start("duel", None).unwrap()
}

fn place_of_counter(battle: &Battle) -> Option<usize> {
    battle.specials().iter().position(|special| special.special == "m:s")
}

#[test]
fn a_line_gives_its_values_and_changes_only_a_copy() {
    let mut battle = counter();
    play_turn(&mut battle).unwrap();
    let (hash, special) = (battle.hash(), place_of_counter(&battle));
    assert_eq!(battle.evaluate("1 + 1, #battle.sides", None).unwrap().0, ["2", "2"]);
    assert_eq!(battle.evaluate("self.state.n = 9 return self.state", special).unwrap().0, ["{n = 9}"]);
    assert_eq!(battle.evaluate("battle:log('hello')", None).unwrap().1[0].text, "hello");
    assert_eq!(battle.hash(), hash);
    assert_eq!(battle.specials()[special.unwrap()].state, [("n".to_owned(), "1".to_owned())]);
}

#[test]
fn a_line_is_held_to_the_sandbox_and_its_failure_harms_no_battle() {
    let mut battle = counter();
    for (line, code) in [
        ("while true do end", Code::ScriptBudget),
        ("io.open('x')", Code::UnknownName),
        ("x = 1", Code::ScriptState),
        ("1 +", Code::ScriptSyntax),
    ] {
        assert_eq!(battle.evaluate(line, None).unwrap_err().code, code, "{line}");
    }
    play_turn(&mut battle).unwrap();
    assert_eq!(battle.evaluate("self.state.n", place_of_counter(&battle)).unwrap().0, ["1"]);
}

#[test]
fn a_trace_holds_the_hooks_that_ran_inside_it() {
    let mut battle = counter();
    play_turn(&mut battle).unwrap();
    let (_, runs) = traced(|| play_turn(&mut battle).unwrap());
    let hooks: Vec<&str> = runs.iter().filter(|run| run.special == "m:s").map(|run| run.hook).collect();
    assert_eq!(hooks, ["turn_started"]);
}

#[test]
fn a_line_runs_on_the_ground_engine_too() {
    let game = Loader::default().load(&Selection::of(["lunar-front"])).into_game().unwrap();
    let battle = game.start("first-landing", None).unwrap();
    assert_eq!(battle.evaluate("#battle.sides", None).unwrap().0, ["2"]);
}
