# The one list of what is shipped. A plain `cmake --install` gives the component `program`; each package
# adds its own component to that (see cpack-generators.cmake).

set(app_id org.example.HotSeat)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons/app)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

# Where src/storage/installation.cpp looks for our files.
if(WIN32)
    set(program_folder .)
    set(shared_folder .)
elseif(HOTSEAT_MACOS_BUNDLE)
    set(program_folder hotseat.app/Contents/MacOS)
    set(shared_folder hotseat.app/Contents/Resources)
else()
    set(program_folder ${CMAKE_INSTALL_BINDIR})
    set(shared_folder ${CMAKE_INSTALL_DATADIR}/hotseat)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${shared_folder}/licences RENAME hotseat.txt)
install(FILES ${PROJECT_SOURCE_DIR}/docs/licences.md DESTINATION ${shared_folder}/licences RENAME README.txt)
# Boost and MathJax are built into the program, so every package carries them.
install(FILES ${PROJECT_BINARY_DIR}/mathjax/package/LICENSE DESTINATION ${shared_folder}/licences
    RENAME Apache-2.0.txt)
install(FILES licences/boost.txt licences/mathjax.txt DESTINATION ${shared_folder}/licences)

if(WIN32)
    include(windows/install.cmake)
elseif(HOTSEAT_MACOS_BUNDLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
    include(debian/install.cmake)
    include(tarball/install.cmake)
endif()
install(TARGETS hotseat hotseat-cli RUNTIME DESTINATION ${program_folder} BUNDLE DESTINATION .)
foreach(module IN LISTS hotseat_modules)
    # Any higher up, CPack would take it for a public library and call ldconfig.
    install(TARGETS hotseat-${module} LIBRARY DESTINATION ${hotseat_module_folder})
endforeach()

add_executable(drawicons EXCLUDE_FROM_ALL icons/drawicons.cpp)
target_link_libraries(drawicons PRIVATE hotseat_ui)
hotseat_configure_target(drawicons widgets)
add_custom_target(update-icons COMMAND drawicons ${icons})

set(CPACK_PACKAGE_NAME hotseat)
set(CPACK_PACKAGE_VENDOR "The Hot Seat contributors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/cpack)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cpack-generators.cmake)
set(CPACK_HOTSEAT_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_HOTSEAT_PROCESSOR ${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
