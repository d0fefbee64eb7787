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
JAVA = 25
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


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    """Shows the output only on failure."""
    done = subprocess.run(command, capture_output=True, text=True, env=env)
    if done.returncode:
        raise OSError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


def from_conda_forge(program: str, *packages: str) -> Path:
    prefix = FOLDER / program
    path = prefix / "bin" / program
    if not path.exists():
        if not shutil.which("micromamba"):
            raise FileNotFoundError(f"this needs {packages[0]}, or micromamba to install it")
        channel = ["--override-channels", "--channel=conda-forge"]
        run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, *packages)
    return path


def find_java() -> Path:
    script = 'root=$1; source "$root/tools/setup_java.sh"; find_java'
    found = subprocess.run(
        ["bash", "-c", script, "bash", ROOT], capture_output=True, text=True
    ).stdout.strip()
    if found:
        # Its first line is such as "openjdk 25.0.1 2025-10-21".
        version = subprocess.check_output([found, "--version"], text=True).split()[1]
        if int(version.split(".")[0].split("-")[0]) >= JAVA:
            return Path(found).resolve()
    return from_conda_forge("java", f"openjdk={JAVA}").resolve()


def minestom() -> list[str | Path]:
    java = find_java()
    maven = shutil.which("mvn") or from_conda_forge("mvn", "maven=3.9")
    libraries, classes = FOLDER / "minestom/libraries", FOLDER / "minestom/classes"
    shutil.rmtree(libraries, ignore_errors=True)
    goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
    options = ["--quiet", "--batch-mode", f"--file={HERE / 'pom.xml'}", f"-DoutputDirectory={libraries}"]
    run(maven, *options, goal, env={"JAVA_HOME": str(java.parents[1]), **os.environ})
    class_path = f"--class-path={os.pathsep.join(map(str, [classes, *sorted(libraries.glob('*.jar'))]))}"
    run(java.with_name("javac"), class_path, "-d", classes, HERE / "MinestomRunner.java")
    return [java, *JAVA_OPTIONS, class_path, "MinestomRunner"]


def nucleation() -> list[str | Path]:
    python = FOLDER / "nucleation/bin/python"
    if not python.exists():
        # Its wheels are for Python 3.12 and later.
        recent = sys.version_info >= (3, 12)
        base = sys.executable if recent else from_conda_forge("python", "python=3.12")
        run(base, "-m", "venv", python.parents[1])
    options = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:"]
    run(python, "-m", "pip", "install", *options, f"nucleation=={NUCLEATION}")
    return [python, HERE / "nucleation_runner.py"]


def versions() -> str:
    pinned = ElementTree.parse(HERE / "pom.xml").findtext(".//{*}dependency/{*}version")
    return f"The peers are Minestom {pinned} and Nucleation {NUCLEATION}"
