"""Describes the public surface of whichever `deduce` is installed, and compares two surfaces.

A surface maps each item's path, such as "deduce.hint > depth", to its facts. To record a release:

    RELEASE_ENV/bin/python -I tests/support/surface.py > fixtures/releases/RELEASE.json

Records are never made again, so a fact must keep its name and its meaning.
"""

import inspect
import json
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import typer
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

import deduce
from deduce import cli, web

INSIDE = " > "
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
EXACT_LIMITS = ("pattern", "multipleOf", "uniqueItems")
PRIVATE_ROUTES = "/page/"


def describe():
    items = [*_library(), *_command_line(), *_routes()]
    return {INSIDE.join(path): facts for path, facts in items}


def commands():
    """The root command, with all the others loaded."""
    cli._load_commands("")
    return typer.main.get_command(cli.app)


def _library():
    if isinstance(getattr(deduce, "__version__", None), str):
        yield ("deduce.__version__",), {}
    for module in (deduce, web):
        for name in module.__all__:
            yield from _python_item((f"{module.__name__}.{name}",), getattr(module, name))


def _python_item(path, item):
    if inspect.isclass(item):
        yield from _class(path, item)
    elif inspect.isroutine(item):
        yield path, {"kind": "async function" if inspect.iscoroutinefunction(item) else "function"}
        yield from _parameters(path, item)
    else:
        yield path, {"kind": "attribute"}


def _parameters(path, function):
    for position, parameter in enumerate(_signature(function).values(), 1):
        facts = {"kind": parameter.kind.description, **_choices(parameter.annotation)}
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            facts["position"] = position
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            facts |= _required_or_default(parameter.default is parameter.empty, parameter.default)
        yield (*path, parameter.name), facts


def _signature(function):
    try:
        parameters = inspect.signature(function, eval_str=True).parameters
    except NameError:  # An annotation that is imported only for the type checker.
        parameters = inspect.signature(function).parameters
    return {name: parameter for name, parameter in parameters.items() if name != "self"}


def _required_or_default(required, default):
    if required:
        return {"required": True}
    # An odd value goes by its type's bare name, since its repr may hold a private module's.
    return {"default": to_jsonable_python(default, fallback=lambda odd: type(odd).__name__)}


def _choices(annotation):
    """Nothing where the annotation also allows values that it does not list."""

    def leaves(part):
        origin, arguments = get_origin(part), get_args(part)
        if origin is Annotated:
            return leaves(arguments[0])
        if origin in (None, Literal) or not arguments:
            return [] if part in (NoneType, ...) else [part]
        if origin in (Union, UnionType) or hasattr(origin, "__iter__"):
            return [leaf for argument in arguments for leaf in leaves(argument)]
        return [part]

    parts = leaves(annotation)
    if parts and all(get_origin(part) is Literal for part in parts):
        return {"choices": [choice for part in parts for choice in get_args(part)]}
    return {}


def _class(path, cls):
    public = [getattr(deduce, name) for name in deduce.__all__]
    bases = [
        base.__name__
        for base in cls.__mro__[1:-1]
        if base in public or base is BaseModel or base.__module__ == "builtins"
    ]
    facts = {"kind": "class", "bases": bases}
    if issubclass(cls, BaseModel):
        yield path, facts | {"frozen": cls.model_config.get("frozen", False)}
        yield from _model_fields(path, cls)
    else:
        yield path, facts
        yield from _constructor(path, cls)
    inherited = dir(BaseModel if issubclass(cls, BaseModel) else Exception)
    for name in dir(cls):
        if not name.startswith("_") and name not in inherited:
            member = getattr(cls, name)
            # A cached property passes for a routine, but cannot be called.
            yield from _python_item((*path, f".{name}"), member if callable(member) else None)


def _constructor(path, cls):
    if not inspect.isfunction(cls.__init__):
        return
    parameters = list(_parameters(path, cls.__init__))
    yield from parameters
    if issubclass(cls, Exception):
        error = cls(*["" for _, facts in parameters if "required" in facts and "position" in facts])
        for name in vars(error):
            if not name.startswith("_"):
                yield (*path, f".{name}"), {"kind": "attribute"}


def _model_fields(path, model):
    document = model.model_json_schema(by_alias=False)
    schemas = _Schemas(document.get("$defs", {}))
    (schema,) = schemas.alternatives(document)
    for name, field in model.model_fields.items():
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        facts = _required_or_default(field.is_required(), default)
        yield (*path, name), facts | {"types": schemas.types(schema["properties"][name])}


def _command_line():
    root = commands()
    for flag in root.context_settings.get("help_option_names", ["--help"]):
        yield ("deduce", flag), {}
    yield from _command(("deduce",), root)


def _command(path, command):
    yield path, {"kind": "command"}
    # Typer's own objects for types differ between its versions, so annotations are read instead.
    declared = _signature(command.callback) if command.callback else {}
    arguments = [p.name for p in command.params if p.param_type_name == "argument"]
    for parameter in command.params:
        annotation = declared[parameter.name].annotation
        facts = _required_or_default(parameter.required, parameter.default) | _choices(annotation)
        for settings in (*get_args(annotation), declared[parameter.name].default):
            if isinstance(settings, typer.models.ParameterInfo):
                bounds = {"minimum": settings.min, "maximum": settings.max}
                facts |= {name: bound for name, bound in bounds.items() if bound is not None}
        if parameter.multiple or parameter.nargs == -1:
            facts["repeats"] = True
        if parameter.name in arguments:
            position = arguments.index(parameter.name) + 1
            yield (*path, parameter.name), {"kind": "argument", "position": position, **facts}
            continue
        kind = "switch" if parameter.is_flag else "option"
        for spellings in (parameter.opts, parameter.secondary_opts):
            for flag in spellings:
                yield (*path, flag), {"kind": kind, "spellings": list(spellings), **facts}
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _command((" ".join((*path, name)),), subcommand)


def _routes():
    app = web.create_app()
    api = app.openapi()
    schemas = _Schemas(api["components"]["schemas"])
    # The page and the API's description are not in that description.
    for route in app.routes:
        for method in sorted(getattr(route, "methods", None) or ()):
            if method != "HEAD" and not route.path.startswith(PRIVATE_ROUTES):
                yield (f"{method} {route.path}",), {}
    for address, operations in api["paths"].items():
        for method, operation in operations.items():
            yield from _route((f"{method.upper()} {address}",), operation, schemas)


def _route(path, operation, schemas):
    yield path, {}
    for parameter in operation.get("parameters", ()):
        facts = schemas.input(parameter["schema"], parameter.get("required"))
        yield (*path, f"{parameter['in']} {parameter['name']}"), facts
    if body := operation.get("requestBody"):
        schema = _json_of(body)
        yield (*path, "body"), schemas.input(schema, body.get("required"))
        for names, field, required in schemas.fields(schema):
            yield (*path, "body", *names), schemas.input(field, required)
    for status, response in operation["responses"].items():
        yield (*path, f"response {status}"), {}
        for names, field, _ in schemas.fields(_json_of(response)):
            yield (*path, f"response {status}", *names), schemas.output(field)


def _json_of(message):
    return message.get("content", {}).get("application/json", {}).get("schema", {})


class _Schemas:
    """Reads JSON schemas by their structure, since the names of their parts may be private."""

    def __init__(self, definitions):
        self._definitions = definitions

    def alternatives(self, schema):
        if "$ref" in schema:
            return self.alternatives(self._definitions[schema["$ref"].rpartition("/")[2]])
        if parts := schema.get("anyOf") or schema.get("oneOf"):
            return [found for part in parts for found in self.alternatives(part)]
        return [schema]

    def fields(self, schema, within=()):
        """Each field's names from the top, its schema and whether it is required."""
        for part in self.alternatives(schema):
            if part in within:
                continue
            if "items" in part:
                yield from self.fields(part["items"], within)
            for name, field in part.get("properties", {}).items():
                yield (name,), field, name in part.get("required", ())
                for names, *rest in self.fields(field, (*within, part)):
                    yield (name, *names), *rest

    def types(self, schema):
        """The limits on each JSON type that is allowed."""
        types = {}
        for part in self.alternatives(schema):
            name, limits = part.get("type", "any"), self._limits(part)
            if name in types:
                first = types[name]
                if "choices" in first and "choices" in limits:
                    first["choices"] = limits["choices"] = first["choices"] + limits["choices"]
                limits = {key: limits[key] for key in limits if limits[key] == first.get(key)}
            types[name] = limits
        return types

    def _limits(self, part):
        limits = {
            key: part[key] for key in LOWER_BOUNDS + UPPER_BOUNDS + EXACT_LIMITS if key in part
        }
        if "enum" in part or "const" in part:
            limits["choices"] = part.get("enum") or [part["const"]]
        if part.get("additionalProperties") is False:
            limits["refuses unknown keys"] = True
        if "items" in part:
            limits["items"] = self.types(part["items"])
        for position, item in enumerate(part.get("prefixItems", ()), 1):
            limits[f"item {position}"] = self.types(item)
        return limits

    def input(self, schema, required):
        # OpenAPI leaves out a default of null.
        return _required_or_default(required, schema.get("default")) | {"types": self.types(schema)}

    def output(self, schema):
        types = self.types(schema)
        choices = [choice for limits in types.values() for choice in limits.get("choices", ())]
        return {"gives": sorted(types)} | ({"choices": choices} if choices else {})


def breaks(released, present):
    """A message for each way in which a program written against `released` could now fail."""
    found = []
    for path, facts in released.items():
        if path in present:
            found += [f"{path}: {change}" for change in _changes(facts, present[path])]
        elif _owner(path) in present or not _owner(path):
            found.append(f"{path}: was removed")
    for path, facts in present.items():
        if path not in released and _owner(path) in released and facts.get("required"):
            synonyms = [_owner(path) + INSIDE + flag for flag in facts.get("spellings", ())]
            if not any(synonym in released for synonym in synonyms):
                found.append(f"{path}: is new, and required")
    return found


def _owner(path):
    return path.rpartition(INSIDE)[0]


def _changes(old, new):
    def changed(fact):
        return f"{fact} changed from {json.dumps(old[fact])} to {json.dumps(new.get(fact))}"

    loosened = old.get("kind", "").endswith("-only") and new.get("kind") == "positional or keyword"
    if "kind" in old and old["kind"] != new.get("kind") and not loosened:
        yield changed("kind")
    if new.get("required") and not old.get("required"):
        yield "is now required"
    elif "default" in old and json.dumps(old["default"]) != json.dumps(new.get("default")):
        yield changed("default")
    for fact in ("position", "frozen", "repeats"):
        if old.get(fact) and old[fact] != new.get(fact):
            yield changed(fact)
    for fact in ("bases", "spellings"):
        if lost := [name for name in old.get(fact, ()) if name not in new.get(fact, ())]:
            yield f"{fact} lost {json.dumps(lost)}"
    # An answer, unlike an input, breaks its readers by taking a new type.
    if "gives" in old and not set(new["gives"]) <= set(old["gives"]):
        yield changed("gives")
    yield from _narrowings(old, new)


def _narrowings(old, new):
    for fact, limit in new.items():
        was = old.get(fact)
        if fact == "choices" and was is None:
            if "gives" not in old:
                yield f"choices are now limited to {json.dumps(limit)}"
        elif fact == "choices":
            if lost := [choice for choice in was if choice not in limit]:
                yield f"choices lost {json.dumps(lost)}"
        elif fact == "types" or fact.startswith("item"):
            yield from _lost_types({"any": {}} if was is None else was, limit)
        elif _tighter(fact, was, limit):
            yield f"{fact} tightened from {json.dumps(was)} to {json.dumps(limit)}"


def _tighter(fact, was, limit):
    if fact in LOWER_BOUNDS:
        return was is None or limit > was
    if fact in UPPER_BOUNDS:
        return was is None or limit < was
    return fact in (*EXACT_LIMITS, "refuses unknown keys") and limit != was


def _lost_types(old, new):
    for name, limits in old.items():
        covering = [name, "number", "any"] if name == "integer" else [name, "any"]
        if kept := [new[wider] for wider in covering if wider in new]:
            yield from _narrowings(limits, kept[0])
        else:
            yield f"no longer takes {name}"


if __name__ == "__main__":
    # One item a line, so that a search finds it whole.
    lines = [f"{json.dumps(path)}: {json.dumps(facts)}" for path, facts in describe().items()]
    print("{\n" + ",\n".join(lines) + "\n}")
