"""A match at one point of its log. The server, the arena and `verify` all play through this."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from cardhall.games.dealing import Result, Seat, keyed_hash
from cardhall.games.entries import By, Entry, Log
from cardhall.games.protocol import Announcement, AnyGame, Sight

Status = Literal["playing", "finished", "abandoned"]

# Steps rise through a match, and depend on nothing but the decisions made in their own deal.
STEPS_A_DEAL = 10_000


class OutOfTurn(Exception):
    pass


class Position(NamedTuple):
    game: AnyGame
    seed: bytes
    totals: tuple[int, ...]
    results: tuple[Result, ...] = ()
    seq: int = 0
    number: int = 0
    deal: Any = None
    step: int = 0
    log: Sequence[Entry] = ()
    """The entries of this deal."""
    abandoned: bool = False

    @classmethod
    def before_deal(
        cls, game: AnyGame, seed: bytes, seats: int, results: tuple[Result, ...] = (), seq: int = 0
    ) -> "Position":
        """The start of a match or, given the earlier results, the moment before a later deal."""
        totals = tuple(game.opening_total + sum(past.scores[seat] for past in results) for seat in range(seats))
        return cls(game.variant(seats=seats), seed, totals, results, seq, number=len(results))

    def __repr__(self) -> str:
        # The seed and the hands must never reach a log file by way of a traceback.
        return f"<{self.game.name} at entry {self.seq}>"

    @property
    def entry(self) -> Entry:
        return self.log[-1]

    @property
    def status(self) -> Status:
        if len(self.results) == self.game.deals:
            return "finished"
        return "abandoned" if self.abandoned else "playing"

    @property
    def places(self) -> tuple[int, ...] | None:
        return self.game.places(self.totals) if self.status == "finished" else None

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return () if self.abandoned else self.game.to_act(self.deal)

    def legal_moves(self, seat: Seat | None) -> tuple[Any, ...]:
        return () if self.abandoned or seat is None else tuple(self.game.legal_moves(self.deal, seat))

    def sight(self, seat: Seat, luck: bytes | None = None) -> Sight[Any, Any]:
        """What the seat knows. A bot's luck is a keyed hash, which tells nothing about the seed."""
        return Sight(
            seat=seat,
            deal=self.number,
            totals=self.totals,
            view=self.game.view(self.deal, seat),
            legal_moves=self.legal_moves(seat),
            log=[
                entry if entry.audience is None else entry.seen_by(seat)
                for entry in self.log
                if not entry.secret or entry.seat == seat
            ],
            luck=keyed_hash(self.seed, f"luck-{seat}-{self.step}") if luck is None else luck,
            options=self.game.options,
            deals=self.game.deals,
        )

    def play(self, seat: Seat, move: Any, by: By | None = None, at: datetime | None = None) -> list["Position"]:
        """The position after each entry that a move makes: itself, what it sets off, and the next deal."""
        game = self.game
        if seat not in self.to_act and not self.legal_moves(seat):
            raise OutOfTurn
        shown, secret, mask = game.shown(self.deal, move), game.is_secret(move), game.mask(move)
        audience = None if mask is None else (seat, *game.witnesses(self.deal, move))
        entry = Entry(self.seq + 1, self.number, "move", seat, move, by, at, shown, self.step, secret, audience, mask)
        moved = self.after(entry)
        line = moved.announcing(game.announce(self.deal, moved.deal))
        if len(moved.results) == self.number < game.deals:
            line += line[-1].begin_deal(at)
        return line

    def begin_deal(self, at: datetime | None = None) -> list["Position"]:
        """The position after the next deal, and after each entry that it sets off."""
        dealt = self.deal_next(at)
        return dealt.announcing(self.game.announce_deal(dealt.deal))

    def announcing(self, announcements: Sequence[Announcement]) -> list["Position"]:
        line = [self]
        for kind, seat, cards, audience in announcements:
            entry = Entry(line[-1].seq + 1, self.number, kind, seat, at=self.entry.at, cards=cards, audience=audience)
            line.append(line[-1].after(entry))
        return line

    def deal_next(self, at: datetime | None = None) -> "Position":
        number = self.number + 1
        deal = self.game.deal(replace(self.game.dealing(self.seed, number, self.totals), results=self.results))
        entry = Entry(self.seq + 1, number, "deal", at=at, cards=self.game.shown(deal, None))
        return self._replace(seq=entry.seq, number=number, deal=deal, step=number * STEPS_A_DEAL, log=(entry,))

    def note(self, kind: str, seat: Seat | None, at: datetime | None) -> "Position":
        """Log something that is no part of the game, such as a seat's going away."""
        return self.after(Entry(self.seq + 1, self.number, kind, seat, at=at))

    def after(self, entry: Entry) -> "Position":
        """Follow the log's next entry."""
        if entry.kind == "deal":
            return self.deal_next(entry.at)
        log = Log.extended(self.log, entry)
        if entry.kind != "move":
            return self._replace(seq=entry.seq, log=log, abandoned=self.abandoned or entry.kind == "abandoned")

        assert entry.seat is not None
        game, totals, results = self.game, self.totals, self.results
        deal = game.apply(self.deal, entry.seat, entry.move)
        if outcome := game.outcome(deal):
            scores, ending = outcome
            results += (Result(deal=self.number, scores=scores, ending=ending, hands=game.hands(deal)),)
            totals = tuple(map(sum, zip(totals, scores, strict=True)))
        same_window = game.in_window(self.deal) and game.in_window(deal)
        step = self.step if same_window else self.step + 1
        return Position(game, self.seed, totals, results, entry.seq, self.number, deal, step, log)
