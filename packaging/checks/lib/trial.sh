# shellcheck shell=bash
# What every trial of a package needs: a scratch folder, a virtual screen and speakers, and a game played with real keys.

# shellcheck source=scripts/lib/packages.sh
source scripts/lib/packages.sh

scratch=$(mktemp -d)
chmod 1777 "$scratch"
screenshots=$PWD/build/screenshots
version=$(sed -n 's/^project(HotSeat VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
started=()
export LC_ALL=C.UTF-8
unset QT_QPA_PLATFORM WAYLAND_DISPLAY

end_trial() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf --one-file-system "$scratch"
}
trap end_trial EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect CLAIM COMMAND...
expect() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}

# prints TEXT COMMAND...
prints() { [[ $("${@:2}" 2>&1) == *"$1"* ]]; }

# eventually COMMAND... repeats the command until it succeeds, for two minutes at most.
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.2
    done
}

# Prints the path of the built package whose name ends as given.
built_package() {
    compgen -G "$PWD/build/packages/hotseat?$version*$1" || fail "there is no *$1; run scripts/package first"
}

start_screen() {
    install_missing xvfb xdotool
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    started+=($!)
    eventually test -s "$scratch/display" || fail "Xvfb did not start"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    xdotool mousemove 1279 799 # In the middle, it would choose a button.
}

# A sound server of our own. What is played goes to the file $recording, as 16-bit stereo.
start_speakers() {
    install_missing pulseaudio
    recording=$scratch/sound.raw
    export PULSE_SERVER=unix:$scratch/pulse.socket
    HOME=$scratch XDG_RUNTIME_DIR=$scratch/pulse XDG_CONFIG_HOME=$scratch DBUS_SESSION_BUS_ADDRESS=disabled: \
        pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm \
        --realtime=no --high-priority=no --log-target="file:$scratch/pulse.log" \
        -L "module-pipe-sink file=$scratch/speakers format=s16le rate=22050 channels=2 use_system_clock_for_timing=1" \
        -L "module-native-protocol-unix socket=$scratch/pulse.socket auth-anonymous=1" &
    started+=($!)
    eventually test -S "$scratch/pulse.socket" || fail "PulseAudio did not start"
    cat "$scratch/speakers" >"$recording" &
    started+=($!)
}

screenshot() {
    install_missing imagemagick
    mkdir -p "$screenshots"
    sleep 3 # Nothing tells us when the window has been painted.
    import -window root "$screenshots/$1.png"
}

# Gives the keyboard to the window with this title or class.
focus() {
    local window
    window=$(xdotool search --onlyvisible --name --class "$1" 2>/dev/null | tail -1) &&
        xdotool windowfocus "$window" 2>/dev/null
}

# Prints a data.txt of fifteen questions in Russian and English, to which the answer is always C.
print_bank() {
    local number
    for number in {1..15}; do
        printf -- '-----\n#%04d Вопрос %d: which is the third?\n-----\n' "$number" "$number"
        printf '*One\n*Два\n*Три\n*Four\n\nAnswer: Три\n\n'
    done
}
print_bank >"$scratch/bank.txt"

player="Zoë Жукова"
# shellcheck disable=SC2034 # Used by the scripts that source this file.
game_flags=(--offline --in-order --no-shuffle --pace instant --player "$player")

# A stray Enter only gives a hint, so the keys need not keep in step with the game.
answer_until_won() {
    grep -qsxF "1000000 $player" "$1/hof-classic.txt" && return
    kill -0 "$game" 2>/dev/null || fail "the game has ended by itself"
    xdotool key --delay 40 c Return Return
    return 1
}

# start_game WINDOW_TITLE COMMAND...
start_game() {
    "${@:2}" &
    game=$!
    started+=("$game")
    eventually focus "$1" || fail "no window \"$1\" has opened"
}

# win_game DATA_FOLDER
win_game() {
    expect "a game played with real keys wins the top prize" eventually answer_until_won "$1"
}

# has_loaded PATTERN, of a library's path in the running game.
has_loaded() { grep -q "$1" "/proc/$game/maps"; }

stop_game() {
    kill "$game"
    wait "$game" || true
}
