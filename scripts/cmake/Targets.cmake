# How every library, program and test of the project is compiled.

add_library(hotseat_options INTERFACE)
target_include_directories(hotseat_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(hotseat_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS HOTSEAT_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(hotseat_options INTERFACE /W3 /utf-8 $<$<BOOL:${HOTSEAT_WERROR}>:/WX>)
else()
    # Designated initialisers that leave the other members at their defaults are intended.
    target_compile_options(hotseat_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
        $<$<BOOL:${HOTSEAT_WERROR}>:-Werror>)
endif()
if(HOTSEAT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_options(hotseat_options INTERFACE ${sanitizers})
    target_link_options(hotseat_options INTERFACE ${sanitizers})
endif()

# Parsing Qt's headers is most of the build's time, so targets share precompiled headers.
function(hotseat_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINK")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch_${name}.cpp CONTENT "")
    add_library(hotseat_pch_${name} OBJECT ${PROJECT_BINARY_DIR}/pch_${name}.cpp)
    target_link_libraries(hotseat_pch_${name} PRIVATE hotseat_options ${arg_LINK})
    target_precompile_headers(hotseat_pch_${name} PRIVATE ${arg_HEADERS})
endfunction()

set(core_headers <QCoreApplication> <QDateTime> <QDebug> <QDir> <QFile> <QHash> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QList> <QLocale> <QObject> <QRegularExpression> <QSet> <QString> <QTimer> <QVariant>
    <algorithm> <chrono> <functional> <memory> <optional> <variant>)
set(widgets_headers ${core_headers}
    <QAbstractItemView> <QApplication> <QComboBox> <QDialog> <QFutureWatcher> <QKeyEvent> <QLabel> <QLayout>
    <QLineEdit> <QPainter> <QPainterPath> <QPushButton> <QVariantAnimation> <QWidget>)
hotseat_precompiled_header(core HEADERS ${core_headers} LINK Qt6::Core)
hotseat_precompiled_header(widgets HEADERS ${widgets_headers} LINK Qt6::Widgets)

# Gives a target the project's options, moc where a file needs it, and a precompiled header.
function(hotseat_configure_target target header)
    target_link_libraries(${target} PRIVATE hotseat_options)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_precompile_headers(${target} REUSE_FROM hotseat_pch_${header})
endfunction()

# hotseat_library(NAME [WIDGETS] [UNITS N] SOURCES ... [FORMS ...] [PUBLIC ...] [PRIVATE ...]) makes hotseat_NAME.
# A unity build makes a unit of each folder or, where those are many and small, N units of the whole library.
# A source's header of the same name is found by moc without being listed. FORMS are relative to forms/.
function(hotseat_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "UNITS" "SOURCES;FORMS;PUBLIC;PRIVATE")
    set(target hotseat_${name})
    set(form_headers)
    if(arg_FORMS)
        list(TRANSFORM arg_FORMS PREPEND ${PROJECT_SOURCE_DIR}/forms/)
        qt_wrap_ui(form_headers ${arg_FORMS})
    endif()
    add_library(${target} STATIC ${arg_SOURCES} ${form_headers})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HOTSEAT_UNITY})
    if(arg_UNITS)
        list(LENGTH arg_SOURCES count)
        math(EXPR each "${count} / ${arg_UNITS} + 1")
        set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE ${each})
    else()
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
        foreach(source IN LISTS arg_SOURCES)
            cmake_path(GET source PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER "${name}/${folder}" group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endif()
    if(arg_FORMS)
        target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    endif()
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_WIDGETS)
        hotseat_configure_target(${target} widgets)
    else()
        hotseat_configure_target(${target} core)
    endif()
endfunction()

# On Linux the game loads these on first use: see docs/architecture.md.
set(hotseat_module_folder lib/hotseat/modules)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(hotseat_modules audio network research workbook zip)
endif()

# Makes the module hotseat-NAME, where there are modules, from all of a static library.
function(hotseat_module name library)
    if(name IN_LIST hotseat_modules)
        add_library(hotseat-${name} MODULE $<TARGET_OBJECTS:${library}>)
        target_link_libraries(hotseat-${name} PRIVATE ${library} hotseat_options)
        target_link_options(hotseat-${name} PRIVATE LINKER:--as-needed)
        set_target_properties(hotseat-${name} PROPERTIES PREFIX "" LINKER_LANGUAGE CXX
            LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${hotseat_module_folder})
    endif()
endfunction()

# Makes hotseat::NAME. It is found by name, as most have no CMake package, and libzip's on Debian needs its tools.
function(hotseat_find_c_library name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    add_library(hotseat::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(hotseat::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
