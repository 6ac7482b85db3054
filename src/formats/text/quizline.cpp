#include "formats/text/quizline.h"

namespace hotseat {

bool QuizLine::asks() const
{
    return std::ranges::any_of(QStringView(text).trimmed().right(2),
                               [](QChar each) { return QStringView(u"?？؟").contains(each); });
}

bool QuizLine::leadsOn() const
{
    const QStringView words = QStringView(text).trimmed();
    return asks() || words.endsWith(u':') || words.endsWith(u'：') || words.endsWith(u'…')
           || words.endsWith(u"..") || words.endsWith(u". .") || words.endsWith(u"….")
           || words.contains(u"__") || words.contains(u"＿＿") || words.contains(u"（ ")
           || words.contains(u"（）");
}

int QuizLine::depth() const
{
    constexpr int pointsOfLevel = 36;
    constexpr int pointsOfSpace = 6;
    const auto spaces = std::ranges::find_if(text, [](QChar each) { return !each.isSpace(); }) - text.begin();
    return (listLevel ? pointsOfLevel * (*listLevel + 1) : indent) + pointsOfSpace * static_cast<int>(spaces);
}

void QuizLine::makeOption(const Label &itsLabel, int index)
{
    kind = Kind::Option;
    label = itsLabel;
    option = index;
    textStart = itsLabel.textStart;
    startsQuestion = false;
}

QuizLine QuizLine::piece(qsizetype from, qsizetype to) const
{
    if (from > 0)
        return {{mid(from, to - from), number, false, false, true}};
    QuizLine first = *this;
    if (to < text.size())
        first.remove(to, text.size() - to);
    first.textStart = std::min(textStart, to);
    return first;
}

QuizLine::Kind kindAt(const QuizLines &lines, qsizetype at)
{
    return at < lines.size() ? lines[at].kind : QuizLine::Kind::Decoration;
}

void renumber(QuizLines &lines)
{
    for (qsizetype at = 0; at < lines.size(); ++at)
        lines[at].position = at;
}

bool hasLetter(const TextLine &line, int index)
{
    const std::optional<Label> label = letterAt(line.text);
    return label && label->mayBe(index);
}

} // namespace hotseat
