"""Samples the unseen cards, consistently with all that a seat has seen of a round."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from cardhall.games.core.cards import JOKER, Card, Cards, in_pack_order, without
from cardhall.games.core.dealing import SEED_BYTES, Dealing, Seat, with_seat
from cardhall.games.core.hands import FACE_DOWN, hands_as_seen
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.bots.simple import LiverpoolSight
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.moves import DRAW_STOCK, SwapJoker, played

MOST_SPLITS = 64


class Split(NamedTuple):
    """A division of the unseen cards: `old` were unseen at the reshuffle, and `new` went into the stock then.

    Before the reshuffle every card is old. After it there may be several splits, since copies of a card look alike.
    """

    old: Cards
    new: Cards
    holds_old: tuple[int, ...]
    """How many old cards each seat holds. Any that are left over lie on top of the stock."""
    holds_new: tuple[int, ...]

    def after_draw(self, seat: Seat) -> "Split":
        if len(self.old) > sum(self.holds_old):
            return self._replace(holds_old=with_seat(self.holds_old, seat, self.holds_old[seat] + 1))
        return self._replace(holds_new=with_seat(self.holds_new, seat, self.holds_new[seat] + 1))

    def after_showing(self, seat: Seat, card: Card) -> Iterator[tuple["Split", float]]:
        """Yields the splits in which the card was old and was new, each with its likelihood."""
        old, new, holds_old, holds_new = self
        if holds_old[seat] and card in old:
            split = Split(without(old, card), new, with_seat(holds_old, seat, holds_old[seat] - 1), holds_new)
            yield split, holds_old[seat] * old.count(card) / len(old)
        if holds_new[seat] and card in new:
            split = Split(old, without(new, card), holds_old, with_seat(holds_new, seat, holds_new[seat] - 1))
            yield split, holds_new[seat] * new.count(card) / len(new)


def as_seen(sight: LiverpoolSight, memory: Memory) -> Round:
    """Rebuilds the round from a sight, with unseen cards face down, and with nobody asked to buy."""
    view = sight.view
    return Round(
        Dealing(view.round, sight.totals, deck=(), seed=b""),
        hands_as_seen(view.hand, view.hand_sizes, sight.seat),
        stock=(FACE_DOWN,) * view.stock_size,
        pile=tuple(memory.pile),
        turn=view.turn,
        down=view.down,
        phase=view.phase,
        melds=view.melds,
        discards=view.discards_made,
        reshuffled=view.reshuffled,
        options=sight.rules.options,
        buyers=tuple(entry.seat for entry in sight.log if entry.kind == "buy_outcome" and entry.seat is not None),
        just_down=view.just_down,
    )


def sample_worlds(sights: Sequence[LiverpoolSight], random: Random) -> Iterator[Round]:
    """Yields rounds consistent with the last of these sights, which are one seat's at each of its moves so far.

    It yields endlessly, or yields nothing if no split of the reshuffled cards was found.
    """
    sight, memory = sights[-1], Memory(sights[-1])
    view, seats = sight.view, range(len(sight.view.down))
    known = [memory.hand if seat == sight.seat else tuple(memory.taken[seat]) for seat in seats]
    splits = splits_of(sights, memory, [view.hand_sizes[seat] - len(known[seat]) for seat in seats])
    discarder = (view.turn - 1) % len(seats) if view.discards_made else None
    # The answers are secret, so for all that the seat knows none has been given yet.
    able = [seat for seat in seats if not view.down[seat] and (view.buys_left is None or view.buys_left[seat])]
    asked = tuple(seat for seat in able if view.phase == "buy" and seat not in (view.turn, discarder))
    seen = as_seen(sight, memory)._replace(asked=asked, discarder=discarder)
    while splits:
        (split,) = random.choices(list(splits), list(splits.values()))
        old, new = shuffled(split.old, random), shuffled(split.new, random)
        hands = tuple(
            in_pack_order((*cards, *islice(old, holds_old), *islice(new, holds_new)))
            for cards, holds_old, holds_new in zip(known, split.holds_old, split.holds_new, strict=True)
        )
        dealing = Dealing(view.round, sight.totals, deck=(), seed=random.randbytes(SEED_BYTES))
        yield seen._replace(dealing=dealing, hands=hands, stock=(*old, *new))


def shuffled(cards: Cards, random: Random) -> Iterator[Card]:
    """Shuffles by sorting on random keys, which is quicker than `random.shuffle`."""
    draw = random.random
    return iter(sorted(cards, key=lambda _: draw()))


def splits_of(sights: Sequence[LiverpoolSight], memory: Memory, hidden: list[int]) -> dict[Split, float]:
    """Returns the likeliest splits with their weights. `hidden` counts each seat's unknown cards."""
    sight, unseen, none = sights[-1], Counter(memory.live), (0,) * len(hidden)
    start = next((place for place, entry in enumerate(sight.log) if entry.kind == "reshuffle"), None)
    if start is None:
        return {Split(tuple(unseen.elements()), (), tuple(hidden), none): 1}

    then = Memory(replace(sight, log=sight.log[:start]))
    new, events = tuple(then.pile[:-1]), list(events_since(start, sights, then.taken))
    # Rewind to the reshuffle, and then replay the events through every split.
    for seat, card in events:
        hidden[seat] += 1 if card else -1
    unseen.update(card for _, card in events if card)
    splits = {Split(tuple((unseen - Counter(new)).elements()), in_pack_order(new), tuple(hidden), none): 1.0}
    for seat, card in events:
        following = defaultdict[Split, float](float)
        for split, weight in splits.items():
            for reading, chance in split.after_showing(seat, card) if card else [(split.after_draw(seat), 1)]:
                following[reading] += weight * chance
        splits = dict(sorted(following.items(), key=lambda item: -item[1])[:MOST_SPLITS])
    return splits


def events_since(
    start: int, sights: Sequence[LiverpoolSight], known: list[list[Card]]
) -> Iterator[tuple[Seat, Card | None]]:
    """Yields each card revealed in a hand since that place in the log, with its seat. None is a draw from the stock."""
    for sight in sights:
        if len(sight.log) <= start:
            continue
        for entry in sight.log[start:]:
            if entry.seat is None or entry.kind not in ("move", "buy_outcome"):
                continue
            known[entry.seat] += entry.cards
            if entry.kind == "buy_outcome" or entry.move == DRAW_STOCK:
                yield entry.seat, None
            for card in played(entry.move):
                if card in known[entry.seat]:
                    known[entry.seat].remove(card)
                else:
                    yield entry.seat, card
            if isinstance(entry.move, SwapJoker):
                known[entry.seat].append(JOKER)
        hand = list(sight.view.hand or ())
        yield from ((sight.seat, card) for card in (Counter(hand) - Counter(known[sight.seat])).elements())
        start, known[sight.seat] = len(sight.log), hand
