find_package(Qt6 REQUIRED COMPONENTS Network Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)

# Benchmarks come before this line, because they must be optimised like the product.
# Tests are not: it would only double the time that they take to compile.
if(NOT MSVC)
    # GCC takes each source of a unit for a header, where a suite must not hold a file-local type.
    add_compile_options(-O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
hotseat_precompiled_header(core_test HEADERS ${core_headers} LINK Qt6::Core)
hotseat_precompiled_header(widgets_test HEADERS ${widgets_headers} LINK Qt6::Widgets)

# hotseat_tests(NAME [WIDGETS] SUITES ... [SOURCES ...] LINK ...) makes the program NAMEtests.
# Each suite is a test of that name, from SUITEtest.cpp.
function(hotseat_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SUITES;SOURCES;LINK")
    set(target ${name}tests)
    list(TRANSFORM arg_SUITES APPEND test.cpp OUTPUT_VARIABLE sources)
    add_executable(${target} ${sources} ${arg_SOURCES} ${PROJECT_SOURCE_DIR}/tests/support/main.cpp)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HOTSEAT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${target} PRIVATE Qt6::Test ${arg_LINK})
    if(MINGW)
        # Unoptimised, a unit has more sections than a Windows object file holds by default.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    if(arg_WIDGETS)
        hotseat_configure_target(${target} widgets_test)
    else()
        hotseat_configure_target(${target} core_test)
    endif()
    foreach(suite IN LISTS arg_SUITES)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    endforeach()
endfunction()

# Tests plug their virtual joysticks into the same SDL that the game loads.
find_library(SDL2_LIBRARY SDL2 REQUIRED)
add_library(virtual_joysticks INTERFACE)
target_include_directories(virtual_joysticks SYSTEM INTERFACE ${SDL2_INCLUDE_DIR})
target_include_directories(virtual_joysticks INTERFACE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(virtual_joysticks INTERFACE ${SDL2_LIBRARY})

add_subdirectory(core)
add_subdirectory(formats)
add_subdirectory(cli)
add_subdirectory(storage)
add_subdirectory(controllers)
add_subdirectory(lookup)
add_subdirectory(audio)
add_subdirectory(typeset)
add_subdirectory(play)
add_subdirectory(teaching)
add_subdirectory(editing)
add_subdirectory(ui)
add_subdirectory(app)
