hotseat_library(storage
    SOURCES
        banksource.cpp
        builtins.cpp
        halloffame.cpp
        installation.cpp
        lessons/classlist.cpp
        lessons/lessonstore.cpp
        library/backups.cpp
        library/bankexport.cpp
        library/changewriter.cpp
        library/database.cpp
        library/importplan.cpp
        library/library.cpp
        library/questionrows.cpp
        library/records.cpp
        library/schema.cpp
        library/searchindex.cpp
        playerbook.cpp
        rulebook.cpp
        savedgame.cpp
        settings.cpp
        translations.cpp
    PUBLIC hotseat_core hotseat_formats Qt6::Sql
    PRIVATE hotseat_builtins)
