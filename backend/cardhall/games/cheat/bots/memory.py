"""What a seat has gathered: where each rank probably lies, and how each player behaves."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from cardhall.games.cheat.deal import Claim
from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import FACE_DOWN
from cardhall.games.core.log import Entry


@dataclass(slots=True)
class Habits:
    """One seat's statistics. Each rate starts from a prior that counts as a few observations."""

    claims: int = 0
    cards_claimed: int = 0
    challenges: int = 0
    wrong_challenges: int = 0
    # These two count claims of one card apart from claims of more, which many players never fake.
    checked: list[int] = field(default_factory=lambda: [0, 0])
    lies: list[int] = field(default_factory=lambda: [0, 0])

    def lying(self, count: int) -> float:
        """Estimates how often the seat's claims of that many cards are false."""
        return (self.lies[count > 1] + (0.4 if count > 1 else 0.7)) / (self.checked[count > 1] + 2)

    @property
    def claim_size(self) -> float:
        return (self.cards_claimed + 2) / (self.claims + 1)


class Memory:
    def __init__(self, seats: int) -> None:
        self.habits = [Habits() for _ in range(seats)]
        self.traced = [defaultdict[str, float](float) for _ in range(seats)]
        """By seat and rank, about how many cards the seat picked up and has not yet claimed."""
        self.claimed = [set[str]() for _ in range(seats)]
        """By seat, the ranks that it has ever claimed, and so probably has no more of from the deal."""
        self.backing = 0.0
        """How many cards of the claimed rank the latest claimer was thought to hold."""
        self.claims = list[Claim]()

    def see(self, entry: Entry) -> None:
        if entry.seat is None:
            return
        if entry.kind == "move" and entry.move.type == "claim":
            self.see_claim(Claim(entry.seat, entry.move.rank, entry.move.cards))
        elif entry.kind == "move" and entry.move.type == "claimed":
            self.see_claim(Claim(entry.seat, entry.move.rank, (FACE_DOWN,) * entry.move.count))
        elif entry.kind == "challenge":
            claim = self.claims[-1] = self.claims[-1]._replace(cards=entry.cards)
            self.note(claim, lied=not claim.is_true)
            self.habits[entry.seat].challenges += 1
            self.habits[entry.seat].wrong_challenges += claim.is_true
        elif entry.kind == "pile_taken":
            if entry.cards:
                self.check_claims(entry.cards)
            else:
                self.trace(entry.seat)
            self.claims = []

    def see_claim(self, claim: Claim) -> None:
        habits, traced = self.habits[claim.seat], self.traced[claim.seat]
        habits.claims += 1
        habits.cards_claimed += len(claim.cards)
        self.backing = traced[claim.rank]
        traced[claim.rank] = max(0, self.backing - len(claim.cards))
        self.claims.append(claim)
        self.claimed[claim.seat].add(claim.rank)

    def note(self, claim: Claim, lied: bool) -> None:
        self.habits[claim.seat].checked[len(claim.cards) > 1] += 1
        self.habits[claim.seat].lies[len(claim.cards) > 1] += lied

    def trace(self, taker: Seat) -> None:
        """Credits the pile to its taker: seen cards in full, and the rest in proportion to their claimer's honesty."""
        traced = self.traced[taker]
        for claim in self.claims:
            honesty = 1 - self.habits[claim.seat].lying(len(claim.cards))
            for card in claim.cards:
                rank, weight = (claim.rank, honesty) if card == FACE_DOWN else (card[0], 1)
                traced[rank] = min(4, traced[rank] + weight)

    def check_claims(self, pile: Cards) -> None:
        """Compares the pile that this seat picked up with the claims, to learn which were false and which true."""
        seen = {card for claim in self.claims for card in claim.cards}
        found = Counter(card[0] for card in pile if card not in seen)
        hidden = [claim for claim in self.claims if FACE_DOWN in claim.cards]
        claimed = Counter(claim.rank for claim in hidden for _ in claim.cards)
        for claim in hidden:
            if (lied := found[claim.rank] < len(claim.cards)) or found[claim.rank] >= claimed[claim.rank]:
                self.note(claim, lied)
