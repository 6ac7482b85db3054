include(${PROJECT_SOURCE_DIR}/scripts/cmake/MathJax.cmake)
hotseat_find_c_library(duktape duktape.h)

# Each comes after those that it uses. script/typeset.js switches them on.
set(extensions ams newcommand bbox boldsymbol braket enclose cancel empheq cases color extpfeil gensymb
    mathtools mhchem textmacros textcomp upgreek)
list(TRANSFORM extensions REPLACE "^(.+)$" "input/tex/extensions/\\1")
set(scripts core adaptors/liteDOM input/tex-base ${extensions} output/svg output/svg/fonts/tex)
list(TRANSFORM scripts REPLACE "^(.+)$" "es5/\\1.js")
hotseat_unpack_mathjax(${PROJECT_BINARY_DIR}/mathjax LICENSE ${scripts})
list(TRANSFORM scripts PREPEND ${PROJECT_BINARY_DIR}/mathjax/package/)

# The program runs them in the order of their names.
set(number 10)
set(entries)
foreach(script IN ITEMS ${CMAKE_CURRENT_SOURCE_DIR}/script/builtins.js ${scripts}
        ${CMAKE_CURRENT_SOURCE_DIR}/script/typeset.js)
    cmake_path(GET script FILENAME name)
    string(APPEND entries "<file alias=\"${number}-${name}\" threshold=\"0\">${script}</file>\n")
    math(EXPR number "${number} + 1")
endforeach()
file(CONFIGURE OUTPUT mathjax.qrc CONTENT "<RCC><qresource prefix=\"/mathjax\">\n${entries}</qresource></RCC>\n")
qt_add_resources(compiled ${CMAKE_CURRENT_BINARY_DIR}/mathjax.qrc)
set_source_files_properties(${compiled} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

hotseat_library(typeset
    SOURCES
        formula.cpp
        lettering.cpp
        mathjax.cpp
        scriptengine.cpp
        svgoutline.cpp
        svgpath.cpp
        textblock.cpp
        textdocument.cpp
        textstyle.cpp
        typesetter.cpp
        typesettext.cpp
        ${compiled}
    PUBLIC hotseat_core Qt6::Gui
    PRIVATE hotseat::duktape)
