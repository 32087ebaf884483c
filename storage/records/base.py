"""What every kind of record has, and must say of itself."""

from abc import abstractmethod
from datetime import datetime
from hashlib import sha256
from typing import Annotated, ClassVar, Self, TypeAlias

from msgspec import Meta, Struct

FORMAT = 4
ID_PATTERN = r"^[0-9a-z]{1,32}\Z"

Id: TypeAlias = Annotated[str, Meta(pattern=ID_PATTERN)]
Snowflake: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9]{1,20}\Z")]
Count: TypeAlias = Annotated[int, Meta(ge=0)]
Moment: TypeAlias = Annotated[datetime, Meta(tz=True)]


def tag(owner: str, other: str) -> str:
    """A short hash by which `owner` recognises `other` without storing their id.

    It survives an erasure, so erasing is no way round a ban or a daily limit.
    """
    return sha256(f"{owner}:{other}".encode()).hexdigest()[:6]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is an error, since ignoring it would drop it at the next write."""


KINDS: dict[str, type["Record"]] = {}


class Record(Value, frozen=True):
    """The unit that a store reads and writes.

    A subclass with a `kind` joins `KINDS`, and cannot be defined without the abstract methods.
    That is how Erase, Download and the clock know of every kind. One that is ever due also needs
    a case in `services.clock.run_due`.
    """

    kind: ClassVar[str]

    id: Id
    format: int = FORMAT
    revision: Count = 0  # how many times it had been saved when it was read

    def __init_subclass__(cls) -> None:
        if "kind" not in vars(cls):
            return
        for name in vars(Record):
            if getattr(getattr(cls, name, None), "__isabstractmethod__", False):
                raise TypeError(f"{cls.__name__} is a kind of record, so it must define {name}")
        KINDS[cls.kind] = cls

    @property
    @abstractmethod
    def due(self) -> datetime | None:
        """When its time runs out, so that the clock must act on it. None for never."""

    @property
    @abstractmethod
    def named(self) -> set[str]:
        """Every person whose id it holds."""

    @abstractmethod
    def without(self, player: str) -> Self | None:
        """What is left once that person erases their data. None deletes it."""

    @abstractmethod
    def exported_to(self, player: str) -> object:
        """What a person whom it names may download of it."""

    @property
    def key(self) -> "Key":
        return type(self), self.id

    @property
    def watched(self) -> bool:
        return self.due is not None


Key: TypeAlias = tuple[type[Record], str]
