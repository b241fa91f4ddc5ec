name: verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # As on a user's machine, a test that needs a missing program is skipped. .ci/run installs them all.
      CI: "false"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
          cache: maven
      - name: The first command
        if: runner.os != 'Windows'
        run: ./judge submit nim-game submissions/examples/nim-game/Solution.java
      - name: The first command, in PowerShell
        if: runner.os == 'Windows'
        shell: pwsh
        run: .\judge submit nim-game submissions/examples/nim-game/Solution.java
      - run: mvn --batch-mode --no-transfer-progress verify
