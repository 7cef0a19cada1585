"""Trains Hard for a shedding game, and rewrites its weights: `python -m training.shedding GAME`."""

from argparse import ArgumentParser
from random import Random
from statistics import fmean

from training.shedding.configs import CONFIGS
from training.shedding.learner import Episode, Learner
from training.shedding.tables import TrainingConfig, new_learner, practice

DECISIONS_AN_UPDATE = 3000
FIRST_RATE, LAST_RATE, FIRST_ENTROPY_BONUS = 0.004, 0.0003, 0.03
UPDATES_A_REPORT = 25


def train(config: TrainingConfig, decisions: int, seed: int) -> Learner:
    learner, random = new_learner(config, seed), Random(seed)
    updates, rewards = decisions // DECISIONS_AN_UPDATE, list[float]()
    for update in range(1, updates + 1):
        episodes, left = list[Episode](), 1 - update / updates
        while sum(len(episode.decisions) for episode in episodes) < DECISIONS_AN_UPDATE:
            episodes += practice(config, learner, random)
        rate, entropy_bonus = LAST_RATE + FIRST_RATE * left, config.last_entropy_bonus + FIRST_ENTROPY_BONUS * left
        learner.learn(episodes, rate, entropy_bonus, config.gae_lambda)
        rewards += [episode.reward * config.strategy.score_spread for episode in episodes]
        if update % UPDATES_A_REPORT == 0:
            print(f"Update {update} of {updates}: ahead by {fmean(rewards):.3f} a deal", flush=True)
            rewards.clear()
    return learner


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=CONFIGS)
    parser.add_argument("--decisions", type=int, help="how many to learn from, if not as many as made today's weights")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    config = CONFIGS[arguments.game]
    train(config, arguments.decisions or config.decisions, arguments.seed).save(config.strategy.weights)


if __name__ == "__main__":
    main()
