#include "cli/console.h"

#include "formats/atomicwrite.h"

#include <QCoreApplication>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

using namespace Qt::StringLiterals;

namespace hotseat::cli {

namespace {

bool put(const QByteArray &bytes, std::FILE *stream)
{
#ifdef Q_OS_WIN
    // A console would read bytes in its own code page. Files and pipes get the same bytes as anywhere else.
    const HANDLE handle = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode)) {
        const QString text = QString::fromUtf8(bytes);
        DWORD written = 0;
        return WriteConsoleW(handle, text.utf16(), DWORD(text.size()), &written, nullptr) != 0;
    }
    _setmode(_fileno(stream), _O_BINARY);
#endif
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

MaybeError printBytes(const QByteArray &bytes)
{
    if (put(bytes, stdout))
        return std::nullopt;
    return Error{QCoreApplication::translate(
        "Console", "Standard output could not be written. Check that the disk has room.")};
}

MaybeError printJson(const QJsonObject &object, QJsonDocument::JsonFormat format)
{
    return printBytes(QJsonDocument(object).toJson(format).trimmed() + '\n');
}

MaybeError writeOut(const QString &path, const QByteArray &bytes)
{
    return path == u"-" ? printBytes(bytes) : writeAtomically(path, bytes);
}

void printLine(const QString &text)
{
    put(text.toUtf8() + '\n', stdout);
}

void printProblem(const QString &file, int line, const QString &message)
{
    const QString place = line > 0 ? file + u':' + QString::number(line) : file;
    put(u"%1: %2\n"_s.arg(place, message).toUtf8(), stderr);
}

void printProblem(const QString &message)
{
    printProblem(u"hotseat-cli"_s, 0, message);
}

} // namespace hotseat::cli
