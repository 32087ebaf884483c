"""Adding fields to a named tuple without breaking a program that unpacks it."""

from typing import Any, Self


class Extended(tuple[Any, ...]):
    """To be mixed in before a named tuple. Like `os.stat_result`, it has more than its items.

    A further field is a class attribute with a default, and is given by keyword only. `repr`
    and `_asdict` leave it out while it has that default.
    """

    _fields: tuple[str, ...]

    def __new__(cls, *values: Any, **named: Any) -> Self:
        if not named:
            return super().__new__(cls, *values)
        further = {}
        for name in cls.__annotations__:
            if name in named and (value := named.pop(name)) != getattr(cls, name):
                further[name] = value
        made = super().__new__(cls, *values, **named)
        if further:
            vars(made).update(further)
        return made

    def _replace(self, **changes: Any) -> Self:
        values = list(map(changes.pop, self._fields, self))
        return type(self)(*values, **{**vars(self), **changes})

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True)) | vars(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def __eq__(self, other: object) -> bool:
        same_further = not isinstance(other, Extended) or vars(self) == vars(other)
        return tuple.__eq__(self, other) is True and same_further

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable")
