# What a page's script begins with.
set -eE
trap 'echo "failed: $BASH_COMMAND" >&2' ERR
export PATH="$ROOT/tests/manual/shims:$PATH"
unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET SANDTABLE_LANGUAGE

# start GAME [ID]: goes into an empty mod of that game.
start() {
  mkdir "${2:-example}"
  cd "${2:-example}"
  printf 'id: %s\nversion: 0.1.0\nformat: 1\ndepends: {%s: ^1.0}\n' "${2:-example}" "$1" >pack.yaml
}

# shows EXCERPT WHOLE: each line of the excerpt, less its comment, is in the whole, in order.
shows() {
  local rest=$2 line
  while read -r line; do
    line=$(sed -E 's/ +(#|--) .*//; s/^(#|--) .*//' <<<"$line")
    if [[ $rest != *"$line"* ]]; then
      printf 'no `%s` in:\n%s\n' "$line" "${2:0:3000}" >&2
      return 1
    fi
    rest=${rest#*"$line"}
  done <<<"$1"
}

# The pack that a page leaves its reader in has no warning, and passes its tests.
finish() {
  [[ -f pack.yaml ]] || return 0
  shows '"diagnostics": []' "$(sandtable check --json)"
  sandtable test --skip-studies >&2
}
