"""The training configuration of each game's Hard."""

from cardhall.games.registry import load_game
from training.shedding.tables import LEARNER, TrainingConfig

DURAK_MIX = {"plain": 0.6, "easy": 0.1, LEARNER: 0.3}
MACAO_MIX = {"plain": 0.4, "medium": 0.1, LEARNER: 0.5}
PRESIDENT_MIX = {"plain": 0.4, "medium": 0.3, LEARNER: 0.3}
# A bluffer that meets only one kind of opponent learns that kind's habits, and nothing else.
CHEAT_MIX = {"plain": 5, "medium": 4, LEARNER: 3, "easy": 1, "caller": 0.5, "believer": 1, "dumper": 1, "padder": 1.5}

CONFIGS = {
    config.game.name: config
    for config in (
        TrainingConfig(load_game("durak"), {"transfer": True}, DURAK_MIX, 1_500_000),
        TrainingConfig(load_game("president"), {"pass_is_final": True}, PRESIDENT_MIX, 900_000),
        TrainingConfig(load_game("cheat"), {"ranks": "ascending"}, CHEAT_MIX, 900_000, last_entropy_bonus=0.005),
        TrainingConfig(load_game("macao"), {"several": False}, MACAO_MIX, 1_200_000, gae_lambda=0.5),
    )
}
