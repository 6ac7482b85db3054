#include "formats/text/quizline.h"

#include "formats/plaintext.h"
#include "formats/vocabulary.h"

namespace hotseat {

std::optional<int> Label::index(bool mixesAlphabets) const
{
    return symbol.isDigit() ? std::optional(symbol.digitValue() - 1) : labelIndex(symbol, mixesAlphabets);
}

std::optional<Label> labelAt(QStringView text, qsizetype at)
{
    const auto peek = [&](qsizetype ahead = 0) {
        return at + ahead < text.size() ? text[at + ahead] : QChar();
    };
    const auto skipSpaces = [&] {
        while (peek().isSpace())
            ++at;
    };
    const auto take = [&](QStringView characters) {
        const bool isThere = !peek().isNull() && characters.contains(peek());
        at += isThere ? 1 : 0;
        return isThere;
    };
    Label label;
    skipSpaces();
    if (take(u"-•◦·"))
        skipSpaces();
    const QStringView box = text.mid(at, 3);
    const bool isTicked = box.compare(u"[x]", Qt::CaseInsensitive) == 0;
    at += isTicked || box == u"[ ]" ? box.size() : 0;
    label.isStarred = isTicked || take(u"*+✓✔✅☑√");
    skipSpaces();
    take(u"([（");
    label.symbol = peek();
    ++at;
    if (label.symbol.isNull() || label.index().value_or(-1) < 0)
        return std::nullopt;
    if (peek() == u' ' && QStringView(u".):-–").contains(peek(1)) && (peek(2).isSpace() || peek(1) == u')'))
        ++at;
    label.punctuation = peek();
    if (take(u".)]:/-–、．）：")) {
        // "3.14" is a number and "A-list" a word.
        if (label.symbol.isDigit()
                ? peek().isDigit() && label.punctuation != u')'
                : label.punctuation == u'-' && label.symbol.unicode() < 0x80 && peek().isLower())
            return std::nullopt;
        if (label.punctuation == u'.' && peek(1).isSpace())
            take(u")-");
    } else if (peek() == u'\t' || label.symbol.category() == QChar::Number_Other) {
        label.punctuation = u'\t';
    } else if (peek().isSpace()) {
        label.punctuation = u' ';
    } else {
        return std::nullopt;
    }
    skipSpaces();
    label.textStart = at;
    return label;
}

} // namespace hotseat
