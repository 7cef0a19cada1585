import json
import re
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from cardhall.games import liverpool as package
from cardhall.games.core.sight import Choice
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.bots.playouts.fast import FastPlayout
from cardhall.games.liverpool.coach import LiverpoolCoach, trials
from cardhall.games.liverpool.coach.hints import reason_for
from cardhall.games.liverpool.contracts import contracts_of
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DRAW_STOCK, PASS, SwapJoker
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.liverpool.solver.distance import cards_short
from cardhall.games.match.coaching import hint_for, own_sight, review_deals
from cardhall.games.match.position import Position
from tests.games.liverpool.brute_force import fewest_missing, promising_hand, promising_large_deck_hand
from tests.games.liverpool.positions import (
    CONTRACTS,
    add,
    after,
    bot_match,
    discard,
    lay_down,
    liverpool,
    moves_of,
    position,
)
from tests.games.sentences import is_sound, mistake
from tests.positions import decisions

HAND = "5C 5D 5H 9C 9D 2C 3D 4H QS KS"
KINGS = {"melds": ["KC KD KH"], "down": [1]}
DOWN = {"melds": ["KC KD KH"], "down": [0]}


def offer(upcard, hand=HAND, **fields):
    return position(hand, pile=upcard, phase="buy", turn=2, **fields)


def draw(upcard, hand=HAND, **fields):
    return position(hand, pile=upcard, phase="draw", **fields)


def after_a_king_was_taken():
    table = after(
        position(HAND, pile="KH", phase="draw", turn=1, others=("8H 6C", None, None)), DRAW_DISCARD, discard("8H")
    )
    return table._replace(deal=table.deal._replace(turn=0, phase="play", asked=()))


@pytest.mark.parametrize(
    ("table", "move", "code", "params"),
    [
        (draw(""), DRAW_STOCK, "only_move", {}),
        (offer("JK"), BUY, "takes_joker", {}),
        (offer("9S"), BUY, "completes_contract", {"card": "9S"}),
        (offer("9S", round=3), BUY, "nearer_contract", {"card": "9S"}),
        (offer("QH"), BUY, "goes_with", {"card": "QH", "cards": ["QS"]}),
        (offer("7H"), BUY, "more_cards", {"card": "7H", "count": 1}),
        (offer("7H", f"{HAND} 9S"), BUY, "hard_prefers", {}),
        (offer("7H", f"{HAND} 9S"), PASS, "has_contract", {}),
        (offer("9H", f"{HAND} JK"), BUY, "joins_contract", {"card": "9H"}),
        (offer("2D", "5C 5D 5H 9C JK JK 2C KS"), BUY, "completes_contract", {"card": "2D"}),
        (draw("3S", "9C 2C", **DOWN), DRAW_STOCK, "does_not_fit", {"card": "3S"}),
        (position(HAND, discards=199, **KINGS), discard("4H"), "hard_prefers", {}),
        (
            position(HAND, stock="2S", reshuffled=True, **KINGS),
            discard("QS"),
            "dearest_card",
            {"card": "QS", "points": 10},
        ),
        (offer("7H"), PASS, "not_needed", {"card": "7H"}),
        (offer("QH"), PASS, "not_worth_buying", {"card": "QH"}),
        (draw("QH"), DRAW_STOCK, "stock_is_better", {"card": "QH"}),
        (draw("KS", "9C 2C", **DOWN), DRAW_DISCARD, "fits_table", {"card": "KS"}),
        (draw("KS", "9C", **DOWN), DRAW_DISCARD, "puts_you_out", {"card": "KS"}),
        (draw("9S", "5C 5D 5H 9C 9D KS 2C", **KINGS), DRAW_DISCARD, "puts_you_out", {"card": "9S"}),
        (draw("3S", "9C 2C", **DOWN), DRAW_DISCARD, "cheaper_card", {"card": "3S", "dearest": "9C"}),
        (position(f"{HAND} 9S"), lay_down("5C 5D 5H", "9C 9D 9S"), "makes_contract", {"points": 42}),
        (position("KS 2C", **DOWN), add("KS", 0), "sheds_points", {"card": "KS", "points": 10}),
        (position("2C", **DOWN), discard("2C"), "goes_out", {}),
        (position("2C 9C", **DOWN), discard("9C"), "dearest_card", {"card": "9C", "points": 9}),
        (position("2C 9C", **DOWN), discard("2C"), "hard_prefers", {}),
        (position(HAND), discard("QS"), "spare_card", {"card": "QS"}),
        (position(HAND), discard("9C"), "hard_prefers", {}),
        (position(HAND, **KINGS), discard("4H"), "withholds", {"card": "4H", "kept": "KS", "seat": 1}),
        (
            after_a_king_was_taken(),
            discard("4H"),
            "withholds_rank",
            {"card": "4H", "kept": "KS", "seat": 1, "cards": ["KH"]},
        ),
        (
            position(HAND, others=("7H", None, None), **KINGS),
            discard("QS"),
            "sheds_before_end",
            {"card": "QS", "points": 10, "seat": 1},
        ),
    ],
)
def test_the_reason_for_a_move(table, move, code, params):
    reason = reason_for(move, Memory(table.sight(0)))
    assert (reason.code, reason.params) == (code, params)


def test_a_hint_does_not_bring_nearer_a_contract_that_is_in_hand():
    hand = "7C 7H 7H 7S 8C 8C 8H 8S JK JK 2D KD"
    moves = (draw, DRAW_DISCARD), (offer, BUY), (offer, PASS)
    reasons = [reason_for(move, Memory(table("8S", hand, round=5).sight(0))) for table, move in moves]
    assert [reason.code for reason in reasons] == ["joins_contract", "joins_contract", "has_contract"]


@pytest.mark.parametrize("number", CONTRACTS)
def test_the_cards_short_of_a_contract_are_as_brute_force_counts_them(number):
    random, contract = Random(number), CONTRACTS[number]
    for size in [*range(4, 14)] * 3:
        hand = promising_hand(random, contract, size)
        assert cards_short(hand, contract) == fewest_missing(hand, contract.parts)


@pytest.mark.parametrize("number", range(2, 8))
def test_the_cards_short_of_a_classic_contract_are_as_brute_force_counts_them(number):
    random, contract = Random(number), contracts_of(CLASSIC)[number]
    for size in range(7, 14):
        hand = promising_large_deck_hand(random, contract, size)
        assert cards_short(hand, contract) == fewest_missing(hand, contract.parts, high_aces=True)


def test_every_hint_is_hards_move():
    for table, entry in moves_of(bot_match("hard medium medium easy")):
        assert entry.seat != 0 or hint_for(table, 0).move == entry.move


def note_on(table, move):
    notes = liverpool.coach.review([Choice(2, own_sight(table, 0), move)]).notes
    return notes[0] if notes else None


HEAVY = "AC AD AH QC QD JC JD TC TD KS"
MELDS, FEW = ["KC KD KH"], ("7H", "2H 3H", "3S 4D")
SWAPPING = {"melds": ["3H 4H JK 6H"], "down": [0, 1], "others": ("7H 2C", None, None), "options": {"joker_swap": True}}
RUN = {"melds": ["3H 4H 5H 6H"], "down": [0]}
TWO_SETS = lay_down("5C 5D 5H", "9C 9D 9S")
LATE = {"melds": ["KC KD KH"], "others": ("7H", None, None)}


@pytest.mark.parametrize(
    ("table", "played", "better", "kind", "code"),
    [
        (position(f"{HAND} 9S"), discard("QS"), TWO_SETS, "missed_meld", "melds_cards"),
        (position("KS JK 2C 3D", **DOWN), discard("3D"), add("KS", 0), "missed_meld", "melds_cards"),
        (position("KS KC 3D", **DOWN), discard("3D"), add("KC", 0), "missed_meld", "lets_you_out"),
        (
            position("5H 9C AS", **SWAPPING),
            discard("AS"),
            SwapJoker(meld=0, card="5H"),
            "missed_meld",
            "swaps_for_joker",
        ),
        (position("JK 8H 2C 9S", **RUN), add("JK", 0, "low"), add("JK", 0, "high"), "missed_meld", "makes_room"),
        (position(HAND, **KINGS), discard("KS"), discard("QS"), "fed_opponent", "withholds"),
        (after_a_king_was_taken(), discard("KS"), discard("QS"), "fed_opponent", "withholds_rank"),
        (position(f"{HAND} JK", round=3), discard("JK"), discard("QS"), "wrong_discard", "keeps_joker"),
        (position(HAND), discard("9C"), discard("QS"), "wrong_discard", "spare_card"),
        (position(f"{HAND} TD"), discard("4H"), discard("TD"), "kept_points", "sheds_more_points"),
        (offer("JK", round=3), PASS, BUY, "missed_card", "takes_joker"),
        (offer("AH"), BUY, PASS, "loose_buy", "not_needed"),
        (offer("AH", round=7, options=CLASSIC.changes), BUY, PASS, "loose_buy", "whole_hand_to_lay"),
        (draw("KS", "9C", **DOWN), DRAW_STOCK, DRAW_DISCARD, "missed_card", "puts_you_out"),
        (draw("2C", "KS", **DOWN), DRAW_STOCK, DRAW_DISCARD, "missed_card", "did_better"),
        (draw("9S", HEAVY), DRAW_DISCARD, DRAW_STOCK, "poor_pickup", "not_needed"),
    ],
)
def test_a_mistakes_kind_and_reason(table, played, better, kind, code):
    claim = mistake(table, 0, played, better)
    assert (claim.note.kind, claim.note.reason.code) == (kind, code)
    assert is_sound(claim, claim.note.reason)


@pytest.mark.parametrize(
    ("table", "move", "kind"),
    [
        (position(f"{HAND} 9S", down=[1], **LATE), discard("QS"), "missed_meld"),
        (position("KS JK 2C 3D", down=[0, 1], **LATE), discard("3D"), "missed_meld"),
        (position("KS KC 3D", **DOWN), discard("3D"), "missed_meld"),
        (position("5H 9C AS", discards=199, **SWAPPING), discard("AS"), "missed_meld"),
        (position(HEAVY, down=[1, 2, 3], melds=MELDS, others=FEW), discard("KS"), "fed_opponent"),
        (position(f"{HAND} JK", round=3), discard("JK"), "wrong_discard"),
        (position(HAND, round=3, pile="JK", phase="buy", turn=3), PASS, "missed_card"),
        (offer("AH", "5C 5D 5H 9C 9D JK 9S 5S 2C 3C"), BUY, "loose_buy"),
        (draw("KS", "9C", **DOWN), DRAW_STOCK, "missed_card"),
        (draw("JK", round=3), DRAW_STOCK, "missed_card"),
    ],
)
def test_the_review_finds_a_blunder(table, move, kind):
    note = note_on(table, move)
    assert (note.seq, note.move, note.mistake, note.kind) == (2, move, True, kind)
    assert note.better == hint_for(table, 0).move
    assert note.cost > 3


def test_a_playout_loses_what_was_not_laid_down():
    """The round ends with this discard, so each play-out loses exactly the cards that could have gone down."""
    choice = Choice(2, own_sight(position(f"{HAND} 9S", discards=199), 0), discard("KS"))
    samples = liverpool.coach.samples([choice], choice.move, TWO_SETS)
    assert [sample.gap for sample in islice(samples, 5)] == pytest.approx([42] * 5)


def test_melding_that_is_put_off_costs_the_points_at_risk():
    assert costs(position(f"{HAND} 9S", discards=199), discard("KS"))[0] >= 42
    assert costs(position(f"{HAND} 9S", down=[1], **LATE), discard("KS"))[0] >= 21
    assert not note_on(position("2S 9C 8D 4H", melds=["2C 2D 2H"], down=[0]), discard("9C")).mistake


def test_not_buying_into_a_round_that_is_about_to_end_is_no_mistake():
    """In round 4 the others are all down, one with a single card, and buying the 6S or the KD plays out worse."""
    record = json.loads((Path(__file__).parent / "misjudged-buys.json").read_text())
    made = [(table, move) for table, seat, move in decisions(record) if (table.number, seat) == (4, 0)]
    choices = [Choice(table.seq + 1, own_sight(table, 0), move) for table, move in made]
    passes = [choice for choice in choices if choice.seq in (583, 632)]
    assert [(choice.move, choice.sight.view.discard) for choice in passes] == [(PASS, "6S"), (PASS, "KD")]
    for reviewed in (choices, passes):
        assert {note.seq for note in liverpool.coach.review(reviewed).notes if note.mistake}.isdisjoint((583, 632))


def costs(table, *moves):
    ratings = liverpool.coach.ratings(own_sight(table, 0), *moves)
    return [ratings[move].cost for move in moves]


def test_a_last_card_is_no_choice():
    assert note_on(position("KS", **DOWN), discard("KS")) is None
    assert note_on(position("5H", **SWAPPING), discard("5H")) is None


def test_every_way_of_going_out_costs_nothing():
    assert costs(draw("2C", "KS", **DOWN), DRAW_STOCK, DRAW_DISCARD) == [0, 0]
    assert costs(position("2H JK", **RUN), add("2H", 0, "low"), add("JK", 0, "low"), add("JK", 0, "high")) == [0] * 3


def test_the_order_of_additions_and_of_melds_costs_nothing():
    assert costs(position("2H 7H 9S QC", **RUN), add("2H", 0, "low"), add("7H", 0, "high")) == [0, 0]
    assert costs(position(f"{HAND} 9S"), TWO_SETS, lay_down("9S 9C 9D", "5H 5D 5C")) == [0, 0]


def test_a_card_left_out_of_a_lay_down_costs_nothing_while_it_can_still_be_added():
    assert costs(position(f"{HAND} 9S 5S"), TWO_SETS, lay_down("5C 5D 5H 5S", "9C 9D 9S")) == [0, 0]


def test_the_review_finds_mistakes_in_easys_play_and_none_in_hards_within_its_budget(monkeypatch):
    playouts = []
    monkeypatch.setattr(LiverpoolCoach, "work_a_match", 150_000)
    monkeypatch.setattr(trials, "playout_of", lambda world: playouts.append(FastPlayout(world)) or playouts[-1])
    match = bot_match("easy medium hard medium")
    start = Position.before_deal(liverpool, match.end.seed, 4)
    easy, hard = ([note for deal in review_deals(start, match.log, seat) for note in deal.notes] for seat in (0, 2))
    assert ({note.mistake for note in easy}, {note.mistake for note in hard}) == ({True, False}, {False})
    assert all(note.mistake == (note.better is not None) == (note.kind is not None) for note in easy)
    assert sum(playout.work for playout in playouts) < 150_000


def test_the_manual_lists_every_code():
    folder = Path(package.__file__).parent
    names = ("coach/__init__", "coach/hints", "previews", "solver/shortfall")
    source = "".join((folder / f"{name}.py").read_text() for name in names)
    codes = {*re.findall(r'"([a-z]+(?:_[a-z]+)+|withholds)"', source), *liverpool.rules.refusals}
    manual = (folder.parents[3] / "docs/clients/liverpool.md").read_text()
    assert {code for code in codes if f"`{code}`" not in manual} == set()
