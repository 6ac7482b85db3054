#include "formats/format.h"

#include "formats/datatxt/datatxt.h"
#include "formats/json/jsonformats.h"
#include "formats/moodle/moodleformats.h"
#include "formats/office/officeformats.h"
#include "formats/pdf/pdf.h"
#include "formats/qti/qti.h"
#include "formats/table/flashcards.h"
#include "formats/table/tableformats.h"
#include "formats/text/textformats.h"

namespace hotseat {

QList<Format> allFormats()
{
    // Formats with a sure sign come before those that must be told from the look of their lines.
    return {
        jsonFormat(),         openTriviaDbFormat(), gamesJsonFormat(),
        otherJsonFormat(),    xlsxFormat(),         xlsFormat(),
        pdfFormat(),          odtFormat(),          odsFormat(),
        pptxFormat(),         docxFormat(),         qtiFormat(),
        moodleXmlFormat(),    ankiFormat(),         titledGiftFormat(),
        csvFormat(),          dataTxtFormat(),      aikenFormat(),
        openTriviaQaFormat(), htmlFormat(),         giftFormat(),
        pairsFormat(),        numberedTextFormat(), stackedTextFormat(),
        looseCsvFormat(),     loosePairsFormat(),   unrecognisedTextFormat(),
    };
}

} // namespace hotseat
