"""The pinned package that the tables are made from."""

import hashlib
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

VERSION = "26.1.2-rv1"
ARTIFACT = f"net.minestom:data:{VERSION}"
SHA256 = "107b0e64ecb852af12de6664416bf478efa4e12efa6afa7cd7781fa8c14a7eb0"

Json = dict[str, Any]


@dataclass
class Package:
    archive: zipfile.ZipFile

    def read(self, name: str) -> Json:
        """The entries of one file by plain name, in id order; files without ids go by name."""
        entries = json.loads(self.archive.read(f"net/minestom/data/{name}.json"))
        ordered = sorted(entries.items(), key=lambda entry: (entry[1].get("id", 0), entry[0]))
        return {plain(key): value for key, value in ordered}

    def numbers(self, registry: str) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.read(registry))}

    def tags(self, registry: str) -> dict[str, set[str]]:
        nested = self.read(f"tags/{registry}")

        def resolve(tag: str) -> set[str]:
            found: set[str] = set()
            for value in nested[tag]["values"]:
                found |= resolve(plain(value[1:])) if value.startswith("#") else {plain(value)}
            return found

        return {tag: resolve(tag) for tag in nested}


def fetch() -> bytes:
    """Maven finds the package, through whatever mirror its user has set up."""
    with tempfile.TemporaryDirectory() as folder:
        goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy"
        options = [f"-Dartifact={ARTIFACT}", f"-DoutputDirectory={folder}"]
        subprocess.run(["mvn", "--batch-mode", "--quiet", goal, *options], check=True, cwd=folder)
        return Path(folder, f"data-{VERSION}.jar").read_bytes()


def plain(name: str) -> str:
    return name.removeprefix("minecraft:")


def open_package(copy: Path | None) -> Package:
    jar = copy.read_bytes() if copy else fetch()
    if hashlib.sha256(jar).hexdigest() != SHA256:
        sys.exit(f"the package is not {ARTIFACT}: its checksum differs")
    return Package(zipfile.ZipFile(io.BytesIO(jar)))


def members(listed: str | list[str], tags: dict[str, set[str]]) -> set[str]:
    """Resolves what the game's files write as one name, a list of names or a #tag."""
    if isinstance(listed, list):
        return {name for part in listed for name in members(part, tags)}
    return tags[plain(listed[1:])] if listed.startswith("#") else {plain(listed)}
