from functools import lru_cache

from pydantic import computed_field

from cardhall.games.core.cards import JOKER, Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import Shape
from cardhall.games.liverpool.contracts import Contract, ContractPart, contracts_of
from cardhall.games.liverpool.deal import DISCARD_LIMIT, Phase, Round
from cardhall.games.liverpool.melds import TableMeld
from cardhall.games.liverpool.options import LiverpoolOptions
from cardhall.games.liverpool.solver.distance import brings_nearer


class LiverpoolView(Shape):
    hand: Cards | None
    """The caller's cards in pack order, or null for a watcher."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    round: int
    """The number of the round, from 1."""
    contract: tuple[ContractPart, ...]
    """The melds that a lay-down needs in this round."""
    contracts: tuple[tuple[ContractPart, ...], ...]
    """Those of every round of the match, in order."""
    phase: Phase
    turn: Seat
    """The seat in turn. In a buy window its turn is yet to go on, and `to_act` has the seats that must answer."""
    down: tuple[bool, ...]
    """Whether each seat has laid down its contract."""
    melds: tuple[TableMeld, ...]
    """Every meld on the table. A move's `meld` is an index into this list."""
    discard: Card | None
    """The top of the discard pile."""
    discard_size: int
    stock_size: int
    reshuffled: bool
    """Whether the round's one reshuffle is spent, so that it ends when the stock next runs out."""
    discards_made: int
    discard_limit: int
    """The round ends when `discards_made` reaches this."""
    drawn: bool
    """Whether the seat in turn has drawn, which in a buy window depends on the options."""
    buys_left: tuple[int, ...] | None
    """How often each seat may still buy in this round, or null if there is no limit."""
    high_aces: bool
    """Whether an ace may go above a king, as well as below a two."""
    exact_melds: bool
    """Whether each meld must be laid down at exactly the contract's size."""
    whole_hand: bool
    """Whether a lay-down must use the whole hand, and ends the round."""
    just_down: bool
    """Whether the seat in turn has laid down this turn, and so may not add or swap until its next."""
    joker_swap: bool
    """Whether a joker in a run may be taken for the card that it stands for."""
    joker_points: int
    """What a joker left in the hand scores."""

    @property
    def terms(self) -> Contract:
        """The round's contract, as the solver takes it."""
        first, last = self.contract[0], self.contract[-1]
        sets = [part.kind for part in self.contract].count("set")
        runs = len(self.contract) - sets
        sizes = sets, first.size * (sets > 0), runs, last.size * (runs > 0)
        return Contract(*sizes, self.high_aces, self.exact_melds, self.whole_hand, self.joker_points)

    # This is computed only when the view is sent, since bots do not need it.
    @computed_field  # type: ignore[prop-decorator]
    @property
    def discard_helps(self) -> bool | None:
        """In a buy window, whether the discard is a joker or would bring the hand nearer the contract."""
        if self.phase != "buy" or self.hand is None or self.discard is None:
            return None
        return self.discard == JOKER or brings_nearer(self.discard, self.hand, self.terms)


@lru_cache(maxsize=1024)
def every_contract(options: LiverpoolOptions) -> tuple[tuple[ContractPart, ...], ...]:
    return tuple(contract.parts for contract in contracts_of(options).values())[: options.deals]


def view_of(deal: Round, seat: Seat | None) -> LiverpoolView:
    contract, limit = deal.contract, deal.options.buy_limit
    return LiverpoolView(
        hand=None if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        round=deal.dealing.number,
        contract=contract.parts,
        contracts=every_contract(deal.options),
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
        drawn=deal.drawn,
        buys_left=None if limit is None else tuple(limit - deal.buyers.count(each) for each in range(len(deal.hands))),
        high_aces=contract.high_aces,
        exact_melds=contract.exact,
        whole_hand=contract.whole_hand,
        just_down=deal.just_down,
        joker_swap=deal.options.joker_swap,
        joker_points=contract.joker_points,
    )
