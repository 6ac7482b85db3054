find_package(Qt6 REQUIRED COMPONENTS Network)
hotseat_find_c_library(stemmer libstemmer.h)

set(HOTSEAT_PROJECT_URL "" CACHE STRING "The project's web address, which wikis are given when the user sets no contact")

hotseat_library(lookup
    SOURCES
        languagecode.cpp
        reasons.cpp
        requestbudget.cpp
        weblookup.cpp
    PUBLIC hotseat_core
    PRIVATE hotseat_research)

hotseat_library(research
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
        research.cpp
        scorer.cpp
        searchterms.cpp
        splitter.cpp
        weights.cpp
        wikiapi.cpp
        wikiclient.cpp
        wikiresearcher.cpp
        wikitable.cpp
        wikitemplate.cpp
        wikitext.cpp
        words.cpp
    PRIVATE hotseat_lookup Qt6::Network hotseat::stemmer)
target_compile_definitions(hotseat_research PRIVATE HOTSEAT_PROJECT_URL="${HOTSEAT_PROJECT_URL}")
hotseat_module(research hotseat_research)
