#include "formats/encoding.h"

#include "formats/codepages.h"
#include "formats/plaintext.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct Encoding {
    Q_DECLARE_TR_FUNCTIONS(Encoding)
};

struct ByteOrderMark {
    QByteArrayView bytes;
    const char *encoding;
};

// UTF-32LE's mark begins with UTF-16LE's, so it comes first.
constexpr ByteOrderMark byteOrderMarks[] = {{utf8Mark, "UTF-8"},
                                            {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                                            {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                                            {{"\xFF\xFE", 2}, "UTF-16LE"},
                                            {{"\xFE\xFF", 2}, "UTF-16BE"}};

QByteArray declaredEncoding(const QByteArray &bytes)
{
    static const QRegularExpression declaration(uR"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+))"_s);
    const QByteArray name = declaration.match(QString::fromLatin1(bytes.left(200))).captured(1).toLatin1();
    // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
    return name.isEmpty() || name.toUpper().startsWith("UTF") ? "UTF-8"_ba : name;
}

struct Conversion {
    QByteArray encoding; ///< As the converter spells it.
    QString text;
    int invalidLine = 0;
};

#ifdef Q_OS_WIN
// Qt for Windows comes without ICU, and so without code pages.
std::optional<unsigned> systemCodePage(const QByteArray &encoding)
{
    const std::optional<unsigned> codePage = codePageNamed(encoding);
    return codePage && hasCodePage(*codePage) ? codePage : std::nullopt;
}
#endif

/// Nothing when the encoding is not known.
std::optional<Conversion> convert(const QByteArray &encoding, QByteArrayView bytes,
                                  QStringConverter::Flag flag)
{
#ifdef Q_OS_WIN
    if (const std::optional<unsigned> codePage = systemCodePage(encoding)) {
        const auto [text, invalidLine] = fromCodePage(*codePage, bytes);
        return Conversion{encoding, text, invalidLine};
    }
#endif
    QStringDecoder decoder(encoding.constData(), flag);
    if (!decoder.isValid())
        return std::nullopt;
    Conversion conversion{decoder.name(), decoder(bytes)};
    if (decoder.hasError()) {
        // For the encodings of East Asia, ICU puts the control character SUB in the place of a bad byte.
        static const QRegularExpression substitute(uR"([\x{FFFD}\x{1A}])"_s);
        const QStringView valid = QStringView(conversion.text).left(conversion.text.indexOf(substitute));
        conversion.invalidLine = std::max(1, countLines(valid));
    }
    return conversion;
}

QByteArray encode(const QByteArray &encoding, QStringView text)
{
#ifdef Q_OS_WIN
    if (const std::optional<unsigned> codePage = systemCodePage(encoding))
        return toCodePage(*codePage, text);
#endif
    QStringEncoder encoder(encoding.constData(), QStringConverter::Flag::Stateless);
    return encoder(text);
}

bool survives(const QByteArray &encoding, QStringView text, QByteArray &bytes)
{
    bytes = encode(encoding, text);
    const std::optional<Conversion> back =
        convert(encoding, bytes, QStringConverter::Flag::ConvertInitialBom);
    return back && back->text == text;
}

} // namespace

DecodedText decodeText(const QByteArray &bytes, const QString &encoding)
{
    DecodedText decoded;
    decoded.encoding = encoding.isEmpty() ? declaredEncoding(bytes) : encoding.trimmed().toLatin1();
    for (const ByteOrderMark &mark : byteOrderMarks) {
        if (bytes.startsWith(mark.bytes)) {
            decoded.encoding = mark.encoding;
            decoded.byteOrderMark = mark.bytes.toByteArray();
            break;
        }
    }

    const QString name = excerpt(QString::fromLatin1(decoded.encoding));
    const std::optional<Conversion> conversion =
        convert(decoded.encoding, QByteArrayView(bytes).sliced(decoded.byteOrderMark.size()),
                QStringConverter::Flag::Stateless);
    if (!conversion) {
        decoded.failure = {
            ReadFailure::Cause::NeedsEncoding, 0,
            Encoding::tr("\"%1\" is not a known encoding. Name one such as windows-1252.").arg(name)};
        return decoded;
    }
    decoded.encoding = conversion->encoding;
    decoded.text = conversion->text;
    if (conversion->invalidLine > 0) {
        decoded.failure = {ReadFailure::Cause::NeedsEncoding, conversion->invalidLine,
                           Encoding::tr("The text is not valid %1. Name the file's encoding, such as "
                                        "windows-1252, or save it as UTF-8.")
                               .arg(name)};
    }
    return decoded;
}

Result<QByteArray> encodeLike(const DecodedText &original, const QString &text)
{
    // Converters put a question mark for what they lack, and not all of them say so.
    QByteArray bytes;
    if (survives(original.encoding, text, bytes))
        return QByteArray(original.byteOrderMark + bytes);

    QString lost;
    for (qsizetype at = 0; at < text.size() && lost.isEmpty(); ++at) {
        const QStringView character = QStringView(text).mid(at, text[at].isHighSurrogate() ? 2 : 1);
        if (character[0].unicode() > 0x7F && !survives(original.encoding, character, bytes))
            lost = character.toString();
        at += character.size() - 1;
    }
    return Error{
        Encoding::tr("The file's encoding, %1, cannot hold the character \"%2\". Remove the character, "
                     "or export the bank to a new file.")
            .arg(QString::fromLatin1(original.encoding), lost)};
}

} // namespace hotseat
