#!/usr/bin/env bash
# Checks the GitHub workflows with actionlint, which it installs if it can.
set -euo pipefail
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"

ACTIONLINT_VERSION=1.7.7
PATH="$TOOLS/go/bin:$PATH"

go_install() { have go && GOBIN="$TOOLS/go/bin" go install "$1"; }

if have actionlint || conda_install actionlint ||
  go_install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION"; then
  actionlint .github/workflows/*.yml
elif [[ ${CI:-} == true ]]; then
  die "install actionlint and run this again"
else
  say "skipped: the workflows are not checked, as actionlint is missing"
fi
