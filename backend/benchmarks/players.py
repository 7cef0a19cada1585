"""Players of many styles and strengths, for testing a measure of skill. Few of them are built from Hard."""

from random import Random
from typing import Any

from cardhall.games.bots.base import Bot
from cardhall.games.game import Game

AnyBot = Bot[Any, Any]


def mixed(usual: AnyBot, other: AnyBot, share: float) -> AnyBot:
    """Returns a player that makes that share of its moves as `other` would."""
    return lambda sight: (other if Random(b"mixed" + sight.luck).random() < share else usual)(sight)


def at_random(sight: Any) -> Any:
    return Random(sight.luck).choice(sight.legal_moves)


def half_hard(game: Game) -> AnyBot:
    return mixed(game.bots["medium"], game.bots["hard"], 0.5)


def slipping(game: Game) -> AnyBot:
    return mixed(game.bots["medium"], at_random, 0.08)


def players(game: Game) -> dict[str, AnyBot]:
    """Moves are listed with the active ones first and any pass last, which makes the eager and the passive style."""
    bots = game.bots
    baseline = next(name for name in bots.by_name if name not in ("easy", "medium", "hard"))
    return {
        **{name: bots[name] for name in ("easy", "medium", baseline)},
        "slipping": slipping(game),
        "careless": mixed(bots[baseline], at_random, 0.35),
        "eager": mixed(bots["medium"], lambda sight: sight.legal_moves[0], 0.5),
        "passive": mixed(bots["medium"], lambda sight: sight.legal_moves[-1], 0.2),
        "half-hard": half_hard(game),
        "slipping hard": mixed(bots["hard"], at_random, 0.08),
    }
