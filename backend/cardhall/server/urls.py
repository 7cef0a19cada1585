from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

from cardhall.server import errors, health, pages

api: list[URLPattern | URLResolver] = [
    path("", include("cardhall.matches.urls")),
    path("", include("cardhall.players.urls")),
    path("", include("cardhall.reviews.urls")),
    path("", include("cardhall.tables.urls")),
    path("", include("cardhall.daily.urls")),
    path("schema", SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation)),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("_allauth/", include("cardhall.accounts.headless")),
    path("admin/", admin.site.urls),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("healthz", health.liveness),
    path("readyz", health.readiness),
    re_path(r"^(?:api|_allauth|static|assets)(?:/|$)", errors.not_found),
    path("t/<str:code>", pages.invitation),
    re_path(r"", pages.spa),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
