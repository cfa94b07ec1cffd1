# Builds the release files and keeps them with the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, other: aarch64-unknown-linux-gnu }
          - { runner: macos-15, other: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.other }}
      - run: .ci/release
      - name: Install the wheel of the tag's version, and judge a file
        run: |
          python3 -m venv "$RUNNER_TEMP/user"
          "$RUNNER_TEMP/user/bin/pip" install --no-index --find-links target/dist "drill-trainer==${GITHUB_REF_NAME#v}"
          "$RUNNER_TEMP/user/bin/drill" check problems/two-sum/reference.py --practice
      - uses: actions/upload-artifact@v5
        with:
          name: drill-${{ matrix.runner }}
          path: target/dist
          if-no-files-found: error
