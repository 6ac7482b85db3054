# What Debian's policy asks for on top of an ordinary installation.

set(only_debian COMPONENT debian EXCLUDE_FROM_ALL)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE our_licence)
file(READ licences/boost.txt boost_licence)
file(READ licences/mathjax.txt mathjax_licence)
string(APPEND mathjax_licence "\nThe Apache License is in /usr/share/common-licenses/Apache-2.0.\n")
file(CONFIGURE OUTPUT copyright CONTENT "@our_licence@\n\n@boost_licence@\n\n@mathjax_licence@" @ONLY)
string(TIMESTAMP changelog_date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(debian/changelog.in changelog @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog
    DESTINATION share/doc/hotseat ${only_debian})
install(CODE [[
    execute_process(COMMAND gzip -9nf doc/hotseat/changelog man/man1/hotseat.1 man/man1/hotseat-cli.1
        WORKING_DIRECTORY "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share" COMMAND_ERROR_IS_FATAL ANY)
]] ${only_debian})
