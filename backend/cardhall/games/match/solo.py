"""One person's match against bots, with no server. It uses the same code as a match on the server."""

from collections.abc import Sequence
from typing import Any

from cardhall.games.coach.advice import Hint
from cardhall.games.core.cards import Cards
from cardhall.games.core.rules import Preview
from cardhall.games.game import Game
from cardhall.games.match.coaching import hint_for, is_hinted
from cardhall.games.match.picture import Picture, SeenEntry, SeenFrame, Sitter, picture_of, seen_entry
from cardhall.games.match.position import OutOfTurn, Position
from cardhall.games.match.record import Record, record_of
from cardhall.games.match.turns import bot_turns

SEAT = 0


class SoloMatch:
    def __init__(self, game: Game, seed: bytes, name: str, levels: Sequence[str]) -> None:
        self.levels = dict(enumerate(levels, SEAT + 1))
        self.sitters = [Sitter(name=name, bot=None), *(Sitter(name=level, bot=level) for level in levels)]
        self.line = Position.before_deal(game, seed, len(self.sitters)).begin_deal()
        self.play_bots()

    @property
    def position(self) -> Position:
        return self.line[-1]

    def frames(self, after: int = 0) -> list[SeenFrame[SeenEntry, Picture[Any, Any]]]:
        """Returns what the person sees of each entry that follows that `seq`."""
        return [
            SeenFrame(entry=seen_entry(position.entry, SEAT), match=picture_of(position, SEAT, self.sitters))
            for position in self.line[after:]
        ]

    def play(self, move: Any) -> None:
        self.line += self.position.play(SEAT, move, "player")
        self.play_bots()

    def preview(self, cards: Cards) -> Preview[Any]:
        return self.position.preview(SEAT, cards)

    def hint(self) -> Hint[Any]:
        if SEAT not in self.position.to_act:
            raise OutOfTurn
        if not is_hinted(self.position, SEAT):
            self.line.append(self.position.note("hint", SEAT, None))
        return hint_for(self.position, SEAT)

    def record(self) -> Record[Any]:
        """Returns the record of the match, which must be over, since a record shows the seed."""
        return record_of(self.position, [position.entry for position in self.line], self.sitters)

    def play_bots(self) -> None:
        for line in bot_turns(self.position, self.levels, self.position.game.bots.medium_version):
            self.line += line
