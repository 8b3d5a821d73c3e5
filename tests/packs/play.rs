//! `sandtable play`, as a client meets it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::workshop::{DUEL, Workshop};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sandtable");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// It waits for each reply before it sends more, so a reply that is not flushed would stall it.
struct Client {
    process: Child,
    replies: BufReader<ChildStdout>,
    greeting: Value,
}

impl Client {
    fn start(workshop: &Workshop, arguments: &str) -> Self {
        let mut command = Command::new(PROGRAM);
        command.current_dir(workshop.path("")).env("SANDTABLE_HOME", workshop.path("home"));
        command.arg("play").args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut client = Self { process, replies, greeting: Value::Null };
        client.greeting = client.send(b"");
        client
    }

    fn send(&mut self, bytes: &[u8]) -> Value {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(format!("{request}\n").as_bytes())
    }

    #[track_caller]
    fn give(&mut self, request: Value) -> Value {
        let reply = self.ask(request);
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    }

    #[track_caller]
    fn say(&mut self, command: &str) -> Value {
        self.give(json!({"command": command}))
    }

    #[track_caller]
    fn refusal(&mut self, request: Value) -> String {
        let reply = self.ask(request);
        assert_eq!((&reply["ok"], &reply["error"]["code"]), (&json!(false), &json!("illegal-command")), "{reply}");
        reply["error"]["message"].as_str().unwrap().into()
    }

    fn saved(&mut self, workshop: &Workshop) -> String {
        self.give(json!({"command": "save", "file": "save.json"}));
        std::fs::read_to_string(workshop.path("save.json")).unwrap()
    }

    /// Lets the computer play the client's side too, and gives the result.
    fn finish(&mut self) -> Value {
        std::iter::repeat_with(|| self.say("advance")).find_map(|reply| reply.get("result").cloned()).unwrap()
    }

    /// Ends the input, and gives the exit status and standard error.
    fn close(self) -> (Option<i32>, String) {
        let output = self.process.wait_with_output().unwrap();
        (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
    }
}

fn orders(piece: &str, orders: Value) -> Value {
    json!({"command": "orders", "piece": piece, "orders": orders})
}

fn piece<'a>(reply: &'a Value, id: &str) -> &'a Value {
    reply["view"]["pieces"].as_array().unwrap().iter().find(|piece| piece["id"] == id).unwrap_or(&Value::Null)
}

fn lists(reply: &Value, command: &str) -> bool {
    reply["legal"].as_array().unwrap().iter().any(|legal| legal["command"] == command)
}

/// Two frigates that face each other from beyond the reach of their guns.
fn far_duel() -> Workshop {
    Workshop::with(&DUEL.replace("[-3, 0]", "[-30, 0], facing: 0").replace("[3, 0]", "[30, 0], facing: 3"))
}

#[test]
fn a_faulty_line_gets_an_error_and_changes_nothing() {
    let workshop = Workshop::with(DUEL);
    let mut client = Client::start(&workshop, "duel --pack m");
    let before = client.saved(&workshop);
    let (long, deep) = (format!("\"{}\"", "x".repeat(2 << 20)), "[".repeat(100_000));
    let lines: [(&[u8], &str, &str); 17] = [
        (b"end-turn", "bad-request", "not JSON"),
        (b"[1]", "bad-request", "not a JSON object"),
        (b"{}", "bad-request", "needs a `command`"),
        (br#"{"command": "end_turn"}"#, "bad-request", "did you mean `end-turn`?"),
        (br#"{"command": "end-turn", "side": 1}"#, "bad-request", "takes no `side`"),
        (br#"{"command": "end-turn"} {"command": "end-turn"}"#, "bad-request", "trailing"),
        (br#"{"command": "move", "piece": "one"}"#, "bad-request", "needs `to`"),
        (br#"{"command": "move", "piece": "one", "to": [1e99, 0]}"#, "bad-request", "two whole numbers"),
        (br#"{"command": "forecast", "of": {"command": "quit"}}"#, "bad-request", "`of`"),
        (b"{\"command\": \"caf\xe9\"}", "bad-request", "not UTF-8"),
        (deep.as_bytes(), "bad-request", "not JSON"),
        (long.as_bytes(), "limit", "1 MB"),
        (br#"{"command": "move", "piece": "one", "to": [0, 0]}"#, "illegal-command", "fleet"),
        (
            br#"{"command": "orders", "piece": "one", "orders": {"plan": [{"foward": 1}]}}"#,
            "illegal-command",
            "`forward`",
        ),
        (br#"{"command": "undo"}"#, "illegal-command", "no orders"),
        (br#"{"command": "view", "side": "red"}"#, "illegal-command", "do not hold"),
        (br#"{"command": "save", "file": "m/pack.yaml"}"#, "unwritable", "not a save"),
    ];
    for (line, code, words) in lines {
        let reply = client.send(&[line, b"\n"].concat());
        assert_eq!((&reply["ok"], &reply["error"]["code"]), (&json!(false), &json!(code)), "{reply}");
        assert!(reply["error"].to_string().contains(words), "{reply}");
    }
    assert_eq!(client.ask(json!({"id": [7], "command": "fly"}))["id"], json!([7]));
    assert_eq!(client.saved(&workshop), before);
    assert_eq!(client.close(), (Some(0), String::new()));
}

#[test]
fn marks_line_ends_and_blank_lines_read_as_clean_ones() {
    let mut client = Client::start(&Workshop::with(DUEL), "duel --pack m");
    let clean = client.say("view");
    for (before, after) in [("\u{feff}", "\r\n"), ("\n \t\r\n\n", "\n"), ("  ", " \r")] {
        assert_eq!(client.send(format!(r#"{before}{{"command":"view"}}{after}"#).as_bytes()), clean);
    }
    assert_eq!(client.say("quit"), json!({"ok": true}));
    assert_eq!(client.process.wait().unwrap().code(), Some(0));
}

#[test]
fn a_client_that_stops_listening_ends_the_session_quietly_with_its_recording() {
    let workshop = far_duel();
    let Client { mut process, replies, .. } = Client::start(&workshop, "duel --pack m --record r.json");
    drop(replies);
    process.stdin.as_mut().unwrap().write_all(b"{\"command\": \"end-turn\"}\n").unwrap();
    let output = process.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    assert_eq!(workshop.json("", &["replay", "r.json", "--verify"], 0)["turns"], 2);
}

#[test]
fn a_battle_that_cannot_start_is_told_in_the_first_line() {
    let workshop = Workshop::with("ships: {a: {hull: nothing}}");
    let client = Client::start(&workshop, "first-contact --pack m");
    let error = &client.greeting["error"];
    assert_eq!((&error["code"], &error["line"]), (&json!("unknown-reference"), &json!(1)));
    assert_eq!(client.close().0, Some(1));
    for flags in [["--side", "2"], ["--ai", "helm,helm"]] {
        let arguments = [&["play", "distant-sectors:first-contact"][..], &flags].concat();
        assert_eq!(workshop.run("", &arguments).status.code(), Some(2));
    }
}

#[test]
fn the_board_is_sent_once_and_again_when_asked_for() {
    let mut client = Client::start(&far_duel(), "duel --pack m");
    assert_eq!(client.greeting["view"]["board"]["width"], 72);
    assert_eq!(client.say("end-turn")["view"].get("board"), None);
    assert_eq!(client.say("view")["view"]["board"], client.greeting["view"]["board"]);
}

#[test]
fn orders_can_be_taken_back_and_given_again_across_a_save() {
    let workshop = far_duel();
    let mut client = Client::start(&workshop, "duel --pack m --side red");
    for hexes in [1, 2, 3] {
        client.give(orders("two", json!({"plan": [{"forward": hexes}], "reserve": 0})));
    }
    client.say("undo");
    client.say("undo");
    assert_eq!(client.say("save")["saved"], json!(workshop.path("home").join("saves").join("m-duel.json")));
    let mut client = Client::start(&workshop, "home/saves/m-duel.json");
    assert_eq!(client.greeting["held"], json!([1]));
    client.say("redo");
    let next = client.say("end-turn");
    assert_eq!(piece(&next, "B-two")["at"], json!([28, 0]));
    assert!(!lists(&next, "undo") && !lists(&next, "redo"));
}

#[test]
fn a_client_orders_only_the_side_in_turn_and_may_hold_both() {
    let workshop = far_duel();
    let forward = json!({"plan": [{"forward": 1}]});
    let mut client = Client::start(&workshop, "duel --pack m --side blue,1");
    assert_eq!(client.refusal(orders("B-two", forward.clone())), "the side in turn has no piece `B-two`");
    client.give(orders("one", forward.clone()));
    let second = client.say("end-turn");
    assert_eq!((&second["side"], &second["view"]["turn"]), (&json!(1), &json!(1)));
    assert!(second["events"].to_string().contains("Turn 1"));
    client.refusal(json!({"command": "undo"}));
    client.refusal(json!({"command": "forecast", "of": orders("A-one", json!({}))}));
    client.give(orders("two", forward));
    let next = client.say("end-turn");
    assert_eq!((&next["side"], &next["view"]["turn"]), (&json!(0), &json!(2)));
    assert_eq!([&piece(&next, "A-one")["at"], &piece(&next, "B-two")["at"]], [&json!([-29, 0]), &json!([29, 0])]);
}

#[test]
fn nothing_tells_a_side_of_a_ship_that_it_cannot_see() {
    let script = "return { refresh = function(_, battle) battle:ship('two'):set_status('hidden', true) end }";
    let mut client = Client::start(&Workshop::with_special("", script), "duel --pack m");
    let mut heard = vec![client.greeting.clone(), client.say("view")];
    let forecast = client.give(json!({"command": "forecast", "of": orders("one", json!({}))}));
    assert_eq!(forecast["forecast"]["outcomes"], json!([{"chance": 1.0, "losses": {}, "ending": null}]));
    heard.extend([client.ask(orders("tvo", json!({}))), client.say("end-turn")]);
    let heard = json!(heard).to_string();
    assert!(!heard.contains("B-two") && !heard.contains("Red two") && !heard.contains("hidden-from"), "{heard}");
}

#[test]
fn a_fleet_forecast_tells_what_the_orders_risk_without_touching_the_dice() {
    let script = "return { turn_ended = function(_, battle)
      local ship = battle:ship('one')
      if ship.hexes_moved > 0 then ship:damage(3) end
    end }";
    let special = "specials: {s: {script: s.lua}}\nscenarios: {m:duel: {specials: {s: {}}}}";
    let workshop = far_duel().file("m/s.yaml", special).file("m/s.lua", script);
    let mut client = Client::start(&workshop, "duel --pack m");
    let before = client.saved(&workshop);
    for (plan, risks) in
        [(json!([]), json!({})), (json!([{"forward": 1}]), json!({"A-one": {"mean-loss": 3.0, "destroyed": 0.0}}))]
    {
        let reply = client.give(json!({"command": "forecast", "of": orders("one", json!({"plan": plan}))}));
        assert_eq!((&reply["forecast"]["pieces"], &reply["forecast"]["exact"]), (&risks, &json!(false)));
    }
    assert_eq!(client.saved(&workshop), before);
}

#[test]
fn every_listed_order_is_taken() {
    let game = crate::saves::bundled("outer-rim", &[]);
    for scenario in ["wall-and-cannon", "salvage-rights", "ghosts"] {
        let mut battle = game.start(scenario, None).unwrap();
        crate::saves::advance(&mut battle, 2);
        let legal = [battle.legal(0).unwrap(), battle.legal(1).unwrap()].concat();
        assert!(legal.len() > 2 * battle.view(None).unwrap().pieces.len());
        legal.iter().for_each(|command| drop(battle.clone().apply(command).unwrap()));
    }
}

#[test]
fn a_script_that_fails_in_the_computers_turn_pauses_a_battle_that_can_be_saved_and_mended() {
    let workshop = Workshop::with_special("", "return { round_ended = function() error('oops') end }");
    let mut client = Client::start(&workshop, "duel --pack m");
    let paused = client.say("end-turn");
    assert_eq!((&paused["fault"]["code"], &paused["legal"]), (&json!("script-error"), &json!([])));
    client.refusal(orders("one", json!({})));
    client.saved(&workshop);
    let mended = Client::start(&workshop.file("m/s.lua", "return {}"), "save.json --pack m").greeting;
    assert_eq!((mended.get("fault"), mended["events"].as_array().unwrap().is_empty()), (None, false));
}

/// `players` are for the second side alone, and then for both.
fn assert_ends_as_a_run_does(scenario: &str, players: [&str; 2]) {
    let workshop = Workshop::new();
    let run = workshop.json("", &["run", scenario, "--seed", "5", "--ai", players[1]], 0);
    let mut client = Client::start(&workshop, &format!("{scenario} --seed 5 --ai {}", players[0]));
    (0..3).for_each(|_| drop(client.say("advance")));
    client.saved(&workshop);
    let mut client = Client::start(&workshop, "save.json --record r.json");
    let result = client.finish();
    assert_eq!(
        result,
        json!({"winner": run["winner"], "winners": run["winners"], "turns": run["turns"], "hash": run["hash"]})
    );
    assert_eq!(workshop.json("", &["replay", "r.json", "--verify"], 0)["hash"], run["hash"]);
    assert_eq!(client.refusal(json!({"command": "end-turn"})), "the battle is over");
}

#[test]
fn a_fleet_client_that_only_advances_ends_as_a_run_does_across_a_save() {
    assert_ends_as_a_run_does("distant-sectors:first-contact", ["outer-rim:raider", "helm,outer-rim:raider"]);
}

#[test]
fn a_ground_client_that_only_advances_ends_as_a_run_does_across_a_save() {
    assert_ends_as_a_run_does("lunar-front:first-landing", ["classic", "tactical,classic"]);
}

#[test]
fn a_ground_client_commands_only_its_own_units_and_hears_nothing_through_fog() {
    let workshop = Workshop::new();
    workshop.write("raid.json", &std::fs::read(format!("{ROOT}/tests/fixtures/format-1/ground-turn.json")).unwrap());
    let mut client = Client::start(&workshop, "raid.json --side west,east");
    let before = client.saved(&workshop);
    for id in ["B-guard", "B-nobody", "N-prize"] {
        let refusal = client.refusal(json!({"command": "wait", "piece": id}));
        assert_eq!(refusal, format!("the side in turn has no piece `{id}`"));
    }
    for cell in [[i32::MAX, i32::MIN], [-1, -1], [9, 0]] {
        client.refusal(json!({"command": "move", "piece": "truck", "to": cell}));
        client.refusal(json!({"command": "unload", "piece": "rider", "to": cell}));
        client.refusal(json!({"command": "deploy", "piece": "reserve", "to": cell}));
        client.refusal(json!({"command": "attack", "piece": "walker", "target": cell}));
        client.refusal(json!({"command": "orders-at", "at": cell, "orders": {}}));
    }
    assert_eq!(client.saved(&workshop), before);
    client.give(json!({"command": "unload", "piece": "rider", "to": [1, 0]}));
    let east = client.say("end-turn");
    assert_eq!((&east["side"], &piece(&east, "B-guard")["at"]), (&json!(1), &json!([7, 2])));
    assert!(!east.to_string().contains("\"A-"), "{east}");
    assert_eq!(client.give(json!({"command": "view", "side": "west"}))["legal"], json!([]));
}

/// Gives the commands that the bot's recording holds.
fn commands_of_the_example_bot(scenario: &str) -> Vec<String> {
    let workshop = Workshop::new();
    let bot = |python: &str| {
        let mut command = Command::new(python);
        command.current_dir(workshop.path("")).env("SANDTABLE_HOME", workshop.path("home"));
        command.args([&format!("{ROOT}/examples/bot.py"), PROGRAM, "play", scenario, "--record", "r.json"]).output()
    };
    let output = bot("python3").or_else(|_| bot("python")).expect("the example bot needs Python 3");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let recording: Value = serde_json::from_slice(&std::fs::read(workshop.path("r.json")).unwrap()).unwrap();
    let last = String::from_utf8(output.stdout).unwrap().lines().last().unwrap().to_owned();
    assert_eq!(serde_json::from_str::<Value>(&last).unwrap(), recording["result"]);
    let steps = recording["steps"].as_array().unwrap();
    assert!(steps.last().unwrap()["changes"]["view"]["ending"].is_object());
    steps.iter().map(|step| step["command"]["command"].as_str().unwrap().into()).collect()
}

#[test]
fn the_example_bot_plays_a_fleet_battle_to_its_end() {
    assert!(commands_of_the_example_bot("distant-sectors:first-contact").contains(&"orders".into()));
}

#[test]
fn the_example_bot_plays_a_ground_battle_to_its_end() {
    assert!(commands_of_the_example_bot("lunar-front:first-landing").contains(&"attack".into()));
}

/// Whether `reply` has all that the page shows of it. A list is shown by some of its items.
fn has(reply: &Value, shown: &Value) -> bool {
    match (reply, shown) {
        (Value::Object(all), Value::Object(some)) => {
            some.iter().all(|(key, value)| all.get(key).is_some_and(|found| has(found, value)))
        }
        (Value::Array(all), Value::Array(some)) => some.iter().all(|value| all.iter().any(|found| has(found, value))),
        _ => reply == shown,
    }
}

#[test]
fn the_sessions_in_the_manual_run_as_shown() {
    let (workshop, page) = (Workshop::new(), std::fs::read_to_string(format!("{ROOT}/docs/play.md")).unwrap());
    let (mut client, mut reply, mut checked) = (None, Value::Null, 0);
    for line in page.replace("\n   ", " ").lines() {
        if let Some(arguments) = line.strip_prefix("$ sandtable play ") {
            reply = client.insert(Client::start(&workshop, arguments)).greeting.clone();
        } else if let Some(request) = line.strip_prefix("> ") {
            reply = client.as_mut().unwrap().ask(serde_json::from_str(request).unwrap());
        } else if let Some(shown) = line.strip_prefix("< ") {
            assert!(has(&reply, &serde_json::from_str(shown).unwrap()), "the page has {shown}\nbut got {reply}");
            checked += 1;
        }
    }
    assert!(checked >= 5);
}
