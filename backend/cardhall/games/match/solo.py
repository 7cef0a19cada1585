"""One person's match against bots, with no server. It plays through the same `Position` as a match on the server."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from cardhall.games.bots.base import Level
from cardhall.games.core.dealing import Result, Seat
from cardhall.games.core.log import Entry
from cardhall.games.core.shapes import Shape
from cardhall.games.game import Game
from cardhall.games.match.coaching import is_hinted
from cardhall.games.match.picture import Sitter, bot_name
from cardhall.games.match.position import OutOfTurn, Position
from cardhall.games.match.record import Hex256, Record, record_of
from cardhall.games.match.turns import bot_turns
from cardhall.games.registry import edition

SEAT = 0


class Action(Shape):
    seat: Seat
    move: Any = None
    """The move as JSON, or None for a hint."""
    chosen: bool = False
    """The person made this move, and had another."""


class SavedDeal(Shape):
    after: int
    """The `seq` of the previous deal's last entry."""
    actions: tuple[Action, ...] = ()


class Save(Shape):
    """A match as a device stores it. The bots' moves are kept too, so a change to a bot alters no saved match."""

    format: Literal[1]
    game: str
    rules: str
    rules_version: int
    options: dict[str, Any]
    medium_version: int
    seed: Hex256
    bots: tuple[Level, ...]
    results: tuple[Result, ...] = ()
    deals: tuple[SavedDeal, ...] = (SavedDeal(after=0),)
    take_backs: int = 0

    def before_deal(self, number: int) -> Position:
        game = edition(self.game, self.rules, self.rules_version).variant(self.options)
        seats, after = len(self.bots) + 1, self.deals[number - 1].after
        return Position.before_deal(game, bytes.fromhex(self.seed), seats, self.results[: number - 1], after)

    def replay(self, number: int) -> list[Position]:
        """Returns the position after each entry of one deal."""
        line = self.before_deal(number).begin_deal()
        for action in self.deals[number - 1].actions:
            line += take(line[-1], action)
        return [position for position in line if position.number == number]


def take(position: Position, action: Action) -> list[Position]:
    if action.move is None:
        return [position.note("hint", action.seat, None)]
    move = position.rules.moves.validate_python(action.move)
    return position.play(action.seat, move, "player" if action.seat == SEAT else "bot")


class SoloMatch(NamedTuple):
    """It is immutable, so that a change which could not be stored leaves no trace."""

    save: Save
    line: Sequence[Position]
    """The position after each entry that the last change added or, in a match just opened, of the present deal."""

    @classmethod
    def start(cls, game: Game, seed: bytes, bots: Sequence[str]) -> "SoloMatch":
        rules = game.rules
        if len(bots) + 1 not in rules.seat_counts:
            raise ValueError(f"{game.name} is played by {game.played_by}")
        save = Save(
            format=1,
            game=game.name,
            rules=rules.rule_set,
            rules_version=rules.version,
            options=rules.options.changes,
            medium_version=game.bots.medium_version,
            seed=seed.hex(),
            bots=bots,
        )
        return cls.open(save)

    @classmethod
    def open(cls, save: Save) -> "SoloMatch":
        return cls(save, save.replay(len(save.deals)))

    @property
    def position(self) -> Position:
        return self.line[-1]

    @property
    def sitters(self) -> list[Sitter]:
        bots = (Sitter(name=bot_name(seat), bot=level) for seat, level in enumerate(self.save.bots, SEAT + 1))
        return [Sitter(name="", bot=None), *bots]

    @property
    def actions(self) -> Iterator[Action]:
        return (action for deal in self.save.deals for action in deal.actions)

    @property
    def can_take_back(self) -> bool:
        return self.position.status == "playing" and any(action.chosen for action in self.actions)

    def play(self, move: Any) -> "SoloMatch":
        return self.with_move(self.position.play(SEAT, move, "player"), chosen=not self.position.forced_move(SEAT))

    def play_bot(self) -> "SoloMatch":
        """Makes one move for a bot, which must be to act."""
        levels = dict(enumerate(self.save.bots, SEAT + 1))
        return self.with_move(next(bot_turns(self.position, levels, self.save.medium_version)), chosen=False)

    def note_hint(self) -> "SoloMatch":
        if SEAT not in self.position.to_act:
            raise OutOfTurn
        if is_hinted(self.position, SEAT):
            return self
        return self.with_action(hint := Action(seat=SEAT), take(self.position, hint))

    def take_back(self) -> "SoloMatch":
        """Returns to the person's last real choice, even in an earlier deal. Forced moves since then go with it."""
        if not self.can_take_back:
            raise OutOfTurn
        *earlier, deal = self.save.deals
        while not any(action.chosen for action in deal.actions):
            deal = earlier.pop()
        last = max(place for place, action in enumerate(deal.actions) if action.chosen)
        changes = {
            "deals": (*earlier, SavedDeal(after=deal.after, actions=deal.actions[:last])),
            "results": self.save.results[: len(earlier)],
            "take_backs": self.save.take_backs + 1,
        }
        return self.open(self.save.model_copy(update=changes))

    def log(self) -> list[Entry]:
        return [entry for number in range(len(self.save.deals)) for entry in self.save.replay(number + 1)[-1].log]

    def record(self) -> Record[Any]:
        """Returns the record of the match, which must be over, since a record shows the seed."""
        moves = (
            Entry(0, number, "move", action.seat, action.move)
            for number, deal in enumerate(self.save.deals, 1)
            for action in deal.actions
            if action.move is not None
        )
        return record_of(self.position, moves, self.sitters)

    def hints(self) -> list[int]:
        """Returns, for each hint, how many moves had been made when it was taken."""
        places = [place for place, action in enumerate(self.actions) if action.move is None]
        return [place - earlier for earlier, place in enumerate(places)]

    def with_move(self, line: list[Position], chosen: bool) -> "SoloMatch":
        entry = line[0].entry
        move = self.position.rules.moves.dump_python(entry.move, mode="json")
        return self.with_action(Action(seat=entry.seat, move=move, chosen=chosen), line)

    def with_action(self, action: Action, line: list[Position]) -> "SoloMatch":
        *earlier, deal = self.save.deals
        dealt = (SavedDeal(after=position.seq - 1) for position in line if position.entry.kind == "deal")
        deals = (*earlier, deal.model_copy(update={"actions": (*deal.actions, action)}), *dealt)
        return SoloMatch(self.save.model_copy(update={"deals": deals, "results": line[-1].results}), line)
