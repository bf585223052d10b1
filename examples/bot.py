"""A bot for both games, with the standard library only. It reads a view on each line, and answers with a line.

    gruppetto arena --ruleset flamme-rouge --races 200 "python3 bot.py" novice
    GRUPPETTO_TOKEN=... gruppetto connect --url http://127.0.0.1:8787 "python3 bot.py"
"""

import json
import sys


def score(data):
    """A choice's `data` says what it does, so a bot needs no rules."""
    if data["type"] == "card":  # Flamme Rouge: go far, and waste nothing on a climb.
        return data["square"] - data["value"] / 10
    if data["type"] == "effort":  # tour.: sprint whenever he may.
        return data["effort"] == "sprint"
    if data["type"] == "move":  # tour.: points, then ground, then shelter, and no risk.
        return data["points"] + data["steps"] + data["sheltered"] - 9 * data["barges"]
    return 0  # Of equals the first is taken, and it is always an ordinary choice.


def answer(you):
    """Any action ids, and then a choice id."""
    # Flamme Rouge: always draw for the Rouleur first, and so never be asked.
    actions = [a["id"] for a in you["actions"] if a["id"] == "first-r" and not a["data"]["active"]]
    choice = max(you["decision"]["choices"], key=lambda choice: score(choice["data"]))
    return " ".join(actions + [choice["id"]])


for line in sys.stdin:
    # Without the flush, the answer would wait in a buffer. Print anything else to sys.stderr.
    print(answer(json.loads(line)["you"]), flush=True)
