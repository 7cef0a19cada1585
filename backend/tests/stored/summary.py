import hashlib
import json


def summary_of(record):
    """What a later release must keep of a record, to which it may add fields."""
    moves = [[[made["seat"], made["move"]] for made in deal["moves"]] for deal in record["deals"]]
    digest = hashlib.sha256(json.dumps(moves, sort_keys=True).encode()).hexdigest()
    return {"commitment": record["commitment"], "totals": record["totals"], "moves": digest}


def accuracies_of(person):
    return {match["id"]: match["accuracy"] for match in person.all_of("/matches") if match["status"] == "finished"}


def marks_of(review):
    notes = [note for deal in review["deals"] for note in deal["notes"]]
    return [[note["seq"], note["mistake"], note["cost"], note["reason"]["code"]] for note in notes]


def without_additions(answer, earlier):
    """The answer, less the fields that it has gained since an earlier release gave it."""
    if isinstance(answer, dict) and isinstance(earlier, dict):
        return {key: without_additions(value, earlier[key]) for key, value in answer.items() if key in earlier}
    if isinstance(answer, list) and isinstance(earlier, list) and len(answer) == len(earlier):
        return list(map(without_additions, answer, earlier))
    return answer
