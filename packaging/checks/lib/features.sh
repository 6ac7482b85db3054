# shellcheck shell=bash
# Tries every part of an installed Hot Seat that rests on a library. Needs lib/trial.sh before it.

install_missing imagemagick jq poppler-utils python3-websockets python3-xlwt
files="${scratch:?}/Урок é"
# The same folder, as the programs know it.
there=${drive:-}$files

installed() { ("${launcher[@]}" "$programs/$1${exe:-}" "${@:2}"); }
installed_game() { "${launcher[@]}" "$programs/hotseat${exe:-}" "$@"; }
stored() { installed hotseat-cli "$@" --data-dir "$there/data"; }

# gives JQ_CONDITION COMMAND... The command may report problems, such as a PDF's running heads.
gives() {
    local json
    json=$("${@:2}") || (($? == 1)) || return 1
    [[ $(jq "$1" <<<"$json") == true ]] && return
    echo "$json" >&2
    return 1
}

reads_quiz() {
    gives '.questions[-1] | [.prompt, .options, .answer] ==
        ["Which river flows through Cairo?", ["Niger", "Nile", "Волга"], "B"]' \
        installed hotseat-cli convert "$there/$1" -
}

try_readers() {
    local kind
    installed hotseat-cli convert "$there/quiz.odt" "$there/quiz.xlsx"
    expect "it reads lesson.docx" reads_quiz lesson.docx
    for kind in odt pptx ods xls xlsx qti.zip html; do
        expect "it reads quiz.$kind" reads_quiz "quiz.$kind"
    done
    installed hotseat-cli convert "$there/quiz.odt" "$there/quiz.pdf" --to pdf
    expect "it writes a PDF" prints 'Волга' pdftotext "$files/quiz.pdf" -
}

try_cards() {
    installed hotseat-cli cards "$there/cards.pdf" --count 2
    pdftoppm -r 50 -png "$files/cards.pdf" "$files/card"
    convert "$files/card-1.png" \( "$files/card-2.png" -rotate 95 \) +append "$files/photo.jpg"
    expect "a photo of its printed cards scans" \
        gives '.cards == [{card: 1, option: "A"}, {card: 2, option: "B"}]' \
        installed hotseat-cli scan "$there/photo.jpg"
}

has_lesson() { [[ $(stored banks 2>&1 | jq -c .banks) == '[{"questions":3,"title":"lesson"}]' ]]; }

# As by a double click, because on Linux the window loads its readers' libraries in another way than hotseat-cli.
import_lesson() {
    start_game "Hot Seat" installed_game --offline --data-dir "$there/data" "$there/lesson.docx"
    expect "the window imports a Word file" eventually has_lesson
    [[ -z $1 ]] || screenshot "$1-imported"
    stop_game
    expect "its equation becomes LaTeX" \
        gives '.questions[0].rich.prompt == "What is \\(\\frac{3}{4}\\sqrt{9}\\)?"' stored export lesson -
    stored export lesson - | jq --arg mp3 "$(base64 -w0 tests/fixtures/sounds/stereo.mp3)" \
        --arg ogg "$(base64 -w0 tests/fixtures/sounds/stereo.ogg)" \
        '.questions[1].sound.data = $mp3 | .questions[2].sound.data = $ogg' >"$files/lesson.hotseat"
    echo '{"format": "hotseat-rules", "version": 1, "name": "Lesson", "draw": "blocks", "prizes": "points",
        "ladder": [1, 2, 3], "wrongAnswer": "play-on", "walkAway": false, "lifelines": []}' >"$files/rules.json"
}

# This thread lives only if SDL has loaded and started. Under Wine, only SDL's own has a name.
watches_gamepads() { grep -qsxE 'gamepads|SDL_joystick' "/proc/${game:?}"/task/*/comm && has_loaded SDL2; }

has_results() {
    gives '[.lessons[].pupils[] | [.name, .right, .asked]] | sort == [["Ada", 3, 3], ["Zoë", 2, 3], ["Юра", 1, 3]]' \
        installed hotseat-cli results --data-dir "$there/$1"
}

try_lesson() {
    local port code=246810
    port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    start_game "Hot Seat" installed_game --offline --in-order --no-shuffle --pace instant --data-dir "$there/data" \
        --bank "$there/lesson.hotseat" --rules "$there/rules.json" \
        --play everyone --classroom "127.0.0.1:$port" --join-code $code
    /usr/bin/python3 packaging/checks/lib/lesson.py "$port" $code "${recording:?}" ${1:+"${screenshots:?}/$1"}
    expect "SDL is loaded, and watches for gamepads" watches_gamepads
    expect "the results are the votes" has_results data
}

try_backup() {
    stored backup "$there/all.hotseat-backup" >/dev/null
    installed hotseat-cli restore "$there/all.hotseat-backup" --data-dir "$there/restored" >/dev/null
    expect "a restored backup has the same results" has_results restored
}

# try_features SCREENSHOTS PROGRAMS_FOLDER LAUNCHER... leaves the game running. SCREENSHOTS is their name, or
# empty for none. The launcher replaces the shell with the program that is named after it.
try_features() {
    programs=$2 launcher=("${@:3}")
    mkdir -m 777 "$files"
    /usr/bin/python3 packaging/checks/lib/documents.py "$files"
    try_readers
    try_cards
    import_lesson "$1"
    try_lesson "$1"
    try_backup
}

# One of these follows try_features, by whether the system has Poppler.
expect_pdf_is_read() { expect "it reads a PDF" reads_quiz quiz.pdf; }
expect_pdf_needs_poppler() {
    expect "it says that a PDF needs Poppler" prints 'needs the free Poppler' \
        installed hotseat-cli check "$there/quiz.pdf"
}
