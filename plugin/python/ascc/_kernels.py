"""The kernels of a file, and their launches."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from . import _interface
from ._arguments import bind, require, writer_for
from ._compiler import Compiler
from ._numbers import BY_DTYPE, NUMBERS, spell_constant, spell_dtype
from ._runtime import Configuration, Launch, Library, Memory
from ._tensors import find_tensor

__tracebackhide__ = True

MAX_EXTENT = 2**32 - 1


def _count(value: Any, what: str) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{what} of a launch has to be an integer, not {value!r}") from None
    if not 0 <= number <= MAX_EXTENT:
        raise ValueError(f"{what} of a launch cannot be {number}")
    return number


def _extent(value: Any, what: str) -> Sequence[int]:
    counts = [_count(count, what) for count in (value if isinstance(value, (tuple, list)) else [value])]
    if not 1 <= len(counts) <= 3:
        raise ValueError(f"{what} of a launch has one to three dimensions, not {len(counts)}")
    return [*counts, 1, 1][:3]


def _configure(given: object, is_simt: bool) -> Configuration:
    parts = given if isinstance(given, tuple) else (given,)
    if is_simt and len(parts) in (2, 3):
        return Configuration(_extent(parts[0], "the grid"), _extent(parts[1], "the block"),
                             _count(parts[2], "the dynamic UB") if len(parts) == 3 else 0)
    if not is_simt and len(parts) in (1, 2):
        return Configuration((_count(parts[0], "the number of blocks"), 1, 1), (1, 1, 1),
                             _count(parts[1], "the dynamic UB") if len(parts) == 2 else 0)
    form = "grid, block" if is_simt else "blocks"
    raise TypeError(f"this kernel is launched with [{form}] or [{form}, bytes of dynamic UB]")


def _names_of(given: Sequence[str]) -> list[str]:
    return [name or f"parameter {index + 1}" for index, name in enumerate(given)]


class _Overload:
    def __init__(self, library: Library, described: _interface.Kernel) -> None:
        self.entry, self._name, self._size = library.entry_of(described), described["name"], described["bytes"]
        self._names = _names_of([parameter["name"] for parameter in described["parameters"]])
        self._writers = [(writer_for(name, parameter["type"]).write, parameter["offset"])
                         for name, parameter in zip(self._names, described["parameters"])]
        parameters = [f"{parameter['type']['spelling']} {parameter['name']}" for parameter in described["parameters"]]
        self.declaration = f"{self._name}({', '.join(parameters)})".replace("* ", "*")

    def pack(self, values: Sequence[Any], named: Mapping[str, Any]) -> Launch:
        if named or len(values) != len(self._names):
            bound = bind(self._name, self._names, values, named)
            values = [require(self._name, bound, name) for name in self._names]
        launch = Launch(self._size)
        arguments = launch.arguments
        for (write, offset), value in zip(self._writers, values):
            write(value, arguments, offset, launch)
        return launch


class Launcher:
    """A kernel with its configuration. Calling it runs the kernel to its end."""

    def __init__(self, overloads: Sequence[_Overload], configuration: Configuration) -> None:
        self._overloads, self._configuration = overloads, configuration

    def with_tiling_key(self, key: int) -> Launcher:
        """The same launch, in which TILING_KEY_IS(key) holds."""
        if not 0 <= operator.index(key) < 2**63:
            raise ValueError(f"a tiling key cannot be {key}")
        return Launcher(self._overloads, self._configuration._replace(tiling_key=key))

    def _choose(self, values: Sequence[Any], named: Mapping[str, Any]) -> _Overload:
        fitting, objections = [], []
        for overload in self._overloads:
            try:
                overload.pack(values, named)
                fitting.append(overload)
            except (TypeError, ValueError) as error:
                objections.append(f"\n{overload.declaration}: {error}")
        if not fitting:
            raise TypeError("no overload takes these arguments:" + "".join(objections))
        if len(fitting) > 1:
            raise TypeError("these arguments fit " + " and ".join(overload.declaration for overload in fitting))
        return fitting[0]

    def __call__(self, /, *values: Any, **named: Any) -> None:
        overload = self._overloads[0] if len(self._overloads) == 1 else self._choose(values, named)
        overload.pack(values, named).run(overload.entry, self._configuration)


class Kernel:
    """`kernel[blocks](...)` launches it, or `kernel[grid, block](...)` if it is pure SIMT."""

    def __init__(self, library: Library, overloads: Sequence[_interface.Kernel]) -> None:
        self._overloads = [_Overload(library, overload) for overload in overloads]
        self._is_simt = library.interface["isSimt"]

    def __getitem__(self, configuration: object) -> Launcher:
        return Launcher(self._overloads, _configure(configuration, self._is_simt))

    def __call__(self, /, *values: Any, **named: Any) -> None:
        raise TypeError("a launch needs its blocks, as in kernel[8](...)")

    def __repr__(self) -> str:
        return f"<kernel {'; '.join(overload.declaration for overload in self._overloads)}>"


class Template:
    """`template[arguments][blocks](...)` launches an instance, which is compiled when it is first needed.

    `template[blocks](...)` takes the types from the arrays.
    """

    def __init__(self, described: _interface.Template, compile_instance: Callable[[str], Kernel]) -> None:
        self._described, self._compile = described, compile_instance
        self._names = _names_of(described["parameterNames"])
        self._instances: dict[str, Kernel] = {}

    def instance(self, *arguments: object) -> Kernel:
        """An argument is an integer, a bool, a dtype, or any text in C++."""
        texts = [BY_DTYPE.get(text, text) for text in map(spell_constant, arguments)]
        name = f"{self._described['name']}<{', '.join(texts)}>"
        if name not in self._instances:
            self._instances[name] = self._compile(name)
        return self._instances[name]

    def deduce(self, values: Sequence[Any], named: Mapping[str, Any]) -> Kernel:
        kernel = self._described["name"]
        bound = bind(kernel, self._names, values, named)
        types = []
        for parameter in self._described["templateParameters"]:
            number = None
            if parameter["usedBy"] is not None:
                value = require(kernel, bound, name := self._names[parameter["usedBy"]])
                tensor = find_tensor(value, name)
                number = tensor.number if tensor else spell_dtype(getattr(value, "dtype", None))
            if number in NUMBERS:
                types.append(number)
            elif parameter["isRequired"]:
                raise TypeError(f"the arguments of '{kernel}' do not say what '{parameter['name']}' is; "
                                f"give the template's arguments first, as in {kernel}[...][8](...)")
            else:
                break
        return self.instance(*types)

    def __getitem__(self, given: object) -> Subscripted:
        return Subscripted(self, given)

    __call__ = Kernel.__call__

    def __repr__(self) -> str:
        parameters = ", ".join(parameter["name"] for parameter in self._described["templateParameters"])
        return f"<kernel template {self._described['name']}<{parameters}>>"


class Subscripted:
    """A template's first brackets hold its arguments if more brackets follow, and else the configuration."""

    def __init__(self, template: Template, given: object) -> None:
        self._template, self._given = template, given

    def __getitem__(self, configuration: object) -> Launcher:
        arguments = self._given if isinstance(self._given, tuple) else (self._given,)
        return self._template.instance(*arguments)[configuration]

    def __call__(self, /, *values: Any, **named: Any) -> None:
        self._template.deduce(values, named)[self._given](*values, **named)


def _packer_of(name: str, type_: _interface.Type) -> Callable[..., bytes]:
    writer = writer_for(name, type_)

    def pack(*values: Any, **named: Any) -> bytes:
        data = bytearray(type_["bytes"])
        writer.write(bind(name, [field["name"] for field in type_["fields"]], values, named), Memory(data), 0, None)
        return bytes(data)

    return pack


class Module:
    """The kernels of a file as attributes. A struct is a function there, which packs its fields into bytes.

    `module["space::name"]` and `module["name<half, 8>"]` reach what has no simple name.
    """

    def __init__(self, source: Path, flags: Sequence[str]) -> None:
        self._source, self._flags, self._compiler = source, flags, Compiler()
        library = Library(self._compiler, source, flags)
        interface = library.interface
        self._members: dict[str, Any] = {name: _packer_of(name, type_) for name, type_ in interface["structs"].items()}
        self._members.update({each["name"]: Template(each, self._compile_instance) for each in interface["templates"]})
        for name in {kernel["name"] for kernel in interface["kernels"] if "<" not in kernel["name"]}:
            self._members[name] = Kernel(library, [each for each in interface["kernels"] if each["name"] == name])

    def _compile_instance(self, name: str) -> Kernel:
        ending = f'\n\n#line 1 "<python>"\n[[maybe_unused]] constexpr auto *__ascc_instance = &::{name};\n'
        library = Library(self._compiler, self._source, self._flags, ending)
        return Kernel(library, library.interface["kernels"])

    def __getitem__(self, name: str) -> Any:
        if name in self._members:
            return self._members[name]
        stem, _, arguments = name.partition("<")
        if arguments.endswith(">") and isinstance(template := self[stem], Template):
            return template.instance(arguments[:-1])
        found = [known for known in self._members if known.endswith(f"::{name}")]
        if len(found) > 1:
            raise KeyError(f"'{name}' may be {' or '.join(found)}")
        if not found:
            kernels = sorted(known for known, member in self._members.items() if isinstance(member, (Kernel, Template)))
            raise KeyError(f"{self._source.name} has no kernel '{name}'; it has {', '.join(kernels) or 'none'}")
        return self._members[found[0]]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or "_members" not in vars(self):
            raise AttributeError(name)
        try:
            return vars(self).setdefault(name, self[name])
        except KeyError as error:
            raise AttributeError(*error.args) from None

    def __dir__(self) -> list[str]:
        return [name.rpartition("::")[2] for name in self._members]

    def __repr__(self) -> str:
        return f"<kernels of {self._source}>"
