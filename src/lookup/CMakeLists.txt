find_package(Qt6 REQUIRED COMPONENTS Network)
hotseat_find_c_library(stemmer libstemmer.h)

set(HOTSEAT_PROJECT_URL "" CACHE STRING "The project's web address, which wikis are given when the user sets no contact")

hotseat_library(lookup
    SOURCES
        clues.cpp
        findings.cpp
        hits.cpp
        indexer.cpp
        language.cpp
        mentions.cpp
        passagereader.cpp
        quantity.cpp
        quotation.cpp
        reasons.cpp
        requestbudget.cpp
        research.cpp
        researcher.cpp
        scorer.cpp
        searchterms.cpp
        splitter.cpp
        weblookup.cpp
        weights.cpp
        wikiapi.cpp
        wikiclient.cpp
        wikitable.cpp
        wikitemplate.cpp
        wikitext.cpp
        words.cpp
    PUBLIC hotseat_core
    PRIVATE Qt6::Network hotseat::stemmer)
target_compile_definitions(hotseat_lookup PRIVATE HOTSEAT_PROJECT_URL="${HOTSEAT_PROJECT_URL}")
