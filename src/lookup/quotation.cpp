#include "lookup/quotation.h"

#include <algorithm>

namespace hotseat::lookup {

namespace {

bool isClosing(QChar character)
{
    return QStringView(u".!?。！？।؟\"”»)%…").contains(character);
}

bool isOpening(QChar character)
{
    return QStringView(u"\"“„«(¿¡…").contains(character);
}

} // namespace

QString quoteSentence(const Passage &passage, int word)
{
    constexpr int room = longestQuotation - 2; // Two for the marks.
    const QList<Word> &words = passage.words;
    const QString &text = passage.text;
    const bool isFragment = passage.shape == Passage::Shape::Fragment;
    const auto isInSentence = [&](int index) {
        return index >= 0 && index < words.size()
               && (passage.shape == Passage::Shape::Row || words[index].sentence == words[word].sentence);
    };

    int first = word;
    int last = word;
    for (bool grew = true; grew;) {
        const bool growsLeft = isInSentence(first - 1) && words[last].end - words[first - 1].start <= room;
        first -= growsLeft ? 1 : 0;
        const bool growsRight = isInSentence(last + 1) && words[last + 1].end - words[first].start <= room;
        last += growsRight ? 1 : 0;
        grew = growsLeft || growsRight;
    }

    int start = words[first].start;
    int end = std::min(words[last].end, start + room);
    const bool isCutBefore = isInSentence(first - 1) || (isFragment && first == 0);
    bool isCutAfter = isInSentence(last + 1) || end < words[last].end;
    while (!isCutBefore && start > 0 && isOpening(text[start - 1]) && end - start < room)
        --start;
    while (!isCutAfter && end < text.size() && isClosing(text[end]) && end - start < room)
        ++end;
    isCutAfter = isCutAfter || (isFragment && end == words.last().end);

    QString quotation = text.sliced(start, end - start);
    if (isCutBefore)
        quotation.prepend(u'…');
    if (isCutAfter)
        quotation.append(u'…');
    return quotation;
}

} // namespace hotseat::lookup
