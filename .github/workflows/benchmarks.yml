name: Benchmarks

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  measure:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: benchmarks/aws-lc/build
      - run: make bench NAME=${{ matrix.runner }}
      - uses: actions/upload-artifact@v7
        with:
          name: run-${{ matrix.runner }}
          path: benchmarks/results/${{ matrix.runner }}.json

  report:
    needs: measure
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: run-*
          merge-multiple: true
          path: runs
      - run: make report RUNS='runs/*.json' REPORT=report
      - name: Publish the tables on the run's page
        run: grep -v '^!' report/README.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: report
          path: report
