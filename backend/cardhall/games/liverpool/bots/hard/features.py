"""The input features of Hard's network, each scaled to about 1.

`backend/training/liverpool/features.h` repeats them in C.
"""

from enum import IntEnum

from cardhall.games.bots.features import one_hot
from cardhall.games.core.cards import JOKER, Card, Cards, without
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.bots.hard.progress import RUN_FEATURES, SET_FEATURES, run_progress, set_progress
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.contracts import LAST_ROUND, POINTS, RANK_POINTS
from cardhall.games.liverpool.melds import HEIGHT, RUN_RANKS, naturals

CONTRACT_FEATURES, OFFER_FEATURES, CARD_FEATURES = 7 + RUN_FEATURES + SET_FEATURES, 14, 13


class Moment(IntEnum):
    """What the seat has just chosen."""

    DISCARDED = 0
    PASSED = 1
    BOUGHT = 2
    DREW_DISCARD = 3
    DREW_STOCK = 4


def table_features(memory: Memory) -> list[float]:
    """Returns the features that do not depend on the move."""
    view, unseen = memory.view, max(1, sum(memory.live.values()))
    to_come = view.stock_size + (0 if view.reshuffled else view.discard_size)
    scale, seats, buys_left = memory.scale, len(view.down), view.buys_left
    features: list[float] = [view.round == number for number in range(1, LAST_ROUND + 1)]
    features += [
        *(seats <= 3, seats >= 5, memory.options.buying == "after_draw", view.exact_melds, view.joker_swap),
        0 if buys_left is None else 1 / (1 + buys_left[memory.seat]),
        memory.pressure,
        min(scale * view.discards_made, 80) / 40,
        scale * to_come / 60,
        4 / (4 + to_come),
        3 * sum(memory.live[card] for card in memory.playable) / unseen,
        scale * memory.live[JOKER] / 4,
        scale * unseen / 80,
        min(3, (memory.seat - view.turn) % len(view.down)) / 2,
    ]
    following, preceding = memory.opponents[0], memory.opponents[-1]
    # Of the opponents in between, the network sees only the one that is nearest to going out.
    across = sorted(memory.opponents[1:-1], key=lambda seat: (not view.down[seat], view.hand_sizes[seat]))
    features += opponent_features(memory, following)
    features += opponent_features(memory, across[0]) if across else [0] * 7
    return features + opponent_features(memory, preceding)


def opponent_features(memory: Memory, seat: Seat) -> list[float]:
    size = memory.view.hand_sizes[seat]
    if memory.view.down[seat]:
        return [1, 1 / size, size == 1, size / 6, 0, 0, 0]
    return [0, 0, 0, 0, size / 12, len(memory.taken[seat]) / 4, memory.shed[seat] / 10]


def move_features(memory: Memory, moment: Moment, card: Card | None) -> list[float]:
    """Describes the taking, leaving or shedding of a card, and the hand after it, less any card from the stock."""
    hand, taken = memory.hand, card if moment in (Moment.BOUGHT, Moment.DREW_DISCARD) else None
    shed = card if moment == Moment.DISCARDED else None
    hand = (*hand, taken) if taken else without(hand, shed) if shed else hand
    return [
        *one_hot(moment, len(Moment)),
        *((memory.threat, memory.pressure) if moment == Moment.BOUGHT else (0, 0)),
        not hand,
        *hand_features(memory, hand),
        *(offer_features(memory, card) if card and moment <= Moment.PASSED else [0] * OFFER_FEATURES),
        *card_features(memory, hand, taken),
        *card_features(memory, hand, shed),
        *group_features(memory, hand),
    ]


def card_features(memory: Memory, hand: Cards, card: Card | None) -> list[float]:
    if card is None or card == JOKER:
        return [0] * CARD_FEATURES
    height, cards = HEIGHT[card], naturals(hand)
    steps = [abs(HEIGHT[other] - height) for other in set(cards) if memory.contract.runs and other[1] == card[1]]
    return [
        *one_hot(min(4, sum(other[0] == card[0] for other in cards)), 5),
        *(POINTS[card] / 10, memory.live_by_height[height] / 5, memory.sought[height] / 2),
        *(memory.meld_potential[height] / 10, card in memory.playable),
        hand.count(card) / 2 if memory.contract.runs else 0,
        *(steps.count(1), steps.count(2)),
    ]


def group_features(memory: Memory, hand: Cards) -> list[float]:
    """Sums up the hand's singles, pairs, threes and longer groups, other than those of a rank that the table takes."""
    features, heights = [0.0] * 20, [HEIGHT[card] for card in naturals(hand)]
    for height in memory.unmelded_heights.intersection(heights):
        start = 5 * (min(4, heights.count(height)) - 1)
        features[start] += 1 / 3
        features[start + 1] += memory.live_by_height[height] / 12
        features[start + 2] += RANK_POINTS[RUN_RANKS[height]] / 25
        features[start + 3] += memory.sought[height] / 2
        features[start + 4] += memory.meld_potential[height] / 25
    return features


def hand_features(memory: Memory, hand: Cards) -> list[float]:
    down, cards = memory.view.down[memory.seat], naturals(hand)
    jokers, at_stake = len(hand) - len(cards), 0 if down else memory.contract.points(hand)
    used, features = (set[str](), [0.0] * CONTRACT_FEATURES) if down else contract_features(memory, cards, jokers)
    left = [card for card in cards if card not in used and card not in memory.playable]
    costs, heights = [0, 0, *sorted([POINTS[card] for card in left])], [HEIGHT[card] for card in left]
    count, sought = len(left), [memory.sought[height] for height in heights]
    return [
        *features,
        down,
        jokers / 2,
        (not down) * len(hand) / 12,
        at_stake / 100,
        at_stake * memory.threat / 40,
        down * sum(costs) / 30,
        down * count / 4,
        *(count == 0, count <= 1, count <= 2, count <= 3),
        count / 6,
        sum(costs) / 50,
        costs[-1] / 10,
        costs[-2] / 10,
        sum(map(memory.playable.__contains__, cards)) / 3,
        sum(map(memory.nearly_fits.__contains__, left)) / 2,
        (count - sought.count(0)) / 2,
        (count - sought.count(0) - sought.count(1)) / 2,
        sum(map(memory.meld_potential.__getitem__, heights)) / 40,
    ]


def contract_features(memory: Memory, cards: Cards, jokers: int) -> tuple[set[str], list[float]]:
    counts = [0] * len(RUN_RANKS)
    for card in cards:
        counts[HEIGHT[card]] += 1
    missing, used, features = 0, set[str](), [0.0] * RUN_FEATURES
    if memory.contract.run_size:
        missing, used, features = run_progress(cards, counts, memory)
    sets, naturals_missing = set_progress(counts, memory)
    short = max(naturals_missing, missing + sets.missing - jokers)
    distance = [short / 3, short == 0, short == 1, short == 2, short == 3, naturals_missing / 2]
    distance.append(min(short, 3) * memory.threat / 2)
    return used | sets.used, distance + features + sets.features


def offer_features(memory: Memory, card: Card) -> list[float]:
    """Returns features for how useful the card may be to the seat that draws next, and to those who could buy it."""
    view = memory.view
    drawer = memory.opponents[0] if view.turn == memory.seat else view.turn
    feeds = view.down[drawer] and card in memory.playable
    features = [card == JOKER, feeds, feeds / view.hand_sizes[drawer], feeds and view.hand_sizes[drawer] == 1]
    if card == JOKER:
        return features + [0] * (OFFER_FEATURES - len(features))
    buyers = [interest(memory, seat, card) for seat in memory.builders if seat != drawer][:2]
    return [
        *features,
        *(interest(memory, drawer, card) if drawer in memory.builders else [0] * 4),
        *map(sum, zip([0] * 4, *buyers, strict=True)),
        POINTS[card] / 10,
        memory.live_by_height[HEIGHT[card]] / 5,
    ]


def interest(memory: Memory, seat: Seat, card: Card) -> list[float]:
    height, taken = HEIGHT[card], naturals(memory.taken[seat])
    alike = sum(HEIGHT[other] == height for other in taken)
    beside = sum(other[1] == card[1] and 0 < abs(HEIGHT[other] - height) < memory.contract.run_size for other in taken)
    return [alike > 0, alike / 2, beside / 2, (height not in memory.declined[seat]) * memory.live_by_height[height] / 5]
