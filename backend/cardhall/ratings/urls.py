from django.urls import path

from cardhall.ratings.views import ladders, ratings

app_name = "ratings"

urlpatterns = [
    path("me/ratings", ratings.RatingsView.as_view(), name="ratings"),
    path("me/ratings/<str:game>", ratings.HistoryView.as_view(), name="history"),
    path("matches/<uuid:id>/rating", ratings.ChangeView.as_view(), name="change"),
    path("players/<path:username>", ratings.ProfileView.as_view(), name="profile"),
    path("ladders/<str:game>", ladders.LadderView.as_view(), name="ladder"),
    path("ladders/<str:game>/seek", ladders.SeekView.as_view(), name="seek"),
    path("programs/<uuid:id>", ladders.PublicProgramView.as_view(), name="program"),
    path("programs/<uuid:id>/matches", ladders.ProgramMatchesView.as_view(), name="program-matches"),
]
