from django.urls import path

from cardhall.daily.views import dailies, standings

app_name = "daily"

urlpatterns = [
    path("daily", dailies.OverviewView.as_view(), name="overview"),
    path("daily/<str:game>", dailies.TodayView.as_view(), name="today"),
    path("daily/<str:game>/<str:date>", dailies.DailyView.as_view(), name="daily"),
    path("daily/<str:game>/<str:date>/attempt", dailies.AttemptView.as_view(), name="attempt"),
    path("daily/<str:game>/<str:date>/leaderboard", dailies.LeaderboardView.as_view(), name="leaderboard"),
    path("daily/<str:game>/<str:date>/result", dailies.ResultView.as_view(), name="result"),
    path("standings/<str:game>/<str:period>", standings.StandingsView.as_view(), name="standings"),
    path("standings/<str:game>/<str:period>/winners", standings.WinnersView.as_view(), name="winners"),
]
