from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.generic import RedirectView

from cardhall.server import errors, health, pages
from cardhall.server.reference.views import DocsView, SchemaView

api: list[URLPattern | URLResolver] = [
    path("", include("cardhall.matches.urls")),
    path("", include("cardhall.players.urls")),
    path("", include("cardhall.reviews.urls")),
    path("", include("cardhall.tables.urls")),
    path("", include("cardhall.push.urls")),
    path("", include("cardhall.daily.urls")),
    path("", include("cardhall.circles.urls")),
    path("", include("cardhall.ratings.urls")),
    path("", include("cardhall.accounts.urls")),
    path("schema", SchemaView.as_view(), name="schema"),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("api/docs", DocsView.as_view(), name="docs"),
    path("_allauth/", include("cardhall.accounts.headless")),
    path("admin/", admin.site.urls),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("healthz", health.liveness, name="liveness"),
    path("readyz", health.readiness, name="readiness"),
    re_path(r"^(?:api|_allauth|static|assets)(?:/|$)", errors.not_found),
    path("t/<path:code>", pages.invitation, name="invitation"),
    path("stop-mail/<path:key>", pages.stop_mail, name="stop-mail"),
    re_path(r"", pages.spa, name="spa"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
