"""Installs the peers under build/peers. Each function returns the command of a peer's runner."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FOLDER = ROOT / "build/peers"

NUCLEATION = "0.12.0"
# The serial collector has the least overhead in CPU time, and the heap is touched before the timing.
JAVA_OPTIONS = [
    "-XX:+UseSerialGC",
    "-XX:+UseCompactObjectHeaders",
    "-XX:+AlwaysPreTouch",
    "-Xms2g",
    "-Xmx2g",
    "-Dminestom.dispatcher-threads=1",
    "-Dslf4j.internal.verbosity=ERROR",
]


def run(*command: str | Path) -> None:
    """Shows the output only on failure."""
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise OSError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


def minestom() -> list[str | Path]:
    libraries, classes = FOLDER / "minestom/libraries", FOLDER / "minestom/classes"
    shutil.rmtree(libraries, ignore_errors=True)
    goal = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies"
    options = ["--quiet", "--batch-mode", f"--file={HERE / 'pom.xml'}", f"-DoutputDirectory={libraries}"]
    run("mvn", *options, goal)
    class_path = f"--class-path={os.pathsep.join(map(str, [classes, *sorted(libraries.glob('*.jar'))]))}"
    run("javac", class_path, "-d", classes, HERE / "MinestomRunner.java")
    return ["java", *JAVA_OPTIONS, class_path, "MinestomRunner"]


def nucleation() -> list[str | Path]:
    python = FOLDER / "nucleation/bin/python"
    if not python.exists():
        run(sys.executable, "-m", "venv", python.parents[1])
    options = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:"]
    run(python, "-m", "pip", "install", *options, f"nucleation=={NUCLEATION}")
    return [python, HERE / "nucleation_runner.py"]


def versions() -> str:
    pinned = ElementTree.parse(HERE / "pom.xml").findtext(".//{*}dependency/{*}version")
    return f"The peers are Minestom {pinned} and Nucleation {NUCLEATION}"
