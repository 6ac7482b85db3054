#pragma once

#include "core/result.h"

#include <QJsonDocument>

namespace hotseat::cli {

/// Writes bytes to standard output as they are.
[[nodiscard]] MaybeError printBytes(const QByteArray &bytes);
[[nodiscard]] MaybeError printJson(const QJsonObject &object,
                                   QJsonDocument::JsonFormat format = QJsonDocument::Indented);
/// To a file or, for "-", to standard output.
[[nodiscard]] MaybeError writeOut(const QString &path, const QByteArray &bytes);
/// A line of results, on standard output.
void printLine(const QString &text);
/// "FILE:LINE: message" on standard error; line 0 is left out.
void printProblem(const QString &file, int line, const QString &message);
/// The same when no one file is the cause.
void printProblem(const QString &message);

} // namespace hotseat::cli
