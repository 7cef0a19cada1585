"""Cookies are shared by all ports of a host, so each install gives its cookies unique names.

Django's default names are read too, since `sessionid` may hold a guest's only key. They may belong to another site, so
neither is ever deleted. `csrftoken`, which API clients are told to read, is written only if it is absent or ours.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from cardhall.server.headers import View

USUAL_SESSION, USUAL_CSRF = "sessionid", "csrftoken"


def usual_session_cookie(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        name, key = settings.SESSION_COOKIE_NAME, request.COOKIES.get(USUAL_SESSION)
        if name in request.COOKIES or not key:
            return get_response(request)
        request.COOKIES[name] = key
        response = get_response(request)
        # Django clears `session_key` if it finds no such session, so a key that is still set is ours.
        if name not in response.cookies and request.session.accessed and request.session.session_key == key:
            age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
            response.set_cookie(name, key, age, secure=secure, httponly=True, samesite="Lax")
        return response

    return middleware


def usual_csrf_cookie(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        name, token = settings.CSRF_COOKIE_NAME, request.COOKIES.get(USUAL_CSRF)
        ours = token in (None, request.COOKIES.get(name))
        if token and request.method != "GET" and token == request.META.get(settings.CSRF_HEADER_NAME):
            request.COOKIES[name] = token
        response = get_response(request)
        if ours and (own := response.cookies.get(name)):
            response.cookies[USUAL_CSRF] = own.value
            response.cookies[USUAL_CSRF].update(own)
        return response

    return middleware
