"""Fib with a leak planted, of each kind that the secrecy tests must catch."""

from cardhall.games.core.rules import Disclosure
from tests.games.fib import FibAnswer, FibClaim, FibRules


class OpenClaim(FibRules):
    def mask(self, move):
        return None if isinstance(move, FibClaim) else super().mask(move)


class OverlookedGift(FibRules):
    def disclose(self, deal, move):
        return Disclosure(witnesses=tuple(range(len(deal.hands))) if super().disclose(deal, move).witnesses else ())


class PublicPeek(FibRules):
    def announce_deal(self, deal):
        return [announcement._replace(audience=None) for announcement in super().announce_deal(deal)]


class PileInView(FibRules):
    def view(self, deal, seat):
        return super().view(deal, seat).model_copy(update={"rank": "".join(deal.pile[-1:])})


class OpenAnswers(FibRules):
    def mask(self, move):
        return None if isinstance(move, FibAnswer) else super().mask(move)


CARD_LEAKS = [OpenClaim, OverlookedGift, PublicPeek, PileInView]
