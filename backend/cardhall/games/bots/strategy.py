"""The bots of Durak, President, Cheat and Macao: simple heuristics, and a network that scores moves for Hard.

They take a deal rather than a view, so that the same code serves for real matches, play-outs and training.
In a real match that deal is rebuilt from the seat's sight, with face-down cards for whatever the seat cannot see.
"""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from cardhall.games.bots.base import Bot, Bots
from cardhall.games.bots.network import Candidates, network_at
from cardhall.games.core.dealing import Seat
from cardhall.games.core.log import Entry
from cardhall.games.core.rules import DealT, MoveT
from cardhall.games.core.sight import Sight

Policy = Callable[[DealT, Seat, Random], MoveT]


class Memory(Protocol):
    """What one seat has gathered from a deal's log."""

    def see(self, entry: Entry) -> None: ...


MemoryT = TypeVar("MemoryT", bound=Memory)


def without_luck(player: Callable[[DealT, Seat], MoveT]) -> Policy[DealT, MoveT]:
    return lambda deal, seat, random: player(deal, seat)


class Strategy(Bots[Any, MoveT], ABC, Generic[DealT, MoveT, MemoryT]):
    policies: Mapping[str, Policy[DealT, MoveT]]
    """The players that need no memory: `easy`, `medium`, and the baselines."""
    score_spread: float
    """Roughly the difference in score between a good deal and a bad one."""

    def __init__(self) -> None:
        simple = {name: self.bot_of(policy) for name, policy in self.policies.items()}
        super().__init__(easy=simple.pop("easy"), mediums={1: simple.pop("medium")}, hard=self.hard, **simple)

    @abstractmethod
    def as_seen(self, sight: Sight[Any, MoveT]) -> DealT: ...

    @abstractmethod
    def new_memory(self, seat: Seat, seats: int) -> MemoryT: ...

    @abstractmethod
    def candidates(self, deal: DealT, seat: Seat, memory: MemoryT) -> Candidates[MoveT]:
        """Lists moves with their features. Training passes the real deal, so read nothing that `as_seen` hides."""

    @abstractmethod
    def sample_world(self, deal: DealT, seat: Seat, memory: MemoryT, random: Random) -> DealT:
        """Fills in the deal's face-down cards at random, in a way that agrees with the memory."""

    def move_before(self, deal: DealT, seat: Seat, move: MoveT) -> MoveT | None:
        """Returns any move that must come before this one in the same turn, such as Macao's call."""
        return None

    def choose(self, deal: DealT, seat: Seat, memory: MemoryT, random: Random) -> MoveT:
        """Returns Hard's move."""
        move = self.ranked(deal, seat, memory)[0][1]
        return self.move_before(deal, seat, move) or move

    def ranked(self, deal: DealT, seat: Seat, memory: MemoryT) -> list[tuple[float, MoveT]]:
        """Returns the candidates with their scores, best first."""
        situation, moves, features = self.candidates(deal, seat, memory)
        scores = network_at(self.weights).scores(situation, features) if len(moves) > 1 else [0]
        return sorted(zip(scores, moves, strict=True), key=lambda scored: -scored[0])

    def recall(self, sight: Sight[Any, MoveT]) -> tuple[DealT, Seat, MemoryT]:
        memory = self.new_memory(sight.seat, len(sight.totals))
        for entry in sight.log:
            memory.see(entry)
        return self.as_seen(sight), sight.seat, memory

    def hard(self, sight: Sight[Any, MoveT]) -> MoveT:
        return self.choose(*self.recall(sight), Random(sight.luck))

    def bot_of(self, policy: Policy[DealT, MoveT]) -> Bot[Any, MoveT]:
        return lambda sight: policy(self.as_seen(sight), sight.seat, Random(sight.luck))

    @cached_property
    def weights(self) -> Path:
        return Path(inspect.getfile(type(self))).with_name("weights.json")
