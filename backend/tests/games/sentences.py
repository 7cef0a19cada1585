"""Checks what hints and reviews say against the real cards.

Each game has `tests/games/<name>/sentences.py`, with a class `Sentences`. It has a method for each reason's code, whose
docstring is the English that the client shows, and which answers whether that is true, from the rules alone.
A mistake's reason is asked twice: it must be true of the better move, and false of the one played.
"""

import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from random import Random

from cardhall.games.arena.playing import Entrant, house_bot, mover, play_match
from cardhall.games.coach.advice import Note
from cardhall.games.coach.pricing import PricingCoach
from cardhall.games.core.sight import Choice
from cardhall.games.match.coaching import hint_for, own_sight
from cardhall.games.match.position import Position
from tests.games.unlisted import open_moves

CLIENT = Path(__file__).parents[3] / "frontend/src/games"
# These say what Hard would do, so they are true only of its own move.
OF_HARD = {"hard_prefers", "not_worth_buying", "stock_is_better"}


class Claim:
    """Something said to a seat about a move. `rival` is the move that a mistake's reason compares it with."""

    def __init__(self, position, seat, move, note=None, rival=None):
        self.position, self.seat, self.move, self.note, self.rival = position, seat, move, note, rival
        self.game, self.deal = position.game, position.deal
        self.hand = self.deal.hands[seat]

    def _can_check(self, code):
        return True

    def _holds(self, reason):
        return bool(getattr(self, reason.code)(**reason.params))

    def _of_rival(self):
        return type(self)(self.position, self.seat, self.rival, self.note, self.move)

    def only_move(self):
        return self.position.legal_moves(self.seat) == (self.move,)

    def hard_prefers(self):
        return self.move == self.game.bots["hard"](self.position.sight(self.seat))


def sentences_of(game):
    return import_module(f"tests.games.{game.name}.sentences").Sentences


def checked_sentences(game):
    checks = {code: getattr(sentences_of(game), code) for code in dir(sentences_of(game)) if code[0] != "_"}
    return {code: check.__doc__ for code, check in checks.items() if check.__doc__}


def client_advice(game):
    """The source of the game's advice, and apart from it the part that only stored reviews need."""
    source = (CLIENT / game.name / "advice.ts").read_text()
    retired = "".join(re.findall(r"^const retired\b.*?^};", source, re.MULTILINE | re.DOTALL))
    return source.replace(retired, ""), retired


def shown_sentences(game):
    for_any_game = sentences_in((CLIENT.parent / "table/feedback/advice.ts").read_text())
    shared = {code: for_any_game[code] for code in checked_sentences(game) if code in for_any_game}
    return shared | sentences_in(client_advice(game)[0])


def sentences_in(source):
    return dict(re.findall(r"^ +(\w+)(?:: \([^)]*\) =>|\(params\) \{)[^`]*t`([^`]*)`", source, re.MULTILINE))


def shown_kinds(game):
    path = CLIENT / game.name / "mistakes.ts"
    source = path.read_text() if path.exists() else ""
    return tuple(re.findall(r"^  (\w+): \(\) => \(\{\s+title: t`.+`,\s+advice: t`.+`", source, re.MULTILINE))


def careless(game):
    """Medium with one move in five at random, which leads where no bot goes: to a contract kept in hand, for one."""

    def bot(sight):
        random = Random(sight.luck)
        return random.choice(sight.legal_moves) if random.random() < 0.2 else game.bots["medium"](sight)

    return Entrant("careless", lambda sitters: mover(bot))


def decisions(game, seed, number):
    """Each move of a match, with the position before it. Hard is not in it, so training does not change it."""
    entrants = [careless(game), house_bot(game, "medium"), house_bot(game, "easy"), careless(game)] * 2
    match = play_match(game, entrants[: game.rules.seat_counts[number % len(game.rules.seat_counts)]], seed, number)
    position = Position.before_deal(game, match.end.seed, len(match.seats))
    for entry in match.log:
        if entry.kind == "move":
            yield position, entry.seat, entry.move, match.sitters[entry.seat].name
        position = position.after(entry)


def mistake(position, seat, played, better):
    """The claim that a review would make, if play-outs confirmed that one move is better than the other."""
    fault = position.game.coach.fault(own_sight(position, seat), played, better)
    note = Note(seq=position.seq + 1, move=played, better=better, mistake=True, **fault._asdict())
    return sentences_of(position.game)(position, seat, better, note, played)


def claims(game, seed, number):
    """A careless player's hints and notes, and at every move the case for it and a mistake between two others."""
    sentences, random = sentences_of(game), Random(number)
    for position, seat, move, player in decisions(game, seed, number):
        coach, sight = position.game.coach, own_sight(position, seat)
        if player == "careless":
            hint = hint_for(position, seat)
            yield sentences(position, seat, hint.move), hint.reason
            for note in coach.price([Choice(position.seq + 1, sight, move)]).notes:
                yield sentences(position, seat, note.better or move, note), note.reason
        if not isinstance(coach, PricingCoach):
            continue
        made = sentences(position, seat, move)
        if player != "careless" and (reason := coach.explain(sight, move)).code not in OF_HARD:
            yield made, reason
        distinct = {repr(made._essence(each)): each for each in open_moves(position, seat, random)}
        for _ in range(min(len(distinct) - 1, sentences._pairs)):
            claim = mistake(position, seat, *random.sample(list(distinct.values()), 2))
            yield claim, claim.note.reason


def is_sound(claim, reason):
    return claim._holds(reason) and not (claim.rival and claim._of_rival()._holds(reason))


def sweep(game, seed, numbers):
    """How often each code and each kind was said, and whatever was said that is not so."""
    said, kinds, untrue = Counter(), Counter(), []
    for number in numbers:
        for claim, reason in claims(game, seed, number):
            if not claim._can_check(reason.code):
                continue
            said[reason.code] += 1
            kinds.update([claim.note.kind] if claim.rival else [])
            if not is_sound(claim, reason):
                where = f"match {number}, entry {claim.position.seq + 1}"
                untrue.append((reason, where, claim.hand, claim.move, claim.rival))
    return said, kinds, untrue
