from collections import Counter
from itertools import islice
from random import Random

import pytest

from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.core.cards import PACK
from cardhall.games.core.sight import Choice
from cardhall.games.match.coaching import price_deals
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from cardhall.games.sevens.bots.hard import recall
from cardhall.games.sevens.bots.simple import holdback_worth, medium_worth
from cardhall.games.sevens.coach.playouts import play_out, preference
from cardhall.games.sevens.coach.worlds import sample_worlds
from cardhall.games.sevens.moves import PLAYS
from tests.games.sevens.sights import USUAL_ROWS, sight
from tests.positions import seed_of

sevens = load_game("sevens")
BIT, bits = USUAL_ROWS.bit, USUAL_ROWS.bits
# The seven of spades holds up twelve cards, none of them ours.
BLOCKER = sight("4C 6C 8C 9C JC AC 2D 5D 6D KD 3H 9H 7S", "7D 8D")


def played(*names):
    match = play_match(sevens, [house_bot(sevens, name) for name in names], seed_of("review"), 1)
    return Position.before_deal(sevens, match.end.seed, 4), match.log


def test_a_quick_playout_scores_as_the_rules_do():
    position, log = played("holdback", "medium", "holdback", "medium")
    scores = []
    for entry in log:
        position = position.after(entry)
        if position.deal.table == ("7D",) and not any(position.deal.knocks):
            styles = zip([holdback_worth, medium_worth] * 2, position.deal.hands, strict=True)
            preferences = [preference(style, [BIT[card] for card in hand], USUAL_ROWS) for style, hand in styles]
            scores.append(play_out(preferences, BIT["7D"], position.deal.turn, (0,) * 4, USUAL_ROWS))
    assert scores == [list(result.scores) for result in position.results]


def test_worlds_agree_with_the_knocks_and_are_otherwise_even():
    hand = "2C 3C 4C 5C 2H 3H 4H 5H 2S 3S 4S 5S 7S"
    holders = Counter()
    for hands in islice(sample_worlds(recall(sight(hand, "7D - 8D")), Random(0)), 3000):
        assert list(map(len, hands)) == [12, 13, 12]
        assert sum(map(sum, hands)) == bits(PACK) - bits([*hand.split(), "7D", "8D"])
        holders.update((seat, card) for seat, cards in enumerate(hands, 1) for card in cards)
    assert [holders[2, BIT[card]] for card in ("7C", "6D", "7H")] == [0, 0, 0]
    assert holders[1, BIT["7C"]] / 3000 == pytest.approx(1 / 2, abs=0.03)
    # The knocker's thirteen cards come from the 34 that it may hold.
    assert holders[2, BIT["9D"]] / 3000 == pytest.approx(13 / 34, abs=0.03)


def test_giving_up_a_blocker_is_a_mistake():
    (note,) = sevens.coach.review([Choice(3, BLOCKER, PLAYS["7S"])]).notes
    assert (note.seq, note.mistake, note.better, note.kind) == (3, True, PLAYS["6D"], "early_seven")
    assert (note.reason.code, note.reason.params) == ("holds_back", {"card": "7S", "count": 12})
    assert [rating.move.card for rating in note.ratings] == ["6D", "7S"]
    assert note.cost >= sevens.coach.least_mistake


def test_the_best_card_costs_nothing():
    (note,) = sevens.coach.review([Choice(3, BLOCKER, PLAYS["6D"])]).notes
    assert (note.mistake, note.better, note.cost, note.reason.code) == (False, None, 0, "as_hard")


def test_a_review_rates_every_card_of_each_real_choice():
    start, log = played("easy", "medium", "medium", "medium")
    position, real = start, []
    for entry in log:
        if (entry.kind, entry.seat) == ("move", 0) and len(position.legal_moves(0)) > 1:
            real.append((entry.seq, entry.move, set(position.legal_moves(0))))
        position = position.after(entry)

    deals = list(price_deals(start, log, 0))
    notes = [note for deal in deals for note in deal.notes]
    assert [deal.deal for deal in deals] == list(range(1, 9))
    assert [(note.seq, note.move, {rating.move for rating in note.ratings}) for note in notes] == real
    assert {note.reason.code for note in notes} == {"as_hard", "not_proven"}
    assert sum(deal.played for deal in deals) < 0 < sum(note.cost for note in notes)


def test_a_good_hand_is_worth_more_than_a_bad_one():
    def dealt(hand):
        return sevens.coach.price([Choice(2, sight(hand, "7D"), PLAYS["6D"])]).dealt

    assert dealt("6C 7C 8C 9C 6D 8D 9D 6H 7H 8H 6S 7S 8S") > 10
    assert dealt("2C KC AC 2D 6D 8D AD 2H KH AH 2S KS AS") < -5
