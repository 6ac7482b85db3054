#include "formats/text/textformats.h"

#include "formats/plaintext.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

bool recognises(const Source &source)
{
    static const QRegularExpression start(uR"((*ANYCRLF)^[ \t]*#Q\s)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression answer(uR"((*ANYCRLF)^[ \t]*\^\s)"_s,
                                           QRegularExpression::MultilineOption);
    const QString opening = source.opening().toString();
    return start.match(opening).hasMatch() && answer.match(opening).hasMatch();
}

bool startsWithLabel(QStringView line, QStringView label)
{
    return line.startsWith(label) && (line.size() == label.size() || line[label.size()].isSpace());
}

void read(const Source &source, BankBuilder &builder)
{
    const QList<QStringView> lines = splitLines(source.text);
    std::optional<Place> place;
    Question question;
    std::optional<QString> answer;
    const auto finish = [&] {
        if (place)
            builder.addWithAnswerText(std::exchange(question, {}),
                                      std::exchange(answer, {}).value_or(QString()), *place);
    };
    for (int index = 0; index < lines.size() && builder.keepGoing(index, lines.size()); ++index) {
        const QStringView line = lines[index].trimmed();
        if (line.isEmpty())
            continue;
        if (startsWithLabel(line, u"#Q")) {
            finish();
            place = Place{index + 1};
            question.prompt = line.sliced(2).trimmed().toString();
        } else if (place && !answer && startsWithLabel(line, u"^")) {
            answer = line.sliced(1).trimmed().toString();
        } else if (place && !answer) {
            question.prompt = question.prompt.plain() + u'\n' + line.toString();
        } else if (place && line[0] >= u'A' && line[0].unicode() <= u'B' + question.options.size()
                   && startsWithLabel(line, line.first(1))) {
            question.options.append(line.sliced(1).trimmed().toString());
        } else if (place && !isBlank(lines[index - 1])) {
            if (question.options.isEmpty())
                *answer += u' ' + line.toString();
            else
                question.options.last() = question.options.last().text.plain() + u' ' + line.toString();
        } else if (place || startsWithLabel(line, u"^")) {
            builder.leaveOutText(line, {index + 1});
        }
    }
    finish();
}

} // namespace

Format openTriviaQaFormat()
{
    return {u"opentriviaqa"_s, recognises, read};
}

} // namespace hotseat
