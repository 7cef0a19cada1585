"""The arguments that choose a game, its options and its seats, for the benchmarks of bots and coaching."""

import json
from argparse import ArgumentParser, Namespace

from cardhall.games.game import Game
from cardhall.games.registry import games


def add_variant_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=games())
    parser.add_argument("--options", default="{}", help="as JSON, or the name of a preset")
    parser.add_argument("--seats", type=int)


def chosen_variant(arguments: Namespace) -> Game:
    game = games()[arguments.game]
    preset = game.presets.get(arguments.options)
    return game.variant(preset.changes if preset else json.loads(arguments.options), arguments.seats)
