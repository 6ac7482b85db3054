hotseat_library(app SOURCES launchoptions.cpp PUBLIC hotseat_play)

add_executable(hotseat WIN32 desktop.cpp main.cpp)
target_link_libraries(hotseat PRIVATE hotseat_app hotseat_ui)
hotseat_configure_target(hotseat widgets)
if(hotseat_modules)
    target_sources(hotseat PRIVATE standins.cpp)
    set_source_files_properties(standins.cpp PROPERTIES
        COMPILE_DEFINITIONS HOTSEAT_MODULES="${hotseat_module_folder}")
    target_link_options(hotseat PRIVATE LINKER:--as-needed)
    list(TRANSFORM hotseat_modules PREPEND hotseat- OUTPUT_VARIABLE modules)
    add_dependencies(hotseat ${modules})
endif()

# Packed relocations are less to read at each launch. An older C library would refuse them.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    include(CheckSourceRuns)
    set(CMAKE_REQUIRED_LINK_OPTIONS LINKER:--fatal-warnings,-z,pack-relative-relocs)
    check_source_runs(CXX "int main() {}" HOTSEAT_PACKS_RELOCATIONS)
    target_link_options(hotseat PRIVATE $<$<BOOL:${HOTSEAT_PACKS_RELOCATIONS}>:LINKER:-z,pack-relative-relocs>)
endif()
