hotseat_library(editing
    SOURCES
        bankdocument.cpp
        bankedits.cpp
        bankhealth.cpp
        banklistmodel.cpp
        editorwording.cpp
        importsession.cpp
        libraryeditor.cpp
        paper.cpp
        previewmodels.cpp
        questiontablemodel.cpp
    PUBLIC hotseat_storage
    PRIVATE Qt6::Concurrent Qt6::Gui)
