name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run

  # The README's first command, on the systems that most authors have.
  set-up:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install pixi
        run: curl -fsSL https://pixi.sh/install.sh | bash
      - name: Build the shipped book, and a new one
        run: |
          export PATH="$HOME/.pixi/bin:$PATH"
          pixi run build
          pixi run jorune fmt --check
          pixi run jorune init ../new-book
          pixi run jorune build ../new-book
