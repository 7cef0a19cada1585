from django.urls import path

from cardhall.players import views

app_name = "players"

urlpatterns = [
    path("hall", views.HallView.as_view(), name="hall"),
    path("me", views.MeView.as_view(), name="me"),
    path("me/face", views.FaceView.as_view(), name="face"),
]
