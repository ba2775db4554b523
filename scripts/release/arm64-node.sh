#!/usr/bin/env bash
# Unpacks Debian's arm64 Node.js into a folder, with a script `node` there that runs it under qemu-user.
set -euo pipefail
root=$(realpath -m "${1:?usage: arm64-node.sh FOLDER}")
mkdir -p "$root"/apt/{lists,archives}/partial
: >"$root/apt/status"
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
  -o Dir::State="$root/apt" -o Dir::State::status="$root/apt/status" -o Dir::Cache="$root/apt"
  -o Debug::NoLocking=true)
"${apt[@]}" update
"${apt[@]}" install --yes --download-only --no-install-recommends nodejs
for package in "$root"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
cat >"$root/node" <<'SCRIPT'
#!/bin/sh
root=$(dirname "$0")
exec qemu-aarch64 -L "$root" "$root/usr/bin/node" "$@"
SCRIPT
chmod +x "$root/node"
