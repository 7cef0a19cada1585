from django.urls import path

from cardhall.daily import views

app_name = "daily"

urlpatterns = [
    path("daily", views.OverviewView.as_view(), name="overview"),
    path("daily/<str:game>", views.TodayView.as_view(), name="today"),
    path("daily/<str:game>/<str:date>", views.DailyView.as_view(), name="daily"),
    path("daily/<str:game>/<str:date>/attempt", views.AttemptView.as_view(), name="attempt"),
    path("daily/<str:game>/<str:date>/leaderboard", views.LeaderboardView.as_view(), name="leaderboard"),
    path("daily/<str:game>/<str:date>/result", views.ResultView.as_view(), name="result"),
]
