"""Checks what hints and reviews say against the real cards.

Each game has `tests/games/<name>/sentences.py`, with a class `Sentences`. It has a method for each reason's code, whose
docstring is the English that the client shows, and which answers whether that is true, from the rules alone.
"""

import re
from collections import Counter
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardhall.games.arena.playing import Entrant, house_bot, mover, play_match
from cardhall.games.match.coaching import hint_for, review_deals
from cardhall.games.match.position import Position

CLIENT = Path(__file__).parents[3] / "frontend/src/games"


class Claim:
    """Something said to a seat about a move. In a review, that is the better move if there is one."""

    def __init__(self, position, seat, move, note=None):
        self.position, self.seat, self.move, self.note = position, seat, move, note
        self.game, self.deal = position.game, position.deal
        self.hand = self.deal.hands[seat]

    def only_move(self):
        return self.position.legal_moves(self.seat) == (self.move,)

    def hard_prefers(self):
        return self.move == self.game.bots["hard"](self.position.sight(self.seat))


def sentences_of(game):
    return import_module(f"tests.games.{game.name}.sentences").Sentences


def checked_sentences(game):
    return {code: check.__doc__ for code, check in vars(sentences_of(game)).items() if code[0] != "_" and check.__doc__}


def shown_sentences(game):
    source = (CLIENT / game.name / "advice.ts").read_text()
    if "...verdicts" in source:
        source += (CLIENT.parent / "table/verdicts.ts").read_text()
    for_any_game = sentences_in((CLIENT.parent / "table/feedback/advice.ts").read_text())
    return {code: for_any_game[code] for code in checked_sentences(game) if code in for_any_game} | sentences_in(source)


def sentences_in(source):
    return dict(re.findall(r"^ +(\w+)(?:: \([^)]*\) =>|\(params\) \{)[^`]*t`([^`]*)`", source, re.MULTILINE))


@contextmanager
def quick_reviews():
    with (
        patch("cardhall.games.coach.strategy.StrategyCoach.work_a_match", 15_000),
        patch("cardhall.games.sevens.coach.SevensCoach.work_a_match", 2_000),
        patch("cardhall.games.liverpool.coach.LiverpoolCoach.work_a_match", 100_000),
    ):
        yield


def careless(game):
    """Medium with one move in five at random, which leads where no bot goes: to a contract kept in hand, for one."""

    def bot(sight):
        random = Random(sight.luck)
        return random.choice(sight.legal_moves) if random.random() < 0.2 else game.bots["medium"](sight)

    return Entrant("careless", lambda sitters: mover(bot))


def claims(game, seed, number):
    """A hint at every move of a match between mixed players, and every note on the first of them, with its reason."""
    entrants = [careless(game), house_bot(game, "hard"), house_bot(game, "easy"), careless(game)] * 2
    match = play_match(game, entrants[: game.rules.seat_counts[number % len(game.rules.seat_counts)]], seed, number)
    position = Position.before_deal(game, match.end.seed, len(match.seats))
    notes = {note.seq: note for deal in review_deals(position, match.log, match.seats[0]) for note in deal.notes}
    sentences = sentences_of(game)
    for entry in match.log:
        if entry.kind == "move":
            hint = hint_for(position, entry.seat)
            yield sentences(position, entry.seat, hint.move), hint.reason
        if note := notes.get(entry.seq):
            yield sentences(position, entry.seat, note.better or note.move, note), note.reason
        position = position.after(entry)


def sweep(game, seed, matches):
    """How often each code was said, and whatever was said that is not so."""
    said, untrue = Counter(), []
    for number in range(1, matches + 1):
        for claim, reason in claims(game, seed, number):
            said[reason.code] += 1
            if not getattr(claim, reason.code)(**reason.params):
                untrue.append((reason, f"match {number}, entry {claim.position.seq + 1}", claim.hand))
    return said, untrue
