"""Trains Hard for a shedding game, and rewrites its weights: `python -m training.shedding GAME`."""

from argparse import ArgumentParser
from random import Random
from statistics import fmean

from training.shedding.courses import COURSES
from training.shedding.learner import Episode, Learner
from training.shedding.tables import Course, new_learner, practice

DECISIONS_A_LESSON = 3000
FIRST_RATE, LAST_RATE, FIRST_CURIOSITY = 0.004, 0.0003, 0.03
LESSONS_A_REPORT = 25


def train(course: Course, decisions: int, seed: int) -> Learner:
    learner, random = new_learner(course, seed), Random(seed)
    lessons, rewards = decisions // DECISIONS_A_LESSON, list[float]()
    for lesson in range(1, lessons + 1):
        episodes, left = list[Episode](), 1 - lesson / lessons
        while sum(len(episode.decisions) for episode in episodes) < DECISIONS_A_LESSON:
            episodes += practice(course, learner, random)
        rate, curiosity = LAST_RATE + FIRST_RATE * left, course.last_curiosity + FIRST_CURIOSITY * left
        learner.learn(episodes, rate, curiosity, course.fading)
        rewards += [episode.reward * course.strategy.swing for episode in episodes]
        if lesson % LESSONS_A_REPORT == 0:
            print(f"Lesson {lesson} of {lessons}: ahead by {fmean(rewards):.3f} a deal", flush=True)
            rewards.clear()
    return learner


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--decisions", type=int, help="how many to learn from, if not as many as made today's weights")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    course = COURSES[arguments.game]
    train(course, arguments.decisions or course.decisions, arguments.seed).save(course.strategy.weights)


if __name__ == "__main__":
    main()
