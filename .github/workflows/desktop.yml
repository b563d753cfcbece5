# What cannot be checked without Electron's binary: the journeys in a real window, and the installers.
name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts

      - name: Download Electron
        run: node node_modules/electron/install.js

      - name: Give Electron a display, and let it build its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          Xvfb :99 -screen 0 1600x1000x24 >/dev/null 2>&1 &
          echo DISPLAY=:99 >> "$GITHUB_ENV"

      - name: Run every journey in Electron, with saving, recovery and a watched kit file
        run: npm run test:e2e
        env:
          SIEGEWORKS_NEED_ELECTRON: '1'

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failures-${{ matrix.os }}
          path: test-results

      - name: Build the installer
        if: ${{ !cancelled() }}
        run: npm run dist

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: installer-${{ matrix.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.exe
            release/*.dmg
