hotseat_test(gamesession LINK hotseat_play)
hotseat_test(gamerecord LINK hotseat_play)
find_package(Qt6 REQUIRED COMPONENTS Network)
hotseat_test(lifelinesession SOURCES ../lookup/fakewiki.cpp LINK hotseat_play Qt6::Network)
