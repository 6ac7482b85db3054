add_executable(hotseat-cli
    askcommand.cpp
    backupcommand.cpp
    bankoutput.cpp
    bankscommand.cpp
    cardscommand.cpp
    checkcommand.cpp
    console.cpp
    convertcommand.cpp
    drawingapplication.cpp
    exportcommand.cpp
    handincommand.cpp
    handouts.cpp
    importcommand.cpp
    main.cpp
    readflags.cpp
    resultscommand.cpp
    scancommand.cpp)
target_link_libraries(hotseat-cli PRIVATE hotseat_editing hotseat_teaching)
hotseat_configure_target(hotseat-cli core)
set_target_properties(hotseat-cli PROPERTIES UNITY_BUILD ${HOTSEAT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
