from random import Random

import pytest

from cardhall.games.durak import rules
from cardhall.games.durak.bots import endings
from cardhall.games.durak.cards import DECK
from cardhall.games.registry import load_game
from tests.games.durak.brute_force import value
from tests.games.durak.deals import after, deal_of
from tests.positions import awaiting, random_play, seed_of


def some_endings(count, transfer):
    """From few ranks, so that there is much to throw in, and some way into a bout."""
    random = Random(0)
    for _ in range(count):
        cards, split = random.sample([card for card in DECK if card[0] in "678"], 6), random.randint(2, 4)
        deal = deal_of(" ".join(cards[:split]), " ".join(cards[split:]), transfer=transfer)
        for _ in range(random.randrange(3)):
            deal = after(deal, random.choice(rules.legal_moves(deal, deal.turn)))
        yield deal


def solved(deal):
    return endings.solve_open(deal, deal.turn, rules.legal_moves(deal, deal.turn))


@pytest.mark.parametrize("transfer", [False, True])
def test_the_solver_agrees_with_a_search_through_the_rules(transfer):
    found = set()
    for deal in some_endings(250, transfer):
        # Twenty bouts from the limit, which ends any circle of transfers.
        deal, values = deal._replace(bouts=180), solved(deal)
        assert values == {move: value(after(deal, move), deal.turn) for move in rules.legal_moves(deal, deal.turn)}
        found.update(values.values())
    assert found == {-1, 0, 1}


@pytest.mark.parametrize(("options", "seats"), [({}, 2), ({"throwers": "neighbours", "first_bout": 5}, 4)], ids=str)
def test_hard_gives_nothing_away_in_a_small_ending_from_its_own_sight(options, seats):
    positions = random_play(load_game("durak").variant({"deals": 12, **options}), seed_of("endings"), seats)
    duels = [at for at in awaiting(positions) if not at.deal.stock and len(at.deal.still_in) == 2]
    small = [at for at in duels if endings.cards_in_play(at.deal) <= 8]
    assert len(small) > 20
    for position in small:
        deal, seat = position.deal, position.deal.turn
        assert value(after(deal, position.game.bots["hard"](position.sight(seat))), seat) == value(deal, seat)


def test_a_large_ending_is_given_up_when_patience_runs_out(monkeypatch):
    monkeypatch.setattr(endings, "NODE_LIMIT", 3)
    assert solved(deal_of("6C 7D 8H 9C TD", "7C 8D 9H TC JD")) == {}
