"""The baseline, which plays as many cards as it can, and its sevens and jokers last."""

from cardhall.games.cards import JOKER, PACK_ORDER, Cards
from cardhall.games.dealing import Seat
from cardhall.games.macao.deal import RANK, SUIT, Deal
from cardhall.games.macao.moves import CALL, SUITS, MacaoMove, MacaoPlay, Suit, playing
from cardhall.games.macao.rules import otherwise, plays

WILD = ("7", JOKER)


def plain(deal: Deal, seat: Seat) -> MacaoMove:
    hand, open_plays = deal.hands[seat], plays(deal, seat)
    if not open_plays:
        return otherwise(deal, seat)
    play = min(open_plays, key=reluctance)
    return calling_first(deal, seat, playing(play.cards, longest_suit(hand)) if play.suit else play)


def reluctance(play: MacaoPlay) -> tuple[bool, int, int, int]:
    cards = play.cards
    return RANK[cards[0]] in WILD, -len(cards), PACK_ORDER[cards[0]], -PACK_ORDER[cards[-1]]


def longest_suit(hand: Cards) -> Suit:
    return max(SUITS, key=[SUIT[card] for card in hand if RANK[card] != "7"].count)


def calling_first(deal: Deal, seat: Seat, move: MacaoMove) -> MacaoMove:
    leaves_one = move.type == "play" and len(move.cards) == len(deal.hands[seat]) - 1
    return CALL if leaves_one and not deal.called else move
