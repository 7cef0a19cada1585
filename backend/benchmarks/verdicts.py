"""How often Liverpool's review is right, and how much it finds: `python -m benchmarks.verdicts`."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from cardhall.games.arena.playing import Entrant, house_bot, play_match
from cardhall.games.core.averages import Average
from cardhall.games.core.cards import JOKER
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.bots.simple import LiverpoolSight, medium
from cardhall.games.liverpool.coach.suspects import LiverpoolChoice, suspect
from cardhall.games.liverpool.coach.trials import deficit_after, samples
from cardhall.games.liverpool.moves import DISCARDS, DRAW_DISCARD, DRAW_STOCK, DiscardCard, LayDown, LiverpoolMove
from cardhall.games.match.coaching import choices_by_deal
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game

LIVERPOOL = load_game("liverpool")
SEED = bytes.fromhex("7e4d1c").rjust(32, b"\0")
WORLDS_FOR_A_VERDICT, WORLDS_FOR_THE_REST, STOCKS = 2000, 500, 100
LEAST_HELD_UP = 0.95


def throws_a_joker(sight: LiverpoolSight) -> LiverpoolMove | None:
    return DISCARDS[JOKER] if DISCARDS[JOKER] in sight.legal_moves and medium(sight).type == "discard" else None


def stays_up_late(sight: LiverpoolSight) -> LiverpoolMove | None:
    """Does not lay down, though an opponent is down to three cards or fewer."""
    if isinstance(sight.legal_moves[0], LayDown) and min(sight.view.hand_sizes) <= 3:
        return medium(replace(sight, legal_moves=[move for move in sight.legal_moves if isinstance(move, DiscardCard)]))
    return None


def leaves_the_last_card(sight: LiverpoolSight) -> LiverpoolMove | None:
    """Draws from the stock, though the discard would complete the contract or put the seat out."""
    if DRAW_DISCARD not in sight.legal_moves:
        return None
    return DRAW_STOCK if LIVERPOOL.coach.hint(sight).reason.code in ("completes_contract", "puts_you_out") else None


BLUNDERS: Sequence[Callable[[LiverpoolSight], LiverpoolMove | None]] = (
    throws_a_joker,
    stays_up_late,
    leaves_the_last_card,
)


def blunderer(planted: dict[int, str]) -> Entrant:
    """Plays as Medium, but makes up to one blunder of each kind a round, and records their entries in `planted`."""
    made = set[tuple[int, str]]()

    def move(position: Position, seat: Seat) -> LiverpoolMove:
        sight = position.sight(seat)
        for blunder in BLUNDERS:
            if (position.number, blunder.__name__) not in made and (wrong := blunder(sight)):
                made.add((position.number, blunder.__name__))
                planted[position.seq + 1] = blunder.__name__
                return wrong
        return medium(sight)

    return Entrant("blunderer", lambda sitters: move)


class Case(NamedTuple):
    kind: str
    stated: float | None
    fresh: Average
    """The gap in worlds that the review did not see."""
    real: float
    """The gap with the hands as they really were, and the stock shuffled."""


def cases(player: str, number: int) -> Iterator[Case]:
    """Yields each mistake reported, each blunder planted, and each move of Easy's that Hard would not have made."""
    planted = dict[int, str]()
    entrant = blunderer(planted) if player == "blunderer" else house_bot(LIVERPOOL, player)
    match = play_match(LIVERPOOL, [entrant, *[house_bot(LIVERPOOL, "medium")] * (2 + number % 2)], SEED, number)
    start, seat = Position.before_deal(LIVERPOOL, match.end.seed, len(match.seats)), match.seats[0]
    deals, position = {}, start
    for entry in match.log:
        deals[entry.seq], position = position.deal, position.after(entry)
    for choices in choices_by_deal(start, match.log, seat):
        stated = {note.seq: note.cost for note in LIVERPOOL.coach.review(choices).notes if note.mistake}
        for place, choice in enumerate(choices):
            kind, cost, found = planted.get(choice.seq, player), stated.get(choice.seq), suspect(choice)
            if found and (cost or kind in ("easy", planted.get(choice.seq))):
                gaps = fresh(choices[: place + 1], found.line, WORLDS_FOR_A_VERDICT if cost else WORLDS_FOR_THE_REST)
                yield Case(kind, cost, gaps, real(deals[choice.seq], choice, found.line) if cost else 0)
            elif choice.seq in planted:
                yield Case(kind, None, Average(count=1), 0)


def fresh(choices: Sequence[LiverpoolChoice], line: Sequence[LiverpoolMove], count: int) -> Average:
    *earlier, last = choices
    gap, other_luck = Average(), replace(last, sight=replace(last.sight, luck=last.sight.luck + b"fresh"))
    for sample in islice(samples([*earlier, other_luck], [last.move], line), count):
        gap.add(sample.gap)
    return gap


def real(deal: Any, choice: LiverpoolChoice, line: Sequence[LiverpoolMove]) -> float:
    random, seat = Random(choice.seq), choice.sight.seat
    asked = tuple({*deal.asked, *deal.bidders})
    stocks = (tuple(random.sample(deal.stock, len(deal.stock))) for _ in range(STOCKS))
    worlds = (deal._replace(stock=stock, asked=asked, bidders=frozenset()) for stock in stocks)
    return fmean(deficit_after(world, seat, [choice.move])[0] - deficit_after(world, seat, line)[0] for world in worlds)


def caught(among: Sequence[Case]) -> str:
    return f"{sum(case.stated is not None for case in among)} of {len(among)}"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=8, help="for each player, against two or three Mediums")
    numbers, by_kind = range(1, parser.parse_args().matches + 1), defaultdict[str, list[Case]](list)
    for case in (case for player in ("easy", "medium", "blunderer") for n in numbers for case in cases(player, n)):
        by_kind[case.kind].append(case)

    called = [case for each in by_kind.values() for case in each if case.stated]
    held_up = sum(case.fresh.mean > case.fresh.margin for case in called)
    refuted = sum(case.fresh.mean < -case.fresh.margin for case in called)
    print(f"{len(called)} mistakes called: {held_up} clearly worse in fresh worlds, and {refuted} clearly better")
    in_fact = Average()
    for case in called:
        in_fact.add(case.real)
    print(
        f"Mean cost: {fmean(case.stated or 0 for case in called):.1f} stated,",
        f"{fmean(case.fresh.mean for case in called):.1f} in fresh worlds,",
        f"{in_fact.mean:.1f} +/- {in_fact.margin:.1f} with the real hands",
    )
    for kind in ("easy", *(blunder.__name__ for blunder in BLUNDERS)):
        dear = ((least, [case for case in by_kind[kind] if case.fresh.mean >= least]) for least in (5, 10, 20))
        shares = ", ".join(f"{caught(among)} that cost {least} or more" for least, among in dear)
        print(f"Caught, {kind}: {caught(by_kind[kind])}; {shares}")
    return held_up < LEAST_HELD_UP * len(called)


if __name__ == "__main__":
    raise SystemExit(main())
