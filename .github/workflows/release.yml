# Builds every package. A tag such as v1.2.0 also drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: scripts/package deb tarball
      - run: packaging/checks/tarball
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*

  windows:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      HOTSEAT_CACHE: /var/cache/hotseat
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            /var/cache/hotseat/windows/built
            /var/cache/hotseat/windows/downloads
            /var/cache/hotseat/windows/prefix
            /var/cache/hotseat/windows/sources/*/debian
          key: windows-${{ hashFiles('packaging/windows/build-libraries', 'packaging/windows/libraries/*') }}
      - run: scripts/package windows
      - run: packaging/checks/windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/*

  flatpak:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: |
          sudo apt-get update
          sudo apt-get install -y flatpak-builder elfutils
          mkdir -p build
          npm pack --pack-destination build mathjax@3.2.2
          flatpak remote-add --user flathub https://dl.flathub.org/repo/flathub.flatpakrepo
          flatpak-builder --user --install-deps-from=flathub --repo=build/repo build/flatpak \
            packaging/flatpak/org.example.HotSeat.json
          flatpak build-bundle build/repo build/hotseat.flatpak org.example.HotSeat
      - uses: actions/upload-artifact@v4
        with:
          name: flatpak
          path: build/hotseat.flatpak

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: |
          brew install ninja pkgconf qt apriltag boost duktape libcsv libzip libxlsxwriter mpg123 sdl2 snowball zint
          curl --fail --create-dirs -o build/include/stb/stb_vorbis.h \
            https://raw.githubusercontent.com/nothings/stb/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55/stb_vorbis.c
          cmake --preset release -DHOTSEAT_MACOS_BUNDLE=ON -DHOTSEAT_WERROR=OFF -DBUILD_TESTING=OFF \
            -Dstb_INCLUDE_DIR="$PWD/build/include"
          cmake --build build --target macos-bundle
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.dmg

  release:
    # The Flatpak and the macOS bundle are untried, so a release does not wait for them.
    if: github.ref_type == 'tag'
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{linux,windows}"
          merge-multiple: true
      - run: |
          sha256sum hotseat* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes hotseat* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
