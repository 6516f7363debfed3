#!/usr/bin/env bash
# Runs src/bin/freeze.rs against the library as it was at a commit.
#
#   freeze.sh COMMIT VERSION          writes tests/data/vVERSION/formats.tsv, and from version 5 rooms.tsv
#   freeze.sh COMMIT VERSION FILE     prints whatever in such a file that commit would misread
set -euo pipefail
commit=$1 version=$2
cd "$(dirname "$0")/../.."

release=$(mktemp -d)
trap 'rm -rf "$release"' EXIT
git archive "$commit" | tar --extract --touch --directory "$release"
rm -rf "$release/tests/formats"
mkdir "$release/tests/formats"
cp -r tests/formats/{Cargo.toml,Cargo.lock,src} "$release/tests/formats"
freeze() {
  cargo run --quiet --manifest-path "$release/tests/formats/Cargo.toml" --bin freeze \
    --no-default-features --features "v$((version < 5 ? version : 5))" -- "$@"
}

if [[ $# -gt 2 ]]; then
  # The JSON gives the right value, so it must not be refused merely for its version.
  sed "s/\"version\":[0-9]*/\"version\":$version/g" "$3" | freeze --read
  exit
fi

# A row that an earlier release wrote alike is not kept again.
for ((earlier = 1; earlier < version; earlier++)); do
  cat "tests/data/v$earlier/formats.tsv"
done >"$release/earlier"
header() {
  printf '%s\t' "$1" json postcard bincode cbor msgpack msgpack_named ron ron_named toml
  echo yaml
}
mkdir -p "tests/data/v$version"
{
  header type
  for ((each = 1; each <= version && each <= 4; each++)); do
    cat "tests/data/v$each/pins.tsv"
  done | freeze | grep --invert-match --line-regexp --fixed-strings --file "$release/earlier"
} >"tests/data/v$version/formats.tsv"
if ((version >= 5)); then
  {
    header talk
    freeze --rooms
  } >"tests/data/v$version/rooms.tsv"
fi
