#include "formats/plaintext.h"

#include "core/level.h"

#include <QLocale>

#include <algorithm>

namespace hotseat {

namespace {

/// Calls `visit` for each line, and for the rest after the last line end even when that is empty.
template <typename Visit>
void forEachLine(QStringView text, Visit visit)
{
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != u'\n' && text[at] != u'\r')
            continue;
        visit(text.sliced(start, at - start));
        if (text[at] == u'\r' && at + 1 < text.size() && text[at + 1] == u'\n')
            ++at;
        start = at + 1;
    }
    visit(text.sliced(start));
}

struct LevelWord {
    QStringView word;
    int level;
};

constexpr LevelWord levelWords[] = {
    {u"easy", level::easy},        {u"medium", level::medium},
    {u"hard", level::hard},        {u"beginner", level::easy},
    {u"normal", level::medium},    {u"difficult", level::hard},
    {u"basic", level::easy},       {u"moderate", level::medium},
    {u"advanced", level::hard},    {u"intermediate", level::medium},
    {u"expert", level::hard},      {u"facile", level::easy},
    {u"moyen", level::medium},     {u"difficile", level::hard},
    {u"leicht", level::easy},      {u"mittel", level::medium},
    {u"schwer", level::hard},      {u"fácil", level::easy},
    {u"medio", level::medium},     {u"difícil", level::hard},
    {u"facil", level::easy},       {u"media", level::medium},
    {u"médio", level::medium},     {u"dificil", level::hard},
    {u"einfach", level::easy},     {u"moyenne", level::medium},
    {u"schwierig", level::hard},   {u"makkelijk", level::easy},
    {u"gemiddeld", level::medium}, {u"moeilijk", level::hard},
    {u"łatwy", level::easy},       {u"średni", level::medium},
    {u"trudny", level::hard},      {u"легкий", level::easy},
    {u"средний", level::medium},   {u"сложный", level::hard},
    {u"kolay", level::easy},       {u"orta", level::medium},
    {u"zor", level::hard},         {u"mudah", level::easy},
    {u"sedang", level::medium},    {u"sulit", level::hard},
    {u"dễ", level::easy},          {u"trung bình", level::medium},
    {u"khó", level::hard},         {u"سهل", level::easy},
    {u"متوسط", level::medium},     {u"صعب", level::hard},
    {u"简单", level::easy},        {u"中等", level::medium},
    {u"困难", level::hard},
};

} // namespace

QList<QStringView> splitLines(QStringView text)
{
    QList<QStringView> lines;
    forEachLine(text, [&](QStringView line) { lines.append(line); });
    return lines;
}

int countLines(QStringView text)
{
    qsizetype ends = std::count(text.utf16(), text.utf16() + text.size(), u'\n');
    for (qsizetype at = 0; (at = text.indexOf(u'\r', at) + 1) > 0;)
        ends += at == text.size() || text[at] != u'\n' ? 1 : 0;
    return static_cast<int>(ends) + 1;
}

bool isBlank(QStringView text)
{
    return std::ranges::all_of(text, [](QChar character) { return character.isSpace(); });
}

QString onOneLine(const QString &text)
{
    if (!text.contains(u'\n') && !text.contains(u'\r'))
        return text;
    QStringList parts;
    forEachLine(text, [&](QStringView line) {
        if (!isBlank(line))
            parts.append(line.trimmed().toString());
    });
    return parts.join(u' ');
}

QString excerpt(QStringView text)
{
    constexpr qsizetype length = 60;
    text = text.trimmed();
    QString start = text.left(length).toString().simplified();
    // A message may end up on a terminal, which would obey control characters.
    start.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    if (!start.isEmpty() && start.back().isHighSurrogate())
        start.chop(1);
    return text.size() > length ? start + u'…' : start;
}

qsizetype findUnescaped(QStringView text, QStringView sign, qsizetype from)
{
    for (qsizetype at = from; at < text.size(); at += text[at] == u'\\' ? 2 : 1) {
        if (text[at] == sign[0] && text.sliced(at).startsWith(sign))
            return at;
    }
    return -1;
}

QRegularExpression unicodePattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

QString comparable(QStringView text)
{
    QString result = text.toString().normalized(QString::NormalizationForm_C).toCaseFolded().simplified();
    for (QChar &character : result) {
        if (character == u'‘' || character == u'’')
            character = u'\'';
        else if (character == u'“' || character == u'”')
            character = u'"';
        else if (character == u'−')
            character = u'-';
    }
    return result;
}

std::optional<int> findOption(const QStringList &options, QStringView text)
{
    text = text.trimmed();
    if (text.isEmpty())
        return std::nullopt;
    for (int index = 0; index < options.size(); ++index) {
        if (QStringView(options[index]).trimmed() == text)
            return index;
    }
    const QString wanted = comparable(text);
    std::optional<int> found;
    for (int index = 0; index < options.size(); ++index) {
        if (comparable(options[index]) != wanted)
            continue;
        if (found)
            return std::nullopt;
        found = index;
    }
    return found;
}

std::optional<int> indexOfLetter(QStringView text)
{
    text = text.trimmed();
    if (text.startsWith(u'('))
        text = text.sliced(1);
    if (text.endsWith(u')') || text.endsWith(u'.'))
        text.chop(1);
    if (text.size() != 1)
        return std::nullopt;
    const char16_t letter = text[0].unicode();
    if (letter >= u'A' && letter <= u'Z')
        return letter - u'A';
    if (letter >= u'a' && letter <= u'z')
        return letter - u'a';
    return std::nullopt;
}

std::optional<int> wholeNumber(QStringView text)
{
    text = text.trimmed();
    for (const QStringView ending : {u"E+00", u"e+00", u".00", u".0", u",00", u",0"}) {
        if (text.size() > ending.size() && text.back() == u'0' && text.endsWith(ending))
            text.chop(ending.size());
    }
    if (text.isEmpty() || text.size() > 9)
        return std::nullopt;
    int value = 0;
    for (const QChar character : text) {
        if (!character.isDigit())
            return std::nullopt;
        value = value * 10 + character.digitValue();
    }
    return value;
}

std::optional<int> itemNumber(QStringView text)
{
    return wholeNumber(text.endsWith(u'.') ? text.chopped(1) : text);
}

QString shortestFigure(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

std::optional<int> levelFromText(QStringView text)
{
    text = text.trimmed();
    if (const std::optional<int> number = wholeNumber(text))
        return level::isValid(*number) ? number : std::nullopt;
    for (const LevelWord &known : levelWords) {
        if (text.size() == known.word.size() && text.compare(known.word, Qt::CaseInsensitive) == 0)
            return known.level;
    }
    return std::nullopt;
}

} // namespace hotseat
