"""The SPA's page, which draws every address that is not the server's own."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cardhall.problems import Unavailable


@require_safe
def spa(request: HttpRequest) -> HttpResponse:
    try:
        page = (settings.SPA / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        return Unavailable("The web client has not been built. Run `make install`.").response()
    return HttpResponse(page, headers={"Cache-Control": "no-cache"})
