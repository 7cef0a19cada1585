"""A match at one point of its log. The server, the arena and `verify` all play through this."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Result, Seat, keyed_hash
from cardhall.games.core.log import ANSWERED, By, Entry, Log
from cardhall.games.core.rules import Announcement, AnyRules, Preview
from cardhall.games.core.sight import Sight
from cardhall.games.game import Game

Status = Literal["playing", "finished", "abandoned"]

# Step numbers rise through a match. Each deal starts at a multiple of this, whatever happened in earlier deals.
STEPS_A_DEAL = 10_000


class OutOfTurn(Exception):
    pass


class Position(NamedTuple):
    game: Game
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
        cls, game: Game, seed: bytes, seats: int, results: tuple[Result, ...] = (), seq: int = 0
    ) -> "Position":
        """Returns the start of a match or, given the earlier results, the moment before a later deal."""
        totals = tuple(game.rules.opening_total + sum(past.scores[seat] for past in results) for seat in range(seats))
        return cls(game.variant(seats=seats), seed, totals, results, seq, number=len(results))

    def __repr__(self) -> str:
        # The seed and the hands must never reach a log file by way of a traceback.
        return f"<{self.rules.name} at entry {self.seq}>"

    @property
    def rules(self) -> AnyRules:
        return self.game.rules

    @property
    def entry(self) -> Entry:
        return self.log[-1]

    @property
    def status(self) -> Status:
        if len(self.results) == self.rules.deals:
            return "finished"
        return "abandoned" if self.abandoned else "playing"

    @property
    def places(self) -> tuple[int, ...] | None:
        return self.rules.places(self.totals) if self.status == "finished" else None

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return () if self.abandoned else self.rules.to_act(self.deal)

    @property
    def in_window(self) -> bool:
        return self.rules.in_window(self.deal)

    def legal_moves(self, seat: Seat | None) -> tuple[Any, ...]:
        return tuple(self.rules.legal_moves(self.deal, seat)) if seat is not None and seat in self.to_act else ()

    def forced_move(self, seat: Seat) -> Any:
        """Returns the seat's move if it has exactly one, or else None."""
        moves = self.legal_moves(seat)
        return moves[0] if len(moves) == 1 and self.rules.lists_every_move(self.deal, seat) else None

    def preview(self, seat: Seat, cards: Cards) -> Preview[Any]:
        return self.rules.preview(self.rules.view(self.deal, seat), seat, cards)

    def sight(self, seat: Seat, luck: bytes | None = None) -> Sight[Any, Any]:
        """Returns what the seat knows. A bot's luck is a keyed hash, which reveals nothing about the seed."""
        return Sight(
            rules=self.rules,
            seat=seat,
            deal=self.number,
            totals=self.totals,
            view=self.rules.view(self.deal, seat),
            legal_moves=self.legal_moves(seat),
            log=[
                entry if entry.audience is None else entry.seen_by(seat)
                for entry in self.log
                if not entry.secret or entry.seat == seat
            ],
            luck=keyed_hash(self.seed, f"luck-{seat}-{self.step}") if luck is None else luck,
        )

    def play(self, seat: Seat, move: Any, by: By | None = None, at: datetime | None = None) -> list["Position"]:
        """Returns the position after each entry that a move adds: the move, its announcements, and any new deal."""
        if seat not in self.to_act:
            raise OutOfTurn
        rules = self.rules
        mask, (shown, witnesses) = rules.mask(move), rules.disclose(self.deal, move)
        secret, audience = mask is ANSWERED, None if mask is None else (seat, *witnesses)
        entry = Entry(self.seq + 1, self.number, "move", seat, move, by, at, shown, self.step, secret, audience, mask)
        moved = self.after(entry)
        line = moved.announcing(rules.announce(self.deal, moved.deal))
        if len(moved.results) == self.number < rules.deals:
            line += line[-1].begin_deal(at)
        return line

    def begin_deal(self, at: datetime | None = None) -> list["Position"]:
        """Returns the position after the next deal, and after each of its announcements."""
        dealt = self.deal_next(at)
        return dealt.announcing(self.rules.announce_deal(dealt.deal))

    def announcing(self, announcements: Sequence[Announcement]) -> list["Position"]:
        line = [self]
        for kind, seat, cards, audience in announcements:
            entry = Entry(line[-1].seq + 1, self.number, kind, seat, at=self.entry.at, cards=cards, audience=audience)
            line.append(line[-1].after(entry))
        return line

    def deal_next(self, at: datetime | None = None) -> "Position":
        number = self.number + 1
        deal = self.rules.deal(replace(self.rules.dealing(self.seed, number, self.totals), results=self.results))
        entry = Entry(self.seq + 1, number, "deal", at=at, cards=self.rules.face_up(deal))
        return self._replace(seq=entry.seq, number=number, deal=deal, step=number * STEPS_A_DEAL, log=(entry,))

    def note(self, kind: str, seat: Seat | None, at: datetime | None) -> "Position":
        """Logs an event that is not part of the game, such as a player going away."""
        return self.after(Entry(self.seq + 1, self.number, kind, seat, at=at))

    def after(self, entry: Entry) -> "Position":
        """Returns the position after the log's next entry."""
        if entry.kind == "deal":
            return self.deal_next(entry.at)
        log = Log.extended(self.log, entry)
        if entry.kind != "move":
            return self._replace(seq=entry.seq, log=log, abandoned=self.abandoned or entry.kind == "abandoned")

        assert entry.seat is not None
        rules, totals, results = self.rules, self.totals, self.results
        deal = rules.apply(self.deal, entry.seat, entry.move)
        if outcome := rules.outcome(deal):
            scores, ending = outcome
            results += (Result(deal=self.number, scores=scores, ending=ending, hands=deal.hands),)
            totals = tuple(map(sum, zip(totals, scores, strict=True)))
        same_window = rules.in_window(self.deal) and rules.in_window(deal)
        step = self.step if same_window else self.step + 1
        return Position(self.game, self.seed, totals, results, entry.seq, self.number, deal, step, log)


def restored(rules: AnyRules, entry: Entry) -> Entry:
    """Rebuilds an entry whose move has been stored as JSON."""
    if entry.move is None:
        return entry
    move = rules.moves.validate_python(entry.move)
    mask, audience = rules.mask(move), entry.audience
    if mask and audience is None and entry.seat is not None:
        audience = (entry.seat,)  # A masked move stored with no audience is visible only to its own seat.
    return entry._replace(move=move, secret=mask is ANSWERED, audience=audience, mask=mask)
