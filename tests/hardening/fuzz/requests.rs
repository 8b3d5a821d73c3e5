//! The lines that a client sends to `play`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use super::player::{game_of, sample_games};
use super::{Dice, fuzz, mutate};
use crate::yard::{ROOT, caps};

/// A request that would make sense after this position. None names a file, so saves stay in the data folder.
fn request(dice: &mut Dice, position: &Value) -> Value {
    let mut any = |list: &Value| list.as_array().and_then(|items| dice.any(items)).cloned().unwrap_or_default();
    let (legal, pieces) = (any(&position["legal"]), &position["view"]["pieces"]);
    let (piece, other) = (any(pieces), any(pieces));
    let order = any(&piece["orders"])["id"].as_str().unwrap_or("reserve").to_owned();
    match dice.below(24) {
        0 => json!({"command": "view", "side": 0, "id": [1]}),
        1 => json!({"command": "forecast", "of": legal}),
        2 => json!({"command": dice.pick(&["save", "undo", "redo", "retry", "continue"])}),
        3 => json!({"command": "attack", "piece": piece["id"], "target": other[*dice.pick(&["id", "at"])]}),
        4 => json!({"command": dice.pick(&["move", "deploy", "unload"]), "piece": piece["id"], "to": other["at"]}),
        5 => json!({"command": "orders-at", "at": other["at"], "orders": {order: true}}),
        6 => {
            json!({"command": "orders", "piece": piece["id"], "orders": {order: other[*dice.pick(&["id", "at", "size"])]}})
        }
        7 | 8 => json!({"command": "orders", "piece": piece["id"], "orders":
            {"plan": [{"turn": 1, "forward": 2}, {}, {"forward": 1}], "target": other["id"], "reserve": 0.5}}),
        9 => json!({"command": "end-turn"}),
        _ => legal,
    }
}

#[test]
fn requests() {
    let games = sample_games().into_iter().map(|packs| (packs, game_of(packs)));
    let games: Vec<_> =
        games.map(|(packs, game)| (packs, [game.scenarios(), game.campaigns(), game.campaigns()].concat())).collect();
    fuzz("requests", 2, |dice, yard| {
        let ((packs, ids), mut command) = (dice.pick(&games), yard.command(&caps(1024, 60)));
        command.args(["play", dice.pick(ids).as_str()]).args(packs.iter().map(|pack| format!("--pack={ROOT}/{pack}")));
        let complaints = std::fs::File::create(yard.path("errors")).unwrap();
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(complaints).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let mut replies = output.lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        let (mut position, mut sent) = (replies.next().unwrap(), Vec::new());
        for _ in 0..100 {
            let line = request(dice, &position).to_string().into_bytes();
            let mut line = if dice.one_in(3) { line } else { mutate::file(dice, "", &line) };
            // A damaged line may be several or none, so a last one marks the end of their replies.
            line.extend(b"\n{\"id\": \"the end\"}\n");
            sent.extend(&line);
            yard.write("lines", &sent);
            std::thread::scope(|scope| {
                scope.spawn(|| input.write_all(&line));
                for reply in replies.by_ref().take_while(|reply| reply["id"] != "the end") {
                    assert_eq!(reply["ok"] == true, reply["error"]["message"].is_null(), "{reply}");
                    assert!(reply["fault"].is_null(), "{}", reply["fault"]);
                    if reply["legal"].is_array() {
                        position = reply;
                    }
                }
            });
        }
        drop(input);
        assert!(child.wait().unwrap().success(), "{}", std::fs::read_to_string(yard.path("errors")).unwrap());
        true
    });
}
