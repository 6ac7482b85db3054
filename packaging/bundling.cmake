# Steps of the component `bundle`, which puts Qt and the other libraries beside the program.
# This runs at install time, so that an ordinary build needs none of these files.

set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")

function(bundle_plugins from to)
    foreach(plugin IN LISTS ARGN)
        cmake_path(GET plugin PARENT_PATH kind)
        file(COPY "${from}/${plugin}" DESTINATION "${to}/${kind}")
    endforeach()
endfunction()

# Copies the copyright file of a Debian source package, and the full texts to which it only refers.
function(bundle_licence file name version to)
    set_property(GLOBAL APPEND PROPERTY bundled_sources "${name} ${version}")
    file(READ "${file}" text)
    file(WRITE "${to}/licences/${name}.txt" "${text}")
    string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" references "${text}")
    list(REMOVE_DUPLICATES references)
    foreach(reference IN LISTS references)
        if(EXISTS ${reference})
            file(REAL_PATH ${reference} reference)
            cmake_path(GET reference FILENAME licence)
            file(COPY_FILE ${reference} "${to}/licences/${licence}.txt")
        endif()
    endforeach()
endfunction()

# The same for installed packages.
function(bundle_debian_licences to)
    execute_process(
        COMMAND dpkg-query --show "--showformat=\${Package} \${source:Package} \${source:Version};" ${ARGN}
        OUTPUT_VARIABLE packages COMMAND_ERROR_IS_FATAL ANY)
    foreach(package IN LISTS packages)
        if(package MATCHES "^(.+) (.+) (.+)$")
            bundle_licence(/usr/share/doc/${CMAKE_MATCH_1}/copyright ${CMAKE_MATCH_2} ${CMAKE_MATCH_3} "${to}")
        endif()
    endforeach()
endfunction()

# Qt's own words, such as Cancel, in each of our languages.
function(bundle_translations from to)
    file(GLOB catalogues "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../translations/*.ts")
    list(TRANSFORM catalogues REPLACE "^.*/hotseat_(.+)\\.ts$" "${from}/qtbase_\\1.qm")
    file(COPY ${catalogues} DESTINATION "${to}/translations")
endfunction()

# The show's typeface in the weights that it uses, and Qt's translations, as Debian ships them.
function(bundle_fonts_and_translations to)
    foreach(weight Regular Medium SemiBold Bold ExtraBold)
        file(COPY /usr/share/fonts/opentype/inter/Inter-${weight}.otf DESTINATION "${to}/fonts")
    endforeach()
    bundle_translations(/usr/share/qt6/translations "${to}")
    bundle_debian_licences("${to}" fonts-inter qt6-translations-l10n)
endfunction()

# Comes last, and says where the source code is of all that has had its licence copied, as the LGPL asks.
function(bundle_source_list to)
    foreach(licence GPL-3 LGPL-2.1 LGPL-3)
        file(COPY_FILE /usr/share/common-licenses/${licence} "${to}/licences/${licence}.txt")
    endforeach()
    get_property(sources GLOBAL PROPERTY bundled_sources)
    list(REMOVE_DUPLICATES sources)
    list(SORT sources)
    list(JOIN sources "\n" sources)
    file(WRITE "${to}/licences/sources.txt"
        "The bundled libraries are built from these Debian source packages, which \"apt-get source\" fetches.\n"
        "README.txt has the LGPL's notice, and says what we change.\n\n${sources}\n")
endfunction()
