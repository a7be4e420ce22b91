#!/usr/bin/env bash
# Checks the GitHub workflows with actionlint, which it installs if it can.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"

if have actionlint || conda_install actionlint; then
  actionlint .github/workflows/*.yml
elif [[ ${CI:-} == true ]]; then
  die "install actionlint and run this again"
else
  say "skipped: the workflows are not checked, as actionlint is missing"
fi
