# Copies Qt's plugins and every library that a Linux desktop may lack, with their licences.
cmake_policy(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../bundling.cmake)

set(plugins
    imageformats/libqgif.so
    imageformats/libqjpeg.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqoffscreen.so
    platforms/libqwayland-generic.so
    platforms/libqxcb.so
    printsupport/libcupsprintersupport.so
    sqldrivers/libqsqlite.so
    texttospeech/libqtexttospeech_speechd.so
    tls/libqopensslbackend.so
    wayland-decoration-client/libbradient.so
    wayland-shell-integration/libxdg-shell.so)

# Every desktop has these, and they must match its drivers, fonts, services and security updates.
set(from_the_system
    c m dl pthread resolv rt gcc_s stdc\\+\\+ z lzma zstd systemd dbus-1 glib-2.0 gobject-2.0 gio-2.0 gthread-2.0
    X11 X11-xcb xcb wayland-client fontconfig freetype harfbuzz png16 brotlidec
    crypto ssl cups speechd asound drm gbm)
list(JOIN from_the_system | from_the_system)

set(programs "${prefix}/bin/hotseat" "${prefix}/bin/hotseat-cli")
bundle_plugins("${qt_plugins}" "${prefix}/lib/plugins" ${plugins})
list(TRANSFORM plugins PREPEND "${qt_plugins}/")
file(GLOB modules "${prefix}/lib/hotseat/modules/*.so")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} ${sdl} ${modules}
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(${from_the_system})\\.so"
    RESOLVED_DEPENDENCIES_VAR libraries)
# The game loads it by name, so nothing above asks for it.
list(APPEND libraries ${sdl})

set(owned_files ${plugins})
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH ${library} original)
    file(COPY_FILE ${original} "${prefix}/lib/${name}")
    file(READ_ELF ${original} RUNPATH search_path)
    if(search_path)
        execute_process(COMMAND patchelf --remove-rpath "${prefix}/lib/${name}" COMMAND_ERROR_IS_FATAL ANY)
        unset(search_path)
    endif()
    # dpkg knows some libraries under /lib and others under /usr/lib.
    string(REGEX REPLACE "^/usr" "*" pattern ${original})
    list(APPEND owned_files ${pattern})
endforeach()

# An RPATH, unlike a RUNPATH, also serves the libraries and plugins that the program loads.
execute_process(COMMAND patchelf --force-rpath --set-rpath "$ORIGIN/../lib" ${programs} COMMAND_ERROR_IS_FATAL ANY)

execute_process(COMMAND dpkg-query --search ${owned_files} COMMAND cut -d: -f1 COMMAND sort -u
    OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" owners "${owners}")
bundle_debian_licences("${prefix}/share/hotseat" ${owners} libstb-dev)
bundle_fonts_and_translations("${prefix}/share/hotseat")
bundle_source_list("${prefix}/share/hotseat")
