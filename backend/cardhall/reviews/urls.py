from django.urls import path

from cardhall.reviews import views

app_name = "reviews"

urlpatterns = [
    path("matches/<uuid:id>/hint", views.HintView.as_view(), name="hint"),
    path("matches/<uuid:id>/review", views.ReviewView.as_view(), name="review"),
]
