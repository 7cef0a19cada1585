from random import Random

import pytest

from cardhall.games.core.cards import JOKER
from cardhall.games.core.rules import MOST_OPTIONS
from cardhall.games.liverpool.contracts import DECK, contracts_of
from cardhall.games.liverpool.options import CLASSIC
from tests.games.liverpool.brute_force import (
    every_extension,
    every_layout,
    fewest_missing,
    lawful_layouts,
    promising_hand,
    promising_large_deck_hand,
)
from tests.games.liverpool.positions import CONTRACTS, add, after, cards, lay_down, liverpool, position


def preview(table, chosen):
    return table.preview(0, cards(chosen))


def way(melds, contract):
    """What tells one way of laying down from another: the suits within a set do not."""
    sets = sorted((min(meld, key=JOKER.__eq__)[0], len(meld), meld.count(JOKER)) for meld in melds[: contract.sets])
    return (*sets, *sorted(melds[contract.sets :]))


@pytest.mark.parametrize("round", CONTRACTS)
def test_each_distinct_lay_down_is_offered_once(round):
    random, contract, offered = Random(round), CONTRACTS[round], 0
    for _ in range(40):
        hand = promising_hand(random, contract, contract.size + random.randint(0, 2))
        spare = next(card for card in DECK if card not in hand)
        table = position(" ".join((*hand, spare)), round, pile="")
        seen = preview(table, " ".join(random.sample(hand, len(hand))))
        ways = [way([meld.cards for meld in after(table, *moves).deal.melds], contract) for moves in seen.options]
        every_way = {way(melds, contract) for melds, left in every_layout(hand, contract.parts) if not left}
        assert len(set(ways) & every_way) == len(ways) == min(len(every_way), MOST_OPTIONS)
        assert bool(seen.reason) != bool(ways)
        offered += bool(ways)
    assert offered > 3


def test_each_way_to_add_is_offered_in_an_order_that_is_legal():
    random, offered = Random(0), 0
    for _ in range(150):
        chosen = random.sample(cards("JK JK 2H 3H 4H 5H 5S 5H TH JH QH KH AH"), random.randint(1, 3))
        table = position(" ".join([*chosen, "KC"]), melds=["5C 5D JK", "6H JK 8H 9H"], down=[0])
        options = preview(table, " ".join(chosen)).options
        results = [after(table, *moves).deal.melds[moves[0].meld] for moves in options]
        every_result = set().union(*(every_extension(meld, tuple(chosen)) for meld in table.deal.melds))
        shapes = {meld.cards if meld.kind == "run" else "set" for meld in every_result}
        assert sorted(map(str, shapes)) == sorted(str(meld.cards if meld.kind == "run" else "set") for meld in results)
        offered += bool(options)
    assert offered > 30


def test_a_joker_may_go_at_either_end_or_in_the_other_meld():
    assert preview(position("2C", round=2), "5H 9C JK 6H 9D 7H 9S 8H").options == [
        [lay_down("9C 9D 9S", "JK 5H 6H 7H 8H")],
        [lay_down("9C 9D 9S", "5H 6H 7H 8H JK")],
        [lay_down("9C 9D 9S JK", "5H 6H 7H 8H")],
    ]


def test_several_cards_go_on_a_run_whatever_order_they_were_picked_in():
    table = position("9S 7S 8S 2C", melds=["TS JK QS KS"], down=[0])
    assert preview(table, "9S 7S 8S").options == [[add("9S", 0, "low"), add("8S", 0, "low"), add("7S", 0, "low")]]


def test_a_joker_goes_on_a_full_set_together_with_a_natural_card():
    table = position("JK 5H 2C", melds=["5C 5D JK JK"], down=[0])
    assert preview(table, "JK").reason.code == "too_many_jokers"
    assert preview(table, "JK 5H").options == [[add("5H", 0), add("JK", 0)]]


def test_with_too_many_ways_every_meld_keeps_some():
    melds = [
        text
        for suit, rank in zip("CDHS", "TJQK", strict=True)
        for text in (f"{rank}C {rank}D {rank}H {rank}S", f"5{suit} 6{suit} 7{suit} 8{suit}")
    ]
    options = preview(position("2C", melds=melds, down=[0]), "JK JK JK JK").options
    assert (len(options), {moves[0].meld for moves in options}) == (MOST_OPTIONS, set(range(8)))


def test_the_whole_hand_can_be_planned_with_but_not_laid():
    hand = "5C 5D 5H 9C 9D 9H"
    assert preview(position(hand, phase="draw"), hand).options
    assert preview(position(hand), hand).reason.code == "must_keep_a_card"


def missing(count, ranks="", wanted="", sets=0, runs=0, jokers=0):
    params = {"ranks": ranks.split(), "cards": wanted.split(), "sets": sets, "runs": runs, "jokers": jokers}
    return "cards_missing", {"count": count, **params}


@pytest.mark.parametrize(
    ("round", "chosen", "reason"),
    [
        (1, "", ("no_cards", {})),
        (1, "9C 9H", missing(4, "9", sets=1)),
        (1, "9C 9H 9S", missing(3, sets=1)),
        (1, "9C 9H 9S 5D 5H", missing(1, "5")),
        (1, "JK", missing(5, sets=2, jokers=1)),
        (1, "JC JD JH JK JK JK", missing(1, "J J J", jokers=3)),
        (2, "9C 9D 9S", missing(4, runs=1)),
        (2, "9C 9D 9S 4H 5H 7H", missing(1, wanted="6H")),
        (4, "9C 9D 3H 5H 7H JK", missing(2, "9", "4H 6H", jokers=1)),
        (1, "9C 9H 9S 5D 5H 5S KD", ("stray_cards", {"cards": ["KD"]})),
        (2, "9C 9D 9S 4H 5H 5H 6H 7H", ("stray_cards", {"cards": ["5H"]})),
        (2, "9C 9D 9S JH QH KH AH", ("ace_is_low", {"cards": ["AH"]})),
    ],
)
def test_before_going_down_the_reason_says_what_is_wrong(round, chosen, reason):
    seen = preview(position("2C", round), chosen)
    assert (seen.options, (seen.reason.code, seen.reason.params)) == ([], reason)


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ("KD", ("fits_no_meld", {"cards": ["KD"]})),
        ("5S 9H", ("fits_no_meld", {"cards": ["9H", "5S"]})),
        ("9H 9H", ("fits_no_meld", {"cards": ["9H", "9H"]})),
        ("QH JK", ("gap_in_run", {"meld": 1, "count": 2, "cards": ["9H", "TH", "JH"]})),
    ],
)
def test_afterwards_the_reason_says_why_no_meld_takes_the_cards(chosen, reason):
    seen = preview(position("2C", melds=["5C 5D 5S", "5H 6H 7H 8H"], down=[0]), chosen)
    assert (seen.options, (seen.reason.code, seen.reason.params)) == ([], reason)


@pytest.mark.parametrize("round", CONTRACTS)
def test_any_cards_up_to_the_whole_deck_get_an_answer(round):
    random = Random(round)
    for table in (position("2C", round), position("2C", round, melds=["5C 5D 5S", "5H 6H 7H 8H"], down=[0])):
        for size in (1, 2, 3, 5, 8, 13, 21, 55, len(DECK)):
            seen = preview(table, " ".join(random.sample(DECK, size)))
            assert bool(seen.options) != bool(seen.reason)


@pytest.mark.parametrize("options", [CLASSIC.changes, {"contracts": "classic", "aces": "both"}])
@pytest.mark.parametrize("round", CONTRACTS)
def test_under_the_classic_contracts_each_lay_down_is_offered_once_or_the_reason_is_true(options, round):
    random, game = Random(round), liverpool.variant(options, 6)
    contract = contracts_of(game.rules.options)[round]

    def ways(hand):
        layouts = lawful_layouts(hand, contract._replace(whole_hand=True))
        return {way(melds, contract) for melds, _ in layouts}

    for _ in range(8):
        hand = promising_large_deck_hand(random, contract, contract.size + random.randint(-1, 1))
        if hand.count(JOKER) > 2:
            continue
        spare = [] if contract.whole_hand else [next(card for card in DECK if card not in hand)]
        table = position(" ".join((*hand, *spare)), round, pile="", others=(" ",) * 5, options=options)
        seen = preview(table, " ".join(hand))
        laid = [game.rules.apply(table.deal, 0, move).melds for (move,) in seen.options]
        offered, every_way = [way([meld.cards for meld in melds], contract) for melds in laid], ways(hand)
        assert len(set(offered) & every_way) == len(offered) == min(len(every_way), MOST_OPTIONS)
        if seen.reason and seen.reason.code == "cards_missing":
            assert seen.reason.params["count"] >= max(1, fewest_missing(hand, contract.parts, True))
