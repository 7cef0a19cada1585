from django.urls import path

from cardhall.circles import views

app_name = "circles"

urlpatterns = [
    path("circles", views.CirclesView.as_view(), name="circles"),
    path("circles/<uuid:id>", views.CircleView.as_view(), name="circle"),
    path("circles/<uuid:id>/leave", views.LeaveView.as_view(), name="leave"),
    path("circles/<uuid:id>/link", views.RenewView.as_view(), name="link"),
    path("circles/<uuid:id>/members/<uuid:player>", views.MemberView.as_view(), name="member"),
    path("circle-links/<str:code>", views.InvitationView.as_view(), name="invitation"),
    path("circle-links/<str:code>/join", views.JoinView.as_view(), name="join"),
]
