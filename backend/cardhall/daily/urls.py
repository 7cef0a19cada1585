from django.urls import path

from cardhall.daily import views

urlpatterns = [
    path("daily", views.OverviewView.as_view()),
    path("daily/<str:game>", views.TodayView.as_view()),
    path("daily/<str:game>/<str:date>", views.DailyView.as_view()),
    path("daily/<str:game>/<str:date>/attempt", views.AttemptView.as_view()),
    path("daily/<str:game>/<str:date>/leaderboard", views.LeaderboardView.as_view()),
    path("daily/<str:game>/<str:date>/result", views.ResultView.as_view()),
]
