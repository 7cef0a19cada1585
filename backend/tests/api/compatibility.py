"""Finds the changes to an OpenAPI document that could break a client of the older one. Additions are none."""

import re

AT_LEAST, AT_MOST = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def operations(document):
    return {f"{method.upper()} {path}": op for path, ops in document["paths"].items() for method, op in ops.items()}


class Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.compared = old, new, set()

    def breaks(self):
        for name in self.old["components"]["schemas"].keys() - self.new["components"]["schemas"].keys():
            yield f"{name}: the component is gone"
        now = operations(self.new)
        for route, was in operations(self.old).items():
            yield from self.operation(route, was, now[route]) if route in now else [f"{route}: is gone"]

    def operation(self, route, was, now):
        if (was["operationId"], was["tags"][0]) != (now["operationId"], now["tags"][0]):
            yield f"{route}: its id or tag, which generated clients are named after, has changed"
        if any(way not in now.get("security", []) for way in was.get("security", [])):
            yield f"{route}: takes fewer credentials"
        yield from self.schema(f"{route} parameters", parameters(was), parameters(now), sent=True)
        if "requestBody" in was:
            yield from self.content(f"{route} body", was["requestBody"], now.get("requestBody", {}), sent=True)
        elif now.get("requestBody", {}).get("required"):
            yield f"{route}: now needs a body"
        for status, answer in was["responses"].items():
            later = now["responses"].get(status)
            if later is None:
                yield f"{route} {status}: is gone"
                continue
            yield from self.content(f"{route} {status}", answer, later, sent=False)
            for code in codes(answer) - codes(later):
                yield f"{route} {status}: the code {code} is gone"

    def content(self, where, was, now, sent):
        for media_type, content in was.get("content", {}).items():
            if media_type in now.get("content", {}):
                yield from self.schema(where, content["schema"], now["content"][media_type]["schema"], sent)
            else:
                yield f"{where}: {media_type} is gone"

    def schema(self, where, was, now, sent):
        """What a client sends must still be taken. What it is answered must still be there, in the same form."""
        was, now = forms(self.old, was), forms(self.new, now)
        for name, form in was.items():
            if name not in now:
                yield f"{where}: can no longer be {name}"
            elif not name[0].isupper() or (name, sent) not in self.compared:
                self.compared.add((name, sent))
                yield from self.form(name if name[0].isupper() else where, form, now[name], sent)
        is_tagged_union = any(
            "const" in field for form in was.values() for field in form.get("properties", {}).values()
        )
        for name in now.keys() - was.keys():
            if not sent and not (is_tagged_union and name[0].isupper()):
                yield f"{where}: may now be {name}"

    def form(self, where, was, now, sent):
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from self.schema(f"{where}.{name}", field, now["properties"][name], sent)
            else:
                yield f"{where}.{name}: is gone"
        before, after = set(was.get("required", ())), set(now.get("required", ()))
        for name in after - before if sent else (before - after) & now.get("properties", {}).keys():
            yield f"{where}.{name}: is {'now required' if sent else 'no longer always there'}"
        for part in ("items", "additionalProperties", "contentSchema"):
            if isinstance(was.get(part), dict) and isinstance(now.get(part), dict):
                yield from self.schema(f"{where}[]", was[part], now[part], sent)
        if values(now) and values(was) - values(now):
            yield f"{where}: has lost values"
        if was.get("format") != now.get("format"):
            yield f"{where}: its format has changed"
        if sent and is_stricter(was, now):
            yield f"{where}: takes less than it did"


def forms(document, schema, name=None):
    """Each form that a value may take, by its component's name or else its type."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return forms(document, document["components"]["schemas"][name], name)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return {name: form for member in members for name, form in forms(document, member).items()}
    return {name if name and "properties" in schema else schema.get("type", "anything"): schema}


def parameters(operation):
    listed = operation.get("parameters", ())
    return {
        "type": "object",
        "properties": {f"{each['in']}.{each['name']}": each["schema"] for each in listed},
        "required": [f"{each['in']}.{each['name']}" for each in listed if each.get("required")],
    }


def codes(response):
    return set(re.findall(r"^- `(\w+)`", response["description"], re.MULTILINE))


def values(schema):
    return set(schema.get("enum", [schema["const"]] if "const" in schema else []))


def is_stricter(was, now):
    return (
        any(now[bound] > was.get(bound, float("-inf")) for bound in AT_LEAST if bound in now)
        or any(now[bound] < was.get(bound, float("inf")) for bound in AT_MOST if bound in now)
        or now.get("pattern") not in (None, was.get("pattern"))
        or bool(values(now) and not values(was))
    )
