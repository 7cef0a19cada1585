from django.db import transaction

from cardhall.games.arena.rating import Scale
from cardhall.ratings import ladder
from cardhall.ratings.models import Rating
from cardhall.ratings.results import count_due
from tests.factories import play_on
from tests.people import ok

SCALE = Scale(
    1, unit=40, play_outs=1, luck=0.8, spread=150, anchors={"easy": 1300, "medium": 1500, "hard": 1650}, fingerprint=""
)
RATED = {"game": "sevens", "rated": True}


def start_rated(person):
    return ok(person.post("/matches", json=RATED), 201)


def play_rated(person):
    """Returns the change in their rating."""
    play_on(match := start_rated(person))
    count_due()
    return change(person, match)


def change(person, match):
    return ok(person.get(f"/matches/{match['id']}/rating"))


def ratings(person):
    return ok(person.get("/me/ratings"))["results"]


@transaction.atomic
def settle(person, mean, **more):
    rating, _ = Rating.objects.get_or_create(player_id=person.id, game="sevens")
    vars(rating).update(mean=mean, variance=40**2, matches=20, **more)
    ladder.save(rating)


def standing(person, **query):
    return [(row["rank"], row["name"], row["rating"]) for row in person.all_of("/ladders/sevens", **query)]
