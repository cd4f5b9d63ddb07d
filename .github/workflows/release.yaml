# A tag such as v0.2.0 makes a draft release with the plugin's archives, its krew manifest and the chart.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: make dist
      - name: Run the archive with nothing else on PATH, and check that it is the tag's version
        run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP"
          plugin=$RUNNER_TEMP/kubectl-coloc
          test "$(env -i "$plugin" version --client)" = "Plugin: ${GITHUB_REF_NAME#v}"
          # This loads TLS, and gets as far as the connection.
          env -i "$plugin" version --server=https://127.0.0.1:1 2>&1 | grep "cannot reach"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*.tar.gz
          if-no-files-found: error

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Describe the archives
        run: make dist ARGS="--manifest-only --url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: helm package deploy/chart --destination dist
      - name: Make the draft
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/*
