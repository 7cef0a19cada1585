from django.apps.registry import Apps
from django.db import migrations


def fill_mistakes(apps: Apps, _: object) -> None:
    """The reviews that are finished already count for practice and for statistics."""
    Review, Mistake = apps.get_model("reviews", "Review"), apps.get_model("reviews", "Mistake")
    moves = apps.get_model("matches", "Move").objects.filter(kind="move", by__in=["player", "token"])
    for review_id in list(Review.objects.filter(due_at=None, mistakes=None).values_list("id", flat=True)):
        review = Review.objects.select_related("seat").get(id=review_id)
        seat = review.seat
        own = dict(moves.filter(match=seat.match_id, seat=seat.number, seq__gt=seat.since).values_list("seq", "deal"))
        notes = [note for deal in review.deals for note in deal["notes"] if note["mistake"] and note["seq"] in own]
        Mistake.objects.bulk_create(
            Mistake(review=review, seq=note["seq"], deal=own[note["seq"]], cost=note["cost"]) for note in notes
        )
        if own:
            review.loss = round(sum(note["cost"] or 0 for note in notes) / len(set(own.values())), 2)
            review.save(update_fields=["loss"])


class Migration(migrations.Migration):
    dependencies = [("reviews", "0003_mistakes"), ("matches", "0004_fill_seats")]

    operations = [migrations.RunPython(fill_mistakes, migrations.RunPython.noop)]
