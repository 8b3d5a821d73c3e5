#!/usr/bin/env python3
"""A bot for `sandtable play`, which plays a battle of either engine to its end.

    python3 examples/bot.py sandtable play lunar-front:first-landing --seed 7
"""

import json
import math
import subprocess
import sys


def ask(game, request):
    print(json.dumps(request), file=game.stdin, flush=True)
    return hear(game)


def hear(game):
    reply = json.loads(game.stdout.readline())
    if not reply["ok"] or "fault" in reply:
        sys.exit((reply.get("error") or reply["fault"])["message"])
    for event in reply.get("events", []):
        print(event["text"])
    return reply


def hexes_between(a, b):
    q, r = a[0] - b[0], a[1] - b[1]
    return max(abs(q), abs(r), abs(q + r))


def fleet_command(state, enemies):
    """A ship with an enemy in range holds and fires at the weakest. The helm flies the others."""
    for ship in state["view"]["pieces"]:
        limits = state["limits"]["ships"].get(ship["id"])
        if limits and not limits["ordered"]:
            reach = max((mount["range"] for mount in limits["mounts"]), default=0)
            near = [enemy for enemy in enemies if hexes_between(ship["at"], enemy["at"]) <= reach // 2]
            if near:
                target = min(near, key=lambda enemy: enemy["gauges"][0]["value"])
                return {"command": "orders", "piece": ship["id"], "orders": {"target": target["id"]}}
    return {"command": "end-turn"}


def ground_command(game, state, enemies):
    """The attack with the best forecast; or else a unit goes toward the enemy; or else the turn ends."""

    def legal(*names):
        return [command for command in state["legal"] if command["command"] in names]

    def gain(attack):
        risks = ask(game, {"command": "forecast", "of": attack})["forecast"]["pieces"]
        return sum(risk["mean-loss"] * (-1 if piece == attack["piece"] else 1) for piece, risk in risks.items())

    def gap(move):
        return min((math.dist(move["to"], enemy["at"]) for enemy in enemies), default=0)

    if legal("attack"):
        return max(legal("attack"), key=gain)
    return min(legal("move", "deploy"), key=gap, default=(legal("bid", "end-turn") or state["legal"])[0])


def is_enemy(state, side):
    """Sides that have the same `team` are allies."""
    sides, own = state["view"]["sides"], state["side"]
    team = sides[own].get("team")
    return side != own and (team is None or side >= len(sides) or sides[side].get("team") != team)


def main():
    with subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        state = hear(game)
        engine = state["engine"]
        while "result" not in state:
            enemies = [piece for piece in state["view"]["pieces"] if is_enemy(state, piece["side"])]
            command = fleet_command(state, enemies) if engine == "fleet" else ground_command(game, state, enemies)
            state = ask(game, command)
        print(json.dumps(state["result"]))


if __name__ == "__main__":
    main()
