name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        part: [checks, test, cross-check]
        versions:
          # The oldest that the docs name, and those of the image and of Compose.
          - {python: "3.11", node: "20.19", postgres: "15"}
          - {python: "3.13", node: "24", postgres: "17"}
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.versions.python }}
          cache: pip
          cache-dependency-path: requirements/*.txt
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.versions.node }}
          cache: npm
          cache-dependency-path: frontend/package-lock.json
      - name: Install PostgreSQL ${{ matrix.versions.postgres }}
        if: matrix.part == 'cross-check'
        run: |
          sudo /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y
          sudo apt-get install -y postgresql-${{ matrix.versions.postgres }}
          echo /usr/lib/postgresql/${{ matrix.versions.postgres }}/bin >>"$GITHUB_PATH"
      - run: .ci/run ${{ matrix.part }}
