"""The SPA's page, which draws every address that is not the server's own."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cardhall.problems import Unavailable
from cardhall.tables.previews import preview_tags


@require_safe
def spa(request: HttpRequest) -> HttpResponse:
    try:
        page = (settings.SPA / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        return Unavailable("The web client has not been built. Run `make install`.").response()
    return HttpResponse(page, headers={"Cache-Control": "no-cache"})


@require_safe
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    page = spa(request)
    page.content = page.content.replace(b"</head>", f"{preview_tags(request, code)}</head>".encode(), 1)
    page["X-Robots-Tag"] = "noindex"
    return page
