"""The headers that Django's own middleware does not set."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

DEFAULT_PORTS = {"http": ":80", "https": ":443"}

View = Callable[[HttpRequest], HttpResponse]

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)
# A worker obeys the policy that came with its own script, so only the offline engine may compile WebAssembly.
ENGINE_SCRIPT = "/assets/worker-"
ENGINE_POLICY = f"{CONTENT_SECURITY_POLICY}; script-src 'self' 'wasm-unsafe-eval'"


def plain_host(get_response: View) -> View:
    """A proxy may add the default port to `Host`. A browser's `Origin` has none, and Django compares the two."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if host := request.META.get("HTTP_HOST"):
            request.META["HTTP_HOST"] = host.removesuffix(DEFAULT_PORTS.get(request.scheme or "", ""))
        return get_response(request)

    return middleware


def security_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_engine = request.path.startswith(ENGINE_SCRIPT)
        response.setdefault("Content-Security-Policy", ENGINE_POLICY if is_engine else CONTENT_SECURITY_POLICY)
        response.setdefault("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
        # Most responses contain somebody's hand. Static files and pages set their own caching.
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware
