"""The second pinned package, for recipes and for the protocol."""

import hashlib
import io
import json
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PRISMARINE = "minecraft-data@3.119.0"
SHA256 = "5cc07ec6ec5e386e48c38c73055e785ab0a1b38694a7e5d9724fa631b2de2c71"
FOLDER = "package/minecraft-data/data/pc/26.1"


@dataclass
class Prismarine:
    archive: tarfile.TarFile

    def read(self, name: str) -> Any:
        file = self.archive.extractfile(f"{FOLDER}/{name}.json")
        return json.load(file) if file else sys.exit(f"{PRISMARINE} has no {name}")


def fetch() -> bytes:
    """npm finds the package, through whatever mirror its user has set up."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PRISMARINE], check=True, cwd=folder, stdout=sys.stderr)
        return next(Path(folder).glob("*.tgz")).read_bytes()


def open_prismarine(copy: Path | None) -> Prismarine:
    packed = copy.read_bytes() if copy else fetch()
    if hashlib.sha256(packed).hexdigest() != SHA256:
        sys.exit(f"the package is not {PRISMARINE}: its checksum differs")
    return Prismarine(tarfile.open(fileobj=io.BytesIO(packed)))
