# shellcheck shell=bash
# Builds the page, which is the app for a browser.
# shellcheck source=cmake/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../setup.sh"

page_sources=(imgui libyaml freetype cairo pixman giflib libpng1.6 zlib fmtlib utfcpp nlohmann-json3)

# fetch_sources FOLDER unpacks Debian's sources of the libraries there, and leaves the system's own lists alone.
# Debian 12's Cairo calls functions through pointers of another type, which WebAssembly forbids, so 13's is taken.
fetch_sources() {
  local address suite package
  # shellcheck disable=SC2016 # the placeholders are apt's
  read -r address suite < <(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Origin: Debian' 'Label: Debian') ||
    die "building the page needs Debian's sources of its libraries, and apt knows of none; run apt-get update"
  local apt=(apt-get -qq -o Dir::Etc::sourcelist="$1.new/list" -o Dir::Etc::sourceparts=- -o Dir::Cache="$1.new"
    -o Dir::State::lists="$1.new/lists" -o APT::Sandbox::User=root)
  say "fetching the sources of ${page_sources[*]}"
  rm -rf "$1.new"
  mkdir -p "$1.new/lists/partial"
  suite=${suite%%-*}
  echo "deb-src $address ${suite/bookworm/trixie} main" >"$1.new/list"
  (cd "$1.new" && "${apt[@]}" update && "${apt[@]}" source --download-only "${page_sources[@]}") ||
    die "the sources could not be fetched"
  for package in "${page_sources[@]}"; do
    dpkg-source --no-check --extract "$1.new/${package}_"*.dsc "$1.new/$package" >/dev/null 2>&1 ||
      die "the source of $package could not be unpacked"
  done
  rm -rf "$1.new"/{lists,*.bin,*.tar.*}
  mv "$1.new" "$1"
}

# build_page FOLDER makes FOLDER/heapbeat.html.
build_page() {
  need_conda_package emscripten 4.0.9 emcc
  need_conda_package binaryen 121 wasm-opt
  [[ -d $1/sources ]] || fetch_sources "$1/sources"
  export PATH=$cache/heapbeat-emscripten/bin:$PATH EM_BINARYEN_ROOT=$cache/heapbeat-binaryen
  if ! is_configured "$1"; then
    say "building the page in $1; the first build takes about five minutes"
    configure "$1" -DHEAPBEAT_TESTS=OFF \
      --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
  fi
  compile "$1" page
}

need_page() {
  need_packages dpkg-dev python3-fonttools
  in_folder "$root/build/page" build_page
}
