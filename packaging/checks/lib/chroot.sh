# shellcheck shell=bash
# A clean Debian 12 with an ordinary user, "teacher". Needs root, and lib/trial.sh before it.

# shellcheck source=scripts/lib/cache.sh
source scripts/lib/cache.sh
((EUID == 0)) || fail "a chroot needs root"
: "${scratch:?}"

# enter_chroot USER COMMAND... replaces this shell. Its mounts are private and end with it.
enter_chroot() {
    # shellcheck disable=SC2016 # The inner shell fills these in.
    exec unshare --mount sh -ec '
        mkdir -p "$0$1" && mount --bind "$1" "$0$1"
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        shift && exec chroot "$0" "$@"' "$system" "$scratch" \
        setpriv --reuid "$1" --regid "$1" --init-groups --reset-env \
        env --chdir /home LC_ALL=C.UTF-8 DISPLAY="${DISPLAY:-}" PULSE_SERVER="${PULSE_SERVER:-}" \
        DEBIAN_FRONTEND=noninteractive "${@:2}"
}

as_root() (enter_chroot root "$@")
as_teacher() (enter_chroot teacher "$@")

install_in_chroot() {
    as_root apt-get update -qq
    as_root apt-get install -y -qq --no-install-recommends "$@" >"$scratch/apt.log" 2>&1 ||
        { cat "$scratch/apt.log" >&2 && return 1; }
}

# finds_libraries FOLDER, for each file under it. The folder itself is searched first.
finds_libraries() {
    local libraries
    libraries=$(as_teacher env LD_LIBRARY_PATH="$1" find "$1" -type f -exec ldd {} +) &&
        ! grep 'not found' <<<"$libraries"
}

make_base_system() {
    system=$cache/chroots/base
    [[ -d $system/home/teacher ]] && return
    install_missing debootstrap
    rm -rf --one-file-system "$system"
    mkdir -p "$system"
    unshare --mount debootstrap --variant=minbase bookworm "$system" \
        "$(debian_archives | awk '$2 == "bookworm" { print $1; exit }')" >"$system.log"
    debian_archives | sed 's/^/deb /' >"$system/etc/apt/sources.list"
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/scratch-system"
    printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$system/usr/sbin/policy-rc.d"
    chroot "$system" useradd --create-home teacher
}

# use_chroot NAME goes on with the system of that name, and new_chroot NAME starts it afresh.
use_chroot() {
    make_base_system
    system=$cache/chroots/$1
    [[ -d $system ]] || cp -a "$cache/chroots/base" "$system"
    cp /etc/resolv.conf /etc/hosts "$system/etc"
}

new_chroot() {
    rm -rf --one-file-system "${cache:?}/chroots/$1"
    use_chroot "$1"
}
