"""A client made by openapi-python-client from the document, and not modified, plays whole matches."""

import importlib
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.api.document import ROOT
from tests.people import sensible_move
from tests.stack import CARDHALL

pytestmark = [pytest.mark.once, pytest.mark.slow]

OPERATIONS = ["players.create_guest", "matches.create_match", "matches.get_record", "matches.get_frames"]
OPERATIONS += ["play.wait_for_turn", "play.make_move", "matches.list_matches", "matches.get_log", "players.get_me"]
OPERATIONS += ["tables.create_table", "tables.list_tables", "history.get_statistics", "daily.list_dailies"]


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    name = "generated_client"
    folder, programs = tmp_path_factory.mktemp("client"), Path(sys.executable).parent
    options = ["--path", ROOT / "openapi.json", "--output-path", name, "--meta", "none", "--fail-on-warning"]
    path = os.pathsep.join([str(programs), os.environ["PATH"]])
    command = [programs / "openapi-python-client", "generate", *options]
    subprocess.run(command, cwd=folder, env={**os.environ, "PATH": path}, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        calls = {each.split(".")[1]: importlib.import_module(f"{name}.api.{each}").sync for each in OPERATIONS}
        package = importlib.import_module(name)
        yield SimpleNamespace(**calls, **vars(package))


@pytest.mark.parametrize(("game", "bots"), [("sevens", 3), ("liverpool", 2)])
def test_a_whole_match(api, stack, game, bots):
    models, options = api.models, {"base_url": stack.url, "httpx_args": {"trust_env": False}}
    guest = api.create_guest(client=api.Client(**options), body=models.NewGuest(name="Generated"))
    client = api.AuthenticatedClient(token=guest.token, raise_on_unexpected_status=True, **options)

    levels = [models.NewMatchBotsItem.MEDIUM] * bots
    match = api.create_match(client=client, body=models.NewMatch(game=models.NewMatchGame(game), bots=levels))
    assert type(match).__name__ == f"{game.title()}Match"
    while (match := api.wait_for_turn(match.id, client=client)).status == "playing":
        listed = match.to_dict()
        move = match.legal_moves[listed["legal_moves"].index(sensible_move(listed))]
        after = api.make_move(match.id, client=client, body=models.Submission(step=match.step, move=move))
        assert after.seq > match.seq

    frames = api.get_frames(match.id, client=client, limit=60, reveal=True).results
    assert {type(frame.entry) for frame in frames} >= {models.DealEntry, models.MoveEntry}
    assert api.make_move(match.id, client=client, body=models.Submission(step=1, move=move)).code == "stale_step"
    assert api.get_log(match.id, client=client).results
    assert api.list_matches(client=client).results[0].id.hex == match.id.replace("-", "")
    assert sum(each.played for each in api.get_statistics(client=client).games) == 1
    assert game in [each.today.game for each in api.list_dailies(client=client).results]
    table = api.create_table(client=client, body=models.NewTable(game=models.NewTableGame(game)))
    assert api.list_tables(client=client).results[0].code == table.code
    assert api.get_me(client=client).name == "Generated"
    record = api.get_record(match.id, client=client)
    assert (record.status, record.totals) == ("finished", match.totals)
    assert stack.run(*CARDHALL, "verify", "-", stdin=json.dumps(record.to_dict())) == "ok\n"


@pytest.mark.parametrize(("game", "deals"), [("durak", 1), ("president", 2), ("cheat", 1), ("macao", 1)])
def test_a_match_of_a_game_whose_moves_share_tags(api, stack, game, deals):
    """Their moves share tags such as `play` and `pass`. President's exchange needs a second deal."""
    models, options = api.models, {"base_url": stack.url, "httpx_args": {"trust_env": False}}
    guest = api.create_guest(client=api.Client(**options), body=models.NewGuest(name="Generated"))
    client = api.AuthenticatedClient(token=guest.token, raise_on_unexpected_status=True, **options)

    wanted = models.NewMatch.from_dict({"game": game, "bots": ["medium"] * 2, "options": {"deals": deals}})
    match = api.create_match(client=client, body=wanted)
    assert type(match).__name__ == f"{game.title()}Match"
    while (match := api.wait_for_turn(match.id, client=client)).status == "playing":
        listed = match.to_dict()
        move = match.legal_moves[listed["legal_moves"].index(sensible_move(listed))]
        assert type(move).__name__.startswith(game.title())
        after = api.make_move(match.id, client=client, body=models.Submission(step=match.step, move=move))
        assert after.seq > match.seq

    assert api.get_frames(match.id, client=client, limit=60, reveal=True).results
    assert models.MoveEntry in {type(entry) for entry in api.get_log(match.id, client=client).results}
    record = api.get_record(match.id, client=client)
    assert (record.status, record.totals, len(record.deals)) == ("finished", match.totals, deals)
    assert stack.run(*CARDHALL, "verify", "-", stdin=json.dumps(record.to_dict())) == "ok\n"
