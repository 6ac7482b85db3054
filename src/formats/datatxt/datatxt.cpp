#include "formats/datatxt/datatxt.h"

#include "core/level.h"
#include "formats/plaintext.h"
#include "formats/typedmaths.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

bool recognises(const Source &source)
{
    return looksLikeDataTxt(source.opening());
}

void read(const Source &source, BankBuilder &builder)
{
    // Its answers are spelt out, so they cannot all have been read as one wrong letter.
    builder.expectAnswersInOnePlace();
    parseDataTxt(source.text, builder);
    QList<Question> &questions = builder.bank().questions;
    for (qsizetype index = 0; index < questions.size(); ++index)
        questions[index].level = level::atPosition(index, questions.size());
}

Result<QByteArray> write(const Bank &bank)
{
    int lastNumber = highestNumber(bank.questions);
    QByteArray bytes;
    for (Question &question : sortedByLevel(bank.questions)) {
        if (!question.number)
            question.number = ++lastNumber;
        bytes += dataTxtEntry(question, {}).toUtf8() + "\n\n";
    }
    return bytes;
}

/// Whether an option or an answer without its star or label could be taken for something else.
bool needsPrefix(const QString &text)
{
    return text.isEmpty() || u"*#-"_s.contains(text.front())
           || text.startsWith(u"answer", Qt::CaseInsensitive);
}

} // namespace

Format dataTxtFormat()
{
    return {u"data-txt"_s,
            recognises,
            read,
            write,
            QCoreApplication::translate("DataTxt", "data.txt question list"),
            u"txt"_s,
            beyondPlainWords | Feature::OtherKinds | Feature::Times | Feature::Categories
                | Feature::Explanations | Feature::LineBreaks};
}

QList<Question> sortedByLevel(QList<Question> questions)
{
    std::ranges::stable_sort(questions, {},
                             [](const Question &question) { return question.level.value_or(level::medium); });
    return questions;
}

int highestNumber(const QList<Question> &questions)
{
    int highest = 0;
    for (const Question &question : questions)
        highest = std::max(highest, question.number.value_or(0));
    return highest;
}

QString dataTxtEntry(const Question &question, const DataTxtStyle &style)
{
    QStringList options;
    for (const Option &option : question.options)
        options.append(onOneLine(withMathsTyped(option.text)).trimmed());
    const QString answer = options.value(question.answer.value_or(-1));

    const DataTxtStyle usual;
    const bool isRisky = answer.isEmpty() || std::ranges::any_of(options, needsPrefix);
    const QString &star = isRisky && isBlank(style.optionPrefix) ? usual.optionPrefix : style.optionPrefix;
    const QString &label = isRisky && isBlank(style.answerPrefix) ? usual.answerPrefix : style.answerPrefix;

    const QString number = QString::number(question.number.value_or(0)).rightJustified(style.digits, u'0');
    QStringList lines{style.rule,
                      style.indent + u'#' + number + u' ' + onOneLine(withMathsTyped(question.prompt)),
                      style.rule};
    for (const QString &option : std::as_const(options))
        lines.append(star + option);
    lines << QString() << label + answer;
    return lines.join(style.lineEnd);
}

} // namespace hotseat
