# A tag such as v1.2.0 builds the downloads, attaches them to a release, and puts the web site on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The site that links made on the desktop open.
  SANDTABLE_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/

jobs:
  linux-windows-web:
    runs-on: ubuntu-latest
    container: rust:1.96-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends clang-22 llvm-22 wasi-libc gcc-mingw-w64-x86-64-win32
          rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
          cargo xtask dist
      - uses: actions/upload-artifact@v4
        with: { name: dist-linux-windows, path: target/dist }
      - uses: actions/upload-artifact@v4
        with: { name: web, path: target/web }
      - uses: actions/upload-pages-artifact@v3
        with: { path: target/web }

  macos:
    needs: linux-windows-web
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: web, path: target/web }
      - run: |
          rustup update stable
          cargo xtask dist --web target/web
      - uses: actions/upload-artifact@v4
        with: { name: dist-macos, path: target/dist }

  release:
    needs: [linux-windows-web, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: dist-*, path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
