find_package(Qt6 REQUIRED COMPONENTS Network)

hotseat_test(scorer LINK hotseat_lookup hotseat_core)
hotseat_test(wikiapi LINK hotseat_lookup)
hotseat_test(weblookup SOURCES fakewiki.cpp LINK hotseat_lookup Qt6::Network)
target_compile_definitions(weblookuptest PRIVATE HOTSEAT_PROJECT_URL="${HOTSEAT_PROJECT_URL}")
