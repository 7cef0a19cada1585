"""Measures a game's bots on the scale of ratings: `python -m training.anchors GAME`.

Run it whenever Easy or Hard changes. It keeps the unit and Medium's version, so that ratings keep their meaning.
"""

import hashlib
import json
from argparse import ArgumentParser
from functools import cache
from importlib.resources import files
from math import log, pi, sqrt
from pathlib import Path
from statistics import fmean, linear_regression, pstdev, pvariance

from cardhall.games.arena.luck import worth
from cardhall.games.arena.playing import Entrant, Played, mover, play_match
from cardhall.games.arena.rating import MEDIUM_RATING, Scale, scale_of
from cardhall.games.bots.base import Bot
from cardhall.games.core.dealing import keyed_hash
from cardhall.games.game import Game
from cardhall.games.registry import PACKAGES, load_game

SEED = keyed_hash(bytes(32), "anchors")
ELO_SLOPE = 400 / log(10) * 4 / sqrt(2 * pi)
"""On Elo's scale, a small lead of one standard deviation is worth this much."""


@cache
def worth_of(name: str, seed: bytes, play_outs: int) -> list[float]:
    """Several players meet the same deals."""
    return worth(load_game(name), seed, play_outs)


def entrant(bot: Bot) -> Entrant:  # type: ignore[type-arg]
    return Entrant("bot", lambda sitters: mover(bot))


def against_mediums(game: Game, level: str, version: int, number: int) -> Played:
    levels = [level, *["medium"] * (game.rules.seats - 1)]
    return play_match(game, [entrant(game.bots.at_level(each, version)) for each in levels], SEED, number)


def fingerprint(game: Game, version: int) -> str:
    """Hashes a deal that Easy plays, and one that Hard plays."""
    short = game.variant({"deals": 1})
    moves = [entry.move for level in ("easy", "hard") for entry in against_mediums(short, level, version, 1).log]
    weights = b"".join(
        path.read_bytes() for path in sorted(Path(str(files(PACKAGES[game.name]))).glob("bots/**/*.json"))
    )
    return hashlib.sha256(repr(moves).encode() + weights).hexdigest()[:16]


def measure(game: Game, matches: int, play_outs: int) -> Scale:
    old, rules = scale_of(game), game.rules
    version = old.medium_version if old else game.bots.medium_version
    played = {
        level: [against_mediums(game, level, version, number + 1) for number in range(count)]
        # Among Mediums every seat is a sample.
        for level, count in {"easy": matches // 2, "medium": matches // 3, "hard": matches}.items()
    }
    leads, lucks = list[float](), list[float]()
    for match in played["medium"]:
        leads += [rules.lead(match.end.totals, seat) / rules.deals for seat in range(rules.seats)]
        lucks += [each / rules.deals for each in worth_of(game.name, match.end.seed, play_outs)]
    # Two seats' results differ by this much, as a standard deviation.
    between_two = pstdev(leads) * sqrt(2 * (rules.seats - 1) / rules.seats)
    unit = old.unit if old else round(ELO_SLOPE / between_two, 2)
    luck = round(linear_regression(lucks, leads).slope, 2) if play_outs else 0
    scale = Scale(version, unit, play_outs, luck, 0, {}, fingerprint(game, version))
    results = {
        level: [
            scale.leads(match.end, worth_of(game.name, match.end.seed, play_outs))[seat]
            for match in each
            for seat in (match.seats if level == "medium" else match.seats[:1])
        ]
        for level, each in played.items()
    }
    anchors = {level: MEDIUM_RATING + round(fmean(each)) for level, each in results.items()}
    return scale._replace(spread=round(sqrt(fmean(map(pvariance, results.values())))), anchors=anchors)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PACKAGES)
    parser.add_argument("--matches", type=int, default=300, help="that Hard plays")
    parser.add_argument("--play-outs", type=int, help="of each match, if not as many as now")
    arguments = parser.parse_args()
    game = load_game(arguments.game)
    old = scale_of(game)
    play_outs = (old.play_outs if old else 6) if arguments.play_outs is None else arguments.play_outs
    scale = measure(game, arguments.matches, play_outs)
    Path(str(files(PACKAGES[game.name]) / "rating.json")).write_text(json.dumps(scale._asdict(), indent=2) + "\n")
    print(scale)


if __name__ == "__main__":
    main()
