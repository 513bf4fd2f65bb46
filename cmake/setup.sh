# shellcheck shell=bash
# What ./heapbeat, ./run-tests and .ci/run share: installing packages and building. It writes to stderr only and
# reads no input, because both belong to the program that is started afterwards.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cache=${XDG_CACHE_HOME:-$HOME/.cache}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# Many shells start in conda's base environment, so only one that holds Dear ImGui counts.
conda_prefix=
[[ -z ${CONDA_PREFIX:-} || ! -f $CONDA_PREFIX/include/imgui.h ]] || conda_prefix=$CONDA_PREFIX

# Debian's own GCC and CMake are too old, so those two are the user's to install.
app_packages=(
  ninja-build pkg-config
  libyaml-dev nlohmann-json3-dev libcli11-dev libfmt-dev libutfcpp-dev libboost-context-dev
  libimgui-dev libstb-dev libglfw3-dev libx11-dev python3-glad libgl1 libgl1-mesa-dri libglx-mesa0
  libcairo2-dev libgif-dev libfontconfig-dev libfreetype-dev fonts-inter fonts-jetbrains-mono fonts-droid-fallback
)
test_packages=(
  doctest-dev python3 chromium poppler-utils fonts-inter-variable
  xvfb xauth xdotool xclip x11-xkb-utils x11-utils xfonts-base locales uim-xim uim-pinyin
)

say() { echo "heapbeat: $*" >&2; }

die() {
  say "$@"
  exit 2
}

# Runs a command once no other start is at work on the folder.
locked() {
  local folder=$1
  shift
  (
    flock --nonblock 9 || { say "waiting for another start to finish its set-up" && flock 9; }
    "$@" 9<&-
  ) 9<"$folder" </dev/null >&2
}

missing_packages() {
  local installed package
  installed=$'\n'$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)$'\n'
  for package in "$@"; do
    [[ $installed == *$'\n'"installed $package"$'\n'* ]] || echo "$package"
  done
}

install_missing() {
  local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  local by_hand="as root, run: apt-get update && apt-get install ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "packages are missing and there is no sudo; $by_hand"
    apt=(sudo "${apt[@]}")
  fi
  say "installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${apt[@]}" update || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" || die "the packages did not install; $by_hand"
}

# With conda, or without dpkg, the libraries are the user's to install, and CMake names any that it misses.
need_packages() {
  [[ -z $conda_prefix ]] && command -v dpkg-query >/dev/null || return 0
  [[ -z $(missing_packages "$@") ]] || locked "$root" install_missing "$@"
}

need_app_packages() { need_packages "${app_packages[@]}"; }

# need_test_packages [MORE...]
need_test_packages() { need_packages "${app_packages[@]}" "${test_packages[@]}" "$@"; }

# need_conda_package NAME VERSION PROGRAM gives each package a prefix of its own, so that none pins another's version.
need_conda_package() {
  local prefix=$cache/heapbeat-$1 conda
  [[ ! -x $prefix/bin/$3 ]] || return 0
  conda=$(command -v micromamba || command -v conda) ||
    die "this needs micromamba or conda, to install $1, and neither is on the PATH"
  say "installing $1 $2 into $prefix"
  "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1=$2" ||
    die "$1 did not install"
}

# cached FOLDER VARIABLE
cached() { sed -n "s/^$2:[A-Z]*=//p" "$1/CMakeCache.txt" 2>/dev/null; }

# A cache keeps pointing at the sources and the toolchain that it was made for, even once those have moved or changed.
is_own_cache() {
  [[ $(cached "$1" CMAKE_HOME_DIRECTORY) == "$root" && $(cached "$1" HEAPBEAT_CONDA_PREFIX) == "$conda_prefix" ]]
}

is_configured() { [[ -f $1/build.ninja ]] && is_own_cache "$1"; }

# configure FOLDER [CMAKE_OPTION...]. Each target is one unit, since parsing headers is most of the compile time.
configure() {
  local folder=$1
  shift
  command -v cmake >/dev/null || die "the build needs CMake 4.4 and GCC 16; see docs/install.md"
  is_own_cache "$folder" || rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles" "$folder/build.ninja"
  CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$folder" --log-level=WARNING -DHEAPBEAT_CONDA_PREFIX="$conda_prefix" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "$@" || die "CMake could not configure $folder"
}

# compile FOLDER TARGET... is silent when all is up to date.
compile() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "$jobs" --target "$@" |
    sed --unbuffered '/Re-checking globbed directories/d; /^ninja: no work to do/d' || die "the build failed"
}

# in_folder FOLDER COMMAND [ARGUMENT...] runs COMMAND FOLDER ARGUMENT... with the folder made and locked.
in_folder() {
  mkdir -p "$1"
  locked "$1" "$2" "$1" "${@:3}"
}

# build_app FOLDER
build_app() {
  if ! is_configured "$1"; then
    say "building in $1; the first build takes a few minutes"
    configure "$1" -DHEAPBEAT_TESTS=OFF
  fi
  compile "$1" heapbeat
}

# build_all FOLDER [CMAKE_OPTION...]
build_all() {
  configure "$@" -DHEAPBEAT_TESTS=ON
  compile "$1" all
}

# run_ctest FOLDER [CTEST_OPTION...]
run_ctest() { ctest --output-on-failure --no-tests=error --timeout 900 --parallel "$jobs" --test-dir "$@"; }
