#include "formats/text/textformats.h"

#include "formats/plaintext.h"
#include "formats/text/markdown.h"
#include "formats/text/textreader.h"
#include "formats/typedmaths.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

bool isAiken(const Source &source)
{
    static const QRegularExpression ending(uR"((*ANYCRLF)^[B-Z][.)].*+\s++ANSWER: ?[A-Z][ \t]*$)"_s,
                                           QRegularExpression::MultilineOption);
    return ending.match(source.opening().toString()).hasMatch();
}

Result<QByteArray> writeAiken(const Bank &bank)
{
    static const QRegularExpression misleading(uR"(^([A-Z][.)]|ANSWER:|[\x{2060}<{\[#]))"_s);
    QString text;
    for (const Question &question : bank.questions) {
        const QString prompt = onOneLine(withMathsTyped(question.prompt)).trimmed();
        // Aiken has no escapes, so an invisible word joiner keeps "E. coli is…" from being an option.
        if (misleading.match(prompt).hasMatch())
            text += wordJoiner;
        text += prompt + u'\n';
        for (int option = 0; option < question.options.size(); ++option)
            text += optionLetter(option) + u". "_s
                    + onOneLine(withMathsTyped(question.options[option].text)).trimmed() + u'\n';
        text += u"ANSWER: "_s + optionLetter(*question.answer) + u"\n\n"_s;
    }
    return text.toUtf8();
}

} // namespace

Format aikenFormat()
{
    return {u"aiken"_s,
            isAiken,
            [](const Source &source, BankBuilder &builder) { readLines(source, literalLines, builder); },
            writeAiken,
            QCoreApplication::translate("TextFormats", "Moodle Aiken"),
            u"txt"_s,
            beyondPlainWords | Feature::OtherKinds | Feature::Times | Feature::Levels | Feature::Categories
                | Feature::Explanations | Feature::Drafts | Feature::LineBreaks};
}

} // namespace hotseat
