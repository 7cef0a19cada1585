from django.urls import path

from cardhall.players import views

urlpatterns = [
    path("hall", views.HallView.as_view()),
    path("guests", views.GuestsView.as_view()),
    path("session", views.SessionView.as_view()),
    path("me", views.MeView.as_view()),
    path("me/face", views.FaceView.as_view()),
]
