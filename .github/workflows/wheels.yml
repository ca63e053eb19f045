name: Wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build and test the wheels
        run: |
          SOURCE_DATE_EPOCH=$(git log -1 --format=%ct) \
            pipx run --spec "cibuildwheel==4.*" cibuildwheel --output-dir wheelhouse
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.runner }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: pipx run build --sdist
      - name: Require that the tag names this version
        if: github.ref_type == 'tag'
        run: test -f "dist/curve25519fast-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v7
        with:
          name: dist-source
          path: dist/*.tar.gz
          if-no-files-found: error

  # cibuildwheel's compilers are not those that .ci/run sees. The checks read machine code, so one
  # kind of host serves every wheel.
  verify:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        built-on: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install the compilers and Coq
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates coq gcc \
            gcc-aarch64-linux-gnu git libc6-dev libc6-dev-arm64-cross libzarith-ocaml-dev make \
            ocaml-findlib python3 python3-venv
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: dist-${{ matrix.built-on }}
          path: wheelhouse
      - run: make verify-wheels WHEELHOUSE=wheelhouse

  # These come from the pinned compiler that .ci/run checks.
  build-macos:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - name: Install the compilers
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates gcc \
            gcc-aarch64-linux-gnu git libc6-dev libc6-dev-arm64-cross make python3 python3-dev \
            python3-venv qemu-user
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: |
          make wheels .venv/constant-time.group
          .venv/bin/python -m constant_time --only macosx wheels/macos/*.whl
      - uses: actions/upload-artifact@v7
        with:
          name: dist-macos
          path: wheels/macos/*.whl
          if-no-files-found: error

  test-macos:
    needs: build-macos
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: dist-macos
          path: wheelhouse
      - run: |
          python3 -m venv .venv
          .venv/bin/pip install "pip>=25.1"
          .venv/bin/pip install --group test wheelhouse/*"_$(uname -m).whl"
          .venv/bin/pytest -m "not slow and not emulated" tests/api/contract tests/api/test_vectors.py \
            tests/api/test_edge_peers.py tests/api/test_edge_signatures.py tests/batch/test_batch_verify.py

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [sdist, verify, test-macos]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write # for trusted publishing and attestations
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          attestations: true
