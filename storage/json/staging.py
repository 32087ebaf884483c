"""Filling a data directory all at once, or emptying it, for a restore or a migration.

New records are written to a store of their own, `import.tmp/`. Renaming that to `import.done/` is
the commit. Its folders are then moved into place, by the next start if this process is killed.
The data directory itself is never renamed, since it may be a mount point.
"""

import shutil
from pathlib import Path

from storage import files
from storage.records import KINDS


class Staging:
    def __init__(self, root: Path) -> None:
        self.draft = root / "import.tmp"
        self.committed = root / "import.done"
        self._root = root

    def commit(self) -> None:
        for name in KINDS:
            (self._root / name).rmdir()  # which fails, rather than lose anything in it
        self.draft.rename(self.committed)
        files.flush_directory(str(self._root))

    def recover(self) -> None:
        """Finish what was committed, and discard what was not."""
        if self.draft.exists():
            shutil.rmtree(self.draft)
        if self.committed.exists():
            files.remove(str(self._root / "watched.json"))  # so that the indexes are built again
            for path in list(self.committed.iterdir()):
                if path.name in KINDS:
                    path.replace(self._root / path.name)
            files.flush_directory(str(self._root))
            shutil.rmtree(self.committed)


def set_aside(paths: list[Path], folder: Path) -> None:
    """Making `folder`, beside them, is the commit. A second call finishes a move cut short."""
    files.make_directory(str(folder))
    files.flush_directory(str(folder.parent))
    for path in paths:
        if path.exists() and not (folder / path.name).exists():
            path.rename(folder / path.name)
    files.flush_directory(str(folder))
    files.flush_directory(str(folder.parent))
