"""The players that follow a rule of thumb."""

from random import Random

from cardhall.games.core.cards import JOKER, PACK_ORDER, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import remove_cards
from cardhall.games.macao.deal import RANK, SUIT, Deal
from cardhall.games.macao.moves import CALL, SUITS, MacaoMove, MacaoPlay, Suit, playing
from cardhall.games.macao.rules import idle_move, plays

WILD = ("7", JOKER)
FORGETFULNESS = 0.15
# What Medium thinks each kind of card is worth keeping, when nobody is about to go out.
WORTH = {JOKER: 5, "7": 4, "2": 2, "3": 2, "4": 2}
WORTH_WITHOUT_STACKING = {JOKER: 4, "7": 4, "4": 2}


def plain(deal: Deal, seat: Seat) -> MacaoMove:
    """Plays the baseline, which plays as many cards as it can, and its sevens and jokers last."""
    hand, open_plays = deal.hands[seat], plays(deal, seat)
    if not open_plays:
        return idle_move(deal, seat)
    play = min(open_plays, key=reluctance)
    return call_before(deal, seat, play) or (playing(play.cards, longest_suit(hand)) if play.suit else play)


def reluctance(play: MacaoPlay) -> tuple[bool, int, int, int]:
    cards = play.cards
    return RANK[cards[0]] in WILD, -len(cards), PACK_ORDER[cards[0]], -PACK_ORDER[cards[-1]]


def longest_suit(hand: Cards) -> Suit:
    return max(SUITS, key=[SUIT[card] for card in hand if RANK[card] != "7"].count)


def call_before(deal: Deal, seat: Seat, move: MacaoMove) -> MacaoMove | None:
    leaves_one = move.type == "play" and len(move.cards) == len(deal.hands[seat]) - 1
    return CALL if leaves_one and not deal.called else None


def easy(deal: Deal, seat: Seat, random: Random) -> MacaoMove:
    """Plays all its cards of any rank that fits, with no thought for what is left, and now and then forgets to call."""
    open_plays = plays(deal, seat)
    if not open_plays:
        return idle_move(deal, seat)
    rank = RANK[random.choice(open_plays).cards[0]]
    alike = [play for play in open_plays if RANK[play.cards[0]] == rank]
    play = max(random.sample(alike, len(alike)), key=lambda play: len(play.cards))
    if play.suit and len(deal.hands[seat]) > 1:
        play = playing(play.cards, SUIT[random.choice(remove_cards(deal.hands[seat], play.cards))] or play.suit)
    return play if random.random() < FORGETFULNESS else call_before(deal, seat, play) or play


def medium(deal: Deal, seat: Seat) -> MacaoMove:
    """Saves its defences and stays in its long suit. It must never change, or Daily scores would not be comparable."""
    hand, open_plays = deal.hands[seat], plays(deal, seat)
    if not open_plays:
        return idle_move(deal, seat)
    next_is_close = len(deal.hands[(seat + 1) % len(deal.hands)]) <= 2
    worth = WORTH if deal.options.stacking else WORTH_WITHOUT_STACKING

    def merit(play: MacaoPlay) -> float:
        rest, rank = remove_cards(hand, play.cards), RANK[play.cards[0]]
        if not rest:
            return 100
        suit = play.suit or SUIT[play.cards[-1]]
        follow_ups = sum(SUIT[card] == suit for card in rest if RANK[card] not in WILD)
        stops_next = next_is_close and rank in ("2", "3", "A", JOKER)
        return 2 * len(play.cards) + 0.5 * follow_ups + (3 if stops_next else -worth.get(rank, 0))

    play = max(open_plays, key=merit)
    return call_before(deal, seat, play) or play
