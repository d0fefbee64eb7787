# shellcheck shell=bash
# A JDK for the Java example, whose foreign-function API came in version 22. tools/setup.sh sources this.

# Prints the `java` of such a JDK, or fails.
find_java() {
  local java version
  for java in "${JAVA_HOME:-}/bin/java" java /usr/lib/jvm/*/bin/java "${root:?}/build/jdk/bin/java"; do
    # Running a source file takes the compiler's module, which a bare runtime lacks.
    version=$("$java" --list-modules 2>/dev/null | sed -n 's/^jdk\.compiler@\([0-9]*\).*/\1/p') || continue
    if ((${version:-0} >= 22)); then
      command -v "$java"
      return 0
    fi
  done
  return 1
}

# It never fails: without a JDK, the example's test is skipped.
set_up_java() {
  local package=openjdk-25-jdk-headless
  if find_java >/dev/null; then return 0; fi
  if apt-get install --simulate "$package" >/dev/null 2>&1; then
    install_packages "$package" || true
  elif command -v micromamba >/dev/null; then
    say "installing conda-forge's openjdk in $root/build/jdk"
    micromamba create --yes --quiet --prefix "$root/build/jdk" --override-channels --channel conda-forge \
      'openjdk>=22' >&2 || true
  fi
  find_java >/dev/null || say "found no JDK 22 or later for the Java example; JAVA_HOME can name one"
}
