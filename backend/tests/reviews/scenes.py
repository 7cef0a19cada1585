from tests.factories import play_on, seat


def deliver(messages):
    while messages:
        messages.pop()()


def finished(person, **policy):
    match = seat(person, "medium", "medium", "medium", **policy)
    play_on(match)
    return match


def ask(person, match):
    return person.get(f"/matches/{match['id']}/review")
