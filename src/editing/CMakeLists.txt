hotseat_library(editing
    SOURCES
        bankdocument.cpp
        bankedits.cpp
        bankhealth.cpp
        banklistmodel.cpp
        editabletext.cpp
        changedquestionsmodel.cpp
        edithistory.cpp
        editorwording.cpp
        formulapalette.cpp
        importsession.cpp
        kindchange.cpp
        libraryeditor.cpp
        paper.cpp
        paperquestion.cpp
        passage.cpp
        previewmodels.cpp
        questionparts.cpp
        questiontablemodel.cpp
        sourcelinemodel.cpp
        writequeue.cpp
    PUBLIC hotseat_storage hotseat_typeset
    PRIVATE Qt6::Concurrent Qt6::Gui)
