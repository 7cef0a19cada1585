"""The suite that every game passes, on seeded random play.

A game joins by adding `tests/games/<name>/audit.py`, with three functions that know its deal's insides:
`audit(deal)` checks its own sums and returns every card, `redeal(deal, seat, random)` shuffles the cards
that the seat cannot see, and `shown(before, move, after, seat)` gives the cards that the rules let the
seat see at a move, beside its hand. At the deal, `before` and `move` are None.
"""

from collections import Counter
from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

from cardhall.games import registry
from cardhall.games.coach.pricing import PricingCoach
from cardhall.games.core.sight import Choice
from cardhall.games.match.coaching import hint_for, own_sight, review_deals
from cardhall.games.match.picture import Sitter, seen_entry, seen_from
from cardhall.games.match.position import Position
from cardhall.games.match.record import record_of
from cardhall.games.match.verification import verify
from cardhall.games.registry import games
from tests.games.fib import FIB
from tests.games.sentences import sentences_of
from tests.games.unlisted import open_moves
from tests.positions import awaiting, random_play, seed_of, some_options
from tests.secrecy import answers_leaked, cards_leaked

GAMES = {**games(), "fib": FIB}
TABLES = [(name, seats) for name, game in GAMES.items() for seats in game.rules.seat_counts]
# A seeded pick could miss these, or give one to a table too small for it to matter.
ALWAYS_TRIED = {
    ("durak", 5): {"throwers": "neighbours", "first_bout": 5},
    ("president", 3): {"equal": "skips", "leader": "scum", "deals": 3},
    ("president", 5): {"equal": "plays"},
    ("macao", 2): {"play_drawn": True},
    ("macao", 3): {"stacking": False},
}


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: "{}-{}".format(*table))
def match(request):
    """With the default options for four, and a seeded pick of them for any other number.

    Only Liverpool's later deals differ from its first few, so the other games stop early.
    """
    name, seats = request.param
    options = {} if seats == 4 else some_options(GAMES[name], Random(str(request.param)))
    options |= ALWAYS_TRIED.get(request.param, {})
    if name != "liverpool":
        options["deals"] = min(3, options.get("deals", 3))
    return list(random_play(GAMES[name].variant(options), seed_of(request.param), seats))


@pytest.fixture
def insides(match):
    return import_module(f"tests.games.{match[0].game.name}.audit")


def searched(match):
    """An audit may leave the end of each deal out of the slow searches."""
    most = getattr(import_module(f"tests.games.{match[0].game.name}.audit"), "ENTRIES_SEARCHED", len(match))
    return [position for position in match if len(position.log) <= most]


def sample(match, count=120):
    waiting = searched(awaiting(match))
    return Random(0).sample(waiting, min(count, len(waiting)))


def test_cards_and_chips_are_conserved(match, insides):
    deck = Counter(match[0].rules.deck)
    for position in match:
        assert Counter(insides.audit(position.deal)) == deck


def test_every_deal_ends(match):
    end = match[-1]
    assert end.status == "finished"
    assert [result.deal for result in end.results] == list(range(1, end.rules.deals + 1))
    assert 1 in end.places


def test_entries_count_from_one_without_gaps(match):
    assert [position.entry.seq for position in match] == list(range(1, len(match) + 1))


def test_a_seat_moves_once_a_step(match):
    moves = [(position.entry.seat, position.entry.step) for position in match if position.entry.kind == "move"]
    assert len(set(moves)) == len(moves)


def test_each_listed_move_is_accepted_and_survives_json(match):
    moves = match[0].rules.moves
    for position in sample(match):
        for seat in position.to_act:
            assert position.legal_moves(seat)
            for move in position.legal_moves(seat):
                assert moves.validate_json(moves.dump_json(move), strict=True) == move
                assert position.play(seat, move)[0].seq == position.seq + 1


def test_a_replay_of_the_log_gives_the_same_state(match):
    replayed = Position.before_deal(match[0].game, match[0].seed, len(match[0].totals))
    for position in match:
        replayed = replayed.after(position.entry)
        assert replayed == position


def test_the_record_verifies(match, monkeypatch):
    monkeypatch.setitem(registry.PACKAGES, "fib", "tests.games.fib")
    seats = [Sitter(name="", bot=None) for _ in match[0].totals]
    record = record_of(match[-1], [position.entry for position in match], seats)
    verify(record.model_dump(mode="json"))


def test_unseen_cards_change_no_view_log_or_bot_move(match, insides):
    def known(position, seat):
        bots = position.game.bots.by_name.values() if seat in position.to_act else ()
        log = [seen_entry(entry, seat) for entry in position.log]
        return seen_from(position, seat), log, [bot(position.sight(seat)) for bot in bots]

    random = Random(0)
    for position in sample(match, 40):
        for seat in range(len(position.totals)):
            redealt = position._replace(deal=insides.redeal(position.deal, seat, random))
            assert known(redealt, seat) == known(position, seat)


def disguised(position, seat, random):
    insides = import_module(f"tests.games.{position.game.name}.audit")
    return position._replace(deal=insides.redeal(position.deal, seat, random), seed=random.randbytes(32))


def reviews_of_first_deal(match):
    """Seat 1's review of the real deal, and of one that is re-dealt before each of its moves."""
    first_deal = [(before, after.entry) for before, after in pairwise(match) if after.number == 1]
    random = Random(0)
    choices = [
        Choice(entry.seq, own_sight(disguised(before, 1, random), 1), entry.move)
        for before, entry in first_deal
        if (entry.kind, entry.seat) == ("move", 1)
    ]
    return next(review_deals(match[0], [entry for _, entry in first_deal], 1)), match[0].game.coach.review(choices)


def test_unseen_cards_and_the_seed_change_no_hint_or_verdict(match, monkeypatch):
    random = Random(0)
    for position in sample(match, 40):
        seat = position.to_act[0]
        hint = hint_for(position, seat)
        assert position.play(seat, hint.move)
        assert hint_for(disguised(position, seat, random), seat) == hint

    coach = type(match[0].game.coach)
    monkeypatch.setattr(coach, "work_a_match", getattr(coach, "work_a_match", 0) // 20, raising=False)
    real, redealt = reviews_of_first_deal(match)
    assert real.notes
    assert redealt == real


def test_any_open_move_is_priced_without_play_outs_and_only_a_real_choice_has_a_note(match, monkeypatch):
    coach, random, real = match[0].game.coach, Random(0), 0
    if not isinstance(coach, PricingCoach):
        assert coach.accuracy(match[0].rules, [1]) is None
        return
    monkeypatch.setattr(type(coach), "samples", None)
    for position in sample(match, 30):
        seat = position.to_act[0]
        moves, sight = open_moves(position, seat, random), own_sight(position, seat)
        essence = sentences_of(position.game)(position, seat, None)._essence
        for move in {random.choice(moves), moves[-1]}:
            assert position.play(seat, move)
            notes = coach.price([Choice(7, sight, move)]).notes
            if len({repr(essence(each)) for each in moves}) == 1 or is_last_card(position, seat):
                assert notes == ()
                continue
            (note,), real = notes, real + 1
            costs = {rating.move: rating.cost for rating in note.ratings}
            assert (note.seq, note.move, note.cost, note.mistake, note.kind) == (7, move, costs[move], False, None)
            assert list(costs.values()) == sorted(costs.values())
            assert min(costs.values()) == 0
            assert coach.price([Choice(7, own_sight(disguised(position, seat, random), seat), move)]).notes == notes
    assert real


def is_last_card(position, seat):
    """In Liverpool it goes out, whether or not it is first swapped for a joker."""
    return position.game.name == "liverpool" and position.deal.phase == "play" and len(position.deal.hands[seat]) == 1


def test_every_bot_and_the_clock_make_legal_moves(match):
    game = match[0].game
    assert {"easy", "medium", "hard"} <= set(game.bots.by_name)
    assert game.bots["medium"] is game.bots.mediums[game.bots.medium_version]
    for position in sample(match, 40):
        for bot in (*game.bots.by_name.values(), game.bots.on_timeout):
            seat = position.to_act[0]
            assert position.play(seat, bot(position.sight(seat)))


def test_nobody_is_shown_more_than_the_rules_allow(match):
    two_deals = [position for position in searched(match) if position.number <= 2]
    for viewer in (None, 0, len(match[0].totals) - 1):
        assert not cards_leaked(two_deals, viewer)
    assert not answers_leaked(sample(match, 40))


def test_a_watcher_sees_no_hand(match):
    seen = seen_from(match[0], None)
    assert (seen["view"].hand, seen["legal_moves"]) == (None, ())
