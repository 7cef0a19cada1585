"""Samples the face-down cards. Each claim is true about as often as its seat has been found honest."""

from random import Random

from cardhall.games.cheat.bots.memory import Memory
from cardhall.games.cheat.deal import Deal
from cardhall.games.core.cards import PACK, Card, in_pack_order
from cardhall.games.core.hands import FACE_DOWN, fill_face_down


def sample_world(deal: Deal, memory: Memory, random: Random) -> Deal:
    piles = [*(claim.cards for claim in deal.claims), *deal.hands]
    seen = {card for pile in piles for card in pile}
    loose = [card for card in PACK if card not in seen]
    random.shuffle(loose)
    known = [list[Card]() for _ in piles]

    def place(pile: int, rank: str, count: int) -> None:
        cards = [card for card in loose if card[0] == rank][:count]
        if len(cards) == count <= piles[pile].count(FACE_DOWN) - len(known[pile]):
            known[pile] += cards
            for card in cards:
                loose.remove(card)

    # The claims are shuffled, since two of them may need the same cards.
    for pile, claim in random.sample(list(enumerate(deal.claims)), len(deal.claims)):
        if random.random() > memory.habits[claim.seat].lying(len(claim.cards)):
            place(pile, claim.rank, len(claim.cards))
    for pile, traced in enumerate(memory.traced, len(deal.claims)):
        for rank, count in sorted(traced.items()):
            for _ in range(int(count + random.random()) if count else 0):
                place(pile, rank, 1)
    cards = [in_pack_order(pile) for pile in fill_face_down(piles, known, loose, random)]
    claims = tuple(claim._replace(cards=own) for claim, own in zip(deal.claims, cards, strict=False))
    return deal._replace(claims=claims, hands=tuple(cards[len(claims) :]))
