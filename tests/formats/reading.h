#pragma once

#include "formats/bankfile.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace Qt::StringLiterals;

namespace hotseat {

/// A result as one string: "Prompt?|wrong|*right" for each question, joined by " / ".
inline QString outline(const ReadResult &result)
{
    if (result.failure)
        return u"failed: "_s + result.failure->message;
    QStringList questions;
    for (const Question &question : result.bank.questions) {
        QStringList parts = plainTexts(question.options);
        if (question.answer)
            parts[*question.answer].prepend(u'*');
        questions.append((QStringList(question.prompt.plain()) + parts).join(u'|'));
    }
    return questions.join(u" / ");
}

/// The problems as "draft@3 warning@7 out@9".
inline QString problemsOf(const ReadResult &result)
{
    const QStringList effects{u"warning"_s, u"draft"_s, u"out"_s};
    QStringList problems;
    for (const Problem &problem : result.problems)
        problems.append(u"%1@%2"_s.arg(effects[static_cast<int>(problem.effect)]).arg(problem.line));
    return problems.join(u' ');
}

inline std::optional<ReadFailure::Cause> causeOf(const ReadResult &result)
{
    return result.failure ? std::optional(result.failure->cause) : std::nullopt;
}

/// The columns of a table of files and what they should give; see checkReading().
inline void addReadingColumns()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("questions");
    QTest::addColumn<QString>("problems");
}

inline void addReading(const char *name, const QByteArray &file, const char *questions,
                       const char *problems = "")
{
    QTest::newRow(name) << file << questions << problems;
}

inline void checkReading()
{
    QFETCH(QByteArray, file);
    const ReadResult result = readBank(file);
    QTEST(outline(result), "questions");
    QTEST(problemsOf(result), "problems");
}

inline QByteArray pictureFile(QSize size = {4, 3}, const char *format = "png")
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::darkGreen);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format);
    return buffer.data();
}

} // namespace hotseat
