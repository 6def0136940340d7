# A tag such as v0.1.0 builds the packages, attaches them to a release, and deploys the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
        # The npm package and the page are the same everywhere, so one machine builds them.
        include:
          - os: ubuntu-24.04
            web: web
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: choco install make --no-progress
      - if: matrix.web
        uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: matrix.web
        run: rustup target add wasm32-unknown-unknown
      - name: Check that the tag is the version
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: make dist PARTS='programs wheel ${{ matrix.web }}'
      - run: release/check
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: dist
      - if: matrix.web
        run: unzip -q dist/connect4-page-*.zip && mv connect4-page-* _site
      - if: matrix.web
        uses: actions/upload-pages-artifact@v4

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
