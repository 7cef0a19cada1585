"""Serves the SPA's page for every path that is not one of the server's routes."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html, format_html_join
from django.views.decorators.csrf import csrf_exempt, ensure_csrf_cookie
from django.views.decorators.http import require_safe

from cardhall.accounts import turn_mail
from cardhall.api.links import hall_url
from cardhall.lib.problems import NotFound, Unavailable
from cardhall.players.permissions import is_private
from cardhall.tables.invitations import invitation_preview


@require_safe
@ensure_csrf_cookie  # A newcomer's first tap then need not wait for it.
def spa(request: HttpRequest) -> HttpResponse:
    return page_with_preview(request, {})


@require_safe
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    page = page_with_preview(request, invitation_preview(request, f"/t/{code}"))
    page["X-Robots-Tag"] = "noindex"
    return page


@csrf_exempt
def stop_mail(request: HttpRequest, key: str) -> HttpResponse:
    """A mail program posts here, with no cookie. A browser gets the page, which then posts."""
    if request.method != "POST":
        return spa(request)
    return HttpResponse() if turn_mail.stop(key) else NotFound().response()


def page_with_preview(request: HttpRequest, own: dict[str, str]) -> HttpResponse:
    """The server writes the link preview's tags, since chat apps run no scripts and need an absolute image URL."""
    try:
        page = (settings.SPA / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        return Unavailable("The web client has not been built. Run `make install`.").response()
    preview = {
        "type": "website",
        "site_name": settings.HALL_NAME,
        "title": settings.HALL_NAME,
        "description": "Classic card games, fairly dealt." + ("" if is_private() else " No account needed."),
        "image": f"{hall_url(request)}/icon-512.png",
    }
    tags = format_html_join("", '<meta property="og:{}" content="{}" />', (preview | own).items())
    tags += format_html('<meta name="csrf-cookie" content="{}" />', settings.CSRF_COOKIE_NAME)
    page = page.replace("<title>Cardhall</title>", format_html("<title>{}</title>", settings.HALL_NAME), 1)
    return HttpResponse(page.replace("</head>", f"{tags}</head>", 1), headers={"Cache-Control": "no-cache"})
