#include "formats/fileloader.h"

#include "formats/encoding.h"
#include "formats/mediaspool.h"
#include "formats/readfailures.h"
#include "formats/sizelimits.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace hotseat {

namespace {

/// Small, because what follows a lifted file in the last piece has to move up.
constexpr qint64 pieceBytes = 32 * 1024;
constexpr qsizetype longestOpening = 2048;
constexpr qsizetype shortestLifted = 1024;

/// After "data": "
qsizetype startInJson(const QByteArray &text, qsizetype sign)
{
    const QByteArray rest = text.mid(sign + 6, longestOpening);
    const qsizetype quote = rest.indexOf('"');
    return quote > 0 && rest.first(quote).trimmed() == ":" ? sign + 6 + quote + 1 : -1;
}

/// After <file … encoding="base64"> or <image_base64>
qsizetype startInXml(const QByteArray &text, qsizetype sign)
{
    const qsizetype from = std::max<qsizetype>(0, sign - longestOpening);
    const QByteArrayView nearby = QByteArrayView(text).sliced(from);
    const qsizetype opening = nearby.lastIndexOf('<', sign - from);
    const QByteArrayView tag = nearby.sliced(std::max<qsizetype>(0, opening));
    if (!tag.startsWith("<file ") && !tag.startsWith("<image_base64>"))
        return -1;
    const qsizetype closing = tag.first(std::min(tag.size(), 2 * longestOpening)).indexOf('>');
    return from + opening + closing > sign ? from + opening + closing + 1 : -1;
}

/// Empty for anything but base64, which may be wrapped in lines or have JSON's escapes.
QByteArray decoded(QByteArray base64)
{
    if (base64.contains('\\'))
        base64 = QJsonDocument::fromJson("[\"" + base64 + "\"]")[0].toString().toLatin1();
    if (base64.contains('\n') || base64.contains(' '))
        base64.removeIf([](char character) { return QChar::isSpace(uchar(character)); });
    const auto result = QByteArray::fromBase64Encoding(base64, QByteArray::AbortOnBase64DecodingErrors);
    return result ? *result : QByteArray();
}

} // namespace

FileLoader::FileLoader(const QString &path, MediaSpool *spool, Progress progress)
    : m_file(path)
    , m_spool(spool)
    , m_progress(std::move(progress))
{
}

std::variant<QByteArray, ReadFailure> FileLoader::load()
{
    if (QFileInfo(m_file).isDir())
        return ReadFailure{ReadFailure::Cause::CannotOpen, 0, tr("This is a folder. Choose a file in it.")};
    if (!m_file.open(QIODevice::ReadOnly))
        return unreadable();
    readMore();
    const QByteArray opening = m_text.mid(m_text.startsWith(utf8Mark) ? utf8Mark.size() : 0).trimmed();
    const bool mayEmbed = m_spool && (opening.startsWith('{') || opening.startsWith('<'));
    if (m_file.size() > (mayEmbed ? limits::fileWithMediaBytes : limits::fileBytes))
        return overLimit(Limit::FileSize);
    if (mayEmbed)
        liftAll(opening.startsWith('{') ? Embedding{"\"data\"", startInJson, '"'}
                                        : Embedding{"base64", startInXml, '<'});
    else
        m_text.reserve(m_file.size());
    while (readMore()) {
    }
    if (m_failure)
        return *m_failure;
    if (m_hasLiftedMedia)
        m_text.squeeze();
    return std::move(m_text);
}

bool FileLoader::readMore()
{
    if (m_failure)
        return false;
    const QByteArray piece = m_file.read(pieceBytes);
    m_bytesRead += piece.size();
    // A pipe has no size, and may have no end.
    if (m_file.error() != QFile::NoError)
        m_failure = unreadable();
    else if (m_text.size() + piece.size() > limits::fileBytes || m_bytesRead > limits::fileWithMediaBytes)
        m_failure = overLimit(Limit::FileSize);
    else if (m_progress.isCancelled())
        m_failure = cancelledReading();
    else
        m_text += piece;
    return !m_failure && !piece.isEmpty();
}

void FileLoader::liftAll(const Embedding &embedding)
{
    // Reads on until it is found; -1 if it never is.
    const auto find = [this](QByteArrayView wanted, qsizetype from) {
        qsizetype found = -1;
        while ((found = m_text.indexOf(wanted, from)) < 0) {
            from = std::max(from, m_text.size() - wanted.size());
            if (!readMore())
                break;
        }
        return found;
    };
    for (qsizetype at = 0; !m_failure && (at = find(embedding.sign, at)) >= 0;) {
        while (m_text.size() - at < 2 * longestOpening && readMore()) {
        }
        const qsizetype start = embedding.start(m_text, at);
        const qsizetype end = start < 0 ? at + embedding.sign.size() : find({&embedding.end, 1}, start);
        if (end < 0)
            return;
        at = start >= 0 && end - start >= shortestLifted ? lift(start, end) : end;
    }
}

/// Gives the new place of `end`.
qsizetype FileLoader::lift(qsizetype start, qsizetype end)
{
    const QByteArray base64 = m_text.sliced(start, end - start);
    const MediaFile file(decoded(base64));
    if (file.isEmpty())
        return end;
    const QByteArray standIn =
        MediaSpool::standInFor(m_spool->add(file)).toBase64() + QByteArray(base64.count('\n'), '\n');
    m_text.replace(start, end - start, standIn);
    m_hasLiftedMedia = true;
    m_progress.report(double(m_bytesRead) / double(std::max(m_bytesRead, m_file.size())));
    return start + standIn.size();
}

ReadFailure FileLoader::unreadable() const
{
    return {ReadFailure::Cause::CannotOpen, 0,
            tr("The file could not be read (%1). Check its name and that you may open it.")
                .arg(m_file.errorString())};
}

} // namespace hotseat
