# shellcheck shell=bash
# What the project needs on Debian 12 and Ubuntu 24.04, and how to get it.

# shellcheck disable=SC2034 # Used by the scripts that source this file.
build_packages=(
    g++ cmake ninja-build pkgconf
    qt6-base-dev qt6-base-dev-tools qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libgl-dev
    qt6-qpa-plugins libqt6sql6-sqlite fonts-inter
    libcsv-dev libzip-dev libxlsxwriter-dev zlib1g-dev libzint-dev poppler-utils
    libxml2-dev libmpg123-dev libstb-dev duktape-dev libstemmer-dev libapriltag-dev libsdl2-dev
    # Without the QML headers, CMake does not find Qt TextToSpeech.
    qt6-multimedia-dev qt6-speech-dev qt6-declarative-dev qt6-speech-speechd-plugin
)
# npm fetches MathJax. Many people have it from elsewhere than apt.
command -v npm >/dev/null || build_packages+=(npm)
# Debian 12's default Boost is too old.
if grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
    build_packages+=(libboost1.81-dev)
else
    build_packages+=(libboost-dev)
fi

# Installs those of the named packages that are missing, and asks for no password when none is.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt here, so nothing is installed; docs/building.md lists what the build needs." >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    # Checks run side by side, and apt would refuse the second. Any file that all can open serves as the lock.
    {
        flock 9
        "${as_root[@]}" apt-get update -qq 9<&-
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" 9<&-
    } >&2 9</etc/os-release
}

# Prints "ADDRESS SUITE COMPONENT" for each Debian archive that this machine's apt uses.
debian_archives() {
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' 'Origin: Debian' | sort -u
}
