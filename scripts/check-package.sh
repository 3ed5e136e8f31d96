#!/usr/bin/env bash
# Packs the project, lints the package, and uses it from outside the checkout: from the tarball and from a Git URL.
# An argument names a tarball that is packed already.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$root"

if (($# == 0)); then npm pack --silent --pack-destination "$scratch"; fi
tarball=$(realpath "${1:-$(echo "$scratch"/*.tgz)}")
npx publint --strict "$tarball"
npx attw --profile esm-only --format ascii "$tarball"

use() {
  echo "Installing $1"
  cd "$(mktemp -d "$scratch/user.XXXXXX")"
  echo '{ "type": "module", "private": true }' >package.json
  npm install --silent --prefer-offline --no-audit --no-fund "$1"
  cp "$root/examples/orders/tfplan" .

  local status=0
  node_modules/.bin/willapply check tfplan --format html=apply.html >report.txt || status=$?
  [[ $status == 1 ]]
  grep -q 'error\[name-collision\]' report.txt

  cat >use.ts <<'TS'
import { check, fails, type Report, render } from "willapply";
const report: Report = await check({ paths: ["tfplan"] });
if (!fails(report) || !(await render(report, "sarif")).includes("name-collision")) throw new Error("no finding");
TS
  "$root/node_modules/.bin/tsc" --strict --module nodenext --target es2022 use.ts
  node use.js
}

use "$tarball"
if [[ -e $root/.git ]]; then use "git+file://$root"; fi
