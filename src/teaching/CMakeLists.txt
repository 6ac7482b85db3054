find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(XLSXWRITER_INCLUDE_DIR xlsxwriter.h REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

hotseat_library(teaching
    SOURCES
        classgame.cpp
        classscores.cpp
        lessonlog.cpp
        leveladvice.cpp
        lobby.cpp
        reports/figures.cpp
        reports/reportexport.cpp
        reports/reportpdf.cpp
        reports/reporttable.cpp
        rostermodel.cpp
    PUBLIC hotseat_play
    PRIVATE Qt6::Gui ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY})
target_include_directories(hotseat_teaching SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${XLSXWRITER_INCLUDE_DIR})
