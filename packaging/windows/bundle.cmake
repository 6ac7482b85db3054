# Copies Qt's plugins and the DLLs that the programs need from what build-libraries made, with their licences.
cmake_policy(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../bundling.cmake)

set(plugins
    imageformats/qgif.dll
    imageformats/qjpeg.dll
    platforms/qwindows.dll
    sqldrivers/qsqlite.dll
    styles/qwindowsvistastyle.dll
    tls/qschannelbackend.dll)
bundle_plugins("${libraries}/plugins" "${prefix}/plugins" ${plugins})

# The game loads it by name, so no import leads to it.
file(COPY "${libraries}/bin/SDL2.dll" DESTINATION "${prefix}")

# Follows the imports. A DLL that we did not build is a part of Windows.
list(TRANSFORM plugins PREPEND plugins/)
set(unread hotseat.exe hotseat-cli.exe SDL2.dll ${plugins})
while(unread)
    list(POP_FRONT unread file)
    execute_process(COMMAND ${CMAKE_OBJDUMP} -p "${prefix}/${file}" OUTPUT_VARIABLE dump COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "DLL Name: [^\n]+" imports "${dump}")
    list(TRANSFORM imports REPLACE "DLL Name: " "")
    foreach(dll IN LISTS imports)
        if(EXISTS "${libraries}/bin/${dll}" AND NOT EXISTS "${prefix}/${dll}")
            file(COPY "${libraries}/bin/${dll}" DESTINATION "${prefix}")
            list(APPEND unread ${dll})
        endif()
    endforeach()
endwhile()

file(GLOB packages RELATIVE "${libraries}/../sources" "${libraries}/../sources/*")
foreach(package IN LISTS packages)
    set(debian "${libraries}/../sources/${package}/debian")
    file(STRINGS "${debian}/changelog" heading LIMIT_COUNT 1)
    string(REGEX REPLACE "^.+ \\((.+)\\).*" "\\1" version "${heading}")
    bundle_licence("${debian}/copyright" ${package} ${version} "${prefix}")
endforeach()
bundle_debian_licences("${prefix}" libstb-dev gcc-mingw-w64-base mingw-w64-common libz-mingw-w64)
bundle_fonts_and_translations("${prefix}")
bundle_source_list("${prefix}")
