# Builds the single executable for each system. A tag also drafts a release of them, with their checksums.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  build:
    strategy:
      fail-fast: false
      # Bytecode fits only the kind of machine that made it, so each is built on its own.
      matrix:
        include:
          - { target: linux-x64, runner: ubuntu-24.04 }
          - { target: linux-arm64, runner: ubuntu-24.04-arm }
          - { target: macos-x64, runner: macos-15-intel }
          - { target: macos-arm64, runner: macos-15 }
          - { target: windows-x64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: willapply-${{ matrix.target }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # It installs nodejs.org's build.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --include=dev --ignore-scripts --no-audit --no-fund
      - run: npm run build:binary -- --node "$(node -p process.execPath)"
      - name: Check the example with no Node on the PATH
        run: |
          cp -R release "$RUNNER_TEMP/alone"
          cp examples/orders/tfplan "$RUNNER_TEMP/alone"
          cd "$RUNNER_TEMP/alone"
          status=0
          env PATH=/nowhere ./willapply check tfplan >report.txt || status=$?
          test "$status" = 1
          grep -F 'error[name-collision]' report.txt
      - name: Pack it with the licences
        run: |
          mkdir archives
          cd release
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "../archives/$NAME.zip" willapply.exe LICENSES.txt
          else
            tar -czf "../archives/$NAME.tar.gz" willapply LICENSES.txt
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: archives
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum willapply-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes willapply-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
