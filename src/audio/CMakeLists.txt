hotseat_library(audio
    SOURCES
        guardednarrator.cpp
        mixingdesk.cpp
        narrator.h
        systemaudio.cpp
    PUBLIC Qt6::Core)

# Only the backend links the mixer, and with it the decoders.
hotseat_find_c_library(mpg123 mpg123.h)
find_path(stb_INCLUDE_DIR stb/stb_vorbis.h REQUIRED)
hotseat_library(mixer
    SOURCES
        clips/clip.cpp
        clips/mp3decoder.cpp
        clips/vorbisdecoder.cpp
        clips/wavdecoder.cpp
        mixer.cpp
    PUBLIC Qt6::Core
    PRIVATE hotseat::mpg123)
target_include_directories(hotseat_mixer SYSTEM PRIVATE ${stb_INCLUDE_DIR})
# Its macros have names such as R.
set_source_files_properties(clips/vorbisdecoder.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(backend hotseat_audio)
if(hotseat_modules)
    set(backend hotseat_audiobackend)
    hotseat_library(audiobackend PRIVATE hotseat_audio)
    hotseat_module(audio ${backend})
    target_compile_definitions(hotseat_audio PRIVATE HOTSEAT_MODULES="${hotseat_module_folder}")
endif()
target_sources(${backend} PRIVATE backend/backend.cpp backend/deviceoutput.cpp)

find_package(Qt6Multimedia QUIET HINTS ${Qt6_DIR}/..)
if(Qt6Multimedia_FOUND)
    target_compile_definitions(${backend} PRIVATE HOTSEAT_HAS_MULTIMEDIA)
    target_link_libraries(${backend} PRIVATE Qt6::Multimedia hotseat_mixer hotseat_sounds)
else()
    message(STATUS "No Qt Multimedia: the game will be silent")
endif()

if(WIN32)
    # Qt's own SAPI engine takes the text for XML, and the cross-built Qt does not have it.
    target_sources(${backend} PRIVATE backend/sapispeech.cpp)
    target_link_libraries(${backend} PRIVATE ole32 sapi)
    return()
endif()

target_sources(${backend} PRIVATE backend/qtspeech.cpp)
find_package(Qt6TextToSpeech QUIET HINTS ${Qt6_DIR}/..)
if(Qt6TextToSpeech_FOUND)
    target_compile_definitions(${backend} PRIVATE HOTSEAT_HAS_TEXTTOSPEECH)
    target_link_libraries(${backend} PRIVATE Qt6::TextToSpeech)
else()
    message(STATUS "No Qt TextToSpeech: the game will not read aloud")
endif()
