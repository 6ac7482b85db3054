hotseat_find_c_library(csv csv.h)
hotseat_find_c_library(zip zip.h)
hotseat_find_c_library(xlsxwriter xlsxwriter.h)
find_package(LibXml2 REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
target_link_libraries(hotseat::zip INTERFACE ZLIB::ZLIB)
target_link_libraries(hotseat::xlsxwriter INTERFACE ZLIB::ZLIB)

hotseat_library(zip SOURCES ziplibrary.cpp PUBLIC Qt6::Core PRIVATE hotseat::zip)
hotseat_module(zip hotseat_zip)
hotseat_library(workbook SOURCES table/workbookwriter.cpp PUBLIC Qt6::Core PRIVATE hotseat::xlsxwriter)
hotseat_module(workbook hotseat_workbook)

hotseat_library(formats
    SOURCES
        atomicwrite.cpp
        bankbuilder.cpp
        bankfile.cpp
        bankwriting.cpp
        codepages.cpp
        datatxt/datatxt.cpp
        datatxt/datatxtdocument.cpp
        datatxt/datatxtparser.cpp
        draftkeys.cpp
        encoding.cpp
        equations/eqfield.cpp
        equations/latexwriting.cpp
        equations/mathml.cpp
        equations/omml.cpp
        fileloader.cpp
        json/bankquestion.cpp
        json/jsonbank.cpp
        json/jsondocument.cpp
        json/otherjson.cpp
        json/triviajson.cpp
        losses.cpp
        markup/document.cpp
        markup/html.cpp
        markup/htmlelement.cpp
        markup/htmlevents.cpp
        markup/markupnode.cpp
        markup/relationships.cpp
        markup/styledquestion.cpp
        markup/styledtext.cpp
        markup/xmlreader.cpp
        markup/ziparchive.cpp
        mediakeeper.cpp
        mediaspool.cpp
        moodle/gift.cpp
        moodle/giftsyntax.cpp
        moodle/giftwriter.cpp
        moodle/moodlegaps.cpp
        moodle/moodleitem.cpp
        moodle/moodlekinds.cpp
        moodle/moodlelabels.cpp
        moodle/moodletext.cpp
        moodle/moodlexml.cpp
        moodle/moodlexmlwriter.cpp
        office/clickquiz.cpp
        office/compoundfile.cpp
        office/docx.cpp
        office/odfstyles.cpp
        office/odt.cpp
        office/pptx.cpp
        office/slidecues.cpp
        office/slideshapes.cpp
        office/wordstyles.cpp
        pdf/pdf.cpp
        pdf/pdflines.cpp
        pdf/pdfrows.cpp
        pdf/poppler.cpp
        pictures.cpp
        place.cpp
        plaintext.cpp
        qti/qti.cpp
        qti/qti1.cpp
        qti/qti2.cpp
        qti/qtiitem.cpp
        questionchecks.cpp
        questiontidying.cpp
        readfailures.cpp
        registry.cpp
        sounds.cpp
        table/answerplan.cpp
        table/cellpictures.cpp
        table/columnguess.cpp
        table/csv.cpp
        table/csvcell.cpp
        table/flagcolumns.cpp
        table/flashcards.cpp
        table/headers.cpp
        table/numberformat.cpp
        table/ods.cpp
        table/optionrows.cpp
        table/packedcells.cpp
        table/pairlist.cpp
        table/rowkinds.cpp
        table/rowlayout.cpp
        table/section.cpp
        table/sectionreader.cpp
        table/sections.cpp
        table/tablefile.cpp
        table/tablereader.cpp
        table/tablewriter.cpp
        table/usualform.cpp
        table/xls.cpp
        table/xlsrecord.cpp
        table/xlsx.cpp
        text/aiken.cpp
        text/answerkey.cpp
        text/answerlines.cpp
        text/answermarks.cpp
        text/asides.cpp
        text/bareoptions.cpp
        text/countedoptions.cpp
        text/documentreader.cpp
        text/gatherer.cpp
        text/inlineoptions.cpp
        text/keyentries.cpp
        text/keymatching.cpp
        text/keytable.cpp
        text/label.cpp
        text/linecuts.cpp
        text/linekinds.cpp
        text/lookahead.cpp
        text/lookalikes.cpp
        text/markdown.cpp
        text/markdownhtml.cpp
        text/namedoptions.cpp
        text/openanswers.cpp
        text/openings.cpp
        text/opentriviaqa.cpp
        text/optionchoice.cpp
        text/optionevidence.cpp
        text/optionruns.cpp
        text/optiontraits.cpp
        text/partedoptions.cpp
        text/promptlines.cpp
        text/questionstarts.cpp
        text/quizline.cpp
        text/recogniser.cpp
        text/stackedlines.cpp
        text/tablecells.cpp
        text/taggedoptions.cpp
        text/textanswers.cpp
        text/textchecks.cpp
        text/textformats.cpp
        text/textreader.cpp
        text/typedformats.cpp
        typedmaths.cpp
        vocabulary.cpp
    PUBLIC hotseat_core
    PRIVATE Qt6::Gui hotseat_workbook hotseat_zip hotseat::csv LibXml2::LibXml2)
