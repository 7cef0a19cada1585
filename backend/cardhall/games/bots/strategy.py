"""The bots of Durak, President, Cheat and Macao: simple heuristics, and a network that values moves for Hard.

They take a deal rather than a view, so that the same code serves for real matches and for play-outs.
In a real match that deal is rebuilt from the seat's sight, with face-down cards for whatever the seat cannot see.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from cardhall.games.bots.base import Bot, Bots
from cardhall.games.bots.network import Candidates, best_of, trained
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
    earlier_mediums: Sequence[Policy[DealT, MoveT]] = ()
    """The versions of Medium that older matches use, from the first."""

    def __init__(self) -> None:
        simple = {name: self.bot_of(policy) for name, policy in self.policies.items()}
        mediums = dict(enumerate([*map(self.bot_of, self.earlier_mediums), simple.pop("medium")], 1))
        super().__init__(easy=simple.pop("easy"), mediums=mediums, hard=self.hard, **simple)

    @abstractmethod
    def as_seen(self, sight: Sight[Any, MoveT]) -> DealT: ...

    @abstractmethod
    def new_memory(self, sight: Sight[Any, MoveT]) -> MemoryT: ...

    @abstractmethod
    def distinct_moves(self, deal: DealT, seat: Seat) -> list[MoveT]:
        """Lists the moves that Hard considers, with one of any that come to the same thing."""

    @abstractmethod
    def candidates(self, deal: DealT, seat: Seat, memory: MemoryT, moves: list[MoveT]) -> Candidates[MoveT]:
        """Describes any legal moves to the network."""

    @abstractmethod
    def sample_world(self, deal: DealT, seat: Seat, memory: MemoryT, random: Random) -> DealT:
        """Fills in the deal's face-down cards at random, in a way that agrees with the memory."""

    def values(self, deal: DealT, seat: Seat, memory: MemoryT, moves: list[MoveT]) -> dict[MoveT, float]:
        """Returns, for each move, the points by which the seat can then expect to lead the others' average."""
        return trained(type(self).__module__).values(self.candidates(deal, seat, memory, moves))

    def pick(self, values: Mapping[MoveT, float], random: Random) -> MoveT:
        return best_of(values)

    def recall(self, sight: Sight[Any, MoveT]) -> tuple[DealT, Seat, MemoryT]:
        memory = self.new_memory(sight)
        for entry in sight.log:
            memory.see(entry)
        return self.as_seen(sight), sight.seat, memory

    def hard(self, sight: Sight[Any, MoveT]) -> MoveT:
        moves = self.distinct_moves(self.as_seen(sight), sight.seat)
        return self.pick(self.values(*self.recall(sight), moves), Random(sight.luck)) if moves[1:] else moves[0]

    def bot_of(self, policy: Policy[DealT, MoveT]) -> Bot[Any, MoveT]:
        return lambda sight: policy(self.as_seen(sight), sight.seat, Random(sight.luck))
