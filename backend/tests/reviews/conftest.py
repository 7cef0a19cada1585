import pytest

from cardhall.reviews import actions, tasks


@pytest.fixture
def messages(monkeypatch):
    """Holds the tasks that are sent, and makes the reviews quick."""
    sent = []
    monkeypatch.setattr("cardhall.games.sevens.coach.SevensCoach.work_a_match", 1_000)
    monkeypatch.setattr("cardhall.games.liverpool.coach.LiverpoolCoach.work_a_match", 60_000)
    for module in (actions, tasks):
        monkeypatch.setattr(module, "queue", sent.append)
    return sent
