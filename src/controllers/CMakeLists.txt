find_package(Qt6 REQUIRED COMPONENTS Network)
find_package(Threads REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/beast.hpp REQUIRED)
find_path(ZINT_INCLUDE_DIR zint.h REQUIRED)
find_library(ZINT_LIBRARY zint REQUIRED)
hotseat_find_c_library(apriltag apriltag/apriltag.h)
# Only its headers: gamepads/sdllibrary loads it once the window is up.
find_path(SDL2_INCLUDE_DIR SDL_gamecontroller.h PATH_SUFFIXES SDL2 REQUIRED)

hotseat_library(network SOURCES phones/network.cpp PRIVATE Qt6::Network)
hotseat_module(network hotseat_network)

hotseat_library(controllers
    SOURCES
        buttons/buttonanswer.cpp
        buttons/buttonsource.cpp
        buttons/controllerid.cpp
        buttons/keygroups.cpp
        buttons/keyplaces.cpp
        cards/camerasite.cpp
        cards/carddesk.cpp
        cards/cardroll.cpp
        cards/cardscan.cpp
        cards/cardsheets.cpp
        cards/cardsource.cpp
        cards/cardtags.cpp
        cards/photo.cpp
        gamepads/gamepads.cpp
        gamepads/padreader.cpp
        gamepads/sdllibrary.cpp
        phones/doorkeeper.cpp
        phones/homejson.cpp
        phones/homewords.cpp
        phones/invitation.cpp
        phones/localaddresses.cpp
        phones/phonejson.cpp
        phones/phonelinks.cpp
        phones/phonemove.cpp
        phones/phonepage.cpp
        phones/phoneprotocol.cpp
        phones/phonescreens.cpp
        phones/phoneserver.cpp
        phones/phoneview.cpp
        phones/roster.cpp
        phones/webpage.cpp
        phones/webserver.cpp
    PUBLIC hotseat_core Qt6::Gui
    PRIVATE hotseat_builtins hotseat_network Threads::Threads hotseat::apriltag ${ZINT_LIBRARY}
        $<$<PLATFORM_ID:Windows>:ws2_32 mswsock>)
target_include_directories(hotseat_controllers SYSTEM PRIVATE ${BOOST_INCLUDE_DIR} ${SDL2_INCLUDE_DIR} ${ZINT_INCLUDE_DIR})
# libapriltag's headers bring in windows.h and its macros.
set_source_files_properties(cards/cardtags.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Beast's templates make more sections than a Windows object file holds by default.
if(WIN32)
    set_source_files_properties(phones/webserver.cpp PROPERTIES
        COMPILE_OPTIONS $<IF:$<CXX_COMPILER_ID:MSVC>,/bigobj,-Wa$<COMMA>-mbig-obj>)
endif()
