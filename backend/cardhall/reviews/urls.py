from django.urls import path

from cardhall.reviews.views import practice, reviews

app_name = "reviews"

urlpatterns = [
    path("matches/<uuid:id>/hint", reviews.HintView.as_view(), name="hint"),
    path("matches/<uuid:id>/review", reviews.ReviewView.as_view(), name="review"),
    path("me/reviews", reviews.BacklogView.as_view(), name="backlog"),
    path("me/practice", practice.PracticeView.as_view(), name="practice"),
    path("matches/<uuid:id>/mistakes", practice.MistakesView.as_view(), name="mistakes"),
    path("matches/<uuid:id>/mistakes/<int:seq>", practice.MistakeView.as_view(), name="mistake"),
    path("matches/<uuid:id>/mistakes/<int:seq>/preview", practice.MistakePreviewView.as_view(), name="preview"),
    path("matches/<uuid:id>/mistakes/<int:seq>/tries", practice.TriesView.as_view(), name="tries"),
]
