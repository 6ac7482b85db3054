hotseat_library(editing
    SOURCES
        bankdocument.cpp
        bankedits.cpp
        bankhealth.cpp
        banklistmodel.cpp
        edithistory.cpp
        editorwording.cpp
        importsession.cpp
        libraryeditor.cpp
        paper.cpp
        previewmodels.cpp
        questiontablemodel.cpp
        writequeue.cpp
    PUBLIC hotseat_storage hotseat_typeset
    PRIVATE Qt6::Concurrent Qt6::Gui)
