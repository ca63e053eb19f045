name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install what the actions need
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Install the compilers, qemu and Coq, then test, check and prove
        run: .ci/run
