# shellcheck shell=bash
# A new Wine prefix on the virtual screen. Needs lib/trial.sh before it.

install_missing wine wine64 gstreamer1.0-plugins-base # Wine resamples sound with GStreamer.
export WINEPREFIX=${scratch:?}/windows/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
mkdir -p "$WINEPREFIX"
# shellcheck disable=SC2034 # For lib/features.sh.
drive=Z: exe=.exe

# Like Windows, this has no Inter.
install_missing fonts-dejavu-core
export FONTCONFIG_FILE=$scratch/fonts.conf
mkdir "$scratch/fonts"
cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$scratch/fonts"
echo "<fontconfig><dir>$scratch/fonts</dir><cachedir>$scratch</cachedir></fontconfig>" >"$FONTCONFIG_FILE"

# Ends the programs of this prefix only.
stop_wine() {
    wineserver --kill || true
    wineserver --wait
}
trap 'stop_wine; end_trial' EXIT

start_screen
start_speakers
wineboot --init 2>/dev/null
wine winecfg -v win10
