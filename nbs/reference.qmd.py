"""---
title: API reference
description: Every public name, from its signature and its docstring.
---"""

import inspect
import re
import textwrap
from contextlib import suppress
from functools import cached_property
from types import ModuleType

import minimal_repair as mr
from minimal_repair.goals.base import Goal
from minimal_repair.models.model import Model
from minimal_repair.study.certificate import Certificate
from minimal_repair.study.minimal_set import MinimalRepair

# Users get these back, and never make them. Each follows the name that returns it.
RETURNED = {"RepairStudy": Certificate, "find_minimal_repair": MinimalRepair}
# Users configure a goal or a model and pass it on. Only the study calls its methods.
ONLY_PASSED = Goal, Model
# An entry that stands for every parameter without one of its own.
THE_REST = "...", "**others"

undescribed = []  # nbs/checks/reference.ipynb holds this empty


def sections(thing):
    """The docstring's text by heading. What comes before any heading is under ""."""
    opening, *rest = re.split(r"^(.+)\n-{3,}$", inspect.getdoc(thing) or "", flags=re.M)
    return {"": opening} | dict(zip(rest[::2], rest[1::2], strict=True))


def entries(section):
    """The names, the type and the description of each entry. One line may hold a whole entry."""
    for head, body in re.findall(r"^(\S.*)((?:\n +.*)*)", section, flags=re.M):
        names, _, kind = head.partition(" : ")
        text = " ".join(body.split())
        yield names.split(", "), *((kind, text) if text else ("", kind))


def ancestors(thing):
    return [each for each in getattr(thing, "__mro__", [thing]) if is_ours(each)]


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith("minimal_repair")


def described(thing):
    """Entries from the docstring, then from the comments on arguments and fields."""
    for each in ancestors(thing):
        yield from entries(sections(each).get("Parameters", ""))
        with suppress(OSError, TypeError):
            source = inspect.getsource(each)
            for above, name, beside in re.findall(
                r"^(?:    # (.*)\n)?    (\w+): .*?(?:  # (.*))?$", source, flags=re.M
            ):
                if text := beside or above:
                    yield [name], "", text


OF_A_STUDY = {each for names, *_ in described(mr.RepairStudy) for each in names}


def parameters(name, thing, owner):
    """An entry for each parameter. A method's may be among its class's Other Parameters."""
    taken = inspect.signature(thing).parameters
    wanted = [each for each in taken if each != "self"]
    takes_more = any(each.kind == each.VAR_KEYWORD for each in taken.values())
    own = list(described(thing))
    named = {each for names, *_ in own for each in names}
    shared = [
        entry
        for each in (ancestors(owner) if inspect.isclass(owner) else [])
        for entry in entries(sections(each).get("Other Parameters", ""))
    ]
    done = set()
    for names, kind, text in own + shared:
        if set(names) & set(THE_REST):
            names = [each for each in wanted if each in names or each in OF_A_STUDY - named]
        names = [each for each in names if each not in done and (takes_more or each in wanted)]
        if names and text:
            done.update(names)
            yield names, kind, text
    missing = [each for each in wanted if taken[each].kind != taken[each].VAR_KEYWORD]
    undescribed.extend(f"{name}({each})" for each in missing if each not in done)


def print_entries(heading, found):
    items = [
        f"- `{'`, `'.join(names)}`{f' ({kind})' * bool(kind)}: {text}" if text else f"- {names[0]}"
        for names, kind, text in found
    ]
    if items:
        print(f"**{heading}**\n", *map(linked, items), "", sep="\n")


def linked(text):
    return text.replace("`RepairStudy`", "[`RepairStudy`](#RepairStudy)")


def print_signature(name, thing):
    taken = inspect.signature(thing).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in taken if each.name != "self"]
    call = f"{name}{inspect.Signature(bare)}"
    print("```python", *textwrap.wrap(call, 80, subsequent_indent="    "), "```\n", sep="\n")


def show(name, thing, level, owner=None, is_called=True):
    print(f"{'#' * level} {name} {{#{name.replace('.', '-')}}}\n")
    is_error = inspect.isclass(thing) and issubclass(thing, Exception)
    is_called = is_called and callable(thing) and not is_error
    text = sections(thing)
    if is_called:
        print_signature(name.rpartition(".")[2], thing)
    if not text[""]:
        undescribed.append(name)
    print(linked(text.pop("")), "\n")
    if bases := [each.__name__ for each in ancestors(thing)[1:] if each in PUBLIC_BASES]:
        print(f"It has the members of [`{bases[0]}`](#strategies-{bases[0]}).\n")
    if is_called:
        print_entries("Parameters", parameters(name, thing, owner))
    for heading, body in text.items():
        if heading == "Examples":
            print(f"**Examples**\n\n```python\n{body.strip()}\n```\n")
        elif heading == "Attributes":
            print_entries(heading, entries(body))
        elif "Parameters" not in heading:
            print(f"**{heading}**\n\n" + re.sub(r"^(\S.*)\n +", r"\1: ", body, flags=re.M) + "\n")
    for member, value in members(thing):
        show(f"{name}.{member}", value, level + 1, thing)


PUBLIC_BASES = mr.strategies.Ranking, mr.strategies.Strategy


def members(thing):
    if isinstance(thing, ModuleType):
        public = ((name, getattr(thing, name)) for name in thing.__all__)
        return [(name, value) for name, value in public if callable(value)]
    if not inspect.isclass(thing) or issubclass(thing, ONLY_PASSED):
        return []
    names = [name for each in reversed(ancestors(thing)) for name in vars(each) if name[0] != "_"]
    elsewhere = {
        name for each in ancestors(thing)[1:] if each in PUBLIC_BASES for name in dir(each)
    }
    listed = {
        name for names, *_ in entries(sections(thing).get("Attributes", "")) for name in names
    }
    found = {name: getattr(thing, name) for name in names if name not in elsewhere | listed}
    return [
        (name, value)
        for name, value in found.items()
        if isinstance(value, property | cached_property)
        or (inspect.isroutine(value) and is_ours(value))
    ]


print("Import the package with `import minimal_repair as mr`.\n")
for public_name in mr.__all__:
    show(public_name, getattr(mr, public_name), level=2)
    if returned := RETURNED.get(public_name):
        show(returned.__name__, returned, level=2, is_called=False)
