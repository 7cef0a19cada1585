"""Plays practice matches, in which the learner meets a mix of opponents, seat counts and options."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from cardhall.games.bots.strategy import Strategy
from cardhall.games.coach.strategy import lead
from cardhall.games.core.rules import USUAL_SEATS
from cardhall.games.game import Game
from cardhall.games.match.position import Position
from training.shedding.learner import Decision, Episode, Learner

LEARNER = "learner"


class TrainingConfig(NamedTuple):
    game: Game
    variation: dict[str, Any]
    """The options of one match in four."""
    opponents: dict[str, float]
    """The relative frequency of each opponent. The learner learns in every seat that it has."""
    decisions: int
    last_entropy_bonus: float = 0.0
    gae_lambda: float = 0.85
    """The lower this is, the more a move is judged by the critic, and the less by how the deal turned out."""

    @property
    def strategy(self) -> Strategy[Any, Any, Any]:
        assert isinstance(self.game.bots, Strategy)
        return self.game.bots


def table(config: TrainingConfig, random: Random) -> tuple[Game, list[str]]:
    """Picks a variant and its players. Half the time, all the opponents are alike."""
    seats = USUAL_SEATS if random.random() < 0.5 else random.choice(config.game.rules.seat_counts)
    others = random.choices(list(config.opponents), list(config.opponents.values()), k=seats - 1)
    players = [LEARNER, *(others if random.random() < 0.5 else others[:1] * len(others))]
    random.shuffle(players)
    return config.game.variant(config.variation if random.random() < 0.25 else {}, seats), players


def practice(config: TrainingConfig, learner: Learner, random: Random) -> Iterator[Episode]:
    """Plays one match, and yields an episode for each deal in each of the learner's seats."""
    (game, players), strategy = table(config, random), config.strategy
    learners = [seat for seat, player in enumerate(players) if player == LEARNER]
    memories, decisions = dict[int, Any](), dict[int, list[Decision]]()
    line = Position.before_deal(game, random.randbytes(32), len(players)).begin_deal()
    while True:
        for position in line:
            if position.entry.kind == "deal":
                memories = {seat: strategy.new_memory(seat, len(players)) for seat in learners}
                decisions = {seat: [] for seat in learners}
            for seat, memory in memories.items():
                memory.see(position.entry.seen_by(seat))
            if position.entry.kind == "move" and len(position.results) == position.number:
                scores = position.results[-1].scores
                yield from (
                    Episode(decisions[seat], lead(game.rules, scores, seat) / strategy.score_spread)
                    for seat in learners
                )
        if not position.to_act:
            return
        seat, deal = position.to_act[0], position.deal
        if seat not in memories:
            line = position.play(seat, strategy.policies[players[seat]](deal, seat, random))
            continue
        situation, moves, features = strategy.candidates(deal, seat, memories[seat])
        if len(moves) > 1:
            decisions[seat].append(learner.decide(situation, features))
        move = moves[decisions[seat][-1].chosen if len(moves) > 1 else 0]
        line = position.play(seat, move_before) if (move_before := strategy.move_before(deal, seat, move)) else []
        line += (line[-1] if line else position).play(seat, move)


def new_learner(config: TrainingConfig, seed: int) -> Learner:
    """Returns an untrained learner, sized by the features of the first real choice in a match."""
    strategy, position = config.strategy, Position.before_deal(config.game, bytes(32), USUAL_SEATS).begin_deal()[-1]
    while True:
        seat = position.to_act[0]
        situation, moves, features = strategy.candidates(*strategy.recall(position.sight(seat)))
        if len(moves) > 1:
            return Learner(len(situation), len(features[0]), seed)
        position = position.play(seat, moves[0])[-1]
