from functools import cache
from typing import Literal

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.request import Request
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input

RENDERERS = {"yaml": OpenApiYamlRenderer(), "json": OpenApiJsonRenderer()}


class SchemaQuery(Input):
    format: Literal["yaml", "json"] | None = None
    """By default YAML, unless `Accept` asks for JSON."""


@cache
def document(format: str) -> bytes:
    """The document is cached, since generating it takes about a second and the route is public."""
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return bytes(RENDERERS[format].render(schema))


class SchemaView(APIView):
    permission_classes = ()

    @operation(
        "get_schema",
        tag="reference",
        query=SchemaQuery,
        answers={(200, renderer.media_type): OpenApiTypes.OBJECT for renderer in RENDERERS.values()},
        public=True,
    )
    def get(self, request: Request, query: SchemaQuery) -> HttpResponse:
        """This document. Its interactive form is at `/api/docs`."""
        wants_json = "json" in request.headers.get("Accept", "")
        format = query.format or ("json" if wants_json else "yaml")
        return HttpResponse(document(format), content_type=RENDERERS[format].media_type)


class DocsView(SpectacularSwaggerSplitView):
    """Swagger UI, in a page with no inline script or style."""

    authentication_classes = ()
    template_name = "page.html"
    url = "/api/v1/schema?format=json"
