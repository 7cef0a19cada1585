from django.urls import path

from cardhall.players import views

app_name = "players"

urlpatterns = [
    path("hall", views.HallView.as_view(), name="hall"),
    path("guests", views.GuestsView.as_view(), name="guests"),
    path("session", views.SessionView.as_view(), name="session"),
    path("session/sign-in-ticket", views.SignInTicketView.as_view(), name="sign-in-ticket"),
    path("me", views.MeView.as_view(), name="me"),
    path("me/face", views.FaceView.as_view(), name="face"),
]
