hotseat_library(teaching UNITS 1
    SOURCES
        agenda.cpp
        attendance.cpp
        classkeeper.cpp
        gradebook/gradebook.cpp
        gradebook/gradebookexport.cpp
        gradebook/gradetables.cpp
        gradebook/marksmodel.cpp
        gradebook/topics.cpp
        homework/handins.cpp
        homework/homework.cpp
        homework/homeworkdata.cpp
        homework/homeworkfile.cpp
        homework/homeworklog.cpp
        homework/homeworktexts.cpp
        homework/resultcode.cpp
        homework/scormpackage.cpp
        hostdesk.cpp
        lessonplans.cpp
        leveladvice.cpp
        presentclass.cpp
        pupilmodel.cpp
        progressgrid.cpp
        reports/figures.cpp
        reports/lessonreport.cpp
        reports/reportexport.cpp
        reports/reportpdf.cpp
        reports/reporttable.cpp
        reports/tablefiles.cpp
        rostermodel.cpp
        seating.cpp
    PUBLIC hotseat_play
    PRIVATE Qt6::Gui hotseat_zip hotseat_workbook)
