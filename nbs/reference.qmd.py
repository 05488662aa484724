"""---
title: API reference
description: Every public name, from its signature and its docstring.
---"""

import inspect
import re
from contextlib import suppress
from functools import cached_property
from types import ModuleType

import minimal_repair as mr
from minimal_repair.study.certificate import Certificate


def signature(name, thing):
    """The call, without annotations, and with the comment that explains each argument."""
    parameters = inspect.signature(thing).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    comments = {}
    with suppress(OSError, TypeError):  # a dataclass's constructor has no source
        source = inspect.getsource(thing.__init__ if inspect.isclass(thing) else thing)
        comments = dict(re.findall(r"^ +(\w+): .*,(  # .*)$", source, flags=re.M))
    if not comments:
        return f"{name}{inspect.Signature(bare)}"
    lines = "".join(f"    {each},{comments.get(each.name, '')}\n" for each in bare)
    return f"{name}(\n{lines})"


def show(name, thing, level):
    print(f"{'#' * level} {name} {{#{name.replace('.', '-')}}}\n")
    if callable(thing) and not (inspect.isclass(thing) and issubclass(thing, Exception)):
        print(f"```python\n{signature(name.rpartition('.')[2], thing)}\n```\n")
    # Keep the docstring's lists and sections from turning into headings.
    print(re.sub(r"^(.+)\n-{3,}$", r"**\1**\n", inspect.getdoc(thing) or "", flags=re.M), "\n")
    for member, value in members(thing):
        show(f"{name}.{member}", value, level + 1)


def members(thing):
    if isinstance(thing, ModuleType):
        names = getattr(thing, "__all__", ())
        public = ((name, getattr(thing, name)) for name in names)
        return [(name, value) for name, value in public if callable(value)]
    if not inspect.isclass(thing):
        return []
    found = {}
    for owner in reversed(thing.__mro__):
        if owner.__module__.startswith("minimal_repair"):
            found |= {name: getattr(thing, name, None) for name in vars(owner) if name[0] != "_"}
    kinds = property | cached_property
    return [
        (name, value)
        for name, value in found.items()
        if (inspect.isroutine(value) or isinstance(value, kinds)) and inspect.getdoc(value)
    ]


print("Import the package with `import minimal_repair as mr`.\n")
for public_name in mr.__all__:
    show(public_name, getattr(mr, public_name), level=2)
    if public_name == "RepairStudy":
        show("Certificate", Certificate, level=2)
