find_package(Qt6 REQUIRED COMPONENTS Network)

hotseat_library(lookup
    SOURCES
        article.cpp
        clues.cpp
        language.cpp
        mentions.cpp
        quotation.cpp
        reasons.cpp
        research.cpp
        researcher.cpp
        scorer.cpp
        searchterms.cpp
        support.cpp
        weblookup.cpp
        wikiapi.cpp
        wikiclient.cpp
        wikitext.cpp
        words.cpp
    PUBLIC hotseat_core
    PRIVATE Qt6::Network)
