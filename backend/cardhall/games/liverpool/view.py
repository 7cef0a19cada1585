from pydantic import computed_field

from cardhall.games.cards import JOKER, Card, Cards
from cardhall.games.dealing import Seat
from cardhall.games.liverpool.contracts import CONTRACTS, ContractPart
from cardhall.games.liverpool.melds import TableMeld
from cardhall.games.liverpool.rules import DISCARD_LIMIT, Phase, Round
from cardhall.games.liverpool.shortfall import cards_short
from cardhall.games.shapes import Shape

EVERY_CONTRACT = tuple(contract.parts for contract in CONTRACTS.values())


class LiverpoolView(Shape):
    hand: Cards | None
    hand_sizes: tuple[int, ...]
    round: int
    contract: tuple[ContractPart, ...]
    """The melds that a lay-down needs in this round."""
    contracts: tuple[tuple[ContractPart, ...], ...]
    """Those of every round, in order."""
    phase: Phase
    turn: Seat
    """During a buy window, the seat that draws next."""
    down: tuple[bool, ...]
    melds: tuple[TableMeld, ...]
    discard: Card | None
    """The top of the discard pile."""
    discard_size: int
    stock_size: int
    reshuffled: bool
    """Whether the round's one reshuffle is spent, so that it ends when the stock next runs out."""
    discards_made: int
    discard_limit: int
    """The round ends when `discards_made` reaches this."""

    # Worked out only when the view is sent, since bots have no use for it.
    @computed_field  # type: ignore[prop-decorator]
    @property
    def discard_helps(self) -> bool | None:
        """In a buy window, whether the discard is a joker or would bring the hand nearer the contract."""
        if self.phase != "buy" or self.hand is None or self.discard is None:
            return None
        contract = CONTRACTS[self.round]
        return self.discard == JOKER or cards_short((*self.hand, self.discard), contract) < cards_short(
            self.hand, contract
        )


def view_of(deal: Round, seat: Seat | None) -> LiverpoolView:
    return LiverpoolView(
        hand=None if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        round=deal.dealing.number,
        contract=EVERY_CONTRACT[deal.dealing.number - 1],
        contracts=EVERY_CONTRACT,
        phase=deal.phase,
        turn=deal.turn,
        down=deal.down,
        melds=deal.melds,
        discard=deal.pile[-1] if deal.pile else None,
        discard_size=len(deal.pile),
        stock_size=len(deal.stock),
        reshuffled=deal.reshuffled,
        discards_made=deal.discards,
        discard_limit=DISCARD_LIMIT,
    )
