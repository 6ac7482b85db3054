# The Debian package's control file. The format demands an address; this one is reserved for examples.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR} <hotseat@example.org>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "quiz show for families and classrooms")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Players climb a ladder of prizes, by turns or all at once, on phones, gamepads,
printed answer cards or one keyboard. Play the built-in questions, write your
own, or import those that you already have, with their maths and pictures. A
class's results go into a gradebook.")

# Libraries are found from the programs; plugins, data, Poppler's tools and SDL, which is not linked, are named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins libqt6sql6-sqlite qt6-translations-l10n fonts-inter
    hicolor-icon-theme shared-mime-info libsdl2-2.0-0 poppler-utils)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-wayland, qt6-speech-speechd-plugin, fonts-dejavu-core")
