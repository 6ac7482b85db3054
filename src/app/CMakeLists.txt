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
