from django.urls import path

from cardhall.reviews import views

urlpatterns = [
    path("matches/<uuid:id>/hint", views.HintView.as_view()),
    path("matches/<uuid:id>/review", views.ReviewView.as_view()),
]
