"""What Hard remembers during a deal. Sets of cards are bitmasks."""

from dataclasses import dataclass, field

from cardhall.games.sevens.rows import Rows

ROUNDS_REMEMBERED = 5


@dataclass(slots=True)
class Player:
    size: int
    knocks: int = 0
    knocked: bool = False
    was_late: bool = False
    """Whether its last card was one that it could have played sooner."""
    played: int = 0
    ruled_out: int = 0
    """The cards that fitted when it knocked."""
    offered: int = 0
    """The cards that fitted at its last turn."""
    put_second: int = 0
    """The cards that fitted when it played one that it had delayed."""
    preferred: int = 0
    """The cards that it is known to have played while it held another that fitted."""
    turns: list[tuple[int, int]] = field(default_factory=list)
    """Each card that it played, with the cards that fitted then."""
    passed_over: list[int] = field(default_factory=lambda: [0, 0, 0])
    """The cards that fitted when it played one that could open the way to at most none, one and two of its own."""


class Memory:
    """Seats count clockwise from Hard's own, which is 0."""

    def __init__(self, hand: int, sizes: tuple[int, ...]) -> None:
        self.hand, self.laid, self.players = hand, 0, list(map(Player, sizes))
        self.watched = [self.players[seat] for seat in (1, len(sizes) // 2, -1)]
        """The opponents that the network sees: the next, the one across and the last."""
        self.delayed = 0
        """The cards that were not played at their holder's first chance."""
        self.fitted = [0] * ROUNDS_REMEMBERED
        """The cards that fitted at each of Hard's last turns, latest first."""

    def see(self, seat: int, card: int, rows: Rows) -> None:
        """A card of 0 is a knock."""
        player, fits = self.players[seat], rows.fitting(self.laid) if self.laid else 0
        player.knocked, player.was_late, player.offered = not card, bool(card & player.offered), fits
        if seat == 0:
            self.fitted = [fits, *self.fitted[:-1]]
        if not card:
            player.knocks += 1
            player.ruled_out |= fits
            return
        if player.was_late:
            self.delayed |= card
            player.put_second |= fits
            player.preferred |= sum(earlier for earlier, fitted in player.turns if card & fitted)
        for most in range((rows.bits_behind[card] & ~self.hand).bit_count(), len(player.passed_over)):
            player.passed_over[most] |= fits
        player.size -= 1
        player.played |= card
        player.turns.append((card, fits))
        self.hand, self.laid = self.hand & ~card, self.laid | card
