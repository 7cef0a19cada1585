"""`make chaos` in brief. Its limits on time are loose here, where other work may share the machine."""

import pytest

from tests.chaos.storm import Storm


@pytest.mark.deployed
def test_a_deployment_loses_nothing_to_one_fault_of_each_kind():
    storm = Storm(deployed=True, rounds=1, solo=("sevens",), longest_outage=1.5, longest_calm=1).run()
    assert len(storm.outages) == 7
    assert max(storm.stall_seconds) < 60
    assert max(storm.refusal_seconds) < 20


@pytest.mark.once
@pytest.mark.slow
def test_a_self_contained_server_loses_nothing_to_kill_9():
    storm = Storm(deployed=False, rounds=3, solo=("sevens",), longest_outage=0, longest_calm=1).run()
    assert len(storm.outages) == 3
    assert storm.side_writes
    assert max(storm.stall_seconds) < 60
