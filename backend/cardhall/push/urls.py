from django.urls import path

from cardhall.push import views

app_name = "push"

urlpatterns = [
    path("me/push", views.PushView.as_view(), name="push"),
    path("me/push/unsubscribe", views.UnsubscribeView.as_view(), name="unsubscribe"),
    path("matches/<uuid:id>/attention", views.AttentionView.as_view(), name="attention"),
]
