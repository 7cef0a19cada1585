import hashlib
import json


def summary_of(record):
    """What a later release must keep of a record, to which it may add fields."""
    moves = [[[made["seat"], made["move"]] for made in deal["moves"]] for deal in record["deals"]]
    digest = hashlib.sha256(json.dumps(moves, sort_keys=True).encode()).hexdigest()
    return {"commitment": record["commitment"], "totals": record["totals"], "moves": digest}
