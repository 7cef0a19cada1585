import hashlib
from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from cardhall.games.arena.playing import Entrant, mover, play_match
from cardhall.games.core.cards import RANKS, in_pack_order
from cardhall.games.liverpool.contracts import DECK
from cardhall.games.liverpool.melds import LADDERS, naturals
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DRAW_STOCK, PASS, SwapJoker
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.liverpool.solver.plans import plan
from tests.games.liverpool.brute_force import can_go_out
from tests.games.liverpool.positions import CONTRACTS, SEED, add, after, bot_match, cards, discard, liverpool, position

# A Daily's scores compare only while these hold. To change Medium, add a version to `mediums` and keep this one.
SECOND_GOLDEN = [
    ({}, 4, 1, (21, 115, 254, 155), "ff7d91bdeb206cb2"),
    ({}, 4, 2, (110, 149, 169, 92), "0d5fa6b3dbb41094"),
    ({}, 3, 3, (193, 76, 19), "6c653e5be84ff1d8"),
    (CLASSIC.changes, 4, 4, (250, 116, 184, 285), "a7a63bd1534963c4"),
]
FIRST_GOLDEN = [
    (4, 1, (26, 121, 243, 134), "e876f911aec1a4c4"),
    (4, 2, (107, 149, 169, 92), "2f28859d1089db21"),
    (4, 3, (108, 181, 38, 31), "786c226af765622a"),
    (4, 4, (263, 228, 104, 197), "55991d922e7a079f"),
    (4, 5, (181, 108, 184, 117), "36817600deafc36b"),
    (3, 6, (187, 112, 106), "2eb236782a9d6be3"),
]


def move_of(level, table, seat=0):
    return liverpool.bots[level](table.sight(seat))


@pytest.mark.parametrize(("seats", "number", "totals", "digest"), FIRST_GOLDEN)
def test_the_first_medium_is_frozen(seats, number, totals, digest):
    assert played_by_mediums(1, {}, seats, number) == (totals, digest)


@pytest.mark.parametrize(("options", "seats", "number", "totals", "digest"), SECOND_GOLDEN)
def test_the_second_medium_is_frozen(options, seats, number, totals, digest):
    assert played_by_mediums(2, options, seats, number) == (totals, digest)


def played_by_mediums(version, options, seats, number):
    medium = Entrant("medium", lambda sitters: mover(liverpool.bots.mediums[version]))
    match = play_match(liverpool.variant(options), [medium] * seats, SEED, number)
    moves = b"".join(liverpool.rules.moves.dump_json(entry.move) for entry in match.log if entry.move)
    return match.end.totals, hashlib.sha256(moves).hexdigest()[:16]


def largest_plan(hand, contract):
    size, most = contract.run_size, 0
    for run in {ladder[low : low + size] for ladder in LADDERS.values() for low in range(14 - size)}:
        held = set(run) & set(hand)
        rest = Counter(card[0] for card in (Counter(naturals(hand)) - Counter(held)).elements())
        for ranks in combinations_with_replacement(RANKS, contract.sets):
            in_sets = sum(min(rest[rank], contract.set_size * ranks.count(rank)) for rank in set(ranks))
            most = max(most, len(held) + in_sets)
    return most


@pytest.mark.parametrize("contract", CONTRACTS.values())
def test_a_plan_is_as_large_as_any(contract):
    random = Random(0)
    for _ in range(40):
        hand = in_pack_order(random.sample(DECK, random.randint(5, 25)))
        assert Counter(plan(hand, contract)) <= Counter(naturals(hand))
        assert len(plan(hand, contract)) == largest_plan(hand, contract)


@pytest.mark.parametrize(("upcard", "takes"), [("JK", True), ("9S", True), ("5S", False), ("KH", False)])
def test_greedy_takes_exactly_jokers_and_what_enlarges_its_plan(upcard, takes):
    hand = "5C 5D 5H 9C 9D KS 2C"
    assert move_of("greedy", position(hand, pile=upcard, phase="draw")) == (DRAW_DISCARD if takes else DRAW_STOCK)
    assert move_of("greedy", position(hand, pile=upcard, phase="buy", turn=1)) == (BUY if takes else PASS)


def test_greedy_discards_its_dearest_spare_card_and_medium_keeps_one_that_fits_the_table():
    table = position("AC AD 9C 9D KS 8C 2C", melds=["KC KD KH"], down=[2])
    assert (move_of("greedy", table), move_of("medium", table)) == (discard("KS"), discard("8C"))


def test_once_down_greedy_takes_only_what_it_can_add_and_adds_jokers_last():
    down = {"melds": ["5C 5D 5H"], "down": [0]}
    assert move_of("greedy", position("9C 9D", pile="9S", phase="draw", **down)) == DRAW_STOCK
    assert move_of("greedy", position("9C 9D", pile="5S", phase="draw", **down)) == DRAW_DISCARD
    table = position("JK 5S 2C KD", **down)
    for move in (add("5S", 0), add("JK", 0), discard("KD")):
        assert move_of("greedy", table) == move
        table = after(table, move)


def test_easy_buys_lays_down_and_goes_out():
    match = bot_match("easy easy easy easy")
    assert {"buy", "lay_down", "add"} <= {entry.move.type for entry in match.log if entry.move}
    assert sum(result.ending == "went_out" for result in match.end.results) >= 5


@pytest.mark.parametrize("level", liverpool.bots.by_name)
@pytest.mark.parametrize("round", [1, 6, 7])
def test_a_bot_can_finish_a_turn_with_whatever_it_is_handed(level, round):
    huge = " ".join(Random(round).sample([card for card in DECK if card[0] not in "56"], 80))
    melds = {"melds": ["5C 5D 5H", "run:5S 6S"], "others": ("6C", "6D")}
    tables = [position(hand, round, down=[0], pile="6H", **melds) for hand in ("JK", "JK JK JK JK", "5S 5C", huge)]
    tables += [position(huge, round, down=[1], pile="6H", phase=phase, **melds) for phase in ("draw", "play")]
    tables += [position("2C 2D JK JK JK JK 2H", round, pile="", phase="draw")]
    for table in tables:
        while table.number == round and table.to_act == (0,):
            move = move_of(level, table)
            table = table.play(0, move)[0]
        assert move.type == "discard"


def turn_of(bot, table):
    moves = []
    while not moves or moves[-1].type != "discard":
        moves.append(bot(table.sight(0)))
        table = table.play(0, moves[-1])[0]
    return moves


def test_the_second_medium_goes_out_where_the_first_wastes_its_joker():
    table = position("JK TS KD", melds=["9C 9D 9H", "5S 6S 7S 8S"], down=[0])
    assert turn_of(liverpool.bots.mediums[1], table) == [add("JK", 0), discard("KD")]
    assert turn_of(liverpool.bots.mediums[2], table) == [add("JK", 1, "high"), add("TS", 1, "high"), discard("KD")]


def test_the_second_medium_goes_out_whenever_additions_and_swaps_can():
    random, outs = Random(0), 0
    melds = ["9C 9D JK JK", "5S JK 7S 8S", "TS JS QS KS"]
    for _ in range(80):
        hand = " ".join(random.sample(cards("JK AS 2S 3S 4S 6S 9S 9S TS JS 9H KD"), random.randint(2, 5)))
        table = position(hand, melds=melds, down=[0], pile="", options={"joker_swap": True, "aces": "both"})
        goes_out = after(table, *turn_of(liverpool.bots.mediums[2], table)).results != ()
        assert goes_out == can_go_out(table.deal), hand
        outs += goes_out
    assert 10 < outs < 70


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_each_level_swaps_for_a_joker_and_does_not_buy_in_a_whole_hand_round(level):
    table = position("6H 2C KD", melds=["4H 5H JK 7H"], down=[0], options=CLASSIC.changes)
    assert move_of(level, table) == SwapJoker(meld=0, card="6H")
    hand = "2H 3H 4H 5H 9C TC JC QC 6S 7S 9S KD"
    assert move_of(level, position(hand, 7, pile="8S", phase="buy", turn=2, options=CLASSIC.changes)) == PASS
