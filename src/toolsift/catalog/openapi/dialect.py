"""One of OpenAPI's schema objects in JSON Schema 2020-12."""

from toolsift.catalog.tool import Schema

_DROPPED = {
    *("nullable", "discriminator", "xml", "externalDocs", "example", "collectionFormat"),
    *("$schema", "$id", "id", "$anchor", "$recursiveRef", "$recursiveAnchor"),
    *("$defs", "definitions"),
}
_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")


def modern(schema: Schema) -> Schema:
    """Its subschemas are converted already."""
    new = {
        key: value
        for key, value in schema.items()
        if key not in _DROPPED
        and not key.startswith("x-")
        and (value is not None or key == "const")
    }
    if new.get("type") == "file":
        new |= {"type": "string", "format": "binary"}
    if isinstance(new.get("type"), str) and new["type"] not in _TYPES:
        del new["type"]
    for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(new.get(exclusive), bool) and new.pop(exclusive) and bound in new:
            new[exclusive] = new.pop(bound)
    if not isinstance(new.get("required", []), list):
        del new["required"]
    if "required" in new:
        new["required"] = list(dict.fromkeys(map(str, new["required"])))
    if not isinstance(new.get("examples", []), list):
        del new["examples"]
    if isinstance(new.get("items"), list):
        new["items"] = {"anyOf": new["items"]}
    # Documents rely on a discriminator to tell overlapping branches apart; a validator can't.
    if "oneOf" in new and "anyOf" not in new:
        new["anyOf"] = new.pop("oneOf")
    for combinator in ("allOf", "anyOf"):
        if new.get(combinator) == []:
            del new[combinator]
    return _or_null(new) if True in (schema.get("nullable"), schema.get("x-nullable")) else new


def for_request(schema: Schema) -> Schema:
    """A read-only property is required in responses only."""
    properties = schema.get("properties")
    if "required" not in schema or not isinstance(properties, dict):
        return schema
    fixed = [name for name, p in properties.items() if isinstance(p, dict) and p.get("readOnly")]
    return schema | {"required": [name for name in schema["required"] if name not in fixed]}


def _or_null(schema: Schema) -> Schema:
    if schema.keys() & {"$ref", "allOf", "anyOf", "const"}:
        notes = {key: schema.pop(key) for key in ("description", "readOnly") if key in schema}
        options = schema["anyOf"] if list(schema) == ["anyOf"] else [schema]
        return notes | {"anyOf": [*options, {"type": "null"}]}
    if isinstance(schema.get("type"), str) and schema["type"] != "null":
        schema["type"] = [schema["type"], "null"]
    if isinstance(schema.get("enum"), list) and None not in schema["enum"]:
        schema["enum"] = [*schema["enum"], None]
    return schema
