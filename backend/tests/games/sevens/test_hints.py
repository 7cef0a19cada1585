import pytest

from cardhall.games.core.cards import PACK, RANKS
from cardhall.games.match.coaching import hint_for
from cardhall.games.registry import load_game
from cardhall.games.sevens.coach.hints import reason_for
from cardhall.games.sevens.moves import KNOCK
from tests.games.sevens.sights import sight
from tests.positions import random_play, seed_of

HAND = "7C 8C 6D 5D 8D 7H 2H 4H 7S 3S 4S 5S KS"


@pytest.mark.parametrize(
    ("card", "code", "params"),
    [
        ("7S", "opens_the_way", {"card": "KS"}),
        ("7H", "opens_the_way", {"card": "2H"}),
        ("6D", "opens_nothing", {}),
        ("8D", "holds_back", {"card": "7C", "count": 11}),
    ],
)
def test_the_case_for_a_card(card, code, params):
    reason = reason_for(card, sight(HAND, "7D"))
    assert (reason.code, reason.params) == (code, params)


def must_wait(card, first):
    place, before = RANKS.index(card[0]), RANKS.index(first[0])
    return card[1] == first[1] and card != first and (place < before <= 5 or place > before >= 5)


def test_every_hint_is_hards_move_and_its_reason_is_true():
    sevens, codes = load_game("sevens"), set()
    for position in random_play(sevens, seed_of("hints")):
        for seat in position.to_act:
            hint, legal = hint_for(position, seat), position.legal_moves(seat)
            assert hint.move == sevens.bots["hard"](position.sight(seat))
            hand, named = position.deal.hands[seat], hint.reason.params.get("card")
            after = sevens.rules.apply(position.deal, seat, hint.move)
            codes.add(hint.reason.code)
            match hint.reason.code:
                case "nothing_fits":
                    assert legal == (KNOCK,)
                case "only_card":
                    assert legal == (hint.move,)
                case "goes_out":
                    assert after.winner == seat
                case "opens_the_way":
                    assert named in hand
                    assert must_wait(named, hint.move.card)
                case "opens_nothing":
                    assert after.fitting - position.deal.fitting <= set(hand)
                case _:
                    assert named in after.fitting.intersection(hand)
                    held_up = [card for card in PACK if must_wait(card, named) and card not in hand]
                    assert len(held_up) == hint.reason.params.get("count", 0)
    assert codes >= {"nothing_fits", "only_card", "goes_out", "opens_the_way", "opens_nothing", "holds_back"}
