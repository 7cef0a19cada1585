"""Fib with a leak planted, of each kind that the secrecy tests must catch."""

from tests.games.fib import Fib, FibClaim


class OpenClaim(Fib):
    def mask(self, move):
        return None if isinstance(move, FibClaim) else super().mask(move)


class OverlookedGift(Fib):
    def witnesses(self, deal, move):
        return tuple(range(len(deal.hands))) if super().witnesses(deal, move) else ()


class PublicPeek(Fib):
    def announce_deal(self, deal):
        return [announcement._replace(audience=None) for announcement in super().announce_deal(deal)]


class PileInView(Fib):
    def view(self, deal, seat):
        return super().view(deal, seat).model_copy(update={"rank": "".join(deal.pile[-1:])})


class OpenAnswers(Fib):
    def is_secret(self, move):
        return False


CARD_LEAKS = [OpenClaim, OverlookedGift, PublicPeek, PileInView]
