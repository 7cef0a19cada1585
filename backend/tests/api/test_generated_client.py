"""A client made from the document by openapi-python-client, unmodified, plays whole matches."""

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

pytestmark = pytest.mark.once

OPERATIONS = ["players.create_guest", "matches.create_match", "matches.get_record", "matches.get_frames"]
OPERATIONS += ["play.wait_for_turn", "play.make_move"]


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    folder, programs = tmp_path_factory.mktemp("client"), Path(sys.executable).parent
    options = ["--path", ROOT / "openapi.json", "--meta", "none", "--fail-on-warning"]
    path = os.pathsep.join([str(programs), os.environ["PATH"]])
    command = [programs / "openapi-python-client", "generate", *options]
    subprocess.run(command, cwd=folder, env={**os.environ, "PATH": path}, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        calls = {name.split(".")[1]: importlib.import_module(f"cardhall_client.api.{name}").sync for name in OPERATIONS}
        package = importlib.import_module("cardhall_client")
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
    record = api.get_record(match.id, client=client)
    assert (record.status, record.totals) == ("finished", match.totals)
    assert stack.run(*CARDHALL, "verify", "-", stdin=json.dumps(record.to_dict())) == "ok\n"
