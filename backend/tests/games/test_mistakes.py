"""Positions in which a reason must tell two moves apart, or in which two moves must cost the same."""

from random import Random

import pytest

from cardhall.games.cheat.bots.simple import claiming
from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.shapes import because
from cardhall.games.core.sight import Choice
from cardhall.games.durak.moves import ATTACKS
from cardhall.games.macao.moves import CALL, DRAW, MacaoPlay
from cardhall.games.match.coaching import hint_for, own_sight
from cardhall.games.president.deal import Handover
from cardhall.games.president.moves import giving, playing
from cardhall.games.registry import load_game
from tests.games.sentences import is_sound, mistake
from tests.positions import opening, seed_of


def holding(name, hand, options=None, seats=4, **fields):
    """Seat 0 is first to move, with this hand. The other hands are as large, and any cards left are in the stock."""
    position, hand = opening(load_game(name).variant(options), seed_of(name), seats), in_pack_order(hand.split())
    deal = position.deal._replace(turn=0, **fields)
    shown = getattr(deal, "pile", ()) + position.entry.cards
    rest = [card for card in position.rules.deck if card not in hand + shown]
    Random(0).shuffle(rest)
    size = len(hand) if hasattr(deal, "stock") else -(-len(rest) // (seats - 1))
    deal = deal._replace(hands=(hand, *(in_pack_order(rest[size * at :][:size]) for at in range(seats - 1))))
    if hasattr(deal, "stock"):
        deal = deal._replace(stock=(*rest[size * (seats - 1) :], *(shown if name == "durak" else ())))
    return position._replace(deal=deal)


def macao(hand, top):
    position = holding("macao", hand, pile=(top,), suit=top[1])
    return position._replace(log=(position.entry._replace(cards=(top,)),))


def durak(hand):
    position = holding("durak", hand, attacker=0, defender=1)
    assert position.deal.trumps != "C"
    return position


def play(cards, suit=None):
    return MacaoPlay(cards=cards.split(), suit=suit)


def claim(rank, cards):
    return claiming(rank, cards.split())


JACKS = "8C JC JD JH JS 2D 5H"


@pytest.mark.parametrize(
    ("position", "played", "better", "kind", "reason"),
    [
        (
            holding("cheat", JACKS),
            claim("8", "8C"),
            claim("J", "JC JD JH JS"),
            "shed_too_few",
            because("sheds_more", count=4, instead=1),
        ),
        (
            holding("cheat", JACKS, {"ranks": "ascending"}),
            claim("A", "5H"),
            claim("A", "8C"),
            "wrong_cards",
            because("keeps_next_rank", rank="5"),
        ),
        (
            macao("4D KD 9D 6S", "8D"),
            play("4D"),
            play("KD"),
            "spent_power_card",
            because("keeps_power_card", card="4D"),
        ),
        (durak("9C AC"), ATTACKS["AC"], ATTACKS["9C"], "spent_good_card", because("cheaper_card", card="AC")),
        (
            holding("president", "2D 6D 6H 6S"),
            playing(("6D", "6H", "6S")),
            playing(("2D",)),
            "missed_way_out",
            because("sure_way_out"),
        ),
    ],
)
def test_a_reason_tells_the_two_moves_apart(position, played, better, kind, reason):
    said = mistake(position, 0, played, better)
    assert (said.note.kind, said.note.reason) == (kind, reason)
    assert is_sound(said, reason)


def test_a_hint_names_a_sure_way_out():
    hint = hint_for(holding("president", "2D 6D 6H 6S"), 0)
    assert (hint.move, hint.reason.code) == (playing(("2D",)), "sure_way_out")


@pytest.mark.parametrize("hand", ["9D 7H", "9D 7H 7S"])
def test_naming_a_suit_that_the_hand_lacks_is_given_no_other_reason(hand):
    position = macao(hand, "7C")
    reasons = (position.game.coach.explain(own_sight(position, 0), play("7H", suit)) for suit in "CD")
    assert [reason.code for reason in reasons] == ["hard_prefers", "stays_in_suit"]


def note_on(position, move):
    assert position.play(0, move)
    (note,) = position.game.coach.price([Choice(1, own_sight(position, 0), move)]).notes
    return note


def presidents_gift():
    position = holding("president", "3C 3D 9H 9S KC 2D", seats=3)
    return position._replace(deal=position.deal._replace(tributes=(Handover(1, 0, ("2D",)),)))


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        (holding("president", "3C 9D 9H 9S KC"), [playing(("9D",)), playing(("9H",)), playing(("9S",))]),
        (presidents_gift(), [giving(("9H",)), giving(("9S",))]),
        (macao("9C 9D 9H 9S 5C 6D", "8D"), [play("9D 9C 9H 9S"), play("9D 9H 9C 9S")]),
        (holding("cheat", JACKS), [claim("8", "8C JC"), claim("8", "8C JS")]),
        (holding("cheat", JACKS), [claim("J", "JC JD"), claim("J", "JH JS")]),
    ],
)
def test_moves_that_come_to_the_same_thing_cost_the_same(position, moves):
    notes = [note_on(position, move) for move in moves]
    prices = [[(rating.expected, rating.cost) for rating in note.ratings] for note in notes]
    assert len({note.cost for note in notes}) == 1
    assert prices == prices[:1] * len(moves)


def test_forgetting_to_call_macao_is_priced_and_named(monkeypatch):
    monkeypatch.setattr("cardhall.games.coach.strategy.StrategyCoach.work_a_match", 50_000)
    position = macao("9D 5S", "8D")
    (note,) = position.game.coach.review([Choice(1, own_sight(position, 0), play("9D"))]).notes
    assert (note.mistake, note.better, note.kind) == (True, CALL, "forgot_call")


def test_calling_macao_costs_nothing_since_every_move_stays_open():
    position = macao("9D 9S", "8D")
    note = note_on(position, CALL)
    assert (note.cost, note.ratings[0].move) == (0, play("9D 9S"))
    assert note_on(position, DRAW).cost > 0


def test_a_claim_is_a_choice_even_if_hard_considers_no_other():
    assert note_on(holding("cheat", "AC AD", {"ranks": "ascending"}), claim("A", "AC AD")).cost == 0
