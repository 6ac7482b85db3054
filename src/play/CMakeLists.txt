hotseat_library(play
    SOURCES
        bankloader.cpp
        friends.cpp
        gamedraw.cpp
        gameplan.cpp
        gamerecord.cpp
        gamesession.cpp
        halloffamemodel.cpp
        laddermodel.cpp
        lifelinewriter.cpp
        previewscene.cpp
        rankingmodel.cpp
        readaloud.cpp
        reviewmodel.cpp
        scenewriter.cpp
        sessionhosting.cpp
        sessionlifelines.cpp
        sessionsound.cpp
        webaudience.cpp
        wording.cpp
    PUBLIC hotseat_audio hotseat_controllers hotseat_lookup hotseat_storage
    PRIVATE Qt6::Gui)
