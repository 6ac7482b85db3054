hotseat_library(app SOURCES launchoptions.cpp PUBLIC hotseat_play)

add_executable(hotseat WIN32 desktop.cpp main.cpp)
target_link_libraries(hotseat PRIVATE hotseat_app hotseat_ui)
hotseat_configure_target(hotseat widgets)
if(TARGET hotseat-audio)
    add_dependencies(hotseat hotseat-audio)
endif()
