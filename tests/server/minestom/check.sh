#!/usr/bin/env bash
# Runs the server's tests, and has Minestom read all that their clients were sent. It needs ./test and Maven.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mvn --quiet --batch-mode org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath \
  "-Dmdep.outputFile=$scratch/classpath"
for tests in ../*.test.js; do
  MOBTICK=$PWD/../../../build/mobtick MOBTICK_CAPTURE=$scratch/packets node --test-reporter=dot "$tests"
done
java --class-path "@$scratch/classpath" SecondReader.java "$scratch/packets"
