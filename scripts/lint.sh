#!/usr/bin/env bash
# Formatters, linters, the type checker, and warnings as errors under gcc and clang.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=node_modules/.bin:$PATH

node scripts/generate --check
node scripts/layers
if grep -rnE '(->|\.)cached\b' src | grep -v '^src/template/tree/'; then
  echo 'The cache of a node may be stale. Read it through the functions of template/tree/node.h.' >&2
  exit 1
fi
prettier --loglevel warn --check '**/*.{js,ts}' 'lib/**/*.mjs' '!lib/**/generated/*' 'explorer/src/*.{css,html}' --ignore-path .gitignore
eslint --max-warnings 0 .
tsc
tsc -p explorer

find src test/native -name '*.[ch]' -not -path 'src/generated/*' -o -name '*.cc' | xargs clang-format --dry-run -Werror

read -ra warnings <scripts/c-warnings.txt
c=(-std=c11 -Isrc)
cxx=(-std=c++17 -Isrc -DNAPI_VERSION=6 -DNAPI_DISABLE_CPP_EXCEPTIONS
  -isystem node_modules/node-addon-api -isystem node_modules/node-api-headers/include)
wasm=(--target=wasm32-wasi "--sysroot=${WASI_SYSROOT:-/usr}")
each_c_file() { { node scripts/core-sources.js && ls test/native/*.c; } | xargs -P "$(nproc)" -I FILE "$@"; }

# gcc finds some faults only while it optimizes. clang takes the path of processors without SIMD.
each_c_file gcc "${c[@]}" "${warnings[@]}" -O2 -S -o /dev/null FILE
each_c_file clang "${c[@]}" "${warnings[@]}" -DVTC_NO_SIMD -fsyntax-only FILE
for compiler in g++ clang++; do $compiler "${cxx[@]}" "${warnings[@]}" -fsyntax-only src/binding/addon.cc; done
clang "${c[@]}" "${wasm[@]}" "${warnings[@]}" -fsyntax-only src/binding/wasm*.c src/base/escape.c

each_c_file clang-tidy --quiet FILE -- "${c[@]}" -fno-caret-diagnostics
clang-tidy --quiet src/binding/addon.cc -- "${cxx[@]}" -fno-caret-diagnostics
clang-tidy --quiet src/binding/wasm*.c -- "${c[@]}" "${wasm[@]}" -fno-caret-diagnostics
